//! Collects the points of every move on boards that a program gets wrong, for as long as more
//! boards could change what they show.

use super::path::{self, Series};
use super::plan::{Maker, Purpose};
use super::trials::Trials;
use super::{CheckError, Options, Stage, Verdict};
use crate::input::Case;

/// How many moves of each further board are followed at the most.
const MOST_MOVES: u64 = 72;
/// Each move that is followed costs one run.
const MOST_RUNS: u64 = 168;
/// A stage is believed when this many boards agree on it.
const AGREEING_BOARDS: usize = 4;
const FRESH_CANDIDATES: usize = 60;
const NEAR_CANDIDATES: usize = 30;

pub struct Evidence {
    /// The failing case's series comes first.
    series: Vec<Series>,
    most_series: usize,
    /// Boards that have not been followed.
    candidates: Vec<Case>,
}

impl Evidence {
    /// Follows the program on `smallest`. `found` is the case that it was shrunk from.
    pub fn new(
        trials: &mut Trials,
        smallest: &Case,
        found: &Case,
        options: &Options,
    ) -> Result<Self, CheckError> {
        let moves = smallest.k().min(MOST_MOVES);
        let mut candidates = vec![found.with_moves(moves)];
        candidates.extend(likely_failures(smallest, moves, options));
        candidates.retain(|case| case.board() != smallest.board());
        Ok(Self {
            series: vec![follow(trials, smallest)?],
            most_series: 1 + (MOST_RUNS / moves) as usize,
            candidates,
        })
    }

    /// The points on the failing case.
    pub fn on_failing_case(&self) -> &Series {
        &self.series[0]
    }

    /// The stage that the fault is in, if the boards agree on one.
    pub fn place(&mut self, trials: &mut Trials) -> Result<Option<Stage>, CheckError> {
        while self.follow_another(trials)? {}
        Ok(path::place(&self.series))
    }

    /// Whether the die keeps to the true path, and only C is ever wrong.
    pub fn blames_counts(&mut self, trials: &mut Trials) -> Result<bool, CheckError> {
        while self.series.iter().all(Series::are_counts) && self.follow_another(trials)? {}
        let is_scoring = path::place(&self.series) == Some(Stage::Scoring);
        Ok(is_scoring && path::only_counts_are_wrong(&self.series))
    }

    /// Follows one more failing board. Returns false if none is needed, or none is left.
    fn follow_another(&mut self, trials: &mut Trials) -> Result<bool, CheckError> {
        let boards = self.series.len();
        let is_settled = boards >= AGREEING_BOARDS && path::place(&self.series).is_some();
        if is_settled || boards >= self.most_series {
            return Ok(false);
        }
        let Some(trial) = trials.first_with(Verdict::WrongAnswer, &self.candidates)? else {
            return Ok(false);
        };
        // The cases that passed stay in the list. Their results are known, so they do not run again.
        self.candidates.retain(|case| *case != trial.case);
        self.series.push(follow(trials, &trial.case)?);
        Ok(true)
    }
}

fn follow(trials: &mut Trials, case: &Case) -> Result<Series, CheckError> {
    let every_k: Vec<_> = (1..=case.k()).map(|moves| case.with_moves(moves)).collect();
    let totals = trials.answers(&every_k)?.into_iter();
    Ok(Series::new(case, totals.map_while(|total| total)))
}

/// Fresh boards for a fault that is common, and then near copies of `smallest` for one that is rare.
fn likely_failures(smallest: &Case, moves: u64, options: &Options) -> Vec<Case> {
    let mut maker = Maker::new(options, Purpose::Evidence);
    let mut cases = Vec::new();
    for index in 0..FRESH_CANDIDATES {
        let (round, place_in_round) = (index / 3, index % 3);
        let (short_side, long_side) = [(3, 4), (4, 4), (3, 5), (4, 5)][round % 4];
        cases.push(match place_in_round {
            0 => maker.busy(short_side, long_side, moves, round),
            _ => maker.legible(long_side, short_side, moves, index),
        });
    }
    cases.extend((0..NEAR_CANDIDATES).map(|_| maker.near(smallest).with_moves(moves)));
    cases
}
