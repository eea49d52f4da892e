//! Gathers evidence about a wrong answer, then says only what that evidence supports.

use super::evidence::Evidence;
use super::measure::{self, region, whole_walk};
use super::naming;
use super::plan::JUDGE_MOVES;
use super::trials::Trials;
use super::{
    CheckError, EdgeFault, Fact, Failure, Finding, FindingPart, Landing, Mistake, Options, Stage,
    Trial, Verdict,
};
use crate::input::Case;

/// How far past the first wrong move the program is followed.
const MOVES_BEYOND: u64 = 16;

pub fn diagnose(
    trials: &mut Trials,
    smallest: Trial,
    found: &Trial,
    options: &Options,
) -> Result<Failure, CheckError> {
    let mut failure = Failure::new(smallest.case, smallest.expected, smallest.outcome);
    match failure.verdict() {
        Verdict::WrongAnswer => explain_answer(&mut failure, trials, &found.case, options)?,
        Verdict::Crash => failure.finding = measure_in_order(trials, options)?,
        _ => {}
    }
    Ok(failure)
}

fn explain_answer(
    failure: &mut Failure,
    trials: &mut Trials,
    found: &Case,
    options: &Options,
) -> Result<(), CheckError> {
    let moves = (failure.case.k() + MOVES_BEYOND).min(JUDGE_MOVES);
    let followed = failure.case.with_moves(moves);
    let mut evidence = Evidence::new(trials, &followed, found, options)?;

    let mut finding = whole_walk::constant_turn(trials, &failure.case, options)?;
    if finding.is_none() && failure.case.k() == 1 {
        finding = whole_walk::first_move(trials, options)?;
    }
    // Ruling out movement takes a hundred runs or more, so C goes first if the points suggest it.
    if finding.is_none() && evidence.on_failing_case().are_counts() {
        finding = measure_region(failure, trials, &mut evidence, options)?;
    }
    if finding.is_none() {
        finding = measure_in_order(trials, options)?;
    }
    // A fill often shares its table of steps with the die, and then the step is the simpler fault.
    if finding
        .as_ref()
        .is_some_and(|it| it.fact.part() == FindingPart::Region)
    {
        finding = measure::steps(trials, options)?.or(finding);
    }
    failure.finding = finding.map(|finding| region::on_failing_case(finding, failure));

    failure.mistake = naming::name(trials, options)?;
    let known_stage = failure.mistake.map(Mistake::stage);
    failure.stage = match known_stage.or(failure.finding.as_ref().and_then(stage_of)) {
        None => evidence.place(trials)?,
        stage => stage,
    };
    Ok(())
}

/// Measures the parts in the order in which a move uses them.
fn measure_in_order(trials: &mut Trials, options: &Options) -> Result<Option<Finding>, CheckError> {
    match measure::movement(trials, options)? {
        None => region::on_first_move(trials, options.rules),
        finding => Ok(finding),
    }
}

/// Measures C on the first move, or else on the failing one.
fn measure_region(
    failure: &Failure,
    trials: &mut Trials,
    evidence: &mut Evidence,
    options: &Options,
) -> Result<Option<Finding>, CheckError> {
    Ok(match region::on_first_move(trials, options.rules)? {
        None if evidence.blames_counts(trials)? => region::on_failing_move(failure),
        finding => finding,
    })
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
