//! One move on which a program broke one rule.

use crate::checker::follow::{Followed, Part, Remark, Role, Value, WrongHeading};
use crate::solver::{Cell, Heading};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub part: Part,
    /// 0 is the start.
    pub move_number: u64,
    /// The edge at which the rules reverse the die on this move.
    pub edge: Option<Heading>,
    /// The variable that the move left wrong, as the source has it.
    pub variable: String,
    pub role: Role,
    pub value: Value,
    pub slip: Slip,
}

/// What the move did, against what the rules do from where the program stood.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// A wrong first value, or one that the program crashed with.
    Value(Box<Followed>),
    /// `to` is counted from 0, and may be off the board.
    Step {
        from: Cell,
        roll: Heading,
        to: (isize, isize),
    },
    /// The die did not go on along `roll`, though there is a cell ahead.
    NeedlessReversal { from: Cell, roll: Heading },
    Face {
        roll: Heading,
        tip: Tip,
        /// Counted as the program counts.
        expected: i64,
        remark: Option<Remark>,
    },
    /// `number` and `size` are the cell's B and C.
    Score {
        cell: Cell,
        number: u8,
        size: u32,
        added: i64,
    },
    /// The turn that follows move `after_move`, which rolled along `rolled`.
    Turn {
        after_move: u64,
        rolled: Heading,
        bottom: i64,
        number: u8,
        headings: WrongHeading,
    },
    /// The first roll does not go east, in a program that turns at the start of a move.
    TurnsFirst { went: Option<Heading> },
    /// The heading should have reversed to `headings.expected`, in a program that has no turn yet.
    Heading(WrongHeading),
}

/// What a move did to the faces as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Along(Heading),
    Unchanged,
    Other,
}
