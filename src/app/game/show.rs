//! What the scene should show, in one form for every mode.

use bevy::prelude::*;

use crate::solver::{Cell, Die, Face, Heading, Turn};

#[derive(Resource, Default)]
pub struct Show {
    pub die: Option<Figure>,
    pub ghost: Option<Figure>,
    /// The heading, in quarter turns clockwise from north.
    pub arrow: Option<f32>,
    pub paint: Paint,
    /// How much of the lit region its wave has reached, from 0 to 1.
    pub wave: f32,
    /// How strongly that region is lit, from 0 to 1.
    pub glow: f32,
    /// How far a celebration has got, from 0 to 1.
    pub cheer: Option<f32>,
    pub marks: Vec<Mark>,
    /// Where a camera that follows should look, if not at the die.
    pub focus: Option<Cell>,
    pub tells_on_hover: bool,
}

/// A die on the board, perhaps part of the way through a roll.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub cell: Cell,
    /// `None` for a die whose faces are unknown.
    pub die: Option<Die>,
    /// The way it is tipping, and how far, from 0 to 1.
    pub tip: Option<(Heading, f32)>,
    /// How it lands, where that is not what the tip would give.
    pub lands: Option<Die>,
    pub lane: Lane,
}

/// Two dice share a tile by each taking half of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Whole,
    Left,
    Right,
}

/// What is on the tiles. It changes at most once a move.
#[derive(Clone, Default, PartialEq)]
pub struct Paint {
    pub labels: Labels,
    /// The region that this cell is in is lit, by a wave that starts from it.
    pub lit: Option<Cell>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Labels {
    #[default]
    Numbers,
    Points,
    /// For each cell: `None` for floor, or else whether it is claimed.
    Claims(Vec<Option<bool>>),
}

pub enum Mark {
    /// The points of the last move, and the seconds since they were scored.
    Points(u32, f32),
    /// The first so many cells of the lit region, numbered in the order of the fill.
    Count(usize),
    Compare(Face, Turn, u8),
    /// The face that would land on a tile, and whether it would claim it.
    Landing(Cell, Face, bool),
    /// The best roll, and the tile that it lands on.
    Hint(Heading, Cell),
    Trail {
        from: Cell,
        way: Heading,
        strength: f32,
        is_ghost: bool,
    },
    Cursor(Cell),
    Versus {
        cell: Cell,
        right: u32,
        added: i128,
    },
}
