//! Each puzzle's unfinished attempt, saved so that it outlasts leaving the puzzle or the game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::source::{PuzzleInfo, Source};
use crate::app::saved::Kept;
use crate::puzzle::{Endless, EndlessKind, SavedMoves};
use crate::store::Stored;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedAttempt {
    #[serde(flatten)]
    pub moves: SavedMoves,
    /// Whether a move has been hinted since the last win. Restarting does not clear this.
    pub was_hinted: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// Whether the game was last in Puzzles.
    pub is_open: bool,
    /// The puzzle that was last chosen.
    pub puzzle: Option<Source>,
    /// By [`Source::attempt_key`].
    attempts: BTreeMap<String, SavedAttempt>,
}

impl Attempts {
    pub fn at(&self, source: &Source) -> SavedAttempt {
        self.attempts
            .get(&source.attempt_key())
            .cloned()
            .unwrap_or_default()
    }

    /// The attempt at the chosen puzzle.
    pub fn current(&self) -> SavedAttempt {
        self.puzzle
            .as_ref()
            .map(|source| self.at(source))
            .unwrap_or_default()
    }

    pub fn change_current(&mut self, change: impl FnOnce(&mut SavedAttempt)) {
        let Some(key) = self.puzzle.as_ref().map(Source::attempt_key) else {
            return;
        };
        let mut attempt = self.attempts.remove(&key).unwrap_or_default();
        change(&mut attempt);
        if attempt != SavedAttempt::default() {
            self.attempts.insert(key, attempt);
        }
    }

    /// Makes `info` the chosen puzzle. An attempt is saved under its level's text, so it is carried
    /// over where only the words of the chosen file have changed.
    pub fn choose(&mut self, info: &PuzzleInfo) {
        let is_same_file = |old: &Source| old.path().is_some() && old.path() == info.source.path();
        let old = self
            .puzzle
            .replace(info.source.clone())
            .filter(is_same_file);
        if let Some(old) = old.filter(|old| old.info().is_ok_and(|old| old.puzzle == info.puzzle))
            && let Some(attempt) = self.attempts.remove(&old.attempt_key())
        {
            self.change_current(|current| *current = attempt);
        }
    }

    /// An endless puzzle of `kind` that has been begun and left.
    pub fn unfinished_endless(&self, kind: EndlessKind) -> Option<Endless> {
        let begun = self
            .attempts
            .iter()
            .filter(|(_, attempt)| !attempt.moves.is_empty());
        begun
            .filter_map(|(key, _)| key.parse::<Endless>().ok())
            .find(|code| code.kind == kind)
    }
}

/// What version 1 of the file held in place of `attempts`: only the chosen puzzle's attempt.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OneAttempt {
    #[serde(flatten)]
    attempt: SavedAttempt,
    /// The ids of the hinted puzzles. The user's own puzzles all had the empty id.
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
    let moves = serde_json::json!({ "rolls": "SE", "changes": [[0, 1, 5]] });
    assert_eq!(serde_json::to_value(&current.moves).unwrap(), moves);
    assert!(all.is_open && current.was_hinted && all.at(&Source::Level("heart".into())).was_hinted);
}
