//! Marks that lie on tiles. They rise and fall with their tile, and go behind the die.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::draw_list::{DrawList, Surface};
use super::shapes::SQUARE;
use super::spec::{Mark, SceneSpec, Shape};
use super::tile_motion::TileMotions;
use super::{CameraView, Drawing, pose};
use crate::app::palette;

const HOVER_CELLS: f32 = 0.009;
/// With cells smaller than this, the die is ringed so that it can be found.
pub const SMALL_CELL_PIXELS: f32 = 44.0;
/// The part of its mark that a ring spans, as in `mark.wgsl`.
const RING_SPAN: f32 = 0.9;
/// A small mark this near the die floats up where the die would hide it.
const BESIDE_DIE_CELLS: f32 = 0.75;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Drawing::Things));
}

fn finder(spec: &SceneSpec, camera: &CameraView) -> Option<Mark> {
    let die = spec.die?;
    let at = pose::world_from_die(&die).translation;
    let scale = camera.lens.scale_at(at);
    let offset = (at - pose::centre(die.cell)).xz();
    // An odd number of cells keeps it in the gaps, and it stays large enough to see.
    let cells = 1.0 + 2.0 * (0.6 * SMALL_CELL_PIXELS / scale).round().max(1.0);
    let ring = Mark::new(die.cell, Shape::Ring, palette::TEXT).placed(offset, cells / RING_SPAN);
    (scale < SMALL_CELL_PIXELS).then_some(ring)
}

pub fn add(list: &mut DrawList, shape: Shape, colour: Color32, place: Transform) {
    // The numbers are those of `mark.wgsl`.
    let (surface, shape, number) = match shape {
        Shape::Frame => (Surface::Mark, 0, 0),
        Shape::Dashes => (Surface::Mark, 1, 0),
        Shape::Ring => (Surface::Mark, 2, 0),
        Shape::Chevron(_) => (Surface::Badge, 4, 0),
        Shape::Face(pips) => (Surface::Badge, 5, u32::from(pips)),
        Shape::Brackets => (Surface::Mark, 3, 0),
        Shape::Glow => (Surface::Mark, 6, 0),
        Shape::Glint => (Surface::Badge, 7, 0),
    };
    list.add(surface, &SQUARE, place)
        .tags([shape, number, 0, 0])
        .colour(colour);
}

fn draw(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    motions: Res<TileMotions>,
    mut list: ResMut<DrawList>,
) {
    for mark in spec.marks.iter().copied().chain(finder(&spec, &camera)) {
        let mut at = pose::centre(mark.cell) + mark.offset.extend(0.0).xzy();
        let mut height = motions.height(mark.cell);
        if mark.shape == Shape::Ring {
            height = height.max(pose::LIFT_CELLS);
        }
        if let Some(die) = spec.die.map(|die| pose::centre(die.cell))
            && at.distance(die) < BESIDE_DIE_CELLS
            && matches!(mark.shape, Shape::Face(_) | Shape::Chevron(_))
        {
            height +=
                pose::height_to_be_seen(die, (at - die).xz().normalize_or_zero(), &camera.lens);
        }
        at.y = height + HOVER_CELLS;
        let bearing = match mark.shape {
            Shape::Chevron(way) => pose::bearing(way),
            _ => 0.0,
        };
        let place = Transform {
            translation: at,
            rotation: Quat::from_rotation_y(bearing),
            scale: Vec3::splat(mark.width),
        };
        add(&mut list, mark.shape, mark.colour, place);
    }
}
