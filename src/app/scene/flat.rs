//! A board too large for solid tiles: one quad, and a texture with a texel for each cell.

use bevy::prelude::*;

use super::material::{Materials, Surface, ToyMaterial, cell_image};
use super::orbit::size_of;
use super::spec::{SceneSpec, TileStyle, Tiles};
use super::{Drawing, coat, pose, shapes, tiles};
use crate::app::playback::Board;
use crate::solver::{self, Cell, Heading};

#[derive(Component, Default)]
struct FlatBoard {
    /// What the texture shows, so that it is made again only when that changes.
    painted: Option<Tiles>,
    /// The texels with nothing raised, which change far less often.
    resting: Vec<[u32; 2]>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, paint.in_set(Drawing::Tiles));
}

fn spawn(materials: Res<Materials>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let quad = Mesh3d(meshes.add(shapes::square()));
    commands.spawn((FlatBoard::default(), quad, materials.of(Surface::Flat)));
}

fn texel(board: &solver::Board, tiles: &Tiles, cell: Cell) -> [u32; 2] {
    let is_painted = match tiles.style(board.index(cell)) {
        // A flat board cannot have a gap, so it has an unpainted floor tile there.
        TileStyle::Hole | TileStyle::Fallen => return [coat::tag(0, 0.0, 0.0), 0],
        TileStyle::Muted => false,
        TileStyle::Plain | TileStyle::Floor => true,
    };
    let mut tag = coat::tag(coat::number(board, tiles, cell), f32::from(is_painted), 0.0);
    for way in Heading::ALL {
        let step = pose::direction(way).xz().as_ivec2();
        let is_joined = coat::is_joined(board, tiles, cell, step);
        tag |= u32::from(is_joined) << (coat::SPARE_AT + way as u32);
    }
    [tag, coat::label(board, tiles, cell)]
}

fn paint(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    handles: Res<Materials>,
    flat: Single<(&mut FlatBoard, &mut Transform, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ToyMaterial>>,
) {
    let (mut flat, mut transform, mut visibility) = flat.into_inner();
    if board.is_changed() {
        flat.painted = None;
    }
    let is_needed = spec.has_board && !tiles::is_solid(&board);
    visibility.set_if_neq(shapes::visible_if(is_needed));
    let tiles = &spec.tiles;
    if !is_needed || flat.painted.as_ref() == Some(tiles) {
        return;
    }
    let rests_alike =
        |old: Tiles| old.shows_points == tiles.shows_points && old.styles == tiles.styles;
    if !flat.painted.replace(tiles.clone()).is_some_and(rests_alike) {
        flat.resting = board
            .cells()
            .map(|cell| texel(&board, tiles, cell))
            .collect();
    }
    let mut texels = flat.resting.clone();
    for (cell, height) in coat::raised(&board, tiles) {
        texels[board.index(cell)][0] |= coat::tag(0, 0.0, height);
    }
    let size = size_of(&board);
    if let Some(mut material) = materials.get_mut(handles.of(Surface::Flat)) {
        material.cells = images.add(cell_image(size.as_uvec2(), &texels));
    }
    transform.translation = (size / 2.0).extend(0.0).xzy();
    transform.scale = size.extend(1.0).xzy();
}
