//! The first wrong value among a program's own variables.

use std::fmt;

use serde::Serialize;

use crate::input::Case;
use crate::solver::{Heading, Side};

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
    /// As `check --json` has it.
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
    /// It ends at most a few moves after the wrong one.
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

/// What else the values show about a wrong face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Either two opposite rolls are exchanged, or the two faces on that axis are at the start.
    /// Both give the same values.
    RollsOrStartMirrored,
    /// The program works out the next bottom face from the bottom face alone.
    KeepsOnlyBottom,
}

impl Followed {
    /// The way that the rules roll the die on the wrong move. `None` at the start.
    pub fn rolled(&self) -> Option<Heading> {
        let before = self.case.walk().at(self.move_number.checked_sub(1)?);
        Some(before.state().step(self.case.board()).rolled())
    }
}
