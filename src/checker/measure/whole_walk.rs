//! Faults that spoil nearly every move, and would pass for others if one move were tested alone.

use super::prober::{Measured, Prober};
use super::route::{OPEN_SIZE, Route, TURNS};
use crate::checker::{Fact, Finding, Landing, Options, Trial, plan};
use crate::input::Case;
use crate::solver::{Cell, Heading, Turn, rules};

/// On any one board, a mirrored die more often than not walks as one whose turns are swapped.
const BOARDS: usize = 24;
/// A die that never turns just reaches the far edge, which such a program may not handle yet.
const MOVES: u64 = OPEN_SIZE.1 as u64 - 1;

#[derive(Clone, Copy)]
enum Model {
    AlwaysTurns(Turn),
    /// The steps this way and the opposite way are swapped. The die is then seen as in a mirror: it
    /// tips backwards along that axis, and turns left for right.
    Mirrored(Heading),
}

/// A finding if one model gives the program's total on every board.
pub fn explain(prober: &mut Prober, options: &Options) -> Measured<Finding> {
    let first_roll = Route::first_roll(OPEN_SIZE, prober.rules);
    let cases = [(); BOARDS].map(|()| prober.case(&first_roll).with_moves(MOVES));
    let mirrored = [Heading::East, Heading::South].map(Model::Mirrored);
    for model in TURNS.map(Model::AlwaysTurns).into_iter().chain(mirrored) {
        let differs = |trial: &Trial| trial.outcome.answer() != Some(model.total(&trial.case));
        // A die that compares A with C turns one way on most boards whose regions are single cells.
        let with_regions = match model {
            Model::AlwaysTurns(Turn::Clockwise | Turn::CounterClockwise) => BOARDS,
            _ => 0,
        };
        let tests = cases
            .iter()
            .cloned()
            .chain(plan::small_cases(options, with_regions));
        if (prober
            .trials
            .first_wanted(&Vec::from_iter(tests), differs)?)
        .is_none()
            && let Some(index) = prober.first_wrong(&cases)?
        {
            let case = prober.up_to_first_wrong(&cases[index])?;
            return prober.finding(model.fact(&case), case);
        }
    }
    Ok(None)
}

impl Model {
    fn total(self, case: &Case) -> i128 {
        let (mut cell, mut heading, mut die) = (Cell::default(), Heading::East, case.die());
        let mut total = 0;
        for _ in 0..case.k() {
            (heading, cell) = rules::edge(case.board(), cell, heading);
            total += i128::from(rules::score(case.board(), cell));
            heading = heading.turned(match self {
                Self::AlwaysTurns(turn) => turn,
                Self::Mirrored(way) => {
                    let is_on_axis = heading == way || heading == way.reversed();
                    die = die.rolled(if is_on_axis {
                        heading.reversed()
                    } else {
                        heading
                    });
                    rules::turn(die.bottom(), case.board().number(cell)).mirrored()
                }
            });
        }
        total
    }

    /// The last move of `case` is the first that the program gets wrong.
    fn fact(self, case: &Case) -> Fact {
        let before = case.true_move(case.k() - 1);
        let (heading, turn) = (before.rolled(), before.turn());
        match self {
            Self::AlwaysTurns(Turn::Straight) => Fact::Turn {
                heading,
                turn,
                landing: Landing::along(heading),
            },
            Self::AlwaysTurns(made) => Fact::AlwaysTurns(made),
            Self::Mirrored(heading) => Fact::Step {
                heading,
                landing: Landing::along(heading.reversed()),
            },
        }
    }
}
