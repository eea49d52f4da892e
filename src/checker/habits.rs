//! Tells a fault in the logic from a habit: a way of reading the input that fails whatever the logic.

use super::trials::Trials;
use super::{Advice, CheckError, Options, Outcome, Trial, header, measure, plan};
use crate::input::Case;

/// The failing case is run again in batches of these sizes. What varies between runs, such as a
/// process id or the clock, can fall into step with any one size.
const REPEATS: [usize; 4] = [1, 1, 2, 4];

/// What the runtimes of the supported languages say when a file is missing.
const MISSING_FILE: [&str; 7] = [
    "No such file or directory",
    "FileNotFound",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
    "파일이나 디렉터리가 없습니다",
    "파일을 찾을 수 없습니다",
];
/// The same words about the program itself, or about a library that it needs.
const MISSING_PROGRAM: [&str; 2] = ["can't open file", "shared object"];

pub enum Habit {
    Advice(Advice),
    /// The program reads its input, and prints 0 whatever that is.
    AlwaysZero,
}

/// The habit that explains why the program fails on `found`.
pub fn find(
    trials: &mut Trials,
    found: &Trial,
    options: &Options,
) -> Result<Option<Habit>, CheckError> {
    // A program that misreads its input can print anything, so that is looked for first.
    let plain = measure::plain_cases(options);
    let answers = trials.answers(&plain)?;
    let is_right = |(case, answer): &(&Case, _)| *answer == Some(case.answer());
    let reads_input = plain.iter().zip(answers).filter(is_right).count() > plain.len() / 2;
    if !reads_input && let Some(advice) = header::other_option(trials, options)? {
        return Ok(Some(Habit::Advice(advice)));
    }
    if header::is_misread(trials, found, options)? {
        return Ok(Some(Habit::Advice(Advice::Header(options.rules))));
    }
    // A file of its own can hold anything, and C and C++ carry on when one does not open.
    let program = trials.program;
    if !reads_input
        && program.opens_own_file()
        && program.leaves_unread(&plain[0], trials.monitor)?
    {
        return Ok(Some(Habit::Advice(Advice::IgnoresInput)));
    }
    if is_unstable(trials, found)? {
        return Ok(Some(Habit::Advice(Advice::Unstable)));
    }
    if reads_input || found.outcome.was_stopped() {
        return Ok(None);
    }
    let varied = plain.into_iter().chain(plan::samples(options.rules));
    let varied: Vec<_> = varied.chain(plan::extremes(options).take(1)).collect();
    let outcomes = trials.outcomes(&varied)?;
    let all = |is_alike: &dyn Fn(&Outcome) -> bool| {
        outcomes.iter().all(|it| it.as_ref().is_some_and(is_alike))
    };
    let ignores_input = match found.outcome.answer() {
        Some(answer) if !all(&|outcome| outcome.answer() == Some(answer)) => false,
        // A file that did not open leaves zeros, and so does a count that is never kept.
        Some(0) if !program.leaves_unread(&varied[0], trials.monitor)? => {
            return Ok(Some(Habit::AlwaysZero));
        }
        Some(_) => true,
        None => all(&misses_a_file),
    };
    Ok(ignores_input.then_some(Habit::Advice(Advice::IgnoresInput)))
}

/// Whether `trial` ends differently when it is run again. Reaching a limit depends on the machine, and a
/// crash's message can hold an address, so neither counts as a difference.
fn is_unstable(trials: &Trials, trial: &Trial) -> Result<bool, CheckError> {
    if trial.outcome.was_stopped() {
        return Ok(false);
    }
    let differs = |again: &Trial| again.outcome.answer() != trial.outcome.answer();
    for count in REPEATS {
        let mut afresh = Trials::unshared(trials.program, trials.monitor);
        if let Some(again) = afresh.first_wanted(&vec![trial.case.clone(); count], differs)? {
            return Ok(!again.outcome.was_stopped());
        }
    }
    Ok(false)
}

fn misses_a_file(outcome: &Outcome) -> bool {
    let message = match outcome {
        Outcome::Crash { stderr, .. } => stderr,
        Outcome::NoAnswer { last_line, .. } => last_line,
        _ => return false,
    };
    let says = |words: &&str| message.contains(words);
    MISSING_FILE.iter().any(says) && !MISSING_PROGRAM.iter().any(says)
}
