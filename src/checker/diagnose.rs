//! Gathers evidence about a wrong answer, then says only what that evidence supports.

use std::collections::HashSet;

use super::measure::{self, region};
use super::path::{self, Series};
use super::plan::{self, JUDGE_MOVES, Maker, Purpose};
use super::trials::{Trial, Trials};
use super::{
    CheckError, EdgeFault, Fact, Failure, Finding, GhostPose, Landing, Mistake, Options, Outcome,
    Stage, Verdict,
};
use crate::input::Case;
use crate::solver::Cell;

/// How far past the first wrong move the program is followed.
const MOVES_BEYOND: u64 = 16;
const EVIDENCE_MOVES: u64 = 24;
const EVIDENCE_RUNS: u64 = 240;
const EVIDENCE_CANDIDATES: usize = 90;
/// A name needs its model to match wrong answers on at least this many different boards.
const CONVINCING_BOARDS: usize = 6;
const NAMING_SMALL_CASES: usize = 66;
const NAMING_LARGE_CASES: usize = 24;
/// Large boards tell mistakes apart, and long walks on them would only keep a slow program busy.
const NAMING_MOVES: u64 = 200;

pub fn diagnose(
    trials: &mut Trials,
    smallest: Trial,
    found: &Trial,
    options: &Options,
) -> Result<Failure, CheckError> {
    let mut failure = Failure::new(smallest.case, smallest.expected, smallest.outcome);
    if !matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::Crash) {
        return Ok(failure);
    }
    failure.finding = match measure::movement(trials, options)? {
        None => region::on_first_move(trials, options.rules)?,
        finding => finding,
    };
    if failure.verdict() == Verdict::Crash {
        return Ok(failure);
    }

    let case = failure
        .case
        .with_moves((failure.case.k() + MOVES_BEYOND).min(JUDGE_MOVES));
    let own = series(trials, &case)?;
    let cells = own.recover_path();
    failure.stage = failure.finding.as_ref().and_then(stage_of);
    if failure.stage.is_none() {
        let mut evidence = vec![own];
        for other in failing_boards(trials, &case, &found.case, options)? {
            evidence.push(series(trials, &other)?);
        }
        failure.stage = path::place(&evidence);
        if failure.finding.is_none() && failure.stage == Some(Stage::Scoring) {
            failure.finding = region::on_failing_move(&failure, &evidence);
        }
    }

    failure.mistake = name(trials, options)?;
    failure.matches_no_mistake = suspects(trials).is_empty();
    failure.stage = failure.mistake.map(Mistake::stage).or(failure.stage);
    if failure.stage == Some(Stage::Movement) {
        failure.ghost = ghost(&failure, &case, cells);
    }
    Ok(failure)
}

fn stage_of(finding: &Finding) -> Option<Stage> {
    match finding.fact {
        Fact::Region { .. } => Some(Stage::Scoring),
        // The die may be off the board, or on the right cell and not scoring it.
        Fact::Edge {
            fault: EdgeFault::Lands(Landing::NoPoints),
            ..
        } => None,
        _ => Some(Stage::Movement),
    }
}

/// The program's path on `case`. The `recovered` cells assume one roll on every move, so they are
/// used only when that was measured: a die that stands still scores what some neighbour might.
fn ghost(failure: &Failure, case: &Case, recovered: Vec<Cell>) -> Vec<GhostPose> {
    if let Some(mistake) = failure.mistake {
        return mistake.path(case).take(case.k() as usize + 1).collect();
    }
    let keeps_rolling = (failure.finding.as_ref()).is_some_and(|it| it.fact.keeps_rolling());
    if !keeps_rolling || recovered.len() <= failure.case.k() as usize {
        return Vec::new();
    }
    let pose = |cell| GhostPose { cell, die: None };
    recovered.into_iter().map(pose).collect()
}

fn series(trials: &mut Trials, case: &Case) -> Result<Series, CheckError> {
    let every_k: Vec<_> = (1..=case.k()).map(|moves| case.with_moves(moves)).collect();
    let totals = trials.answers(&every_k)?;
    Ok(Series::new(
        case,
        totals.into_iter().map_while(|total| total),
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

/// The one mistake whose model gives the program's output on every case that it finished.
fn name(trials: &mut Trials, options: &Options) -> Result<Option<Mistake>, CheckError> {
    if suspects(trials).is_empty() {
        return Ok(None);
    }
    let mut tests = plan::samples(options.rules);
    tests.extend(plan::small_cases(options, NAMING_SMALL_CASES));
    let large = plan::extremes(options).take(NAMING_LARGE_CASES);
    tests.extend(large.map(|case| case.with_moves(NAMING_MOVES)));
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

fn suspects(trials: &Trials) -> Vec<Mistake> {
    let explains = |mistake: Mistake, trial: &Trial| match trial.outcome {
        Outcome::Answer { value, .. } => mistake.answer(&trial.case) == value,
        Outcome::Crash { .. } => mistake.overruns(trial.case.board()),
        // A slow run says nothing about what the program would have printed.
        Outcome::Timeout { .. } => true,
        Outcome::NoAnswer { .. } => false,
    };
    Mistake::ALL
        .into_iter()
        .filter(|&mistake| trials.seen().all(|trial| explains(mistake, trial)))
        .collect()
}
