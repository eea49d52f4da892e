//! Moves a broken rule to the part that caused it, or marks it as in doubt, where the first look
//! would blame a part that is right.

use std::collections::HashSet;

use super::checks::{Check, Checker};
use super::fault::Slip;
use crate::checker::follow::Part;
use crate::solver::{Board, Cell, Heading, Side};

/// This many reversals that all score wrongly are no accident of their regions.
const FEWEST_REVERSALS: usize = 3;

pub fn correct(checker: &Checker, checks: &mut Vec<Check>) {
    move_needless_reversals(checker, checks);
    drop_effects_of_wrong_steps(checker, checks);
    move_reversals_on_arrival(checker, checks);
    settle_scores_at_edges(checks);
    doubt_turns_by_another_face(checker, checks);
    doubt_rules_tried_only_at_edges(checker, checks);
}

fn is_plain_fault(check: &Check, part: Part) -> bool {
    check.part == part && check.edge.is_none() && check.fault.is_some()
}

/// Whether the same roll, and the same turn, went right on a move that does not reverse.
fn holds_elsewhere(checks: &[Check], check: &Check) -> bool {
    checks.iter().any(|other| {
        (other.part, other.roll, other.turn) == (check.part, check.roll, check.turn)
            && other.edge.is_none()
            && other.fault.is_none()
    })
}

/// A test for the edge that is too strict reverses the die, or holds it back, on an ordinary move.
fn move_needless_reversals(checker: &Checker, checks: &mut Vec<Check>) {
    let is_needless = |check: &&Check| {
        let back = check.roll.reversed();
        let goes_back = checker.reading.position.steps[check.sample] == Some(back);
        is_plain_fault(check, Part::Step)
            && (goes_back || check.is_idle)
            && (holds_elsewhere(checks, check)
                || (goes_back && checker.held_during(check.sample, back)))
    };
    let samples: HashSet<_> = checks
        .iter()
        .filter(is_needless)
        .map(|it| it.sample)
        .collect();
    checks.retain(|it| it.part == Part::Step || !samples.contains(&it.sample));
    for check in checks.iter_mut().filter(|it| samples.contains(&it.sample)) {
        if let Some(fault) = &mut check.fault
            && let Slip::Step { from, roll, .. } = fault.slip
        {
            fault.slip = Slip::NeedlessReversal {
                from,
                heading: roll,
            };
            (check.part, check.edge, check.is_idle) = (Part::Edge, Some(roll), false);
        }
    }
}

/// The test for the edge, and often the fill, read the same table of steps as the die does.
fn drop_effects_of_wrong_steps(checker: &Checker, checks: &mut Vec<Check>) {
    let mut steps = checks.iter().filter(|it| it.part == Part::Step);
    if steps.all(|it| it.is_idle) {
        return;
    }
    let wrong_shift = |way: Heading| {
        let is_it = |it: &&Check| {
            it.roll == way
                && it.edge.is_none()
                && it
                    .fault
                    .iter()
                    .any(|it| matches!(it.slip, Slip::Step { .. }))
        };
        checker
            .reading
            .position
            .shift(checks.iter().find(is_it)?.sample)
    };
    let wrong_shifts = Heading::ALL.map(wrong_shift);
    let is_wrong = |way: Heading| wrong_shifts[way as usize].is_some();
    checks.retain(|check| match (check.part, check.edge) {
        (Part::Score, _) | (Part::Step, None) => true,
        (_, Some(edge)) => !is_wrong(edge) && !is_wrong(edge.reversed()) && !is_wrong(check.roll),
        (_, None) => check.fault.is_none() || check.is_idle || !is_wrong(check.roll),
    });
    let shifts = Heading::ALL.map(|way| wrong_shifts[way as usize].unwrap_or(way.offset()));
    let is_explained = |check: &Check| match check.fault.as_ref().map(|it| &it.slip) {
        Some(&Slip::Score { cell, added, .. }) => {
            let board = checker.table.samples[check.sample].board();
            added == i64::from(board.number(cell)) * cells_reached(board, cell, &shifts) as i64
        }
        _ => true,
    };
    if checks.iter().all(is_explained) {
        doubt(checks, Part::Score);
    }
}

/// The size of a region, to a fill that steps by `shifts`.
fn cells_reached(board: &Board, start: Cell, shifts: &[(isize, isize)]) -> usize {
    let (mut reached, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(cell) = waiting.pop() {
        let shifted = |&(down, right): &(isize, isize)| {
            board.cell(
                cell.row().checked_add_signed(down)?,
                cell.col().checked_add_signed(right)?,
            )
        };
        let alike = shifts
            .iter()
            .filter_map(shifted)
            .filter(|it| board.number(*it) == board.number(start));
        waiting.extend(alike.filter(|it| reached.insert(*it)));
    }
    reached.len()
}

/// A heading that is sometimes the very opposite of the right one, and otherwise right, was reversed
/// at the wrong time. Exchanged turns would do that every time.
fn move_reversals_on_arrival(checker: &Checker, checks: &mut [Check]) {
    let faulty = || checks.iter().filter(|it| is_plain_fault(it, Part::Turn));
    let is_opposite = |check: &Check| {
        check.fault.iter().any(|fault| {
            matches!(fault.slip, Slip::Turn { headings, .. } if headings.held == Some(headings.expected.reversed()))
        })
    };
    let sometimes = faulty().filter(|it| holds_elsewhere(checks, it)).count();
    if !faulty().all(is_opposite) || 2 * sometimes <= faulty().count() {
        return;
    }
    let is_by_an_edge = |sample: usize| {
        let board = checker.table.samples[sample].board();
        checker.reading.position.cells[sample].is_none_or(|it| board.neighbours(it).count() < 4)
    };
    let is_edge = faulty().all(|it| is_by_an_edge(it.sample) || is_by_an_edge(it.sample - 1));
    for check in checks
        .iter_mut()
        .filter(|it| is_plain_fault(it, Part::Turn))
    {
        match is_edge {
            true => (check.part, check.edge, check.is_idle) = (Part::Edge, Some(check.roll), false),
            false => check.is_sure = false,
        }
    }
}

/// A wrong score on a reversal is the fill's, unless the die went astray or only reversals have one.
fn settle_scores_at_edges(checks: &mut Vec<Check>) {
    let astray = checks
        .iter()
        .filter(|it| it.part == Part::Step && it.edge.is_some() && it.fault.is_some());
    let astray: HashSet<_> = astray.map(|it| it.sample).collect();
    checks.retain(|it| it.part != Part::Score || !astray.contains(&it.sample));
    let scores = || checks.iter().filter(|it| it.part == Part::Score);
    let at_edges = scores().filter(|it| it.edge.is_some()).count();
    let faults = scores().filter(|it| it.fault.is_some()).count();
    let is_edge = !checks.iter().any(|it| is_plain_fault(it, Part::Score))
        && faults >= FEWEST_REVERSALS
        && 2 * faults > at_edges;
    for check in checks
        .iter_mut()
        .filter(|it| it.part == Part::Score && !is_edge)
    {
        check.edge = None;
    }
}

/// With wrong faces, the variable that starts as 6 need not be the one that the program means as its bottom.
fn doubt_turns_by_another_face(checker: &Checker, checks: &mut [Check]) {
    let Checker { table, reading, .. } = *checker;
    let decides_turns = |side| {
        let turns = reading
            .position
            .turns_by(table, |it| reading.faces.pips(side, it));
        turns.reaches(95)
    };
    if checks.iter().any(|it| is_plain_fault(it, Part::Faces))
        && reading
            .faces
            .sides
            .iter()
            .any(|(side, it)| *side != Side::Bottom && !it.is_named && decides_turns(*side))
    {
        doubt(checks, Part::Turn);
    }
}

/// One roll or one turn may be wrong everywhere, and have been tried only on reversals.
fn doubt_rules_tried_only_at_edges(checker: &Checker, checks: &mut [Check]) {
    for at in 0..checks.len() {
        let check = &checks[at];
        let is_rare =
            check.part == Part::Faces || (check.part == Part::Turn && checker.makes_turns);
        if is_rare && check.edge.is_some() && !holds_elsewhere(checks, check) {
            checks[at].is_sure = false;
        }
    }
}

fn doubt(checks: &mut [Check], part: Part) {
    for check in checks.iter_mut().filter(|it| it.part == part) {
        check.is_sure = false;
    }
}
