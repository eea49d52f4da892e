//! How to start a program that is built, and one run of it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::footprint::{Footprint, MEMORY_LIMIT_BYTES, Stop};
use super::memory_pool::MEMORY_POOL;
use super::problems::{CheckError, Warning};
use super::process::{self, Ending};
use super::scratch::{self, Scratch};
use super::{output, tools};
use crate::checker::threads::lock;
use crate::checker::{Monitor, Outcome, Usage};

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
    /// Standard input, and [`CASE_FILE`] as well.
    WithFile,
    StandardInput,
    /// Standard input through a pipe, which shows whether it was read. The case must be small.
    Pipe,
}

/// Source that is copied into each run's folder, because it may look for its input beside itself.
#[derive(Clone)]
pub struct Script {
    pub copy_name: &'static str,
    pub own_name: String,
    pub text: String,
}

/// The files that a source seems to open: [`STDIN_FILE`], [`CASE_FILE`], or one that it is not given.
#[derive(Clone, Default)]
pub struct Opens {
    pub stdin_file: bool,
    pub case_file: bool,
    pub own_file: bool,
}

#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// In place of `args`, these start a runner for many cases. Empty if the program cannot have one.
    pub runner_args: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    pub script: Option<Script>,
    pub opens: Opens,
    /// Whether a label such as `#1` may come before the answer.
    pub may_label: bool,
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub warnings: Vec<Warning>,
    /// Of all its runs so far, and those of its clones.
    pub usage: Arc<Mutex<Usage>>,
}

/// A run that has ended.
pub struct Ran {
    pub outcome: Outcome,
    folder: TempDir,
    pipe: Option<PipeReader>,
}

impl Ran {
    /// The start of what the program wrote to `file` in its working folder.
    pub fn read(&self, file: &str) -> io::Result<String> {
        const MOST_BYTES: u64 = 32 << 20;
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(self.folder.path().join(file)) {
            file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// How many bytes the program left in its [`Delivery::Pipe`].
    pub fn unread_bytes(self) -> io::Result<usize> {
        self.pipe
            .map_or(Ok(0), |mut pipe| pipe.read_to_end(&mut Vec::new()))
    }
}

impl Launch {
    pub fn new(program: PathBuf, args: &[&str], time_limit: Duration) -> Self {
        Self {
            program,
            args: args.iter().map(OsString::from).collect(),
            runner_args: Vec::new(),
            env: Vec::new(),
            script: None,
            opens: Opens::default(),
            may_label: false,
            time_limit,
            memory_limit: MEMORY_LIMIT_BYTES,
            warnings: Vec::new(),
            usage: Arc::default(),
        }
    }

    /// A command typed in the current folder, made to work from a temporary one.
    pub fn of_command(program: &OsString, args: &[OsString]) -> Result<Self, CheckError> {
        let absolute = |arg: &OsString| match std::path::absolute(arg) {
            Ok(path) if arg != CASE_FILE && path.exists() => path.into(),
            _ => arg.clone(),
        };
        let found = tools::on_path(program)
            .ok_or_else(|| CheckError::MissingTool(program.to_string_lossy().into_owned()))?;
        Ok(Self {
            args: args.iter().map(absolute).collect(),
            ..Self::new(absolute(&found.into()).into(), &[], COMMAND_LIMIT)
        })
    }

    pub fn usage(&self) -> MutexGuard<'_, Usage> {
        lock(&self.usage)
    }

    pub fn command(&self, args: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(args)
            .envs(self.env.iter().copied())
            .current_dir(folder);
        command
    }

    /// Runs the program in a fresh working folder, as soon as there is memory for it.
    pub fn run(
        &self,
        input: &str,
        delivery: Delivery,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Result<Ran, CheckError> {
        let claim = MEMORY_POOL.claim();
        let mut expected_memory = self.usage().peak_memory.min(self.memory_limit);
        loop {
            claim.wait_for_room(expected_memory, monitor)?;
            let folder = scratch.run_folder()?;
            let (stdin, pipe) = self.fill_folder(folder.path(), input, delivery)?;
            let mut command = self.command(&self.args, folder.path());
            command.stdin(stdin);
            let mut footprint = Footprint {
                folder: folder.path(),
                memory_limit: self.memory_limit,
                claim: &claim,
                peak_memory: 0,
            };
            let (started, limit) = (Instant::now(), self.time_limit);
            let ending = process::run(command, limit, Some(&mut footprint), scratch, monitor)?;
            let Some(outcome) = self.outcome(ending, folder.path()) else {
                expected_memory = self.memory_limit;
                continue;
            };
            let mut usage = self.usage();
            usage.peak_memory = usage.peak_memory.max(footprint.peak_memory);
            if outcome.answer().is_some() {
                usage.slowest_run = usage.slowest_run.max(started.elapsed());
            }
            return Ok(Ran {
                outcome,
                folder,
                pipe,
            });
        }
    }

    /// `None` if the run must be made again.
    fn outcome(&self, ending: Ending, folder: &Path) -> Option<Outcome> {
        /// Java refuses one array that is far above the memory limit before it takes any of it.
        const FULL_JAVA_HEAP: &str = "OutOfMemoryError: Java heap space";
        Some(match ending {
            Ending::Stopped(Stop::Crowded) => return None,
            Ending::Stopped(Stop::Time) => Outcome::Timeout {
                limit: self.time_limit,
            },
            Ending::Stopped(Stop::Memory) => Outcome::MemoryLimit,
            Ending::Stopped(Stop::Flood(flood)) => Outcome::OutputLimit(flood),
            Ending::Exited { status, stdout, .. } if status.success() => {
                output::read_answer(&stdout, self.may_label)
            }
            Ending::Exited { status, stderr, .. } => {
                let mut stderr = output::decode_stream(&stderr);
                if stderr.contains(FULL_JAVA_HEAP) {
                    return Some(Outcome::MemoryLimit);
                }
                if let Some(script) = &self.script {
                    stderr =
                        output::with_own_name(&stderr, folder, script.copy_name, &script.own_name);
                }
                let stderr = output::last_lines(&stderr);
                Outcome::Crash { status, stderr }
            }
        })
    }

    /// Writes the files of one run. Returns its standard input, and another end of that if it is a pipe.
    fn fill_folder(
        &self,
        folder: &Path,
        input: &str,
        delivery: Delivery,
    ) -> Result<(Stdio, Option<PipeReader>), CheckError> {
        self.write_script(folder)?;
        self.write_case(folder, input, delivery)?;
        if delivery == Delivery::Pipe {
            let pipe = pipe_holding(input).map_err(CheckError::Scratch)?;
            let stdin = pipe.try_clone().map_err(CheckError::Scratch)?;
            return Ok((stdin.into(), Some(pipe)));
        }
        // A file cannot block dicewalk, whether or not the program reads it.
        let file = File::open(folder.join(self.stdin_file())).map_err(CheckError::Scratch)?;
        Ok((file.into(), None))
    }

    pub fn write_script(&self, folder: &Path) -> Result<(), CheckError> {
        match &self.script {
            Some(script) => scratch::write(folder, script.copy_name, &script.text),
            None => Ok(()),
        }
    }

    pub fn write_case(
        &self,
        folder: &Path,
        input: &str,
        delivery: Delivery,
    ) -> Result<(), CheckError> {
        if delivery == Delivery::WithFile {
            scratch::write(folder, CASE_FILE, input)?;
        }
        scratch::write(folder, self.stdin_file(), input)
    }

    pub fn stdin_file(&self) -> &'static str {
        match self.opens.stdin_file {
            true => STDIN_FILE,
            false => REDIRECTED_FILE,
        }
    }
}

fn pipe_holding(text: &str) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(text.as_bytes())?;
    Ok(reader)
}
