//! Finds, shrinks and explains a fault in someone's solution. `docs/checking.md` gives the method.

mod advice;
mod answer_place;
mod catalogue;
mod crash;
mod diagnose;
mod finding;
mod follow;
mod habits;
mod header;
mod judge;
mod measure;
mod monitor;
mod naming;
mod options;
mod outcome;
mod plan;
mod program;
mod report;
mod saved_file;
mod shrink;
mod stage;
mod stories;
mod story;
mod syntax;
mod threads;
mod trials;

use std::time::{Duration, Instant};

pub use advice::Advice;
pub use catalogue::Mistake;
pub use crash::Crash;
pub use finding::{EdgeFault, Faces, Fact, Finding, FindingPart, Landing, Shape, Stage};
pub use follow::{
    Ending, Fault, Followed, Part, PartState, Parts, ProgramPose, Remark, Role, Slip, Statement,
    Tip, TracedMove, TracedWalk, Value, WrongHeading,
};
pub use monitor::{Activity, Monitor, Progress, Retried};
pub use options::Options;
pub use outcome::{Flood, Outcome, Printed, Trial, Usage, Verdict};
pub use plan::CaseKind;
pub use program::{CheckError, SOURCE_EXTENSIONS, Subject, Warning, is_source};
pub use report::{Failure, Report};
pub use saved_file::SavedFile;
pub use story::{Story, Topic};

use crate::source::Language;
use crash::Listing;
use follow::{Following, Study};
use habits::Habit;
use program::{Executable, Program};
use threads::joined;
use trials::Trials;

/// Python and Java start slowly, so the cases wait up to this long for the sample's walk to be shown.
const WALK_HEAD_START: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);

/// Builds `subject` if it is a source file, then examines it. After an edit, the cases of the `last`
/// failure run first, and `monitor` has each early result while the rest of the check goes on.
pub fn check(
    subject: &Subject,
    options: &Options,
    last: Option<&Failure>,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let (listing, study_monitor) = (subject.listing(), monitor.child());
    let listing = listing.as_ref();
    std::thread::scope(|scope| {
        let studying = scope.spawn(|| match listing {
            Some(it) => Study::begin(it, options, &study_monitor, |walk| monitor.show_walk(walk)),
            None => Ok(None),
        });
        let checked = Executable::prepare(subject, options, monitor).and_then(|executable| {
            let is_slow =
                listing.is_some_and(|it| matches!(it.language, Language::Python | Language::Java));
            let deadline = Instant::now() + WALK_HEAD_START;
            while is_slow
                && monitor.sample_walk().is_none()
                && !studying.is_finished()
                && Instant::now() < deadline
            {
                std::thread::sleep(POLL);
            }
            let study = || joined(studying);
            let mut report = examine(&executable, listing, options, last, monitor, study)?;
            report.usage = executable.usage();
            report.warnings = executable.warnings().to_vec();
            Ok(report)
        });
        study_monitor.cancel();
        checked
    })
}

/// Searches for a failing case and explains it. `study` waits for the traced runs, which another
/// thread makes meanwhile.
fn examine(
    program: &dyn Program,
    listing: Option<&Listing>,
    options: &Options,
    last: Option<&Failure>,
    monitor: &Monitor,
    study: impl FnOnce() -> Result<Option<Study>, CheckError>,
) -> Result<Report, CheckError> {
    let is_worth_retrying = |last: &&Failure| {
        last.case.rules() == options.rules && !last.advice.is_some_and(Advice::answers_were_right)
    };
    let still_failing = match last.filter(is_worth_retrying) {
        Some(last) => retry(program, last, monitor)?,
        None => None,
    };
    let mut trials = Trials::new(program, monitor);
    monitor.begin(Activity::Searching, Some(options.cases));
    let (cases_run, found) = trials.search(plan::cases(options))?;
    // The search's own failure goes first, so that a program gets one report whatever came before it.
    let mut failure = match found.or(still_failing) {
        Some(found) => match answer_place::find(&mut trials, options)? {
            Some(read_elsewhere) => {
                return examine(&read_elsewhere, listing, options, last, monitor, study);
            }
            None => Some(explain(&mut trials, found, cases_run, options)?),
        },
        None => judge::objection(&trials, options, cases_run)?,
    };
    let advice = failure.as_ref().and_then(|failure| failure.advice);
    let following = match (study()?, advice) {
        (None, _) => Following::default(),
        (Some(study), None) => study.conclude(program, failure.as_ref(), monitor)?,
        (Some(study), Some(advice)) if advice.answers_were_right() => {
            study.conclude(program, None, monitor)?
        }
        (Some(study), Some(_)) => study.only_sample_walk(),
    };
    if let Some(walk) = &following.sample_walk {
        monitor.show_walk(walk);
    }
    let mut stories = Vec::new();
    if let Some(failure) = &mut failure {
        failure.followed = following.followed.clone().map(|(followed, _)| followed);
        stories = stories::choose(failure, &following, program, listing, monitor)?;
    }
    Ok(Report {
        parts: following.parts,
        sample_walk: following.sample_walk,
        stories,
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
    trials.monitor.set_first_failure(&found);
    trials.monitor.begin(Activity::Shrinking, None);
    if let Some(habit) = habits::find(trials, &found, options)? {
        let mut failure = Failure::new(found.case, found.expected, found.outcome);
        match habit {
            Habit::Advice(advice) => failure.advice = Some(advice),
            Habit::AlwaysZero => failure.is_always_zero = true,
        }
        return Ok(failure);
    }
    let smallest = shrink::shrink(trials, found, cases_run, options)?;
    trials.monitor.begin(Activity::Diagnosing, None);
    let mut failure = Failure::new(smallest.case, smallest.expected, smallest.outcome);
    diagnose::diagnose(trials, &mut failure, options)?;
    Ok(failure)
}

#[cfg(test)]
mod tests;
