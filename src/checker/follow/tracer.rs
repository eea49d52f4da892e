//! Builds the copy of a program that writes a trace, and runs it.

use std::num::NonZero;

use super::copy;
use super::trace::{TRACE_FILE, Trace};
use crate::checker::program::{Executable, Program};
use crate::checker::{CheckError, Monitor, Options, Outcome, Subject};
use crate::input::Case;
use crate::source::Language;

const BATCH: usize = 4;
const MOST_CUT_RUNS: usize = 4;

/// What the copy did on one case.
#[derive(Clone)]
pub struct Run {
    pub case: Case,
    pub answer: Option<i128>,
    pub trace: Trace,
}

impl Run {
    /// Whether the original, which ended in `outcome`, can have done the same.
    pub fn ends_as(&self, outcome: &Outcome) -> bool {
        self.answer == outcome.answer()
    }
}

pub struct Tracer<'a> {
    pub source: String,
    pub language: Language,
    pub monitor: &'a Monitor,
    copy: Executable,
}

impl<'a> Tracer<'a> {
    /// `None` if the subject has no source that can be followed.
    pub fn build(
        subject: &Subject,
        options: &Options,
        monitor: &'a Monitor,
    ) -> Result<Option<Self>, CheckError> {
        let Some(source) = subject.source() else {
            return Ok(None);
        };
        let with_plain_line_ends = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        let language = source.language;
        let Some(text) = copy::with_logging(&with_plain_line_ends(&source.text), language) else {
            return Ok(None);
        };
        // The copy is slower than the program, and stops by itself.
        let options = Options {
            time_limit: None,
            ..*options
        };
        let copy = Executable::prepare(&Subject::Pasted { text, language }, &options, monitor)?;
        Ok(Some(Self {
            source: with_plain_line_ends(&source.as_written),
            language,
            monitor,
            copy,
        }))
    }

    fn run(&self, case: &Case) -> Result<Run, CheckError> {
        let (outcome, text) = self.copy.run_and_read(case, TRACE_FILE, self.monitor)?;
        Ok(Run {
            case: case.clone(),
            answer: outcome.answer(),
            trace: Trace::parse(&text),
        })
    }

    /// The runs of `cases` in order. A program that keeps running for ever is not given them all.
    pub fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>, CheckError> {
        let mut runs: Vec<Run> = Vec::new();
        for batch in cases.chunks(BATCH) {
            if runs.iter().filter(|run| run.trace.was_cut).count() < MOST_CUT_RUNS {
                runs.extend(self.run_on_every_core(batch)?);
            }
        }
        Ok(runs)
    }

    fn run_on_every_core(&self, cases: &[Case]) -> Result<Vec<Run>, CheckError> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        std::thread::scope(|scope| {
            let shares = cases.chunks(cases.len().div_ceil(cores).max(1));
            let run_share =
                |share: &[Case]| share.iter().map(|it| self.run(it)).collect::<Vec<_>>();
            let workers: Vec<_> = shares
                .map(|it| scope.spawn(move || run_share(it)))
                .collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined
                .flat_map(|runs| runs.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// A run of the copy, and whether it ends as the original does.
    pub fn run_beside(
        &self,
        original: &dyn Program,
        case: &Case,
    ) -> Result<(Run, bool), CheckError> {
        let run = self.run(case)?;
        let is_faithful = !run.trace.was_cut && run.ends_as(&original.run(case, self.monitor)?);
        Ok((run, is_faithful))
    }
}
