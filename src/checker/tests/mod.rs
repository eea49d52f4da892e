mod advice;
mod findings;
mod mutant;
mod story;

use super::*;
use crate::generate::presets;
use crate::input::Case;
use crate::solver::Rules;

#[allow(dead_code, reason = "its `main` is for the tests that compile it")]
#[path = "../../../tests/programs/faulty.rs"]
mod faulty;

impl<F: Fn(&Case) -> i64 + Sync> Program for F {
    fn run(&self, case: &Case, _: &Monitor) -> Result<Outcome, CheckError> {
        Ok(Outcome::Answer {
            value: self(case).into(),
            extra_output: None,
        })
    }
}

fn examined(program: &dyn Program, options: &Options) -> Report {
    examine(program, None, options, None, &Monitor::default(), || {
        Ok(None)
    })
    .unwrap()
}

fn report(fault: &str, options: &Options) -> Report {
    examined(
        &|case: &Case| faulty::solve(&case.to_string(), fault),
        options,
    )
}

fn failure(fault: &str) -> Failure {
    report(fault, &Options::DEFAULT).failure.expect(fault)
}

fn part_name(failure: &Failure) -> String {
    let part = failure.finding.as_ref().map(|finding| finding.fact.part());
    part.map_or(String::new(), |part| format!("{part:?}").to_lowercase())
}

fn seeded(seed: u64) -> Options {
    Options {
        seed,
        ..Options::DEFAULT
    }
}

#[test]
fn each_model_gives_the_outputs_that_identify_its_mistake() {
    let probe = Case::new(
        presets::drawn(&["533525", "222235", "255252", "225325"]),
        30,
        Rules::Boj,
    );
    // The type makes a missing row a compile error.
    let known: [[i128; 9]; Mistake::ALL.len()] = [
        [2, 5, 11, 14, 20, 22, 28, 2761, 171],
        [2, 5, 11, 14, 20, 22, 31, 2800, 193],
        [20, 40, 160, 180, 300, 320, 380, 26860, 2328],
        [5, 10, 16, 21, 27, 32, 50, 4746, 320],
        [4, 8, 26, 30, 48, 52, 67, 3925, 474],
        [4, 8, 14, 18, 24, 28, 43, 3726, 229],
        [4, 8, 14, 18, 24, 28, 43, 3901, 266],
        [4, 8, 14, 18, 24, 28, 43, 3978, 370],
        [4, 8, 14, 18, 24, 28, 43, 3690, 238],
        [4, 8, 14, 29, 35, 39, 43, 3637, 445],
        [4, 8, 12, 27, 42, 44, 59, 14620, 215],
        [4, 8, 14, 18, 24, 28, 34, 10291, 436],
        [4, 8, 14, 18, 22, 24, 28, 9467, 451],
        [4, 8, 14, 29, 35, 39, 43, 8948, 316],
        [4, 8, 14, 18, 24, 28, 43, 9270, 325],
        [4, 8, 14, 29, 35, 39, 43, 10449, 437],
        [4, 8, 14, 18, 24, 28, 43, 9132, 299],
    ];
    for (mistake, outputs) in Mistake::ALL.into_iter().zip(known) {
        let answers: Vec<_> = plan::samples(Rules::Boj)
            .iter()
            .chain([&probe])
            .map(|case| mistake.answer(case))
            .collect();
        assert_eq!(answers, outputs, "{mistake:?}");
    }
}

#[test]
fn every_fault_is_found_shrunk_and_placed_and_only_known_ones_are_named() {
    for (fault, stage, part, is_named, most_cells) in faulty::FAULTS {
        let failure = failure(fault);
        assert_eq!(part_name(&failure), part, "{fault}");
        let case = &failure.case;
        assert!(case.board().area() <= most_cells, "{fault}: {case}");
        assert_eq!(
            failure.mistake.map(Mistake::name),
            fault.split(':').next().filter(|_| is_named),
            "{fault}"
        );
        assert_eq!(
            serde_json::to_value(failure.stage).unwrap(),
            stage,
            "{fault}: {case}"
        );
        for moves in 1..=case.k() {
            let case_then = case.with_moves(moves);
            let is_right = i128::from(faulty::solve(&case_then.to_string(), fault))
                == case_then.walk().total() as i128;
            assert_eq!(
                is_right,
                moves < case.k(),
                "{fault} at move {moves} of {case}"
            );
        }
    }
}

/// An interpreter takes tens of milliseconds to start, so the runs are most of a diagnosis's time.
#[test]
fn a_fault_that_a_small_board_shows_is_explained_in_few_runs() {
    const MOST_RUNS: usize = 320;
    for (fault, ..) in faulty::FAULTS {
        let program = |case: &Case| faulty::solve(&case.to_string(), fault);
        let (options, monitor) = (Options::DEFAULT, Monitor::default());
        let mut trials = Trials::new(&program, &monitor);
        let (cases_run, found) = trials.search(plan::cases(&options)).unwrap();
        let found = found.unwrap();
        let kinds_run = plan::coverage(&options, cases_run);
        if let Some((CaseKind::Sample | CaseKind::Small, _)) = kinds_run.last() {
            explain(&mut trials, found, cases_run, &options).unwrap();
            let runs = trials.seen().count();
            assert!(runs <= MOST_RUNS, "{fault}: {runs} runs");
        }
    }
}

#[test]
fn no_seed_leads_to_a_wrong_stage_part_or_name() {
    for seed in 0..2 {
        for (fault, stage, part, is_named, _) in faulty::FAULTS {
            let failure = report(fault, &seeded(seed)).failure.expect(fault);
            let placed = serde_json::to_value(failure.stage).unwrap();
            assert!(placed == stage || placed.is_null(), "{fault}, seed {seed}");
            let found = part_name(&failure);
            assert!(found == part || found.is_empty(), "{fault}, seed {seed}");
            assert_eq!(failure.mistake.is_some(), is_named, "{fault}, seed {seed}");
        }
    }
}

#[test]
fn a_known_mistake_with_a_second_fault_gets_no_name() {
    let program = |case: &Case| {
        faulty::solve(&case.to_string(), "turns-swapped") + i64::from(case.board().area() == 400)
    };
    assert_eq!(
        examined(&program, &Options::DEFAULT)
            .failure
            .unwrap()
            .mistake,
        None
    );
}

#[test]
fn output_that_fits_no_explanation_gets_no_stage() {
    let noise = |case: &Case| crate::generate::Rng::new(case.k()).below(1000) as i64;
    for program in [&noise as &dyn Program, &|_: &Case| 43] {
        let failure = examined(program, &Options::DEFAULT).failure.unwrap();
        assert_eq!((failure.stage, failure.mistake), (None, None));
    }
}

#[test]
fn a_correct_program_is_accepted_and_no_case_leaves_the_problems_limits() {
    for (rules, highest) in [(Rules::Boj, 9), (Rules::Codetree, 6)] {
        for fault in ["", "mirrored-die", "queue-of-100", "wraps-round"] {
            let program = |case: &Case| {
                let board = case.board();
                assert!(board.rows().max(board.cols()) <= 20 && (1..=1000).contains(&case.k()));
                assert!(board.numbers().iter().all(|&number| number <= highest));
                assert!(!case.to_string().contains('#'));
                assert!(rules == Rules::Boj || board.rows() == board.cols());
                faulty::solve(&case.to_string(), fault)
            };
            let report = examined(
                &program,
                &Options {
                    rules,
                    ..Options::DEFAULT
                },
            );
            assert_eq!(
                (report.failure.is_none(), report.cases_run == 500),
                (fault.is_empty(), fault.is_empty())
            );
        }
    }
}

#[test]
fn the_coverage_accounts_for_every_case_that_ran() {
    use CaseKind::*;
    let coverage = |cases| {
        report(
            "",
            &Options {
                cases,
                ..Options::DEFAULT
            },
        )
        .coverage
    };
    assert_eq!(coverage(3), [(Sample, 3)]);
    assert_eq!(
        coverage(48),
        [(Sample, 8), (Small, 13), (AnyLegal, 20), (Extreme, 7)]
    );
}

#[test]
fn the_result_depends_only_on_the_seed() {
    assert_eq!(
        report("one-turn-entry", &seeded(1)),
        report("one-turn-entry", &seeded(1))
    );
    assert_ne!(
        report("one-turn-entry", &seeded(1)),
        report("one-turn-entry", &seeded(2))
    );
}

#[test]
fn a_fault_on_one_legal_case_in_fifty_is_caught() {
    // Each holds for about one in fifty of the legal sizes and K.
    let faults: [fn(usize, usize, u64) -> bool; 4] = [
        |rows, cols, _| (13..=15).contains(&rows) && (16..=17).contains(&cols),
        |_, _, moves| (701..=720).contains(&moves),
        |_, _, moves| (21..=40).contains(&moves),
        |rows, _, moves| rows == 19 && moves <= 400,
    ];
    for seed in 0..3 {
        let cases: Vec<_> = plan::cases(&seeded(seed)).collect();
        for (index, is_wrong) in faults.into_iter().enumerate() {
            let shows = |case: &Case| is_wrong(case.board().rows(), case.board().cols(), case.k());
            assert!(cases.iter().any(shows), "fault {index}, seed {seed}");
        }
    }
}

#[test]
fn a_fault_at_middling_sizes_is_shrunk_to_the_smallest_of_them() {
    let program = |case: &Case| {
        let sides = [case.board().rows(), case.board().cols()];
        case.walk().total() as i64 + i64::from(sides.iter().all(|side| (11..20).contains(side)))
    };
    let failure = examined(&program, &Options::DEFAULT).failure.unwrap();
    assert_eq!((failure.case.board().area(), failure.case.k()), (121, 1));
}

#[test]
fn a_recheck_tells_of_the_last_failure_first_and_never_accepts_a_program_that_repeats_it() {
    let last = failure("turns-swapped");
    let options = Options {
        cases: 8,
        ..Options::DEFAULT
    };
    for is_fixed in [true, false] {
        let monitor = Monitor::default();
        let program = |case: &Case| {
            let has_told = monitor.retried().is_some();
            assert!(has_told || *case.board() != presets::sample_board());
            case.walk().total() as i64 + i64::from(!is_fixed && *case == last.case)
        };
        let report = examine(&program, None, &options, Some(&last), &monitor, || Ok(None)).unwrap();
        assert_eq!(matches!(monitor.retried(), Some(Retried::Passes)), is_fixed);
        assert_eq!(report.failure.is_none(), is_fixed);
    }
}
