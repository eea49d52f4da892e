//! What a check finds.

use std::sync::Arc;

use super::{
    Advice, CaseKind, Finding, Followed, Mistake, Outcome, Part, Parts, Stage, Story, TracedWalk,
    Usage, Verdict, Warning,
};
use crate::input::Case;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// For a wrong answer, K is the first move after which the total is wrong.
    pub case: Case,
    pub expected: i128,
    pub outcome: Outcome,
    pub stage: Option<Stage>,
    pub mistake: Option<Mistake>,
    pub finding: Option<Finding>,
    /// With advice there is no diagnosis: the case is the first that failed, and is not shrunk.
    pub advice: Option<Advice>,
    /// The program reads its input and always prints 0, which leaves nothing to diagnose either.
    pub is_always_zero: bool,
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
            is_always_zero: false,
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
        self.advice.is_none() && !self.is_always_zero
    }

    /// The shortest case that shows what is known of the fault.
    pub fn shown_case(&self) -> Case {
        match (&self.followed, &self.finding) {
            (Some(followed), _) => followed.case.clone(),
            (None, Some(finding)) => finding.case.clone(),
            (None, None) => self.case.clone(),
        }
    }

    /// What the program added on the first wrong move.
    pub fn points_added(&self) -> Option<i128> {
        let before = self.expected - i128::from(self.case.true_move(self.case.k()).points());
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

    /// The verdict to put before the first story, whose crash may be on another case than the failure.
    pub fn shown_verdict(&self) -> Verdict {
        match self.stories.first().and_then(|it| it.crash.as_ref()) {
            Some(_) => Verdict::Crash,
            None => self.verdict(),
        }
    }
}
