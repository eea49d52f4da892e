//! The wooden tray.

use bevy::prelude::*;

use super::material::{Materials, Surface};
use super::orbit::size_of;
use super::shapes::{self, MeshBuilder, OutlinePoint, ProfilePoint, quarter_circle};
use super::tween::{Timing, Tween};
use super::{Drawing, SceneSpec, tile_mesh};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// Between the outermost cells and the rim.
pub const GAP: f32 = 0.06;
pub const TOP: f32 = 0.04;
pub const BOTTOM: f32 = 0.03 - tile_mesh::THICKNESS;
const INNER_CORNER_RADIUS: f32 = 0.2;
const INNER_EDGE_RADIUS: f32 = 0.05;
const OUTER_EDGE_RADIUS: f32 = 0.12;
const RESIZE_SECONDS: f32 = 0.22;

/// A larger board has a wider rim, so that the numbers on it can be read.
pub fn rim_width(board_size: Vec2) -> f32 {
    const CELLS_PER_RIM: f32 = 18.0;
    (board_size.max_element() / CELLS_PER_RIM).clamp(0.5, 1.1)
}

/// It stretches from the size of one board to that of the next.
#[derive(Component, Default)]
pub struct Tray {
    cols: Tween,
    rows: Tween,
}

impl Tray {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.cols.value(), self.rows.value())
    }

    fn wanted_size(&self) -> Vec2 {
        Vec2::new(self.cols.target(), self.rows.target())
    }
}

pub fn plugin(app: &mut App) {
    let systems = (rebuild, stretch).chain();
    app.add_systems(Startup, spawn)
        .add_systems(Update, systems.in_set(Drawing::Tiles));
}

fn spawn(materials: Res<Materials>, mut commands: Commands) {
    commands.spawn((
        Tray::default(),
        Mesh3d::default(),
        materials.of(Surface::Tray),
    ));
}

fn rebuild(
    board: Res<Board>,
    settings: Res<Saved<Settings>>,
    tray: Single<(&mut Tray, &mut Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut tray, mut mesh) = tray.into_inner();
    let size = size_of(&board);
    if size == tray.wanted_size() {
        return;
    }
    let is_first = tray.wanted_size() == Vec2::ZERO;
    let moves = !is_first && !settings.reduce_motion;
    let timing = Timing::now(RESIZE_SECONDS).stretched(f32::from(moves));
    tray.cols.aim(size.x, timing);
    tray.rows.aim(size.y, timing);
    mesh.0 = meshes.add(tray_mesh(size));
}

fn stretch(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    tray: Single<(&mut Tray, &mut Transform, &mut Visibility)>,
    mut pacing: ResMut<Pacing>,
) {
    let (mut tray, mut transform, mut visibility) = tray.into_inner();
    if tray.cols.advance(clock.delta_seconds()) | tray.rows.advance(clock.delta_seconds()) {
        pacing.keep_moving();
    }
    transform.scale = (tray.size() / tray.wanted_size()).extend(1.0).xzy();
    visibility.set_if_neq(shapes::visible_if(spec.has_board));
}

/// Up the inner wall, over the rim and down the outside.
fn profile(rim: f32) -> Vec<ProfilePoint> {
    const EDGE_PIECES: u8 = 4;
    let point = |at: Vec2, normal| ProfilePoint {
        at,
        normal,
        u: at.x / rim,
    };
    let edge = |centre: Vec2, radius: f32, from: Vec2| {
        let normals = quarter_circle(from, EDGE_PIECES).rev();
        normals.map(move |normal| point(centre + normal * radius, normal))
    };
    let inner = Vec2::new(INNER_EDGE_RADIUS, TOP - INNER_EDGE_RADIUS);
    let outer = Vec2::new(rim, TOP) - OUTER_EDGE_RADIUS;
    let mut profile = vec![point(Vec2::new(0.0, BOTTOM), Vec2::NEG_X)];
    profile.extend(edge(inner, INNER_EDGE_RADIUS, Vec2::Y));
    profile.extend(edge(outer, OUTER_EDGE_RADIUS, Vec2::X));
    profile.push(point(Vec2::new(rim, BOTTOM), Vec2::X));
    profile
}

fn tray_mesh(size: Vec2) -> Mesh {
    const CORNER_PIECES: u8 = 10;
    let profile = profile(rim_width(size));
    let mut mesh = MeshBuilder::default();
    let mut ribs = Vec::new();
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let reach = size / 2.0 + GAP - INNER_CORNER_RADIUS;
        let centre = size / 2.0 + (side + side.perp()) * reach;
        for outward in quarter_circle(side, CORNER_PIECES) {
            let at = centre + outward * INNER_CORNER_RADIUS;
            ribs.push(mesh.rib(OutlinePoint { at, outward }, &profile));
        }
    }
    for (here, rib) in ribs.iter().enumerate() {
        mesh.skin(rib, &ribs[(here + 1) % ribs.len()]);
    }
    mesh.build()
}
