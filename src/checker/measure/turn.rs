//! A die that leaves a cell the wrong way has either turned wrongly or stepped wrongly. It is the
//! step if every way of getting that heading goes wrong alike, and the turn if one of them works.

use super::edge;
use super::probe::{Fan, Measured, OPEN_SIDE, Prober};
use super::route::{Route, TURNS};
use crate::checker::{CheckError, Fact, Finding, Landing};
use crate::solver::{Cell, Heading, Turn, rules};

/// On how many routes a turn is measured, and how many of them must give a clear landing.
const ROUTES: usize = 3;
const CLEAR_ROUTES: usize = 2;
/// How many boards confirm what a first roll or a first row does.
const BOARDS: usize = 3;
/// The second move often lands on the very cell that is varied, and then a board says nothing.
const SECOND_MOVE_TRIES: usize = 16;

/// Explains why the die does not make the last move of `departure`, which meets no edge.
pub fn explain(prober: &mut Prober, departure: &Route) -> Measured<Finding> {
    let Some((heading, aim)) = departure.last_turn() else {
        return explain_first_roll(prober, departure);
    };
    let Some((route, landing)) = agreed_landing(prober, (heading, aim))? else {
        return Ok(None);
    };
    let turn = TURNS.into_iter().find(|&turn| heading.turned(turn) == aim);
    let (Some(turn), Some(before)) = (turn, route.parent()) else {
        return Ok(None);
    };
    if landing == Landing::along(aim) || !follows_comparison(&prober.fan(&before)?) {
        return Ok(None);
    }
    // A move that scores no cell says little in itself. It is put down to this turn only if the
    // other two work from the same cell, and never to a step, since a test for the edge that is the
    // wrong way round looks just the same.
    let stays_on_board = matches!(landing, Landing::Moved { .. });
    if !stays_on_board && !makes_other_turns(prober, &before, turn)? {
        return Ok(None);
    }
    let others = other_ways_to_head(prober, heading, aim)?;
    let fact = if others.contains(&Landing::along(aim)) || never_turns(prober)? {
        Fact::Turn {
            heading,
            turn,
            landing,
        }
    } else if stays_on_board && others.contains(&landing) {
        Fact::Step {
            heading: aim,
            landing,
            is_first_roll: false,
        }
    } else {
        return Ok(None);
    };
    let is_alike = prober.landing(departure)? == Some(landing);
    let case = prober.small_case(if is_alike { departure } else { &route })?;
    Ok(Some(Finding { fact, case }))
}

/// The landing that follows a turn on several routes, with one of those routes.
fn agreed_landing(prober: &mut Prober, turn: (Heading, Heading)) -> Measured<(Route, Landing)> {
    let mut seen = Vec::new();
    for route in prober.approaches(turn, ROUTES)? {
        let (Some(landing), Some(before)) = (prober.landing(&route)?, route.parent()) else {
            continue;
        };
        // A die that rolls away from an edge may have been heading for it.
        let may_have_reversed = |way: Heading| before.room(way.reversed()) == 0;
        if !landing.heading().is_some_and(may_have_reversed) {
            seen.push((route, landing));
        }
    }
    let agree = seen.len() >= CLEAR_ROUTES && seen.iter().all(|other| other.1 == seen[0].1);
    Ok(seen.into_iter().next().filter(|_| agree))
}

/// Whether the landing depends on how the true bottom face compares with the tile, and on nothing
/// else. A landing that never varies may come from a face off the scale or from the number of
/// the move, so it counts only if the die goes straight on.
fn follows_comparison(fan: &Fan) -> bool {
    let last = fan.route.last();
    let seen: Vec<_> = fan
        .landings
        .iter()
        .filter_map(|&(tile, landing)| Some((Turn::between(last.bottom, tile), landing?)))
        .collect();
    let is_consistent = seen
        .iter()
        .all(|one| seen.iter().all(|other| one.0 != other.0 || one == other));
    let varies = seen.iter().any(|other| other.1 != seen[0].1);
    fan.is_clear() && is_consistent && (varies || fan.fits(|_| last.rolled))
}

fn makes_other_turns(prober: &mut Prober, route: &Route, turn: Turn) -> Result<bool, CheckError> {
    let others = TURNS.into_iter().filter(|&other| other != turn);
    for onward in others.filter_map(|other| route.turning(other)) {
        if !prober.follows(&onward)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The landings when the die comes to head along `aim` other than by turning from `heading`.
fn other_ways_to_head(
    prober: &mut Prober,
    heading: Heading,
    aim: Heading,
) -> Result<Vec<Landing>, CheckError> {
    // The first roll has been seen to go east, and a die that goes straight on has just rolled that way.
    if aim == Heading::East || aim == heading {
        return Ok(vec![Landing::along(aim)]);
    }
    let mut routes = prober.approaches((heading.reversed(), aim), 1)?;
    for reversal in edge::reversals(prober.rules, aim.reversed()) {
        if prober.departure(&reversal)?.is_none_or(|at| at == reversal) {
            routes.push(reversal);
            break;
        }
    }
    let mut landings = Vec::new();
    for route in routes {
        landings.extend(prober.landing(&route)?);
    }
    Ok(landings)
}

/// Whether the die runs along the whole first row, whatever its numbers.
fn never_turns(prober: &mut Prober) -> Result<bool, CheckError> {
    let first_roll = Route::first_roll(OPEN_SIDE, OPEN_SIDE, prober.rules);
    for _ in 0..BOARDS {
        let case = prober.case(&first_roll).with_moves(OPEN_SIDE as u64 - 1);
        let row = &case.board().numbers()[1..OPEN_SIDE];
        let total = row.iter().copied().map(i128::from).sum();
        if prober.answers(&[case])? != [Some(total)] {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The first move can also score the wrong cell while the die goes to the right one, so the second
/// move has to show that the die is really elsewhere.
fn explain_first_roll(prober: &mut Prober, first_roll: &Route) -> Measured<Finding> {
    let Some(landing @ Landing::Moved { down, right }) = prober.landing(first_roll)? else {
        return Ok(None);
    };
    let is_on_board = down >= 0 && right >= 0;
    if !is_on_board || landing == Landing::along(Heading::East) {
        return Ok(None);
    }
    let is_confirmed = prober.landing(first_roll)? == Some(landing)
        && match landing {
            Landing::STILL => tips_on_the_spot(prober, first_roll)?,
            _ => ignores_second_cell(prober, first_roll)?,
        };
    if !is_confirmed {
        return Ok(None);
    }
    let fact = Fact::Step {
        heading: Heading::East,
        landing,
        is_first_roll: true,
    };
    let case = prober.small_case(first_roll)?;
    Ok(Some(Finding { fact, case }))
}

/// Whether a die that stays on the starting cell has tipped east there: with that face's number on
/// the cell it keeps its heading, and so stays again.
fn tips_on_the_spot(prober: &mut Prober, first_roll: &Route) -> Result<bool, CheckError> {
    let bottom = first_roll.last().bottom;
    for _ in 0..BOARDS {
        let case = prober.case(first_roll).with_moves(2);
        let board = case.board().painted(Cell::default(), bottom);
        let twice = 2 * i128::from(rules::score(&board, Cell::default()));
        if prober.answers(&[case.with_board(board)])? != [Some(twice)] {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the second move is the same whichever way the cell east of the start would turn a die.
fn ignores_second_cell(prober: &mut Prober, first_roll: &Route) -> Result<bool, CheckError> {
    let last = first_roll.last();
    let mut alike = 0;
    for _ in 0..SECOND_MOVE_TRIES {
        let case = prober.case(first_roll).with_moves(2);
        let with = |tile| case.with_board(case.board().painted(last.cell, tile));
        let answers = prober.answers(&[with(last.bottom), with(last.bottom - 1)])?;
        alike += usize::from(answers[0].is_some() && answers[0] == answers[1]);
        if alike == BOARDS {
            return Ok(true);
        }
    }
    Ok(false)
}
