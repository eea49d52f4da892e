//! Holds one run to the limits on its memory and its files.

use std::fs;
use std::path::Path;

use super::census::Taken;
use super::memory_pool::Claim;
use crate::checker::Flood;
use crate::problem::MEMORY_LIMIT_MIB;

pub const MEMORY_LIMIT_BYTES: u64 = MEMORY_LIMIT_MIB << 20;
const MOST_FOLDER_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 2000;
/// Higher than the limit of the working folder, because a file that is written again counts again.
const MOST_WRITTEN_BYTES: u64 = 256 << 20;

/// Why a process was stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Flood(Flood),
    /// Older runs need the memory. That says nothing about this one, which must be made again.
    Crowded,
}

pub struct Footprint<'a> {
    pub folder: &'a Path,
    pub memory_limit: u64,
    pub claim: &'a Claim<'a>,
    pub peak_memory: u64,
}

impl Footprint<'_> {
    /// Why a run that has `taken` so much must stop, if it must.
    pub fn excess(&mut self, taken: Taken) -> Option<Stop> {
        self.peak_memory = self.peak_memory.max(taken.resident_bytes);
        if taken.resident_bytes > self.memory_limit {
            Some(Stop::Memory)
        } else if !self.claim.may_keep(taken.resident_bytes) {
            Some(Stop::Crowded)
        } else if taken.written_bytes > MOST_WRITTEN_BYTES || is_flooded(self.folder) {
            Some(Stop::Flood(Flood::Files))
        } else {
            None
        }
    }
}

fn is_flooded(folder: &Path) -> bool {
    let (mut folders, mut files, mut bytes) = (vec![folder.to_owned()], 0, 0);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // On Windows, the entry's own metadata lags behind a file that is open.
            match fs::symlink_metadata(entry.path()) {
                Ok(metadata) if metadata.is_dir() => folders.push(entry.path()),
                Ok(metadata) => bytes += metadata.len(),
                Err(_) => {}
            }
            files += 1;
            if files > MOST_FILES || bytes > MOST_FOLDER_BYTES {
                return true;
            }
        }
    }
    false
}
