//! The puzzle that is on the table: fetching it, searching it, and putting it on show.

use std::path::PathBuf;

use bevy::prelude::*;

use super::celebration::Victory;
use super::memory::Memory;
use super::source::{PuzzleInfo, Source, as_level_file};
use crate::app::action::Action;
use crate::app::desktop_requests::Incoming;
use crate::app::document::{Document, DropHandlers, OwnText, Shared, ShowProblem, StoredCase};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::mode::{Entered, Leaving, Mode, Switch, in_mode};
use crate::app::opening::Opening;
use crate::app::playback::ClearTimeline;
use crate::app::saved::Saved;
use crate::app::scene::SceneSpec;
use crate::app::seeds::Seeds;
use crate::app::title::TitleScore;
use crate::app::ui::{BoardMenu, MenuGroup, MenuItem, Panels, Part, View};
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Endless, Level, Plans, Puzzle, Routes, Solution};
use crate::store::Progress;

#[derive(Event, Clone, PartialEq)]
pub enum Play {
    Puzzle(Source),
    File(PathBuf),
    OwnBoard,
    Next,
    FirstUnsolved,
}

/// It exists once a puzzle has been chosen.
#[derive(Resource, Deref)]
pub struct LoadedPuzzle(PuzzleInfo);

/// The puzzle on the table is about to give way to another.
#[derive(Event)]
pub struct PuzzleClosing;

/// A new puzzle is on the table. Its kind takes it up from the attempt in memory.
#[derive(Event)]
pub struct PuzzleLoaded;

/// The puzzle's kind puts its attempt on show.
#[derive(Event)]
pub struct LoadAttempt;

pub enum Found {
    Routes(Solution<Routes>),
    Plans(Solution<Plans>),
}

/// The search for par and for hints.
#[derive(Resource, Default)]
pub struct ParSearch {
    job: Job<Found>,
    pub found: Option<Found>,
}

impl ParSearch {
    pub fn routes(&self) -> Option<&Routes> {
        let Some(Found::Routes(found)) = &self.found else {
            return None;
        };
        found.solved()
    }

    pub fn plans(&self) -> Option<&Plans> {
        let Some(Found::Plans(found)) = &self.found else {
            return None;
        };
        found.solved()
    }

    pub fn par(&self, info: &PuzzleInfo) -> Option<u64> {
        let searched = self
            .routes()
            .map(Routes::par)
            .or(self.plans().map(Plans::par));
        searched.or(info.par)
    }

    /// Whether a hint can be given, now or when the search is over.
    pub fn has_hints(&self) -> bool {
        self.found.is_none() || self.routes().is_some() || self.plans().is_some()
    }
}

#[derive(Resource, Default)]
struct Fetching {
    job: Job<Result<PuzzleInfo, Phrase<String>>>,
    /// Whether it is the puzzle in memory, whose attempt goes on.
    resumes: bool,
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<DropHandlers>().0.push(claim);
    let is_bare = in_mode(Mode::Puzzles).and_then(not(resource_exists::<LoadedPuzzle>));
    app.init_resource::<ParSearch>()
        .init_resource::<Fetching>()
        .add_observer(play)
        .add_observer(enter)
        .add_observer(leave)
        .add_observer(offer_own_text)
        .add_systems(PostStartup, open_level)
        .add_systems(
            Update,
            (collect_puzzle, collect_search).in_set(Frame::Results),
        )
        .add_systems(
            Update,
            stage_nothing.run_if(is_bare).in_set(Frame::Describe),
        )
        .add_systems(Panels, add_menu_item.in_set(Part::Menus));
}

/// A level file, the text of one, or an endless puzzle's code.
fn claim(incoming: &Incoming, mode: Mode) -> Option<Action> {
    /// No level is longer, and searching a longer text would hold up the frame.
    const MOST_BYTES: usize = 2 << 20;
    let play = match incoming {
        Incoming::File(path) => Level::is_level_file(path).then(|| Play::File(path.clone()))?,
        Incoming::Text(text) if text.len() > MOST_BYTES => return None,
        Incoming::Text(text) => Play::Puzzle(match text.parse::<Endless>() {
            Ok(endless) => Source::endless(endless.kind, endless.seed),
            // A pasted program may well have a variable called `kind`.
            Err(_) if mode != Mode::Check && Level::is_level_text(text.as_bytes()) => {
                Source::File {
                    name: "level".into(),
                    text: text.clone(),
                }
            }
            Err(_) => return None,
        }),
    };
    Some(play.into())
}

fn open_level(opening: Res<Opening>, mut commands: Commands) {
    if let Opening::Level(path) = &*opening {
        commands.trigger(Play::File(path.clone()));
    }
}

fn add_menu_item(view: View, mut menu: ResMut<BoardMenu>) {
    let text = view.lang().play_as_puzzle().to_owned();
    menu.add(MenuGroup::Use, MenuItem::Does(text, Play::OwnBoard.into()));
}

fn play(
    play: On<Play>,
    memory: Res<Saved<Memory>>,
    progress: Res<Saved<Progress>>,
    document: Res<Document>,
    mut seeds: ResMut<Seeds>,
    mut fetching: ResMut<Fetching>,
    mut commands: Commands,
) {
    let source = match (play.clone(), &memory.puzzle) {
        (Play::Puzzle(source), _) => source,
        (Play::OwnBoard, _) => Source::Board(StoredCase::new(document.case())),
        (Play::Next, Some(last)) => last.next(&progress, seeds.draw()),
        (Play::Next | Play::FirstUnsolved, _) => Source::first_unsolved(&progress, seeds.draw()),
        (Play::File(path), _) => {
            let job = Job::spawn(move || Source::of_file(&path)?.info());
            *fetching = Fetching {
                job,
                resumes: false,
            };
            return;
        }
    };
    fetch(source, false, &mut fetching, &mut commands);
}

/// A built-in level is there at once, so that the very next key finds it.
fn fetch(source: Source, resumes: bool, fetching: &mut Fetching, commands: &mut Commands) {
    *fetching = Fetching {
        job: Job::default(),
        resumes,
    };
    match source {
        Source::Level(_) => commands.run_system_cached_with(deal, source.info()),
        _ => fetching.job = Job::spawn(move || source.info()),
    }
}

fn collect_puzzle(mut fetching: ResMut<Fetching>, mut jobs: Jobs, mut commands: Commands) {
    if let Some(info) = jobs.collect(&mut fetching.job) {
        commands.run_system_cached_with(deal, info);
    }
}

fn deal(
    In(info): In<Result<PuzzleInfo, Phrase<String>>>,
    mode: Res<Mode>,
    fetching: Res<Fetching>,
    mut search: ResMut<ParSearch>,
    mut commands: Commands,
) {
    let info = match info {
        Ok(info) => info,
        // The saved attempt is at a puzzle that this version does not have.
        Err(_) if fetching.resumes => return commands.trigger(Play::Next),
        Err(problem) => return commands.trigger(ShowProblem(problem)),
    };
    if !fetching.resumes {
        let begin = |In(source), mut memory: ResMut<Saved<Memory>>| memory.begin(source);
        commands.trigger(PuzzleClosing);
        commands.run_system_cached_with(begin, info.source.clone());
    }
    let puzzle = info.puzzle.clone();
    search.found = None;
    search.job = Job::spawn(move || match puzzle {
        Puzzle::Roll(puzzle) => Found::Routes(puzzle.solve()),
        Puzzle::Steer(puzzle) => Found::Plans(puzzle.solve()),
    });
    commands.insert_resource(LoadedPuzzle(info));
    commands.trigger(PuzzleLoaded);
    match *mode {
        Mode::Puzzles => commands.trigger(LoadAttempt),
        _ if fetching.resumes => {}
        _ => commands.trigger(Switch::To(Mode::Puzzles)),
    }
}

fn collect_search(mut search: ResMut<ParSearch>, mut jobs: Jobs) {
    if let Some(found) = jobs.collect(&mut search.job) {
        search.found = Some(found);
    }
}

fn enter(
    entered: On<Entered>,
    loaded: Option<Res<LoadedPuzzle>>,
    victory: Option<Res<Victory>>,
    memory: Res<Saved<Memory>>,
    mut fetching: ResMut<Fetching>,
    mut commands: Commands,
) {
    if entered.0 != Mode::Puzzles {
        return;
    }
    if victory.is_some() {
        commands.trigger(Play::FirstUnsolved);
    }
    if loaded.is_some() {
        commands.trigger(LoadAttempt);
        return;
    }
    // Until the puzzle comes, the last mode's walk must not be played from here.
    commands.trigger(ClearTimeline);
    match memory.puzzle.clone() {
        Some(source) => fetch(source, true, &mut fetching, &mut commands),
        None => commands.trigger(Play::FirstUnsolved),
    }
}

fn leave(leaving: On<Leaving>, mut title_score: ResMut<TitleScore>) {
    if leaving.0 == Mode::Puzzles {
        title_score.0 = None;
    }
}

fn offer_own_text(_: On<LoadAttempt>, loaded: Res<LoadedPuzzle>, mut own: ResMut<OwnText>) {
    let level_file = match &loaded.puzzle {
        Puzzle::Roll(puzzle) => as_level_file(puzzle),
        Puzzle::Steer(_) => None,
    };
    let code = loaded
        .source
        .as_endless()
        .map(|code| Shared::Text(code.to_string(), "code.txt"));
    own.to_copy = code.or(level_file.clone());
    own.to_save = level_file;
}

fn stage_nothing(mut spec: ResMut<SceneSpec>) {
    *spec = SceneSpec::default();
}

/// What to say of a puzzle that has no par.
pub fn why_no_par(search: &ParSearch, lang: Lang) -> Option<&'static str> {
    use Solution::*;
    match search.found.as_ref()? {
        Found::Routes(Solved(_)) | Found::Plans(Solved(_)) => None,
        Found::Routes(NothingToClaim) | Found::Plans(NothingToClaim) => {
            Some(lang.nothing_to_claim())
        }
        Found::Routes(Unsolvable) => Some(lang.unsolvable()),
        Found::Plans(Unsolvable) => Some(lang.unsteerable()),
        Found::Routes(PastLimit) | Found::Plans(PastLimit) => Some(lang.too_large_to_search()),
    }
}
