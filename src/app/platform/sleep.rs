//! Draws continuously while something moves, and sleeps otherwise.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowResized;
use bevy::winit::{UpdateMode, WinitSettings};

use super::hiding::Hidden;
use crate::app::canvas::Canvas;
use crate::app::frame::{Pace, Pacing};
use crate::app::inbox::Inbox;

/// A change takes a frame each to reach the layout, the camera and the graphics card.
const SETTLING_FRAMES: u32 = 4;
const POLL: Duration = Duration::from_millis(150);
/// A hidden game plays on, in steps this long.
const HIDDEN_STEP: Duration = Duration::from_millis(240);
const SLEEP: Duration = Duration::from_secs(3600);

/// Whether every pipeline has compiled. Sleeping before then would leave the window blank.
#[derive(Resource, Clone, Default)]
struct PipelinesReady(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let ready = PipelinesReady::default();
    app.insert_resource(ready.clone()).add_systems(Last, pace);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(ready)
            .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

fn watch_pipelines(cache: Res<PipelineCache>, ready: Res<PipelinesReady>) {
    let has_started = cache.pipelines().next().is_some();
    let is_waiting = cache.waiting_pipelines().next().is_some();
    ready.0.store(has_started && !is_waiting, Ordering::Relaxed);
}

fn pace(
    pacing: Res<Pacing>,
    inbox: Res<Inbox>,
    ready: Res<PipelinesReady>,
    (hidden, canvas): (Res<Hidden>, Res<Canvas>),
    mut resizes: MessageReader<WindowResized>,
    mut frames_left: Local<u32>,
    mut settings: ResMut<WinitSettings>,
) {
    let was_resized = resizes.read().count() > 0;
    let is_compiling = !ready.0.load(Ordering::Relaxed);
    if pacing.pace() >= Pace::Changed || !inbox.is_empty() || was_resized || is_compiling {
        *frames_left = SETTLING_FRAMES;
    }
    *frames_left = frames_left.saturating_sub(1);
    let mode = match pacing.pace() {
        _ if *frames_left > 0 && hidden.0 && !canvas.is_recording => {
            UpdateMode::reactive_low_power(HIDDEN_STEP)
        }
        _ if *frames_left > 0 => UpdateMode::Continuous,
        Pace::Waiting => UpdateMode::reactive_low_power(POLL),
        _ => UpdateMode::reactive_low_power(SLEEP),
    };
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;
}
