//! The landmarks that stand round an island, at several depths.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::camera::CameraView;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model, scatter};
use super::pose::size_of;
use super::sky::Sky;
use super::spec::SceneSpec;
use super::stage::SceneSet;
use crate::app::playback::Board;
use crate::solver;

const LANDMARKS: usize = 26;
/// The golden angle. Things placed at steps of this angle never line up.
pub const GOLDEN_RADIANS: f32 = 2.399_963;

/// The landmark of each sky.
static MODELS: LazyLock<[Arc<Model>; Sky::COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|number| {
        let mut mesh = MeshBuilder::default();
        Sky::numbered(number)
            .place()
            .build(&mut mesh, |finish| f32::from(finish as u8));
        mesh.build()
    })
});

/// A far tower, peak or tree. The number seeds its place.
#[derive(Component)]
#[require(Visual)]
struct Landmark(usize);

pub fn plugin(app: &mut App) {
    app.world_mut().spawn_batch((0..LANDMARKS).map(Landmark));
    app.add_systems(Update, place.in_set(SceneSet::Place));
}

/// The middle of the board and the distance to its corners. Scenery is laid out in these radii.
pub fn island_circle(board: &solver::Board) -> (Vec3, f32) {
    let size = size_of(board);
    (
        (size / 2.0).extend(0.0).xzy(),
        (size.length() / 2.0).max(2.7),
    )
}

fn place(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    mut landmarks: Query<(&Landmark, &mut Visual, &mut Transform, &mut Visibility)>,
) {
    let (middle, radius) = island_circle(&board);
    let right = camera.lens.rotation * Vec3::X;
    for (&Landmark(number), mut visual, mut transform, mut visibility) in &mut landmarks {
        let Some(sky) = spec.sky.filter(|_| spec.has_board) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let chance = |choice| scatter(7 * number + 1000 * sky.number() + choice);
        let outward = Vec2::from_angle(GOLDEN_RADIANS * number as f32) * (1.15 + 1.1 * chance(0));
        let depth = chance(1);
        let offset = outward.extend(-0.1 - 0.75 * depth).xzy();
        // The haze takes whatever passes behind the island, so that the pieces stay easy to read.
        let aside = EaseFunction::SmoothStep.sample_clamped((offset.dot(right).abs() - 0.7) / 0.45);
        let presence = aside * (0.9 - 0.55 * depth);
        visibility.set_if_neq(shown_if(presence > 0.02));
        *visual = Visual::new(&MODELS[sky.number()], Material::Landmark { presence });
        transform.set_if_neq(Transform {
            translation: middle + offset * radius,
            rotation: Quat::from_rotation_y(chance(2)),
            scale: Vec3::splat(radius * (1.2 - 0.55 * depth)),
        });
    }
}
