//! The search for par and for hints, which runs off the main thread.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::jobs::{Job, Jobs};
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Puzzle, Solution, Solved};

/// A solved puzzle, or why it has no par.
type Found = Result<Arc<Solved>, Phrase<String>>;

#[derive(Resource, Default)]
pub struct ParSearch {
    job: Job<Found>,
    /// The puzzle to search next. A search cannot be stopped, so only the latest puzzle waits.
    waiting: Option<Puzzle>,
    found: Option<Found>,
    /// The par in a built-in level's file, which is used until the search is over.
    stated_par: Option<u64>,
}

fn search(puzzle: &Puzzle) -> Found {
    Err(match puzzle.solve() {
        Solution::Solved(solved) => return Ok(Arc::new(solved)),
        Solution::NothingToClaim => Phrase::of(Lang::nothing_to_claim),
        Solution::Unsolvable => Phrase::of(|lang| puzzle.unsolvable_message(lang)),
        Solution::PastLimit => Phrase::of(Lang::too_large_to_search),
    })
}

impl ParSearch {
    pub fn start(&mut self, puzzle: Puzzle, stated_par: Option<u64>) {
        self.found = None;
        self.waiting = Some(puzzle);
        self.stated_par = stated_par;
    }

    pub fn solved(&self) -> Option<&Arc<Solved>> {
        self.found.as_ref()?.as_ref().ok()
    }

    pub fn par(&self) -> Option<u64> {
        self.solved().map(|solved| solved.par()).or(self.stated_par)
    }

    /// What to say of a puzzle that has no par.
    pub fn why_no_par(&self, lang: Lang) -> Option<&str> {
        Some(self.found.as_ref()?.as_ref().err()?.get(lang))
    }

    /// Searches on this thread if there is no result yet. `puzzle` is the one last started.
    pub fn finish(&mut self, puzzle: &Puzzle) {
        if self.found.is_none() {
            let found = Some(search(puzzle));
            *self = Self { found, ..default() };
        }
    }

    /// Returns whether the search has just ended.
    pub fn collect(&mut self, jobs: &mut Jobs) -> bool {
        let found = jobs
            .collect(&mut self.job)
            .filter(|_| self.waiting.is_none());
        let has_ended = found.is_some();
        self.found = found.or(self.found.take());
        if !self.job.is_pending()
            && let Some(puzzle) = self.waiting.take()
        {
            self.job = Job::spawn(move || search(&puzzle));
            jobs.keep_waiting();
        }
        has_ended
    }
}
