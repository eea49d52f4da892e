//! Explains a wrong first move, which no route gets past.

use super::prober::{Measured, Prober};
use super::route::{OPEN_SIZE, Route, wrapped};
use crate::checker::{CheckError, Fact, Finding, Landing};
use crate::input::Case;
use crate::solver::{Cell, Heading, rules};

/// On how many boards the second move must bear the first out.
const AGREEING_BOARDS: usize = 3;
/// The second move often lands on the very cell that is varied, and then a board says nothing.
const MOST_BOARDS: usize = 16;

pub fn explain(prober: &mut Prober) -> Measured<Finding> {
    let first_roll = Route::first_roll(OPEN_SIZE, prober.rules);
    // Each case with the program's answer, for each number on the starting cell.
    let mut seen = Vec::new();
    for start in 1..=prober.rules.highest_number() {
        let case = painted(&prober.case(&first_roll), Cell::default(), start);
        seen.push((prober.answer(&case)?, case));
    }
    let lands = |landing, (answer, case): &(Option<i128>, Case)| match landing {
        Landing::Moved { down, right } if down >= 0 && right >= 0 => {
            let cell = wrapped(case.board(), Cell::default(), down, right);
            *answer == Some(rules::score(case.board(), cell).into())
        }
        _ => false,
    };
    let [east, south] = [Heading::East, Heading::South].map(Landing::along);
    let Some((_, case)) = seen.iter().find(|it| !lands(east, it)).cloned() else {
        return Ok(None);
    };
    let fact = match Landing::all_moves().find(|&landing| seen.iter().all(|it| lands(landing, it)))
    {
        Some(landing) if is_borne_out(prober, &first_roll, landing)? => Fact::Step {
            heading: Heading::East,
            landing,
        },
        None if seen.iter().all(|it| lands(east, it) || lands(south, it)) => Fact::FirstMove,
        _ => return Ok(None),
    };
    prober.finding(fact, case)
}

/// The first move can also score the wrong cell while the die goes to the right one, so the second
/// move has to show that the die is really elsewhere.
fn is_borne_out(prober: &mut Prober, route: &Route, landing: Landing) -> Result<bool, CheckError> {
    let (start, right_cell, bottom) = (route.last().from, route.last().to, route.last().bottom());
    let mut agreeing = 0;
    for _ in 0..MOST_BOARDS {
        let case = prober.case(route).with_moves(2);
        let agrees = if landing == Landing::STILL {
            // A die that has tipped east on the spot keeps its heading on this number, and stays again.
            // The right cell holds another, so that a program which scores it late gets another total.
            let case = painted(&painted(&case, right_cell, bottom + 2), start, bottom);
            prober.answer(&case)? == Some(2 * i128::from(rules::score(case.board(), start)))
        } else {
            // These two numbers would turn a die on the right cell in different ways.
            let answer = prober.answer(&painted(&case, right_cell, bottom))?;
            answer.is_some() && answer == prober.answer(&painted(&case, right_cell, bottom - 1))?
        };
        agreeing += usize::from(agrees);
        if agreeing == AGREEING_BOARDS || (!agrees && landing == Landing::STILL) {
            break;
        }
    }
    Ok(agreeing == AGREEING_BOARDS)
}

fn painted(case: &Case, cell: Cell, number: u8) -> Case {
    case.with_board(case.board().painted(cell, number))
}
