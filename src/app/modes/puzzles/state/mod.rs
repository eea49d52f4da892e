//! What the rest of Puzzles reads: the puzzle that is loaded, the attempts, par and the win.

mod attempts;
mod par_search;
mod source;
mod victory;

use std::path::PathBuf;

pub use attempts::{Attempt, Attempts};
use bevy::prelude::*;
pub use par_search::ParSearch;
pub use source::{PuzzleInfo, Source, as_level_file, steer_case};
pub use victory::{Milestone, Victory, Win};

use crate::app::frame::Frame;
use crate::app::mode::Mode;
use crate::app::saved;

/// Loads a puzzle, and takes up its unfinished attempt if it has one.
#[derive(Event, Clone, PartialEq)]
pub enum Play {
    Puzzle(Source),
    File(PathBuf),
    OwnBoard,
    Next,
    FirstUnsolved,
}

/// What can be done in either kind of puzzle.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    Restart,
    Hint,
}

/// It exists once a puzzle has been chosen.
#[derive(Resource, Deref)]
pub struct LoadedPuzzle(pub PuzzleInfo);

/// Another puzzle has been loaded. Its kind takes up the saved attempt.
#[derive(Event)]
pub struct PuzzleLoaded;

/// The puzzle's kind puts its attempt on show.
#[derive(Event)]
pub struct LoadAttempt;

pub fn is_playing(mode: Res<Mode>, loaded: Option<Res<LoadedPuzzle>>) -> bool {
    *mode == Mode::Puzzles && loaded.is_some()
}

pub fn is_celebrating(mode: Res<Mode>, victory: Option<Res<Victory>>) -> bool {
    *mode == Mode::Puzzles && victory.is_some()
}

pub fn plugin(app: &mut App) {
    app.add_plugins(saved::plugin::<Attempts>)
        .init_resource::<ParSearch>()
        .add_systems(
            Update,
            par_search::collect
                .after(Frame::Input)
                .before(Frame::Describe),
        );
}
