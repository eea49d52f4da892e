//! The rolling puzzle: land on each region numbered 1 to 6 with that face down.

mod attempt;
mod poses;
mod routes;

use std::sync::Arc;

pub use attempt::{RollAttempt, Tile};
pub use routes::{MAX_ROUTE, MAX_SEARCH_SIDE, MAX_SEARCH_SIZE, Routes};

use super::is_floor;
use crate::solver::{Board, Cell, Die, State};

/// A region that can be claimed, numbered from 0 in reading order.
pub type RegionId = usize;

/// What a cell is before the first roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Hole,
    Floor,
    Region(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollPuzzle {
    board: Board,
    start: State,
    crumbles: bool,
    /// By cell.
    ground: Arc<Vec<Ground>>,
    /// By region.
    numbers: Arc<Vec<u8>>,
}

impl RollPuzzle {
    /// Any board as a puzzle: no holes, no crumbling, and the judge's start.
    pub fn open(board: &Board, die: Die) -> Self {
        Self::new(board, &[], State::start(die), false)
    }

    /// The board must hold a floor number at each of the `holes`, and `start` must not be on one.
    pub(super) fn new(board: &Board, holes: &[Cell], start: State, crumbles: bool) -> Self {
        let mut ground = vec![Ground::Floor; board.area()];
        let mut numbers = Vec::new();
        let mut seen = vec![false; board.area()];
        for cell in board.cells() {
            if !is_floor(board.number(cell)) && !seen[board.index(cell)] {
                for member in board.flood(cell, &mut seen) {
                    ground[board.index(member)] = Ground::Region(numbers.len() as u32);
                }
                numbers.push(board.number(cell));
            }
        }
        for &hole in holes {
            ground[board.index(hole)] = Ground::Hole;
        }
        Self {
            board: board.clone(),
            start,
            crumbles,
            ground: Arc::new(ground),
            numbers: Arc::new(numbers),
        }
    }

    /// A hole holds a floor number.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn start(&self) -> State {
        self.start
    }

    /// Whether a claimed region falls when the die rolls off it.
    pub fn crumbles(&self) -> bool {
        self.crumbles
    }

    /// Whether `cell` is a hole from the start. [`RollAttempt::tile`] also knows what has fallen.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.ground[self.board.index(cell)] == Ground::Hole
    }

    /// `None` on floor and on a hole.
    pub fn region(&self, cell: Cell) -> Option<RegionId> {
        match self.ground[self.board.index(cell)] {
            Ground::Region(region) => Some(region as RegionId),
            Ground::Hole | Ground::Floor => None,
        }
    }

    /// The number on each region.
    pub fn region_numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub fn region_count(&self) -> usize {
        self.numbers.len()
    }

    /// The region whose number is face down on it in `state`.
    fn matched_region(&self, state: State) -> Option<RegionId> {
        self.region(state.cell())
            .filter(|&region| self.numbers[region] == state.die().bottom().pips())
    }
}

#[cfg(test)]
mod tests;
