//! Questions and messages that sit over the game.

use std::path::Path;

use super::{Action, BoardAction, Errand, Game, MAX_WINDOW_SIDE, loading};
use crate::generate::seeded_board;
use crate::input::Case;
use crate::lang::Phrase;
use crate::solver::{Heading, Rules};

pub enum Dialog {
    Keys,
    Problem(Phrase<String>),
    Cases { cursor: usize },
    Random(RandomBoard),
    Unsaved(Leaving),
}

#[derive(Clone, Copy, Debug)]
pub struct RandomBoard {
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
}

/// Why the user's case is about to go.
pub enum Leaving {
    For(Case, Phrase<String>),
    Quit,
}

impl Game {
    pub(super) fn apply_to_dialog(&mut self, action: Action) -> Option<Action> {
        let Some(dialog) = self.dialog.take() else {
            return Some(action);
        };
        let case_count = self.loaded.as_ref().map_or(1, |loaded| loaded.cases.len());
        self.dialog = match (dialog, action) {
            (_, Action::Cancel)
            | (Dialog::Keys, Action::Help)
            | (Dialog::Keys | Dialog::Problem(_), Action::Confirm) => None,
            // These only tell, so they give way to whatever the player does next.
            (Dialog::Keys | Dialog::Problem(_), action) => return Some(action),
            (Dialog::Cases { cursor }, Action::Arrow(way)) => {
                let by = if matches!(way, Heading::North | Heading::West) {
                    -1
                } else {
                    1
                };
                Some(Dialog::Cases {
                    cursor: cursor.saturating_add_signed(by).min(case_count - 1),
                })
            }
            (Dialog::Cases { cursor: index }, Action::Confirm)
            | (Dialog::Cases { .. }, Action::Board(BoardAction::ChooseCase(index))) => {
                let leaving = self.loaded.as_ref()?.choice(index)?;
                self.leave_document(leaving);
                return None;
            }
            (Dialog::Random(_), Action::Board(BoardAction::SetRandom(random))) => {
                Some(Dialog::Random(random))
            }
            (Dialog::Random(RandomBoard { rows, cols, seed }), Action::Confirm) => {
                let board =
                    seeded_board(rows.min(MAX_WINDOW_SIDE), cols.min(MAX_WINDOW_SIDE), seed);
                let name = Phrase::of(|lang| lang.random_board_name(seed));
                self.leave_document(Leaving::For(
                    Case::new(board, loading::USUAL_MOVES, Rules::Boj),
                    name,
                ));
                return None;
            }
            (Dialog::Unsaved(leaving), Action::Erase) => {
                self.leave(leaving);
                None
            }
            (dialog @ Dialog::Unsaved(_), Action::Confirm | Action::Board(BoardAction::Save)) => {
                self.errands
                    .push(Errand::Save(self.document.case().clone()));
                Some(dialog)
            }
            (dialog, _) => Some(dialog),
        };
        None
    }

    /// The only way that the user's case is replaced or the game ends, so edits are always asked about.
    pub(super) fn leave_document(&mut self, leaving: Leaving) {
        if self.document.has_unsaved_edits() {
            self.dialog = Some(Dialog::Unsaved(leaving));
        } else {
            self.leave(leaving);
        }
    }

    fn leave(&mut self, leaving: Leaving) {
        self.dialog = None;
        match leaving {
            Leaving::For(case, name) => self.adopt(&case, name),
            Leaving::Quit => self.errands.push(Errand::Quit),
        }
    }

    pub(super) fn note_saved(&mut self, case: Case, path: &Path) {
        let name = loading::file_name(path);
        self.notify(Phrase::of(|lang| lang.saved(name.get(lang))), false);
        // The file dialog does not hold the game still, so another board may have been loaded since.
        if self.document.has_held(&case) {
            self.document.mark_saved(case, name);
        }
        if let Some(Dialog::Unsaved(leaving)) = self
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::Unsaved(_)))
        {
            self.leave_document(leaving);
        }
    }
}
