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

    /// Whether the rule held on `percent` of enough tries.
    pub fn reaches(self, percent: usize) -> bool {
        self.tried >= Self::FEWEST_TRIES && 100 * self.held >= percent * self.tried
    }
}
