//! The bottom face is the number on which the die goes straight on.

use std::convert::identity;

use super::bottom_only;
use super::probe::{Fan, Measured, Prober};
use super::route::Route;
use crate::checker::{CheckError, Faces, Fact, Finding, Landing, MeasuredDie};
use crate::solver::{Die, Heading, Side, Turn};

const ROUTES_FOR_TRUST: usize = 4;
const OPPOSITE_FACES_SUM: u8 = 7;

/// A finding if the program's bottom face is wrong at the end of `route`, which has no reversal.
pub fn explain(prober: &mut Prober, route: &Route) -> Measured<Finding> {
    let fan = prober.fan(route)?;
    let right_bottom = route.last().bottom;
    let heading = route.last().rolled;
    let Some(onward) = route.turning(Turn::Straight) else {
        return Ok(None);
    };
    if has_mirrored_steps(prober, &fan)? {
        let fact = Fact::Step {
            heading,
            landing: Landing::along(heading.reversed()),
            is_first_roll: false,
        };
        let case = prober.small_case(&onward)?;
        return Ok(Some(Finding { fact, case }));
    }
    let Some(bottom) = fan.bottom(identity).filter(|&it| it != right_bottom) else {
        return Ok(None);
    };
    // A face of 0 never goes straight on, and neither does a die whose turn is broken. Against a
    // true face of 1 it also differs on one tile only.
    let can_show_zero = right_bottom > 1 && route.margin() > 0;
    if bottom == 0 && !(can_show_zero && prober.makes_turn((heading, heading))?) {
        return Ok(None);
    }
    let case = prober.small_case(&onward)?;

    // The rolls as far as the first after which some face is known to be wrong.
    let measured = route.with_bottom(bottom);
    let earlier = match route.parent() {
        Some(parent) if is_trusted(prober, heading)? => Some(parent),
        _ => None,
    };
    let shown = earlier.as_ref().unwrap_or(&measured);
    let mut after = measure_die(prober, shown)?;
    if earlier.is_some() {
        after.set(side_towards(heading), Some(bottom));
    }
    let before = match shown.parent() {
        Some(parent) => measure_die(prober, &parent)?,
        None => starting_die(shown),
    };
    let faces = Faces {
        rolls: route.legs().map(|leg| leg.rolled).collect(),
        bottom,
        right_bottom,
        keeps_only_bottom: bottom_only::is_shown(prober)?,
        before,
        after,
    };
    Ok(Some(Finding {
        fact: Fact::Faces(faces),
        case: case.with_moves(shown.moves() as u64),
    }))
}

fn mirrored(turn: Turn) -> Turn {
    match turn {
        Turn::Clockwise => Turn::CounterClockwise,
        Turn::CounterClockwise => Turn::Clockwise,
        Turn::Straight => Turn::Straight,
    }
}

/// With two opposite steps swapped, the die is seen as in a mirror: it tips the wrong way along
/// that axis alone, and it turns left for right.
fn has_mirrored_steps(prober: &mut Prober, fan: &Fan) -> Result<bool, CheckError> {
    let route = &fan.route;
    let opposite = OPPOSITE_FACES_SUM - route.last().bottom;
    if fan.bottom(mirrored) != Some(opposite) {
        return Ok(false);
    }
    let (other, bottom) = match (route.parent(), route.last().rolled) {
        // In the first row both turns lead south, so the mirror shows only one roll later.
        (None, _) => {
            let south = route.with_bottom(opposite).heading(Heading::South);
            let bottom = south.as_ref().map(|south| south.last().bottom);
            (south, bottom)
        }
        // The other way into the second row has to agree, or a reversal could be the cause.
        (Some(first), Heading::South) if first.moves() == 1 => {
            (first.heading(Heading::North), Some(opposite))
        }
        _ => (None, None),
    };
    match other {
        Some(other) => Ok(prober.fan(&other)?.bottom(mirrored) == bottom),
        None => Ok(false),
    }
}

/// Whether a roll along `heading` is known to bring the face on that side to the bottom. Only its
/// first use in a route counts, because two rolls the wrong way end on the right face.
fn is_trusted(prober: &mut Prober, heading: Heading) -> Result<bool, CheckError> {
    let plain_routes = prober.plain_routes.clone();
    let first_uses = plain_routes.iter().filter(|route| {
        let uses = route.legs().filter(|leg| leg.rolled == heading);
        route.last().rolled == heading && uses.count() == 1
    });
    let probes = first_uses.filter_map(|route| route.turning(Turn::Straight));
    for probe in probes.take(ROUTES_FOR_TRUST) {
        if prober.departure(&probe)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The bottom face at the end of `route`, and each side face that one more roll shows to be right.
/// A wrong face after that roll could be the roll's own doing, so it is left out.
fn measure_die(prober: &mut Prober, route: &Route) -> Result<MeasuredDie, CheckError> {
    let mut die = MeasuredDie::default();
    die.set(Side::Bottom, Some(route.last().bottom));
    for rolled in route.plain_steps() {
        if let Some(onward) = rolled.turning(Turn::Straight)
            && prober.follows(&rolled)?
            && prober.follows(&onward)?
        {
            let last = rolled.last();
            die.set(side_towards(last.rolled), Some(last.bottom));
        }
    }
    Ok(die)
}

/// Of the starting die, only the face that the first roll brings down can be measured.
fn starting_die(first_roll: &Route) -> MeasuredDie {
    let mut die = MeasuredDie::default();
    let bottom = first_roll.last().bottom;
    let right = Die::new(first_roll.rules()).face(Side::East);
    die.set(Side::East, (bottom == right.pips()).then_some(bottom));
    die
}

fn side_towards(heading: Heading) -> Side {
    match heading {
        Heading::North => Side::North,
        Heading::East => Side::East,
        Heading::South => Side::South,
        Heading::West => Side::West,
    }
}
