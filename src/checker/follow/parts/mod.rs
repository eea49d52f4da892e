//! Judges a program part by part. A part that is right is never called wrong or missing: in doubt it
//! is unseen.

mod blame;
mod checks;
mod crash;
mod faces;
mod fault;

use serde::Serialize;

pub use fault::{Fault, Slip, Tip};

use super::analysis::Analysis;
use super::roles::{RoleReading, Timing};
use super::table::Table;
use super::trace::root;
use super::tracer::Run;
use super::{Part, words};
use crate::checker::crash::Listing;
use crate::solver::Heading;
use checks::{Check, MoveJudge};

/// The lines of a test and of a short branch, or of two.
const BRANCH_LINES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PartState {
    Right,
    Wrong,
    /// Its variables never change where they should.
    Missing,
    /// No move has tried the part, its variables have no role, or the values leave a doubt.
    Unseen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    states: [PartState; 5],
    ways: [Vec<Heading>; 5],
}

impl Parts {
    pub fn state(&self, part: Part) -> PartState {
        self.states[part as usize]
    }

    /// The rolls that the part has been tried on. For the edge, the edges.
    pub fn ways_tried(&self, part: Part) -> &[Heading] {
        &self.ways[part as usize]
    }

    pub fn first(&self, state: PartState) -> Option<Part> {
        Part::ALL.into_iter().find(|it| self.state(*it) == state)
    }

    /// Makes each wrong or missing part that `is_cleared` unseen.
    fn clear(&mut self, is_cleared: impl Fn(Part) -> bool) {
        for part in Part::ALL.into_iter().filter(|it| is_cleared(*it)) {
            if self.state(part) != PartState::Right {
                self.set(part, PartState::Unseen);
            }
        }
    }

    pub(super) fn set(&mut self, part: Part, state: PartState) {
        self.states[part as usize] = state;
    }

    /// For a program whose every answer was right.
    pub(super) fn without_blame(mut self) -> Self {
        self.clear(|_| true);
        self
    }
}

/// The parts, and the clearest fault of each wrong part and of a missing edge, with the run that it is
/// in. `None` if no variables have roles.
pub fn judge<'a>(
    analysis: &Analysis<'a>,
    listing: &Listing,
) -> Option<(Parts, Vec<(Fault, &'a Run)>)> {
    let (table, (best, rivals)) = (&analysis.table, analysis.readings.split_first()?);
    let (mut parts, checks) = judge_reading(table, best, listing);
    for rival in rivals {
        let (other, _) = judge_reading(table, rival, listing);
        for (state, other) in parts.states.iter_mut().zip(other.states) {
            if *state != other {
                *state = PartState::Unseen;
            }
        }
    }
    // A variable that is wrong to no effect may be one that the program does not use.
    let keeps_true_path = (table.moments.iter().zip(&best.position.cells))
        .all(|(moment, cell)| *cell == Some(moment.state.cell()) && !moment.run.has_crashed());
    let is_always_right = table.starts().all(|it| table[it].run.is_right());
    parts.clear(|part| is_always_right || (keeps_true_path && part != Part::Score));

    let clearest = |part: Part| {
        let state = parts.state(part);
        let is_told =
            state == PartState::Wrong || (state, part) == (PartState::Missing, Part::Edge);
        let faulty =
            counted(&checks, &parts, part).filter(|it| is_told && it.is_sure && it.fault.is_some());
        let check = faulty.min_by_key(|it| obscurity(table, &checks, it))?;
        let mut fault = check.fault.clone()?;
        fault.part = part;
        Some((fault, table[check.moment].run))
    };
    let faults = Part::ALL.into_iter().filter_map(clearest).collect();
    Some((parts, faults))
}

/// A fault is clearest if none comes before it in its run and the run's answer is wrong. Then the first
/// run, which is normally the sample, is best, and then a small board and an early move.
fn obscurity(table: &Table, checks: &[Check], check: &Check) -> impl Ord + use<> {
    let (moment, run) = (&table[check.moment], table[check.moment].run);
    let start = table.starts().filter(|it| *it <= check.moment).last();
    let earlier = start.unwrap_or_default()..check.moment;
    let follows_a_fault =
        (checks.iter()).any(|it| earlier.contains(&it.moment) && it.fault.is_some());
    let size = (moment.board().area(), moment.number, run.case.k());
    let is_new = run.case != table[0].run.case;
    (follows_a_fault, run.is_right(), is_new, size, check.part)
}

pub(super) fn judge_reading(
    table: &Table,
    reading: &RoleReading,
    listing: &Listing,
) -> (Parts, Vec<Check>) {
    let [without_turns, with_turns] = [false, true].map(|it| MoveJudge::new(table, reading, it));
    // If the heading changes only at edges, the rest is judged as in a program that has no turn.
    let unturned = corrected_checks(&without_turns, listing);
    let never_turns = plain_state(&unturned, Part::Turn) == PartState::Right;
    let (judge, checks) = match never_turns {
        true => (&without_turns, unturned),
        false => (&with_turns, corrected_checks(&with_turns, listing)),
    };
    let mut parts = Parts {
        states: Part::ALL.map(|part| plain_state(&checks, part)),
        ways: Default::default(),
    };
    if never_turns {
        match (with_turns.all().iter()).any(|it| it.is_plain_fault(Part::Turn)) {
            true => parts.set(Part::Turn, PartState::Missing),
            false => parts.set(Part::Turn, PartState::Unseen),
        }
    }
    parts.set(Part::Edge, edge_state(judge, &checks, &parts, listing));
    if may_misread_heading(table, reading, &parts) {
        parts.clear(|part| part != Part::Score);
        parts.set(Part::Step, PartState::Unseen);
        parts.set(Part::Edge, PartState::Unseen);
    }
    parts.ways = Part::ALL.map(|part| {
        let is_tried = |way: &Heading| {
            counted(&checks, &parts, part).any(|it| it.edge.unwrap_or(it.roll) == *way)
        };
        Heading::ALL.into_iter().filter(is_tried).collect()
    });
    (parts, checks)
}

/// Whether the verdicts that rest on the program's heading are in doubt.
fn may_misread_heading(table: &Table, reading: &RoleReading, parts: &Parts) -> bool {
    // With no heading to go by, only right turns show that the steps are the ones that were meant.
    let Some(heading) = &reading.heading else {
        return parts.state(Part::Turn) == PartState::Unseen;
    };
    // One fault can make a wrong code fit best, and that code then breaks several parts.
    let is_wrong = |it: &Part| parts.state(*it) == PartState::Wrong;
    let wrong = |of: [Part; 3]| of.into_iter().filter(is_wrong).count();
    let mut first_moves = table.moves().filter(|it| table[*it].number == 1);
    let starts_astray = !table.starts_late()
        && first_moves.all(|it| reading.position.steps[it] != Some(Heading::East));
    !heading.code.variables().all(|it| it.is_named)
        && ((starts_astray && wrong([Part::Edge, Part::Faces, Part::Turn]) > 1)
            || (!heading.is_confirmed && wrong([Part::Step, Part::Edge, Part::Turn]) > 1))
}

fn corrected_checks(judge: &MoveJudge, listing: &Listing) -> Vec<Check> {
    let mut checks = judge.all();
    for run in &judge.table.runs {
        checks.extend(judge.faces(run.clone()));
        checks.extend(crash::check(judge, listing, run.end - 1));
    }
    blame::correct(judge, &mut checks);
    checks
}

/// The checks that decide a part. For the edge, these are the reversals, in parts that are right elsewhere.
fn counted<'c>(
    checks: &'c [Check],
    parts: &Parts,
    part: Part,
) -> impl Iterator<Item = &'c Check> + Clone {
    checks.iter().filter(move |check| match (part, check.part) {
        (Part::Edge, Part::Edge) => true,
        (Part::Edge, other) => {
            // A program without a turn is checked for keeping its heading.
            let keeps_heading = other == Part::Turn && parts.state(other) == PartState::Missing;
            check.edge.is_some() && (parts.state(other) == PartState::Right || keeps_heading)
        }
        _ => check.is_plain(part),
    })
}

/// How a part does on the moves that do not reverse.
fn plain_state(checks: &[Check], part: Part) -> PartState {
    let plain = checks.iter().filter(|it| it.is_plain(part));
    state(plain, |it| it.is_idle)
}

/// Whether the source reverses the heading under a test that ran, though perhaps it never held.
fn has_reversal<'a>(judge: &MoveJudge, parts: &Parts, listing: &'a Listing) -> bool {
    let code = |line: &'a str| line.split('#').next()?.split("//").next();
    let lines: Vec<_> = listing.text.lines().filter_map(code).collect();
    let reverses = |line: &&str| {
        let mut variables = (judge.reading.heading.iter()).flat_map(|it| it.code.variables());
        // Once the turn is written it assigns the heading too, so only a change by 2 is a reversal.
        let tight = line.replace([' ', '='], "");
        let may_turn = parts.state(Part::Turn) != PartState::Missing || line.contains(['1', '3']);
        (!may_turn || ["+2", "-2", "^2"].iter().any(|it| tight.contains(it)))
            && variables.any(|it| words::assigns(line, root(it.name())))
    };
    let is_test = |line: &&str| words::mentions(line, "if") || words::mentions(line, "elif");
    let mut sites = (judge.table.starts()).flat_map(|it| &judge.table[it].run.trace.sites);
    sites.any(|site| {
        let branch =
            || (lines.iter().skip(site.lines.start().saturating_sub(1))).take(BRANCH_LINES);
        branch().next().is_some_and(is_test) && branch().any(reverses)
    })
}

/// The edge is missing only if no reversal is written, and the die goes on or stands still at every edge.
fn edge_state(judge: &MoveJudge, checks: &[Check], parts: &Parts, listing: &Listing) -> PartState {
    let ignores_edge = |check: &Check| {
        let Some(edge) = check.edge.filter(|_| check.part != Part::Edge) else {
            return check.is_idle;
        };
        let shift = judge.reading.position.shift(check.moment);
        [Some(edge.offset()), Some((0, 0))].contains(&shift)
            && !judge.held_during(check.moment, edge.reversed())
    };
    let is_in_doubt = |it: &Check| {
        it.edge.is_some() && it.fault.is_some() && parts.state(it.part) == PartState::Unseen
    };
    // A program that tests the edge at the end of a move shows its reversals only in its turns.
    let has_reversed =
        |it: &Check| it.part == Part::Turn && it.edge.is_some() && it.fault.is_none();
    let is_written = has_reversal(judge, parts, listing)
        || (judge.timing == Timing::NextRoll && checks.iter().any(has_reversed));
    let is_idle = |it: &Check| !is_written && ignores_edge(it);
    match state(counted(checks, parts, Part::Edge), is_idle) {
        PartState::Right if checks.iter().any(is_in_doubt) => PartState::Unseen,
        state => state,
    }
}

/// What one part's checks come to. `is_idle` tells the checks in which the part did nothing.
fn state<'c>(
    mut checks: impl Iterator<Item = &'c Check> + Clone,
    is_idle: impl Fn(&Check) -> bool,
) -> PartState {
    let mut faulty = checks.clone().filter(|it| it.fault.is_some()).peekable();
    if checks.clone().next().is_none() {
        PartState::Unseen
    } else if faulty.peek().is_none() {
        PartState::Right
    } else if checks.all(is_idle) {
        PartState::Missing
    } else if faulty.any(|it| it.is_sure) {
        PartState::Wrong
    } else {
        PartState::Unseen
    }
}
