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
mod design;
mod endless;
mod level;
mod play;
mod roll;
mod steer;
mod swing;
mod words;

use std::sync::Arc;

pub use catalogue::{Chapter, Rule, catalogue};
pub use design::{Brush, Design, Refused};
pub use endless::{Endless, EndlessKind};
pub use level::{Level, LevelError};
pub use play::{Attempt, Hint, PlayerMove, SavedMoves, Solved};
pub use roll::{RollAttempt, RollPuzzle, Routes, Tile};
pub use steer::{Change, Plans, Run, SteerAttempt, SteerPuzzle};
pub use swing::{Landing, Obstacle, Swing, SwingAttempt, SwingPuzzle};

use crate::solver::{Board, Cell, Rules, State};

pub const HIGHEST_FACE: u8 = 6;
/// The lowest number that no face matches.
const FLOOR: u8 = HIGHEST_FACE + 1;
/// The searches keep the gems as the bits of one word.
const MAX_GEMS: usize = u64::BITS as usize;

/// Whether a tile is plain floor, which is never claimed and never swings.
pub fn is_floor(number: u8) -> bool {
    number >= FLOOR
}

/// So that puzzles with the same cells are equal, however the cells were listed.
fn in_reading_order(cells: &[Cell]) -> Arc<[Cell]> {
    let mut cells = cells.to_vec();
    cells.sort_by_key(|cell| (cell.row(), cell.col()));
    cells.into()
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

    /// The rows and columns that its file has.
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

    /// Whose die it is played with.
    pub fn rules(&self) -> Rules {
        self.start().die().rules()
    }

    /// Of the rules that it uses, the one that a player meets last.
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
    fn map<U>(self, change: impl FnOnce(T) -> U) -> Solution<U> {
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
