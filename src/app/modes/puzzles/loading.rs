//! Loads the puzzle that the player chooses, and resumes it when the player returns to Puzzles.

use bevy::prelude::*;

use super::state::{
    Attempts, LoadAttempt, LoadedPuzzle, Outcome, ParSearch, Play, PuzzleInfo, PuzzleLoaded,
    Screen, Shelf, ShowScreen, Source, Victory,
};
use crate::app::document::{Document, ShowLoadError, StoredCase};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::mode::{Entered, Leaving, Mode, Switch, in_mode};
use crate::app::opening::Opening;
use crate::app::playback::ClearTimeline;
use crate::app::saved::Saved;
use crate::app::scene::SceneSpec;
use crate::app::seeds::Seeds;
use crate::app::title::TitleScore;
use crate::lang::Phrase;
use crate::store::Progress;

type Fetched = Result<PuzzleInfo, Phrase<String>>;

#[derive(Resource, Default)]
struct Fetching {
    job: Job<Fetched>,
    /// Whether the job loads the puzzle that the game was closed on, and not one just chosen.
    is_remembered: bool,
    /// Whether to switch to Puzzles once the puzzle has loaded. Changing mode clears this.
    is_awaited: bool,
}

pub fn plugin(app: &mut App) {
    let is_bare = in_mode(Mode::Puzzles)
        .and_then(resource_equals(Screen::Play))
        .and_then(not(resource_exists::<LoadedPuzzle>));
    let show_nothing = |mut spec: ResMut<SceneSpec>| *spec = SceneSpec::default();
    app.init_resource::<Fetching>()
        .add_observer(play)
        .add_observer(show_screen)
        .add_observer(enter)
        .add_observer(leave)
        .add_systems(PostStartup, open)
        .add_systems(
            Update,
            (
                collect.in_set(Frame::Results),
                show_nothing.run_if(is_bare).in_set(Frame::Describe),
            ),
        );
}

fn open(opening: Res<Opening>, attempts: Res<Saved<Attempts>>, mut commands: Commands) {
    match &*opening {
        Opening::Level(path) => commands.trigger(Play::File(path.clone())),
        Opening::Usual if attempts.is_open => commands.trigger(Switch::To(Mode::Puzzles)),
        _ => {}
    }
}

fn play(
    play: On<Play>,
    attempts: Res<Saved<Attempts>>,
    progress: Res<Saved<Progress>>,
    document: Res<Document>,
    mut seeds: ResMut<Seeds>,
    mut fetching: ResMut<Fetching>,
    mut commands: Commands,
) {
    commands.trigger(ShowScreen(Screen::Play));
    *fetching = Fetching {
        is_awaited: true,
        ..default()
    };
    let source = match (play.clone(), &attempts.puzzle) {
        (Play::Puzzle(source), _) => source,
        (Play::OwnBoard, _) => Source::Board(StoredCase::new(document.case())),
        (Play::Next, Some(last)) => last.next(&progress, seeds.draw()),
        (Play::Next | Play::FirstUnsolved, _) => Source::first_unsolved(&progress, seeds.draw()),
        (Play::File(path), _) => {
            return fetching.job = Job::spawn(move || Source::of_file(&path)?.info());
        }
    };
    fetch(source, &mut fetching, &mut commands);
}

/// Levels load at once, so that the next key acts on them. Other puzzles load in a job.
fn fetch(source: Source, fetching: &mut Fetching, commands: &mut Commands) {
    match source {
        Source::Level(_) | Source::File { .. } => {
            commands.run_system_cached_with(load, source.as_on_disk().and_then(|it| it.info()))
        }
        _ => fetching.job = Job::spawn(move || source.info()),
    }
}

fn collect(mut fetching: ResMut<Fetching>, mut jobs: Jobs, mut commands: Commands) {
    if let Some(fetched) = jobs.collect(&mut fetching.job) {
        commands.run_system_cached_with(load, fetched);
    }
}

fn load(
    In(fetched): In<Fetched>,
    (mode, screen): (Res<Mode>, Res<Screen>),
    fetching: Res<Fetching>,
    loaded: Option<Res<LoadedPuzzle>>,
    victory: Option<Res<Victory>>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) {
    let info = match fetched {
        Ok(info) => info,
        // This version does not have the puzzle that was saved.
        Err(_) if fetching.is_remembered => return commands.trigger(Play::Next),
        Err(problem) => return commands.trigger(ShowLoadError(problem)),
    };
    // A pasted level whose text matches a file in My levels is opened as that file.
    let twin = shelf
        .place_of(&info.source)
        .filter(|_| info.source.path().is_none());
    let info = twin
        .and_then(|place| shelf.levels[place].info.clone().ok())
        .unwrap_or(info);
    // Choosing the puzzle in progress changes nothing, not even what can be undone.
    if victory.is_some() || loaded.is_none_or(|loaded| loaded.source != info.source) {
        commands.trigger(Outcome::Abandoned);
        commands.run_system_cached_with(choose, info);
    }
    match *mode {
        Mode::Puzzles if *screen != Screen::Play => {}
        Mode::Puzzles => commands.trigger(LoadAttempt),
        _ if fetching.is_awaited => commands.trigger(Switch::To(Mode::Puzzles)),
        _ => {}
    }
}

fn choose(
    In(info): In<PuzzleInfo>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut search: ResMut<ParSearch>,
    mut commands: Commands,
) {
    attempts.choose(&info);
    search.start(info.puzzle.clone(), info.par);
    commands.insert_resource(LoadedPuzzle(info));
    commands.trigger(PuzzleLoaded);
}

fn show_screen(
    shown: On<ShowScreen>,
    mode: Res<Mode>,
    loaded: Option<Res<LoadedPuzzle>>,
    mut screen: ResMut<Screen>,
    mut commands: Commands,
) {
    if !screen.set_if_neq(shown.0) || *mode != Mode::Puzzles {
        return;
    }
    match shown.0 {
        Screen::Play if loaded.is_some() => commands.trigger(LoadAttempt),
        Screen::Play | Screen::Map => commands.trigger(ClearTimeline),
        Screen::Editor => {}
    }
}

fn enter(
    entered: On<Entered>,
    screen: Res<Screen>,
    loaded: Option<Res<LoadedPuzzle>>,
    victory: Option<Res<Victory>>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut fetching: ResMut<Fetching>,
    mut commands: Commands,
) {
    attempts.is_open = entered.0 == Mode::Puzzles;
    if !attempts.is_open || *screen == Screen::Editor {
        return;
    }
    let is_coming = fetching.job.is_pending();
    if loaded.is_some() {
        commands.trigger(LoadAttempt);
        if victory.is_some() && !is_coming {
            commands.trigger(Play::FirstUnsolved);
        }
        return;
    }
    // Until the puzzle has loaded, keys must not play the last mode's timeline.
    commands.trigger(ClearTimeline);
    match attempts.puzzle.clone() {
        _ if is_coming => {}
        Some(source) => {
            fetching.is_remembered = true;
            fetch(source, &mut fetching, &mut commands);
        }
        None => commands.trigger(Play::FirstUnsolved),
    }
}

fn leave(
    _: On<Leaving>,
    mut screen: ResMut<Screen>,
    mut fetching: ResMut<Fetching>,
    mut title_score: ResMut<TitleScore>,
) {
    // Coming back to Puzzles shows the puzzle or the editor, never the map.
    if *screen == Screen::Map {
        *screen = Screen::Play;
    }
    fetching.is_awaited = false;
    title_score.0 = None;
}
