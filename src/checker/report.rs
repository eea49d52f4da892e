//! What a check finds.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::{
    Advice, CaseKind, Finding, Followed, Mistake, Part, Parts, Story, TracedWalk, Warning,
};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Movement,
    Scoring,
}

/// How one run of a program ended.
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

impl Outcome {
    /// Whether the run was stopped at a limit. Such a run is dear, and shows nothing of its answer.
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

/// Why nothing could be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It reads its input, so its logic is at fault.
    AlwaysZero,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// For a wrong answer, K is the first move after which the total is wrong.
    pub case: Case,
    pub expected: i128,
    pub outcome: Outcome,
    pub stage: Option<Stage>,
    pub mistake: Option<Mistake>,
    pub finding: Option<Finding>,
    /// With advice or an obstacle there is no diagnosis: the case is the first that failed, and is not shrunk.
    pub advice: Option<Advice>,
    pub obstacle: Option<Obstacle>,
    /// The first wrong value among the program's own variables.
    pub followed: Option<Followed>,
}

impl Failure {
    /// A failure about which nothing more is known yet.
    pub fn new(case: Case, expected: i128, outcome: Outcome) -> Self {
        Self {
            case,
            expected,
            outcome,
            stage: None,
            mistake: None,
            finding: None,
            advice: None,
            obstacle: None,
            followed: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.advice {
            Some(Advice::ExtraOutput) => Verdict::WrongAnswer,
            _ => self.outcome.verdict(self.expected),
        }
    }

    /// Whether the case was shrunk and the program measured. A habit gets neither.
    pub fn is_diagnosed(&self) -> bool {
        self.advice.is_none() && self.obstacle.is_none()
    }

    /// The shortest case that shows what is known of the fault.
    pub fn shown_case(&self) -> Case {
        match (&self.followed, &self.finding) {
            (Some(followed), _) => followed.case.clone(),
            (None, Some(finding)) => finding.failing_case(),
            (None, None) => self.case.clone(),
        }
    }

    /// What the rules do on move `number` of the failing case.
    pub fn true_move(&self, number: u64) -> Move {
        self.case
            .walk()
            .at(number.saturating_sub(1))
            .state()
            .step(self.case.board())
    }

    /// What the program added on the first wrong move.
    pub fn points_added(&self) -> Option<i128> {
        let before = self.expected - i128::from(self.true_move(self.case.k()).points());
        Some(self.outcome.answer()?.saturating_sub(before))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// How many cases ran, up to and including the first that failed.
    pub cases_run: usize,
    /// How many of those were of each kind, in the order in which they ran.
    pub coverage: Vec<(CaseKind, usize)>,
    pub failure: Option<Failure>,
    pub warnings: Vec<Warning>,
    pub usage: Usage,
    /// `None` if no variables have roles, or if the program misreads its input.
    pub parts: Option<Parts>,
    pub sample_walk: Option<Arc<TracedWalk>>,
    /// The first is the one to lead with. An accepted program has none.
    pub stories: Vec<Story>,
}

impl Report {
    /// The index of the story about `part`. Every wrong part has one.
    pub fn story_of(&self, part: Part) -> Option<usize> {
        self.stories.iter().position(|it| it.part() == Some(part))
    }

    pub fn verdict(&self) -> Verdict {
        self.failure
            .as_ref()
            .map_or(Verdict::Accepted, Failure::verdict)
    }
}
