//! How large a case the window takes, and a case's size in words.

use crate::app::ui::widgets;
use crate::input::Case;
use crate::solver::Board;

/// The longest side of a board that the window shows.
pub const MAX_WINDOW_SIDE: usize = 256;
/// K for a grid with no header.
pub const USUAL_MOVES: u64 = 1000;

pub fn fits_window(board: &Board) -> bool {
    board.rows().max(board.cols()) <= MAX_WINDOW_SIDE
}

/// As in "4 × 5, K = 1000".
pub fn summary(case: &Case) -> String {
    let size = format!("{} × {}", case.board().rows(), case.board().cols());
    match case.moves() {
        Some(moves) => format!("{size}, K = {}", widgets::short(moves)),
        None => size,
    }
}
