//! A board too large for solid tiles: one quad, and a texture with a texel for each cell.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::coat::{self, Coat};
use super::draw_list::{DrawList, Surface, Texels};
use super::orbit::size_of;
use super::shapes::SQUARE;
use super::spec::{SceneSpec, TileStyle, Tiles};
use super::{Drawing, island, pose, tiles};
use crate::app::playback::Board;
use crate::solver::{self, Cell, Heading};

#[derive(Default)]
struct FlatBoard {
    /// What the texture shows, so that it is made again only when that changes.
    painted: Option<Tiles>,
    /// The texels with nothing raised, which change far less often.
    resting: Vec<[[u8; 4]; 2]>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Drawing::Things));
}

fn texel(board: &solver::Board, tiles: &Tiles, cell: Cell) -> [u32; 2] {
    /// `flat.wgsl` paints a cell with this bit as it does the gaps.
    const IS_MISSING: u32 = 1 << (coat::SPARE_AT + 4);
    let style = tiles.style(board.index(cell));
    if matches!(style, TileStyle::Hole | TileStyle::Fallen) {
        return [IS_MISSING, 0];
    }
    let mut tag = Coat::at_rest(style, tiles.are_lit).tag(coat::number(board, tiles, cell));
    for way in Heading::ALL {
        let step = pose::direction(way).xz().as_ivec2();
        let is_joined = coat::is_joined(board, tiles, cell, step);
        tag |= u32::from(is_joined) << (coat::SPARE_AT + way as u32);
    }
    [tag, coat::label(board, tiles, cell)]
}

fn draw(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    mut flat: Local<FlatBoard>,
    mut list: ResMut<DrawList>,
) {
    if board.is_changed() {
        flat.painted = None;
    }
    if !spec.has_board || tiles::is_solid(&board) {
        return;
    }
    let size = size_of(&board);
    let place = Transform::from_translation((size / 2.0).extend(0.0).xzy());
    list.add(
        Surface::Flat,
        &SQUARE,
        place.with_scale(size.extend(1.0).xzy()),
    );
    if let Some(sky) = spec.sky {
        island::draw_cliff(size, sky, &mut list);
    }

    let tiles = &spec.tiles;
    if flat.painted.as_ref() == Some(tiles) {
        return;
    }
    let rests_alike = |old: Tiles| {
        (old.shows_points, old.are_lit) == (tiles.shows_points, tiles.are_lit)
            && old.styles == tiles.styles
    };
    if !flat.painted.replace(tiles.clone()).is_some_and(rests_alike) {
        let bytes = |cell| texel(&board, tiles, cell).map(u32::to_le_bytes);
        flat.resting = board.cells().map(bytes).collect();
    }
    let mut texels = flat.resting.clone();
    for (cell, glow) in coat::raised(&board, tiles) {
        let tag = &mut texels[board.index(cell)][0];
        *tag = (u32::from_le_bytes(*tag) | Coat { glow, ..default() }.tag(0)).to_le_bytes();
    }
    let bytes = texels.into_flattened().into_flattened();
    list.cells = Some(Texels::new(size.as_uvec2(), TextureFormat::Rg32Uint, bytes));
}
