//! The map: its sections, the cards in each, and moving about in them.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::editor::OpenEditor;
use super::state::{Attempts, LoadedPuzzle, Play, Screen, Shelf, ShowScreen, Source, Victory};
use crate::app::dialogs::Dialogs;
use crate::app::document::ShowLoadError;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Mode;
use crate::app::notices::Notify;
use crate::app::saved::Saved;
use crate::app::scene::Sky;
use crate::app::seeds::Seeds;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Endless, EndlessKind, Level, catalogue};
use crate::solver::Heading;

const MOST_SEED_DIGITS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Chapter(usize),
    Endless,
    Mine,
    Extras,
}

impl Section {
    pub fn sky(self) -> Sky {
        match self {
            Self::Chapter(number) => Sky::numbered(number),
            _ => Sky::default(),
        }
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Chapter(number) => catalogue().chapters[number].name.get(lang),
            Self::Endless => lang.endless(),
            Self::Mine => lang.my_levels(),
            Self::Extras => lang.extras(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Level(&'static Level),
    Endless(EndlessKind),
    OwnBoard,
    NewLevel,
    /// A level in My levels, by its index in [`Shelf::levels`].
    Kept(usize),
    /// The loaded puzzle, if it is the user's own and is not in My levels.
    Loaded,
}

#[derive(Resource)]
pub struct LevelMap {
    pub section: Section,
    /// An index into the section's cards.
    pub cursor: usize,
    /// Digits typed for an endless puzzle's seed.
    pub seed: String,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    Move(Heading),
    Visit(Section),
    /// Moves the cursor to a card of the section on show.
    PointAt(usize),
    Digit(u8),
    Erase,
    PlayCursor,
    Play(usize),
    /// A new endless puzzle if the cursor is on an endless card, and otherwise a new level.
    New,
    Delete,
}

/// The dialog that asks before a level's file is deleted.
pub struct Deleting {
    path: PathBuf,
    pub name: Phrase<String>,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct ConfirmDelete;

impl Section {
    pub fn all() -> impl Iterator<Item = Self> {
        let chapters = (0..catalogue().chapters.len()).map(Self::Chapter);
        chapters.chain([Self::Endless, Self::Mine, Self::Extras])
    }

    fn beside(self, by: isize) -> Option<Self> {
        let place = Self::all().position(|section| section == self)?;
        Self::all().nth(place.checked_add_signed(by)?)
    }
}

/// Everything that decides which cards the map shows.
#[derive(SystemParam)]
pub struct MapCards<'w> {
    pub shelf: Res<'w, Shelf>,
    pub loaded: Option<Res<'w, LoadedPuzzle>>,
    attempts: Res<'w, Saved<Attempts>>,
    victory: Option<Res<'w, Victory>>,
}

impl MapCards<'_> {
    pub fn cards(&self, section: Section) -> Vec<Card> {
        let levels = |levels: &'static [Level]| levels.iter().map(Card::Level).collect();
        match section {
            Section::Chapter(number) => levels(&catalogue().chapters[number].levels),
            Section::Extras => levels(&catalogue().extras),
            Section::Endless => {
                [&EndlessKind::ALL.map(Card::Endless)[..], &[Card::OwnBoard]].concat()
            }
            Section::Mine => {
                let stray = self.loaded_card().filter(|&card| card == Card::Loaded);
                let kept = (0..self.shelf.levels.len()).map(Card::Kept);
                [Card::NewLevel]
                    .into_iter()
                    .chain(stray)
                    .chain(kept)
                    .collect()
            }
        }
    }

    fn loaded_card(&self) -> Option<Card> {
        let loaded = self.loaded.as_ref()?;
        Some(match &loaded.source {
            Source::Level(id) => Card::Level(catalogue().level(id)?),
            Source::Endless(_) => Card::Endless(loaded.source.as_endless()?.kind),
            source => self.shelf.place_of(source).map_or(Card::Loaded, Card::Kept),
        })
    }

    /// The unfinished endless puzzle of `kind`, which its card resumes.
    pub fn unfinished(&self, kind: EndlessKind) -> Option<Endless> {
        let loaded = self
            .loaded
            .as_ref()
            .and_then(|loaded| loaded.source.as_endless());
        let is_won = |code: &Endless| self.victory.is_some() && Some(code) == loaded.as_ref();
        let begun = self.attempts.unfinished_endless(kind);
        [loaded, begun]
            .into_iter()
            .flatten()
            .find(|code| code.kind == kind && !is_won(code))
    }

    pub fn card_at(&self, map: &LevelMap) -> Option<Card> {
        self.cards(map.section).get(map.cursor).copied()
    }
}

pub fn is_on_map(mode: Res<Mode>, screen: Res<Screen>) -> bool {
    *mode == Mode::Puzzles && *screen == Screen::Map
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let keys = [
        Binding::arrows(MapAction::Move, Lang::choose_level).repeating(),
        Binding::new(Enter, MapAction::PlayCursor, Lang::play_level).or(Space),
        Binding::new(KeyN, MapAction::New, Lang::new_level_or_puzzle),
        Binding::new(KeyD, MapAction::Delete, Lang::delete_level),
        Binding::digits(0..=9, MapAction::Digit, Lang::type_seed),
        Binding::new(Backspace, MapAction::Erase, Lang::erase).repeating(),
        Binding::new(Escape, ShowScreen(Screen::Play), Lang::back_to_level).or(KeyM),
    ];
    let open = |shown: On<ShowScreen>, mut commands: Commands| {
        if shown.0 == Screen::Map {
            commands.run_system_cached(|mut shelf: ResMut<Shelf>| shelf.read());
            commands.run_system_cached(find_loaded_puzzle);
        }
    };
    app.insert_resource(LevelMap {
        section: Section::Chapter(0),
        cursor: 0,
        seed: String::new(),
    })
    .bind_keys(Lang::map_title, Layer::Tool, is_on_map, keys)
    .add_observer(open)
    .add_observer(operate.run_if(is_on_map))
    .add_observer(delete);
}

fn find_loaded_puzzle(map_cards: MapCards, mut map: ResMut<LevelMap>) {
    let is_loaded = |card: &Card| Some(*card) == map_cards.loaded_card();
    let found = |section| {
        Some((
            section,
            map_cards.cards(section).iter().position(is_loaded)?,
        ))
    };
    (map.section, map.cursor) = Section::all()
        .find_map(found)
        .unwrap_or((Section::Chapter(0), 0));
    map.seed.clear();
}

impl LevelMap {
    /// Left and right go from card to card, and on into the next section. Up and down change section.
    fn step(&mut self, way: Heading, map_cards: &MapCards) {
        let (down, right) = way.offset();
        let next = self.cursor.checked_add_signed(right);
        let next = next.filter(|&next| down == 0 && next < map_cards.cards(self.section).len());
        if let Some(next) = next {
            self.cursor = next;
        } else if let Some(section) = self.section.beside(down + right) {
            let last = map_cards.cards(section).len() - 1;
            (self.section, self.cursor) = (section, if right < 0 { last } else { 0 });
        }
    }

    fn type_digit(&mut self, digit: u8) {
        if self.seed.len() < MOST_SEED_DIGITS {
            self.seed.push(char::from(b'0' + digit));
        }
        if self.section != Section::Endless {
            (self.section, self.cursor) = (Section::Endless, 0);
        }
    }
}

fn operate(
    action: On<MapAction>,
    map_cards: MapCards,
    mut map: ResMut<LevelMap>,
    mut seeds: ResMut<Seeds>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let card = map_cards.card_at(&map);
    match *action {
        MapAction::Move(way) => map.step(way, &map_cards),
        MapAction::Visit(section) => (map.section, map.cursor) = (section, 0),
        MapAction::PointAt(place) => map.cursor = place,
        MapAction::Digit(digit) => map.type_digit(digit),
        // The Delete key arrives as Backspace.
        MapAction::Erase if map.section == Section::Mine => commands.trigger(MapAction::Delete),
        MapAction::Erase => _ = map.seed.pop(),
        MapAction::PlayCursor => commands.trigger(MapAction::Play(map.cursor)),
        MapAction::Play(place) => {
            if let Some(&card) = map_cards.cards(map.section).get(place) {
                play(
                    card,
                    &map_cards,
                    map.seed.parse().ok(),
                    &mut seeds,
                    &mut commands,
                );
            }
        }
        MapAction::New => match card {
            Some(card @ Card::Endless(_)) => play(
                card,
                &map_cards,
                Some(seeds.draw()),
                &mut seeds,
                &mut commands,
            ),
            _ => commands.trigger(OpenEditor::OnNewLevel),
        },
        MapAction::Delete => {
            if let Some(Card::Kept(place)) = card
                && let kept = &map_cards.shelf.levels[place]
                && let Ok(info) = &kept.info
            {
                dialogs.open(Deleting {
                    path: kept.path.clone(),
                    name: info.name.clone(),
                });
            }
        }
    }
}

fn play(
    card: Card,
    map_cards: &MapCards,
    seed: Option<u64>,
    seeds: &mut Seeds,
    commands: &mut Commands,
) {
    let loaded = map_cards
        .loaded
        .as_ref()
        .filter(|_| map_cards.loaded_card() == Some(card));
    let source = match (card, loaded) {
        (Card::Endless(kind), _) => {
            let unfinished = map_cards.unfinished(kind).map(|code| code.seed);
            Source::endless(kind, seed.or(unfinished).unwrap_or_else(|| seeds.draw()))
        }
        (_, Some(loaded)) => loaded.source.clone(),
        (Card::Level(level), _) => Source::Level(level.id.clone()),
        (Card::Kept(place), _) => match &map_cards.shelf.levels[place].info {
            Ok(info) => info.source.clone(),
            Err(problem) => return commands.trigger(ShowLoadError(problem.clone())),
        },
        (Card::NewLevel, _) => return commands.trigger(OpenEditor::OnNewLevel),
        (Card::OwnBoard | Card::Loaded, _) => return commands.trigger(Play::OwnBoard),
    };
    commands.trigger(Play::Puzzle(source));
}

fn delete(
    _: On<ConfirmDelete>,
    mut dialogs: ResMut<Dialogs>,
    mut shelf: ResMut<Shelf>,
    mut map: ResMut<LevelMap>,
    mut commands: Commands,
) {
    let Some(Deleting { path, name }) = dialogs.close() else {
        return;
    };
    map.cursor = map.cursor.saturating_sub(1);
    if let Err(error) = shelf.delete(&path) {
        let problem = |lang: Lang| lang.could_not_delete(name.get(lang), &lang.io_error(&error));
        commands.trigger(Notify::Warning(Phrase::of(problem)));
    }
}
