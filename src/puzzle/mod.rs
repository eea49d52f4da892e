//! The puzzles: their rules, searches, levels and words. `docs/levels.md` states the rules.
//!
//! A [`Puzzle`] comes from a [`Level`] (one of the [`catalogue`], or a file), from an [`Endless`]
//! code, from a [`Design`] in the editor, or from any board by [`RollPuzzle::open`]. It is one of
//! three kinds: [`RollPuzzle`], [`SwingPuzzle`] or [`SteerPuzzle`].
//!
//! Every kind is played in the same way. [`Puzzle::attempt`] starts an [`Attempt`], and each
//! [`PlayerMove`] gives the next one. [`SavedMoves`] stores them, and [`Puzzle::solve`] finds par and
//! hints. Puzzles and attempts never change and are cheap to clone, so undo is a list of attempts.
//!
//! `solve()`, [`Solved::hint`] and [`Endless::puzzle`] search, and belong on a background thread.

mod catalogue;
mod common;
mod design;
mod endless;
mod level;
mod play;
mod roll;
mod steer;
mod swing;
mod words;

pub use catalogue::{Chapter, catalogue};
pub use common::{HIGHEST_FACE, Refusal, Solution, is_floor};
pub use design::{Brush, Design, Refused};
pub use endless::{Endless, EndlessKind};
pub use level::{Level, LevelError};
pub use play::{Attempt, Hint, PlayerMove, SavedMoves, Solved};
pub use roll::{RollAttempt, RollPuzzle, Routes, Tile};
pub use steer::{Change, Plans, Run, SteerAttempt, SteerPuzzle};
pub use swing::{Landing, Obstacle, Swing, SwingAttempt, SwingPuzzle};

use crate::solver::{Board, Cell, Rules, State};
use common::{FLOOR, MAX_GEMS, in_reading_order};

/// What a player must be told before a level makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Claiming,
    /// No chapter introduces holes, since a tip is enough.
    Holes,
    Swinging,
    Crumbling,
    Steering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Roll,
    Swing,
    Steer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Roll(RollPuzzle),
    Swing(SwingPuzzle),
    Steer(SteerPuzzle),
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Roll(_) => Kind::Roll,
            Self::Swing(_) => Kind::Swing,
            Self::Steer(_) => Kind::Steer,
        }
    }

    /// The board before anything is played. A hole holds a floor number.
    pub fn board(&self) -> &Board {
        match self {
            Self::Roll(puzzle) => puzzle.board(),
            Self::Swing(puzzle) => puzzle.board(),
            Self::Steer(puzzle) => puzzle.board(),
        }
    }

    /// The rows and columns that the level file has.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Swing(puzzle) => puzzle.size(),
            _ => (self.board().rows(), self.board().cols()),
        }
    }

    pub fn start(&self) -> State {
        self.attempt().state()
    }

    pub fn gems(&self) -> &[Cell] {
        match self {
            Self::Roll(_) => &[],
            Self::Swing(puzzle) => puzzle.gems(),
            Self::Steer(puzzle) => puzzle.gems(),
        }
    }

    /// Whose die the puzzle is played with.
    pub fn rules(&self) -> Rules {
        self.start().die().rules()
    }

    /// Of the rules that the puzzle uses, the one that the chapters introduce last.
    pub fn newest_rule(&self) -> Rule {
        match self {
            Self::Steer(_) => Rule::Steering,
            Self::Swing(_) => Rule::Swinging,
            Self::Roll(puzzle) if puzzle.crumbles() => Rule::Crumbling,
            _ if self.board().cells().any(|cell| self.is_hole(cell)) => Rule::Holes,
            _ => Rule::Claiming,
        }
    }

    /// Whether `cell` is a hole before anything is played.
    pub fn is_hole(&self, cell: Cell) -> bool {
        match self {
            Self::Roll(puzzle) => puzzle.is_hole(cell),
            Self::Swing(puzzle) => puzzle.is_hole(cell),
            Self::Steer(_) => false,
        }
    }
}

/// The stars for a win that `used` so many rolls or changes: three for par without a hint, two
/// within one and a half times par or one over par, and one otherwise.
pub fn stars(used: u64, par: Option<u64>, hinted: bool) -> u8 {
    match par {
        Some(par) if used <= par && !hinted => 3,
        Some(par) if used <= par + (par / 2).max(1) => 2,
        _ => 1,
    }
}

#[test]
fn stars_follow_par_and_hints() {
    assert_eq!(stars(10, Some(10), false), 3);
    assert_eq!(stars(10, Some(10), true), 2);
    assert_eq!(stars(15, Some(10), false), 2);
    assert_eq!(stars(16, Some(10), false), 1);
    assert_eq!(stars(2, Some(1), false), 2);
    assert_eq!(stars(3, Some(1), false), 1);
    assert_eq!(stars(1, None, false), 1);
}
