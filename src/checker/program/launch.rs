//! How to start a program that is built, and one run of it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::output;
use super::problems::CheckError;
use super::process::{self, Ending};
use super::scratch::{self, Scratch};
use crate::checker::{Monitor, Outcome};

/// The problem's limit, and what Baekjoon made of it for slower languages.
pub const COMPILED_LIMIT: Duration = Duration::from_secs(2);
pub const JAVA_LIMIT: Duration = Duration::from_secs(5);
pub const SCRIPT_LIMIT: Duration = Duration::from_secs(8);
/// For a command, whose language is unknown.
const COMMAND_LIMIT: Duration = Duration::from_secs(5);

/// The file that many programs read on their author's computer. A judge does not have it.
pub const CASE_FILE: &str = "input.txt";
/// Stands in for `/dev/stdin`, relative to a run's working folder.
pub const STDIN_FILE: &str = "dev/stdin";
/// What standard input is read from.
const REDIRECTED_FILE: &str = ".stdin";

/// Where a run finds its case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    StandardInput,
    File,
    Both,
}

/// Source that is copied into each run's folder, because it may look for its input beside itself.
#[derive(Clone)]
pub struct Script {
    pub copy_name: &'static str,
    pub own_name: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    pub script: Option<Script>,
    pub opens_stdin_by_path: bool,
    pub opens_own_file: bool,
    /// What the source calls [`CASE_FILE`].
    pub input_path: Option<String>,
    pub time_limit: Duration,
}

impl Launch {
    pub fn new(program: PathBuf, args: &[&str], time_limit: Duration) -> Self {
        Self {
            program,
            args: args.iter().map(OsString::from).collect(),
            env: Vec::new(),
            script: None,
            opens_stdin_by_path: false,
            opens_own_file: false,
            input_path: None,
            time_limit,
        }
    }

    /// A command typed in the current folder, made to work from a temporary one.
    pub fn of_command(program: &OsString, args: &[OsString]) -> Result<Self, CheckError> {
        let absolute = |arg: &OsString| match std::path::absolute(arg) {
            Ok(path) if arg != CASE_FILE && path.exists() => path.into(),
            _ => arg.clone(),
        };
        let found = which::which(program)
            .map_err(|_| CheckError::MissingTool(program.to_string_lossy().into_owned()))?;
        Ok(Self {
            args: args.iter().map(absolute).collect(),
            ..Self::new(absolute(&found.into()).into(), &[], COMMAND_LIMIT)
        })
    }

    /// Runs the program in a fresh working folder.
    pub fn run(
        &self,
        input: &str,
        delivery: Delivery,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Result<Outcome, CheckError> {
        let folder = scratch.run_folder()?;
        let stdin = self.fill_folder(folder.path(), input, delivery)?;
        self.run_in(folder.path(), stdin, scratch, monitor)
    }

    /// The same, with the start of what the program wrote to `file` in that folder.
    pub fn run_and_read(
        &self,
        input: &str,
        file: &str,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Result<(Outcome, String), CheckError> {
        const MOST_BYTES: u64 = 32 << 20;
        let folder = scratch.run_folder()?;
        let stdin = self.fill_folder(folder.path(), input, Delivery::Both)?;
        let outcome = self.run_in(folder.path(), stdin, scratch, monitor)?;
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(folder.path().join(file)) {
            let read = file.take(MOST_BYTES).read_to_end(&mut bytes);
            read.map_err(CheckError::Scratch)?;
        }
        Ok((outcome, String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Whether a run takes anything from standard input. `input` must fit in a pipe.
    pub fn takes_input(
        &self,
        input: &str,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Result<bool, CheckError> {
        let folder = scratch.run_folder()?;
        self.fill_folder(folder.path(), input, Delivery::StandardInput)?;
        let mut pipe = pipe_holding(input).map_err(CheckError::Scratch)?;
        let stdin = pipe.try_clone().map_err(CheckError::Scratch)?;
        self.run_in(folder.path(), stdin.into(), scratch, monitor)?;
        let unread = pipe.read_to_end(&mut Vec::new());
        Ok(unread.map_err(CheckError::Scratch)? < input.len())
    }

    fn run_in(
        &self,
        folder: &Path,
        stdin: Stdio,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Result<Outcome, CheckError> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.args)
            .envs(self.env.iter().copied())
            .current_dir(folder)
            .stdin(stdin);
        let limit = self.time_limit;
        Ok(match process::run(command, limit, scratch, monitor)? {
            Ending::TimedOut => Outcome::Timeout { limit },
            Ending::Exited { status, stdout, .. } if status.success() => {
                output::read_answer(&stdout)
            }
            Ending::Exited { status, stderr, .. } => {
                let mut stderr = output::decode_stream(&stderr);
                if let Some(script) = &self.script {
                    stderr =
                        output::with_own_name(&stderr, folder, script.copy_name, &script.own_name);
                }
                let stderr = output::last_lines(&stderr);
                Outcome::Crash { status, stderr }
            }
        })
    }

    /// Writes the files of one run, and returns its standard input. That is a file too, which
    /// cannot block us whether or not the program reads it.
    fn fill_folder(
        &self,
        folder: &Path,
        input: &str,
        delivery: Delivery,
    ) -> Result<Stdio, CheckError> {
        if let Some(script) = &self.script {
            scratch::write(folder, script.copy_name, &script.text)?;
        }
        if delivery != Delivery::StandardInput {
            scratch::write(folder, CASE_FILE, input)?;
        }
        let stdin_name = match delivery {
            Delivery::File => return Ok(Stdio::null()),
            _ if self.opens_stdin_by_path => STDIN_FILE,
            Delivery::StandardInput => REDIRECTED_FILE,
            Delivery::Both => CASE_FILE,
        };
        if stdin_name != CASE_FILE {
            scratch::write(folder, stdin_name, input)?;
        }
        let file = File::open(folder.join(stdin_name)).map_err(CheckError::Scratch)?;
        Ok(file.into())
    }
}

fn pipe_holding(text: &str) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(text.as_bytes())?;
    Ok(reader)
}
