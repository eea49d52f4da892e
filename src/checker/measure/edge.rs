//! A die that rolls along an edge can turn away from it, or turn into it and reverse. The rolls are
//! the same, so if only the first goes right, the reversal is at fault.

use std::convert::identity;
use std::mem::discriminant;

use super::probe::{Measured, Prober};
use super::route::{Route, TURNS};
use crate::checker::{CheckError, EdgeFault, Fact, Finding, Landing};
use crate::solver::{Heading, Rules, Turn};

/// One wide and one tall, so that N taken for M shows.
const SIZES: [(usize, usize); 2] = [(4, 5), (5, 4)];
const LONGEST_APPROACH: usize = 8;
/// For each size, one route to find a fault and one to confirm it.
const ROUTES_PER_SIZE: usize = 2;
/// How many other ways onto the last row or column are tried.
const CONFIRMING_TRIES: usize = 4;

/// Routes that roll along `edge`, turn into it, and reverse onto a new cell.
pub fn reversals(rules: Rules, edge: Heading) -> Vec<Route> {
    let on_size = |(rows, cols)| {
        let routes = Route::first_roll(rows, cols, rules).with_plain_extensions(LONGEST_APPROACH);
        routes
            .into_iter()
            .filter(|route| route.room(edge) == 0 && route.heading(edge.reversed()).is_some())
            .filter_map(|route| route.heading(edge))
            .filter(|reversal| reversal.ends_on_new_cell() && reversal.margin() > 0)
            .take(ROUTES_PER_SIZE)
    };
    SIZES.into_iter().flat_map(on_size).collect()
}

/// A reversal at each edge of each size of board, with each turn after it.
pub fn probes(rules: Rules) -> Vec<Route> {
    let at_edge = |edge| reversals(rules, edge).into_iter().step_by(ROUTES_PER_SIZE);
    let reversals = Heading::ALL.into_iter().flat_map(at_edge);
    reversals.flat_map(|route| onward(&route)).collect()
}

fn onward(route: &Route) -> Vec<Route> {
    let turned = TURNS.into_iter().filter_map(|turn| route.turning(turn));
    turned.collect()
}

/// A finding if two reversals at `edge` go wrong in the same way.
pub fn explain_reversal(prober: &mut Prober, edge: Heading) -> Measured<Finding> {
    let mut found: Vec<(EdgeFault, Route)> = Vec::new();
    for reversal in reversals(prober.rules, edge) {
        let Some((fault, shown)) = measure(prober, &reversal)? else {
            continue;
        };
        let is_alike = |other: EdgeFault| match fault {
            EdgeFault::Lands(_) => other == fault,
            _ => discriminant(&other) == discriminant(&fault),
        };
        if let Some(&(fault, ref route)) = found.iter().find(|(other, _)| is_alike(*other)) {
            return Ok(Some(Finding {
                fact: Fact::Edge { edge, fault },
                case: prober.small_case(route)?,
            }));
        }
        found.push((fault, shown));
    }
    Ok(None)
}

/// What goes wrong at the end of `reversal`, with the route whose last move shows it.
fn measure(prober: &mut Prober, reversal: &Route) -> Measured<(EdgeFault, Route)> {
    let mut routes = vec![reversal.clone()];
    routes.extend(onward(reversal));
    let Some(shown) = first_not_followed(prober, routes)? else {
        return Ok(None);
    };
    if !is_right_without_reversing(prober, reversal)? {
        return Ok(None);
    }
    let last = reversal.last();
    match prober.landing(reversal)? {
        None => return Ok(None),
        Some(landing) if landing == Landing::along(last.rolled) => {}
        Some(landing) => return Ok(Some((EdgeFault::Lands(landing), reversal.clone()))),
    }
    let fan = prober.fan(reversal)?;
    let fault = match fan.bottom(identity) {
        Some(bottom) if bottom == last.bottom => return Ok(None),
        Some(bottom) => EdgeFault::Tips {
            bottom,
            right_bottom: last.bottom,
        },
        None if fan.fits(|_| last.rolled) => EdgeFault::SkipsTurn,
        None if fan.fits(|tile| last.aim.turned(Turn::between(last.bottom, tile))) => {
            EdgeFault::KeepsOldHeading
        }
        None if fan.is_clear() => EdgeFault::TurnsWrongly,
        None => return Ok(None),
    };
    Ok(Some((fault, shown)))
}

fn first_not_followed(prober: &mut Prober, routes: Vec<Route>) -> Measured<Route> {
    for route in routes {
        if !prober.follows(&route)? {
            return Ok(Some(route));
        }
    }
    Ok(None)
}

/// Whether the same rolls are right when the die turns away from the edge, and the turn towards the
/// edge is right where there is none.
fn is_right_without_reversing(prober: &mut Prober, reversal: &Route) -> Result<bool, CheckError> {
    let twin = reversal
        .parent()
        .and_then(|route| route.heading(reversal.last().rolled));
    let (Some(twin), Some(turn)) = (twin, reversal.last_turn()) else {
        return Ok(false);
    };
    Ok(prober.departure(&twin)?.is_none()
        && first_not_followed(prober, onward(&twin))?.is_none()
        && prober.makes_turn(turn)?)
}

/// A finding if the last move of `departure` is onto the last row or column, and the die never
/// goes there although it makes the same turn elsewhere.
pub fn explain_short_stop(prober: &mut Prober, departure: &Route) -> Measured<Finding> {
    let edge = departure.last().aim;
    if departure.room(edge) > 0 || !stops_short(prober, departure)? {
        return Ok(None);
    }
    let (rows, cols) = departure.size();
    let routes =
        Route::first_roll(rows, cols, prober.rules).with_plain_extensions(LONGEST_APPROACH);
    let others = routes.iter().filter(|route| {
        let is_another_way_in = route.last_turn() != departure.last_turn();
        is_another_way_in && route.last().aim == edge && route.room(edge) == 0
    });
    for other in others.take(CONFIRMING_TRIES) {
        if prober.departure(other)?.as_ref() != Some(other) || !stops_short(prober, other)? {
            continue;
        }
        return Ok(Some(Finding {
            fact: Fact::Edge {
                edge,
                fault: EdgeFault::StopsShort,
            },
            case: prober.small_case(departure)?,
        }));
    }
    Ok(None)
}

fn stops_short(prober: &mut Prober, route: &Route) -> Result<bool, CheckError> {
    let Some(turn) = route.last_turn() else {
        return Ok(false);
    };
    let back = Landing::along(route.last().aim.reversed());
    let landing = prober.landing(route)?;
    let stops = landing == Some(back) || landing == Some(Landing::STILL);
    Ok(stops && prober.makes_turn(turn)?)
}
