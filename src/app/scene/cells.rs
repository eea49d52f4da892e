//! Packs the board into the texture that its shader reads: four words for each cell.
//!
//! 0. The label: four bits for each glyph from the left, and the number of glyphs in the top four.
//! 1. Flags: which of the eight neighbours lie across the lit region's edge, in reading order, then
//!    the three below.
//! 2. The square roots of the tile's red, green and blue, and its height.
//! 3. The cell's place in the wave that lights its region.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::linear;
use crate::app::game::{Labels, Paint};
use crate::app::palette;
use crate::solver::{Board, Cell, rules};

const LIT: u32 = 1 << 8;
const TILE: u32 = 1 << 9;
const CLAIMED: u32 = 1 << 10;

type Texel = [u32; 4];

/// The board's texels, with a border of one, so that the lit outline can lie outside the board.
pub struct Cells {
    texels: Vec<Texel>,
    width: usize,
}

impl Cells {
    pub fn new(board: &Board, labels: &Labels) -> Self {
        let width = board.cols() + 2;
        let mut cells = Self {
            texels: vec![Texel::default(); width * (board.rows() + 2)],
            width,
        };
        let tiles: Vec<_> = (0..=9)
            .map(|number| face(palette::tile(number), u8::MAX))
            .collect();
        let floors: Vec<_> = (0..=9)
            .map(|number| face(palette::floor(number), 0))
            .collect();
        for cell in board.cells() {
            let (number, index) = (board.number(cell), cells.index(cell));
            let tile = tiles[usize::from(number)];
            cells.texels[index] = match labels {
                Labels::Numbers => [label(number.into()), TILE, tile, 0],
                Labels::Points => [label(rules::score(board, cell)), TILE, tile, 0],
                Labels::Claims(claims) => match claims.get(board.index(cell)).copied().flatten() {
                    None => [0, TILE, floors[usize::from(number)], 0],
                    Some(is_claimed) => [
                        label(number.into()),
                        TILE | if is_claimed { CLAIMED } else { 0 },
                        tile,
                        0,
                    ],
                },
            };
        }
        cells
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row() + 1) * self.width + cell.col() + 1
    }

    /// The texture, with the region of `paint.lit` lit.
    pub fn image(&self, board: &Board, paint: &Paint) -> Image {
        let mut texels = self.texels.clone();
        let region: Vec<_> = paint
            .lit
            .iter()
            .flat_map(|&cell| board.region(cell))
            .map(|cell| self.index(cell))
            .collect();
        for (place, &index) in (0..).zip(&region) {
            texels[index][1] |= LIT;
            texels[index][3] = place;
        }
        let width = self.width as isize;
        let around = [
            -width - 1,
            -width,
            -width + 1,
            -1,
            1,
            width - 1,
            width,
            width + 1,
        ];
        for index in region {
            for (bit, offset) in around.into_iter().enumerate() {
                let near = index.wrapping_add_signed(offset);
                if texels[near][1] & LIT == 0 {
                    texels[index][1] |= 1 << bit;
                    texels[near][1] |= 1 << (7 - bit);
                }
            }
        }
        let size = Extent3d {
            width: self.width as u32,
            height: (texels.len() / self.width) as u32,
            depth_or_array_layers: 1,
        };
        let bytes: Vec<[u8; 4]> = texels
            .into_flattened()
            .into_iter()
            .map(u32::to_le_bytes)
            .collect();
        Image::new(
            size,
            TextureDimension::D2,
            bytes.into_flattened(),
            TextureFormat::Rgba32Uint,
            RenderAssetUsages::RENDER_WORLD,
        )
    }
}

fn face(colour: bevy_egui::egui::Color32, height: u8) -> u32 {
    let [red, green, blue, _] = linear(colour)
        .to_array()
        .map(|channel| (255.0 * channel.sqrt()).round() as u8);
    u32::from_le_bytes([red, green, blue, height])
}

fn label(mut number: u32) -> u32 {
    let (mut glyphs, mut count) = (0, 0);
    while number > 0 {
        (glyphs, count, number) = (glyphs << 4 | (number % 10), count + 1, number / 10);
    }
    count << 28 | glyphs
}

#[test]
fn the_highest_points_on_the_largest_board_fit_in_a_label() {
    assert_eq!(label(9 * 256 * 256), 0x6042_8985);
}
