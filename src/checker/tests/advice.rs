//! Programs that must not be accused of more than the evidence shows.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::lang::Lang;

fn ends(outcome: impl Fn(&Case) -> Outcome + Sync) -> impl Program {
    program::RunBy(move |case: &Case, _: &Monitor| Ok(outcome(case)))
}

fn failure_of(program: &dyn Program) -> Failure {
    examined(program, &Options::DEFAULT).failure.unwrap()
}

/// `mirrored-die`, except that it times out on the cases that `is_slow` picks.
fn slow_on(is_slow: impl Fn(&Case) -> bool + Sync) -> Failure {
    failure_of(&ends(|case: &Case| match is_slow(case) {
        true => Outcome::Timeout {
            limit: Duration::from_secs(5),
        },
        false => Outcome::Answer {
            value: faulty::solve(&case.to_string(), "mirrored-die").into(),
            extra_output: None,
        },
    }))
}

#[test]
fn slow_runs_do_not_drop_a_mistakes_name() {
    let on_large_boards = slow_on(|case| case.board().area() > 100);
    let once = AtomicUsize::new(0);
    let on_one_case = slow_on(|case| case.k() == 9 && once.fetch_add(1, Relaxed) == 0);
    for failure in [on_large_boards, on_one_case] {
        assert_eq!(failure.mistake, Some(Mistake::MirroredDie));
        assert_eq!(failure.finding.unwrap().fact.part(), FindingPart::Faces);
    }
}

#[test]
fn too_few_finished_runs_name_no_mistake() {
    let failure = slow_on(|case| *case.board() != presets::sample_board());
    assert_eq!(failure.verdict(), Verdict::WrongAnswer);
    assert_eq!(failure.mistake, None);
}

#[test]
fn a_program_that_is_wrong_once_is_unstable() {
    let runs = AtomicUsize::new(0);
    let failure = failure_of(&|case: &Case| {
        case.walk().total() as i64 + i64::from(runs.fetch_add(1, Relaxed) == 3)
    });
    assert_eq!(failure.advice, Some(Advice::Unstable));
    assert_eq!((failure.finding, failure.mistake), (None, None));
}

#[test]
fn a_crash_on_every_case_ignores_input_only_if_it_misses_a_file() {
    for (stderr, ignores_input) in [
        ("FileNotFoundError: [Errno 2] 'in.txt'", true),
        ("Error: ENOENT: no such file, open 'in.txt'", true),
        ("NameError: name 'n' is not defined", false),
        ("can't open file 'a.py': No such file or directory", false),
    ] {
        let failure = failure_of(&ends(|_: &Case| Outcome::Crash {
            status: ExitStatus::default(),
            stderr: stderr.into(),
        }));
        let advice = ignores_input.then_some(Advice::IgnoresInput);
        assert_eq!((failure.advice, failure.finding), (advice, None));
    }
}

#[test]
fn a_program_that_always_prints_0_is_told_so_and_no_more() {
    let report = report("count-is-zero", &Options::DEFAULT);
    let said = Lang::En.tell(&report, &report.stories[0], 1);
    let failure = report.failure.unwrap();
    assert!(said.headline.contains("always prints 0"));
    assert_eq!((failure.advice, failure.finding), (None, None));
}
