//! Counts how often a rule held.

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub held: usize,
    pub tried: usize,
}

impl Tally {
    /// Fewer tries than this show nothing.
    pub const FEWEST_TRIES: usize = 8;

    pub fn add(&mut self, held: bool) {
        self.held += usize::from(held);
        self.tried += 1;
    }

    pub fn reaches(self, percent: usize) -> bool {
        self.tried >= Self::FEWEST_TRIES && 100 * self.held >= percent * self.tried
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(results: I) -> Self {
        let mut tally = Self::default();
        results.into_iter().for_each(|held| tally.add(held));
        tally
    }
}
