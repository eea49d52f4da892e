//! Someone's program, as something that turns a case into an outcome. `docs/languages.md` says how
//! each language is built and run.

mod builder;
mod c_family;
mod c_headers;
mod input_paths;
mod java;
mod java_names;
mod launch;
mod markdown;
mod output;
mod problems;
mod process;
mod rust;
mod scratch;
mod scripts;
mod time_limit;
mod tools;
#[cfg(unix)]
mod watchdog;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

pub use problems::{CheckError, Warning};

use super::{Monitor, Options, Outcome};
use crate::input::{Case, printable};
use crate::source::Language;
pub use crate::source::{SOURCE_EXTENSIONS, is_source};
use builder::{Builder, Source};
use launch::{CASE_FILE, Delivery, Launch};
use problems::Warnings;
use scratch::Scratch;

/// How often a program must repeat its answer from the file alone before it is said to need the
/// file. One that only answers at random is unlikely to manage that.
const FILE_CONFIRMATIONS: usize = 3;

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
    pub(super) fn source(&self) -> Option<Source> {
        match self {
            Self::Source(path) => Source::read(path, self.name()).ok(),
            Self::Pasted { text, language } => Some(Source::new(text, *language, self.name())),
            Self::Command(..) => None,
        }
    }

    pub fn name(&self) -> String {
        let path = match self {
            Self::Source(path) => path,
            Self::Pasted { language, .. } => Path::new(language.file_name()),
            Self::Command(program, _) => Path::new(program),
        };
        printable(
            &path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy(),
        )
    }
}

pub trait Program: Sync {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError>;

    /// Runs it on input that need not be a case. A model that takes only cases fails on that.
    fn run_text(&self, _input: &str, _monitor: &Monitor) -> Result<Outcome, CheckError> {
        Ok(Outcome::Crash {
            status: Default::default(),
            stderr: String::new(),
        })
    }

    /// Whether its source is known to open a file that it is not given.
    fn opens_own_file(&self) -> bool {
        false
    }

    /// Whether the program is seen to end without reading any of the small `case`.
    fn leaves_unread(&self, _case: &Case, _monitor: &Monitor) -> Result<bool, CheckError> {
        Ok(false)
    }
}

/// A program that is ready to run, with the temporary folder that it was built in.
pub struct Executable {
    launch: Launch,
    /// For Java, until a run shows that even this stack does not help.
    full_stack: Mutex<Option<Launch>>,
    case_count: bool,
    scratch: Scratch,
    has_answered: AtomicBool,
    pub warnings: Warnings,
}

impl Executable {
    pub fn prepare(
        subject: &Subject,
        options: &Options,
        monitor: &Monitor,
    ) -> Result<Self, CheckError> {
        let (scratch, warnings) = (Scratch::new()?, Warnings::default());
        let build = |source: Source| {
            build(&Builder {
                source,
                scratch: &scratch,
                warnings: &warnings,
                monitor,
            })
        };
        let mut launch = match subject {
            Subject::Source(path) => build(Source::read(path, subject.name())?)?,
            Subject::Pasted { text, language } => {
                build(Source::new(text, *language, subject.name()))?
            }
            Subject::Command(program, args) => Launch::of_command(program, args)?,
        };
        launch.time_limit = options.time_limit.unwrap_or(launch.time_limit);
        Ok(Self {
            full_stack: Mutex::new(java::with_full_stack(&launch)),
            launch,
            case_count: options.case_count,
            scratch,
            has_answered: AtomicBool::new(false),
            warnings,
        })
    }

    /// Runs `case`, and returns what the program wrote to `file` in its working folder too.
    pub fn run_and_read(
        &self,
        case: &Case,
        file: &str,
        monitor: &Monitor,
    ) -> Result<(Outcome, String), CheckError> {
        let input = format!("{}{case}", if self.case_count { "1\n" } else { "" });
        self.launch
            .run_and_read(&input, file, &self.scratch, monitor)
    }

    /// Whether the program gives `answer` from the case file, and not from standard input, which is
    /// all that a judge gives it.
    fn needs_case_file(
        &self,
        input: &str,
        answer: i128,
        monitor: &Monitor,
    ) -> Result<bool, CheckError> {
        let answers = |delivery| {
            let outcome = self.launch.run(input, delivery, &self.scratch, monitor)?;
            Ok(outcome.answer() == Some(answer))
        };
        if answers(Delivery::StandardInput)? {
            return Ok(false);
        }
        for _ in 0..FILE_CONFIRMATIONS {
            if !answers(Delivery::File)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Program for Executable {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.run_text(&case.to_string(), monitor)
    }

    fn run_text(&self, input: &str, monitor: &Monitor) -> Result<Outcome, CheckError> {
        let input = format!("{}{input}", if self.case_count { "1\n" } else { "" });
        let run = |launch: &Launch| launch.run(&input, Delivery::Both, &self.scratch, monitor);
        let mut outcome = run(&self.launch)?;
        if java::overflowed(&outcome) {
            let mut full_stack = self
                .full_stack
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            match full_stack.as_ref().map(run).transpose()? {
                Some(answer @ Outcome::Answer { .. }) => outcome = answer,
                _ => *full_stack = None,
            }
        }
        // Asked at the first answer, so that a program that never ends costs no further time limit.
        if let Some(answer) = outcome.answer()
            && !self.has_answered.swap(true, Ordering::Relaxed)
            && self.needs_case_file(&input, answer, monitor)?
        {
            let path = self.launch.input_path.as_deref().unwrap_or(CASE_FILE);
            self.warnings.add(Warning::ReadsFile(printable(path)));
        }
        Ok(outcome)
    }

    fn opens_own_file(&self) -> bool {
        self.launch.opens_own_file
    }

    fn leaves_unread(&self, case: &Case, monitor: &Monitor) -> Result<bool, CheckError> {
        // Such a program is given a file in place of `/dev/stdin`, and reading a file leaves no trace.
        if self.launch.opens_stdin_by_path {
            return Ok(false);
        }
        let input = case.to_string();
        Ok(!self.launch.takes_input(&input, &self.scratch, monitor)?)
    }
}

fn build(builder: &Builder) -> Result<Launch, CheckError> {
    let mut launch = match builder.source.language {
        Language::Python => scripts::python(builder),
        Language::JavaScript => scripts::javascript(builder),
        Language::C | Language::Cpp => c_family::build(builder),
        Language::Java => java::build(builder),
        Language::Rust => rust::build(builder),
    }?;
    launch.opens_stdin_by_path = builder.source.opens_stdin_by_path();
    launch.opens_own_file = builder.source.opens_own_file();
    launch.input_path = builder.source.input_path.clone();
    Ok(launch)
}

#[cfg(test)]
mod tests;
