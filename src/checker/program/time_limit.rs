//! Decides when a run has timed out, in a way that a busy machine does not change.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate};

use super::census;

/// A reading lists every process of the system, so readings are spaced out.
const READING_INTERVAL: Duration = Duration::from_millis(100);
/// A program that gets less than one part in this many of a core is waiting, and not just slowed.
const WAITING_SHARE: u32 = 20;

/// A run times out when it has used the limit in processor time, or when it is waiting after twice
/// the limit on the clock.
pub struct TimeLimit {
    limit: Duration,
    started: Instant,
    leader: Pid,
    /// The processor time of each process of the run, including those that have since ended.
    used: HashMap<Pid, Duration>,
    readings: Vec<TimeUsed>,
}

struct TimeUsed {
    clock: Duration,
    used: Duration,
    /// Some thread is ready to run, however little time it gets. Only Linux tells this.
    wants_a_core: bool,
}

impl TimeLimit {
    pub fn start(limit: Duration, leader: u32) -> Self {
        Self {
            limit,
            started: Instant::now(),
            leader: Pid::from_u32(leader),
            used: HashMap::new(),
            readings: Vec::new(),
        }
    }

    pub fn is_exceeded(&mut self) -> bool {
        let clock = self.started.elapsed();
        let last = self.readings.last();
        if clock < last.map_or(self.limit, |last| last.clock + READING_INTERVAL) {
            return false;
        }
        let wants_a_core = self.read_processes();
        self.readings.push(TimeUsed {
            clock,
            used: self.used.values().sum(),
            wants_a_core,
        });
        is_timeout(&self.readings, self.limit)
    }

    /// Brings `used` up to date, and returns whether the run wants a core.
    fn read_processes(&mut self) -> bool {
        let times = ProcessRefreshKind::nothing().with_tasks().with_cpu();
        let Some(system) = census::read_system(ProcessesToUpdate::All, times) else {
            return false;
        };
        let mut wants_a_core = false;
        for process in census::members(&system, self.leader) {
            wants_a_core |= cfg!(target_os = "linux") && process.status() == ProcessStatus::Run;
            // A thread's time is part of its process's.
            if process.thread_kind().is_none() {
                let time = Duration::from_millis(process.accumulated_cpu_time());
                self.used.insert(process.pid(), time);
            }
        }
        wants_a_core
    }
}

/// The first reading is at `limit` on the clock, so a wait shows at twice that at the soonest.
fn is_timeout(readings: &[TimeUsed], limit: Duration) -> bool {
    let Some(now) = readings.last() else {
        return false;
    };
    let a_limit_ago = readings
        .iter()
        .rposition(|it| now.clock - it.clock >= limit);
    let is_waiting = |start: usize| {
        let since = &readings[start..];
        let ready = since.iter().filter(|it| it.wants_a_core).count();
        let used = now.used.saturating_sub(since[0].used);
        used <= limit / WAITING_SHARE && 2 * ready < since.len()
    };
    now.used > limit || a_limit_ago.is_some_and(is_waiting)
}

#[test]
fn only_processor_time_or_a_long_wait_is_a_timeout() {
    const LIMIT: usize = 8;
    let seconds = |count: usize| Duration::from_secs(count as u64);
    for (part_of_a_core, wants_a_core, ends_at) in [
        (1, false, 9),
        (8, false, 65),
        (100, true, 801),
        (100, false, 16),
        (u32::MAX, false, 16),
    ] {
        let reading = |clock| TimeUsed {
            clock: seconds(clock),
            used: seconds(clock) / part_of_a_core,
            wants_a_core,
        };
        let readings: Vec<_> = (LIMIT..1000).map(reading).collect();
        let first =
            (0..readings.len()).find(|&last| is_timeout(&readings[..=last], seconds(LIMIT)));
        assert_eq!(first, Some(ends_at - LIMIT), "1/{part_of_a_core} of a core");
    }
}
