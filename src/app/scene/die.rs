//! The die and its ghost.

use std::f32::consts::FRAC_PI_4;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::Drawing;
use super::material::{Materials, Surface};
use super::pose::{self, EDGE_RADIUS};
use super::shapes::{MeshBuilder, visible_if};
use super::spec::{DiePose, SceneSpec};
use super::tiles::Heights;
use super::tween::{Timing, Tween};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::Board;
use crate::solver::{self, Side};

/// For each half of a rounded edge.
const EDGE_PIECES: u8 = 4;
/// Keeps the bottom face clear of the tile and of the marks on it.
const HOVER_CELLS: f32 = 0.012;
const CLEARING_SECONDS: f32 = 0.18;

// The layout of the tag, which `die.wgsl` reads.
const FACE_BITS: usize = 3;
const CLARITY_AT: u32 = 18;
const CLARITY_LEVELS: f32 = 63.0;
const IS_GHOST_AT: u32 = 24;

/// The two ways of asking to see the bottom face.
#[derive(Resource, Default)]
pub struct SeeThrough {
    pub by_key: bool,
    pub by_pointer: bool,
}

#[derive(Component, Clone, Copy)]
#[require(Clarity, MeshTag)]
struct DieShell {
    is_ghost: bool,
    /// The far faces, which are drawn only while the near ones are clear.
    is_inside: bool,
}

/// 1 when the die is see-through.
#[derive(Component, Default)]
struct Clarity(Tween);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (clear, place).chain().in_set(Drawing::Things));
}

fn spawn(materials: Res<Materials>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let mesh = Mesh3d(meshes.add(rounded_cube()));
    for is_ghost in [false, true] {
        for (is_inside, surface) in [(false, Surface::Die), (true, Surface::DieInside)] {
            let shell = DieShell {
                is_ghost,
                is_inside,
            };
            commands.spawn((shell, mesh.clone(), materials.of(surface)));
        }
    }
}

fn clear(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    asked: Res<SeeThrough>,
    mut shells: Query<&mut Clarity>,
    mut pacing: ResMut<Pacing>,
) {
    let is_clear = spec.can_see_through && (asked.by_key || asked.by_pointer);
    for mut clarity in &mut shells {
        clarity
            .0
            .aim(f32::from(is_clear), Timing::now(CLEARING_SECONDS));
        if clarity.0.advance(clock.delta_seconds()) {
            pacing.keep_moving();
        }
    }
}

/// How high the tiles under a die are, between the one that it leaves and the one that it reaches.
pub fn ground(figure: &DiePose, board: &solver::Board, heights: &Heights) -> f32 {
    let here = heights.of(figure.cell);
    let Some((way, fraction)) = figure.tip else {
        return here;
    };
    let next = board.neighbour(figure.cell, way);
    here.lerp(
        next.map_or(here, |next| heights.of(next)),
        fraction * fraction,
    )
}

fn faces_tag(figure: &DiePose) -> u32 {
    let mut tag = 0;
    for (place, home) in Side::ALL.into_iter().enumerate() {
        let side = pose::whereabouts(figure.die, home);
        let pips = match figure.faces {
            Some(faces) => faces[side as usize].filter(|pips| (1..=6).contains(pips)),
            None => Some(figure.die.face(side).pips()),
        };
        tag |= u32::from(pips.unwrap_or(0)) << (FACE_BITS * place);
    }
    tag
}

fn place(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    heights: Res<Heights>,
    mut shells: Query<(
        &DieShell,
        &Clarity,
        &mut Transform,
        &mut MeshTag,
        &mut Visibility,
    )>,
) {
    for (shell, clarity, mut transform, mut tag, mut visibility) in &mut shells {
        let figure = if shell.is_ghost { spec.ghost } else { spec.die };
        let clarity = (clarity.0.value() * CLARITY_LEVELS).round() as u32;
        let figure = figure.filter(|_| clarity > 0 || !shell.is_inside);
        visibility.set_if_neq(visible_if(figure.is_some()));
        if let Some(figure) = figure {
            *transform = pose::world_from_die(&figure);
            transform.translation.y += ground(&figure, &board, &heights) + HOVER_CELLS;
            let flags = clarity << CLARITY_AT | u32::from(shell.is_ghost) << IS_GHOST_AT;
            tag.set_if_neq(MeshTag(faces_tag(&figure) | flags));
        }
    }
}

/// One unit wide. Each face is a grid whose outer rows are wrapped round the edges.
fn rounded_cube() -> Mesh {
    let core = 0.5 - EDGE_RADIUS;
    let angle = |step| FRAC_PI_4 * f32::from(step) / f32::from(EDGE_PIECES);
    let outer_half = (0..=EDGE_PIECES).map(|step| core + EDGE_RADIUS * angle(step).tan());
    let inner_half = outer_half.clone().rev().map(|line| -line);
    let lines: Vec<_> = inner_half.chain(outer_half).collect();

    let mut mesh = MeshBuilder::default();
    for normal in Side::ALL.map(pose::normal) {
        let across = normal.yzx();
        let down = across.cross(normal);
        let mut last_row: Vec<u32> = Vec::new();
        for &x in &lines {
            let wrapped = |&y: &f32| {
                let on_cube = normal * 0.5 + across * x + down * y;
                let on_core = on_cube.clamp(Vec3::splat(-core), Vec3::splat(core));
                let outward = (on_cube - on_core).normalize();
                mesh.vertex(on_core + outward * EDGE_RADIUS, outward, Vec2::ZERO)
            };
            let row: Vec<_> = lines.iter().map(wrapped).collect();
            mesh.skin(&row, &last_row);
            last_row = row;
        }
    }
    mesh.build()
}
