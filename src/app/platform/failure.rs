//! Ends the game with a message when the graphics driver keeps failing or a frame panics.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::window::RequestRedraw;

use crate::app::jobs::panic_text;
use crate::lang::{Lang, Phrase};

/// The driver's error text. Shared, because the world is gone by the time the text is printed.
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

/// Runs the game until it closes, or says why it could not go on.
pub fn run(mut app: App) -> Result<AppExit, Phrase<String>> {
    let failure = RenderFailure::default();
    app.insert_resource(failure.clone())
        .insert_resource(RenderErrorHandler(handle_render_error));
    let ending = panic::catch_unwind(AssertUnwindSafe(|| app.run()));
    match (failure.0.get(), ending) {
        (Some(cause), _) => Err(with_advice(|lang| lang.drawing_failed(cause))),
        (None, Err(panic)) => Err(with_advice(|lang| lang.game_crashed(panic_text(&*panic)))),
        (None, Ok(exit)) => Ok(exit),
    }
}

fn handle_render_error(error: &RenderError, game: &mut World, _: &mut World) -> RenderErrorPolicy {
    let frame = game.resource::<FrameCount>().0;
    let is_lasting = game
        .get_resource_or_init::<FailedFrames>()
        .is_lasting(frame);
    if error.ty != ErrorType::DeviceLost && !is_lasting {
        game.write_message(RequestRedraw);
        return RenderErrorPolicy::Ignore;
    }
    let failure = game.resource::<RenderFailure>();
    failure.0.get_or_init(|| error.description.clone());
    game.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// Adds how to choose another driver, since wgpu picks one and does not fall back when it fails.
pub fn with_advice(problem: impl Fn(Lang) -> String) -> Phrase<String> {
    Phrase::of(|lang| format!("{}\n{}", problem(lang), lang.try_another_backend()))
}

#[test]
fn only_a_failure_in_frame_after_frame_ends_the_game() {
    let mut failed = FailedFrames::default();
    assert!(!(0..100).any(|turn| failed.is_lasting(turn * 10)));
    assert!((1000..1100).any(|frame| failed.is_lasting(frame)));
}

#[test]
fn a_panic_in_a_frame_is_told_with_its_cause() {
    fn lose_device() {
        panic!("the device is lost");
    }
    let mut app = App::new();
    app.add_systems(Update, lose_device);
    assert!(run(app).unwrap_err().en.contains("the device is lost"));
}
