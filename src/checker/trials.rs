//! Runs cases on every core, with results that do not depend on which finished first.
//!
//! Most cases run in a process that others share. A search, which decides the verdict, gives a
//! process of its own to each sample, to the case that fails, and to the slowest case.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::plan::{self, JUDGE_MOVES, JUDGE_SIDE};
use super::program::Program;
use super::threads::on_every_core;
use super::{CheckError, Monitor, Outcome, Trial, Verdict};
use crate::input::Case;
use crate::solver::Cell;

/// How many cases of the search are made at a time.
const BATCH: usize = 64;
/// A run that is stopped at a limit costs seconds. So an optional case is skipped once this many
/// cases of no more [`weight`] have been stopped.
const LIGHTER_STOPS: usize = 2;
/// After this many stops, every optional case is skipped.
const MOST_STOPS: usize = 4;
/// A virus scanner can hold up a new program for a shorter limit than this, so such a miss is retried.
const CONVINCING_LIMIT: Duration = Duration::from_secs(4);

/// A trial, and how it was run.
#[derive(Clone)]
struct Run {
    trial: Trial,
    was_shared: bool,
    /// On the clock.
    time: Duration,
}

pub struct Trials<'a> {
    pub program: &'a dyn Program,
    pub monitor: &'a Monitor,
    /// By the text of the case, so that none runs twice.
    seen: BTreeMap<String, Run>,
    may_share: bool,
    /// The [`weight`] of each case whose run was stopped at a limit.
    stops: Vec<u64>,
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a dyn Program, monitor: &'a Monitor) -> Self {
        Self {
            program,
            monitor,
            seen: BTreeMap::new(),
            may_share: true,
            stops: Vec::new(),
        }
    }

    /// Gives every case a process of its own.
    pub fn unshared(program: &'a dyn Program, monitor: &'a Monitor) -> Self {
        Self {
            may_share: false,
            ..Self::new(program, monitor)
        }
    }

    pub fn seen(&self) -> impl Iterator<Item = &Trial> {
        self.seen.values().map(|run| &run.trial)
    }

    /// Runs `cases` until one fails. Returns how many ran, and that one.
    pub fn search(
        &mut self,
        mut cases: impl Iterator<Item = Case>,
    ) -> Result<(usize, Option<Trial>), CheckError> {
        let mut taken = Vec::new();
        let mut count = 0;
        loop {
            taken.extend(
                cases
                    .by_ref()
                    .take((count + BATCH).saturating_sub(taken.len())),
            );
            let had_shared = self.may_share;
            let mut ran = self.run_until(&taken[count..], Trial::failed, needs_own_process)?;
            count += ran.len();
            match ran.last_mut() {
                Some(last) if last.failed() => *last = self.confirmed(last.clone())?,
                Some(_) => {}
                None => self.confirm_slowest()?,
            }
            if had_shared && !self.may_share {
                // The cases that passed in a shared process count for nothing now.
                count = 0;
                continue;
            }
            let Some(mut last) = ran.pop() else {
                return Ok((count, None));
            };
            if matches!(last.outcome, Outcome::Timeout { limit } if limit < CONVINCING_LIMIT) {
                last = self.run_again(&last.case)?;
                self.stops.clear();
            }
            if last.failed() {
                return Ok((count, Some(last)));
            }
        }
    }

    /// `trial` as it ends in a process of its own.
    pub fn confirmed(&mut self, trial: Trial) -> Result<Trial, CheckError> {
        match self.seen.get(&trial.case.to_string()) {
            Some(run) if run.was_shared => self.run_again(&trial.case),
            _ => Ok(trial),
        }
    }

    /// Whether no run in a process of its own has contradicted a shared one.
    pub fn may_share(&self) -> bool {
        self.may_share
    }

    /// Gives the slowest shared run a process of its own, unless one that had its own was slower.
    fn confirm_slowest(&mut self) -> Result<(), CheckError> {
        let runs = |was_shared| {
            self.seen
                .values()
                .filter(move |run| run.was_shared == was_shared)
        };
        let own_times = || runs(false).map(|run| run.time);
        let start_up = own_times().min().unwrap_or_default();
        let slowest = runs(true).max_by_key(|run| run.time);
        if let Some(run) = slowest.filter(|run| Some(run.time + start_up) > own_times().max()) {
            self.run_again(&run.trial.case.clone())?;
        }
        Ok(())
    }

    /// Runs `case` in a process of its own. If it had ended otherwise in a shared one, all that came
    /// from shared processes is forgotten, and none is used again.
    fn run_again(&mut self, case: &Case) -> Result<Trial, CheckError> {
        let run = self.run_anew(case, false, self.monitor)?;
        let trial = run.trial.clone();
        let before = self.seen.insert(case.to_string(), run);
        let gist = |it: &Trial| {
            let prints_more = it.outcome.extra_output().is_some();
            (it.verdict(), it.outcome.answer(), prints_more)
        };
        if before.is_some_and(|before| before.was_shared && gist(&before.trial) != gist(&trial)) {
            self.program.stop_sharing();
            self.may_share = false;
            self.seen.retain(|_, run| !run.was_shared);
        }
        Ok(trial)
    }

    /// The first of `cases` that fails in any way.
    pub fn first_failure(&mut self, cases: &[Case]) -> Result<Option<Trial>, CheckError> {
        let mut ran = self.run_until(cases, Trial::failed, |_| false)?;
        Ok(ran.pop().filter(Trial::failed))
    }

    /// The first of `cases` that ends in `verdict`, among those that stopped runs leave affordable.
    pub fn first_with(
        &mut self,
        verdict: Verdict,
        cases: &[Case],
    ) -> Result<Option<Trial>, CheckError> {
        self.first_wanted(cases, |trial| trial.verdict() == verdict)
    }

    /// How each of `cases` ends, or `None` where stopped runs make it too slow to run.
    pub fn outcomes(&mut self, cases: &[Case]) -> Result<Vec<Option<Outcome>>, CheckError> {
        self.first_wanted(cases, |_| false)?;
        let outcome = |case: &Case| Some(self.seen.get(&case.to_string())?.trial.outcome.clone());
        Ok(cases.iter().map(outcome).collect())
    }

    /// The answer to each of `cases`, where there is one.
    pub fn answers(&mut self, cases: &[Case]) -> Result<Vec<Option<i128>>, CheckError> {
        let outcomes = self.outcomes(cases)?.into_iter();
        Ok(outcomes.map(|outcome| outcome?.answer()).collect())
    }

    /// The first of `cases` that is wanted, among those that stopped runs leave affordable.
    pub fn first_wanted(
        &mut self,
        cases: &[Case],
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Trial>, CheckError> {
        let mut rest = cases.to_vec();
        loop {
            rest.retain(|case| self.is_affordable(case));
            let stop = |trial: &Trial| is_wanted(trial) || trial.outcome.was_stopped();
            let mut ran = self.run_until(&rest, stop, |_| false)?;
            rest.drain(..ran.len());
            let wanted = ran.pop().filter(&is_wanted);
            if wanted.is_some() || rest.is_empty() {
                return Ok(wanted);
            }
        }
    }

    fn is_affordable(&self, case: &Case) -> bool {
        let lighter = self.stops.iter().filter(|&&other| other <= weight(case));
        self.stops.len() < MOST_STOPS && lighter.count() < LIGHTER_STOPS
    }

    /// The trials up to and including the first that `stop` accepts. Any run past it is cancelled.
    fn run_until(
        &mut self,
        cases: &[Case],
        stop: impl Fn(&Trial) -> bool + Sync,
        needs_own_process: fn(&Case) -> bool,
    ) -> Result<Vec<Trial>, CheckError> {
        let monitors: Vec<_> = cases.iter().map(|_| self.monitor.child()).collect();
        let results = on_every_core(cases.len(), |index| {
            let may_share = self.may_share && !needs_own_process(&cases[index]);
            let result = self.run(&cases[index], may_share, &monitors[index]);
            let is_last = result.as_ref().map_or(true, |run| stop(&run.trial));
            if is_last && !monitors[index].is_cancelled() {
                monitors[index + 1..].iter().for_each(Monitor::cancel);
            }
            (result, is_last)
        });
        let mut runs = Vec::new();
        for (result, is_last) in results {
            runs.push(result?);
            if is_last {
                break;
            }
        }
        for run in &runs {
            let case = &run.trial.case;
            let is_new = self.seen.insert(case.to_string(), run.clone()).is_none();
            if is_new && run.trial.outcome.was_stopped() {
                self.stops.push(weight(case));
            }
        }
        Ok(runs.into_iter().map(|run| run.trial).collect())
    }

    fn run(&self, case: &Case, may_share: bool, run_monitor: &Monitor) -> Result<Run, CheckError> {
        if run_monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        }
        self.monitor.count_run();
        match self.seen.get(&case.to_string()) {
            Some(run) => Ok(run.clone()),
            None => self.run_anew(case, may_share, run_monitor),
        }
    }

    fn run_anew(&self, case: &Case, may_share: bool, monitor: &Monitor) -> Result<Run, CheckError> {
        let started = Instant::now();
        let shared = may_share
            .then(|| self.program.run_shared(case, monitor))
            .flatten();
        let was_shared = shared.is_some();
        let outcome = shared.map_or_else(|| self.program.run(case, monitor), Ok)?;
        let time = started.elapsed();
        let trial = Trial {
            case: case.clone(),
            expected: case.answer(),
            outcome,
        };
        Ok(Run {
            trial,
            was_shared,
            time,
        })
    }
}

/// True for the samples, and for the longest walk over the largest region. That walk is nearly always
/// the slowest case, and would otherwise have to run twice.
fn needs_own_process(case: &Case) -> bool {
    let is_heaviest = case.k() == JUDGE_MOVES
        && case.board().region_size(Cell::default()) as usize == JUDGE_SIDE * JUDGE_SIDE;
    is_heaviest || plan::samples(case.rules()).contains(case)
}

/// Roughly how much work a case is for a program that fills a region on every move.
fn weight(case: &Case) -> u64 {
    case.board().area() as u64 * case.k()
}

#[cfg(test)]
mod tests;
