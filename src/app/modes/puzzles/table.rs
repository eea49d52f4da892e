//! The puzzle that is on the table: fetching it, searching it, and putting it on show.

use std::path::PathBuf;

use bevy::prelude::*;

use super::celebration::Victory;
use super::memory::Memory;
use super::source::{Sheet, Source, as_level_file};
use crate::app::action::Action;
use crate::app::document::{Claims, Document, OwnText, Shared, ShowProblem, StoredCase};
use crate::app::errands::Incoming;
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::mode::{Entered, Leaving, Mode, Switch, in_mode};
use crate::app::opening::Opening;
use crate::app::playback::ClearTable;
use crate::app::saved::Saved;
use crate::app::scene::Show;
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
pub struct OnTable(Sheet);

/// The puzzle on the table is about to give way to another.
#[derive(Event)]
pub struct Clearing;

/// A new puzzle is on the table. Its kind takes it up from the attempt in memory.
#[derive(Event)]
pub struct Dealt;

/// The puzzle's kind puts its attempt on show.
#[derive(Event)]
pub struct ShowAttempt;

pub enum Found {
    Routes(Solution<Routes>),
    Plans(Solution<Plans>),
}

/// The search for par and for hints.
#[derive(Resource, Default)]
pub struct Solver {
    job: Job<Found>,
    pub found: Option<Found>,
}

impl Solver {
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

    pub fn par(&self, sheet: &Sheet) -> Option<u64> {
        let searched = self
            .routes()
            .map(Routes::par)
            .or(self.plans().map(Plans::par));
        searched.or(sheet.par)
    }

    /// Whether a hint can be given, now or when the search is over.
    pub fn has_hints(&self) -> bool {
        self.found.is_none() || self.routes().is_some() || self.plans().is_some()
    }
}

#[derive(Resource, Default)]
struct Fetching {
    job: Job<Result<Sheet, Phrase<String>>>,
    /// Whether it is the puzzle in memory, whose attempt goes on.
    resumes: bool,
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Claims>().0.push(claim);
    let is_bare = in_mode(Mode::Puzzles).and_then(not(resource_exists::<OnTable>));
    app.init_resource::<Solver>()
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
        .add_systems(Update, stage_nothing.run_if(is_bare).in_set(Frame::Stage))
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
            let job = Job::spawn(move || Source::of_file(&path)?.sheet());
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
        Source::Level(_) => commands.run_system_cached_with(deal, source.sheet()),
        _ => fetching.job = Job::spawn(move || source.sheet()),
    }
}

fn collect_puzzle(mut fetching: ResMut<Fetching>, mut jobs: Jobs, mut commands: Commands) {
    if let Some(sheet) = jobs.collect(&mut fetching.job) {
        commands.run_system_cached_with(deal, sheet);
    }
}

fn deal(
    In(sheet): In<Result<Sheet, Phrase<String>>>,
    mode: Res<Mode>,
    fetching: Res<Fetching>,
    mut solver: ResMut<Solver>,
    mut commands: Commands,
) {
    let sheet = match sheet {
        Ok(sheet) => sheet,
        // The saved attempt is at a puzzle that this version does not have.
        Err(_) if fetching.resumes => return commands.trigger(Play::Next),
        Err(problem) => return commands.trigger(ShowProblem(problem)),
    };
    if !fetching.resumes {
        let begin = |In(source), mut memory: ResMut<Saved<Memory>>| memory.begin(source);
        commands.trigger(Clearing);
        commands.run_system_cached_with(begin, sheet.source.clone());
    }
    let puzzle = sheet.puzzle.clone();
    solver.found = None;
    solver.job = Job::spawn(move || match puzzle {
        Puzzle::Roll(puzzle) => Found::Routes(puzzle.solve()),
        Puzzle::Steer(puzzle) => Found::Plans(puzzle.solve()),
    });
    commands.insert_resource(OnTable(sheet));
    commands.trigger(Dealt);
    match *mode {
        Mode::Puzzles => commands.trigger(ShowAttempt),
        _ if fetching.resumes => {}
        _ => commands.trigger(Switch::To(Mode::Puzzles)),
    }
}

fn collect_search(mut solver: ResMut<Solver>, mut jobs: Jobs) {
    if let Some(found) = jobs.collect(&mut solver.job) {
        solver.found = Some(found);
    }
}

fn enter(
    entered: On<Entered>,
    on_table: Option<Res<OnTable>>,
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
    if on_table.is_some() {
        commands.trigger(ShowAttempt);
        return;
    }
    // Until the puzzle comes, the last mode's walk must not be played from here.
    commands.trigger(ClearTable);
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

fn offer_own_text(_: On<ShowAttempt>, on_table: Res<OnTable>, mut own: ResMut<OwnText>) {
    let level_file = match &on_table.puzzle {
        Puzzle::Roll(puzzle) => as_level_file(puzzle),
        Puzzle::Steer(_) => None,
    };
    let code = on_table
        .source
        .as_endless()
        .map(|code| Shared::Text(code.to_string(), "code.txt"));
    own.to_copy = code.or(level_file.clone());
    own.to_save = level_file;
}

fn stage_nothing(mut show: ResMut<Show>) {
    *show = Show::default();
}

/// What to say of a puzzle that has no par.
pub fn why_no_par(solver: &Solver, lang: Lang) -> Option<&'static str> {
    use Solution::*;
    match solver.found.as_ref()? {
        Found::Routes(Solved(_)) | Found::Plans(Solved(_)) => None,
        Found::Routes(NothingToClaim) | Found::Plans(NothingToClaim) => {
            Some(lang.nothing_to_claim())
        }
        Found::Routes(Unsolvable) => Some(lang.unsolvable()),
        Found::Plans(Unsolvable) => Some(lang.unsteerable()),
        Found::Routes(PastLimit) | Found::Plans(PastLimit) => Some(lang.too_large_to_search()),
    }
}
