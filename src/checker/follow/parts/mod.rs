//! Judges a program part by part. A part that is right is never called wrong or missing: in doubt it
//! is unseen.

mod blame;
mod checks;
mod crash;
mod faces;
mod fault;

use serde::Serialize;

pub use crash::wrong_at_crash;
pub use fault::{Fault, Slip, Tip};

use super::analysis::Analysis;
use super::roles::RoleReading;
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
                self.states[part as usize] = PartState::Unseen;
            }
        }
    }

    pub(super) fn blame(&mut self, part: Part) {
        self.states[part as usize] = PartState::Wrong;
    }

    /// For a program whose every answer was right.
    pub(super) fn without_blame(mut self) -> Self {
        self.clear(|_| true);
        self
    }
}

pub struct Judgement<'a> {
    pub parts: Parts,
    /// The clearest fault of each wrong part, and of a missing edge, with the run that it is in.
    pub faults: Vec<(Fault, &'a Run)>,
}

/// `None` if no variables have roles. `is_preferred` picks the runs that the learner has already met.
pub fn judge<'a>(
    analysis: &Analysis<'a>,
    listing: &Listing,
    is_preferred: impl Fn(&Run) -> bool,
) -> Option<Judgement<'a>> {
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
    let keeps_true_path = table
        .samples
        .iter()
        .zip(&best.position.cells)
        .all(|(sample, cell)| *cell == Some(sample.state.cell()) && !sample.run.has_crashed());
    let is_always_right = table
        .samples
        .iter()
        .filter(|it| it.is_first)
        .all(|it| it.run.is_right());
    parts.clear(|part| is_always_right || (keeps_true_path && part != Part::Score));

    let clearest = |part: Part| {
        let faulty = counted(&checks, &parts, part).filter(|it| it.is_sure && it.fault.is_some());
        let check = faulty.min_by_key(|check| {
            let (sample, start) = (&table.samples[check.sample], run_start(table, check.sample));
            let is_earlier = |it: &&Check| (start..check.sample).contains(&it.sample);
            let follows_a_fault = checks
                .iter()
                .filter(is_earlier)
                .any(|it| it.fault.is_some());
            let (run, area) = (sample.run, sample.board().area());
            (
                follows_a_fault,
                run.is_right(),
                !is_preferred(run),
                area,
                sample.number,
                run.case.k(),
                check.part,
            )
        })?;
        Some((
            Fault {
                part,
                ..check.fault.clone()?
            },
            table.samples[check.sample].run,
        ))
    };
    let has_fault = |part: &Part| match parts.state(*part) {
        PartState::Wrong => true,
        state => state == PartState::Missing && *part == Part::Edge,
    };
    let faults = Part::ALL
        .into_iter()
        .filter(has_fault)
        .filter_map(clearest)
        .collect();
    Some(Judgement { parts, faults })
}

fn run_start(table: &Table, sample: usize) -> usize {
    table
        .starts()
        .take_while(|start| *start <= sample)
        .last()
        .unwrap_or_default()
}

pub(super) fn judge_reading(
    table: &Table,
    reading: &RoleReading,
    listing: &Listing,
) -> (Parts, Vec<Check>) {
    let mut judge = MoveJudge::new(table, reading, false);
    let mut checks = corrected_checks(&judge, listing);
    // The heading is never seen to change away from an edge, though the boards call for turns.
    let mut turn = PartState::Missing;
    if plain_state(&checks, Part::Turn) != PartState::Right {
        judge = MoveJudge::new(table, reading, true);
        checks = corrected_checks(&judge, listing);
        turn = plain_state(&checks, Part::Turn);
    } else if !is_turn_due(&MoveJudge::new(table, reading, true)) {
        turn = PartState::Unseen;
    }
    let mut parts = Parts {
        states: Part::ALL.map(|part| plain_state(&checks, part)),
        ways: Default::default(),
    };
    parts.states[Part::Turn as usize] = turn;
    parts.states[Part::Edge as usize] = edge_state(&judge, &checks, &parts, listing);
    if may_misread_heading(table, reading, &parts) {
        parts.clear(|part| part != Part::Score);
        parts.states[Part::Step as usize] = PartState::Unseen;
        parts.states[Part::Edge as usize] = PartState::Unseen;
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
    let Some(compass) = &reading.heading else {
        return parts.state(Part::Turn) == PartState::Unseen;
    };
    // One fault can make a wrong code fit best, and that code then breaks several parts.
    let wrong = |of: [Part; 3]| {
        of.iter()
            .filter(|it| parts.state(**it) == PartState::Wrong)
            .count()
    };
    let mut first_moves = table.moves().filter(|it| table.samples[*it].number == 1);
    let starts_astray = !table.starts_late()
        && first_moves.all(|it| reading.position.steps[it] != Some(Heading::East));
    !compass.variables().all(|it| it.is_named)
        && ((starts_astray && wrong([Part::Edge, Part::Faces, Part::Turn]) > 1)
            || (!compass.is_confirmed() && wrong([Part::Step, Part::Edge, Part::Turn]) > 1))
}

fn is_turn_due(judge: &MoveJudge) -> bool {
    (judge.all().iter()).any(|it| it.part == Part::Turn && it.edge.is_none() && it.fault.is_some())
}

fn corrected_checks(judge: &MoveJudge, listing: &Listing) -> Vec<Check> {
    let mut checks = judge.all();
    let runs = judge.table.runs.iter().filter(|it| !it.is_empty());
    checks.extend(runs.flat_map(|run| judge.faces(run.clone())));
    let lasts = judge
        .table
        .runs
        .iter()
        .filter_map(|run| run.clone().next_back());
    checks.extend(lasts.filter_map(|last| crash::check(judge, listing, last)));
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
        _ => check.part == part && check.edge.is_none(),
    })
}

/// How a part does on the moves that do not reverse.
fn plain_state(checks: &[Check], part: Part) -> PartState {
    let plain = checks
        .iter()
        .filter(|it| it.part == part && it.edge.is_none());
    state(plain, |check| check.is_idle)
}

/// Whether the source reverses the heading under a test that ran, though perhaps it never held.
fn has_reversal(judge: &MoveJudge, parts: &Parts, listing: &Listing) -> bool {
    let code = listing
        .text
        .lines()
        .filter_map(|it| it.split('#').next()?.split("//").next());
    let lines: Vec<_> = code.collect();
    let reverses = |line: &&str| {
        let mut variables = judge.reading.heading.iter().flat_map(|it| it.variables());
        let tight = line.replace([' ', '='], "");
        let may_turn = parts.state(Part::Turn) != PartState::Missing || line.contains(['1', '3']);
        (!may_turn || ["+2", "-2", "^2"].iter().any(|it| tight.contains(it)))
            && variables.any(|it| words::assigns(line, root(it.name())))
    };
    let starts = judge.table.samples.iter().filter(|it| it.is_first);
    starts.flat_map(|it| it.run.trace.sites()).any(|site| {
        let mut branch = lines
            .iter()
            .skip(site.lines.start().saturating_sub(1))
            .take(BRANCH_LINES)
            .peekable();
        branch
            .peek()
            .is_some_and(|it| words::mentions(it, "if") || words::mentions(it, "elif"))
            && branch.any(reverses)
    })
}

fn edge_state(judge: &MoveJudge, checks: &[Check], parts: &Parts, listing: &Listing) -> PartState {
    let ignores_edge = |check: &Check| {
        let Some(edge) = check.edge.filter(|_| check.part != Part::Edge) else {
            return check.is_idle;
        };
        let shift = judge.reading.position.shift(check.sample);
        [Some(edge.offset()), Some((0, 0))].contains(&shift)
            && !judge.held_during(check.sample, edge.reversed())
    };
    let is_in_doubt = |it: &Check| {
        it.edge.is_some() && it.fault.is_some() && parts.state(it.part) == PartState::Unseen
    };
    let is_written = has_reversal(judge, parts, listing);
    match state(counted(checks, parts, Part::Edge), |it| {
        !is_written && ignores_edge(it)
    }) {
        PartState::Right if checks.iter().any(is_in_doubt) => PartState::Unseen,
        state => state,
    }
}

fn state<'c>(
    mut checks: impl Iterator<Item = &'c Check> + Clone,
    is_idle: impl Fn(&Check) -> bool,
) -> PartState {
    let mut faulty = checks.clone().filter(|it| it.fault.is_some()).peekable();
    if faulty.peek().is_none() {
        checks
            .next()
            .map_or(PartState::Unseen, |_| PartState::Right)
    } else if checks.all(is_idle) {
        PartState::Missing
    } else if faulty.any(|it| it.is_sure) {
        PartState::Wrong
    } else {
        PartState::Unseen
    }
}
