//! How one run of a program ended.

use std::process::ExitStatus;
use std::time::Duration;

use serde::Serialize;

use crate::input::Case;
use crate::solver::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    Timeout,
    MemoryLimit,
    OutputLimit,
    NoAnswer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer {
        value: i128,
        /// All that was printed, if that is more than the answer.
        extra_output: Option<Printed>,
    },
    Crash {
        status: ExitStatus,
        stderr: String,
    },
    Timeout {
        limit: Duration,
    },
    MemoryLimit,
    OutputLimit(Flood),
    NoAnswer {
        last_line: String,
        /// All that was printed, if that is more than one word.
        extra_output: Option<Printed>,
    },
}

impl Outcome {
    /// Whether the run was stopped at a limit. Such a run takes seconds, and shows nothing of its answer.
    pub fn was_stopped(&self) -> bool {
        matches!(
            self,
            Self::Timeout { .. } | Self::MemoryLimit | Self::OutputLimit(_)
        )
    }

    pub fn extra_output(&self) -> Option<&Printed> {
        match self {
            Self::Answer { extra_output, .. } | Self::NoAnswer { extra_output, .. } => {
                extra_output.as_ref()
            }
            _ => None,
        }
    }

    pub fn answer(&self) -> Option<i128> {
        match self {
            Self::Answer { value, .. } => Some(*value),
            _ => None,
        }
    }

    pub fn verdict(&self, expected: i128) -> Verdict {
        match self {
            Self::Answer { value, .. } if *value == expected => Verdict::Accepted,
            Self::Answer { .. } => Verdict::WrongAnswer,
            Self::Crash { .. } => Verdict::Crash,
            Self::Timeout { .. } => Verdict::Timeout,
            Self::MemoryLimit => Verdict::MemoryLimit,
            Self::OutputLimit(_) => Verdict::OutputLimit,
            Self::NoAnswer { .. } => Verdict::NoAnswer,
        }
    }
}

/// What a program wrote too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flood {
    Output,
    Files,
}

/// What is kept of a program's standard output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The first and the last [`Self::OUTER_NUMBERS`] numbers, in order.
    pub numbers: Vec<i128>,
    /// Safe to print.
    pub last_lines: String,
}

impl Printed {
    pub const OUTER_NUMBERS: usize = 8;
}

/// The most that any one run of a program took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// On the clock, among the runs that gave an answer.
    pub slowest_run: Duration,
    /// The highest reading of resident memory, in bytes. 0 if every run ended before it was read.
    pub peak_memory: u64,
}

/// One case, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: i128,
    pub outcome: Outcome,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }

    pub fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether the run failed without being stopped at a limit.
    pub fn failed_by_itself(&self) -> bool {
        self.failed() && !self.outcome.was_stopped()
    }
}

impl Case {
    /// The right total, in the type that a program's answer is read as.
    pub(crate) fn answer(&self) -> i128 {
        self.walk().total() as i128
    }

    /// The K moves that the rules make.
    pub(crate) fn true_moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.walk().at(0).onward(self.board());
        moves.take(self.k() as usize).map(|(made, _)| made)
    }

    /// What the rules do on move `number`, counted from 1.
    pub(crate) fn true_move(&self, number: u64) -> Move {
        let before = self.walk().at(number.saturating_sub(1));
        before.state().step(self.board())
    }

    /// The same board with K = 1, 2, 3, … up to this one's.
    pub(crate) fn at_every_k(&self) -> Vec<Self> {
        (1..=self.k()).map(|moves| self.with_moves(moves)).collect()
    }
}
