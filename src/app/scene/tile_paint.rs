//! What is painted on a tile, solid or flat, and which tiles make one piece.

use bevy::math::IVec2;

use super::spec::{TileStyle, Tiles};
use crate::solver::{Board, Cell};

/// How much of a scoring tile's rise and gold a tile has while it waits in the queue.
const QUEUED: f32 = 0.4;

/// What the tile shaders are told of a tile. `colour`, `glow` and `gilt` go from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct TilePaint {
    /// Gives the tile its hue. Floor has 0.
    pub number: u8,
    /// What is written on the tile. 0 is nothing.
    pub label: u32,
    /// Without colour, the tile is dark and only its digit is bright.
    pub colour: f32,
    /// Gold sides, for a piece that has just scored.
    pub glow: f32,
    /// A gold border, for a piece that has been claimed.
    pub gilt: f32,
    pub is_cracked: bool,
}

impl TilePaint {
    /// From this bit up, the first of [`Self::words`] is free. `flat.rs` keeps its joins there.
    pub const SPARE_AT: u32 = 23;

    pub fn at_rest(board: &Board, tiles: &Tiles, cell: Cell) -> Self {
        use TileStyle::*;
        let style = tiles.style(board.index(cell));
        let number = number(board, tiles, cell);
        let label = match tiles.shows_points {
            true => u32::from(number) * board.region_size(cell),
            false => u32::from(number),
        };
        Self {
            number,
            label,
            colour: f32::from(matches!(style, Plain | Loose) || tiles.is_won && number != 0),
            glow: 0.0,
            gilt: f32::from(matches!(style, Claimed | Fallen)),
            is_cracked: tiles.are_cracked && number != 0,
        }
    }

    /// Packed for `tile_paint.wgsl`: the number with the levels, then the label with four bits
    /// for each digit.
    pub fn words(self) -> [u32; 2] {
        const LEVELS: f32 = 63.0;
        let level = |value: f32| (value.clamp(0.0, 1.0) * LEVELS).round() as u32;
        let levels = level(self.colour) << 4 | level(self.glow) << 10 | level(self.gilt) << 16;
        let digit = |place| (self.label / 10_u32.pow(place) % 10) << (4 * place);
        let digits = (0..=self.label.checked_ilog10().unwrap_or(0)).map(digit);
        [
            u32::from(self.number) | levels | u32::from(self.is_cracked) << 22,
            digits.sum(),
        ]
    }
}

/// The number that gives a tile its hue. Floor has 0.
pub fn number(board: &Board, tiles: &Tiles, cell: Cell) -> u8 {
    match tiles.style(board.index(cell)) {
        TileStyle::Floor | TileStyle::Hole => 0,
        _ => board.number(cell),
    }
}

/// Whether the tile is part of a numbered piece.
pub fn is_in_piece(board: &Board, tiles: &Tiles, cell: Cell) -> bool {
    !tiles.are_apart && number(board, tiles, cell) != 0
}

/// Whether the tile that is `step` east and south of `cell` looks like part of the same piece.
pub fn is_joined(board: &Board, tiles: &Tiles, cell: Cell, step: IVec2) -> bool {
    let row = cell.row().wrapping_add_signed(step.y as isize);
    let col = cell.col().wrapping_add_signed(step.x as isize);
    let is_hole = |cell| tiles.style(board.index(cell)) == TileStyle::Hole;
    let is_alike =
        |other| number(board, tiles, other) == number(board, tiles, cell) && !is_hole(other);
    !tiles.are_apart && !is_hole(cell) && board.cell(row, col).is_some_and(is_alike)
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
