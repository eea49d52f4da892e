//! Runs one process within its limits, and leaves none of its children behind.

use std::io::{self, ErrorKind, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::census;
use super::footprint::Footprint;
use super::problems::CheckError;
use super::scratch::Scratch;
use super::time_limit::TimeLimit;
use crate::checker::{Flood, Monitor};

/// At least this much of the end of each stream is kept.
const KEPT_BYTES: usize = 64 << 10;
/// For each stream. A print of the whole board on every move comes to about a tenth of the bytes.
const MOST_BYTES: usize = 16 << 20;
const MOST_LINES: usize = 1_000_000;
/// A run is looked at sooner than [`POLL`] at first, or the memory of a short one would go unseen.
const FIRST_POLL: Duration = Duration::from_micros(500);
const POLL: Duration = Duration::from_millis(5);
/// How often output is waited for after the exit. Only a child that left the group needs it all.
/// It is not a time on the clock, which could pass on a busy machine before the answer is read.
const DRAIN_POLLS: usize = 400;

pub enum Ending {
    Exited {
        status: ExitStatus,
        stdout: Vec<u8>,
        stderr: Vec<u8>,
    },
    Stopped(Stop),
}

/// Why a process was stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Flood(Flood),
    /// Older runs need the memory. That says nothing about this one, which must be made again.
    Crowded,
}

/// Standard output or standard error.
#[derive(Default)]
struct Stream {
    /// The end of what came.
    kept: Vec<u8>,
    bytes: usize,
    lines: usize,
}

impl Stream {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.lines += memchr::memchr_iter(b'\n', bytes).count();
        self.kept.extend(bytes);
        if self.kept.len() > 2 * KEPT_BYTES {
            self.kept.drain(..self.kept.len() - KEPT_BYTES);
        }
    }

    fn is_flooded(&self) -> bool {
        self.bytes > MOST_BYTES || self.lines > MOST_LINES
    }
}

/// Some bytes, and which of the two streams they came from.
type Chunk = (usize, Vec<u8>);

/// A process and all that it starts. They end when this is dropped, or when dicewalk is killed.
struct Group<'a> {
    leader: Box<dyn ChildWrapper>,
    #[cfg_attr(windows, expect(dead_code, reason = "a job object needs no watchdog"))]
    scratch: &'a Scratch,
}

impl<'a> Group<'a> {
    #[cfg(unix)]
    fn spawn(command: Command, scratch: &'a Scratch) -> io::Result<Self> {
        let leader = CommandWrap::from(command)
            .wrap(process_wrap::std::ProcessGroup::leader())
            .spawn()?;
        scratch.watchdog.watch(leader.id());
        Ok(Self { leader, scratch })
    }

    #[cfg(windows)]
    fn spawn(command: Command, scratch: &'a Scratch) -> io::Result<Self> {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
        /// Without this, each run that the window starts would flash a console.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let leader = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW))
            .wrap(JobObject)
            .wrap(KillOnDrop)
            .spawn()?;
        Ok(Self { leader, scratch })
    }

    /// The leader's alone: on Windows the group would also wait for a helper that lingers, as
    /// linkers leave.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let unwrapped = self.leader.inner_mut();
        // There are two wrappers on Windows.
        #[cfg(windows)]
        let unwrapped = unwrapped.inner_mut();
        unwrapped.try_wait()
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        // Both fail only when nothing is left to end.
        let _ = self.leader.start_kill();
        #[cfg(unix)]
        self.scratch.watchdog.forget(self.leader.id());
        let _ = self.leader.wait();
    }
}

/// A compiler has no `footprint`.
pub fn run(
    mut command: Command,
    limit: Duration,
    mut footprint: Option<&mut Footprint>,
    scratch: &Scratch,
    monitor: &Monitor,
) -> Result<Ending, CheckError> {
    let name = command.get_program().to_string_lossy().into_owned();
    let cannot_start = |error| CheckError::CannotStart(name.clone(), error);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(command, scratch).map_err(cannot_start)?;
    let started = Instant::now();
    let mut limit = TimeLimit::start(limit, group.leader.id());

    let (sender, chunks) = mpsc::sync_channel(8);
    forward(0, group.leader.stdout().take(), sender.clone());
    forward(1, group.leader.stderr().take(), sender);
    let mut streams = [Stream::default(), Stream::default()];
    let entry = census::Entry::new(group.leader.id());
    let mut next_look = Duration::ZERO;
    let status = loop {
        let age = started.elapsed();
        let pause = age.clamp(FIRST_POLL, POLL);
        if let Some(footprint) = footprint.as_mut().filter(|_| age >= next_look) {
            if let Some(stop) = footprint.excess(entry.latest_reading()) {
                return Ok(Ending::Stopped(stop));
            }
            next_look = age + pause;
        }
        let is_open = receive(&chunks, &mut streams, pause);
        if let Some(status) = group.exit_status().map_err(cannot_start)? {
            break status;
        } else if monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        } else if streams.iter().any(Stream::is_flooded) {
            return Ok(Ending::Stopped(Stop::Flood(Flood::Output)));
        } else if limit.is_exceeded() {
            // On a busy machine the program can end while its time is being read.
            match group.exit_status().map_err(cannot_start)? {
                Some(status) => break status,
                None => return Ok(Ending::Stopped(Stop::Time)),
            }
        } else if !is_open {
            // Both streams have closed, so the exit is usually microseconds away.
            std::thread::sleep((started.elapsed() / 20).min(POLL));
        }
    };
    drop((entry, group));
    for _ in 0..DRAIN_POLLS {
        if !receive(&chunks, &mut streams, POLL) {
            break;
        }
    }
    let [stdout, stderr] = streams.map(|stream| stream.kept);
    Ok(Ending::Exited {
        status,
        stdout,
        stderr,
    })
}

fn forward(index: usize, pipe: Option<impl Read + Send + 'static>, sender: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count)
                    if count > 0 && sender.send((index, buffer[..count].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
}

/// Waits up to `pause` for output. Returns whether either stream is still open.
fn receive(chunks: &Receiver<Chunk>, streams: &mut [Stream; 2], pause: Duration) -> bool {
    match chunks.recv_timeout(pause) {
        Ok((index, bytes)) => {
            streams[index].add(&bytes);
            true
        }
        Err(error) => error == RecvTimeoutError::Timeout,
    }
}
