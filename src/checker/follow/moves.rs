//! Finds the loop that makes the moves, and the moments between moves. Values are compared only
//! then, because a swap or a step off the board is briefly wrong in correct code.

use std::collections::BTreeSet;
use std::ops::Range;

use super::trace::{Kind, Scope, Site};
use super::tracer::Run;
use crate::checker::Monitor;

/// A loop, or a function that calls itself, that may make the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveLoop {
    pub head: Site,
    /// Where not every pass is a move, as when a reversal takes a pass of its own: the position of a
    /// statement that runs in just those that are.
    marker: Option<u64>,
    count: Count,
}

/// Which of the K moves a loop makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Count {
    All,
    /// The first move is made before the loop.
    AfterFirst,
    /// The loop ends early.
    TooFew,
}

/// The moment before the first move, or after one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    let mut heads: Vec<&Site> = Vec::new();
    for site in runs.iter().flat_map(|run| run.trace.sites()) {
        if site.kind != Kind::Statement && !heads.contains(&site) {
            heads.push(site);
        }
    }
    let (mut loops, mut short_loops) = (Vec::new(), Vec::new());
    for head in heads.into_iter().take_while(|_| !monitor.is_cancelled()) {
        let passes: Vec<_> = runs.iter().map(|run| passes(head, run)).collect();
        loops.extend(divide(head, runs, &passes));
        for count in [Count::AfterFirst, Count::TooFew] {
            let candidate = MoveLoop {
                head: head.clone(),
                marker: None,
                count,
            };
            let has_ended = passes
                .iter()
                .flatten()
                .any(|it| it.end.is_some_and(|it| it.is_exit));
            if head.kind == Kind::Pass && has_ended && candidate.split_all(runs, &passes).is_some()
            {
                short_loops.push(candidate);
            }
        }
    }
    loops.extend(short_loops);
    loops
}

fn divide(head: &Site, runs: &[Run], passes: &[Vec<Pass>]) -> Vec<MoveLoop> {
    let inner = runs.iter().flat_map(|run| run.trace.sites());
    let inner = inner.filter(|it| it.kind == Kind::Statement && head.span.contains(&it.span.start));
    let markers: BTreeSet<u64> = inner.map(|site| site.span.start).collect();

    let (mut loops, mut divisions) = (Vec::new(), Vec::new());
    for marker in [None].into_iter().chain(markers.into_iter().map(Some)) {
        let candidate = MoveLoop {
            head: head.clone(),
            marker,
            count: Count::All,
        };
        // A program may stop in its first move on every board.
        if let Some(division) = candidate.split_all(runs, passes)
            && (marker.is_none() || division.iter().any(|boundaries| boundaries.len() > 1))
            && !divisions.contains(&division)
        {
            divisions.push(division);
            loops.push(candidate);
            // Every pass is a move. In a recursion, the last call may only return.
            if marker.is_none() && head.kind == Kind::Pass {
                break;
            }
        }
    }
    loops
}

fn passes(head: &Site, run: &Run) -> Vec<Pass> {
    let (trace, steps) = (&run.trace, &run.trace.steps);
    let is_head = |&index: &usize| trace.site(&steps[index]) == head;
    let starts: Vec<usize> = (0..steps.len()).filter(is_head).collect();
    let pass_between = |pair: &[usize]| Pass {
        steps: pair[0]..pair[1],
        end: Some(Boundary {
            step: pair[1],
            scope: steps[pair[1]].before,
            is_exit: false,
        }),
    };
    let mut passes: Vec<_> = starts.windows(2).map(pass_between).collect();
    if let Some(&last) = starts.last() {
        let end = exit(head, run, last);
        passes.push(Pass {
            steps: last..end.map_or(steps.len(), |it| it.step),
            end,
        });
    }
    passes
}

/// The end of the pass that starts at `start`, and is the last.
fn exit(head: &Site, run: &Run, start: usize) -> Option<Boundary> {
    let (trace, steps) = (&run.trace, &run.trace.steps);
    let frame = steps[start].frame;
    let outside = (start..steps.len()).find(|&index| {
        let step = &steps[index];
        let is_inside = head.span.contains(&trace.site(step).span.start);
        step.frame < frame || (step.frame == frame && !is_inside)
    });
    let step = outside.or(run.has_finished().then_some(steps.len()))?;
    Some(Boundary {
        step,
        scope: trace.scope_at(start, step),
        is_exit: true,
    })
}

impl MoveLoop {
    /// The move after which the loop starts.
    pub fn first_move(&self) -> usize {
        usize::from(self.count == Count::AfterFirst)
    }

    /// Whether the loop runs once for each move. Any other loop counts only if its variables get roles.
    pub fn makes_every_move(&self) -> bool {
        self.count == Count::All
    }

    /// From [`Self::first_move`], as far as the program got.
    pub fn boundaries(&self, run: &Run) -> Vec<Boundary> {
        let passes = passes(&self.head, run);
        self.split(run, &passes).unwrap_or_default()
    }

    fn split_all(&self, runs: &[Run], passes: &[Vec<Pass>]) -> Option<Vec<Vec<Boundary>>> {
        let each = runs.iter().zip(passes);
        each.map(|(run, passes)| self.split(run, passes)).collect()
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
        let start = Boundary {
            step: first.steps.start,
            scope: run.trace.steps[first.steps.start].before,
            is_exit: false,
        };
        // A last call has returned its values, and need not have kept them.
        let is_whole = |end: &Boundary| !end.is_exit || self.head.kind == Kind::Pass;
        let ends = moves.iter().filter_map(|pass| pass.end).filter(is_whole);
        Some([start].into_iter().chain(ends).collect())
    }

    fn is_move(&self, run: &Run, pass: &Pass) -> bool {
        self.marker.is_none_or(|marker| {
            let mut steps = run.trace.steps[pass.steps.clone()].iter();
            steps.any(|step| run.trace.site(step).span.start == marker)
        })
    }
}
