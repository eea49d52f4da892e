//! A heading variable, once it has been found.

use crate::checker::follow::Value;
use crate::checker::follow::table::{Sample, Series};
use crate::solver::Heading;
use crate::solver::rules::edge;

/// Which heading a variable holds between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The heading that the turn gave, as the rules have it.
    Turned,
    /// The way of the next roll, because the edge is tested at the end of a move.
    NextRoll,
    /// The way of the last roll, because the turn is made at the start of a move.
    LastRoll,
}

/// A heading variable, and how to read it.
#[derive(Clone)]
pub struct Compass {
    /// One variable, or the two of a step. Each has its value for each of [`Heading::ALL`].
    pub(super) parts: Vec<(Series, [Option<Value>; 4])>,
    pub(super) is_modulo: bool,
    pub timing: Timing,
    pub headings: Vec<Option<Heading>>,
    pub(super) fit: Fit,
}

/// How well a reading keeps the rules.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) score: usize,
    /// For each of [`Heading::ALL`], whether its value was ever seen to move or tip the die.
    pub(super) is_used: [bool; 4],
    /// Whether the steps confirm the code. A faulty edge test can make it look like another code.
    pub(super) is_confirmed: bool,
}

impl Compass {
    pub fn variables(&self) -> impl Iterator<Item = &Series> {
        self.parts.iter().map(|(series, _)| series)
    }

    pub fn at(&self, sample: usize) -> Option<Heading> {
        self.headings[sample]
    }

    /// The heading that the variables stand for when they hold what `value` gives.
    pub fn read(&self, value: impl Fn(&Series) -> Option<Value>) -> Option<Heading> {
        let reduced = |series| match value(series)? {
            Value::Number(number) if self.is_modulo => Some(Value::Number(number.rem_euclid(4))),
            other => Some(other),
        };
        Heading::ALL.into_iter().find(|&way| {
            (self.parts.iter()).all(|(series, values)| {
                values[way as usize].is_some() && values[way as usize] == reduced(series)
            })
        })
    }

    /// Whether the value at a sample is known to work as a heading, and not only to come when one is due.
    pub fn works_at(&self, sample: usize) -> bool {
        self.timing == Timing::LastRoll
            || self
                .at(sample)
                .is_some_and(|way| self.fit.is_used[way as usize])
    }

    pub fn is_confirmed(&self) -> bool {
        self.fit.is_confirmed
    }

    /// The heading that the variable should hold. `None` where a correct program may hold anything: many leave out the last
    /// turn, and one that turns first may start a turn short of east.
    pub fn due(&self, sample: &Sample) -> Option<Heading> {
        let (cell, turned) = (sample.state.cell(), sample.state.heading());
        match self.timing {
            Timing::LastRoll => (sample.number > 0).then_some(sample.rolled),
            _ if sample.is_last_move() => None,
            Timing::Turned => Some(turned),
            Timing::NextRoll => Some(edge(sample.board(), cell, turned).0),
        }
    }

    /// What `variable` holds for `heading`, where that is one value and is known.
    pub fn value_for(&self, variable: &Series, heading: Heading) -> Option<Value> {
        let (_, values) = self.parts.iter().find(|(series, _)| series == variable)?;
        values[heading as usize].clone().filter(|_| !self.is_modulo)
    }
}
