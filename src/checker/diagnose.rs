//! Measures a failing program from its totals, and says only what they support.

use super::measure::{self, region};
use super::plan::JUDGE_MOVES;
use super::stage::{self, Series};
use super::trials::Trials;
use super::{CheckError, Failure, Finding, Mistake, Options, Verdict, naming};
use crate::input::Case;

/// How far past the first wrong move the program is followed.
const MOVES_BEYOND: u64 = 16;

/// Fills in the finding, the mistake and the stage of `failure`, whose case has been shrunk.
pub fn diagnose(
    trials: &mut Trials,
    failure: &mut Failure,
    options: &Options,
) -> Result<(), CheckError> {
    let is_wrong_answer = failure.verdict() == Verdict::WrongAnswer;
    if !is_wrong_answer && failure.verdict() != Verdict::Crash {
        return Ok(());
    }
    let longer = (failure.case).with_moves((failure.case.k() + MOVES_BEYOND).min(JUDGE_MOVES));
    // Ruling out movement takes a hundred runs or more, so C goes first if the points suggest it.
    if is_wrong_answer && Series::of(trials, &longer)?.are_counts() {
        failure.finding = wrong_count(trials, failure, &longer, options)?;
    }
    if failure.finding.is_none() {
        failure.finding = match measure::movement(trials, options)? {
            None => region::on_first_move(trials, options.rules)?,
            finding => finding,
        };
    }
    if is_wrong_answer {
        failure.mistake = naming::name(trials, options)?;
        let of_finding = failure.finding.as_ref().and_then(|it| it.fact.stage());
        failure.stage = match failure.mistake.map(Mistake::stage).or(of_finding) {
            None => stage::place(&stage::gather(trials, &longer, options)?),
            stage => stage,
        };
    }
    Ok(())
}

/// Measures C on the first move, or else on the failing one.
fn wrong_count(
    trials: &mut Trials,
    failure: &Failure,
    longer: &Case,
    options: &Options,
) -> Result<Option<Finding>, CheckError> {
    let finding = match region::on_first_move(trials, options.rules)? {
        None if stage::only_counts_are_wrong(&stage::gather(trials, longer, options)?) => {
            region::on_failing_move(failure)
        }
        None => return Ok(None),
        finding => finding,
    };
    // A fill often shares its table of steps with the die, and then the step is the simpler fault.
    Ok(measure::steps(trials, options)?.or(finding))
}
