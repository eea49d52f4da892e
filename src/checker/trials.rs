//! Runs cases on every core, with results that do not depend on which finished first.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use super::program::Program;
use super::{CheckError, Monitor, Outcome, Verdict};
use crate::input::Case;

/// How many cases of the search are made at a time.
const BATCH: usize = 64;
/// A run that is stopped at a limit costs seconds. An optional case is skipped when this many that
/// are no heavier have been stopped, and every one is skipped after the most stops.
const LIGHTER_STOPS: usize = 2;
const MOST_STOPS: usize = 4;
/// A virus scanner can hold up a new program for a shorter limit than this, so such a miss is retried.
const CONVINCING_LIMIT: Duration = Duration::from_secs(4);

/// One case, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: i128,
    pub outcome: Outcome,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }
}

pub struct Trials<'a> {
    pub program: &'a dyn Program,
    pub monitor: &'a Monitor,
    /// By the text of the case, so that none runs twice.
    seen: BTreeMap<String, Trial>,
    /// The weight of each case whose run was stopped.
    stops: Vec<u64>,
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a dyn Program, monitor: &'a Monitor) -> Self {
        Self {
            program,
            monitor,
            seen: BTreeMap::new(),
            stops: Vec::new(),
        }
    }

    pub fn seen(&self) -> impl Iterator<Item = &Trial> {
        self.seen.values()
    }

    /// Runs `cases` until one fails. Returns how many ran, and that one.
    pub fn search(
        &mut self,
        mut cases: impl Iterator<Item = Case>,
    ) -> Result<(usize, Option<Trial>), CheckError> {
        let (mut count, mut batch) = (0, Vec::new());
        loop {
            batch.extend(cases.by_ref().take(BATCH - batch.len()));
            let mut ran = self.run_until(&batch, Trial::failed)?;
            count += ran.len();
            batch.drain(..ran.len());
            let Some(mut last) = ran.pop() else {
                return Ok((count, None));
            };
            if matches!(last.outcome, Outcome::Timeout { limit } if limit < CONVINCING_LIMIT) {
                last.outcome = self.program.run(&last.case, self.monitor)?;
                self.seen.insert(last.case.to_string(), last.clone());
                self.stops.clear();
            }
            if last.failed() {
                return Ok((count, Some(last)));
            }
        }
    }

    /// The first of `cases` that fails in any way.
    pub fn first_failure(&mut self, cases: &[Case]) -> Result<Option<Trial>, CheckError> {
        Ok(self
            .run_until(cases, Trial::failed)?
            .pop()
            .filter(Trial::failed))
    }

    /// The first of `cases` that ends in `verdict`, among those that stopped runs leave affordable.
    pub fn first_with(
        &mut self,
        verdict: Verdict,
        cases: &[Case],
    ) -> Result<Option<Trial>, CheckError> {
        self.first_wanted(cases, |trial| trial.verdict() == verdict)
    }

    /// How each of `cases` ends, or `None` where stopped runs make it too dear to run.
    pub fn outcomes(&mut self, cases: &[Case]) -> Result<Vec<Option<Outcome>>, CheckError> {
        self.first_wanted(cases, |_| false)?;
        let outcome = |case: &Case| Some(self.seen.get(&case.to_string())?.outcome.clone());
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
            let mut ran = self.run_until(&rest, stop)?;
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
    ) -> Result<Vec<Trial>, CheckError> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let monitors: Vec<_> = cases.iter().map(|_| self.monitor.for_one_run()).collect();
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            let results = indices
                .take_while(|&index| index < end.load(SeqCst))
                .map(|index| {
                    let result = self.run(&cases[index], &monitors[index]);
                    if result.as_ref().map_or(true, &stop) {
                        end.fetch_min(index + 1, SeqCst);
                        monitors[index + 1..].iter().for_each(Monitor::cancel);
                    }
                    (index, result)
                });
            results.collect::<Vec<_>>()
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let results: BTreeMap<_, _> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..cores.min(cases.len()))
                .map(|_| scope.spawn(work))
                .collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|results| {
                    results.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let trials: Vec<Trial> = results
            .into_values()
            .take(end.into_inner())
            .collect::<Result<_, _>>()?;
        for trial in &trials {
            let is_new = self
                .seen
                .insert(trial.case.to_string(), trial.clone())
                .is_none();
            if is_new && trial.outcome.was_stopped() {
                self.stops.push(weight(&trial.case));
            }
        }
        Ok(trials)
    }

    fn run(&self, case: &Case, run_monitor: &Monitor) -> Result<Trial, CheckError> {
        if run_monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        }
        self.monitor.count_run();
        if let Some(trial) = self.seen.get(&case.to_string()) {
            return Ok(trial.clone());
        }
        let outcome = self.program.run(case, run_monitor)?;
        Ok(Trial {
            case: case.clone(),
            expected: case.walk().total() as i128,
            outcome,
        })
    }
}

/// Roughly how much work a case is for a program that fills a region on every move.
fn weight(case: &Case) -> u64 {
    case.board().area() as u64 * case.k()
}
