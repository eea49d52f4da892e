//! One thing that a report tells, on one case.

use std::sync::Arc;

use super::{Crash, Fault, Followed, Outcome, Part, TracedWalk};
use crate::input::Case;
use crate::solver::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub topic: Topic,
    /// Present if the story leads with a crash on its case.
    pub crash: Option<Crash>,
    pub case: Case,
    /// What the program made of the case. `None` if it would have run into a limit again.
    pub outcome: Option<Outcome>,
    pub walk: Option<Arc<TracedWalk>>,
    /// The move to open on, where one is to blame. 0 is the start.
    pub move_number: Option<u64>,
    /// Among the statements of that move, the one that wrote the wrong value or crashed.
    pub statement: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// A part broke its rule.
    Part(Fault),
    /// Nothing that is written is wrong, and this part is the first that is missing.
    WriteNext(Part),
    /// A variable is wrong, and it is not clear through which part.
    Variable(Followed),
    /// The failure's finding, which was measured from totals.
    Finding,
    /// The failure's advice.
    Habit,
    /// Only how the run ended: its first wrong total, its crash or its limit.
    Outcome,
}

impl Story {
    pub fn part(&self) -> Option<Part> {
        match &self.topic {
            Topic::Part(fault) => Some(fault.part),
            Topic::WriteNext(part) => Some(*part),
            Topic::Outcome if self.has_failed_to_end() && self.walk.as_ref()?.ends_in_fill() => {
                Some(Part::Score)
            }
            _ => None,
        }
    }

    /// Whether the program crashed on the case, or was stopped.
    pub fn has_failed_to_end(&self) -> bool {
        self.crash.is_some() || self.outcome.as_ref().is_some_and(Outcome::was_stopped)
    }

    /// Whether the program's cell and faces are the right ones on every move before the story's.
    pub fn keeps_up_with_right_die(&self) -> bool {
        let right_walk = self.case.walk();
        let moves = self.walk.iter().flat_map(|walk| &walk.moves);
        let mut earlier = (0..self.move_number.unwrap_or(0)).zip(moves);
        earlier.all(|(number, made)| {
            let (state, pose) = (right_walk.at(number).state(), made.pose);
            let agrees = |held: Option<i64>, right: usize| held.is_none_or(|it| it == right as i64);
            let has_face = |side| agrees(pose.face(side), state.die().face(side).pips().into());
            agrees(pose.row, state.cell().row())
                && agrees(pose.column, state.cell().col())
                && Side::ALL.into_iter().all(has_face)
        })
    }
}
