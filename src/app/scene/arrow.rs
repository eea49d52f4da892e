//! The heading, as a solid arrow that travels with the die and swings round it.

use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::board::Ground;
use super::camera::CameraView;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model, StaticModel};
use super::pose;
use super::spec::SceneSpec;
use super::stage::SceneSet;
use super::tween::{Animator, Timing, Tween};
use crate::app::palette;
use crate::app::playback::{Beat, Motion};

/// From the side of the die to the middle of the arrow.
const CLEARANCE_CELLS: f32 = 0.25;
/// How far the whole board shakes when the arrow knocks on the rim.
const JOLT_CELLS: f32 = 0.07;
/// The turn waits until the landing has been seen.
const SWING: Timing = Timing {
    delay_seconds: 0.14,
    seconds: 0.28,
};

/// The arrow lies on a larger, ivory one, which shows it against any colour for any eyes.
static ARROW: StaticModel = LazyLock::new(|| {
    slab(
        [(0.23, 0.0), (-0.01, 0.175), (-0.01, 0.07), (-0.19, 0.07)],
        0.065,
    )
});
static BACKING: StaticModel = LazyLock::new(|| {
    slab(
        [
            (0.29, 0.0),
            (-0.045, 0.245),
            (-0.045, 0.105),
            (-0.225, 0.105),
        ],
        0.04,
    )
});

#[derive(Component, Default)]
pub struct HeadingArrow {
    /// In radians, and not wrapped, so that the arrow always swings the short way.
    bearing: Tween,
    /// Where the arrow is, if it is on show.
    pub at: Option<Vec3>,
    /// How hard the arrow is pressed against the rim, from 0 to 1.
    pub knock: f32,
    /// How far the knock has moved the board.
    pub jolt: Vec3,
}

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((
        HeadingArrow::default(),
        Visual::new(&ARROW, Material::Solid(palette::HEADING)),
        children![Visual::new(&BACKING, Material::Solid(palette::TEXT))],
    ));
    app.add_systems(Update, (swing, place).chain().in_set(SceneSet::Place));
}

fn swing(
    spec: Res<SceneSpec>,
    motion: Res<Motion>,
    mut animator: Animator,
    mut arrow: Single<&mut HeadingArrow>,
) {
    /// The knock dies away over this part of a reversal.
    const KNOCK_LENGTH: f32 = 0.55;
    (arrow.knock, arrow.jolt) = (0.0, Vec3::ZERO);
    let Some(displayed) = spec.arrow else { return };
    let wanted = pose::bearing(displayed.heading);
    if let Some(time) = displayed.reversing {
        let since_impact = time - Beat::IMPACT;
        let swung = EaseFunction::SmoothStep.sample_clamped(since_impact / (1.0 - Beat::IMPACT));
        arrow.bearing = Tween::resting(wanted + PI * swung);
        if since_impact >= 0.0 {
            arrow.knock = (1.0 - since_impact / KNOCK_LENGTH).max(0.0);
            let shudder = (3.0 * PI * since_impact / KNOCK_LENGTH).cos() * arrow.knock;
            arrow.jolt = pose::direction(displayed.heading) * JOLT_CELLS * shudder;
        }
        return;
    }
    let turn = (wanted - arrow.bearing.target() + PI).rem_euclid(TAU) - PI;
    let mut timing = SWING.stretched(motion.stretch());
    if !motion.is_still() {
        timing.delay_seconds = 0.0;
    }
    if turn.abs() > 1e-3 || timing.seconds == 0.0 {
        let target = arrow.bearing.target() + turn;
        arrow.bearing.aim(target, timing);
    }
    animator.advance(&mut arrow.bearing);
}

fn place(
    spec: Res<SceneSpec>,
    tiles: Ground,
    camera: Res<CameraView>,
    arrow: Single<(&mut HeadingArrow, &mut Transform, &mut Visibility)>,
) {
    /// How much the arrow is flattened at the moment of a knock.
    const SQUASH: f32 = 0.45;
    let (mut arrow, mut transform, mut visibility) = arrow.into_inner();
    visibility.set_if_neq(shown_if(spec.arrow.and(spec.die).is_some()));
    arrow.at = None;
    let Some(figure) = spec.arrow.and(spec.die) else {
        return;
    };
    let rotation = Quat::from_rotation_y(arrow.bearing.value());
    let way = rotation * Vec3::X;
    let die = pose::world_from_die(&figure);
    // A tipping die is longer and higher than a resting one, and pushes the arrow ahead of it.
    let half_length = die.translation.y;
    let over = die.translation + way * (half_length + CLEARANCE_CELLS);
    let ground = tiles.height_under_die(&figure);
    let top = (half_length + die.scale.y / 2.0) / pose::DIE_CELLS;
    let floating = pose::height_to_be_seen(die.translation, way.xz(), &camera.lens) * top;
    // The arrow bridges two tiles, and rests on the higher.
    let height = (ground + floating).max(tiles.height_under(over + way * 0.2).min(ground + 0.2));
    let place = Transform {
        translation: over.with_y(height),
        rotation,
        scale: Vec3::new(1.0 - SQUASH * arrow.knock, 1.0, 1.0 + SQUASH * arrow.knock),
    };
    arrow.at = Some(place.translation);
    transform.set_if_neq(place);
}

/// An arrow that points along +x. `half` is one side of its outline, from the tip.
fn slab(half: [(f32, f32); 4], thickness: f32) -> Arc<Model> {
    let north = half.iter().map(|&(x, z)| Vec2::new(x, -z));
    let south = half[1..].iter().rev().map(|&point| Vec2::from(point));
    let mut mesh = MeshBuilder::default();
    mesh.prism(&north.chain(south).collect::<Vec<_>>(), 0.0, thickness);
    mesh.build()
}
