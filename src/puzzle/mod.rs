//! The puzzle: land on each region numbered 1 to 6 with that face down.

mod endless;
mod levels;
mod poses;
mod search;

pub use endless::{Difficulty, Endless};
pub use levels::{CHAPTERS, LEVELS, LEVELS_PER_CHAPTER, Level};
pub use search::{MAX_SEARCH_SIDE, MAX_SEARCH_SIZE, Solution};

use crate::solver::{Board, Cell, Die, State};

const HIGHEST_FACE: u8 = 6;

/// A region that can be claimed, numbered from 0 in reading order.
pub type RegionId = usize;

#[derive(Debug)]
pub struct Puzzle {
    board: Board,
    die: Die,
    /// By cell. `None` is plain floor.
    regions: Vec<Option<u32>>,
    /// The number on each region.
    numbers: Vec<u8>,
}

impl Puzzle {
    pub fn new(board: &Board, die: Die) -> Self {
        let (mut regions, mut numbers) = (vec![None; board.area()], Vec::new());
        let mut seen = vec![false; board.area()];
        for cell in board
            .cells()
            .filter(|&cell| board.number(cell) <= HIGHEST_FACE)
        {
            if !seen[board.index(cell)] {
                for member in board.flood(cell, &mut seen) {
                    regions[board.index(member)] = Some(numbers.len() as u32);
                }
                numbers.push(board.number(cell));
            }
        }
        Self {
            board: board.clone(),
            die,
            regions,
            numbers,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn die(&self) -> Die {
        self.die
    }

    pub fn region_numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub fn region_count(&self) -> usize {
        self.numbers.len()
    }

    pub fn region(&self, cell: Cell) -> Option<RegionId> {
        self.regions[self.board.index(cell)].map(|region| region as usize)
    }

    /// The region that the die claims by landing in `state`.
    pub fn claim(&self, state: State) -> Option<RegionId> {
        self.region(state.cell())
            .filter(|&region| self.numbers[region] == state.die().bottom().pips())
    }
}

/// Three for par without a hint, two within one and a half times par, and one for finishing.
pub fn stars(rolls: u64, par: Option<u64>, hinted: bool) -> u8 {
    match par {
        Some(par) if rolls <= par && !hinted => 3,
        Some(par) if 2 * rolls <= 3 * par => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests;
