//! Marks that lie on tiles. They rise and fall with their tile, and go behind the die.

use bevy::prelude::*;

use super::board::Ground;
use super::camera::CameraView;
use super::material::{Material, Visual};
use super::model::SQUARE;
use super::pose;
use super::spec::{Mark, SceneSpec, Shape};
use super::stage::SceneSet;
use crate::app::palette;

const WALL_CELLS: f32 = 0.12;
const HOVER_CELLS: f32 = 0.009;
/// With cells smaller than this, the die is ringed so that it can be found.
pub const SMALL_CELL_PIXELS: f32 = 44.0;
/// The part of a mark's width that its ring spans, as in `mark.wgsl`.
const RING_SPAN: f32 = 0.9;
/// A small mark this near the die floats up where the die would hide it.
const BESIDE_DIE_CELLS: f32 = 0.75;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, match_spec.in_set(SceneSet::Spawn))
        .add_systems(Update, place.in_set(SceneSet::Place));
}

fn ring_round_small_die(spec: &SceneSpec, camera: &CameraView) -> Option<Mark> {
    let die = spec.die?;
    let at = pose::world_from_die(&die).translation;
    let scale = camera.lens.scale_at(at);
    let offset = (at - pose::centre(die.cell)).xz();
    // An odd number of cells keeps the ring in the gaps, and large enough to see.
    let cells = 1.0 + 2.0 * (0.6 * SMALL_CELL_PIXELS / scale).round().max(1.0);
    let ring = Mark::new(die.cell, Shape::Ring, palette::TEXT).placed(offset, cells / RING_SPAN);
    (scale < SMALL_CELL_PIXELS).then_some(ring)
}

/// Marks have no state of their own, so any entity can show any of them.
fn match_spec(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    mut entities: Query<(Entity, &mut Mark)>,
    mut commands: Commands,
) {
    let ring = ring_round_small_die(&spec, &camera);
    let mut wanted = spec.marks.iter().copied().chain(ring);
    for (entity, mut mark) in &mut entities {
        match wanted.next() {
            Some(next) => *mark = next,
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in wanted {
        commands.spawn((mark, Visual::default()));
    }
}

fn place(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    ground: Ground,
    mut marks: Query<(&Mark, &mut Visual, &mut Transform)>,
) {
    for (mark, mut visual, mut transform) in &mut marks {
        let at = pose::centre(mark.cell) + mark.offset.extend(0.0).xzy();
        let mut height = ground.height(mark.cell);
        if mark.shape == Shape::Ring {
            height = height.max(pose::LIFT_CELLS);
        }
        if let Some(die) = spec.die.map(|die| pose::centre(die.cell))
            && at.distance(die) < BESIDE_DIE_CELLS
            && matches!(mark.shape, Shape::Face(_) | Shape::Chevron(_))
        {
            let way = (at - die).xz().normalize_or_zero();
            height += pose::height_to_be_seen(die, way, &camera.lens);
        }
        let (bearing, depth) = match mark.shape {
            Shape::Chevron(way) => (pose::bearing(way), mark.width),
            Shape::Wall(side) => (pose::bearing(side), WALL_CELLS),
            _ => (0.0, mark.width),
        };
        *visual = Visual::new(&SQUARE, Material::Mark(mark.shape, mark.colour));
        transform.set_if_neq(Transform {
            translation: at.with_y(height + HOVER_CELLS),
            rotation: Quat::from_rotation_y(bearing),
            scale: Vec3::new(depth, 1.0, mark.width),
        });
    }
}
