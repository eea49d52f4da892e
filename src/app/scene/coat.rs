//! What is painted on a tile, packed for `tile_paint.wgsl`, and which tiles make one piece.

use bevy::math::IVec2;

use super::spec::{TileStyle, Tiles};
use crate::solver::{Board, Cell};

const LEVELS: f32 = 63.0;
const PAINT_AT: u32 = 4;
const GLOW_AT: u32 = 10;
const GILT_AT: u32 = 16;
/// The bits from here up are left to the caller.
pub const SPARE_AT: u32 = 22;
/// How much of a scoring tile's rise and gold a tile has while it waits in the queue.
const QUEUED: f32 = 0.4;

/// Each goes from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Coat {
    /// Without it, the tile is dark and only its digit is bright.
    pub paint: f32,
    /// Gold sides, for a piece that has just scored.
    pub glow: f32,
    /// A gold border, for a piece that has been claimed.
    pub gilt: f32,
}

impl Coat {
    pub fn at_rest(style: TileStyle, is_lit: bool) -> Self {
        use TileStyle::*;
        Self {
            paint: f32::from(matches!(style, Plain | Loose) || is_lit && style != Hole),
            glow: 0.0,
            gilt: f32::from(matches!(style, Claimed | Fallen)),
        }
    }

    pub fn tag(self, number: u8) -> u32 {
        let level = |value: f32| (value.clamp(0.0, 1.0) * LEVELS).round() as u32;
        u32::from(number)
            | level(self.paint) << PAINT_AT
            | level(self.glow) << GLOW_AT
            | level(self.gilt) << GILT_AT
    }
}

/// The number that gives a tile its colour. Floor has 0.
pub fn number(board: &Board, tiles: &Tiles, cell: Cell) -> u8 {
    match tiles.style(board.index(cell)) {
        TileStyle::Floor | TileStyle::Hole => 0,
        _ => board.number(cell),
    }
}

/// What is written on a tile, with four bits for each digit. 0 is nothing.
pub fn label(board: &Board, tiles: &Tiles, cell: Cell) -> u32 {
    let mut value = u32::from(number(board, tiles, cell));
    if tiles.shows_points {
        value *= board.region_size(cell);
    }
    let mut digits = 0;
    for place in 0..=value.checked_ilog10().unwrap_or(0) {
        digits |= (value % 10) << (4 * place);
        value /= 10;
    }
    digits
}

/// Whether the tile that is `step` east and south of `cell` looks like part of the same piece.
pub fn is_joined(board: &Board, tiles: &Tiles, cell: Cell, step: IVec2) -> bool {
    let row = cell.row().wrapping_add_signed(step.y as isize);
    let col = cell.col().wrapping_add_signed(step.x as isize);
    let own = number(board, tiles, cell);
    let is_alike = |other| number(board, tiles, other) == own;
    !tiles.are_apart && own != 0 && board.cell(row, col).is_some_and(is_alike)
}

/// The tiles that are raised, each with how far, from 0 to 1.
pub fn raised(board: &Board, tiles: &Tiles) -> Vec<(Cell, f32)> {
    let mut raised = Vec::new();
    if let Some(search) = &tiles.search {
        raised.extend(search.counted.iter().map(|&cell| (cell, 1.0)));
        raised.extend(search.queue.iter().map(|&cell| (cell, QUEUED)));
    }
    if let Some(cell) = tiles.scoring {
        raised.extend(board.region(cell).into_iter().map(|cell| (cell, 1.0)));
    }
    raised
}
