//! Numbers that change over time: one that eases to a target, and one that rises and returns.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::frame::{Clock, Pacing};

/// Moves tweens on by the frame's time, and keeps the window awake until they have arrived.
#[derive(SystemParam)]
pub struct Animator<'w> {
    clock: Res<'w, Clock>,
    pacing: ResMut<'w, Pacing>,
}

impl Animator<'_> {
    /// Returns the tween's new value.
    pub fn advance(&mut self, tween: &mut Tween) -> f32 {
        tween.elapsed += self.clock.delta_seconds();
        if tween.progress() < 1.0 {
            self.pacing.keep_moving();
        }
        tween.value()
    }
}

/// When something starts, and how long it takes.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub delay_seconds: f32,
    pub seconds: f32,
}

impl Timing {
    pub fn now(seconds: f32) -> Self {
        Self {
            delay_seconds: 0.0,
            seconds,
        }
    }

    pub fn stretched(self, stretch: f32) -> Self {
        Self {
            delay_seconds: self.delay_seconds * stretch,
            seconds: self.seconds * stretch,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tween {
    from: f32,
    to: f32,
    timing: Timing,
    elapsed: f32,
}

impl Tween {
    pub fn resting(value: f32) -> Self {
        Self::new(value, value, Timing::default())
    }

    pub fn new(from: f32, to: f32, timing: Timing) -> Self {
        Self {
            from,
            to,
            timing,
            elapsed: 0.0,
        }
    }

    pub fn target(&self) -> f32 {
        self.to
    }

    /// Sets off for `target` from the present value, unless the tween is already going there.
    pub fn aim(&mut self, target: f32, timing: Timing) {
        if target != self.to || timing.seconds == 0.0 {
            *self = Self::new(self.value(), target, timing);
        }
    }

    fn progress(&self) -> f32 {
        let running = self.elapsed - self.timing.delay_seconds;
        match running >= self.timing.seconds {
            true => 1.0,
            false => (running / self.timing.seconds).max(0.0),
        }
    }

    pub fn value(&self) -> f32 {
        self.eased(EaseFunction::CubicOut)
    }

    pub fn eased(&self, ease: EaseFunction) -> f32 {
        match self.progress() {
            1.0 => self.to,
            progress => self.from.lerp(self.to, ease.sample_clamped(progress)),
        }
    }
}

/// Goes from 0 to a height and back.
#[derive(Clone, Copy, Default, Deref, DerefMut)]
pub struct Pulse(Tween);

impl Pulse {
    pub fn new(height: f32, timing: Timing) -> Self {
        Self(Tween::new(0.0, height, timing))
    }

    pub fn height(&self) -> f32 {
        self.to * (PI * self.progress()).sin()
    }
}
