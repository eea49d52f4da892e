//! Compass directions and the turns between them.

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

    /// The letter that stands for it in output and in stored files.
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
