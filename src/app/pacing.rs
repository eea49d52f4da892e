//! Draws continuously while something moves, and sleeps otherwise.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowResized;
use bevy::winit::{UpdateMode, WinitSettings};

use super::desktop::Picker;
use super::game::{Action, Game, Pace};
use super::persist::Saver;
use super::scene::Rig;

/// A change takes a frame each to reach the layout, the camera and the graphics card.
const SETTLING_FRAMES: u32 = 4;
const POLL: Duration = Duration::from_millis(150);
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
    ready.0.store(
        cache.pipelines().next().is_some() && cache.waiting_pipelines().next().is_none(),
        Ordering::Relaxed,
    );
}

fn pace(
    (game, rig, ready): (Res<Game>, Res<Rig>, Res<PipelinesReady>),
    (saver, picker): (Res<Saver>, Res<Picker>),
    (mut actions, mut resizes): (MessageReader<Action>, MessageReader<WindowResized>),
    mut frames_left: Local<u32>,
    mut settings: ResMut<WinitSettings>,
) {
    let has_news = actions.read().count() + resizes.read().count() > 0;
    if has_news
        || game.pace() == Pace::Moving
        || rig.is_moving()
        || !ready.0.load(Ordering::Relaxed)
    {
        *frames_left = SETTLING_FRAMES;
    }
    *frames_left = frames_left.saturating_sub(1);
    let mode = if *frames_left > 0 {
        UpdateMode::Continuous
    } else if game.pace() == Pace::Waiting || saver.is_busy() || picker.is_open() {
        UpdateMode::reactive_low_power(POLL)
    } else {
        UpdateMode::reactive_low_power(SLEEP)
    };
    *settings = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}
