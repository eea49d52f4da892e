//! Someone's program, as something that turns a case into an outcome.

mod build;
mod java;
mod output;
mod problems;
mod process;
mod tools;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub use crate::source::{SOURCE_EXTENSIONS, is_source};
pub use problems::{CheckError, Warning};
use tempfile::TempDir;

use super::{Monitor, Options, Outcome};
use crate::input::Case;
use crate::source::Language;
use process::Ending;

/// The judge's limit.
const COMPILED_LIMIT: Duration = Duration::from_secs(2);
/// For anything that has an interpreter or a virtual machine to start.
const GENEROUS_LIMIT: Duration = Duration::from_secs(5);
const CASE_FILE: &str = "input.txt";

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
    pub fn name(&self) -> String {
        let path = match self {
            Self::Source(path) => path,
            Self::Pasted { language, .. } => Path::new(language.file_name()),
            Self::Command(program, _) => Path::new(program),
        };
        path.file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into_owned()
    }
}

pub trait Program: Sync {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError>;
}

/// How to start a program.
struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    env: Vec<(&'static str, OsString)>,
    time_limit: Duration,
}

impl Launch {
    fn new(program: PathBuf, args: Vec<OsString>, time_limit: Duration) -> Self {
        Self {
            program,
            args,
            env: Vec::new(),
            time_limit,
        }
    }

    /// A command typed in the current folder, made to work from a scratch one.
    fn of_command(program: &OsString, args: &[OsString]) -> Result<Self, CheckError> {
        let absolute = |arg: &OsString| match std::path::absolute(arg) {
            Ok(path) if arg != CASE_FILE && path.exists() => path.into(),
            _ => arg.clone(),
        };
        let found = which::which(program)
            .map_err(|_| CheckError::MissingTool(program.to_string_lossy().into_owned()))?;
        Ok(Self::new(
            absolute(&found.into()).into(),
            args.iter().map(absolute).collect(),
            GENEROUS_LIMIT,
        ))
    }
}

/// A program that is ready to run, with the temporary folder that it was built in.
pub struct Executable {
    launch: Launch,
    case_count: bool,
    folder: TempDir,
    pub warnings: Vec<Warning>,
}

impl Executable {
    pub fn prepare(
        subject: &Subject,
        options: &Options,
        monitor: &Monitor,
    ) -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new()
            .prefix("dicewalk-")
            .tempdir()
            .map_err(CheckError::Scratch)?;
        let (mut launch, warnings) = match subject {
            Subject::Source(source) => build::build(source, folder.path(), monitor)?,
            Subject::Pasted { text, language } => {
                let source = folder.path().join(language.file_name());
                fs::write(&source, text).map_err(CheckError::Scratch)?;
                build::build(&source, folder.path(), monitor)?
            }
            Subject::Command(program, args) => (Launch::of_command(program, args)?, Vec::new()),
        };
        launch.time_limit = options.time_limit.unwrap_or(launch.time_limit);
        Ok(Self {
            launch,
            case_count: options.case_count,
            folder,
            warnings,
        })
    }
}

impl Program for Executable {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        let scratch = tempfile::tempdir_in(self.folder.path()).map_err(CheckError::Scratch)?;
        let case_file = scratch.path().join(CASE_FILE);
        let text = format!("{}{case}", if self.case_count { "1\n" } else { "" });
        // A file as standard input cannot block us, whether or not the program reads it.
        let stdin = fs::write(&case_file, text)
            .and_then(|()| File::open(&case_file))
            .map_err(CheckError::Scratch)?;
        let Launch {
            program,
            args,
            env,
            time_limit,
        } = &self.launch;
        let mut command = Command::new(program);
        command
            .args(args)
            .envs(env.iter().cloned())
            .current_dir(scratch.path())
            .stdin(stdin);
        Ok(match process::run(command, *time_limit, monitor)? {
            Ending::TimedOut => Outcome::Timeout { limit: *time_limit },
            Ending::Exited { status, stdout, .. } if status.success() => {
                output::read_answer(&stdout)
            }
            Ending::Exited { status, stderr, .. } => Outcome::Crash {
                status,
                stderr: output::last_lines(&stderr),
            },
        })
    }
}
