//! How far a win's sunrise has come. The sky, the light and the camera follow it.

use bevy::prelude::*;

use super::spec::SceneSpec;
use super::stage::SceneSet;
use super::tween::{Animator, Timing, Tween};
use crate::app::saved::Saved;
use crate::store::Settings;

const SUNRISE_SECONDS: f32 = 4.5;
/// The light finishes changing in this part of the sunrise. The camera drifts for all of it.
const LIGHT_SHARE: f32 = 0.45;
const DRIFT_RADIANS: f32 = 0.55;

#[derive(Resource, Default)]
pub struct Sunrise {
    progress: Tween,
    is_calm: bool,
}

impl Sunrise {
    /// How far the light has changed, from 0 to 1.
    pub fn light(&self) -> f32 {
        let time = self.progress.eased(EaseFunction::Linear);
        EaseFunction::SmoothStep.sample_clamped(time / LIGHT_SHARE)
    }

    /// How far the camera has drifted round the island.
    pub fn yaw(&self) -> f32 {
        DRIFT_RADIANS * self.progress.eased(EaseFunction::SineInOut) * f32::from(!self.is_calm)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sunrise>().add_systems(
        Update,
        rise.before(SceneSet::Camera)
            .after(crate::app::frame::Frame::Describe),
    );
}

/// Leaving the win ends its sunrise at once.
fn rise(
    spec: Res<SceneSpec>,
    settings: Res<Saved<Settings>>,
    mut animator: Animator,
    mut sunrise: ResMut<Sunrise>,
) {
    let is_won = spec.tiles.is_won;
    sunrise.is_calm = settings.reduce_motion;
    let seconds = SUNRISE_SECONDS * f32::from(is_won && !sunrise.is_calm);
    sunrise
        .progress
        .aim(f32::from(is_won), Timing::now(seconds));
    animator.advance(&mut sunrise.progress);
}
