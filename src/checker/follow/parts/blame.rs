//! Moves a broken rule to the part that caused it, or marks it as in doubt, where the first look
//! would blame a part that is right.

use std::collections::HashSet;

use super::checks::{Check, MoveJudge};
use super::fault::Slip;
use crate::checker::follow::Part;
use crate::checker::follow::table::Series;
use crate::solver::{Heading, Side};

/// This many reversals that all score wrongly are no accident of their regions.
const FEWEST_REVERSALS: usize = 3;

pub fn correct(judge: &MoveJudge, checks: &mut Vec<Check>) {
    move_needless_reversals(judge, checks);
    drop_effects_of_wrong_steps(checks);
    move_reversals_on_arrival(judge, checks);
    settle_scores_at_edges(checks);
    doubt_turns_by_wrong_numbers(judge, checks);
    doubt_rules_tried_only_at_edges(judge, checks);
}

/// The heading that a turn should have given, if the program holds the very opposite.
fn reversed_from(check: &Check) -> Option<Heading> {
    let Slip::Turn { headings, .. } = check.slip()? else {
        return None;
    };
    Some(headings.expected).filter(|it| headings.held == Some(it.reversed()))
}

/// Whether a move added the cell's number times a wrong count. `None` if its points were right.
fn is_wrong_count(check: &Check) -> Option<bool> {
    let Slip::Score { number, added, .. } = *check.slip()? else {
        return None;
    };
    Some(added > 0 && added % i64::from(number) == 0)
}

/// The moments of the checks that are wanted.
fn moments(checks: &[Check], is_wanted: impl Fn(&&Check) -> bool) -> HashSet<usize> {
    let wanted = checks.iter().filter(is_wanted);
    wanted.map(|it| it.moment).collect()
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
fn move_needless_reversals(judge: &MoveJudge, checks: &mut Vec<Check>) {
    let is_needless = |check: &&Check| {
        let back = check.roll.reversed();
        let goes_back = judge.reading.position.steps[check.moment] == Some(back);
        check.is_plain_fault(Part::Step)
            && (goes_back || check.is_idle)
            && (holds_elsewhere(checks, check)
                || (goes_back && judge.held_during(check.moment, back)))
    };
    let moments = moments(checks, is_needless);
    checks.retain(|it| it.part == Part::Step || !moments.contains(&it.moment));
    for check in checks.iter_mut().filter(|it| moments.contains(&it.moment)) {
        if let Some(fault) = &mut check.fault
            && let Slip::Step { from, roll, .. } = fault.slip
        {
            fault.slip = Slip::NeedlessReversal { from, roll };
            (check.part, check.edge, check.is_idle) = (Part::Edge, Some(roll), false);
        }
    }
    // The fill often calls the same test, and then misses cells through no fault of its own.
    for check in checks.iter_mut().filter(|_| !moments.is_empty()) {
        check.is_sure &= is_wrong_count(check) != Some(true);
    }
}

/// A wrong entry in the table of steps also spoils the test for the edge, and often the fill, which read
/// that table too.
fn drop_effects_of_wrong_steps(checks: &mut Vec<Check>) {
    let mut steps = checks.iter().filter(|it| it.part == Part::Step);
    let plain_steps = checks.iter().filter(|it| it.is_plain(Part::Step));
    let wrong_steps = plain_steps.filter(|it| matches!(it.slip(), Some(Slip::Step { .. })));
    let wrong_ways: HashSet<_> = wrong_steps.map(|it| it.roll).collect();
    let is_wrong = |way: Heading| wrong_ways.contains(&way);
    if wrong_ways.is_empty() || steps.all(|it| it.is_idle) {
        return;
    }
    checks.retain(|check| {
        let ways = check.edge.map(|it| [it, it.reversed(), check.roll]);
        let mut ways = ways.into_iter().flatten().chain(reversed_from(check));
        check.part == Part::Score || !ways.any(is_wrong)
    });
    for check in checks {
        check.is_sure &= match check.part {
            Part::Faces | Part::Turn => !is_wrong(check.roll),
            Part::Score => is_wrong_count(check) == Some(false),
            Part::Edge => false,
            Part::Step => true,
        };
    }
}

/// A heading that is sometimes the very opposite of the right one, and otherwise right, was reversed
/// at the wrong time. Exchanged turns would do that every time.
fn move_reversals_on_arrival(judge: &MoveJudge, checks: &mut [Check]) {
    let faulty = || checks.iter().filter(|it| it.is_plain_fault(Part::Turn));
    let sometimes = faulty().filter(|it| holds_elsewhere(checks, it)).count();
    if !faulty().all(|it| reversed_from(it).is_some()) || 2 * sometimes <= faulty().count() {
        return;
    }
    let is_by_an_edge = |moment: usize| {
        let board = judge.table[moment].board();
        judge.reading.position.cells[moment].is_none_or(|it| board.neighbours(it).count() < 4)
    };
    let is_edge = faulty().all(|it| is_by_an_edge(it.moment) || is_by_an_edge(it.moment - 1));
    for check in checks.iter_mut().filter(|it| it.is_plain_fault(Part::Turn)) {
        match is_edge {
            true => (check.part, check.edge, check.is_idle) = (Part::Edge, Some(check.roll), false),
            false => check.is_sure = false,
        }
    }
}

/// A wrong score on a reversal is the fill's, unless the die went astray or only reversals have one.
fn settle_scores_at_edges(checks: &mut Vec<Check>) {
    let astray = moments(checks, |it| {
        it.part == Part::Step && it.edge.is_some() && it.fault.is_some()
    });
    checks.retain(|it| it.part != Part::Score || !astray.contains(&it.moment));
    let scores = || checks.iter().filter(|it| it.part == Part::Score);
    let at_edges = scores().filter(|it| it.edge.is_some()).count();
    let faults = scores().filter(|it| it.fault.is_some()).count();
    let is_edge = !checks.iter().any(|it| it.is_plain_fault(Part::Score))
        && faults >= FEWEST_REVERSALS
        && 2 * faults > at_edges;
    for check in checks.iter_mut().filter(|it| it.part == Part::Score) {
        check.edge.take_if(|_| !is_edge);
    }
}

/// A turn that is right can be given a wrong A or a wrong B by another part.
fn doubt_turns_by_wrong_numbers(judge: &MoveJudge, checks: &mut [Check]) {
    let MoveJudge { table, reading, .. } = *judge;
    let decides = |series: &Series, moves_ago: usize| {
        let face = |moment: usize| series.number(moment.checked_sub(moves_ago)?);
        reading.position.turns_by(table, face).reaches(95)
    };
    // The variable that starts as 6 need not be meant as the bottom, and the tip may come after the turn.
    let bottom = reading.faces.variable(Side::Bottom);
    let mut others = table
        .with_fixed_start()
        .filter(|it| bottom.is_none_or(|bottom| !bottom.is_named && bottom.values != it.values));
    let has_wrong_a = checks.iter().any(|it| it.is_plain_fault(Part::Faces))
        && (others.any(|it| decides(it, 0)) || bottom.is_some_and(|it| decides(it, 1)));
    // A fill may have written over the board.
    let other_numbers = moments(checks, |it| is_wrong_count(it) == Some(false));
    let mut turns = checks.iter().filter(|it| it.is_plain_fault(Part::Turn));
    let has_score = (checks.iter()).any(|it| it.part == Part::Score && !it.is_idle);
    if has_wrong_a || (has_score && turns.all(|it| other_numbers.contains(&it.moment))) {
        for check in checks.iter_mut().filter(|it| it.is_plain(Part::Turn)) {
            check.is_sure = false;
        }
    }
}

/// One roll or one turn may be wrong everywhere, and have been tried only on reversals.
fn doubt_rules_tried_only_at_edges(judge: &MoveJudge, checks: &mut [Check]) {
    for at in 0..checks.len() {
        let check = &checks[at];
        let is_rare = check.part == Part::Faces || (check.part == Part::Turn && judge.makes_turns);
        if is_rare && check.edge.is_some() && !holds_elsewhere(checks, check) {
            checks[at].is_sure = false;
        }
    }
}
