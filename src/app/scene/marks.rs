//! Marks that lie on tiles. They rise and fall with their tile, and go behind the die.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::material::{Materials, Surface, ToyMaterial, colour_tag};
use super::spec::{Mark, SceneSpec, Shape};
use super::tiles::Heights;
use super::{CameraView, Drawing, pose, shapes};
use crate::app::palette;

const HOVER_CELLS: f32 = 0.009;
/// With cells smaller than this, the die is ringed so that it can be found.
pub const SMALL_CELL_PIXELS: f32 = 44.0;
const FINDER_CELLS: f32 = 3.3;

// The layout of the tag, which `mark.wgsl` reads.
const SHAPE_AT: u32 = 24;
const NUMBER_AT: u32 = 28;

/// Its place in the list of marks. Spare ones are hidden, and used again later.
#[derive(Component)]
#[require(MeshTag)]
struct MarkSlot(usize);

#[derive(Resource)]
struct Square(Handle<Mesh>);

pub fn plugin(app: &mut App) {
    let square = Square(app.world_mut().add_asset(shapes::square()));
    app.insert_resource(square)
        .add_systems(Update, (add_slots, place).chain().in_set(Drawing::Things));
}

fn add_slots(
    spec: Res<SceneSpec>,
    square: Res<Square>,
    materials: Res<Materials>,
    slots: Query<&MarkSlot>,
    mut commands: Commands,
) {
    // The one more is for the ring round the die.
    for place in slots.iter().len()..=spec.marks.len() {
        commands.spawn((
            MarkSlot(place),
            Mesh3d(square.0.clone()),
            materials.of(Surface::Mark),
        ));
    }
}

fn finder(spec: &SceneSpec, camera: &CameraView) -> Option<Mark> {
    let die = spec.die?;
    let at = pose::world_from_die(&die).translation;
    let scale = camera.lens.scale_at(at);
    let offset = (at - pose::centre(die.cell)).xz();
    // However far away the camera is, the ring stays large enough to see.
    let width = FINDER_CELLS.max(1.5 * SMALL_CELL_PIXELS / scale);
    let ring = Mark::new(die.cell, Shape::Ring, palette::TEXT).placed(offset, width);
    (scale < SMALL_CELL_PIXELS).then_some(ring)
}

fn tag(mark: &Mark) -> MeshTag {
    let (shape, number) = match mark.shape {
        Shape::Frame => (0, 0),
        Shape::Dashes => (1, 0),
        Shape::Ring => (2, 0),
        Shape::Cross => (3, 0),
        Shape::Chevron(_) => (4, 0),
        Shape::Face(pips) => (5, u32::from(pips)),
    };
    MeshTag(colour_tag(mark.colour).0 | shape << SHAPE_AT | number << NUMBER_AT)
}

type Appearance<'a> = (&'a mut MeshTag, &'a mut MeshMaterial3d<ToyMaterial>);

fn place(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    heights: Res<Heights>,
    materials: Res<Materials>,
    mut slots: Query<(&MarkSlot, Appearance, &mut Transform, &mut Visibility)>,
) {
    let marks: Vec<_> = spec
        .marks
        .iter()
        .copied()
        .chain(finder(&spec, &camera))
        .collect();
    for (slot, (mut slot_tag, mut material), mut transform, mut visibility) in &mut slots {
        let mark = marks.get(slot.0);
        visibility.set_if_neq(shapes::visible_if(mark.is_some()));
        let Some(mark) = mark else { continue };
        let height = heights.of(mark.cell) + HOVER_CELLS;
        let bearing = match mark.shape {
            Shape::Chevron(way) => pose::bearing(way),
            _ => 0.0,
        };
        transform.set_if_neq(Transform {
            translation: pose::centre(mark.cell) + mark.offset.extend(height).xzy(),
            rotation: Quat::from_rotation_y(bearing),
            scale: Vec3::splat(mark.width),
        });
        slot_tag.set_if_neq(tag(mark));
        material.set_if_neq(materials.of(match mark.shape {
            Shape::Face(_) => Surface::Badge,
            _ => Surface::Mark,
        }));
    }
}
