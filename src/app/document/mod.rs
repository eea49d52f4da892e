//! The user's own case: opening, choosing, saving and never losing it.

mod dialog;
mod dialog_panels;
mod drafts;
mod edits;
mod forms;
mod leaving;
mod loading;
mod menu;
mod sharing;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use dialog::{AskRandom, Replace};
pub use drafts::StoredCase;
pub use edits::{Bookmark, Document, Opened};
pub use forms::{rules_row, size_rows};
pub use loading::{DropHandlers, Fetch, ShowProblem, read_cases_of};
pub use sharing::{OwnText, Share, Shared};

use crate::solver::Board;

/// The longest side of a board that the window shows.
pub const MAX_WINDOW_SIDE: usize = 256;
/// K for a grid with no header.
pub const USUAL_MOVES: u64 = 1000;

fn fits_window(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_WINDOW_SIDE
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        edits::plugin,
        dialog::plugin,
        dialog_panels::plugin,
        leaving::plugin,
        loading::plugin,
        sharing::plugin,
        drafts::plugin,
        menu::plugin,
    ));
}
