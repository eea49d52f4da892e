//! The die, and what a roll does to its faces.

use super::Heading;

/// Which version of the problem gives the die. The moves are the same under both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Baekjoon: top 1, east 3, south 5.
    #[default]
    Boj,
    /// Codetree, the mirror image: top 1, east 3, south 2.
    Codetree,
}

impl Rules {
    /// The largest number that the problem puts on a cell.
    pub(crate) fn highest_number(self) -> u8 {
        match self {
            Self::Boj => 9,
            Self::Codetree => 6,
        }
    }
}

/// The number of pips on one face, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub fn pips(self) -> u8 {
        self.0
    }

    fn opposite(self) -> Self {
        Self(7 - self.0)
    }
}

/// Where on the die a face lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Top,
    Bottom,
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 6] = [
        Self::Top,
        Self::Bottom,
        Self::North,
        Self::East,
        Self::South,
        Self::West,
    ];
}

/// A die in one of its 24 orientations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    top: Face,
    south: Face,
    east: Face,
    rules: Rules,
}

impl Die {
    /// The die as it lies before the first move.
    pub fn new(rules: Rules) -> Self {
        let south = match rules {
            Rules::Boj => Face(5),
            Rules::Codetree => Face(2),
        };
        Self {
            top: Face(1),
            south,
            east: Face(3),
            rules,
        }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn face(self, side: Side) -> Face {
        match side {
            Side::Top => self.top,
            Side::Bottom => self.top.opposite(),
            Side::South => self.south,
            Side::North => self.south.opposite(),
            Side::East => self.east,
            Side::West => self.east.opposite(),
        }
    }

    pub fn bottom(self) -> Face {
        self.face(Side::Bottom)
    }

    /// The die after tipping over its bottom edge on the side of `heading`.
    #[must_use]
    pub fn rolled(mut self, heading: Heading) -> Self {
        let (top, south, east) = (self.top, self.south, self.east);
        match heading {
            Heading::North => (self.top, self.south) = (south, top.opposite()),
            Heading::South => (self.top, self.south) = (south.opposite(), top),
            Heading::East => (self.top, self.east) = (east.opposite(), top),
            Heading::West => (self.top, self.east) = (east, top.opposite()),
        }
        self
    }
}
