//! A way to win the design at par, for the editor to play.

use super::super::state::{ParSearch, steer_case};
use crate::app::playback::Timeline;
use crate::puzzle::{Puzzle, RollAttempt, Run, SteerAttempt};

pub enum Solution {
    /// The attempt after each roll, from the start.
    Rolls(Vec<RollAttempt>),
    Changes(SteerAttempt, Run),
}

impl Solution {
    pub fn of(puzzle: &Puzzle, search: &ParSearch) -> Option<Self> {
        Some(match puzzle {
            Puzzle::Roll(puzzle) => {
                let mut attempts = vec![puzzle.attempt()];
                for way in search.routes()?.route() {
                    attempts.push(attempts.last()?.roll(way).ok()?);
                }
                Self::Rolls(attempts)
            }
            Puzzle::Steer(puzzle) => {
                let mut changes = search.plans()?.solution().into_iter();
                let attempt =
                    changes.try_fold(puzzle.attempt(), |it, change| it.renumber(change))?;
                let run = attempt.run();
                Self::Changes(attempt, run)
            }
        })
    }

    pub fn timeline(&self) -> Timeline {
        match self {
            Self::Rolls(attempts) => {
                let puzzle = attempts[0].puzzle();
                let moves = attempts.iter().filter_map(RollAttempt::last_move);
                Timeline::by_hand(puzzle.board(), puzzle.start())
                    .rolled(moves)
                    .at(0)
            }
            Self::Changes(attempt, run) => {
                Timeline::of_case(&steer_case(attempt.board(), run.moves.len()))
            }
        }
    }
}
