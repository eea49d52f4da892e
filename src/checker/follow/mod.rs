//! Follows a program's own variables: its walk, its five parts, and its first wrong value.
//! `docs/following.md` gives the method.

mod analysis;
mod boards;
mod budget;
mod compare;
mod confirm;
mod copy;
mod followed;
mod moves;
mod parts;
mod roles;
mod table;
mod tally;
mod trace;
mod tracer;
mod walk;
mod words;

use std::sync::Arc;

pub use followed::{Followed, Part, ProgramPose, Remark, Role, Value, WrongHeading};
pub use parts::{Fault, PartState, Parts, Slip, Tip};
pub use walk::{Ending, Statement, TracedMove, TracedWalk};

use super::crash::Listing;
use super::plan::JUDGE_MOVES;
use super::program::Program;
use super::{CheckError, Failure, Monitor, Options, Verdict};

use crate::input::Case;
use analysis::Analysis;
use confirm::Confirmer;
use tracer::{Run, Tracer};

/// The sample's walk is shown as soon as this many cases have run, since one alone gives no roles.
const FIRST_RUNS: usize = 4;

/// A program's copy, and its runs on the sample and the fixed boards. They do not depend on the
/// verdict, so they are made while the program is built and checked.
pub struct Study {
    tracer: Tracer,
    runs: Vec<Run>,
    sample_walk: Arc<TracedWalk>,
}

/// What following adds to a report.
#[derive(Debug, Default)]
pub struct Following {
    pub sample_walk: Option<Arc<TracedWalk>>,
    pub parts: Option<Parts>,
    /// One for each wrong part, and for a missing edge, with the walk that it is in.
    pub faults: Vec<(Fault, Arc<TracedWalk>)>,
    pub followed: Option<(Followed, Arc<TracedWalk>)>,
    /// The walks on the failure's own case and on its finding's, where a story may need them.
    pub failing_walks: Vec<Arc<TracedWalk>>,
    /// A walk that crashes or reaches a limit within the fill, which makes the score wrong.
    pub unfinished_fill: Option<Arc<TracedWalk>>,
}

impl Study {
    /// Gives `show` the walk on the sample as soon as it is known.
    /// `None` if the copy cannot be made or built.
    pub fn begin(
        listing: &Listing,
        options: &Options,
        monitor: &Monitor,
        show: impl Fn(&Arc<TracedWalk>),
    ) -> Result<Option<Self>, CheckError> {
        let study = budget::within(budget::MOST_TIME, monitor, |monitor| {
            let Some(tracer) = Tracer::build(listing, options, monitor)? else {
                return Ok(None);
            };
            let cases = boards::cases(options.rules);
            let (first, rest) = cases.split_at(FIRST_RUNS);
            let mut runs = tracer.run_all(first, monitor)?;
            let analysis = Analysis::of(&runs, &listing.text, monitor);
            let sample_walk = Arc::new(TracedWalk::of(&runs[0], analysis.as_ref(), listing));
            show(&sample_walk);
            // Each run of a program that never ends takes a second or more.
            if !runs.iter().all(Run::was_stopped) {
                runs.extend(tracer.run_all(rest, monitor)?);
            }
            Ok(Some(Self {
                tracer,
                runs,
                sample_walk,
            }))
        });
        Ok(study?.flatten())
    }

    /// `failure` is `None` for a program whose every answer was right.
    pub fn conclude(
        self,
        original: &dyn Program,
        failure: Option<&Failure>,
        monitor: &Monitor,
    ) -> Result<Following, CheckError> {
        let early = self.only_sample_walk();
        let explain = |monitor: &Monitor| self.explain(original, failure, monitor);
        let found = budget::within(budget::MOST_TIME, monitor, explain);
        Ok(found?.unwrap_or(early))
    }

    /// For a program that misreads its input, so that its values say nothing of its parts.
    pub fn only_sample_walk(&self) -> Following {
        Following {
            sample_walk: Some(self.sample_walk.clone()),
            ..Following::default()
        }
    }

    fn explain(
        mut self,
        original: &dyn Program,
        failure: Option<&Failure>,
        monitor: &Monitor,
    ) -> Result<Following, CheckError> {
        let (failing_at, cases) = (self.runs.len(), failure.map_or_else(Vec::new, cases_of));
        self.runs.extend(self.tracer.run_all(&cases, monitor)?);
        let (tracer, listing) = (&self.tracer, &self.tracer.listing);
        let analysis = Analysis::of(&self.runs, &listing.text, monitor);
        let new_walk = |run: &Run| Arc::new(TracedWalk::of(run, analysis.as_ref(), listing));
        // The window starts a new walk from its beginning, so the early one is kept if it still holds.
        let sample_walk = Some(new_walk(&self.runs[0])).filter(|it| *it != self.sample_walk);
        let sample_walk = sample_walk.unwrap_or(self.sample_walk);
        let walk = |run: &Run| match run.case == sample_walk.case {
            true => sample_walk.clone(),
            false => new_walk(run),
        };
        let mut found = Following {
            sample_walk: Some(sample_walk.clone()),
            ..Following::default()
        };
        let Some((failure, failing)) = failure.zip(self.runs.get(failing_at)) else {
            let judged = analysis.as_ref().and_then(|it| parts::judge(it, listing));
            found.parts = judged.map(|(parts, _)| parts.without_blame());
            return Ok(found);
        };
        let is_c = tracer.is_c_or_cpp();
        // A C or C++ program that indexes out of bounds has no one behaviour for its copy to match.
        let is_undefined = is_c && analysis.as_ref().is_some_and(|it| it.goes_outside(failing));
        if !(failing.ends_as(&failure.outcome) || failing.was_stopped() || is_undefined) {
            return Ok(found);
        }
        let has_ended = !failure.outcome.was_stopped() && failure.verdict() != Verdict::Crash;
        if let Some(analysis) = &analysis
            && let Some((mut parts, faults)) = parts::judge(analysis, listing)
        {
            let confirmer = Confirmer {
                analysis,
                reading: &analysis.readings[0],
                tracer,
                original,
                failing,
                monitor,
            };
            found.followed = (confirmer.first_wrong(&faults)?).map(|(it, run)| (it, walk(run)));
            found.faults = Vec::from_iter(faults.into_iter().map(|(it, run)| (it, walk(run))));
            // In C and C++, a copy may crash where the program does not.
            let crashed = self.runs.iter().filter(|it| it.has_crashed() && !is_c);
            let unfinished = (!has_ended).then_some(failing).into_iter().chain(crashed);
            if let Some(walk) = unfinished.map(walk).find(|it| it.ends_in_fill()) {
                // The fill may have crashed through the edge's faulty test, which many fills call.
                if has_ended && parts.state(Part::Edge) == PartState::Wrong {
                    parts.set(Part::Score, PartState::Unseen);
                } else {
                    parts.set(Part::Score, PartState::Wrong);
                    found.unfinished_fill = Some(walk);
                }
            }
            found.parts = Some(parts);
        }
        if found.faults.is_empty() || failing.has_crashed() || !has_ended {
            found.failing_walks = self.runs[failing_at..].iter().map(walk).collect();
        }
        Ok(found)
    }
}

/// The failing case first.
fn cases_of(failure: &Failure) -> Vec<Case> {
    // One move more, because the heading after a last move shows nothing.
    let longer = (failure.case.k() + 1).min(JUDGE_MOVES);
    let mut cases = vec![failure.case.clone(), failure.case.with_moves(longer)];
    cases.extend(failure.finding.as_ref().map(|it| it.case.clone()));
    cases
}

#[cfg(test)]
mod tests;
