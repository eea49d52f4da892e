//! The parts of a frame, the time that passes in it, and how soon the next is needed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use super::canvas::is_recording;

/// A longer frame than this is a stall, and the game does not race to make it up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
/// The frame that ends a sleep is often slow. It counts for no more than this, so that whatever it
/// has started is seen from near its beginning.
const WAKING_FRAME_SECONDS: f32 = 1.0 / 30.0;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Time passes first, so that a roll asked for in this frame starts from its beginning.
    Time,
    /// Finished jobs and file dialogs hand in their results. They wait while a recording is made.
    Results,
    /// Keys and clicks are applied.
    Input,
    /// The mode says what the picture shows.
    Describe,
    /// The scene, the sound and the title follow.
    Present,
}

/// The clock that animations use. It stands still while the game sleeps.
#[derive(Resource, Default)]
pub struct Clock {
    seconds: f32,
    /// Set while a clip is recorded, so that each frame is the same step however slow it is.
    pub fixed_step: Option<f32>,
}

impl Clock {
    pub fn delta_seconds(&self) -> f32 {
        self.seconds
    }
}

/// How soon another frame is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    #[default]
    Still,
    /// A job or a notice needs a frame now and then.
    Waiting,
    /// Something has just changed, and has yet to be drawn.
    Changed,
    Moving,
}

/// The most urgent pace that any system has asked for in this frame.
#[derive(Resource, Default)]
pub struct Pacing(Pace);

impl Pacing {
    pub fn keep_moving(&mut self) {
        self.0 = Pace::Moving;
    }

    pub fn note_change(&mut self) {
        self.0 = self.0.max(Pace::Changed);
    }

    pub fn keep_waiting(&mut self) {
        self.0 = self.0.max(Pace::Waiting);
    }

    pub fn pace(&self) -> Pace {
        self.0
    }
}

/// Lets another thread ask a sleeping window for a frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

pub fn plugin(app: &mut App) {
    use Frame::*;
    app.init_resource::<Clock>()
        .init_resource::<Pacing>()
        .configure_sets(Update, (Time, Results, Input, Describe, Present).chain())
        .configure_sets(Update, Results.run_if(not(is_recording)))
        .init_resource::<Waker>()
        .add_systems(First, begin_frame.after(TimeSystems));
}

fn begin_frame(
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<Pacing>,
    mut awake_frames: Local<u32>,
) {
    let was_awake = std::mem::take(&mut pacing.0) >= Pace::Changed;
    *awake_frames = if was_awake {
        awake_frames.saturating_add(1)
    } else {
        0
    };
    let longest = match *awake_frames {
        0 => 0.0,
        1 => WAKING_FRAME_SECONDS,
        _ => LONGEST_FRAME_SECONDS,
    };
    clock.seconds = clock.fixed_step.unwrap_or(time.delta_secs().min(longest));
}
