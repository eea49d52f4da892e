//! A swing puzzle in play.

use std::sync::Arc;

use super::SwingPuzzle;
use super::layout::{Layout, Swing};
use crate::puzzle::Refusal;
use crate::solver::{Board, Cell, Heading, Move, State};

/// The record of one roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwingRoll {
    /// The roll itself. Its `after()` is the die as it lands, before any turn.
    pub made: Move,
    /// `None` unless the roll boarded a piece.
    pub swing: Option<Swing>,
    /// The die once the piece has turned.
    pub after: State,
    /// The gem that the roll took.
    pub gem: Option<Cell>,
}

/// The puzzle after some rolls.
#[derive(Clone, Debug)]
pub struct SwingAttempt {
    puzzle: SwingPuzzle,
    pub(super) layout: Layout,
    board: Board,
    /// One bit for each of [`SwingPuzzle::gems`].
    pub(super) taken: u64,
    rolls: u64,
    last_roll: Option<Arc<SwingRoll>>,
}

impl SwingPuzzle {
    /// The attempt before the first roll.
    pub fn attempt(&self) -> SwingAttempt {
        SwingAttempt {
            puzzle: self.clone(),
            layout: self.layout.clone(),
            board: self.board.clone(),
            taken: 0,
            rolls: 0,
            last_roll: None,
        }
    }
}

impl SwingAttempt {
    /// The attempt after one more roll.
    pub fn roll(&self, way: Heading) -> Result<Self, Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        let state = self.state();
        let rolled = self
            .layout
            .roll(&self.board, state.cell(), state.die(), way)?;
        let taken = self.taken | self.puzzle.gem_bit(rolled.cell);
        let made = state.roll(&self.board, way).ok_or(Refusal::Edge)?;
        let record = SwingRoll {
            made,
            swing: rolled.swing,
            after: match rolled.die == made.after().die() {
                true => made.after(),
                false => State::start_on(rolled.cell, rolled.die),
            },
            gem: (taken != self.taken).then_some(rolled.cell),
        };
        let mut next = Self {
            taken,
            rolls: self.rolls + 1,
            last_roll: Some(Arc::new(record)),
            ..self.clone()
        };
        if let Some(layout) = rolled.layout {
            next.board = layout.to_board();
            next.layout = layout;
        }
        Ok(next)
    }

    pub fn puzzle(&self) -> &SwingPuzzle {
        &self.puzzle
    }

    /// The pieces as they lie now. Sky holds a floor number.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether `cell` is sky now.
    #[cfg(test)]
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.layout.number(cell).is_none()
    }

    pub fn state(&self) -> State {
        self.last_roll()
            .map_or(self.puzzle.start(), |roll| roll.after)
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The roll that led here.
    pub fn last_roll(&self) -> Option<&SwingRoll> {
        self.last_roll.as_deref()
    }

    /// For each of [`SwingPuzzle::gems`], whether the die has it.
    pub fn gems_taken(&self) -> impl Iterator<Item = bool> {
        (0..self.puzzle.gems.len()).map(|place| self.taken & 1 << place != 0)
    }

    pub fn is_won(&self) -> bool {
        self.taken == self.puzzle.all_gem_bits()
    }
}
