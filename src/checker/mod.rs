//! Finds, shrinks and explains a fault in someone's solution. `docs/checking.md` gives the method.

mod advice;
mod answer_place;
mod catalogue;
mod crash;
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
mod stories;
mod story;
mod trials;

use std::time::{Duration, Instant};

pub use advice::Advice;
pub use catalogue::Mistake;
pub use crash::Crash;
pub use finding::{EdgeFault, Faces, Fact, Finding, FindingPart, Landing, Shape};
pub use follow::{
    Ending, Fault, Followed, Part, PartState, Parts, ProgramPose, Remark, Role, Slip, Statement,
    Tip, TracedMove, TracedWalk, Value, WrongHeading,
};
pub use monitor::{Monitor, Progress, Retried, Step};
pub use plan::CaseKind;
pub use program::{CheckError, SOURCE_EXTENSIONS, Subject, Warning, is_source};
pub use report::{Failure, Flood, Obstacle, Outcome, Printed, Report, Stage, Usage, Verdict};
pub use saved_file::SavedFile;
pub use story::{Story, Topic};
pub use trials::Trial;

use crate::solver::Rules;
use crate::source::Language;
use crash::Listing;
use follow::{Following, Study};
use habits::Habit;
use program::{Executable, Program};
use trials::Trials;

/// In a language that is slow to start, the cases leave the cores to the sample's walk for this long.
const WALK_HEAD_START: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);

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
/// failure run first, and `monitor` has each early result while the rest of the check goes on.
pub fn check(
    subject: &Subject,
    options: &Options,
    last: Option<&Failure>,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let (listing, study_monitor) = (Listing::of(subject), monitor.for_one_run());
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
            let study = || {
                studying
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            let mut report = examine(&executable, listing, options, last, monitor, study)?;
            report.usage = executable.usage();
            report.warnings.extend(executable.warnings);
            Ok(report)
        });
        study_monitor.cancel();
        checked
    })
}

/// `study` waits for the traced runs, which are made meanwhile.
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
    monitor.begin(Step::Searching, Some(options.cases));
    let (cases_run, found) = trials.search(plan::cases(options))?;
    // The search's own failure goes first, so that a program gets one report whatever came before it.
    let mut failure = match found.or(still_failing) {
        Some(found) => match answer_place::find(&mut trials, options)? {
            Some(read_elsewhere) => {
                return examine(&read_elsewhere, listing, options, last, monitor, study);
            }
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
    let following = match (study()?, &failure) {
        (None, _) => Following::default(),
        (Some(study), Some(failure))
            if failure.advice.is_some_and(|it| !it.answers_were_right()) =>
        {
            study.only_sample_walk()
        }
        (Some(study), failure) => study.conclude(
            program,
            failure.as_ref().filter(|it| it.advice.is_none()),
            monitor,
        )?,
    };
    following
        .sample_walk
        .iter()
        .for_each(|walk| monitor.show_walk(walk));
    let mut stories = Vec::new();
    if let Some(failure) = &mut failure {
        failure.followed = following
            .followed
            .as_ref()
            .map(|(followed, _)| followed.clone());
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
