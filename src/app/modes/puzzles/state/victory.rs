//! A win, and how far its celebration has come.

use bevy::prelude::*;

use crate::lang::Phrase;

// From the winning landing until the first star.
const FIRST_STAR_SECONDS: f32 = 0.65;
const SECONDS_PER_STAR: f32 = 0.13;

/// How the attempt stands, after each change to it.
#[derive(Event, Clone, Copy)]
pub enum Outcome {
    /// Won, with this many rolls or changes.
    Won(u64),
    Unfinished,
    /// The puzzle is being started again, or left for another.
    Abandoned,
}

/// Exists while the attempt on show is a win.
#[derive(Resource)]
pub struct Victory {
    pub used: u64,
    pub was_hinted: bool,
    pub stars: u8,
    pub milestone: Option<Milestone>,
    /// The time since the winning landing. `None` while the die is still moving.
    pub seconds: Option<f32>,
}

#[derive(Clone, Copy)]
pub enum Milestone {
    Chapter(Phrase),
    Game,
}

impl Victory {
    pub fn star_seconds(star: u8) -> f32 {
        FIRST_STAR_SECONDS + SECONDS_PER_STAR * f32::from(star - 1)
    }

    pub fn last_star_seconds(&self) -> f32 {
        Self::star_seconds(self.stars)
    }
}
