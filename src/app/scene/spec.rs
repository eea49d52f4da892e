//! What the picture holds besides the board. The mode writes it afresh in every frame.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::sky::Sky;
use crate::app::playback::Search;
use crate::solver::{Cell, Die, Heading, Move};

/// The default is a bare table.
#[derive(Resource, Clone, Default)]
pub struct SceneSpec {
    pub has_board: bool,
    /// With a sky the board is an island, and without one it lies in a tray on the table.
    pub sky: Option<Sky>,
    pub tiles: Tiles,
    pub die: Option<DiePose>,
    /// A second die, to compare with the first.
    pub ghost: Option<DiePose>,
    pub arrow: Option<Arrow>,
    pub path: Path,
    pub marks: Vec<Mark>,
    pub gems: Vec<Gem>,
    /// The move whose A and B are stated beside the die.
    pub comparison: Option<Move>,
    /// The number of the tile under the die, which a label beside the die then shows.
    pub covered: Option<Covered>,
    /// What a following camera keeps in view, if not the die.
    pub focus: Option<Cell>,
    pub pointer: PointerUse,
    /// Whether the player may look through the die at its bottom face.
    pub can_see_through: bool,
    /// The camera looks down more steeply, so that the die hides less.
    pub is_steep: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Tiles {
    /// Each tile shows its points in place of its number.
    pub shows_points: bool,
    /// One for each cell, row by row. Empty if every tile is plain.
    pub styles: Vec<TileStyle>,
    /// Equal neighbours stay separate blocks, for when regions do not matter.
    pub are_apart: bool,
    /// Every numbered piece will crumble.
    pub are_cracked: bool,
    /// Every numbered piece can swing, and so stands on no column.
    pub are_bridges: bool,
    /// The island has been won.
    pub is_won: bool,
    /// The piece of this cell is raised, with gold sides.
    pub scoring: Option<Cell>,
    /// Counted tiles are raised, and queued ones are half way up.
    pub search: Option<Search>,
}

impl Tiles {
    pub fn style(&self, index: usize) -> TileStyle {
        self.styles.get(index).copied().unwrap_or(TileStyle::Plain)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileStyle {
    Plain,
    /// Only its digit is bright.
    Muted,
    /// Glazed, with a gold border, on towers of its own colour.
    Claimed,
    /// A tile that Steer can renumber. It stands above the others, with lit windows.
    Loose,
    /// Laid stone, with no number.
    Floor,
    Hole,
    /// The tile has shattered. Undoing brings it back.
    Fallen,
}

/// A die, as a function of where it was and how far it has tipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiePose {
    pub cell: Cell,
    pub die: Die,
    /// The way that the die is tipping, and how far, where 1 is onto the next tile.
    pub tip: Option<(Heading, f32)>,
    /// In place of the die's own faces, in the order of `Side::ALL`. Unknown ones are blank.
    pub faces: Option<[Option<u8>; 6]>,
    pub lane: Lane,
    /// In cells east and south of `cell`. A checked program's die can leave the board.
    pub beyond: Vec2,
}

impl DiePose {
    pub fn resting(cell: Cell, die: Die) -> Self {
        Self {
            cell,
            die,
            tip: None,
            faces: None,
            lane: Lane::Whole,
            beyond: Vec2::ZERO,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Covered {
    pub number: u8,
    /// The die has just landed there with another face down.
    pub is_missed: bool,
}

/// Two dice share a tile by standing side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Whole,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub heading: Heading,
    /// How far the arrow is through meeting the rim and swinging round, from 0 to 1.
    pub reversing: Option<f32>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Path {
    /// Neighbouring cells, in the order that they are visited.
    pub cells: Vec<Cell>,
    /// Whether the path is still to come. The line is strongest at the end nearest the die.
    pub is_ahead: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub cell: Cell,
    pub shape: Shape,
    pub colour: Color32,
    /// From the middle of the tile, in cells east and south.
    pub offset: Vec2,
    /// In cells.
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Frame,
    Dashes,
    /// Four corners, as a cursor.
    Brackets,
    /// A hairline, however wide the mark.
    Ring,
    /// A soft pool of light.
    Glow,
    Glint,
    /// A see-through tile, where a real one would go.
    Ghost,
    Cross,
    /// Where a cell is empty.
    Dot,
    /// A line along that side of the board, as long as the mark is wide.
    Wall(Heading),
    Chevron(Heading),
    /// A face of the die, as its digit.
    Face(u8),
}

impl Mark {
    /// As wide as the tile.
    pub fn new(cell: Cell, shape: Shape, colour: Color32) -> Self {
        Self {
            cell,
            shape,
            colour,
            offset: Vec2::ZERO,
            width: 1.0,
        }
    }

    pub fn placed(self, offset: Vec2, width: f32) -> Self {
        Self {
            offset,
            width,
            ..self
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    pub cell: Cell,
    pub is_taken: bool,
}

/// What the primary mouse button does on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PointerUse {
    #[default]
    Nothing,
    /// A click on a tile beside the die is reported as the direction of that tile.
    Rolls,
    /// A click is reported to the mode.
    Picks,
    /// Every tile that a drag passes over is reported to the mode.
    Paints,
}
