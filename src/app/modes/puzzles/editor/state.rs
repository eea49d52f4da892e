//! The level that is being edited.

use bevy::prelude::*;

use super::super::rolling::timeline_of;
use super::super::state::{ParSearch, Screen, Source, steer_case};
use crate::app::history::History;
use crate::app::mode::Mode;
use crate::app::playback::{Abilities, Timeline};
use crate::lang::Lang;
use crate::puzzle::{Attempt, Design, Kind, Level};

/// Stays when the editor is closed, so that editing the same level again can still undo.
#[derive(Resource)]
pub struct Editor {
    pub history: History<Design>,
    /// The level that the editor was opened on, or that it last kept.
    pub original: Level,
    /// The design of `original`. `None` for a draft restored after a crash, which is unsaved.
    pub unchanged: Option<Design>,
    /// The puzzle that is played when the editor closes.
    pub source: Source,
    pub search: ParSearch,
    /// While a solution is played in place of the design: the attempt after each of its moves.
    pub solution: Option<Vec<Attempt>>,
    /// Whether the drag that is under way puts gems or loose tiles down, or takes them away.
    pub is_placing: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Edit {
    Rename(String),
    Resize(usize, usize),
    SetKind(Kind),
    SetMoves(usize),
    ToggleCrumbling,
    ToggleSolution,
}

/// Where to go on leaving the editor. The edits are saved first.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Leave {
    ToPlay,
    ToMap,
    ToQuit,
    /// Nowhere: another screen is already on show.
    Already,
}

pub fn is_editing(mode: Res<Mode>, screen: Res<Screen>) -> bool {
    *mode == Mode::Puzzles && *screen == Screen::Editor
}

impl Editor {
    pub fn new(original: Level, source: Source, lang: Lang) -> Self {
        let design = Design::of(&original.puzzle, original.name.get(lang));
        let mut search = ParSearch::default();
        search.start(design.puzzle(), None);
        Self {
            history: History::new(design.clone()),
            unchanged: Some(design),
            original,
            source,
            search,
            solution: None,
            is_placing: true,
        }
    }

    pub fn design(&self) -> &Design {
        self.history.current()
    }

    pub fn has_edits(&self) -> bool {
        self.unchanged.as_ref() != Some(self.design())
    }

    /// Whether the solution is that of a built-in or endless puzzle, and so is a hint.
    pub fn gives_puzzle_away(&self) -> bool {
        self.source.id().is_some() && self.design().puzzle() == self.original.puzzle
    }

    /// The original's file, with only what has been edited changed.
    pub fn level(&self, lang: Lang) -> Level {
        let design = self.design();
        let mut level = self.original.with_puzzle(&design.puzzle());
        if self
            .unchanged
            .as_ref()
            .is_none_or(|old| old.name != design.name)
        {
            let name = Some(design.name.trim()).filter(|name| !name.is_empty());
            level = level.with_name(lang, name.unwrap_or(lang.untitled_level()));
        }
        match self.search.par() {
            Some(par) => level.with_par(Some(par)),
            None => level,
        }
    }

    pub fn timeline(&self) -> Timeline {
        let start = [self.design().puzzle().attempt()];
        let route = self.solution.as_deref().unwrap_or(&start);
        let timeline = match route.last() {
            Some(Attempt::Steer(steer)) => {
                Timeline::of_case(&steer_case(steer.board(), steer.run().moves.len()))
            }
            _ => timeline_of(route).at(0),
        };
        timeline.with(Abilities {
            transport: self.solution.is_some(),
            ..default()
        })
    }
}
