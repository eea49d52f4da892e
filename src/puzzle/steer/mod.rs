//! Steer: renumber loose tiles so that the die, driving itself, lands on every gem.

mod plans;

use std::sync::Arc;

pub use plans::{FEW_LOOSE, FEW_MOVES, Plans};

use super::{HIGHEST_FACE, in_reading_order};
use crate::solver::{Board, Cell, Die, Move, Rules, State};

/// The judge's own limit on K.
pub const MAX_MOVES: usize = 1000;

/// A number for a loose tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SteerPuzzle {
    board: Board,
    moves: usize,
    gems: Arc<[Cell]>,
    loose: Arc<[Cell]>,
}

impl SteerPuzzle {
    /// There must be 1 to 64 gems, and neither list may hold a cell twice.
    pub(super) fn new(board: Board, moves: usize, gems: &[Cell], loose: &[Cell]) -> Self {
        Self {
            board,
            moves,
            gems: gems.into(),
            loose: in_reading_order(loose),
        }
    }

    /// The board before any change.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn start(&self) -> State {
        State::start(Die::new(Rules::Boj))
    }

    /// The most moves that the die may take.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn gems(&self) -> &[Cell] {
        &self.gems
    }

    /// In reading order.
    pub fn loose(&self) -> &[Cell] {
        &self.loose
    }

    /// The attempt with nothing changed.
    pub fn attempt(&self) -> SteerAttempt {
        SteerAttempt {
            puzzle: self.clone(),
            board: self.board.clone(),
        }
    }
}

/// The puzzle with the numbers that the player has chosen.
#[derive(Clone, Debug)]
pub struct SteerAttempt {
    puzzle: SteerPuzzle,
    board: Board,
}

impl SteerAttempt {
    pub fn puzzle(&self) -> &SteerPuzzle {
        &self.puzzle
    }

    /// The board with the player's numbers.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The attempt after `change`. `None` unless the tile is loose and the number is 1 to 6 or the
    /// one that the tile began with.
    pub fn renumber(&self, Change { cell, number }: Change) -> Option<Self> {
        let is_allowed = self.puzzle.loose.contains(&cell)
            && ((1..=HIGHEST_FACE).contains(&number) || number == self.puzzle.board.number(cell));
        is_allowed.then(|| Self {
            puzzle: self.puzzle.clone(),
            board: self.board.painted(cell, number),
        })
    }

    /// The tiles that differ from the puzzle's, in reading order. Par counts these.
    pub fn changes(&self) -> Vec<Change> {
        let numbered = self.puzzle.loose.iter().map(|&cell| Change {
            cell,
            number: self.board.number(cell),
        });
        numbered
            .filter(|change| change.number != self.puzzle.board.number(change.cell))
            .collect()
    }

    /// Lets the die drive until it has every gem or is out of moves. This is quick.
    pub fn run(&self) -> Run {
        let gems = self.puzzle.gems();
        let mut run = Run {
            moves: Vec::new(),
            collected_on: vec![None; gems.len()],
        };
        let mut state = self.puzzle.start();
        while run.moves.len() < self.puzzle.moves && !run.is_won() {
            let made = state.step(&self.board);
            state = made.after();
            run.moves.push(made);
            if let Some(gem) = gems.iter().position(|&gem| gem == state.cell()) {
                run.collected_on[gem].get_or_insert(run.moves.len());
            }
        }
        run
    }
}

/// Where the die goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Each holds its turn and the reason: `after().die().bottom()` against `tile()`.
    pub moves: Vec<Move>,
    /// For each of [`SteerPuzzle::gems`], the move that collects it, counted from 1.
    pub collected_on: Vec<Option<usize>>,
}

impl Run {
    /// For each gem, whether the die has it after move `number`.
    pub fn gems_by(&self, number: u64) -> impl Iterator<Item = bool> {
        let collected = self.collected_on.iter();
        collected.map(move |on| on.is_some_and(|on| on as u64 <= number))
    }

    pub fn is_won(&self) -> bool {
        self.collected_on.iter().all(Option::is_some)
    }
}

#[cfg(test)]
mod tests;
