//! Builds the copy of a program that writes a trace, and runs it.

use std::time::Duration;

use super::copy;
use super::trace::{TRACE_FILE, Trace};
use crate::checker::crash::Listing;
use crate::checker::program::{Executable, read_answer};
use crate::checker::threads::on_every_core;
use crate::checker::{CheckError, Monitor, Options, Outcome, Subject};
use crate::input::Case;
use crate::source::Language;

/// The copy stops by itself, unless it hangs within one statement.
const TIME_LIMIT: Duration = Duration::from_secs(4);

/// What the copy did on one case.
#[derive(Clone)]
pub struct Run {
    pub case: Case,
    pub outcome: Outcome,
    pub trace: Trace,
}

impl Run {
    pub fn answer(&self) -> Option<i128> {
        self.outcome.answer()
    }

    pub fn is_right(&self) -> bool {
        self.answer() == Some(self.case.answer())
    }

    pub fn was_stopped(&self) -> bool {
        self.trace.was_cut || self.outcome.was_stopped()
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.outcome, Outcome::Crash { .. }) && !self.trace.was_cut
    }

    pub fn has_finished(&self) -> bool {
        !self.was_stopped() && !self.has_crashed()
    }

    /// Whether the original, which ended in `outcome`, can have done the same.
    pub fn ends_as(&self, outcome: &Outcome) -> bool {
        let printed = self.outcome.extra_output().zip(outcome.answer());
        self.answer() == outcome.answer()
            || printed.is_some_and(|(printed, answer)| printed.numbers.contains(&answer))
    }
}

pub struct Tracer {
    pub listing: Listing,
    copy: Executable,
}

impl Tracer {
    /// `None` if the program is of a kind that cannot be followed.
    pub fn build(
        listing: &Listing,
        options: &Options,
        monitor: &Monitor,
    ) -> Result<Option<Self>, CheckError> {
        let language = listing.language;
        let Some(text) = copy::with_logging(&listing.text, language) else {
            return Ok(None);
        };
        let options = Options {
            time_limit: Some(TIME_LIMIT),
            ..*options
        };
        Ok(Some(Self {
            listing: listing.clone(),
            copy: Executable::prepare(&Subject::Pasted { text, language }, &options, monitor)?,
        }))
    }

    /// These languages let a program go on after it has used an index that is out of bounds.
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.listing.language, Language::C | Language::Cpp)
    }

    pub fn run(&self, case: &Case, monitor: &Monitor) -> Result<Run, CheckError> {
        let (outcome, text) = self.copy.run_and_read(case, TRACE_FILE, monitor)?;
        let trace = Trace::parse(&text);
        Ok(Run {
            case: case.clone(),
            outcome: match outcome {
                // The copy's standard output went into the trace.
                Outcome::NoAnswer { .. } => read_answer(trace.stdout.as_bytes(), true),
                outcome => outcome,
            },
            trace,
        })
    }

    /// The runs of `cases` in order, made on every core.
    pub fn run_all(&self, cases: &[Case], monitor: &Monitor) -> Result<Vec<Run>, CheckError> {
        let runs = on_every_core(cases.len(), |index| self.run(&cases[index], monitor));
        runs.into_iter().collect()
    }
}
