//! The bottom face is the number on which the die goes straight on.

use std::convert::identity;

use super::bottom_only;
use super::probe::{Fan, Measured, Prober};
use super::route::Route;
use crate::checker::{CheckError, Faces, Fact, Finding, Landing};
use crate::solver::{Heading, Turn};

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
    let faces = Faces {
        rolls: route.legs().map(|leg| leg.rolled).collect(),
        bottom,
        right_bottom,
        keeps_only_bottom: bottom_only::is_shown(prober)?,
    };
    Ok(Some(Finding {
        fact: Fact::Faces(faces),
        case,
    }))
}

/// With two opposite steps swapped, the die is seen as in a mirror: it tips the wrong way along
/// that axis alone, and it turns left for right.
fn has_mirrored_steps(prober: &mut Prober, fan: &Fan) -> Result<bool, CheckError> {
    let route = &fan.route;
    let opposite = OPPOSITE_FACES_SUM - route.last().bottom;
    if fan.bottom(Turn::mirrored) != Some(opposite) {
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
        Some(other) => Ok(prober.fan(&other)?.bottom(Turn::mirrored) == bottom),
        None => Ok(false),
    }
}
