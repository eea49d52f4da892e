//! What the three kinds of puzzle share.

use std::sync::Arc;

use crate::solver::Cell;

pub const HIGHEST_FACE: u8 = 6;
/// The lowest number that no face matches.
pub const FLOOR: u8 = HIGHEST_FACE + 1;
/// The searches keep the gems as the bits of one word.
pub const MAX_GEMS: usize = u64::BITS as usize;

/// Whether a tile is plain floor, which is never claimed and never swings.
pub fn is_floor(number: u8) -> bool {
    number >= FLOOR
}

/// Sorted, so that puzzles with the same cells are equal, however the cells were listed.
pub fn in_reading_order(cells: &[Cell]) -> Arc<[Cell]> {
    let mut cells = cells.to_vec();
    cells.sort_by_key(|cell| (cell.row(), cell.col()));
    cells.into()
}

/// Why the player's move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Edge,
    /// A hole, sky, or a region that has fallen.
    Hole,
    AlreadyWon,
    /// A move of another kind of puzzle, or a number that the tile cannot take.
    NotAllowed,
}

/// What a search found.
#[derive(Debug)]
pub enum Solution<T> {
    /// A rolling puzzle that is all floor.
    NothingToClaim,
    Unsolvable,
    /// Too large to search. It can still be played, without par or hints.
    PastLimit,
    Solved(T),
}

impl<T> Solution<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Solution<U> {
        match self {
            Self::NothingToClaim => Solution::NothingToClaim,
            Self::Unsolvable => Solution::Unsolvable,
            Self::PastLimit => Solution::PastLimit,
            Self::Solved(found) => Solution::Solved(change(found)),
        }
    }

    pub fn solved(&self) -> Option<&T> {
        match self {
            Self::Solved(found) => Some(found),
            _ => None,
        }
    }
}
