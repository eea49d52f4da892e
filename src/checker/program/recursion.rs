//! Tells a recursion that never ends from one that is only deep, by a second run with another stack.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::launch::Launch;
use super::problems::CheckError;
use crate::checker::Outcome;

/// How the second run differs from the first.
pub enum OtherStack {
    /// For a run that has overflowed its stack, and may only need more.
    Larger(Launch),
    /// For a run that has filled the memory, perhaps with nothing but calls.
    Smaller(Launch),
}

pub struct Recursion {
    other_stack: Option<OtherStack>,
    /// Filling the larger of the two stacks takes seconds, so that is done only until this is known.
    is_endless: AtomicBool,
}

impl Recursion {
    pub fn new(other_stack: Option<OtherStack>) -> Self {
        Self {
            other_stack,
            is_endless: AtomicBool::new(false),
        }
    }

    /// The outcome of `run` with the stack that tells the truth about the program.
    pub fn settle(
        &self,
        usual: &Launch,
        run: impl Fn(&Launch) -> Result<Outcome, CheckError>,
    ) -> Result<Outcome, CheckError> {
        let is_endless = self.is_endless.load(Relaxed);
        if let (Some(OtherStack::Smaller(smaller)), true) = (&self.other_stack, is_endless) {
            return run(smaller);
        }
        let first = run(usual)?;
        let outcome = match &self.other_stack {
            Some(OtherStack::Larger(larger)) if overflowed(&first) && !is_endless => {
                Some(run(larger)?).filter(|second| second.answer().is_some())
            }
            Some(OtherStack::Smaller(smaller)) if first == Outcome::MemoryLimit => {
                Some(run(smaller)?).filter(overflowed)
            }
            _ => return Ok(first),
        };
        let outcome = outcome.unwrap_or(first);
        self.is_endless.fetch_or(overflowed(&outcome), Relaxed);
        Ok(outcome)
    }
}

fn overflowed(outcome: &Outcome) -> bool {
    let errors = ["StackOverflowError", "RecursionError"];
    matches!(outcome, Outcome::Crash { stderr, .. } if errors.iter().any(|it| stderr.contains(it)))
}
