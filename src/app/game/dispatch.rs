//! The one path by which an action changes the game.

use super::dialog::Leaving;
use super::motion::Motion;
use super::{Action, Attempt, BoardAction, CheckAction, Dialog, Errand, Game, Mode, PuzzleAction};
use crate::checker::Subject;
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::store::Toggle;

impl Game {
    /// Offers the action to the dialog, then to the mode, then to the controls that all modes share.
    /// Each hands on what it does not use.
    pub fn apply(&mut self, action: Action) {
        let for_mode = self
            .apply_anywhere(action)
            .and_then(|action| self.apply_to_dialog(action));
        let shared = for_mode.and_then(|action| match self.mode {
            Mode::Watch => self.apply_to_editor(action),
            Mode::Roll => self.apply_to_roll(action),
            Mode::Predict => self.apply_to_round(action),
            Mode::Puzzles => self.apply_to_attempt(action),
            Mode::Check => self.apply_to_check(action),
        });
        if let Some(action) = shared {
            self.apply_shared(action);
        }
    }

    /// What works whatever is open.
    fn apply_anywhere(&mut self, action: Action) -> Option<Action> {
        match action {
            Action::StepScale(by) => self.settings.step_scale(by),
            Action::FullScreen => self.errands.push(Errand::FullScreen),
            Action::SwitchLanguage => {
                self.lang = self.lang.pick(Lang::Ko, Lang::En);
                self.settings.language = Some(self.lang);
            }
            Action::Warn(text) => self.notify(text, true),
            Action::DismissNotice => self.notices.clear(),
            Action::MergeProgress(progress) => self.progress.merge(&progress),
            Action::Camera(action) => self.camera.apply(action, &self.timeline().board().clone()),
            Action::Quit => self.leave_document(Leaving::Quit),
            Action::Board(BoardAction::Saved(case, path)) => self.note_saved(case, &path),
            other => return Some(other),
        }
        None
    }

    fn apply_shared(&mut self, action: Action) {
        let mode_after = |steps: usize| Mode::ALL[(self.mode as usize + steps) % Mode::ALL.len()];
        match action {
            Action::Mode(mode) => self.enter(mode),
            Action::NextMode => self.enter(mode_after(1)),
            Action::PreviousMode => self.enter(mode_after(Mode::ALL.len() - 1)),
            Action::Speed(speed) => self.settings.set_speed(speed),
            Action::StepSpeed(by) => self.settings.step_speed(by),
            Action::Toggle(toggle) => {
                *self.settings.switch(toggle) ^= true;
                if toggle == Toggle::Phases {
                    self.jump(self.timeline().cursor());
                }
            }
            Action::Help => self.dialog = Some(Dialog::Keys),
            Action::Cancel => self.notices.clear(),
            Action::Open => self.errands.push(Errand::ChooseBoard),
            Action::Paste => self.errands.push(Errand::Paste),
            Action::Copy => self.copy(self.case_on_show().to_string()),
            Action::Pasted(text) => self.load_text(text),
            Action::Dropped(path) => self.load_file(path),
            Action::Board(action) => self.apply_to_board(action),
            Action::Puzzle(PuzzleAction::Play(source)) => self.start_puzzle(source),
            Action::Check(CheckAction::Start(path)) => self.start_check(Subject::Source(path)),
            other => self.apply_to_transport(&other),
        }
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        match mode {
            Mode::Roll => {
                let origin = if self.mode == Mode::Check {
                    Mode::Check
                } else {
                    Mode::Watch
                };
                let from = self
                    .check
                    .timeline()
                    .filter(|_| origin == Mode::Check)
                    .unwrap_or(&self.watch);
                self.roll = (from.taken_over(), origin);
            }
            Mode::Predict if self.round.results().is_empty() || self.round.is_over() => {
                self.new_round()
            }
            Mode::Puzzles if self.attempt.as_ref().is_none_or(Attempt::is_won) => {
                self.start_first_unsolved()
            }
            _ => {}
        }
        self.switch_to(mode);
    }

    pub(super) fn switch_to(&mut self, mode: Mode) {
        (self.mode, self.editor, self.playing, self.motion) =
            (mode, None, false, Motion::default());
        self.clear_passing_notices();
    }

    pub(super) fn copy(&mut self, text: String) {
        self.errands.push(Errand::Copy(text));
        self.notify(Phrase::of(Lang::copied), false);
    }

    fn case_on_show(&self) -> Case {
        let timeline = self.timeline();
        match self.mode {
            Mode::Watch | Mode::Roll if timeline.board() == self.document.case().board() => {
                self.document.case().clone()
            }
            _ => Case::new(
                timeline.board().clone(),
                timeline.last(),
                timeline.die().rules(),
            ),
        }
    }
}
