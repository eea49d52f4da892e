//! One thing that a report tells, on one case.

use std::sync::Arc;

use super::{Crash, Fault, Followed, Outcome, Part, TracedWalk};
use crate::input::Case;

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
            _ => None,
        }
    }

    /// Whether a board helps to tell it.
    pub fn has_board(&self) -> bool {
        self.topic != Topic::Habit
    }
}
