//! Compass directions and the turns between them.

use std::cmp::Ordering;

/// A direction on the board. North is towards the first row, west towards the first column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

/// How the heading changes at the end of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise,
    CounterClockwise,
    Straight,
}

impl Turn {
    /// The turn for a bottom face of `a` on a cell of `b`. A faulty program's face may be any number.
    pub(crate) fn between<T: Ord>(a: T, b: T) -> Self {
        match a.cmp(&b) {
            Ordering::Greater => Self::Clockwise,
            Ordering::Less => Self::CounterClockwise,
            Ordering::Equal => Self::Straight,
        }
    }

    /// Left for right.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
            Self::Straight => Self::Straight,
        }
    }
}

impl Heading {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub fn reversed(self) -> Self {
        self.rotated(2)
    }

    #[must_use]
    pub fn turned(self, turn: Turn) -> Self {
        self.rotated(match turn {
            Turn::Straight => 0,
            Turn::Clockwise => 1,
            Turn::CounterClockwise => 3,
        })
    }

    /// The letter that stands for the heading in output and in stored files.
    pub(crate) fn initial(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) fn rotated(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    /// The change in (row, column) of one step.
    pub(crate) fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}
