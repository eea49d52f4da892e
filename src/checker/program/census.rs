//! Reads from the system what the processes of each run take. One reading serves every run.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::checker::threads::lock;

/// After a reading there is a pause of this many times its cost, which differs widely by system.
const PAUSE_PER_COST: u32 = 8;
/// A fill with no end can take a megabyte in a millisecond, so no pause is longer than this.
const LONGEST_READING_PAUSE: Duration = Duration::from_millis(20);
/// Finding a run's children takes a list of every process, so a short run is spared that. Children
/// mostly start early, so the pause between two lists grows with the age of the youngest run.
const LISTING_AGE: Duration = Duration::from_millis(20);
const SHORTEST_LISTING_PAUSE: Duration = Duration::from_millis(40);
const LONGEST_LISTING_PAUSE: Duration = Duration::from_millis(150);

/// What a process and its children take together.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub resident_bytes: u64,
    /// To files in any folder.
    pub written_bytes: u64,
}

struct Family {
    members: Vec<Pid>,
    started: Instant,
    taken: Taken,
}

struct Census {
    /// By the id of the leading process.
    families: BTreeMap<Pid, Family>,
    next_reading: Option<Instant>,
    listed: Option<Instant>,
}

static CENSUS: Mutex<Census> = Mutex::new(Census {
    families: BTreeMap::new(),
    next_reading: None,
    listed: None,
});

/// Keeps a process and its children in the readings until it is dropped.
pub struct Entry(Pid);

impl Entry {
    pub fn new(leader: u32) -> Self {
        let leader = Pid::from_u32(leader);
        let family = Family {
            members: vec![leader],
            started: Instant::now(),
            taken: Taken::default(),
        };
        lock(&CENSUS).families.insert(leader, family);
        Self(leader)
    }

    pub fn latest(&self) -> Taken {
        let mut census = lock(&CENSUS);
        census.update();
        let family = census.families.get(&self.0);
        family.map(|it| it.taken).unwrap_or_default()
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        lock(&CENSUS).families.remove(&self.0);
    }
}

impl Census {
    fn update(&mut self) {
        let needs_listing = |family: &Family| {
            let age = family.started.elapsed();
            let pause = (age / 2).clamp(SHORTEST_LISTING_PAUSE, LONGEST_LISTING_PAUSE);
            age >= LISTING_AGE && self.listed.is_none_or(|it| it.elapsed() >= pause)
        };
        if self.families.values().any(needs_listing) {
            self.list_members();
            self.listed = Some(Instant::now());
        }
        if self.next_reading.is_none_or(|it| it <= Instant::now()) {
            let started = Instant::now();
            self.read_members();
            let pause = started.elapsed() * PAUSE_PER_COST;
            self.next_reading = Some(Instant::now() + pause.min(LONGEST_READING_PAUSE));
        }
    }

    fn list_members(&mut self) {
        let details = ProcessRefreshKind::nothing().without_tasks();
        let Some(system) = read_system(ProcessesToUpdate::All, details) else {
            return;
        };
        for (&leader, family) in &mut self.families {
            family.members = members(&system, leader).iter().map(|it| it.pid()).collect();
        }
    }

    fn read_members(&mut self) {
        let families = self.families.values();
        let pids: Vec<_> = families.flat_map(|it| it.members.clone()).collect();
        let details = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_exe(UpdateKind::Always)
            .with_memory()
            .with_disk_usage();
        let Some(system) = read_system(ProcessesToUpdate::Some(&pids), details) else {
            return;
        };
        // On Linux a new process shares dicewalk's own memory until it has loaded its program.
        let own_program = std::env::current_exe().ok();
        let has_loaded = |it: &&Process| it.exe().is_none() || it.exe() != own_program.as_deref();
        for family in self.families.values_mut() {
            let members = family.members.iter().filter_map(|&pid| system.process(pid));
            family.taken = Taken::default();
            for process in members.filter(has_loaded) {
                family.taken.resident_bytes += process.memory();
                family.taken.written_bytes += process.disk_usage().total_written_bytes;
            }
        }
    }
}

pub fn read_system(processes: ProcessesToUpdate, details: ProcessRefreshKind) -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(processes, true, details);
    Some(system)
}

/// `leader`, and whatever it has started.
pub fn members(system: &System, leader: Pid) -> Vec<&Process> {
    let (mut members, mut others): (Vec<_>, Vec<_>) =
        (system.processes().values()).partition(|it| it.pid() == leader || is_in_group(it, leader));
    let mut searched = 0;
    while let Some(&parent) = members.get(searched) {
        // On Windows a process keeps the id of a parent that has ended, and ids are used again.
        members.extend(others.extract_if(.., |other| {
            other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
        }));
        searched += 1;
    }
    members
}

/// A child whose parent has ended is known only by its process group.
#[cfg(unix)]
fn is_in_group(process: &Process, leader: Pid) -> bool {
    let raw = |pid: Pid| nix::unistd::Pid::from_raw(pid.as_u32().cast_signed());
    nix::unistd::getpgid(Some(raw(process.pid()))) == Ok(raw(leader))
}

#[cfg(not(unix))]
fn is_in_group(_process: &Process, _leader: Pid) -> bool {
    false
}
