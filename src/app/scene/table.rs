//! The pool of light on the felt. Nothing that the tray hides is drawn, since a software adapter pays
//! for every pixel.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Drawing;
use super::material::{Materials, Surface};
use super::shapes::{self, MeshBuilder};
use super::spec::{SceneSpec, TileStyle};
use super::tiles::Heights;
use super::tray::{self, Tray};

/// The pool's radius, in distances from the tray's middle to its outer edge.
const REACH: f32 = 1.72;
/// A multiple of eight, so that there are spokes at the tray's corners.
const SPOKES: u8 = 32;

/// The felt from under the tray's rim to where the light gives out.
#[derive(Component, Default)]
struct Pool {
    made_for: Vec2,
}

/// What the pool leaves out in the middle. It is drawn only while it can be seen.
#[derive(Component)]
struct Middle;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (spread_pool, uncover_middle).in_set(Drawing::Things),
    );
}

fn spawn(materials: Res<Materials>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let square = Mesh3d(meshes.add(shapes::square()));
    commands.spawn((
        Pool::default(),
        Mesh3d::default(),
        materials.of(Surface::Table),
    ));
    commands.spawn((Middle, square, materials.of(Surface::Table)));
}

pub fn pool_radii(board_size: Vec2) -> Vec2 {
    REACH * (board_size / 2.0 + tray::GAP + tray::rim_width(board_size))
}

/// Half the size of the middle, whose edges lie under the rim.
fn half_middle(board_size: Vec2) -> Vec2 {
    board_size / 2.0 + 3.0 * tray::GAP
}

fn spread_pool(
    tray: Single<&Tray>,
    pool: Single<(&mut Pool, &mut Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut pool, mut handle) = pool.into_inner();
    let size = tray.size();
    if std::mem::replace(&mut pool.made_for, size) == size {
        return;
    }
    let mut mesh = MeshBuilder::default();
    let mut last_spoke = Vec::new();
    for step in 0..=SPOKES {
        let outward = Vec2::from_angle(TAU * f32::from(step) / f32::from(SPOKES));
        let inner = outward / outward.abs().max_element() * half_middle(size);
        let vertex = |offset: Vec2| {
            mesh.vertex(
                (size / 2.0 + offset).extend(tray::BOTTOM).xzy(),
                Vec3::Y,
                Vec2::ZERO,
            )
        };
        let spoke = [inner, outward * pool_radii(size)].map(vertex).to_vec();
        mesh.skin(&last_spoke, &spoke);
        last_spoke = spoke;
    }
    handle.0 = meshes.add(mesh.build());
}

fn uncover_middle(
    spec: Res<SceneSpec>,
    heights: Res<Heights>,
    tray: Single<&Tray>,
    middle: Single<(&mut Transform, &mut Visibility), With<Middle>>,
) {
    let (mut transform, mut visibility) = middle.into_inner();
    let has_holes = spec.tiles.styles.contains(&TileStyle::Hole);
    let can_be_seen = !spec.has_board || has_holes || heights.has_sunken_tile();
    visibility.set_if_neq(shapes::visible_if(can_be_seen));
    transform.translation = (tray.size() / 2.0).extend(tray::BOTTOM).xzy();
    transform.scale = (2.0 * half_middle(tray.size())).extend(1.0).xzy();
}
