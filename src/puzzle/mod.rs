//! The puzzles: their rules, searches, levels and words. `docs/levels.md` states the rules.
//!
//! A [`Puzzle`] comes from a [`Level`] (one of the [`catalogue`], or a file), from an [`Endless`]
//! code, from a [`Design`] in the editor, or from any board by [`RollPuzzle::open`]. It is one of
//! two kinds:
//!
//! | | The player rolls | The die drives itself |
//! |---|---|---|
//! | The puzzle | [`RollPuzzle`] | [`SteerPuzzle`] |
//! | `attempt()` starts | a [`RollAttempt`] | a [`SteerAttempt`] |
//! | The next attempt | [`RollAttempt::roll`] | [`SteerAttempt::renumber`] |
//! | `solve()` finds par and hints | [`Routes`] | [`Plans`] |
//!
//! Puzzles and attempts never change and are cheap to clone, so undo is a list of attempts.
//! `solve()` and [`Endless::puzzle`] search, and belong on a background thread.

mod catalogue;
mod design;
mod endless;
mod level;
mod roll;
mod steer;
mod words;

use std::sync::Arc;

pub use catalogue::{Chapter, Rule, catalogue};
pub use design::{Brush, Design, Kind, Refused};
pub use endless::{Endless, EndlessKind};
pub use level::{Level, LevelError};
pub use roll::{Refusal, RollAttempt, RollPuzzle, Routes, Tile};
pub use steer::{Change, Plans, Run, SteerAttempt, SteerPuzzle};

use crate::solver::{Board, Cell, Rules};

pub const HIGHEST_FACE: u8 = 6;
/// The lowest number that no face matches.
const FLOOR: u8 = HIGHEST_FACE + 1;

/// Whether a tile of a rolling puzzle is plain floor, which cannot be claimed.
pub fn is_floor(number: u8) -> bool {
    number >= FLOOR
}

/// So that puzzles with the same cells are equal, however the cells were listed.
fn in_reading_order(cells: &[Cell]) -> Arc<[Cell]> {
    let mut cells = cells.to_vec();
    cells.sort_by_key(|cell| (cell.row(), cell.col()));
    cells.into()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Roll(RollPuzzle),
    Steer(SteerPuzzle),
}

impl Puzzle {
    /// The board before anything is played. A hole holds a floor number.
    pub fn board(&self) -> &Board {
        match self {
            Self::Roll(puzzle) => puzzle.board(),
            Self::Steer(puzzle) => puzzle.board(),
        }
    }

    /// Whose die it is played with.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Roll(puzzle) => puzzle.start().die().rules(),
            Self::Steer(puzzle) => puzzle.start().die().rules(),
        }
    }

    /// Of the rules that it uses, the one that a player meets last.
    pub fn newest_rule(&self) -> Rule {
        match self {
            Self::Steer(_) => Rule::Steering,
            Self::Roll(puzzle) if puzzle.crumbles() => Rule::Crumbling,
            _ if self.board().cells().any(|cell| self.is_hole(cell)) => Rule::Holes,
            _ => Rule::Claiming,
        }
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        matches!(self, Self::Roll(puzzle) if puzzle.is_hole(cell))
    }
}

/// What a search found. `T` is [`Routes`] or [`Plans`].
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
