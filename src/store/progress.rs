//! The player's best results.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub rolls: u64,
    pub stars: u8,
}

/// The learner's way through the problem, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Read,
    Watch,
    Predict,
    Write,
    Accepted,
}

impl Step {
    pub const ALL: [Self; 5] = [
        Self::Read,
        Self::Watch,
        Self::Predict,
        Self::Write,
        Self::Accepted,
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By the puzzle's identity, never by its place in a list.
    puzzles: BTreeMap<String, Best>,
    /// The most right answers in a round of Predict, by difficulty.
    #[serde(default)]
    predict: BTreeMap<String, usize>,
    #[serde(default)]
    steps: BTreeSet<Step>,
    /// Whether the player has ever rolled the die by hand.
    #[serde(default)]
    pub has_rolled: bool,
}

impl Stored for Progress {
    const FILE_NAME: &str = "progress.json";
    const VERSION: u64 = 1;
}

fn predict_key(hard: bool) -> &'static str {
    if hard { "hard" } else { "normal" }
}

impl Progress {
    pub fn best(&self, puzzle: &str) -> Option<Best> {
        self.puzzles.get(puzzle).map(|best| Best {
            stars: best.stars.min(3),
            ..*best
        })
    }

    pub fn has_won_a_puzzle(&self) -> bool {
        !self.puzzles.is_empty()
    }

    pub fn record(&mut self, puzzle: &str, result: Best) {
        let best = self.puzzles.entry(puzzle.to_owned()).or_insert(result);
        *best = Best {
            rolls: best.rolls.min(result.rolls),
            stars: best.stars.max(result.stars),
        };
    }

    pub fn best_round(&self, hard: bool) -> Option<usize> {
        self.predict.get(predict_key(hard)).copied()
    }

    pub fn record_round(&mut self, hard: bool, right: usize) {
        self.keep_round(predict_key(hard), right);
    }

    fn keep_round(&mut self, key: &str, right: usize) {
        let best = self.predict.entry(key.to_owned()).or_default();
        *best = right.max(*best);
    }

    pub fn finish_step(&mut self, step: Step) {
        self.steps.insert(step);
    }

    pub fn has_finished(&self, step: Step) -> bool {
        self.steps.contains(&step)
    }

    /// The step after the furthest that is finished, since any may be skipped.
    pub fn next_step(&self) -> Option<Step> {
        Step::ALL
            .into_iter()
            .find(|step| Some(step) > self.steps.last())
    }

    /// Keeps the better of every result in either.
    pub fn merge(&mut self, other: &Self) {
        self.steps.extend(&other.steps);
        self.has_rolled |= other.has_rolled;
        for (puzzle, &best) in &other.puzzles {
            self.record(puzzle, best);
        }
        for (key, &right) in &other.predict {
            self.keep_round(key, right);
        }
    }
}
