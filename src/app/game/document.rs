//! The user's own case, with its edits.

use std::collections::VecDeque;

use crate::input::Case;
use crate::lang::Phrase;

const MAX_UNDO_STEPS: usize = 200;

pub struct Document {
    case: Case,
    /// The case as it was loaded or last saved.
    saved: Case,
    name: Phrase<String>,
    undo: VecDeque<Case>,
    redo: Vec<Case>,
}

impl Document {
    pub fn new(case: Case, name: Phrase<String>) -> Self {
        Self {
            saved: case.clone(),
            case,
            name,
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn name(&self) -> &Phrase<String> {
        &self.name
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.case != self.saved
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn has_held(&self, case: &Case) -> bool {
        self.case == *case || self.undo.contains(case) || self.redo.contains(case)
    }

    pub(super) fn mark_saved(&mut self, case: Case, name: Phrase<String>) {
        (self.saved, self.name) = (case, name);
    }

    /// An edit that `joins` the last is undone together with it. Returns whether anything changed.
    pub(super) fn edit(&mut self, case: Case, joins: bool) -> bool {
        if case == self.case {
            return false;
        }
        let old = std::mem::replace(&mut self.case, case);
        if !joins {
            self.undo.push_back(old);
            self.undo
                .drain(..self.undo.len().saturating_sub(MAX_UNDO_STEPS));
        }
        self.redo.clear();
        true
    }

    pub(super) fn undo(&mut self) {
        if let Some(case) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.case, case));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(case) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.case, case));
        }
    }
}
