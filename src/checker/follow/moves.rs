//! Finds the loop that makes the moves, and the moments between moves. Values are compared only
//! then, because a swap or a step off the board is briefly wrong in correct code.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::trace::{Kind, Scope, Site};
use super::tracer::Run;
use crate::checker::Monitor;

/// A loop, or a function that calls itself, that may make the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveLoop {
    pub head: Arc<Site>,
    count: Count,
}

/// How a loop's passes make the K moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Count {
    All,
    /// Only the passes that run the statement at this position are moves, as when a reversal takes a
    /// pass of its own.
    Marked(u64),
    /// The first move is made before the loop.
    AfterFirst,
    /// The loop ends early.
    TooFew,
}

/// The moment before the first move, or after one.
#[derive(Clone, PartialEq)]
pub struct Boundary {
    /// The index of the next statement.
    pub step: usize,
    pub scope: Scope,
    /// Whether the loop has ended.
    is_exit: bool,
}

struct Pass {
    steps: Range<usize>,
    /// `None` if the program stopped in it.
    end: Option<Boundary>,
}

/// Every loop that runs once for each move in all of `runs`, earliest first. One that can be divided
/// into moves in several ways comes once for each. Loops that make fewer passes come last.
pub fn find(runs: &[Run], monitor: &Monitor) -> Vec<MoveLoop> {
    let heads = heads(runs)
        .into_iter()
        .take_while(|_| !monitor.is_cancelled());
    let mut loops: Vec<_> = heads.flat_map(|head| divide(head, runs)).collect();
    loops.sort_by_key(|it| !it.makes_every_move());
    loops
}

/// Every loop and recursion, in the order in which each first ran.
pub fn heads<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<&'a Arc<Site>> {
    let mut heads = Vec::new();
    for site in runs.into_iter().flat_map(|run| &run.trace.sites) {
        if site.kind != Kind::Statement && !heads.contains(&site) {
            heads.push(site);
        }
    }
    heads
}

/// Each way to divide the passes of `head` into moves.
fn divide(head: &Arc<Site>, runs: &[Run]) -> Vec<MoveLoop> {
    let passes: Vec<_> = runs.iter().map(|run| passes(head, run)).collect();
    let split_all = |count| {
        let (head, each) = (head.clone(), runs.iter().zip(&passes));
        let candidate = MoveLoop { head, count };
        let division = each.map(|(run, passes)| candidate.split(run, passes));
        Some((division.collect::<Option<Vec<_>>>()?, candidate))
    };
    let mut found = Vec::from_iter(split_all(Count::All));
    // The last call of a recursion may only return.
    if found.is_empty() || head.kind == Kind::Recursion {
        let sites = runs.iter().flat_map(|run| &run.trace.sites);
        let inner =
            sites.filter(|it| it.kind == Kind::Statement && head.span.contains(&it.span.start));
        let markers: BTreeSet<u64> = inner.map(|site| site.span.start).collect();
        for (division, marked) in markers.into_iter().map(Count::Marked).filter_map(split_all) {
            let has_moves = division.iter().any(|boundaries| boundaries.len() > 1);
            if has_moves && found.iter().all(|(known, _)| *known != division) {
                found.push((division, marked));
            }
        }
    }
    let mut ends = passes.iter().flatten().flat_map(|it| &it.end);
    if head.kind == Kind::Pass && ends.any(|it| it.is_exit) {
        found.extend(split_all(Count::AfterFirst));
        found.extend(split_all(Count::TooFew));
    }
    found.into_iter().map(|(_, it)| it).collect()
}

fn passes(head: &Arc<Site>, run: &Run) -> Vec<Pass> {
    let (trace, count) = (&run.trace, run.trace.steps.len());
    let starts: Vec<_> = (0..count)
        .filter(|it| trace.steps[*it].site == *head)
        .collect();
    let exit = |start| {
        let step = (trace.exit(start, &head.span)).or(run.has_finished().then_some(count))?;
        Some(Boundary {
            step,
            scope: trace.scope_at(start, step),
            is_exit: true,
        })
    };
    let pass = |(number, &start): (usize, _)| {
        let next = starts.get(number + 1).map(|it| before_pass(run, *it));
        let end = next.or_else(|| exit(start));
        let steps = start..end.as_ref().map_or(count, |it| it.step);
        Pass { steps, end }
    };
    starts.iter().enumerate().map(pass).collect()
}

fn before_pass(run: &Run, step: usize) -> Boundary {
    Boundary {
        step,
        scope: run.trace.steps[step].before.clone(),
        is_exit: false,
    }
}

impl MoveLoop {
    /// The move after which the loop starts.
    pub fn first_move(&self) -> usize {
        usize::from(self.count == Count::AfterFirst)
    }

    /// Whether the loop runs once for each move. Any other loop counts only if its variables get roles.
    pub fn makes_every_move(&self) -> bool {
        matches!(self.count, Count::All | Count::Marked(_))
    }

    /// From [`Self::first_move`], as far as the program got.
    pub fn boundaries(&self, run: &Run) -> Vec<Boundary> {
        let passes = passes(&self.head, run);
        self.split(run, &passes).unwrap_or_default()
    }

    /// `None` if the loop does not make one pass for each move of this run.
    fn split(&self, run: &Run, passes: &[Pass]) -> Option<Vec<Boundary>> {
        let (Some(first), Some(last)) = (passes.first(), passes.last()) else {
            return ((run.case.k() == 1 && !self.makes_every_move()) || run.answer().is_none())
                .then(Vec::new);
        };
        let moves: Vec<_> = passes.iter().filter(|it| self.is_move(run, it)).collect();
        let (made, due) = (moves.len() as u64, run.case.k() - self.first_move() as u64);
        let may_be_short = last.end.is_none() || self.count == Count::TooFew;
        if made > due || (made < due && !may_be_short) {
            return None;
        }
        let start = before_pass(run, first.steps.start);
        // A last call has returned its values, and need not have kept them.
        let is_whole = |end: &Boundary| !end.is_exit || self.head.kind == Kind::Pass;
        let ends = moves
            .iter()
            .filter_map(|it| it.end.clone())
            .filter(is_whole);
        Some([start].into_iter().chain(ends).collect())
    }

    fn is_move(&self, run: &Run, pass: &Pass) -> bool {
        let mut steps = run.trace.steps[pass.steps.clone()].iter();
        match self.count {
            Count::Marked(marker) => steps.any(|it| it.site.span.start == marker),
            _ => true,
        }
    }
}
