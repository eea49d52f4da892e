//! SplitMix64. People share seeds, so the stream is kept here, where no upgrade can change it.

use std::hash::{BuildHasher, RandomState};

#[derive(Clone, Debug)]
pub struct Rng(u64);

/// A seed that differs from run to run and is short enough to read aloud.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 100_000
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// One of many unrelated streams for the same seed.
    pub fn stream(seed: u64, index: u64) -> Self {
        Self(Self(Self(seed).next() ^ index).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// A cell's number, from 1 to `highest`.
    pub fn number(&mut self, highest: u8) -> u8 {
        self.between(1, highest.into()) as u8
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[test]
fn the_stream_is_splitmix64() {
    let mut rng = Rng::new(0);
    assert_eq!(
        [rng.next(), rng.next()],
        [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
    );
}
