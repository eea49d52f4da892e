//! Choosing the program and the options of a check: by file, drop, paste, starter or command line.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::exhibit::Show;
use super::running::{Reported, StartCheck};
use super::saves::WatchFor;
use super::state::{Check, CheckRequest, Latest};
use crate::app::action::Action;
use crate::app::desktop_requests::{DesktopRequest, Incoming};
use crate::app::document::DropHandlers;
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::learning::OpenProblem;
use crate::app::mode::{Mode, Switch, in_mode};
use crate::app::notices::Notify;
use crate::app::opening::Opening;
use crate::app::preferences::ShownLanguage;
use crate::app::saved::Saved;
use crate::checker::{self, Options, SOURCE_EXTENSIONS, Subject};
use crate::lang::{Lang, Phrase};
use crate::problem::{self, MadeIn};
use crate::solver::Rules;
use crate::source::Language;
use crate::store::Settings;

/// No solution is longer, and a longer text would hold up every frame that draws it.
const MOST_PASTED_BYTES: usize = 1 << 20;

#[derive(Event, Clone, PartialEq)]
pub enum CheckAction {
    Choose,
    ChooseStarter(Language),
    WriteStarter(PathBuf),
    CheckFile(PathBuf),
    Paste(String),
    SetLanguage(Language),
    Run,
    Cancel,
    ShowInFolder,
    SetRules(Rules),
    SetCaseCount(bool),
    FollowAdvice,
    TryOtherRules,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let keys = [
        Binding::new(Key::Command(KeyO), CheckAction::Choose, Lang::choose_source),
        Binding::new(KeyR, CheckAction::Run, Lang::run_check),
        Binding::new(Escape, CheckAction::Cancel, Lang::cancel_check),
    ];
    let mut drop_handlers = app.world_mut().resource_mut::<DropHandlers>();
    drop_handlers.0.push(handle_drop);
    app.bind_keys(Lang::check_my_code, Layer::Mode, in_mode(Mode::Check), keys)
        .add_observer(operate)
        .add_systems(PostStartup, open_report);
}

/// Only in this mode is a program taken as one. Any other reads it for the cases in its comments.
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
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    if let Opening::Report {
        subject,
        options,
        report,
    } = &*opening
    {
        (request.subject, request.options) = (Some(subject.clone()), *options);
        request.remember(&mut settings);
        commands.trigger(WatchFor(request.subject.clone()));
        commands.trigger(Switch::To(Mode::Check));
        commands.trigger(Reported(report.clone()));
    }
}

/// Puts the last program and its result away.
fn begin_with(
    subject: Option<Subject>,
    latest: Latest,
    request: &mut CheckRequest,
    check: &mut Check,
    commands: &mut Commands,
) {
    // What is pasted next is usually the same program, mended.
    if !matches!(latest, Latest::Pasted) && request.subject != subject {
        request.last_failure = None;
    }
    request.subject.clone_from(&subject);
    *check = Check { latest, run: None };
    commands.trigger(WatchFor(subject));
    commands.trigger(Show::Latest);
}

/// The options under which the report advises checking again.
pub fn advised_options(check: &Check, options: Options) -> Option<Options> {
    check.report()?.failure.as_ref()?.advice?.followed(options)
}

fn operate(
    action: On<CheckAction>,
    language: Res<ShownLanguage>,
    mut request: ResMut<CheckRequest>,
    mut check: ResMut<Check>,
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    let (request, check, commands) = (&mut *request, &mut *check, &mut commands);
    match action.clone() {
        CheckAction::Run => match (&request.subject, request.offered_file.clone()) {
            (Some(_), _) => commands.trigger(StartCheck),
            (None, Some(path)) => commands.trigger(CheckAction::CheckFile(path)),
            (None, None) => commands.trigger(CheckAction::Choose),
        },
        CheckAction::Choose => {
            commands.write_message(DesktopRequest::ChooseFile {
                filter: Some((language.source_files(), &SOURCE_EXTENSIONS)),
                then: Arc::new(|path| CheckAction::CheckFile(path).into()),
            });
        }
        CheckAction::ChooseStarter(language) => {
            commands.write_message(DesktopRequest::ChooseDestination {
                file_name: language.file_name(),
                then: Arc::new(|path| CheckAction::WriteStarter(path).into()),
            });
        }
        CheckAction::WriteStarter(path) => {
            match problem::write_starter(&path, request.options.rules, language.0, MadeIn::Window) {
                Ok(()) => begin_with(
                    Some(Subject::Source(path)),
                    Latest::Started,
                    request,
                    check,
                    commands,
                ),
                Err(error) => {
                    commands.trigger(Notify::Warning(Phrase::of(|lang| error.message(lang))))
                }
            }
        }
        CheckAction::CheckFile(path) => {
            begin_with(
                Some(Subject::Source(path)),
                Latest::Nothing,
                request,
                check,
                commands,
            );
            commands.trigger(Switch::To(Mode::Check));
            commands.trigger(StartCheck);
        }
        CheckAction::Paste(text) => {
            let language = Language::guess(&text).unwrap_or(Language::Python);
            begin_with(
                Some(Subject::Pasted { text, language }),
                Latest::Pasted,
                request,
                check,
                commands,
            );
        }
        CheckAction::SetLanguage(chosen) => {
            if let Some(Subject::Pasted { language, .. }) = &mut request.subject {
                *language = chosen;
            }
        }
        CheckAction::Cancel if check.run.is_some() => {
            check.run = None;
            commands.trigger(Show::Latest);
        }
        // Source that was put away must not run on a later key.
        CheckAction::Cancel if matches!(check.latest, Latest::Pasted) => {
            begin_with(None, Latest::Nothing, request, check, commands);
        }
        CheckAction::Cancel => return,
        CheckAction::ShowInFolder => {
            if let Some(Subject::Source(path)) = &request.subject {
                commands.write_message(DesktopRequest::ShowInFolder(path.clone()));
            }
        }
        CheckAction::SetRules(rules) => {
            request.options.rules = rules;
            // The Problem page follows the rules of the die that is loaded.
            if check.report().is_none() && check.run.is_none() {
                commands.trigger(Show::Latest);
            }
        }
        CheckAction::SetCaseCount(reads_one) => request.options.case_count = reads_one,
        CheckAction::FollowAdvice => {
            request.options = advised_options(check, request.options).unwrap_or(request.options);
            commands.trigger(StartCheck);
        }
        CheckAction::TryOtherRules => {
            (request.options.rules, request.offered_file) = (Rules::Codetree, None);
            settings.checked_file.clear();
            begin_with(None, Latest::Nothing, request, check, commands);
            commands.trigger(OpenProblem);
        }
    }
    request.remember(&mut settings);
}
