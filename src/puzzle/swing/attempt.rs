//! A swing puzzle in play.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Swing, SwingPuzzle};
use crate::puzzle::Refusal;
use crate::solver::{Board, Heading, Move, State};

/// The record of one roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwingRoll {
    /// The roll itself. Its `after()` is the die as it lands, before any turn.
    pub made: Move,
    /// `None` unless the roll boarded a piece.
    pub swing: Option<Swing>,
}

/// The puzzle after some rolls.
#[derive(Clone, Debug)]
pub struct SwingAttempt {
    puzzle: SwingPuzzle,
    board: Board,
    state: State,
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
            board: self.board.clone(),
            state: self.start(),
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
        let (puzzle, state, mut board) = (&self.puzzle, self.state, self.board.clone());
        let (cell, die, mut swing) = puzzle.roll(&board, state.cell(), state.die(), way)?;
        let made = state.roll(&board, way).ok_or(Refusal::Edge)?;
        // Only play needs the welds, so the rule, which the search calls, leaves them out.
        if let Some(swing) = &mut swing
            && let Some(after) = swing.board_after(&board)
        {
            let ends: HashSet<_> = swing.ends(&board).collect();
            swing.welded = after.region(cell);
            swing.welded.retain(|tile| !ends.contains(tile));
            board = after;
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            board,
            state: match die == made.after().die() {
                true => made.after(),
                false => State::start_on(cell, die),
            },
            taken: self.taken | puzzle.gem_bit(cell),
            rolls: self.rolls + 1,
            last_roll: Some(Arc::new(SwingRoll { made, swing })),
        })
    }

    pub fn puzzle(&self) -> &SwingPuzzle {
        &self.puzzle
    }

    /// The pieces as they lie now. Sky holds a floor number.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn state(&self) -> State {
        self.state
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
