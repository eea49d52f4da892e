//! Starts Bevy, and says plainly why when it cannot start or cannot go on.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::camera::visibility::VisibilitySystems;
use bevy::diagnostic::FrameCount;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::window::RequestRedraw;
use bevy::winit::EventLoopProxyWrapper;

use crate::interrupt;
use crate::lang::{Lang, Phrase};

const WINDOW_PIXELS: (u32, u32) = (1280, 800);

/// The driver's own words. They are shared, because the world is gone by the time they are printed.
#[derive(Resource, Clone, Default)]
struct RenderFailure(Arc<OnceLock<String>>);

/// How many frames close together have failed to draw, and the number of the last.
#[derive(Resource, Default)]
struct FailedFrames {
    count: u32,
    last: u32,
}

impl FailedFrames {
    /// One bad frame, as while a window is resized, is no reason to end the game.
    fn is_lasting(&mut self, frame: u32) -> bool {
        const MOST_IN_A_ROW: u32 = 30;
        const LONGEST_GAP_FRAMES: u32 = 3;
        if frame.wrapping_sub(std::mem::replace(&mut self.last, frame)) > LONGEST_GAP_FRAMES {
            self.count = 0;
        }
        self.count += 1;
        self.count > MOST_IN_A_ROW
    }
}

pub fn start() -> Result<App, Phrase<String>> {
    let window = Window {
        title: "dicewalk".into(),
        name: Some("dicewalk".into()),
        resolution: WINDOW_PIXELS.into(),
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
            synchronous_pipeline_compilation: true,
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
    let failure = RenderFailure::default();
    app.insert_resource(failure.clone())
        .insert_resource(RenderErrorHandler(handle_render_error));
    lighten_frames(&mut app);
    let exit = app.run();
    if let Some(cause) = failure.0.get() {
        return Err(with_advice(|lang| lang.drawing_failed(cause)));
    }
    Ok(match exit {
        _ if interrupt::requested() => interrupt::EXIT_STATUS.into(),
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    })
}

fn lighten_frames(app: &mut App) {
    // These serve Bevy's own mesh renderer, which has nothing to draw here.
    let never = || false;
    let visibility = (
        VisibilitySystems::CalculateBounds,
        VisibilitySystems::UpdateFrusta,
        VisibilitySystems::VisibilityPropagate,
        VisibilitySystems::CheckVisibility,
        VisibilitySystems::MarkNewlyHiddenEntitiesInvisible,
        TransformSystems::Propagate,
    );
    app.configure_sets(PostUpdate, visibility.distributive_run_if(never));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let meshes = (
            RenderSystems::PhaseSort,
            RenderSystems::PrepareResources,
            RenderSystems::PrepareResourcesBatchPhases,
            RenderSystems::PrepareResourcesWritePhaseBuffers,
            RenderSystems::PrepareResourcesCollectPhaseBuffers,
            RenderSystems::PrepareResourcesFlush,
        );
        render_app.configure_sets(Render, meshes.distributive_run_if(never));
    }
    // The systems are so small that handing them to other threads costs more than running them.
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn handle_render_error(error: &RenderError, game: &mut World, _: &mut World) -> RenderErrorPolicy {
    let frame = game.resource::<FrameCount>().0;
    if error.ty != ErrorType::DeviceLost
        && !game
            .get_resource_or_init::<FailedFrames>()
            .is_lasting(frame)
    {
        game.write_message(RequestRedraw);
        return RenderErrorPolicy::Ignore;
    }
    let failure = game.resource::<RenderFailure>();
    failure.0.get_or_init(|| error.description.clone());
    game.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// wgpu picks one driver, and does not try another when that fails.
fn with_advice(problem: impl Fn(Lang) -> String) -> Phrase<String> {
    Phrase::of(|lang| format!("{}\n{}", problem(lang), lang.try_another_backend()))
}

#[test]
fn only_a_failure_in_frame_after_frame_ends_the_game() {
    let mut failed = FailedFrames::default();
    assert!(!(0..100).any(|turn| failed.is_lasting(turn * 10)));
    assert!((1000..1100).any(|frame| failed.is_lasting(frame)));
}
