//! The settings of one check.

use std::time::Duration;

use crate::solver::Rules;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub seed: u64,
    pub cases: usize,
    /// For one run. `None` chooses by language.
    pub time_limit: Option<Duration>,
    pub rules: Rules,
    /// Whether the program reads a count of cases first.
    pub case_count: bool,
}

impl Options {
    pub const DEFAULT: Self = Self {
        seed: 23288,
        cases: 500,
        time_limit: None,
        rules: Rules::Boj,
        case_count: false,
    };
}
