//! Undo and redo, for everything that has them: a list of states and a cursor.

use bevy::prelude::*;

use super::key::Key;
use super::keymap::Binding;
use crate::lang::{Lang, messages};

messages! {
    undo => "Undo", "되돌리기";
    redo => "Redo", "다시 실행";
}

/// Whichever history is in use observes this.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum HistoryAction {
    Undo,
    Redo,
}

pub fn undo_keys() -> Binding {
    Binding::new(KeyCode::KeyZ, HistoryAction::Undo, Lang::undo)
        .or(Key::Command(KeyCode::KeyZ))
        .repeating()
}

pub fn redo_keys() -> Binding {
    Binding::new(KeyCode::KeyY, HistoryAction::Redo, Lang::redo)
        .or(Key::Command(KeyCode::KeyY))
        .or(Key::CommandShift(KeyCode::KeyZ))
        .repeating()
}

#[derive(Clone)]
pub struct History<T> {
    /// Never empty. The states after the cursor have been undone.
    states: Vec<T>,
    cursor: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self {
            states: vec![first],
            cursor: 0,
        }
    }

    pub fn current(&self) -> &T {
        &self.states[self.cursor]
    }

    /// What undoing would go back to.
    pub fn previous(&self) -> Option<&T> {
        self.states[..self.cursor].last()
    }

    pub fn states(&self) -> &[T] {
        &self.states
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Goes on to `state`, in place of any that were undone.
    pub fn push(&mut self, state: T) {
        self.states.truncate(self.cursor + 1);
        self.states.push(state);
        self.cursor += 1;
    }

    pub fn can(&self, action: HistoryAction) -> bool {
        match action {
            HistoryAction::Undo => self.cursor > 0,
            HistoryAction::Redo => self.cursor + 1 < self.states.len(),
        }
    }

    pub fn apply(&mut self, action: HistoryAction) {
        match action {
            _ if !self.can(action) => {}
            HistoryAction::Undo => self.cursor -= 1,
            HistoryAction::Redo => self.cursor += 1,
        }
    }
}

impl<T: PartialEq> History<T> {
    /// Goes on to `state`, and returns whether that was a change. An edit that `joins` the last is
    /// undone together with it.
    pub fn edit(&mut self, state: T, joins: bool) -> bool {
        /// Each state may be a whole large board.
        const MOST_STEPS: usize = 200;
        if state == *self.current() {
            return false;
        }
        if joins {
            self.apply(HistoryAction::Undo);
        }
        self.push(state);
        if self.cursor > MOST_STEPS {
            self.states.remove(0);
            self.cursor -= 1;
        }
        true
    }
}

#[test]
fn undoing_and_redoing_visit_the_same_states_and_a_joined_edit_is_one_step() {
    let mut history = History::new(0);
    for (state, joins) in [(1, false), (2, false), (3, true), (3, false)] {
        history.edit(state, joins);
    }
    let mut after = |action| {
        history.apply(action);
        *history.current()
    };
    use HistoryAction::*;
    assert_eq!(
        [Undo, Undo, Undo, Redo, Redo, Redo].map(&mut after),
        [1, 0, 0, 1, 3, 3]
    );
}
