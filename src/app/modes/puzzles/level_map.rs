//! The level map's rows, and moving about in them.

use bevy::prelude::*;

use super::state::{Attempts, Play, Source, Victory};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::Binding;
use crate::app::mode::Leaving;
use crate::app::saved::Saved;
use crate::app::seeds::Seeds;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{EndlessKind, Level, catalogue};
use crate::solver::Heading;

pub const PLACES_IN_A_ROW: usize = 6;
const MOST_SEED_DIGITS: usize = 9;

#[derive(Clone, Copy)]
pub enum Place {
    Level(&'static Level),
    Endless(EndlessKind),
    OwnBoard,
}

pub struct Row {
    /// A long shelf takes several rows, and only the first has its title.
    pub title: Option<Phrase<String>>,
    pub places: Vec<Place>,
}

/// The dialog.
pub struct LevelMap {
    pub rows: Vec<Row>,
    /// A row and a place in it.
    pub cursor: (usize, usize),
    /// Digits typed for an endless puzzle's seed.
    pub seed: String,
    /// The puzzle that is loaded and not yet won, and its place.
    in_progress: Option<((usize, usize), Source)>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    Open,
    Move(Heading),
    Digit(u8),
    Erase,
    PlayCursor,
    Play(usize, usize),
}

fn rows() -> Vec<Row> {
    let levels = |levels: &'static [Level]| levels.iter().map(Place::Level).collect::<Vec<_>>();
    let chapters = catalogue().chapters.iter();
    let chapters = chapters.map(|chapter| {
        (
            Phrase::of(|lang| chapter.name.get(lang)),
            levels(&chapter.levels),
        )
    });
    let extras = (Phrase::of(Lang::extras), levels(&catalogue().extras));
    let endless = EndlessKind::ALL
        .map(Place::Endless)
        .into_iter()
        .chain([Place::OwnBoard]);
    let mut rows = Vec::new();
    for (title, places) in chapters.chain([extras, (Phrase::of(Lang::endless), endless.collect())])
    {
        let mut title = Some(title);
        for places in places.chunks(PLACES_IN_A_ROW) {
            rows.push(Row {
                title: title.take(),
                places: places.to_vec(),
            });
        }
    }
    rows
}

impl LevelMap {
    fn at(source: Option<&Source>, is_won: bool) -> Self {
        let is_current = |place: &Place| match (place, source) {
            (Place::Level(level), Some(Source::Level(id))) => level.id == *id,
            (Place::Endless(kind), Some(source)) => {
                source.as_endless().is_some_and(|code| code.kind == *kind)
            }
            (Place::OwnBoard, Some(source)) => source.id().is_none(),
            _ => false,
        };
        let rows = rows();
        let found =
            |(index, row): (usize, &Row)| Some((index, row.places.iter().position(is_current)?));
        let cursor = rows.iter().enumerate().find_map(found);
        Self {
            cursor: cursor.unwrap_or_default(),
            in_progress: cursor.zip(source.cloned()).filter(|_| !is_won),
            rows,
            seed: String::new(),
        }
    }

    fn move_cursor(&mut self, way: Heading) {
        let (down, right) = way.offset();
        let row = self
            .cursor
            .0
            .saturating_add_signed(down)
            .min(self.rows.len() - 1);
        let place = self
            .cursor
            .1
            .saturating_add_signed(right)
            .min(self.rows[row].places.len() - 1);
        self.cursor = (row, place);
    }

    fn type_digit(&mut self, digit: u8) {
        if self.seed.len() < MOST_SEED_DIGITS {
            self.seed.push(char::from(b'0' + digit));
        }
        let endless_row = self.rows.len() - 1;
        if self.cursor.0 != endless_row {
            self.cursor = (endless_row, 0);
        }
    }

    fn choice(
        &self,
        (row, place): (usize, usize),
        attempts: &Attempts,
        seeds: &mut Seeds,
    ) -> Option<Play> {
        if let Some((at, source)) = &self.in_progress
            && *at == (row, place)
            && self.seed.is_empty()
        {
            return Some(Play::Puzzle(source.clone()));
        }
        Some(match *self.rows.get(row)?.places.get(place)? {
            Place::Level(level) => Play::Puzzle(Source::Level(level.id.clone())),
            Place::Endless(kind) => {
                let unfinished = attempts.unfinished_endless(kind).map(|code| code.seed);
                let seed = self
                    .seed
                    .parse()
                    .ok()
                    .or(unfinished)
                    .unwrap_or_else(|| seeds.draw());
                Play::Puzzle(Source::endless(kind, seed))
            }
            Place::OwnBoard => Play::OwnBoard,
        })
    }
}

pub fn keys() -> [Binding; 5] {
    use KeyCode::*;
    [
        Binding::arrows(MapAction::Move, Lang::choose_level).repeating(),
        Binding::new(Enter, MapAction::PlayCursor, Lang::play_level).or(Space),
        Binding::digits(0..=9, MapAction::Digit, Lang::type_seed),
        Binding::new(Backspace, MapAction::Erase, Lang::erase).repeating(),
        Binding::new(Escape, CloseDialog, Lang::close).or(KeyM),
    ]
}

pub fn plugin(app: &mut App) {
    app.add_observer(operate)
        .add_observer(|_: On<Leaving>, mut dialogs: ResMut<Dialogs>| {
            _ = dialogs.close::<LevelMap>()
        });
}

fn operate(
    action: On<MapAction>,
    attempts: Res<Saved<Attempts>>,
    victory: Option<Res<Victory>>,
    mut dialogs: ResMut<Dialogs>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Some(map) = dialogs.get_mut::<LevelMap>() else {
        if *action == MapAction::Open {
            dialogs.open(LevelMap::at(attempts.puzzle.as_ref(), victory.is_some()));
        }
        return;
    };
    let chosen = match *action {
        MapAction::Open => return,
        MapAction::Move(way) => return map.move_cursor(way),
        MapAction::Digit(digit) => return map.type_digit(digit),
        MapAction::Erase => {
            map.seed.pop();
            return;
        }

        MapAction::PlayCursor => map.choice(map.cursor, &attempts, &mut seeds),
        MapAction::Play(row, place) => map.choice((row, place), &attempts, &mut seeds),
    };
    dialogs.close::<LevelMap>();
    if let Some(play) = chosen {
        commands.trigger(play);
    }
}
