//! Each puzzle's unfinished attempt, kept on disk so that neither leaving it nor closing the game loses it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Source;
use crate::app::saved::Kept;
use crate::puzzle::{Endless, EndlessKind};
use crate::solver::Heading;
use crate::store::Stored;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// One letter for each roll.
    rolls: String,
    /// The row and column, from 0, and the number of each renumbered tile.
    pub changes: Vec<(usize, usize, u8)>,
    /// Since the puzzle was last won. Starting again does not wash that away.
    pub was_hinted: bool,
}

impl Attempt {
    pub fn rolls(&self) -> Vec<Heading> {
        let heading = |letter| Heading::ALL.into_iter().find(|way| way.initial() == letter);
        self.rolls.chars().map_while(heading).collect()
    }

    pub fn set_rolls(&mut self, rolls: impl Iterator<Item = Heading>) {
        self.rolls = rolls.map(Heading::initial).collect();
    }

    pub fn has_begun(&self) -> bool {
        !self.rolls.is_empty() || !self.changes.is_empty()
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// Whether the game was last in Puzzles.
    pub is_open: bool,
    /// The one that was last chosen.
    pub puzzle: Option<Source>,
    /// By [`Source::attempt_key`].
    attempts: BTreeMap<String, Attempt>,
}

impl Attempts {
    pub fn at(&self, source: &Source) -> Attempt {
        self.attempts
            .get(&source.attempt_key())
            .cloned()
            .unwrap_or_default()
    }

    /// The attempt at the chosen puzzle.
    pub fn current(&self) -> Attempt {
        self.puzzle
            .as_ref()
            .map(|source| self.at(source))
            .unwrap_or_default()
    }

    pub fn change_current(&mut self, change: impl FnOnce(&mut Attempt)) {
        let Some(key) = self.puzzle.as_ref().map(Source::attempt_key) else {
            return;
        };
        let mut attempt = self.attempts.remove(&key).unwrap_or_default();
        change(&mut attempt);
        if attempt != Attempt::default() {
            self.attempts.insert(key, attempt);
        }
    }

    /// An endless puzzle of that kind that has been begun and left.
    pub fn unfinished_endless(&self, kind: EndlessKind) -> Option<Endless> {
        let begun = self
            .attempts
            .iter()
            .filter(|(_, attempt)| attempt.has_begun());
        begun
            .filter_map(|(key, _)| key.parse::<Endless>().ok())
            .find(|code| code.kind == kind)
    }
}

/// What version 1 held in place of `attempts`: the chosen puzzle's alone.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OneAttempt {
    #[serde(flatten)]
    attempt: Attempt,
    /// By id. The user's own puzzles shared the empty one.
    hinted: Vec<String>,
}

impl Stored for Attempts {
    const FILE_NAME: &str = "attempt.json";
    const VERSION: u64 = 2;
    const MAPS: &[&str] = &["attempts"];

    fn from_version(version: u64, file: Value) -> serde_json::Result<Self> {
        let mut all = Self::deserialize(&file)?;
        if version < 2 {
            let OneAttempt { attempt, hinted } = OneAttempt::deserialize(&file)?;
            all.change_current(|current| *current = attempt);
            for id in hinted {
                if !id.is_empty() {
                    all.attempts.entry(id).or_default().was_hinted = true;
                } else if all.puzzle.as_ref().is_some_and(|own| own.id().is_none()) {
                    all.change_current(|current| current.was_hinted = true);
                }
            }
        }
        Ok(all)
    }
}

impl Kept for Attempts {}

#[test]
fn version_1_keeps_its_attempt_and_every_hint() {
    let file = serde_json::json!({
        "is_open": true,
        "puzzle": { "file": { "name": "mine", "text": "kind = 'roll'" } },
        "rolls": "SE",
        "changes": [[0, 1, 5]],
        "hinted": ["", "heart"],
    });
    let all = Attempts::from_version(1, file).unwrap();
    let current = all.current();
    assert_eq!(current.rolls(), [Heading::South, Heading::East]);
    assert_eq!(current.changes, [(0, 1, 5)]);
    assert!(all.is_open && current.was_hinted && all.at(&Source::Level("heart".into())).was_hinted);
}
