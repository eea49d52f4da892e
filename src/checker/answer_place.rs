//! Finds the answer in the output of a program that prints other numbers after it, so that its logic
//! can be judged while it is being debugged.

use super::program::Program;
use super::trials::Trials;
use super::{CheckError, Monitor, Options, Outcome, Printed, plan};
use crate::input::Case;

/// One right answer could be chance. A wrong roll or turn still leaves the first two samples right.
const FEWEST_RIGHT_SAMPLES: usize = 2;

/// Which of the printed numbers is the answer, counted from 0.
#[derive(Clone, Copy)]
enum Place {
    FromEnd(usize),
    FromStart(usize),
}

/// A program whose answer is taken from one place among the numbers that it prints.
pub struct AnswerAt<'a> {
    program: &'a dyn Program,
    place: Place,
}

/// The program of `trials`, read at the place where it has the right answer to the most samples.
/// `None` if no place is better than the usual one.
pub fn find<'a>(
    trials: &mut Trials<'a>,
    options: &Options,
) -> Result<Option<AnswerAt<'a>>, CheckError> {
    if !trials.seen().any(|it| it.outcome.extra_output().is_some()) {
        return Ok(None);
    }
    let samples = plan::samples(options.rules);
    let outcomes = trials.outcomes(&samples)?;
    let count_right = |answer: &dyn Fn(&Outcome) -> Option<i128>| {
        let is_right = |(case, outcome): &(&Case, &Option<Outcome>)| {
            outcome.as_ref().and_then(answer) == Some(case.answer())
        };
        samples.iter().zip(&outcomes).filter(is_right).count()
    };
    let mut most_right = count_right(&Outcome::answer).max(FEWEST_RIGHT_SAMPLES - 1);
    let mut best = None;
    let places =
        (0..Printed::OUTER_NUMBERS).flat_map(|at| [Place::FromEnd(at), Place::FromStart(at)]);
    for place in places {
        let right = count_right(&|outcome| place.number_in(outcome.extra_output()?));
        if right > most_right {
            (most_right, best) = (right, Some(place));
        }
    }
    let program = trials.program;
    Ok(best.map(|place| AnswerAt { program, place }))
}

impl Place {
    fn number_in(self, printed: &Printed) -> Option<i128> {
        // A number alone on the last line is meant as the answer. A right one just above it is a
        // running total, which must not hide a wrong answer.
        let last_line = printed.last_lines.lines().next_back()?;
        let ends_in_an_answer = last_line.trim().parse::<i128>().is_ok();
        match self {
            Self::FromEnd(_) if ends_in_an_answer => None,
            Self::FromEnd(at) => printed.numbers.iter().nth_back(at).copied(),
            Self::FromStart(at) => printed.numbers.get(at).copied(),
        }
    }

    fn read(self, outcome: Outcome) -> Outcome {
        let printed = outcome.extra_output();
        match printed.and_then(|printed| self.number_in(printed)) {
            Some(value) => Outcome::Answer {
                value,
                extra_output: printed.cloned(),
            },
            None => outcome,
        }
    }
}

impl Program for AnswerAt<'_> {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        Ok(self.place.read(self.program.run(case, monitor)?))
    }

    fn run_shared(&self, case: &Case, monitor: &Monitor) -> Option<Outcome> {
        Some(self.place.read(self.program.run_shared(case, monitor)?))
    }

    fn stop_sharing(&self) {
        self.program.stop_sharing();
    }

    fn run_text(&self, input: &str, monitor: &Monitor) -> Result<Outcome, CheckError> {
        Ok(self.place.read(self.program.run_text(input, monitor)?))
    }

    fn run_as_judge(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        Ok(self.place.read(self.program.run_as_judge(case, monitor)?))
    }
}
