//! Draws continuously while something moves, and sleeps otherwise. A software adapter smooths the
//! edges of the last frame only.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::{UpdateMode, WinitSettings};

use super::hiding::Hidden;
use crate::app::canvas::Canvas;
use crate::app::frame::{Pace, Pacing};
use crate::app::inbox::Inbox;
use crate::app::scene::SmoothEdges;

/// A change takes a frame each to reach the layout, the camera and the graphics card.
const SETTLING_FRAMES: u32 = 4;
const POLL: Duration = Duration::from_millis(150);
/// A hidden game plays on, in steps this long.
const HIDDEN_STEP: Duration = Duration::from_millis(240);
/// A smoothed frame is slow on a software adapter, so one is drawn only after a pause this long.
const QUIET: Duration = Duration::from_millis(400);
const SLEEP: Duration = Duration::from_secs(3600);

/// Whether every pipeline has compiled. Each frame starts another, until none is left.
#[derive(Resource, Clone, Default)]
struct PipelinesReady(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let ready = PipelinesReady::default();
    app.insert_resource(ready.clone())
        .add_systems(Last, pace.pipe(smooth_at_rest));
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

/// How long the window may sleep for. `None` while it must go on drawing.
fn pace(
    pacing: Res<Pacing>,
    inbox: Res<Inbox>,
    ready: Res<PipelinesReady>,
    (hidden, canvas): (Res<Hidden>, Res<Canvas>),
    mut resizes: MessageReader<WindowResized>,
    mut frames_left: Local<u32>,
) -> Option<Duration> {
    let was_resized = resizes.read().count() > 0;
    let is_compiling = !ready.0.load(Ordering::Relaxed);
    if pacing.pace() >= Pace::Changed || !inbox.is_empty() || was_resized || is_compiling {
        *frames_left = SETTLING_FRAMES;
    }
    *frames_left = frames_left.saturating_sub(1);
    match pacing.pace() {
        _ if *frames_left > 0 => (hidden.0 && !canvas.is_recording).then_some(HIDDEN_STEP),
        Pace::Waiting => Some(POLL),
        _ => Some(SLEEP),
    }
}

fn smooth_at_rest(
    In(sleep): In<Option<Duration>>,
    time: Res<Time<Real>>,
    adapter: Res<RenderAdapterInfo>,
    mut events: MessageReader<WindowEvent>,
    mut last_busy: Local<Duration>,
    mut smooth: ResMut<SmoothEdges>,
    mut settings: ResMut<WinitSettings>,
) {
    if events.read().count() > 0 || sleep.is_none() {
        *last_busy = time.elapsed();
    }
    let is_software = adapter.device_type == wgpu_types::DeviceType::Cpu;
    // A timer may wake the window a little early.
    smooth.0 = !is_software || time.elapsed() - *last_busy > QUIET.mul_f32(0.9);
    let longest = if smooth.0 { SLEEP } else { QUIET };
    let mode = sleep.map_or(UpdateMode::Continuous, |sleep| {
        UpdateMode::reactive_low_power(sleep.min(longest))
    });
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;
}
