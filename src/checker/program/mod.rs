//! Someone's program, as something that turns a case into an outcome. `docs/languages.md` says how
//! each language is built and run.

mod builder;
mod c_family;
mod c_headers;
mod census;
mod footprint;
mod java;
mod java_names;
mod launch;
mod markdown;
mod memory_pool;
mod output;
mod problems;
mod process;
mod recursion;
mod rust;
mod scratch;
mod scripts;
mod shared;
mod time_limit;
mod tools;
#[cfg(unix)]
mod watchdog;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use output::{read_answer, shown_line};
pub use problems::{CheckError, Warning};

use super::crash::Listing;
use super::{Monitor, Options, Outcome, Usage};
use crate::input::{Case, printable};
use crate::source::Language;
pub use crate::source::{SOURCE_EXTENSIONS, is_source};
use builder::{Builder, Source};
use launch::{Delivery, Launch};
use recursion::{OtherStack, Recursion};
use scratch::Scratch;
use shared::Sharing;

/// What is to be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Source(PathBuf),
    /// Source that has no file.
    Pasted {
        text: String,
        language: Language,
    },
    Command(OsString, Vec<OsString>),
}

impl Subject {
    /// `None` for a command, or a file that cannot be read.
    pub(super) fn listing(&self) -> Option<Listing> {
        let source = match self {
            Self::Source(path) => Source::read(path, self.name()).ok()?,
            Self::Pasted { text, language } => Source::new(text, *language, self.name()),
            Self::Command(..) => return None,
        };
        Some(Listing {
            text: source.as_written.replace("\r\n", "\n").replace('\r', "\n"),
            language: source.language,
            name: source.name,
        })
    }

    pub fn name(&self) -> String {
        let path = match self {
            Self::Source(path) => path,
            Self::Pasted { language, .. } => Path::new(language.file_name()),
            Self::Command(program, _) => Path::new(program),
        };
        let name = path.file_name().unwrap_or(path.as_os_str());
        printable(&name.to_string_lossy())
    }
}

pub trait Program: Sync {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError>;

    /// Runs `case` in a process that other cases share. That is quicker, but a failure there must be
    /// confirmed. `None` if the program cannot share a process.
    fn run_shared(&self, _case: &Case, _monitor: &Monitor) -> Option<Outcome> {
        None
    }

    /// For when a shared run has ended otherwise than one in a process of its own.
    fn stop_sharing(&self) {}

    /// Runs on `input` that need not be a case. A program that takes only cases crashes.
    fn run_text(&self, _input: &str, _monitor: &Monitor) -> Result<Outcome, CheckError> {
        Ok(Outcome::Crash {
            status: Default::default(),
            stderr: String::new(),
        })
    }

    /// Runs with `case` on standard input alone, and no `input.txt` beside it.
    fn run_as_judge(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.run(case, monitor)
    }

    /// Whether the source is known to open a file that it is not given.
    fn opens_own_file(&self) -> bool {
        false
    }

    /// Whether the program is seen to end without reading any of the small `case`.
    fn leaves_unread(&self, _case: &Case, _monitor: &Monitor) -> Result<bool, CheckError> {
        Ok(false)
    }
}

/// A program that is a function, such as one that runs another program in some special way.
pub struct RunBy<F>(pub F);

impl<F: Fn(&Case, &Monitor) -> Result<Outcome, CheckError> + Sync> Program for RunBy<F> {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.0(case, monitor)
    }
}

/// A program that is ready to run, with the temporary folder that it was built in.
pub struct Executable {
    launch: Launch,
    recursion: Recursion,
    case_count: bool,
    /// Goes before `scratch`, so that its processes end before their folders are removed.
    sharing: Sharing,
    scratch: Scratch,
}

impl Executable {
    pub fn prepare(
        subject: &Subject,
        options: &Options,
        monitor: &Monitor,
    ) -> Result<Self, CheckError> {
        let scratch = Scratch::new()?;
        let build = |source| build(source, &scratch, monitor);
        let mut launch = match subject {
            Subject::Source(path) => build(Source::read(path, subject.name())?)?,
            Subject::Pasted { text, language } => {
                build(Source::new(text, *language, subject.name()))?
            }
            Subject::Command(program, args) => {
                java::with_limited_heap(Launch::of_command(program, args)?)
            }
        };
        launch.time_limit = options.time_limit.unwrap_or(launch.time_limit);
        launch.may_label = options.case_count;
        let larger = java::with_full_stack(&launch).map(OtherStack::Larger);
        let smaller = scripts::with_shallow_stack(&launch, &scratch)?.map(OtherStack::Smaller);
        Ok(Self {
            recursion: Recursion::new(larger.or(smaller)),
            launch,
            case_count: options.case_count,
            sharing: Sharing::default(),
            scratch,
        })
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.launch.warnings
    }

    pub fn usage(&self) -> Usage {
        *self.launch.usage()
    }

    /// Runs `case`, and returns what the program wrote to `file` in its working folder too.
    pub fn run_and_read(
        &self,
        case: &Case,
        file: &str,
        monitor: &Monitor,
    ) -> Result<(Outcome, String), CheckError> {
        let input = self.with_case_count(&case.to_string());
        let ran = (self.launch).run(&input, Delivery::WithFile, &self.scratch, monitor)?;
        let written = ran.read(file).map_err(CheckError::Scratch)?;
        Ok((ran.outcome, written))
    }

    fn with_case_count(&self, input: &str) -> String {
        format!("{}{input}", if self.case_count { "1\n" } else { "" })
    }

    fn run_with(
        &self,
        input: &str,
        delivery: Delivery,
        monitor: &Monitor,
    ) -> Result<Outcome, CheckError> {
        let input = self.with_case_count(input);
        self.recursion.settle(&self.launch, |launch| {
            let outcome = launch
                .run(&input, delivery, &self.scratch, monitor)?
                .outcome;
            // Each further run that reaches a limit would be paid for twice.
            if outcome.was_stopped() {
                self.sharing.stop();
            }
            Ok(outcome)
        })
    }
}

impl Program for Executable {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.run_text(&case.to_string(), monitor)
    }

    fn run_shared(&self, case: &Case, monitor: &Monitor) -> Option<Outcome> {
        let input = self.with_case_count(&case.to_string());
        self.sharing
            .run(&self.launch, &input, &self.scratch, monitor)
    }

    fn stop_sharing(&self) {
        self.sharing.stop();
    }

    fn run_text(&self, input: &str, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.run_with(input, Delivery::WithFile, monitor)
    }

    fn run_as_judge(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.run_with(&case.to_string(), Delivery::StandardInput, monitor)
    }

    fn opens_own_file(&self) -> bool {
        self.launch.opens.own_file
    }

    fn leaves_unread(&self, case: &Case, monitor: &Monitor) -> Result<bool, CheckError> {
        // Such a program may take its case from a file that it is given, which leaves no trace.
        if self.launch.opens.stdin_file || self.launch.opens.case_file {
            return Ok(false);
        }
        let input = case.to_string();
        let ran = (self.launch).run(&input, Delivery::Pipe, &self.scratch, monitor)?;
        Ok(ran.unread_bytes().map_err(CheckError::Scratch)? == input.len())
    }
}

fn build(source: Source, scratch: &Scratch, monitor: &Monitor) -> Result<Launch, CheckError> {
    let builder = &Builder {
        source,
        scratch,
        monitor,
    };
    let mut launch = match builder.source.language {
        Language::Python => scripts::python(builder),
        Language::JavaScript => scripts::javascript(builder),
        Language::C | Language::Cpp => c_family::build(builder),
        Language::Java => java::build(builder),
        Language::Rust => rust::build(builder),
    }?;
    launch.opens = builder.source.opens();
    Ok(launch)
}

#[cfg(test)]
mod tests;
