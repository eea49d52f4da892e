//! Holds a program whose every answer was right to the rest of the statement: it must read standard
//! input, and print nothing but the answer.

use super::program::RunBy;
use super::trials::Trials;
use super::{Advice, CheckError, Failure, Monitor, Options, Trial, plan};
use crate::input::Case;

/// Why a judge would fail a program that has passed `cases_run` cases.
pub fn objection(
    passed: &Trials,
    options: &Options,
    cases_run: usize,
) -> Result<Option<Failure>, CheckError> {
    let mut samples_run = plan::samples(options.rules).into_iter().take(cases_run);
    let Some(sample) = samples_run.next_back() else {
        return Ok(None);
    };
    let program =
        RunBy(|case: &Case, monitor: &Monitor| passed.program.run_as_judge(case, monitor));
    let mut trials = Trials::new(&program, passed.monitor);
    let advised = |trial: Trial, advice| Failure {
        advice: Some(advice),
        ..Failure::new(trial.case, trial.expected, trial.outcome)
    };
    if let (_, Some(failed)) = trials.search([sample.clone()].into_iter())? {
        return Ok(Some(advised(failed, Advice::NeedsCaseFile)));
    }
    // A program may print more only where it finds `input.txt`, so these cases run again too.
    let prints_more = |trial: &Trial| trial.outcome.extra_output().is_some();
    let printed_more = passed.seen().filter(|it| prints_more(it));
    let mut cases: Vec<_> = printed_more.map(|it| it.case.clone()).collect();
    cases.sort_by_key(|case| (case.k(), case.board().area()));
    cases.push(sample);
    let found = trials.first_wanted(&cases, prints_more)?;
    Ok(found.map(|found| advised(found, Advice::ExtraOutput)))
}
