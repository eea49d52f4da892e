//! Someone's program, as something that turns a case into an outcome. `docs/languages.md` says how
//! each language is built and run.

mod builder;
mod c_family;
mod c_headers;
mod java;
mod java_names;
mod launch;
mod output;
mod problems;
mod process;
mod rust;
mod scratch;
mod scripts;
mod tools;
#[cfg(unix)]
mod watchdog;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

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
    /// The text and its language, unless this is a command or cannot be read.
    pub(super) fn source(&self) -> Option<(String, Language)> {
        match self {
            Self::Source(path) => Some((builder::read_text(path).ok()?, Language::of_file(path)?)),
            Self::Pasted { text, language } => Some((text.clone(), *language)),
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
    /// all that the judge gives it.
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
        let input = format!("{}{case}", if self.case_count { "1\n" } else { "" });
        let outcome = self
            .launch
            .run(&input, Delivery::Both, &self.scratch, monitor)?;
        // Asked at the first answer, so that a program that never ends costs no further time limit.
        if let Some(answer) = outcome.answer()
            && !self.has_answered.swap(true, Ordering::Relaxed)
            && self.needs_case_file(&input, answer, monitor)?
        {
            self.warnings.add(Warning::ReadsFile(CASE_FILE));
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
    Ok(launch)
}

#[cfg(test)]
mod tests;
