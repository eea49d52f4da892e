//! Starts Bevy, or says plainly why it cannot start.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::EventLoopProxyWrapper;

use crate::lang::{Lang, Phrase};

const WINDOW_PIXELS: (u32, u32) = (1280, 800);

pub fn start(title: String) -> Result<App, Phrase<String>> {
    let window = Window {
        title,
        name: Some("dicewalk".into()),
        resolution: WINDOW_PIXELS.into(),
        ..default()
    };
    let mut plugins = DefaultPlugins
        // Closing asks about unsaved edits first.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // The scene is three meshes with materials of their own, so none of this would earn its cost.
        .set(PbrPlugin {
            prepass_enabled: false,
            add_default_deferred_lighting_plugin: false,
            ..default()
        })
        // It would show each key press a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It cannot wake a sleeping window.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let is_logging = std::env::var_os("RUST_LOG").is_some();
    if !is_logging {
        plugins = plugins.disable::<LogPlugin>();
    }

    // Bevy reports a missing display or adapter only by panicking while its plugins are built.
    let mut app = App::new();
    let hook = (!is_logging).then(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        usual
    });
    let built = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    if let Some(usual) = hook {
        panic::set_hook(usual);
    }
    match built {
        Ok(()) => Ok(app),
        Err(_) if app.world().contains_resource::<EventLoopProxyWrapper>() => {
            Err(Phrase::of(Lang::no_adapter))
        }
        Err(_) => Err(Phrase::of(Lang::no_display)),
    }
}
