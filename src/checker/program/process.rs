//! Runs one process within a time limit and bounded memory, and leaves none of its children behind.

use std::io::{ErrorKind, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::checker::{CheckError, Monitor};

/// At least this much of the end of each stream is kept.
const KEPT_BYTES: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(5);
/// How long output may still arrive after the exit. Only a child that left the group needs it all.
const DRAIN: Duration = Duration::from_secs(2);

pub enum Ending {
    Exited {
        status: ExitStatus,
        stdout: Vec<u8>,
        stderr: Vec<u8>,
    },
    TimedOut,
}

/// Some bytes, and which of the two streams they came from.
type Chunk = (usize, Vec<u8>);

/// Ends the process and all that it started, however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only when nothing is left to end.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

pub fn run(mut command: Command, limit: Duration, monitor: &Monitor) -> Result<Ending, CheckError> {
    let name = command.get_program().to_string_lossy().into_owned();
    let cannot_start = |error| CheckError::CannotStart(name.clone(), error);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut group = Group(wrapped.spawn().map_err(cannot_start)?);
    let started = Instant::now();

    let (sender, chunks) = mpsc::sync_channel(8);
    forward(0, group.0.stdout().take(), sender.clone());
    forward(1, group.0.stderr().take(), sender);
    let mut streams = [Vec::new(), Vec::new()];
    let status = loop {
        let is_open = receive(&chunks, &mut streams);
        // The leader alone: on Windows the group would also wait for a helper that lingers, as linkers leave.
        if let Some(status) = group.0.inner_mut().try_wait().map_err(cannot_start)? {
            break status;
        } else if monitor.is_cancelled() {
            return Err(CheckError::Cancelled);
        } else if started.elapsed() > limit {
            return Ok(Ending::TimedOut);
        } else if !is_open {
            // Both streams have closed, so the exit is usually microseconds away.
            std::thread::sleep((started.elapsed() / 20).min(POLL));
        }
    };
    drop(group);
    let exited = Instant::now();
    while receive(&chunks, &mut streams) && exited.elapsed() < DRAIN {}
    let [stdout, stderr] = streams;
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

/// Waits briefly for output. Returns whether either stream is still open.
fn receive(chunks: &Receiver<Chunk>, streams: &mut [Vec<u8>; 2]) -> bool {
    match chunks.recv_timeout(POLL) {
        Ok((index, bytes)) => {
            let stream = &mut streams[index];
            stream.extend(bytes);
            if stream.len() > 2 * KEPT_BYTES {
                stream.drain(..stream.len() - KEPT_BYTES);
            }
            true
        }
        Err(error) => error == RecvTimeoutError::Timeout,
    }
}
