//! Tells whether a program works out its next bottom face from the bottom face alone.

use std::collections::{HashMap, HashSet, VecDeque};

use super::prober::{Measured, Prober};
use super::route::{OPEN_SIZE, Route};
use crate::checker::CheckError;
use crate::solver::{Heading, Turn};

const ROUTES: usize = 32;
/// How often a bottom face and a roll must come up again, and lead to the same face as before.
const CONVINCING_REPEATS: usize = 8;
/// The bottom face alone is enough for a whole die whose rolls all go round one axis.
const FACES_ROUND_AN_AXIS: usize = 4;

/// A die with more faces soon gives two results for one bottom face and one roll, so ruling this out
/// takes few runs.
pub fn is_shown(prober: &mut Prober) -> Result<bool, CheckError> {
    const STARTING_BOTTOM: u8 = 6;
    let first_roll = Route::first_roll(OPEN_SIZE, prober.rules);
    let mut open = VecDeque::from([(STARTING_BOTTOM, first_roll)]);
    let (mut next_bottoms, mut repeats) = (HashMap::new(), 0);
    let mut shown_east_and_south = HashSet::new();
    for _ in 0..ROUTES {
        let Some((before, route)) = open.pop_front() else {
            break;
        };
        let key = (before, route.last().rolled);
        let known = next_bottoms.get(&key).copied();
        let candidates: Vec<u8> = match known {
            Some(known) => vec![known],
            None => [route.last().bottom()].into_iter().chain(1..=6).collect(),
        };
        let Some(bottom) = first_to_go_straight(prober, &route, &candidates)? else {
            return Ok(false);
        };
        repeats += usize::from(known.is_some());
        next_bottoms.insert(key, bottom);
        if (route.legs.iter()).all(|leg| matches!(leg.rolled, Heading::East | Heading::South)) {
            shown_east_and_south.insert(bottom);
        }
        let onward = route.onward(bottom).into_iter();
        let onward = onward.filter(|route| !route.last().reverses());
        open.extend(onward.map(|route| (bottom, route)));
    }
    Ok(repeats >= CONVINCING_REPEATS && shown_east_and_south.len() > FACES_ROUND_AN_AXIS)
}

/// The first of `numbers` on which the die goes straight on at the end of `route`.
fn first_to_go_straight(prober: &mut Prober, route: &Route, numbers: &[u8]) -> Measured<u8> {
    for &number in numbers {
        if let Some(onward) = route.turning(number, Turn::Straight)
            && prober.follows(&onward)?
        {
            return Ok(Some(number));
        }
    }
    Ok(None)
}
