//! Finds, shrinks and explains a fault in someone's solution. `docs/checking.md` gives the method.

mod advice;
mod catalogue;
mod diagnose;
mod evidence;
mod finding;
mod follow;
mod habits;
mod measure;
mod monitor;
mod naming;
mod path;
mod plan;
mod program;
mod report;
mod shrink;
mod trials;

use std::time::Duration;

pub use advice::Advice;
pub use catalogue::Mistake;
pub use finding::{EdgeFault, Faces, Fact, Finding, Landing, MeasuredDie, Part, Shape};
pub use follow::{
    Followed, ProgramPose, Recording, Remark, Role, Statement, Value, Variable, WrongHeading,
};
pub use monitor::{Monitor, Progress, Step};
pub use plan::CaseKind;
pub use program::{CheckError, SOURCE_EXTENSIONS, Subject, Warning, is_source};
pub use report::{Failure, GhostPose, Obstacle, Outcome, Report, Stage, Verdict};

use crate::solver::Rules;
use habits::{Counted, Habit};
use program::{Executable, Program};
use trials::{Trial, Trials};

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

/// Builds `subject` if it is a source file, then examines it.
pub fn check(
    subject: &Subject,
    options: &Options,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let executable = Executable::prepare(subject, options, monitor)?;
    let counted = || {
        let options = Options {
            case_count: true,
            ..*options
        };
        Ok(Box::new(Executable::prepare(subject, &options, monitor)?) as Box<dyn Program>)
    };
    let mut report = examine(&executable, &counted, options, monitor)?;
    report.warnings.extend(executable.warnings);
    Ok(report)
}

fn examine(
    program: &dyn Program,
    counted: Counted,
    options: &Options,
    monitor: &Monitor,
) -> Result<Report, CheckError> {
    let mut trials = Trials::new(program, monitor);
    monitor.begin(Step::Searching, Some(options.cases));
    let (cases_run, found) = trials.search(plan::cases(options))?;
    let failure = found
        .map(|found| explain(&mut trials, found, cases_run, counted, options))
        .transpose()?;
    let warnings = trials
        .saw_extra_output()
        .then_some(Warning::ExtraOutput)
        .into_iter()
        .collect();
    Ok(Report {
        cases_run,
        coverage: plan::coverage(options, cases_run),
        failure,
        warnings,
    })
}

fn explain(
    trials: &mut Trials,
    found: Trial,
    cases_run: usize,
    counted: Counted,
    options: &Options,
) -> Result<Failure, CheckError> {
    trials.monitor.begin(Step::Shrinking, None);
    if let Some(habit) = habits::find(trials, &found, counted, options)? {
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
