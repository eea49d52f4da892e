//! Runs one process within its limits, and leaves none of its children behind.

use std::io::{self, ErrorKind, Read};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::census;
use super::footprint::{Footprint, Stop};
use super::problems::CheckError;
use super::scratch::Scratch;
use super::time_limit::TimeLimit;
#[cfg(unix)]
use super::watchdog::Watchdog;
use crate::checker::{Flood, Monitor};

/// At least this much of the end of each stream is kept.
const KEPT_BYTES: usize = 64 << 10;
/// For each stream. A print of the whole board on every move comes to about a tenth of the bytes.
const MOST_BYTES: usize = 16 << 20;
const MOST_LINES: usize = 1_000_000;
/// A run is looked at sooner than [`POLL`] at first, or the memory of a short one would go unseen.
const FIRST_POLL: Duration = Duration::from_micros(500);
const POLL: Duration = Duration::from_millis(10);
/// How often output is waited for after the exit. Only a child that left the group needs it all.
/// It is not a time on the clock, which could pass on a busy machine before the answer is read.
const DRAIN_POLLS: usize = 200;

pub enum Ending {
    Exited {
        status: ExitStatus,
        stdout: Vec<u8>,
        stderr: Vec<u8>,
    },
    Stopped(Stop),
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
struct Group {
    leader: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    watchdog: Watchdog,
}

impl Group {
    #[cfg(unix)]
    fn spawn(command: Command, scratch: &Scratch) -> io::Result<Self> {
        let leader = CommandWrap::from(command)
            .wrap(process_wrap::std::ProcessGroup::leader())
            .spawn()?;
        let watchdog = scratch.watchdog.clone();
        watchdog.watch(leader.id());
        Ok(Self { leader, watchdog })
    }

    #[cfg(windows)]
    fn spawn(command: Command, _scratch: &Scratch) -> io::Result<Self> {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
        /// Without this, each run that the window starts would flash a console.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let leader = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW))
            .wrap(JobObject)
            .wrap(KillOnDrop)
            .spawn()?;
        Ok(Self { leader })
    }

    /// Of the leader alone: on Windows the group would also wait for a helper that lingers, as
    /// linkers leave.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let unwrapped = self.leader.inner_mut();
        // There are two wrappers on Windows.
        #[cfg(windows)]
        let unwrapped = unwrapped.inner_mut();
        unwrapped.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only when nothing is left to end.
        let _ = self.leader.start_kill();
        #[cfg(unix)]
        self.watchdog.forget(self.leader.id());
        let _ = self.leader.wait();
    }
}

/// A process that has been started, and what it has printed.
pub struct Process {
    /// Goes before `group`, whose id the system may give to another process once it has ended.
    entry: census::Entry,
    group: Group,
    chunks: Receiver<Chunk>,
    streams: [Stream; 2],
    started: Instant,
    next_look: Instant,
}

impl Process {
    pub fn start(mut command: Command, scratch: &Scratch) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(command, scratch)?;
        let (sender, chunks) = mpsc::sync_channel(8);
        forward(0, group.leader.stdout().take(), sender.clone());
        forward(1, group.leader.stderr().take(), sender);
        Ok(Self {
            entry: census::Entry::new(group.leader.id()),
            group,
            chunks,
            streams: Default::default(),
            started: Instant::now(),
            next_look: Instant::now(),
        })
    }

    pub fn stdin(&mut self) -> Option<&mut ChildStdin> {
        self.group.leader.stdin().as_mut()
    }

    /// The end of standard output, and of standard error.
    pub fn printed(&self) -> [&[u8]; 2] {
        self.streams.each_ref().map(|stream| &stream.kept[..])
    }

    /// As [`Self::printed`], after which the streams and their limits start afresh.
    pub fn take_printed(&mut self) -> [Vec<u8>; 2] {
        std::mem::take(&mut self.streams).map(|stream| stream.kept)
    }

    /// Waits briefly for output. Returns whether either stream is still open.
    pub fn receive(&mut self) -> bool {
        let pause = self.pause();
        receive(&self.chunks, &mut self.streams, pause)
    }

    /// The limit, other than time, that the process has passed. A compiler has no `footprint`.
    pub fn excess(&mut self, footprint: Option<&mut Footprint>) -> Option<Stop> {
        if self.streams.iter().any(Stream::is_flooded) {
            return Some(Stop::Flood(Flood::Output));
        }
        let footprint = footprint.filter(|_| Instant::now() >= self.next_look)?;
        self.next_look = Instant::now() + self.pause();
        footprint.excess(self.entry.latest())
    }

    fn pause(&self) -> Duration {
        self.started.elapsed().clamp(FIRST_POLL, POLL)
    }

    /// Ends whatever the process has left running, and reads the rest of its output.
    fn finish(mut self, status: ExitStatus) -> Ending {
        drop((self.entry, self.group));
        for _ in 0..DRAIN_POLLS {
            if !receive(&self.chunks, &mut self.streams, POLL) {
                break;
            }
        }
        let [stdout, stderr] = self.streams.map(|stream| stream.kept);
        Ending::Exited {
            status,
            stdout,
            stderr,
        }
    }
}

/// Runs `command` to its end, or to a limit.
pub fn run(
    command: Command,
    limit: Duration,
    mut footprint: Option<&mut Footprint>,
    scratch: &Scratch,
    monitor: &Monitor,
) -> Result<Ending, CheckError> {
    let name = command.get_program().to_string_lossy().into_owned();
    let cannot_start = |error| CheckError::CannotStart(name.clone(), error);
    let mut process = Process::start(command, scratch).map_err(cannot_start)?;
    let mut limit = TimeLimit::start(limit, process.group.leader.id());
    loop {
        if let Some(stop) = process.excess(footprint.as_deref_mut()) {
            return Ok(Ending::Stopped(stop));
        }
        let is_open = process.receive();
        // On a busy machine the program can end while its time is being read, so that goes first.
        let is_late = limit.is_exceeded();
        if let Some(status) = process.group.exit_status().map_err(cannot_start)? {
            return Ok(process.finish(status));
        } else if monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        } else if is_late {
            return Ok(Ending::Stopped(Stop::Time));
        } else if !is_open {
            // Both streams have closed, so the exit is usually microseconds away.
            std::thread::sleep((process.started.elapsed() / 20).min(POLL));
        }
    }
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
