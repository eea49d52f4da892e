//! Gives a fault the name of a well-known mistake, if the program behaves exactly like its model.

use std::collections::HashSet;

use super::trials::Trials;
use super::{CheckError, Mistake, Options, Outcome, Trial, Verdict, plan};

/// A name needs its model to match wrong answers on at least this many different boards.
const CONVINCING_BOARDS: usize = 6;
/// Enough for each small size, and for each extreme board and each large size.
const SMALL_CASES: usize = 22;
const LARGE_CASES: usize = 16;
/// Large boards tell mistakes apart, and long walks on them would only keep a slow program busy.
const LARGE_CASE_MOVES: u64 = 200;

/// The one mistake whose model gives the program's output on every case that it finished.
pub fn name(trials: &mut Trials, options: &Options) -> Result<Option<Mistake>, CheckError> {
    if suspects(trials).is_empty() {
        return Ok(None);
    }
    let mut tests = plan::samples(options.rules);
    tests.extend(plan::small_cases(options, SMALL_CASES));
    let large = plan::extremes(options).take(LARGE_CASES);
    tests.extend(large.map(|case| case.with_moves(LARGE_CASE_MOVES)));
    trials.outcomes(&tests)?;
    let wrong = trials
        .seen()
        .filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let boards: HashSet<_> = wrong.map(|trial| trial.case.board().numbers()).collect();
    Ok(match suspects(trials)[..] {
        [mistake] if boards.len() >= CONVINCING_BOARDS => Some(mistake),
        _ => None,
    })
}

/// The mistakes that no run so far rules out.
fn suspects(trials: &Trials) -> Vec<Mistake> {
    let explains = |mistake: Mistake, trial: &Trial| match trial.outcome {
        Outcome::Answer { value, .. } => mistake.answer(&trial.case) == value,
        Outcome::Crash { .. } => mistake.overruns(trial.case.board()),
        // A run that was stopped says nothing about what the program would have printed.
        Outcome::Timeout { .. } | Outcome::MemoryLimit | Outcome::OutputLimit(_) => true,
        Outcome::NoAnswer { .. } => false,
    };
    Mistake::ALL
        .into_iter()
        .filter(|&mistake| trials.seen().all(|trial| explains(mistake, trial)))
        .collect()
}
