//! Check my code: runs the checker in the background and lays its failing case out as a timeline.

use std::sync::Arc;

use super::{Action, CheckAction, Errand, Game, Mode, Timeline};
use crate::app::jobs::Job;
use crate::checker::{self, CheckError, Failure, Monitor, Options, Report, Subject};
use crate::lang::Phrase;

/// How many moves past the first wrong one can be played, to watch the two dice part.
const MOVES_BEYOND: u64 = 6;

pub struct Check {
    pub subject: Option<Subject>,
    pub options: Options,
    pub state: CheckState,
}

pub enum CheckState {
    Idle,
    Running(Run),
    Done(Box<Report>, Option<Timeline>),
    CouldNotRun(Phrase<String>),
}

pub struct Run {
    pub monitor: Arc<Monitor>,
    job: Job<Result<Report, CheckError>>,
}

/// Whatever ends a run, closing the window included, the checked program ends first.
impl Drop for Run {
    fn drop(&mut self) {
        self.monitor.cancel();
        self.job.wait();
    }
}

impl Default for Check {
    fn default() -> Self {
        Self {
            subject: None,
            options: Options::DEFAULT,
            state: CheckState::Idle,
        }
    }
}

impl Check {
    pub fn is_running(&self) -> bool {
        matches!(self.state, CheckState::Running(_))
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let CheckState::Done(report, _) = &self.state {
            report.failure.as_ref()
        } else {
            None
        }
    }

    pub(super) fn timeline(&self) -> Option<&Timeline> {
        if let CheckState::Done(_, timeline) = &self.state {
            timeline.as_ref()
        } else {
            None
        }
    }

    pub(super) fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        if let CheckState::Done(_, timeline) = &mut self.state {
            timeline.as_mut()
        } else {
            None
        }
    }

    fn finish(&mut self, report: Report) {
        let timeline = report.failure.as_ref().map(|failure| {
            let wrong = failure.case.k();
            let last = (failure.ghost.len() as u64)
                .saturating_sub(1)
                .clamp(wrong, wrong + MOVES_BEYOND);
            let mut timeline = Timeline::of_case(&failure.case.with_moves(last));
            timeline.seek(wrong.saturating_sub(1));
            timeline
        });
        self.state = CheckState::Done(Box::new(report), timeline);
    }
}

impl Game {
    pub(super) fn open_report(&mut self, subject: Subject, options: Options, report: Report) {
        (self.check.subject, self.check.options) = (Some(subject), options);
        self.check.finish(report);
        self.switch_to(Mode::Check);
    }

    pub(super) fn start_check(&mut self, subject: Subject) {
        let (monitor, options) = (Arc::new(Monitor::default()), self.check.options);
        let (watcher, checked) = (monitor.clone(), subject.clone());
        let job = Job::spawn(move || checker::check(&checked, &options, &watcher));
        (self.check.subject, self.check.state) =
            (Some(subject), CheckState::Running(Run { monitor, job }));
        self.switch_to(Mode::Check);
    }

    pub(super) fn poll_check(&mut self) -> bool {
        let CheckState::Running(run) = &mut self.check.state else {
            return false;
        };
        match run.job.poll() {
            Some(Ok(report)) => self.check.finish(report),
            Some(Err(error)) => {
                self.check.state =
                    CheckState::CouldNotRun(Phrase::of(|lang| lang.check_error(&error)))
            }
            None => return false,
        }
        if self.mode == Mode::Check {
            self.switch_to(Mode::Check);
        }
        true
    }

    pub(super) fn apply_to_check(&mut self, action: Action) -> Option<Action> {
        match (action, &self.check.state) {
            (Action::Restart, _) if self.check.subject.is_some() => {
                self.start_check(self.check.subject.clone()?)
            }
            (Action::Open | Action::Restart, _) | (Action::Confirm, CheckState::Idle) => {
                self.errands.push(Errand::ChooseSource)
            }
            // Only here does a dropped program run. Anywhere else it is read for the cases in its comments.
            (Action::Dropped(path), _) if checker::is_source(&path) => {
                self.start_check(Subject::Source(path))
            }
            (Action::Cancel, CheckState::Running(run)) => run.monitor.cancel(),
            (Action::Copy, _) if self.check.failure().is_some() => {
                self.copy(self.check.failure()?.case.to_string())
            }
            (Action::Check(CheckAction::SetRules(rules)), _) => self.check.options.rules = rules,
            (Action::Check(CheckAction::SetCaseCount(on)), _) => self.check.options.case_count = on,
            (other, _) => return Some(other),
        }
        None
    }
}
