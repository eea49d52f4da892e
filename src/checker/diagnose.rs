//! Gathers evidence about a wrong answer, then says only what that evidence supports.

use std::collections::HashSet;

use super::path::{self, Series};
use super::plan::{self, JUDGE_MOVES, Maker, Purpose};
use super::trials::{Trial, Trials};
use super::{CheckError, Failure, GhostPose, Mistake, Options, Outcome, Stage, Verdict};
use crate::input::Case;

/// How far past the first wrong move the program is followed.
const MOVES_BEYOND: u64 = 16;
const EVIDENCE_MOVES: u64 = 24;
const EVIDENCE_RUNS: u64 = 240;
const EVIDENCE_CANDIDATES: usize = 90;
/// A name needs its model to match wrong answers on at least this many different boards.
const CONVINCING_BOARDS: usize = 6;

pub fn diagnose(
    trials: &mut Trials,
    smallest: Trial,
    found: &Trial,
    options: &Options,
) -> Result<Failure, CheckError> {
    let Trial {
        case,
        expected,
        outcome,
    } = smallest;
    let mut failure = Failure::new(case, expected, outcome);
    if failure.verdict() != Verdict::WrongAnswer {
        return Ok(failure);
    }
    let case = failure
        .case
        .with_moves((failure.case.k() + MOVES_BEYOND).min(JUDGE_MOVES));
    let own = series(trials, &case)?;
    failure.mistake = name(trials, options)?;
    if let Some(mistake) = failure.mistake {
        failure.stage = Some(mistake.stage());
        if mistake.stage() == Stage::Movement {
            failure.ghost = mistake.path(&case).take(case.k() as usize + 1).collect();
        }
        return Ok(failure);
    }
    let cells = own.recover_path();
    let mut all = vec![own];
    for other in failing_boards(trials, &case, &found.case, options)? {
        all.push(series(trials, &other)?);
    }
    failure.stage = path::place(&all);
    if failure.stage == Some(Stage::Movement) && cells.len() > failure.case.k() as usize {
        failure.ghost = cells
            .into_iter()
            .map(|cell| GhostPose { cell, die: None })
            .collect();
    }
    Ok(failure)
}

fn series(trials: &mut Trials, case: &Case) -> Result<Series, CheckError> {
    let every_k: Vec<_> = (1..=case.k()).map(|moves| case.with_moves(moves)).collect();
    let ran = trials.all(&every_k)?;
    Ok(Series::new(
        case,
        ran.iter().map_while(|trial| trial.outcome.answer()),
    ))
}

/// Other boards that the program gets wrong within a few moves: fresh ones where the fault is
/// common, and near copies of the known ones where it is rare.
fn failing_boards(
    trials: &mut Trials,
    smallest: &Case,
    found: &Case,
    options: &Options,
) -> Result<Vec<Case>, CheckError> {
    let mut maker = Maker::new(options, Purpose::Evidence);
    let moves = smallest.k().clamp(EVIDENCE_MOVES, 3 * EVIDENCE_MOVES);
    let mut candidates = vec![found.with_moves(moves)];
    candidates.extend(
        (0..EVIDENCE_CANDIDATES).map(|index| match (index / 3 % 4, index % 3) {
            _ if index >= EVIDENCE_CANDIDATES * 2 / 3 => maker.near(smallest).with_moves(moves),
            (size, 0) => maker.busy(3 + size % 2, 4 + size / 2, moves, index / 3),
            (size, _) => maker.legible(4 + size / 2, 3 + size % 2, moves, index),
        }),
    );
    let (mut failing, mut rest) = (Vec::new(), &candidates[..]);
    while (failing.len() as u64) < EVIDENCE_RUNS / moves
        && let Some(trial) = trials.first_with(Verdict::WrongAnswer, rest)?
    {
        rest = &rest[rest.iter().take_while(|&case| *case != trial.case).count() + 1..];
        if trial.case.board() != smallest.board() && !failing.contains(&trial.case) {
            failing.push(trial.case);
        }
    }
    Ok(failing)
}

/// The one mistake whose model gives the program's output on every case tried.
fn name(trials: &mut Trials, options: &Options) -> Result<Option<Mistake>, CheckError> {
    if suspects(trials).is_empty() {
        return Ok(None);
    }
    let mut tests = plan::samples(options.rules);
    tests.extend(plan::small_cases(options, 66).chain(plan::extremes(options).take(24)));
    if trials.all(&tests)?.len() < tests.len() {
        return Ok(None);
    }
    let wrong = trials
        .seen()
        .filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let boards: HashSet<_> = wrong.map(|trial| trial.case.board().numbers()).collect();
    Ok(match suspects(trials)[..] {
        [mistake] if boards.len() >= CONVINCING_BOARDS => Some(mistake),
        _ => None,
    })
}

fn suspects(trials: &Trials) -> Vec<Mistake> {
    let explains = |mistake: Mistake, trial: &Trial| match trial.outcome {
        Outcome::Answer { value, .. } => mistake.answer(&trial.case) == value,
        Outcome::Crash { .. } => mistake.overruns(trial.case.board()),
        Outcome::Timeout { .. } | Outcome::NoAnswer { .. } => false,
    };
    Mistake::ALL
        .into_iter()
        .filter(|&mistake| trials.seen().all(|trial| explains(mistake, trial)))
        .collect()
}
