//! The die and its ghost.

use std::f32::consts::FRAC_PI_4;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::draw_list::{DrawList, Model, Surface};
use super::pose::{self, EDGE_RADIUS};
use super::shapes::{Fixed, MeshBuilder};
use super::spec::{DiePose, SceneSpec};
use super::tile_motion::TileMotions;
use super::tween::{Timing, Tween};
use super::{CameraView, Drawing};
use crate::app::frame::{Clock, Pacing};
use crate::solver::Side;

/// For each half of a rounded edge.
const EDGE_PIECES: u8 = 4;
/// Keeps the bottom face clear of the tile and of the marks on it.
const HOVER_CELLS: f32 = 0.012;
const CLEARING_SECONDS: f32 = 0.18;
/// As in `die.wgsl`.
const FACE_BITS: usize = 3;

static CUBE: Fixed = LazyLock::new(rounded_cube);

/// The two ways of asking to see the bottom face.
#[derive(Resource, Default)]
pub struct SeeThrough {
    pub by_key: bool,
    pub by_pointer: bool,
}

/// 1 when the die is see-through.
#[derive(Resource, Default)]
struct Clarity(Tween);

pub fn plugin(app: &mut App) {
    app.init_resource::<Clarity>()
        .add_systems(Update, (clear, draw).chain().in_set(Drawing::Things));
}

fn clear(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    asked: Res<SeeThrough>,
    mut clarity: ResMut<Clarity>,
    mut pacing: ResMut<Pacing>,
) {
    let is_clear = spec.can_see_through && (asked.by_key || asked.by_pointer);
    let timing = Timing::now(CLEARING_SECONDS);
    clarity.0.aim(f32::from(is_clear), timing);
    if clarity.0.advance(clock.delta_seconds()) {
        pacing.keep_moving();
    }
}

/// How high the tiles under a die are, between the one that it leaves and the one that it reaches.
pub fn ground(figure: &DiePose, motions: &TileMotions) -> f32 {
    let centre = pose::centre(figure.cell) + figure.beyond.extend(0.0).xzy();
    let here = motions.height_under(centre);
    figure.tip.map_or(here, |(way, fraction)| {
        let next = motions.height_under(centre + pose::direction(way));
        here.lerp(next, fraction * fraction)
    })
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

fn draw(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    motions: Res<TileMotions>,
    clarity: Res<Clarity>,
    mut list: ResMut<DrawList>,
) {
    let placed = |(figure, is_ghost): (Option<DiePose>, bool)| {
        let figure = figure?;
        let mut place = pose::world_from_die(&figure);
        place.translation.y += ground(&figure, &motions) + HOVER_CELLS;
        Some((place, [faces_tag(&figure), u32::from(is_ghost), 0, 0]))
    };
    let both = [(spec.die, false), (spec.ghost, true)];
    let mut dice: Vec<_> = both.into_iter().filter_map(placed).collect();
    // They are blended, so the further is drawn first.
    let nearness = |place: &Transform| camera.lens.scale_at(place.translation);
    dice.sort_by(|a, b| nearness(&a.0).total_cmp(&nearness(&b.0)));
    let clarity = clarity.0.value();
    for (place, tags) in dice {
        let inside = (clarity > 0.0).then_some(Surface::DieInside);
        for surface in inside.into_iter().chain([Surface::Die]) {
            list.add(surface, &CUBE, place)
                .tags(tags)
                .amounts(Vec4::splat(clarity));
        }
    }
}

/// One unit wide. Each face is a grid whose outer rows are wrapped round the edges.
fn rounded_cube() -> Arc<Model> {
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
