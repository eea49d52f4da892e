//! Finds the loop that makes the moves, and the moments between moves. Values are compared only
//! then, because a swap or a step off the board is briefly wrong in correct code.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Run;
use super::trace::{Kind, Scope, Site};
use crate::checker::Monitor;

/// A loop, or a function that calls itself, that may make the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveLoop {
    pub head: Site,
    /// Where not every pass is a move, as when a reversal takes a pass of its own: the position of a
    /// statement that runs in just those that are.
    marker: Option<u64>,
}

/// The moment before the first move, or after one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boundary {
    /// The index of the next statement.
    pub step: usize,
    pub scope: Scope,
    /// Whether the loop has ended.
    pub is_exit: bool,
}

struct Pass {
    steps: Range<usize>,
    /// `None` if the program stopped in it.
    end: Option<Boundary>,
}

/// Every loop that runs once for each move in all of `runs`, earliest first. One that can be divided
/// into moves in several ways comes once for each.
pub fn find(runs: &[Run], monitor: &Monitor) -> Vec<MoveLoop> {
    let mut heads: Vec<&Site> = Vec::new();
    for site in runs.iter().flat_map(|run| run.trace.sites()) {
        if site.kind != Kind::Statement && !heads.contains(&site) {
            heads.push(site);
        }
    }
    let heads = heads.into_iter().take_while(|_| !monitor.is_cancelled());
    heads.flat_map(|it| divide(it, runs)).collect()
}

fn divide(head: &Site, runs: &[Run]) -> Vec<MoveLoop> {
    let passes: Vec<_> = runs.iter().map(|run| passes(head, run)).collect();
    let inner = runs.iter().flat_map(|run| run.trace.sites());
    let inner = inner.filter(|it| it.kind == Kind::Statement && head.span.contains(&it.span.start));
    let markers: BTreeSet<u64> = inner.map(|site| site.span.start).collect();

    let (mut loops, mut divisions) = (Vec::new(), Vec::new());
    for marker in [None].into_iter().chain(markers.into_iter().map(Some)) {
        let candidate = MoveLoop {
            head: head.clone(),
            marker,
        };
        let each = runs.iter().zip(&passes);
        let division: Option<Vec<_>> = each.map(|(run, it)| candidate.split(run, it)).collect();
        if let Some(division) = division
            && division.iter().any(|boundaries| boundaries.len() > 1)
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
    let step = outside.or(run.answer.map(|_| steps.len()))?;
    let scope = match steps.get(step) {
        Some(next) if next.frame == frame => next.before,
        _ => trace.on_return(frame, &steps[step - 1]),
    };
    Some(Boundary {
        step,
        scope,
        is_exit: true,
    })
}

impl MoveLoop {
    /// From move 0, as far as the program got.
    pub fn boundaries(&self, run: &Run) -> Vec<Boundary> {
        let passes = passes(&self.head, run);
        self.split(run, &passes).unwrap_or_default()
    }

    /// `None` if the loop does not make one pass for each move of this run.
    fn split(&self, run: &Run, passes: &[Pass]) -> Option<Vec<Boundary>> {
        let (Some(first), Some(last)) = (passes.first(), passes.last()) else {
            return run.answer.is_none().then(Vec::new);
        };
        let moves: Vec<_> = passes.iter().filter(|it| self.is_move(run, it)).collect();
        let (made, due) = (moves.len() as u64, run.case.k());
        if made != due && !(made < due && last.end.is_none()) {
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
