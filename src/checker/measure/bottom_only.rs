//! Tells whether a program works out its next bottom face from the bottom face alone.

use std::collections::{HashMap, VecDeque};

use super::route::{OPEN_SIZE, Route};
use super::{Measured, Prober};
use crate::checker::CheckError;
use crate::solver::{Heading, Turn};

const ROUTES: usize = 32;
/// How often a bottom face and a roll must come up again, and lead to the same face as before.
const CONVINCING_REPEATS: usize = 8;

/// A die with more faces soon gives two results for one bottom face and one roll, so ruling this out
/// takes few runs.
pub fn is_shown(prober: &mut Prober) -> Result<bool, CheckError> {
    const STARTING_BOTTOM: u8 = 6;
    let first_roll = Route::first_roll(OPEN_SIZE, prober.rules);
    let mut open = VecDeque::from([(STARTING_BOTTOM, first_roll)]);
    let (mut next_bottoms, mut repeats) = (HashMap::new(), 0);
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
        let onward = route.onward(bottom).into_iter();
        let onward = onward.filter(|route| !route.last().reverses());
        open.extend(onward.map(|route| (bottom, route)));
    }
    // A whole die behaves like that too if a roll does nothing, or if every roll does the same.
    let changes = |way| (next_bottoms.iter()).any(|(key, &next)| key.1 == way && key.0 != next);
    let depends_on_heading = (1..=6).any(|bottom| {
        let after = |way| next_bottoms.get(&(bottom, way));
        matches!((after(Heading::East), after(Heading::South)), (Some(east), Some(south)) if east != south)
    });
    Ok(repeats >= CONVINCING_REPEATS
        && changes(Heading::East)
        && changes(Heading::South)
        && depends_on_heading)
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
