//! Starts and cancels a check, and takes in its results as they come.

use std::sync::Arc;

use bevy::prelude::*;

use super::exhibit::Show;
use super::state::{Check, CheckRequest, Latest, Run};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::mode::Mode;
use crate::app::notices::Notify;
use crate::app::saved::Saved;
use crate::checker::{self, Monitor, Part, PartState, Report};
use crate::lang::{Lang, Phrase};
use crate::store::{Progress, Step};

/// Checks the chosen program, in place of any check that is running.
#[derive(Event)]
pub struct StartCheck;

#[derive(Event)]
pub struct Reported(pub Box<Report>);

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(take_report)
        .add_systems(Update, collect.in_set(Frame::Results));
}

fn start(_: On<StartCheck>, request: Res<CheckRequest>, mut check: ResMut<Check>) {
    let Some(subject) = request.subject.clone() else {
        return;
    };
    // The old program must have ended before the new one is timed.
    let sample_walk = check.run.take().and_then(|old| old.sample_walk.clone());
    let (options, last) = (request.options, request.last_failure.clone());
    let monitor = Arc::new(Monitor::default());
    let watcher = monitor.clone();
    check.run = Some(Run {
        monitor,
        job: Job::spawn(move || checker::check(&subject, &options, last.as_ref(), &watcher)),
        sample_walk,
        has_own_walk: false,
    });
}

fn collect(mode: Res<Mode>, mut check: ResMut<Check>, mut jobs: Jobs, mut commands: Commands) {
    let Some(run) = &mut check.run else {
        return;
    };
    let result = jobs.collect(&mut run.job);
    if !run.has_own_walk
        && let Some(walk) = run.monitor.sample_walk()
    {
        (run.sample_walk, run.has_own_walk) = (Some(walk), true);
        commands.trigger(Show::SampleWalk);
    }
    if run.job.is_pending() {
        return;
    }
    if *mode != Mode::Check
        && let Some(result) = &result
    {
        let verdict = |lang: Lang| match result {
            Ok(report) => lang.verdict(report.shown_verdict()),
            Err(_) => lang.could_not_check(),
        };
        commands.trigger(Notify::News(Phrase::of(|lang| {
            lang.check_has_ended(verdict(lang))
        })));
    }
    match result {
        Some(Ok(report)) => return commands.trigger(Reported(Box::new(report))),
        Some(Err(error)) => {
            check.latest = Latest::CouldNotRun(Phrase::of(|lang| lang.check_error(&error)))
        }
        None => {}
    }
    check.run = None;
    commands.trigger(Show::Latest);
}

fn take_report(
    reported: On<Reported>,
    mut check: ResMut<Check>,
    mut request: ResMut<CheckRequest>,
    mut progress: ResMut<Saved<Progress>>,
    mut commands: Commands,
) {
    let report = reported.0.clone();
    if !is_bare_starter(&report) {
        progress.finish_step(Step::Write);
    }
    if report.failure.is_none() {
        progress.finish_step(Step::Accepted);
    }
    request.last_failure.clone_from(&report.failure);
    *check = Check {
        latest: Latest::Report(report),
        run: None,
    };
    commands.trigger(Show::Latest);
}

fn is_bare_starter(report: &Report) -> bool {
    let is_unwritten = |state| matches!(state, PartState::Missing | PartState::Unseen);
    let parts = report.parts.as_ref().filter(|_| report.failure.is_some());
    parts.is_some_and(|parts| {
        Part::ALL
            .into_iter()
            .all(|part| is_unwritten(parts.state(part)))
    })
}
