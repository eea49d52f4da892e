//! A board too large for solid tiles: one quad, and a texture with a texel for each cell.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::board::has_tiles;
use super::material::{Material, Visual, linear, shown_if};
use super::model::{CUBE, SQUARE, Texels};
use super::spec::{SceneSpec, TileStyle, Tiles};
use super::stage::SceneSet;
use super::tile_paint::{self, TilePaint};
use super::{island, pose};
use crate::app::playback::Board;
use crate::solver::{self, Cell, Heading};

#[derive(Component, Default)]
#[require(Visual)]
struct FlatBoard {
    /// What the texture shows, so that the texture is made again only when this changes.
    painted: Option<Tiles>,
    /// The texels with nothing raised, which change far less often.
    resting: Vec<[u32; 2]>,
}

/// One wide column, under a flat island that has no holes.
#[derive(Component)]
#[require(Visual)]
struct Cliff;

pub fn plugin(app: &mut App) {
    let under = Transform::from_xyz(0.0, -0.01 - island::DEPTH_CELLS / 2.0, 0.0);
    let cliff = under.with_scale(Vec3::new(1.0, island::DEPTH_CELLS, 1.0));
    app.world_mut()
        .spawn((FlatBoard::default(), children![(Cliff, cliff)]));
    app.add_systems(Update, (paint, dress_cliff).in_set(SceneSet::Dress));
}

fn texel(board: &solver::Board, tiles: &Tiles, cell: Cell) -> [u32; 2] {
    /// `flat.wgsl` leaves out a cell with this bit.
    const IS_MISSING: u32 = 1 << (TilePaint::SPARE_AT + 4);
    let style = tiles.style(board.index(cell));
    if matches!(style, TileStyle::Hole | TileStyle::Fallen) {
        return [IS_MISSING, 0];
    }
    let [mut tag, label] = TilePaint::at_rest(board, tiles, cell).words();
    for way in Heading::ALL {
        let step = pose::direction(way).xz().as_ivec2();
        let is_joined = tile_paint::is_joined(board, tiles, cell, step);
        tag |= u32::from(is_joined) << (TilePaint::SPARE_AT + way as u32);
    }
    [tag, label]
}

fn paint(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    flat: Single<(&mut FlatBoard, &mut Visual, &mut Transform, &mut Visibility)>,
) {
    let (mut flat, mut visual, mut transform, mut visibility) = flat.into_inner();
    if board.is_changed() {
        flat.painted = None;
    }
    let is_shown = spec.has_board && !has_tiles(&board);
    visibility.set_if_neq(shown_if(is_shown));
    let tiles = &spec.tiles;
    if !is_shown || flat.painted.as_ref() == Some(tiles) {
        return;
    }
    let rests_alike = |old: Tiles| {
        (old.shows_points, old.is_won) == (tiles.shows_points, tiles.is_won)
            && old.styles == tiles.styles
    };
    if !flat.painted.replace(tiles.clone()).is_some_and(rests_alike) {
        flat.resting = board.cells().map(|it| texel(&board, tiles, it)).collect();
    }
    let mut texels = flat.resting.clone();
    for (cell, glow) in tile_paint::raised(&board, tiles) {
        texels[board.index(cell)][0] |= TilePaint { glow, ..default() }.words()[0];
    }
    let size = pose::size_of(&board);
    let bytes = bytemuck::cast_slice(&texels).to_vec();
    let cells = Texels::new(size.as_uvec2(), TextureFormat::Rg32Uint, bytes);
    *visual = Visual::new(&SQUARE, Material::Flat(cells));
    transform.translation = (size / 2.0).extend(0.0).xzy();
    transform.scale = size.extend(1.0).xzy();
}

fn dress_cliff(spec: Res<SceneSpec>, cliff: Single<(&mut Visual, &mut Visibility), With<Cliff>>) {
    let (mut visual, mut visibility) = cliff.into_inner();
    let is_solid = spec.sky.is_some() && !spec.tiles.styles.contains(&TileStyle::Hole);
    visibility.set_if_neq(shown_if(is_solid));
    let colour = linear(spec.sky.unwrap_or_default().colours().stone).xyz();
    let lamps = None;
    *visual = Visual::new(&CUBE, Material::Stone { colour, lamps });
}
