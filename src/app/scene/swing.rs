//! A region swings about the die. Its tiles and the die are its children, so they move with it.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::board::{Region, TileGrid};
use super::on_show::OnShow;
use super::pose;
use super::stage::SceneSet;
use super::tween::{Animator, Timing, Tween};
use crate::app::playback::{Beat, Jammed, Motion, SetDown};

/// High enough for a piece's keel to pass over the floor.
const LIFT_CELLS: f32 = 0.62;
/// How far a jammed piece gets.
const STRAIN_CELLS: f32 = 0.3;
const STRAIN_RADIANS: f32 = 0.24;
const THUMP_CELLS: f32 = 0.05;
const THUMP_SECONDS: f32 = 0.35;

/// How the whole picture shakes when a piece is set down or jams. Dies away from 1.
#[derive(Resource, Default)]
pub struct Thump(Tween);

impl Thump {
    pub fn offset(&self) -> Vec3 {
        let strength = self.0.eased(EaseFunction::Linear);
        Vec3::Y * THUMP_CELLS * strength * (4.0 * PI * strength).sin()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Thump>()
        .add_systems(Update, (swing, thump).in_set(SceneSet::Animate));
}

fn thump(
    mut set_downs: MessageReader<SetDown>,
    mut jams: MessageReader<Jammed>,
    mut animator: Animator,
    mut thump: ResMut<Thump>,
) {
    if set_downs.read().count() + jams.read().count() > 0 {
        thump.0 = Tween::new(1.0, 0.0, Timing::now(THUMP_SECONDS));
    }
    animator.advance(&mut thump.0);
}

/// How far `time` is through `from..to`, eased.
fn part(time: f32, from: f32, to: f32, ease: EaseFunction) -> f32 {
    ease.sample_clamped(f32::inverse_lerp(from, to, time))
}

/// The height and angle of a piece that heaves up, turns, hangs for a moment and drops.
fn swinging(time: f32) -> (f32, f32) {
    use EaseFunction::*;
    let height = part(time, 0.0, 0.26, CubicOut) - part(time, 0.8, 1.0, QuadraticIn);
    (
        LIFT_CELLS * height,
        FRAC_PI_2 * part(time, 0.1, 0.86, SmootherStep),
    )
}

/// The height and angle of a jammed piece, which starts to turn, shudders and falls back.
fn straining(time: f32, is_calm: bool) -> (f32, f32) {
    use EaseFunction::*;
    let effort = part(time, 0.0, Beat::IMPACT, QuadraticIn) - part(time, 0.75, 1.0, QuadraticIn);
    let held = part(time, Beat::IMPACT, 0.75, Linear);
    let shudder = (5.0 * PI * held).sin().abs() * (1.0 - held) * f32::from(!is_calm);
    (
        STRAIN_CELLS * effort,
        STRAIN_RADIANS * effort * (1.0 - 0.45 * shudder),
    )
}

fn swing(
    on_show: OnShow,
    motion: Res<Motion>,
    grid: Res<TileGrid>,
    parents: Query<&ChildOf>,
    mut regions: Query<&mut Transform, With<Region>>,
    mut moved: Local<Option<Entity>>,
) {
    if let Some(mut transform) = moved.take().and_then(|region| regions.get_mut(region).ok()) {
        *transform = Transform::IDENTITY;
    }
    let ((height, angle), is_clockwise) = match motion.current() {
        Some((Beat::Swing { is_clockwise, .. }, time)) => (swinging(time), is_clockwise),
        Some((Beat::Unswing { is_clockwise }, time)) => (swinging(1.0 - time), is_clockwise),
        Some((Beat::Jam { is_clockwise }, time)) => (
            straining(time, on_show.settings.reduce_motion),
            is_clockwise,
        ),
        _ => return,
    };
    if let Some(hinge) = on_show.spec.die.map(|die| die.cell)
        && let Some(region) = grid.of(hinge).and_then(|tile| parents.get(tile).ok())
        && let Ok(mut transform) = regions.get_mut(region.parent())
    {
        let turn = Quat::from_rotation_y(if is_clockwise { -angle } else { angle });
        *transform = Transform::from_xyz(0.0, height, 0.0);
        transform.rotate_around(pose::centre(hinge), turn);
        *moved = Some(region.parent());
    }
}
