//! What the rest of Puzzles reads: the puzzle that is loaded, the attempts, par and the win.

mod attempts;
mod par_search;
mod playing;
mod shelf;
mod source;
mod victory;

use std::path::PathBuf;

pub use attempts::{Attempts, SavedAttempt};
use bevy::prelude::*;
pub use par_search::ParSearch;
pub use playing::{AttemptChanged, Make, Playing};
pub use shelf::Shelf;
pub use source::{PuzzleInfo, Source, steer_case, usual_sky};
pub use victory::{Milestone, Outcome, Victory};

use crate::app::frame::Frame;
use crate::app::jobs::Jobs;
use crate::app::mode::Mode;
use crate::app::saved;

/// Loads a puzzle, and resumes its unfinished attempt if it has one.
#[derive(Event, Clone, PartialEq)]
pub enum Play {
    Puzzle(Source),
    File(PathBuf),
    OwnBoard,
    Next,
    FirstUnsolved,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Restart;

/// What Puzzles has on show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    Map,
    Editor,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct ShowScreen(pub Screen);

/// Exists once a puzzle has been chosen.
#[derive(Resource, Deref)]
pub struct LoadedPuzzle(pub PuzzleInfo);

/// Another puzzle has been loaded.
#[derive(Event)]
pub struct PuzzleLoaded;

/// Puts the loaded puzzle's board and attempt on show.
#[derive(Event)]
pub struct LoadAttempt;

/// Whether Puzzles is on its Play screen and the resource `R` exists.
pub fn is_playing_with<R: Resource>(
    mode: Res<Mode>,
    screen: Res<Screen>,
    with: Option<Res<R>>,
) -> bool {
    *mode == Mode::Puzzles && *screen == Screen::Play && with.is_some()
}

pub fn is_playing(mode: Res<Mode>, screen: Res<Screen>, loaded: Option<Res<LoadedPuzzle>>) -> bool {
    is_playing_with(mode, screen, loaded)
}

pub fn plugin(app: &mut App) {
    let collect = |mut search: ResMut<ParSearch>, mut jobs: Jobs| _ = search.collect(&mut jobs);
    app.add_plugins(saved::plugin::<Attempts>)
        .init_resource::<ParSearch>()
        .init_resource::<Screen>()
        .init_resource::<Shelf>()
        .add_systems(Update, collect.after(Frame::Input).before(Frame::Describe));
}
