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
/// Each timeout costs a whole time limit, so optional runs stop after this many.
const MAX_TIMEOUTS: usize = 2;
/// A busy machine can make a correct program miss a shorter limit than this, so such a miss is retried.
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
    program: &'a dyn Program,
    monitor: &'a Monitor,
    /// By the text of the case, so that none runs twice.
    seen: BTreeMap<String, Trial>,
    timeouts: usize,
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a dyn Program, monitor: &'a Monitor) -> Self {
        Self {
            program,
            monitor,
            seen: BTreeMap::new(),
            timeouts: 0,
        }
    }

    pub fn seen(&self) -> impl Iterator<Item = &Trial> {
        self.seen.values()
    }

    pub fn saw_extra_output(&self) -> bool {
        self.seen().any(|trial| {
            matches!(
                trial.outcome,
                Outcome::Answer {
                    extra_output: true,
                    ..
                }
            )
        })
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
                self.timeouts = 0;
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

    /// The first of `cases` that ends in `verdict`, unless timeouts make the search too dear.
    pub fn first_with(
        &mut self,
        verdict: Verdict,
        cases: &[Case],
    ) -> Result<Option<Trial>, CheckError> {
        let is_wanted = |trial: &Trial| trial.verdict() == verdict;
        Ok(self.run_optional(cases, is_wanted)?.pop().filter(is_wanted))
    }

    /// The trials of `cases` in order, cut short if timeouts make them too dear.
    pub fn all(&mut self, cases: &[Case]) -> Result<Vec<Trial>, CheckError> {
        self.run_optional(cases, |_| false)
    }

    fn run_optional(
        &mut self,
        cases: &[Case],
        stop: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, CheckError> {
        if self.timeouts >= MAX_TIMEOUTS {
            return Ok(Vec::new());
        }
        self.run_until(cases, |trial| {
            stop(trial) || trial.verdict() == Verdict::Timeout
        })
    }

    /// The trials up to and including the first that `stop` accepts. Any that ran past it are forgotten.
    fn run_until(
        &mut self,
        cases: &[Case],
        stop: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, CheckError> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            let results = indices
                .take_while(|&index| index < end.load(SeqCst))
                .map(|index| {
                    let result = self.run(&cases[index]);
                    if result.as_ref().map_or(true, &stop) {
                        end.fetch_min(index + 1, SeqCst);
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
            self.timeouts += usize::from(is_new && trial.verdict() == Verdict::Timeout);
        }
        Ok(trials)
    }

    fn run(&self, case: &Case) -> Result<Trial, CheckError> {
        if self.monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        }
        self.monitor.count_run();
        if let Some(trial) = self.seen.get(&case.to_string()) {
            return Ok(trial.clone());
        }
        let outcome = self.program.run(case, self.monitor)?;
        Ok(Trial {
            case: case.clone(),
            expected: case.walk().total() as i128,
            outcome,
        })
    }
}
