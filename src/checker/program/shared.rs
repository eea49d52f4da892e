//! Runs many cases in one process, since starting Python or Java costs more than most cases do.
//!
//! The process is one of the `shared_runner` programs. A run there that comes near any limit, or that
//! the runner cannot undo, gives no outcome, and is left to a process of its own.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::footprint::{Footprint, MEMORY_LIMIT_BYTES, Stop};
use super::launch::{CASE_FILE, Delivery, Launch};
use super::memory_pool::{Claim, MEMORY_POOL};
use super::output;
use super::process::Process;
use super::scratch::Scratch;
use crate::checker::threads::lock;
use crate::checker::{Monitor, Outcome};

/// A runner ends each run's two streams with this and a digit, which is 0 unless the program crashed.
const END_MARK: &[u8] = b"\0dicewalk:";
/// A shared run gets one part in this many of the time limit, on the clock.
const TIME_SHARE: u32 = 4;
const MOST_BYTES: u64 = MEMORY_LIMIT_BYTES / 2;
/// A runner is slow to start, so a run that is no longer wanted has this long to finish.
const CANCELLING_DELAY: Duration = Duration::from_millis(300);
/// After this many runs without an outcome, the program is taken to be unfit for sharing.
const MOST_MISSES: usize = 4;

/// The shared processes of one program.
#[derive(Default)]
pub struct Sharing {
    idle: Mutex<Vec<Runner>>,
    misses: AtomicUsize,
}

/// The fields are dropped in this order, so the process ends before its folder goes.
struct Runner {
    process: Process,
    folder: TempDir,
    claim: Claim<'static>,
}

/// Why a shared run gave no outcome.
enum Miss {
    Unfit,
    /// It was cancelled, or other runs needed the memory.
    Interrupted,
}

impl Sharing {
    pub fn run(
        &self,
        launch: &Launch,
        input: &str,
        scratch: &Scratch,
        monitor: &Monitor,
    ) -> Option<Outcome> {
        if launch.runner_args.is_empty() || self.misses.load(Relaxed) >= MOST_MISSES {
            return None;
        }
        let idle = lock(&self.idle).pop();
        let runner = idle.map_or_else(|| Runner::start(launch, scratch), Ok);
        let ran = runner.and_then(|mut runner| Ok((runner.run(launch, input, monitor)?, runner)));
        match ran {
            Ok((outcome, runner)) => {
                lock(&self.idle).push(runner);
                return Some(outcome);
            }
            Err(Miss::Unfit) if self.misses.fetch_add(1, Relaxed) + 1 >= MOST_MISSES => self.stop(),
            Err(_) => {}
        }
        None
    }

    /// Gives every later run a process of its own.
    pub fn stop(&self) {
        self.misses.store(MOST_MISSES, Relaxed);
        lock(&self.idle).clear();
    }
}

impl Runner {
    fn start(launch: &Launch, scratch: &Scratch) -> Result<Self, Miss> {
        let claim = MEMORY_POOL.lasting_claim();
        // A process grows somewhat as it makes run after run.
        if !claim.has_room(2 * launch.usage().peak_memory) {
            return Err(Miss::Interrupted);
        }
        let folder = scratch.run_folder().or(Err(Miss::Unfit))?;
        launch.write_script(folder.path()).or(Err(Miss::Unfit))?;
        let mut command = launch.command(&launch.runner_args, folder.path());
        command.arg(launch.stdin_file()).stdin(Stdio::piped());
        Ok(Self {
            process: Process::start(command, scratch).or(Err(Miss::Unfit))?,
            folder,
            claim,
        })
    }

    fn run(&mut self, launch: &Launch, input: &str, monitor: &Monitor) -> Result<Outcome, Miss> {
        let folder = self.folder.path();
        remove_leftovers(folder, launch).or(Err(Miss::Unfit))?;
        (launch.write_case(folder, input, Delivery::WithFile)).or(Err(Miss::Unfit))?;
        let requests = self.process.stdin().ok_or(Miss::Unfit)?;
        requests.write_all(b"\n").or(Err(Miss::Unfit))?;

        let mut footprint = Footprint {
            folder,
            memory_limit: MOST_BYTES,
            claim: &self.claim,
            peak_memory: 0,
        };
        let started = Instant::now();
        while !self.process.printed().into_iter().all(has_end_mark) {
            let is_open = self.process.receive();
            match self.process.excess(Some(&mut footprint)) {
                Some(Stop::Crowded) => return Err(Miss::Interrupted),
                Some(_) => return Err(Miss::Unfit),
                None if !is_open || started.elapsed() > launch.time_limit / TIME_SHARE => {
                    return Err(Miss::Unfit);
                }
                None if monitor.is_cancelled() && started.elapsed() > CANCELLING_DELAY => {
                    return Err(Miss::Interrupted);
                }
                None => {}
            }
        }
        let [mut stdout, mut stderr] = self.process.take_printed();
        let has_crashed = stdout.last() != Some(&b'0');
        for stream in [&mut stdout, &mut stderr] {
            stream.truncate(stream.len() - END_MARK.len() - 1);
        }
        Ok(match has_crashed {
            false => output::read_answer(&stdout, launch.may_label),
            // A crash that is shown has been run again in a process of its own, with its true status.
            true => Outcome::Crash {
                status: ExitStatus::default(),
                stderr: output::last_lines(&output::decode_stream(&stderr)),
            },
        })
    }
}

fn has_end_mark(stream: &[u8]) -> bool {
    (stream.split_last()).is_some_and(|(_status, rest)| rest.ends_with(END_MARK))
}

/// Removes what the last run wrote. The files that a run is given are written over instead, because
/// Windows cannot remove one that Java has left open.
fn remove_leftovers(folder: &Path, launch: &Launch) -> std::io::Result<()> {
    let script = launch.script.as_ref().map(|script| script.copy_name);
    let given = [Some(CASE_FILE), Some(launch.stdin_file()), script];
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_given = |name: &&str| Path::new(name).starts_with(entry.file_name());
        if given.iter().flatten().any(is_given) {
            continue;
        }
        match entry.file_type()?.is_dir() {
            true => fs::remove_dir_all(entry.path())?,
            false => fs::remove_file(entry.path())?,
        }
    }
    Ok(())
}
