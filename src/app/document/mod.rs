//! The user's own case: opening, choosing, saving and never losing it.

mod choosing;
mod drafts;
mod edits;
mod forms;
mod leaving;
mod loading;
mod menu;
mod random;
mod sharing;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use drafts::{LevelDraft, RestoreLevel, StoredCase};
pub use edits::{Bookmark, Document, Opened};
pub use forms::{rules_row, size_rows};
pub use leaving::Replace;
pub use loading::{DropHandlers, Fetch, ShowProblem, read_cases_of};
pub use random::AskRandom;
pub use sharing::{OwnText, Share, Shared};

use crate::app::ui::widgets;
use crate::input::Case;
use crate::solver::Board;

/// The longest side of a board that the window shows.
pub const MAX_WINDOW_SIDE: usize = 256;
/// K for a grid with no header.
pub const USUAL_MOVES: u64 = 1000;

/// Plays the board on show as a rolling puzzle.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct PlayAsPuzzle;

fn fits_window(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_WINDOW_SIDE
}

/// As in "4 × 5, K = 1000".
fn summary(case: &Case) -> String {
    let size = format!("{} × {}", case.board().rows(), case.board().cols());
    match case.moves() {
        Some(moves) => format!("{size}, K = {}", widgets::short(moves)),
        None => size,
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        edits::plugin,
        choosing::plugin,
        random::plugin,
        leaving::plugin,
        loading::plugin,
        sharing::plugin,
        drafts::plugin,
        menu::plugin,
    ));
}
