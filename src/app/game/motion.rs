//! How far the picture is behind the state. The state never waits for it.

use std::collections::VecDeque;

use crate::solver::{Heading, Move, State};

const ROLL_SECONDS: f32 = 0.3;
/// Further behind than this, the picture skips rolls rather than race through them.
const MAX_QUEUED: usize = 6;
/// Every effect that follows a landing is over by then.
const AFTERGLOW_SECONDS: f32 = 2.6;

/// One tip of the die, from the picture of one move to that of another.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: State,
    pub way: Heading,
    pub from_move: u64,
    /// The same as `from_move` for a refused roll, which only wobbles.
    pub to_move: u64,
}

impl Hop {
    pub fn forward(made: &Move, number: u64) -> Self {
        Self {
            from: made.before(),
            way: made.rolled(),
            from_move: number - 1,
            to_move: number,
        }
    }

    pub fn backward(made: &Move, number: u64) -> Self {
        Self {
            from: made.after(),
            way: made.rolled().reversed(),
            from_move: number,
            to_move: number - 1,
        }
    }

    pub fn wobble(from: State, way: Heading, number: u64) -> Self {
        Self {
            from,
            way,
            from_move: number,
            to_move: number,
        }
    }
}

pub struct Motion {
    queue: VecDeque<Hop>,
    fraction: f32,
    since_landing: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            fraction: 0.0,
            since_landing: f32::MAX,
        }
    }
}

impl Motion {
    pub fn push(&mut self, hop: Hop) {
        if self.queue.len() == MAX_QUEUED {
            self.queue.pop_front();
            self.fraction = 0.0;
        }
        self.queue.push_back(hop);
    }

    /// Starts the effects of a phase in which the die does not move.
    pub fn begin_phase(&mut self) {
        *self = Self {
            since_landing: 0.0,
            ..Self::default()
        };
    }

    /// `haste` is 1 at the usual speed.
    pub fn advance(&mut self, seconds: f32, haste: f32) {
        self.since_landing += seconds * haste;
        let Some(&hop) = self.queue.front() else {
            return;
        };
        self.fraction += seconds * haste * self.queue.len() as f32 / ROLL_SECONDS;
        if self.fraction >= 1.0 {
            let landed = (self.fraction as usize).min(self.queue.len());
            self.queue.drain(..landed);
            self.fraction = if self.queue.is_empty() {
                0.0
            } else {
                self.fraction.fract()
            };
            if hop.to_move != hop.from_move || landed > 1 {
                self.since_landing = if hop.to_move < hop.from_move {
                    f32::MAX
                } else {
                    0.0
                };
            }
        }
    }

    pub fn current(&self) -> Option<(Hop, f32)> {
        self.queue.front().map(|&hop| (hop, self.fraction))
    }

    /// In seconds at the usual speed. It is huge after a jump, which has no effects.
    pub fn since_landing(&self) -> f32 {
        self.since_landing
    }

    pub fn is_moving(&self) -> bool {
        !self.queue.is_empty() || self.since_landing < AFTERGLOW_SECONDS
    }
}
