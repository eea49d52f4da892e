//! Editing the user's case in place.

use super::{
    Action, BoardAction, Dialog, Errand, Game, MAX_WINDOW_SIDE, Mode, RandomBoard, Timeline,
};
use crate::generate::fresh_seed;
use crate::input::Case;
use crate::solver::{Board, Cell, MAX_MOVES};

pub struct Editor {
    pub brush: u8,
    pub cursor: Cell,
    /// Whether the stroke being painted has changed a tile yet, and so has its undo step.
    has_stroke: bool,
}

impl Game {
    pub(super) fn apply_to_editor(&mut self, action: Action) -> Option<Action> {
        let Some(editor) = &mut self.editor else {
            return Some(action);
        };
        let cursor = editor.cursor;
        match action {
            Action::Digit(number @ 1..=9) => editor.brush = number,
            Action::Arrow(on_screen) => {
                editor.cursor = self
                    .watch
                    .board()
                    .neighbour(cursor, self.camera.on_board(on_screen))
                    .unwrap_or(cursor);
            }
            Action::Confirm => self.paint(cursor, false),
            Action::Undo | Action::Back => {
                self.document.undo();
                self.follow_document();
            }
            Action::Redo => {
                self.document.redo();
                self.follow_document();
            }
            Action::Cancel | Action::Board(BoardAction::Edit) | Action::Mode(Mode::Watch) => {
                self.editor = None
            }
            Action::PlayPause | Action::Step | Action::Seek(_) | Action::NextReversal => {
                self.editor = None;
                return Some(action);
            }
            other => return Some(other),
        }
        None
    }

    pub(super) fn apply_to_board(&mut self, action: BoardAction) {
        let case = self.document.case();
        match action {
            BoardAction::Open(path) => self.load_file(path),
            BoardAction::Use(case, name) => {
                self.leave_document(super::dialog::Leaving::For(case, name))
            }
            BoardAction::AskCase if self.loaded.is_some() => {
                self.dialog = Some(Dialog::Cases { cursor: 0 })
            }
            BoardAction::AskRandom => {
                let random = RandomBoard {
                    rows: case.board().rows(),
                    cols: case.board().cols(),
                    seed: fresh_seed(),
                };
                self.dialog = Some(Dialog::Random(random));
            }
            BoardAction::Edit => {
                self.switch_to(Mode::Watch);
                self.editor = Some(Editor {
                    brush: 1,
                    cursor: Cell::default(),
                    has_stroke: false,
                });
            }
            BoardAction::Paint { cell, continues } => self.paint(cell, continues),
            BoardAction::Resize { rows, cols } => {
                let old = case.board();
                let number = |row, col| old.cell(row, col).map_or(1, |cell| old.number(cell));
                self.edit(case.with_board(Board::from_fn(
                    rows.min(MAX_WINDOW_SIDE),
                    cols.min(MAX_WINDOW_SIDE),
                    number,
                )));
            }
            BoardAction::SetMoves(moves) => self.edit(case.with_moves(moves.min(MAX_MOVES))),
            BoardAction::SetRules(rules) => self.edit(case.with_rules(rules)),
            BoardAction::Save => self.errands.push(Errand::Save(case.clone())),
            BoardAction::AskCase
            | BoardAction::ChooseCase(_)
            | BoardAction::SetRandom(_)
            | BoardAction::Saved(..) => {}
        }
    }

    fn paint(&mut self, cell: Cell, continues: bool) {
        let case = self.document.case();
        // A click can arrive just after the board has shrunk from under it.
        let (Some(editor), Some(cell)) =
            (&mut self.editor, case.board().cell(cell.row(), cell.col()))
        else {
            return;
        };
        let joins = continues && editor.has_stroke;
        let changed = self.document.edit(
            case.with_board(case.board().painted(cell, editor.brush)),
            joins,
        );
        (editor.cursor, editor.has_stroke) = (cell, joins || changed);
        if changed {
            self.follow_document();
        }
    }

    fn edit(&mut self, case: Case) {
        if self.document.edit(case, false) {
            self.follow_document();
        }
    }

    /// Rebuilds the walk after an edit, staying on the same move where there is one.
    fn follow_document(&mut self) {
        let cursor = self.watch.cursor();
        self.watch = Timeline::of_case(self.document.case());
        self.watch.seek(cursor);
        self.motion = Default::default();
        if let Some(editor) = &mut self.editor {
            editor.cursor = self
                .watch
                .board()
                .cell(editor.cursor.row(), editor.cursor.col())
                .unwrap_or_default();
        }
    }
}
