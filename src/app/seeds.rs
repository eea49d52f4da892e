//! Where new boards and rounds get their seeds. Tests put a fixed source here.

use bevy::prelude::*;

use crate::generate::{Rng, fresh_seed};

/// Seeds are below this, so that one is short enough to read out to a class.
const SEEDS: usize = 100_000;

#[derive(Resource)]
pub struct Seeds(pub Rng);

impl Default for Seeds {
    fn default() -> Self {
        Self(Rng::new(fresh_seed()))
    }
}

impl Seeds {
    pub fn draw(&mut self) -> u64 {
        self.0.below(SEEDS) as u64
    }
}
