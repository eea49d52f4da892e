//! Starts Bevy, and says plainly why when it cannot start.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{
    PowerPreference, WgpuSettings, WgpuSettingsPriority, settings_priority_from_env,
};
use bevy::time::TimeReceiver;
use bevy::winit::EventLoopProxyWrapper;

use super::failure::{self, with_advice};
use crate::interrupt;
use crate::lang::{Lang, Phrase};

const WINDOW_PIXELS: (u32, u32) = (1280, 800);

pub fn start() -> Result<App, Phrase<String>> {
    let window = Window {
        title: "dicewalk".into(),
        name: Some("dicewalk".into()),
        resolution: WINDOW_PIXELS.into(),
        ..default()
    };
    let graphics = WgpuSettings {
        // The scene is too small to be worth waking a laptop's second card for.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // With more features, Bevy compiles pipelines for meshes that this game does not have.
        priority: settings_priority_from_env().unwrap_or(WgpuSettingsPriority::WebGPU),
        ..default()
    };
    let mut plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // Closing asks about unsaved edits first.
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            render_creation: graphics.into(),
            ..default()
        })
        // Pipelining would show each key press a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's Ctrl+C handler cannot wake a sleeping window.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let is_logging = std::env::var_os("RUST_LOG").is_some();
    if !is_logging {
        plugins = plugins.disable::<LogPlugin>();
    }

    // Bevy reports a missing display or adapter only by panicking while its plugins are built.
    let mut app = App::new();
    let usual_hook = (!is_logging).then(panic::take_hook);
    if usual_hook.is_some() {
        panic::set_hook(Box::new(|_| {}));
    }
    let built = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    if let Some(hook) = usual_hook {
        panic::set_hook(hook);
    }
    let has_display = app.world().contains_resource::<EventLoopProxyWrapper>();
    match built {
        Ok(()) => Ok(app),
        Err(_) if has_display => Err(with_advice(|lang| lang.no_adapter().to_owned())),
        Err(_) => Err(Phrase::of(Lang::no_display)),
    }
}

/// Runs the game until it closes.
pub fn run(mut app: App) -> Result<ExitCode, Phrase<String>> {
    // The renderer stamps a frame's time at the end of the frame before. A sleep would then count
    // towards the second frame after it, and a roll would be over before it was seen.
    app.world_mut().remove_resource::<TimeReceiver>();
    // The systems are so small that handing them to other threads costs more than running them.
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    Ok(match failure::run(app)? {
        _ if interrupt::requested() => interrupt::EXIT_STATUS.into(),
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    })
}
