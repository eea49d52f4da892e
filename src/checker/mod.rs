//! Finds, shrinks and explains a fault in someone's solution. `docs/checking.md` gives the method.

mod advice;
mod answer_place;
mod catalogue;
mod diagnose;
mod evidence;
mod finding;
mod follow;
mod habits;
mod header;
mod judge;
mod measure;
mod monitor;
mod naming;
mod path;
mod plan;
mod program;
mod report;
mod saved_file;
mod shrink;
mod trials;

use std::time::Duration;

pub use advice::Advice;
pub use catalogue::Mistake;
pub use finding::{EdgeFault, Faces, Fact, Finding, Landing, Part, Shape};
pub use follow::{Followed, ProgramPose, Recording, Remark, Role, Value, Variable};
pub use monitor::{Monitor, Progress, Retried, Step};
pub use plan::CaseKind;
pub use program::{CheckError, SOURCE_EXTENSIONS, Subject, Warning, is_source};
pub use report::{
    Failure, Flood, GhostPose, Obstacle, Outcome, Printed, Report, Stage, Usage, Verdict,
};
pub use saved_file::SavedFile;
pub use trials::Trial;

use crate::solver::Rules;
use habits::Habit;
use program::{Executable, Program};
use trials::Trials;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub seed: u64,
    pub cases: usize,
    /// For one run. `None` chooses by language.
    pub time_limit: Option<Duration>,
    pub rules: Rules,
    /// Whether the program reads a count of cases first.
    pub case_count: bool,
}

impl Options {
    pub const DEFAULT: Self = Self {
        seed: 23288,
        cases: 500,
        time_limit: None,
        rules: Rules::Boj,
        case_count: false,
    };
}

/// Builds `subject` if it is a source file, then examines it. After an edit, the cases of the `last`
/// failure run first, and [`Monitor::retried`] tells how that went while the rest of the check goes on.
pub fn check(
    subject: &Subject,
    options: &Options,
    last: Option<&Failure>,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let executable = Executable::prepare(subject, options, monitor)?;
    let mut report = examine(&executable, options, last, monitor)?;
    if let Some(failure) = report.failure.as_mut().filter(|it| it.may_be_followed()) {
        let known = case_to_follow(&executable, failure, monitor)?;
        let found = follow::follow(subject, &executable, &known, options, monitor)?;
        (failure.followed, failure.recording) = (found.followed, found.recording);
    }
    report.usage = executable.usage();
    report.warnings.extend(executable.warnings);
    Ok(report)
}

/// A finding about C names a cell, so the variables are followed on that cell's board.
fn case_to_follow(
    program: &dyn Program,
    failure: &Failure,
    monitor: &Monitor,
) -> Result<Failure, CheckError> {
    let Some(Finding {
        fact: Fact::Region { .. },
        case,
    }) = &failure.finding
    else {
        return Ok(failure.clone());
    };
    let outcome = program.run(case, monitor)?;
    Ok(Failure::new(
        case.clone(),
        case.walk().total() as i128,
        outcome,
    ))
}

fn examine(
    program: &dyn Program,
    options: &Options,
    last: Option<&Failure>,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let is_worth_retrying = |last: &&Failure| {
        last.case.rules() == options.rules && !last.advice.is_some_and(Advice::answers_were_right)
    };
    let still_failing = match last.filter(is_worth_retrying) {
        Some(last) => retry(program, last, monitor)?,
        None => None,
    };
    let mut trials = Trials::new(program, monitor);
    monitor.begin(Step::Searching, Some(options.cases));
    let (cases_run, found) = trials.search(plan::cases(options))?;
    // The search's own failure goes first, so that a program gets one report whatever came before it.
    let failure = match found.or(still_failing) {
        Some(found) => match answer_place::find(&mut trials, options)? {
            Some(read_elsewhere) => return examine(&read_elsewhere, options, last, monitor),
            None => Some(explain(&mut trials, found, cases_run, options)?),
        },
        None => match plan::samples(options.rules)
            .into_iter()
            .take(cases_run)
            .next_back()
        {
            Some(sample) => judge::objection(&trials, sample)?,
            None => None,
        },
    };
    Ok(Report {
        cases_run,
        coverage: plan::coverage(options, cases_run),
        failure,
        warnings: Vec::new(),
        usage: Usage::default(),
    })
}

/// The first of the cases of `last` that still fails.
fn retry(
    program: &dyn Program,
    last: &Failure,
    monitor: &Monitor,
) -> Result<Option<Trial>, CheckError> {
    let cases = [last.shown_case(), last.case.clone()].into_iter();
    let (_, failing) = Trials::new(program, monitor).search(cases)?;
    monitor.set_retried(match &failing {
        Some(trial) => Retried::StillFails(trial.clone()),
        None => Retried::Passes,
    });
    Ok(failing)
}

fn explain(
    trials: &mut Trials,
    found: Trial,
    cases_run: usize,
    options: &Options,
) -> Result<Failure, CheckError> {
    trials.monitor.begin(Step::Shrinking, None);
    if let Some(habit) = habits::find(trials, &found, options)? {
        let mut failure = Failure::new(found.case, found.expected, found.outcome);
        match habit {
            Habit::Advice(advice) => failure.advice = Some(advice),
            Habit::Obstacle(obstacle) => failure.obstacle = Some(obstacle),
        }
        return Ok(failure);
    }
    let smallest = shrink::shrink(trials, found.clone(), cases_run, options)?;
    trials.monitor.begin(Step::Diagnosing, None);
    diagnose::diagnose(trials, smallest, &found, options)
}

#[cfg(test)]
mod tests;
