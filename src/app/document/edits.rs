//! The case itself, with its edits.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::opening::ChosenRules;
use crate::app::playback::Timeline;
use crate::generate::presets;
use crate::input::Case;
use crate::lang::{Lang, Phrase};

const MAX_UNDO_STEPS: usize = 200;

#[derive(Resource)]
pub struct Document {
    case: Case,
    /// The case as it was opened or last saved. `None` if it is on no disk but as a draft.
    saved: Option<Case>,
    name: Phrase<String>,
    undo: VecDeque<Case>,
    redo: Vec<Case>,
}

/// The document's walk and the place in it, kept while another mode has the table.
#[derive(Resource)]
pub struct Bookmark(pub Timeline);

/// Another case has become the document.
#[derive(Event)]
pub struct Opened;

pub fn plugin(app: &mut App) {
    let rules = app.world().resource::<ChosenRules>().0.unwrap_or_default();
    let sample = presets::opening_case().with_rules(rules);
    app.insert_resource(Bookmark(Timeline::of_case(&sample)))
        .insert_resource(Document::new(sample, Phrase::of(Lang::the_sample)));
}

impl Document {
    pub(super) fn new(case: Case, name: Phrase<String>) -> Self {
        Self {
            saved: Some(case.clone()),
            case,
            name,
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    pub(super) fn unsaved(case: Case, name: Phrase<String>) -> Self {
        Self {
            saved: None,
            ..Self::new(case, name)
        }
    }

    /// Makes this the user's case, at its start.
    pub(super) fn open(self, commands: &mut Commands) {
        commands.insert_resource(Bookmark(Timeline::of_case(&self.case)));
        commands.insert_resource(self);
        commands.trigger(Opened);
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn name(&self) -> &Phrase<String> {
        &self.name
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref() != Some(&self.case)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The game goes on while a file dialog is open, so what was saved may not be this case at all.
    pub(super) fn note_saved(&mut self, case: Case, name: Phrase<String>) {
        if self.case == case || self.undo.contains(&case) || self.redo.contains(&case) {
            self.saved = Some(case);
            self.name = name;
        }
    }

    pub(super) fn give_up_edits(&mut self) {
        self.saved = Some(self.case.clone());
    }

    /// An edit that `joins` the last is undone together with it. Returns whether anything changed.
    pub fn edit(&mut self, case: Case, joins: bool) -> bool {
        if case == self.case {
            return false;
        }
        let old = std::mem::replace(&mut self.case, case);
        if !joins {
            self.undo.push_back(old);
        }
        if self.undo.len() > MAX_UNDO_STEPS {
            self.undo.pop_front();
        }
        self.redo.clear();
        true
    }

    pub fn undo(&mut self) {
        if let Some(case) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.case, case));
        }
    }

    pub fn redo(&mut self) {
        if let Some(case) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.case, case));
        }
    }
}
