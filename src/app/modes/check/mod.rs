//! Check my code: runs the checker in the background, and lays what it finds out on the board.

mod exhibit;
mod failure_panel;
mod panel;
mod program_tab;
mod saves;
mod stepper;
#[cfg(test)]
mod tests;
mod track;
mod two_dice;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::desktop_requests::{DesktopRequest, Incoming};
use crate::app::document::DropHandlers;
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::learning::OpenProblem;
use crate::app::mode::{self, Mode, ModeInfo, Switch, in_mode};
use crate::app::notices::Notify;
use crate::app::opening::{ChosenRules, Opening};
use crate::app::preferences::Language as ShownLanguage;
use crate::app::saved::Saved;
use crate::checker::{self, CheckError, Monitor, Options, Report, SOURCE_EXTENSIONS, Subject};
use crate::lang::{Lang, Phrase};
use crate::problem;
use crate::solver::Rules;
use crate::source::Language;
use crate::store::{Progress, Settings, Step};
use exhibit::LayOut;

/// No solution is longer, and a longer text would hold up every frame that draws it.
const MOST_PASTED_BYTES: usize = 1 << 20;

/// What is to be checked, and how.
#[derive(Resource)]
struct CheckRequest {
    subject: Option<Subject>,
    options: Options,
    /// Its cases run first in the next check of the same program.
    last_failure: Option<checker::Failure>,
}

#[derive(Resource, Default)]
enum Check {
    #[default]
    Idle,
    /// Pasted source is on show, and runs only when the player says so.
    Pasted,
    /// A starter has been written, and is checked when it is saved.
    Started,
    Running(Run),
    Done(Box<Report>),
    CouldNotRun(Phrase<String>),
}

struct Run {
    monitor: Arc<Monitor>,
    job: Job<Result<Report, CheckError>>,
}

/// Whatever ends a run, closing the window included, the checked program ends first.
impl Drop for Run {
    fn drop(&mut self) {
        self.monitor.cancel();
        self.job.finish();
    }
}

#[derive(Event, Clone, PartialEq)]
enum CheckAction {
    Choose,
    ChooseStarter(Language),
    WriteStarter(PathBuf),
    CheckFile(PathBuf),
    Paste(String),
    SetLanguage(Language),
    Run,
    Cancel,
    SetRules(Rules),
    SetCaseCount(bool),
    FollowAdvice,
    CompareSolutions,
    TryOtherRules,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let info = ModeInfo {
        mode: Mode::Check,
        name: Lang::check_my_code,
        summary: Lang::check_summary,
    };
    let keys = [
        Binding::new(Key::Command(KeyO), CheckAction::Choose, Lang::choose_source),
        Binding::new(KeyR, CheckAction::Run, Lang::run_check),
        Binding::new(Escape, CheckAction::Cancel, Lang::cancel_check),
    ];
    let options = Options {
        rules: app.world().resource::<ChosenRules>().0.unwrap_or_default(),
        ..Options::DEFAULT
    };
    mode::register(app, info);
    app.world_mut()
        .resource_mut::<DropHandlers>()
        .0
        .push(handle_drop);
    app.insert_resource(CheckRequest {
        subject: None,
        options,
        last_failure: None,
    })
    .init_resource::<Check>()
    .add_plugins((
        exhibit::plugin,
        panel::plugin,
        failure_panel::plugin,
        saves::plugin,
        stepper::plugin,
        track::plugin,
    ))
    .bind_keys(Lang::check_my_code, Layer::Mode, in_mode(Mode::Check), keys)
    .add_observer(operate)
    .add_systems(PostStartup, open_report)
    .add_systems(Update, collect.in_set(Frame::Results));
}

/// Only here is a program taken as one. Anywhere else it is read for the cases in its comments.
fn handle_drop(incoming: &Incoming, mode: Mode) -> Option<Action> {
    let action = match incoming {
        _ if mode != Mode::Check => return None,
        Incoming::File(path) => {
            checker::is_source(path).then(|| CheckAction::CheckFile(path.clone()))?
        }
        Incoming::Text(text) if text.len() > MOST_PASTED_BYTES || text.trim().is_empty() => {
            return None;
        }
        Incoming::Text(text) => {
            let is_case = || crate::input::read_cases(text.as_bytes()).is_ok();
            let is_source = Language::guess(text).is_some() || !is_case();
            is_source.then(|| CheckAction::Paste(text.clone()))?
        }
    };
    Some(action.into())
}

fn open_report(
    opening: Res<Opening>,
    mut request: ResMut<CheckRequest>,
    mut check: ResMut<Check>,
    mut commands: Commands,
) {
    if let Opening::Report {
        subject,
        options,
        report,
    } = &*opening
    {
        request.choose(subject.clone(), &mut commands);
        request.options = *options;
        request.last_failure = report.failure.clone();
        *check = Check::Done(report.clone());
        commands.trigger(LayOut::Afresh);
        commands.trigger(Switch::To(Mode::Check));
    }
}

impl CheckRequest {
    fn choose(&mut self, subject: Subject, commands: &mut Commands) {
        if self.subject.as_ref() != Some(&subject) {
            self.last_failure = None;
        }
        commands.trigger(saves::WatchFor(subject.clone()));
        self.subject = Some(subject);
    }
}

fn start(request: &CheckRequest) -> Option<Check> {
    let subject = request.subject.clone()?;
    let options = request.options;
    let monitor = Arc::new(Monitor::default());
    let watcher = monitor.clone();
    let last = request.last_failure.clone();
    let job = Job::spawn(move || checker::check(&subject, &options, last.as_ref(), &watcher));
    Some(Check::Running(Run { monitor, job }))
}

fn operate(
    action: On<CheckAction>,
    language: Res<ShownLanguage>,
    mut request: ResMut<CheckRequest>,
    mut check: ResMut<Check>,
    mut settings: ResMut<Saved<Settings>>,
    mut progress: ResMut<Saved<Progress>>,
    mut commands: Commands,
) {
    let next = match action.clone() {
        CheckAction::Run if request.subject.is_some() => start(&request),
        CheckAction::Choose | CheckAction::Run => {
            commands.write_message(DesktopRequest::ChooseFile {
                filter: Some((language.source_files(), &SOURCE_EXTENSIONS)),
                then: Arc::new(|path| CheckAction::CheckFile(path).into()),
            });
            None
        }
        CheckAction::ChooseStarter(language) => {
            let then = Arc::new(|path| CheckAction::WriteStarter(path).into());
            commands.write_message(DesktopRequest::ChooseDestination {
                file_name: language.file_name(),
                then,
            });
            None
        }
        CheckAction::WriteStarter(path) => {
            if let Err(error) = problem::write_starter(&path, request.options.rules, language.0) {
                return commands.trigger(Notify::Warning(Phrase::of(|lang| error.message(lang))));
            }
            progress.finish_step(Step::Write);
            request.choose(Subject::Source(path), &mut commands);
            Some(Check::Started)
        }
        CheckAction::CompareSolutions => {
            (settings.code, settings.moves_tab) = (true, false);
            return commands.trigger(Switch::To(Mode::Watch));
        }
        CheckAction::TryOtherRules => {
            request.options.rules = Rules::Codetree;
            request.subject = None;
            *check = Check::Idle;
            commands.trigger(LayOut::Afresh);
            return commands.trigger(OpenProblem);
        }
        CheckAction::CheckFile(path) => {
            request.choose(Subject::Source(path), &mut commands);
            commands.trigger(Switch::To(Mode::Check));
            start(&request)
        }
        CheckAction::Paste(text) => {
            let language = Language::guess(&text).unwrap_or(Language::Python);
            let last_failure = request.last_failure.take();
            request.choose(Subject::Pasted { text, language }, &mut commands);
            // What is pasted next is usually the same program, mended.
            request.last_failure = last_failure;
            Some(Check::Pasted)
        }
        CheckAction::SetLanguage(chosen) => {
            if let Some(Subject::Pasted { language, .. }) = &mut request.subject {
                *language = chosen;
            }
            None
        }
        CheckAction::Cancel => match (&*check, &request.subject) {
            (Check::Running(_), Some(Subject::Pasted { .. })) => Some(Check::Pasted),
            (Check::Running(_) | Check::Pasted, _) => Some(Check::Idle),
            _ => None,
        },
        CheckAction::SetRules(rules) => {
            request.options.rules = rules;
            return commands.trigger(LayOut::Afresh);
        }
        CheckAction::SetCaseCount(reads_one) => return request.options.case_count = reads_one,
        CheckAction::FollowAdvice => {
            let advice = check.failure().and_then(|failure| failure.advice);
            let Some(options) = advice.and_then(|advice| advice.followed(request.options)) else {
                return;
            };
            request.options = options;
            start(&request)
        }
    };
    if let Some(next) = next {
        // Source that was put away must not run on a later key.
        if matches!(
            (&next, &request.subject),
            (Check::Idle, Some(Subject::Pasted { .. }))
        ) {
            request.subject = None;
        }
        *check = next;
        commands.trigger(LayOut::Afresh);
    }
}

impl Check {
    fn failure(&self) -> Option<&checker::Failure> {
        let Self::Done(report) = self else {
            return None;
        };
        report.failure.as_ref()
    }
}

fn collect(
    mode: Res<Mode>,
    mut check: ResMut<Check>,
    mut request: ResMut<CheckRequest>,
    mut progress: ResMut<Saved<Progress>>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    let Check::Running(run) = &mut *check else {
        return;
    };
    let result = jobs.collect(&mut run.job);
    if run.job.is_pending() {
        return;
    }
    if *mode != Mode::Check
        && let Some(result) = &result
    {
        let verdict = |lang: Lang| {
            result.as_ref().map_or(lang.could_not_check(), |report| {
                lang.verdict(report.verdict())
            })
        };
        commands.trigger(Notify::News(Phrase::of(|lang| {
            lang.check_has_ended(verdict(lang))
        })));
    }
    *check = match result {
        Some(Ok(report)) => {
            progress.finish_step(Step::Write);
            if report.failure.is_none() {
                progress.finish_step(Step::Accepted);
            }
            request.last_failure.clone_from(&report.failure);
            Check::Done(Box::new(report))
        }
        Some(Err(error)) => Check::CouldNotRun(Phrase::of(|lang| lang.check_error(&error))),
        None => Check::Idle,
    };
    commands.trigger(LayOut::Afresh);
}
