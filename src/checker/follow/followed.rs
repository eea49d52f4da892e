//! What a program's own variables stand for, and the first wrong value among them.

use std::fmt;

use serde::Serialize;

use crate::input::Case;
use crate::solver::{Board, Cell, Heading, Side};

/// The parts of a solution, in the order in which to write them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Step,
    Edge,
    Faces,
    Score,
    Turn,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Step, Self::Edge, Self::Faces, Self::Score, Self::Turn];
}

/// The die as a program's variables have it. What has no variable is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProgramPose {
    /// From 0, however the program counts. It may be off the board.
    pub row: Option<i64>,
    pub column: Option<i64>,
    /// Also `None` while the variable holds something that is no heading.
    pub heading: Option<Heading>,
    pub total: Option<i64>,
    /// In the order of [`Side::ALL`]. They may repeat, or be outside 1 to 6.
    pub faces: [Option<i64>; 6],
}

impl ProgramPose {
    pub fn face(&self, side: Side) -> Option<i64> {
        self.faces[side as usize]
    }

    pub(super) fn cell(&self, board: &Board) -> Option<Cell> {
        board.cell(self.row?.try_into().ok()?, self.column?.try_into().ok()?)
    }
}

/// What one of a program's variables stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row,
    Column,
    Heading,
    Total,
    Face(Side),
}

impl Role {
    /// The part that writes the variable.
    pub fn part(self) -> Part {
        match self {
            Self::Row | Self::Column => Part::Step,
            Self::Heading => Part::Turn,
            Self::Total => Part::Score,
            Self::Face(_) => Part::Faces,
        }
    }

    /// The name in `check --json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Heading => "heading",
            Self::Total => "total",
            Self::Face(Side::Top) => "top",
            Self::Face(Side::Bottom) => "bottom",
            Self::Face(Side::North) => "north",
            Self::Face(Side::East) => "east",
            Self::Face(Side::South) => "south",
            Self::Face(Side::West) => "west",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    /// Such as a letter, or the name of an enum's constant.
    Text(String),
}

impl Value {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Followed {
    /// The case ends at most a few moves after the wrong one.
    pub case: Case,
    /// The first move after which a variable is wrong. 0 is the start.
    pub move_number: u64,
    pub role: Role,
    /// As the source has it, such as `dice[2]`.
    pub variable: String,
    pub value: Value,
    /// What the variable should hold, counted as the program counts. `None` for a heading whose
    /// value in this program is not known.
    pub expected: Option<Value>,
    /// Present for a row or a column: what the program calls the first.
    pub base: Option<i64>,
    /// Present when the role is the heading.
    pub headings: Option<WrongHeading>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongHeading {
    /// What the value means in the program's own code, if it means anything.
    pub held: Option<Heading>,
    pub expected: Heading,
}

/// What else the values show about a wrong variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Either two opposite rolls are exchanged, or the two faces on that axis are at the start.
    /// Both give the same values.
    RollsOrStartMirrored,
    /// The program works out the next bottom face from the bottom face alone.
    KeepsOnlyBottom,
    /// The program crashed in this move, and the variable held this value then.
    AtCrash,
}

impl Followed {
    /// The way that the rules roll the die on the wrong move. `None` at the start.
    pub fn rolled(&self) -> Option<Heading> {
        let before = self.case.walk().at(self.move_number.checked_sub(1)?);
        Some(before.state().step(self.case.board()).rolled())
    }
}
