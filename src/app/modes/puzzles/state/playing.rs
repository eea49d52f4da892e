//! The attempt in progress, whatever the kind of puzzle.

use bevy::prelude::*;

use crate::app::history::History;
use crate::puzzle::{Attempt, PlayerMove};

#[derive(Resource)]
pub struct Playing {
    /// A restart is one more state, so it can be undone too.
    pub history: History<Attempt>,
}

#[derive(Event, Clone, Copy)]
pub struct Make(pub PlayerMove);

/// The history has moved. Each kind of puzzle observes this, and moves its die to match.
#[derive(Event)]
pub struct AttemptChanged;

impl Playing {
    pub fn now(&self) -> &Attempt {
        self.history.current()
    }

    /// For a rolled puzzle: one attempt per roll since the last restart, undone rolls included.
    pub fn route(&self) -> &[Attempt] {
        let start = self.history.cursor() - self.now().used() as usize;
        let from_start = &self.history.states()[start..];
        let rolls = from_start[1..].iter().take_while(|it| it.used() > 0);
        &from_start[..=rolls.count()]
    }

    /// The attempt after `rolls` rolls. The picture needs this, as it can be a roll or two behind.
    pub fn after(&self, rolls: u64) -> &Attempt {
        self.route().get(rolls as usize).unwrap_or(self.now())
    }
}
