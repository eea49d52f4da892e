//! Two faults that keep a die from following any route: it turns before it first rolls, or it always
//! turns the same way.

use super::probe::{Measured, Prober};
use super::route::Route;
use crate::checker::plan;
use crate::checker::trials::Trials;
use crate::checker::{Fact, Finding, Options, Trial};
use crate::input::Case;
use crate::solver::{Cell, Heading, Turn, rules};

const SMALL_CASES: usize = 8;
/// How many boards must agree on where the first move goes.
const BOARDS: usize = 3;
const MOST_DRAWS: usize = 300;

/// A finding if the first move goes east for some numbers on the starting cell, and south for another.
pub fn first_move(trials: &mut Trials, options: &Options) -> Measured<Finding> {
    let prober = &mut Prober::new(trials, options);
    let (mut goes_east, mut finding) = (false, None);
    for start in 1..=options.rules.highest_number() {
        let cases = first_moves_from(prober, start);
        let mut all_go = |way| {
            for case in &cases {
                let cell = case.board().neighbour(Cell::default(), way);
                let points = cell.map(|cell| rules::score(case.board(), cell).into());
                if prober.answers(std::slice::from_ref(case))? != [points] {
                    return Ok(false);
                }
            }
            Ok(cases.len() == BOARDS)
        };
        if !goes_east && all_go(Heading::East)? {
            goes_east = true;
        } else if finding.is_none() && all_go(Heading::South)? {
            finding = cases.into_iter().next().map(|case| Finding {
                fact: Fact::FirstMove { start },
                case,
            });
        }
    }
    Ok(finding.filter(|_| goes_east))
}

/// Cases of one move with `start` on the first cell. The two cells beside it are worth different points.
fn first_moves_from(prober: &mut Prober, start: u8) -> Vec<Case> {
    let route = Route::first_roll(3, 3, prober.rules);
    let drawn = std::iter::repeat_with(|| prober.case(&route)).take(MOST_DRAWS);
    let is_wanted = |case: &Case| {
        let numbers = case.board().numbers();
        numbers[0] == start && numbers[1] != numbers[3]
    };
    drawn.filter(is_wanted).take(BOARDS).collect()
}

/// A finding if every answer is that of a die that makes one turn after every move. `failing` is a
/// case that the program gets wrong.
pub fn constant_turn(trials: &mut Trials, failing: &Case, options: &Options) -> Measured<Finding> {
    for turn in [Turn::CounterClockwise, Turn::Clockwise] {
        let fits = |trial: &Trial| trial.outcome.answer() == Some(total_turning(&trial.case, turn));
        if !trials.seen().all(fits) {
            continue;
        }
        let more: Vec<_> = plan::small_cases(options, SMALL_CASES).collect();
        if trials.first_wanted(&more, |trial| !fits(trial))?.is_some() {
            continue;
        }
        let moves = failing.walk().at(0).onward(failing.board());
        let mut moves = moves.take(failing.k() as usize).map(|(made, _)| made);
        return Ok(moves.find(|made| made.turn() != turn).map(|made| Finding {
            fact: Fact::AlwaysTurns {
                turn,
                heading: made.rolled(),
                right_turn: made.turn(),
            },
            case: failing.clone(),
        }));
    }
    Ok(None)
}

fn total_turning(case: &Case, turn: Turn) -> i128 {
    let (mut cell, mut heading, mut total) = (Cell::default(), Heading::East, 0);
    for _ in 0..case.k() {
        (heading, cell) = rules::edge(case.board(), cell, heading);
        heading = heading.turned(turn);
        total += i128::from(rules::score(case.board(), cell));
    }
    total
}
