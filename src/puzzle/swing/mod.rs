//! The swing puzzle: a boarded piece turns about the die, which must reach every gem.

mod attempt;
mod rule;
mod search;

use std::sync::Arc;

pub use attempt::SwingAttempt;
pub use rule::{Landing, Obstacle, Swing};
pub use search::{MAX_POSITIONS, MAX_SWING_WORK, MAX_TILES_SWUNG};

use super::{in_reading_order, is_floor};
use crate::solver::{Board, Cell, Die, Rules, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwingPuzzle {
    board: Board,
    size: (usize, usize),
    /// By cell. Floor never moves, so any other cell with no piece on it is sky.
    has_floor: Arc<[bool]>,
    start: Cell,
    gems: Arc<[Cell]>,
}

impl SwingPuzzle {
    /// `start` and 1 to 64 different `gems` must be on floor. `size` is as [`Self::size`] gives it.
    pub(super) fn new(
        board: &Board,
        size: (usize, usize),
        holes: &[Cell],
        start: Cell,
        gems: &[Cell],
    ) -> Self {
        let mut has_floor: Vec<_> = board.numbers().iter().copied().map(is_floor).collect();
        for &hole in holes {
            has_floor[board.index(hole)] = false;
        }
        Self {
            board: board.clone(),
            size,
            has_floor: has_floor.into(),
            start,
            gems: in_reading_order(gems),
        }
    }

    /// The board before any swing. Sky holds a floor number.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rows and columns that a piece must end within. They are those of the board, except that
    /// a level may be a single row or column, and a [`Board`] may not.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    pub fn start(&self) -> State {
        State::start_on(self.start, Die::new(Rules::Boj))
    }

    /// In reading order.
    pub fn gems(&self) -> &[Cell] {
        &self.gems
    }

    /// Whether `cell` is sky before any swing.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.is_sky(&self.board, cell)
    }

    /// Whether `cell` is sky when the pieces lie as on `board`.
    fn is_sky(&self, board: &Board, cell: Cell) -> bool {
        is_floor(board.number(cell)) && !self.has_floor[board.index(cell)]
    }

    /// The bit that stands for the gem on `cell`, or none.
    fn gem_bit(&self, cell: Cell) -> u64 {
        let place = self.gems.iter().position(|&gem| gem == cell);
        place.map_or(0, |place| 1 << place)
    }

    fn all_gem_bits(&self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.gems.len())
    }
}

#[cfg(test)]
mod tests;
