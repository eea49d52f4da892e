//! Keeps all runs together under 2 GiB. Small programs run on every core, and large ones take turns.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use super::problems::CheckError;
use crate::checker::Monitor;
use crate::checker::threads::lock;

/// The rest of the 2 GiB is for what runs take between two readings.
const POOL_BYTES: u64 = 1400 << 20;
/// Lasting claims leave room for one run at the memory limit, which would otherwise wait for ever.
const LASTING_BYTES: u64 = POOL_BYTES / 2;
const POLL: Duration = Duration::from_millis(2);

/// The claims, by the order in which they were made. An older claim goes before a younger one.
pub struct MemoryPool(Mutex<BTreeMap<u64, Bytes>>);

/// One for the whole of dicewalk, because a check can start while the last is still ending.
pub static MEMORY_POOL: MemoryPool = MemoryPool(Mutex::new(BTreeMap::new()));

#[derive(Default)]
struct Bytes {
    expected: u64,
    taken: u64,
}

/// One run's place in the pool, until it is dropped.
pub struct Claim<'a> {
    pool: &'a MemoryPool,
    number: u64,
    /// For this claim and the older ones together.
    most_bytes: u64,
}

impl MemoryPool {
    pub fn claim(&self) -> Claim<'_> {
        let mut claims = lock(&self.0);
        let number = claims.last_key_value().map_or(0, |(last, _)| last + 1);
        claims.insert(number, Bytes::default());
        Claim {
            pool: self,
            number,
            most_bytes: POOL_BYTES,
        }
    }

    /// For a process that stays between runs.
    pub fn lasting_claim(&self) -> Claim<'_> {
        let mut claim = self.claim();
        claim.most_bytes = LASTING_BYTES;
        claim
    }
}

impl Claim<'_> {
    /// Waits until the older claims leave room for a run that takes `expected` bytes.
    pub fn wait_for_room(&self, expected: u64, monitor: &Monitor) -> Result<(), CheckError> {
        while !self.has_room(expected) {
            if monitor.is_cancelled() {
                return Err(CheckError::Cancelled);
            }
            std::thread::sleep(POLL);
        }
        Ok(())
    }

    pub fn has_room(&self, expected: u64) -> bool {
        let mut claims = lock(&self.pool.0);
        claims.insert(self.number, Bytes { expected, taken: 0 });
        self.fits(&claims, |it| it.expected.max(it.taken))
    }

    /// Notes what the run takes now. False if the run must stop to leave the room to older ones.
    pub fn may_keep(&self, taken: u64) -> bool {
        let mut claims = lock(&self.pool.0);
        claims.entry(self.number).or_default().taken = taken;
        self.fits(&claims, |it| it.taken)
    }

    /// The oldest claim always fits, so some run always gets on.
    fn fits(&self, claims: &BTreeMap<u64, Bytes>, size: impl Fn(&Bytes) -> u64) -> bool {
        let sizes = claims.range(..=self.number).map(|(_, bytes)| size(bytes));
        claims.range(..self.number).next().is_none() || sizes.sum::<u64>() <= self.most_bytes
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        lock(&self.pool.0).remove(&self.number);
    }
}

#[test]
fn many_small_runs_fit_and_the_youngest_large_ones_give_way() {
    let pool = MemoryPool(Mutex::default());
    let mut claims: Vec<_> = (0..32).map(|_| pool.claim()).collect();
    assert!(claims.iter().all(|it| it.has_room(40 << 20)));
    assert!(claims.iter().all(|it| it.may_keep(40 << 20)));

    let kept: Vec<_> = claims.iter().map(|it| it.may_keep(500 << 20)).collect();
    assert_eq!(kept[..3], [true, true, false]);
    assert!(!kept[3..].contains(&true));

    assert!(!claims[2].has_room(512 << 20));
    claims.remove(0);
    assert!(claims[1].has_room(512 << 20));
}

#[test]
fn lasting_claims_leave_room_for_the_largest_run() {
    let pool = MemoryPool(Mutex::default());
    let claims = std::iter::repeat_with(|| pool.lasting_claim());
    let kept: Vec<_> = claims.take_while(|it| it.has_room(50 << 20)).collect();
    assert_eq!(kept.len(), 14);
    assert!(pool.claim().has_room(600 << 20));
}
