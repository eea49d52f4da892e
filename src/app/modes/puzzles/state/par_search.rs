//! The search for par and for hints, which runs beside the game.

use bevy::prelude::*;

use crate::app::jobs::{Job, Jobs};
use crate::lang::Lang;
use crate::puzzle::{Plans, Puzzle, Routes, Solution};

enum Found {
    Routes(Solution<Routes>),
    Plans(Solution<Plans>),
}

#[derive(Resource, Default)]
pub struct ParSearch {
    job: Job<Found>,
    /// A search cannot be stopped, so the latest puzzle waits for it and those between are skipped.
    waiting: Option<Puzzle>,
    found: Option<Found>,
    /// What a built-in level says, for until the search is over.
    stated_par: Option<u64>,
}

impl ParSearch {
    pub fn start(&mut self, puzzle: Puzzle, stated_par: Option<u64>) {
        self.found = None;
        self.waiting = Some(puzzle);
        self.stated_par = stated_par;
    }

    pub fn routes(&self) -> Option<&Routes> {
        let Some(Found::Routes(found)) = &self.found else {
            return None;
        };
        found.solved()
    }

    pub fn plans(&self) -> Option<&Plans> {
        let Some(Found::Plans(found)) = &self.found else {
            return None;
        };
        found.solved()
    }

    pub fn par(&self) -> Option<u64> {
        let searched = self
            .routes()
            .map(Routes::par)
            .or(self.plans().map(Plans::par));
        searched.or(self.stated_par)
    }

    /// Whether a hint can be given, now or when the search is over.
    pub fn has_hints(&self) -> bool {
        self.found.is_none() || self.routes().is_some() || self.plans().is_some()
    }

    /// What to say of a puzzle that has no par.
    pub fn why_no_par(&self, lang: Lang) -> Option<&'static str> {
        use Solution::*;
        match self.found.as_ref()? {
            Found::Routes(Solved(_)) | Found::Plans(Solved(_)) => None,
            Found::Routes(NothingToClaim) | Found::Plans(NothingToClaim) => {
                Some(lang.nothing_to_claim())
            }
            Found::Routes(Unsolvable) => Some(lang.unsolvable()),
            Found::Plans(Unsolvable) => Some(lang.unsteerable()),
            Found::Routes(PastLimit) | Found::Plans(PastLimit) => Some(lang.too_large_to_search()),
        }
    }

    pub fn collect(&mut self, jobs: &mut Jobs) {
        if let Some(found) = jobs.collect(&mut self.job) {
            self.found = self.waiting.is_none().then_some(found);
        }
        if !self.job.is_pending()
            && let Some(puzzle) = self.waiting.take()
        {
            self.job = Job::spawn(move || match puzzle {
                Puzzle::Roll(puzzle) => Found::Routes(puzzle.solve()),
                Puzzle::Steer(puzzle) => Found::Plans(puzzle.solve()),
            });
            jobs.keep_waiting();
        }
    }
}
