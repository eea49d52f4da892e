//! What the systems that animate tiles all read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pose;
use super::spec::{SceneSpec, TileStyle};
use super::tween::Timing;
use crate::app::playback::{Board, Motion};
use crate::app::saved::Saved;
use crate::solver::Cell;
use crate::store::Settings;

const WAVE_SECONDS_PER_CELL: f32 = 0.06;
const LONGEST_WAVE_SECONDS: f32 = 0.45;

/// The board on show, its tiles' styles, and the timing of their animations.
#[derive(SystemParam)]
pub struct OnShow<'w> {
    pub board: Res<'w, Board>,
    pub spec: Res<'w, SceneSpec>,
    pub settings: Res<'w, Saved<Settings>>,
    motion: Res<'w, Motion>,
}

impl OnShow<'_> {
    pub fn style(&self, cell: Cell) -> TileStyle {
        self.spec.tiles.style(self.board.index(cell))
    }

    /// `timing`, or no time at all under Reduce motion.
    pub fn unless_calm(&self, timing: Timing) -> Timing {
        timing.stretched(f32::from(!self.settings.reduce_motion))
    }

    /// A change that spreads from the die: `seconds` long, after a delay for `cell`'s distance.
    pub fn wave(&self, cell: Cell, seconds: f32) -> Timing {
        let source = self.spec.die.map(|die| die.cell).unwrap_or_default();
        let distance = pose::centre(source).distance(pose::centre(cell));
        self.unless_calm(Timing {
            delay_seconds: (distance * WAVE_SECONDS_PER_CELL).min(LONGEST_WAVE_SECONDS),
            seconds,
        })
    }

    /// A wave that keeps to the tempo of the last move.
    pub fn wave_in_tempo(&self, cell: Cell, seconds: f32) -> Timing {
        self.wave(cell, seconds).stretched(self.motion.stretch())
    }
}
