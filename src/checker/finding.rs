//! A measured fact about a program, which its author can check with one print statement.

use serde::Serialize;

use crate::input::Case;
use crate::solver::{Cell, Heading, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub fact: Fact,
    /// A small case whose last move is the first with a wrong total.
    pub case: Case,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Faces(Faces),
    /// What follows when the die has rolled along `heading` and the rules call for `turn`.
    Turn {
        heading: Heading,
        turn: Turn,
        landing: Landing,
    },
    /// The die makes this turn after every move.
    AlwaysTurns(Turn),
    /// The first move goes south on the finding's case, and east for some other number on the start.
    FirstMove,
    /// Where a roll along `heading` takes the die. If the finding's case has only one move, the
    /// starting cell or heading may be the cause.
    Step {
        heading: Heading,
        landing: Landing,
    },
    /// What happens when the die heads for the `edge` side of the board.
    Edge {
        edge: Heading,
        fault: EdgeFault,
    },
    /// The program's C for `cell` of the finding's case.
    Region {
        cell: Cell,
        count: i128,
        shape: Shape,
        /// Every count is the same multiple of the right one, so the adding may be at fault instead.
        is_multiple: bool,
    },
}

/// Which half of a solution a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Movement,
    Scoring,
}

/// The parts of a solution that are measured separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingPart {
    Faces,
    Turn,
    Step,
    Edge,
    Region,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Faces {
    /// A shortest series of rolls after which the bottom face is wrong.
    pub rolls: Vec<Heading>,
    /// The program's bottom face after them.
    pub bottom: u8,
    pub right_bottom: u8,
    /// Its next bottom face depends on nothing but its bottom face and the heading.
    pub keeps_only_bottom: bool,
}

/// What one move of the program was seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// It scored the cell this many rows down and columns to the right.
    Moved {
        down: isize,
        right: isize,
    },
    NoPoints,
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeFault {
    /// The die does not enter the last row or column.
    StopsShort,
    /// The die does not roll one cell back.
    Lands(Landing),
    /// It rolls back, and then its bottom face is wrong.
    Tips { bottom: u8, right_bottom: u8 },
    /// It rolls back, and then goes straight on whatever the number.
    SkipsTurn,
    /// It rolls back, and then turns as if it had not reversed.
    KeepsOldHeading,
    /// It rolls back, and then takes some other wrong heading.
    TurnsWrongly,
}

/// The kinds of region that tell faulty fills apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Alone,
    Pair,
    Line,
    Bend,
    Diagonal,
    Apart,
    Block,
    WholeBoard,
    Large,
    /// A region that the die has scored before.
    Revisited,
    /// Any region, with the counts of the earlier moves still in the count.
    CarriedOver,
    Other,
}

impl Fact {
    pub fn part(&self) -> FindingPart {
        match self {
            Self::Faces(_) => FindingPart::Faces,
            Self::Turn { .. } | Self::AlwaysTurns(_) => FindingPart::Turn,
            Self::Step { .. } | Self::FirstMove => FindingPart::Step,
            Self::Edge { .. } => FindingPart::Edge,
            Self::Region { .. } => FindingPart::Region,
        }
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        match self {
            Self::Region { .. } => Some(Stage::Scoring),
            // The die may be off the board, or on the right cell and not scoring it.
            Self::Edge { fault, .. } if *fault == EdgeFault::Lands(Landing::NoPoints) => None,
            _ => Some(Stage::Movement),
        }
    }
}

impl Landing {
    pub const STILL: Self = Self::Moved { down: 0, right: 0 };

    pub fn along(heading: Heading) -> Self {
        let (down, right) = heading.offset();
        Self::Moved { down, right }
    }

    /// Every move of up to two rows and two columns, the shortest first.
    pub(super) fn all_moves() -> impl Iterator<Item = Self> {
        let mut offsets =
            Vec::from_iter((-2..=2).flat_map(|down| (-2..=2).map(move |it| (down, it))));
        offsets.sort_by_key(|&(down, right): &(isize, isize)| down.abs() + right.abs());
        offsets
            .into_iter()
            .map(|(down, right)| Self::Moved { down, right })
    }

    /// The way the die went, if it rolled to a neighbouring cell.
    pub fn heading(self) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| self == Self::along(heading))
    }
}
