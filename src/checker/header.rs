//! Finds out whether a program expects another first line, by giving it other ones.

use super::program::RunBy;
use super::trials::Trials;
use super::{Advice, CheckError, Monitor, Options, Trial, Verdict, measure, plan};
use crate::input::Case;
use crate::solver::Rules;

/// The option with which a program that gets most first moves wrong gets them all right.
pub fn other_option(trials: &Trials, options: &Options) -> Result<Option<Advice>, CheckError> {
    let codetree = |case_count| Advice::RulesCodetree { case_count };
    // A count that the options ask for is sent in any case.
    let candidates: &[_] = match (options.rules, options.case_count) {
        (Rules::Boj, false) => &[
            ("N K", codetree(false)),
            ("1\nN M K", Advice::CaseCount),
            ("1\nN K", codetree(true)),
        ],
        (Rules::Boj, true) => &[("N K", codetree(true))],
        (Rules::Codetree, false) => &[("1\nN K", Advice::CaseCount), ("N M K", Advice::RulesBoj)],
        (Rules::Codetree, true) => &[("N M K", Advice::RulesBoj)],
    };
    for &(header, advice) in candidates {
        let other = advice.followed(*options).unwrap_or(*options);
        let mut cases = measure::plain_cases(&other);
        // A count and Codetree's header can pass for Baekjoon's header of a board with one row.
        cases.extend(plan::samples(other.rules).into_iter().take(2));
        if none_with(trials, header, &cases, Trial::failed)? {
            return Ok(Some(advice));
        }
    }
    Ok(None)
}

/// Whether a first line that belongs to no version of the problem cures the failure on `found`.
pub fn is_misread(
    trials: &mut Trials,
    found: &Trial,
    options: &Options,
) -> Result<bool, CheckError> {
    let (other_lines, other_orders): (&[_], &[_]) = match options.rules {
        Rules::Boj => (
            &["N M\nK", "N\nM\nK", "K\nN M", "N M", "N,M,K"],
            &["M N K", "K N M", "N K M"],
        ),
        Rules::Codetree => (&["N\nK", "N M K", "N,K"], &["K N"]),
    };
    // Each try could cost a whole time limit.
    if found.outcome.was_stopped() {
        return Ok(false);
    }
    // A program that stops at the first line need only get past it: the rest may be unfinished.
    let plain = measure::plain_cases(options);
    let survives = |trial: &Trial| trial.verdict() != Verdict::Crash;
    if trials.first_wanted(&plain, survives)?.is_none() {
        for header in other_lines {
            if none_with(trials, header, &plain, |it| !survives(it))? {
                return Ok(true);
            }
        }
    }
    let mut cases = vec![found.case.clone()];
    cases.extend(plain.into_iter().chain(plan::samples(options.rules)));
    for header in other_orders {
        // The first case alone rules out most orders, and spares the runs beside it.
        if none_with(trials, header, &cases[..1], Trial::failed)?
            && none_with(trials, header, &cases[1..], Trial::failed)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether none of `cases` ends badly or is stopped when its first line is `header`, with N, M and K
/// filled in.
fn none_with(
    trials: &Trials,
    header: &str,
    cases: &[Case],
    is_bad: impl Fn(&Trial) -> bool + Sync,
) -> Result<bool, CheckError> {
    let program = RunBy(|case: &Case, monitor: &Monitor| {
        let header = header
            .replace('N', &case.board().rows().to_string())
            .replace('M', &case.board().cols().to_string())
            .replace('K', &case.k().to_string());
        let text = case.to_string();
        let (_, rows) = text.split_once('\n').unwrap_or_default();
        trials
            .program
            .run_text(&format!("{header}\n{rows}"), monitor)
    });
    let is_bad = |trial: &Trial| is_bad(trial) || trial.outcome.was_stopped();
    let bad = Trials::new(&program, trials.monitor).first_wanted(cases, is_bad)?;
    Ok(bad.is_none())
}
