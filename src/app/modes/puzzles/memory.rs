//! The attempt in progress, kept on disk so that it survives a restart of the game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::app::frame::Frame;
use crate::app::mode::{Mode, Switch};
use crate::app::opening::Opening;
use crate::app::saved::{self, Kept, Saved};
use crate::solver::Heading;
use crate::store::Stored;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Whether the game was last in Puzzles.
    is_open: bool,
    pub puzzle: Option<Source>,
    /// One letter for each roll.
    rolls: String,
    /// The row and column, from 0, and the number of each renumbered tile.
    pub changes: Vec<(usize, usize, u8)>,
    /// The puzzles with a hint since they were last won. Starting again does not wash that away.
    hinted: BTreeSet<String>,
}

impl Stored for Memory {
    const FILE_NAME: &str = "attempt.json";
    const VERSION: u64 = 1;
}

impl Kept for Memory {}

impl Memory {
    pub fn begin(&mut self, source: Source) {
        // The user's own puzzles share the empty id.
        if self.puzzle.as_ref() != Some(&source) {
            self.hinted.remove("");
        }
        self.puzzle = Some(source);
        self.rolls.clear();
        self.changes.clear();
    }

    pub fn rolls(&self) -> Vec<Heading> {
        let heading = |letter| Heading::ALL.into_iter().find(|way| way.initial() == letter);
        self.rolls.chars().map_while(heading).collect()
    }

    pub fn set_rolls(&mut self, rolls: impl Iterator<Item = Heading>) {
        self.rolls = rolls.map(Heading::initial).collect();
    }

    fn id(&self) -> &str {
        self.puzzle
            .as_ref()
            .and_then(Source::id)
            .unwrap_or_default()
    }

    pub fn was_hinted(&self) -> bool {
        self.hinted.contains(self.id())
    }

    pub fn set_hinted(&mut self, is_hinted: bool) {
        let id = self.id().to_owned();
        match is_hinted {
            true => self.hinted.insert(id),
            false => self.hinted.remove(&id),
        };
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(saved::plugin::<Memory>)
        .add_systems(PostStartup, reopen)
        .add_systems(Update, note_mode.in_set(Frame::Present));
}

fn reopen(opening: Res<Opening>, memory: Res<Saved<Memory>>, mut commands: Commands) {
    if memory.is_open && matches!(*opening, Opening::Usual) {
        commands.trigger(Switch::To(Mode::Puzzles));
    }
}

fn note_mode(mode: Res<Mode>, mut memory: ResMut<Saved<Memory>>) {
    memory.is_open = *mode == Mode::Puzzles;
}
