//! Findings, on the listed faults and on random changes to a solution.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::mutant::Mutant;
use super::*;
use crate::generate::Rng;
use crate::lang::Lang;
use crate::solver::{Heading, Turn};

const PARTS: [FindingPart; 5] = [
    FindingPart::Faces,
    FindingPart::Turn,
    FindingPart::Step,
    FindingPart::Edge,
    FindingPart::Region,
];

fn finding(fault: &str) -> Finding {
    failure(fault).finding.expect(fault)
}

fn faces(fault: &str) -> (Faces, Case) {
    let finding = finding(fault);
    match finding.fact {
        Fact::Faces(faces) => (faces, finding.case),
        other => panic!("{fault}: {other:?}"),
    }
}

#[test]
fn a_faces_finding_gives_the_shortest_rolls_and_the_programs_bottom_face() {
    use Heading::*;
    for (fault, rolls, bottom) in [
        ("top-face-compared", &[East][..], 4),
        ("mirrored-die", &[East, South], 2),
        ("one-roll-copied:3", &[East, South, West], 1),
        ("start-die-typo", &[East, South, South, South], 3),
    ] {
        let (faces, case) = faces(fault);
        let walk = case.with_moves(rolls.len() as u64).walk();
        let walked = walk.at(0).onward(case.board()).take(rolls.len());
        let walked: Vec<_> = walked.map(|(made, _)| made.rolled()).collect();
        assert_eq!((&faces.rolls[..], faces.bottom), (rolls, bottom), "{fault}");
        assert_eq!(walked, rolls, "{fault}");
    }
}

#[test]
fn a_crash_that_no_part_explains_gets_no_finding() {
    struct CrashesAbove(u128);
    impl Program for CrashesAbove {
        fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
            if case.walk().total() <= self.0 {
                return (|case: &Case| case.walk().total() as i64).run(case, monitor);
            }
            Ok(Outcome::Crash {
                status: std::process::ExitStatus::default(),
                stderr: String::new(),
            })
        }
    }
    for limit in (6..40).step_by(3) {
        let report = examined(&CrashesAbove(limit), &Options::DEFAULT);
        assert_eq!(report.failure.unwrap().finding, None, "{limit}");
    }
}

#[test]
fn each_finding_states_what_the_program_does() {
    let edge = |edge, fault| Fact::Edge { edge, fault };
    let stays = EdgeFault::Lands(Landing::STILL);
    for (fault, fact) in [
        (
            "negative-modulo",
            Fact::Turn {
                heading: Heading::East,
                turn: Turn::CounterClockwise,
                landing: Landing::STILL,
            },
        ),
        (
            "west-is-zero",
            Fact::Step {
                heading: Heading::West,
                landing: Landing::STILL,
            },
        ),
        ("stays-on-bounce", edge(Heading::West, stays)),
        (
            "no-turn-after-bounce",
            edge(Heading::North, EdgeFault::SkipsTurn),
        ),
        (
            "bounce-forgotten",
            edge(Heading::North, EdgeFault::KeepsOldHeading),
        ),
    ] {
        assert_eq!(finding(fault).fact, fact, "{fault}");
    }
    let shown = finding("negative-modulo").case;
    assert!(!shown.true_move(shown.k()).bounced(), "{shown}");
    assert_eq!(
        Lang::En
            .explain_finding(&finding("fill-unmarks"), 1)
            .headline,
        "On move 1, your C for (1, 2) is 7. It should be 4."
    );
}

#[test]
fn a_wrong_step_that_also_spoils_the_fill_is_put_down_to_the_step() {
    for (way, step) in [(0, (1, 0)), (0, (0, 0)), (2, (1, 1)), (3, (0, 0))] {
        let mutant = Mutant::with_shared_step(way, step);
        for seed in 0..4 {
            let failure = examined(&mutant, &seeded(seed)).failure.unwrap();
            assert_eq!(part_name(&failure), "step", "seed {seed}: {mutant:?}");
        }
    }
}

/// Counts the runs of a program.
struct Counting<'a>(&'a dyn Program, AtomicUsize);

impl Program for Counting<'_> {
    fn run(&self, case: &Case, monitor: &Monitor) -> Result<Outcome, CheckError> {
        self.1.fetch_add(1, Relaxed);
        self.0.run(case, monitor)
    }
}

/// Nothing that `failure` says about `mutant` is false.
fn assert_is_true(failure: &Failure, mutant: &Mutant) {
    if let Some(mistake) = failure.mistake {
        let rules = failure.case.rules();
        for case in plan::small_cases(
            &Options {
                rules,
                ..seeded(u64::MAX)
            },
            100,
        ) {
            let total = mutant.walk(&case).map(|(total, _)| total.into());
            assert_eq!(total, Some(mistake.answer(&case)), "{mutant:?}");
        }
    }
    let Some(finding) = &failure.finding else {
        return;
    };
    let case = finding.case.clone();
    let total = mutant.walk(&case).map(|(total, _)| total);
    assert_ne!(total, Some(case.walk().total() as i64), "{mutant:?}");
    let step = |way| {
        let (down, right) = mutant.step(way);
        let (down, right) = (down as isize, right as isize);
        Landing::Moved { down, right }
    };
    match finding.fact {
        Fact::Faces(ref faces) => {
            let bottom = mutant.bottom_after(faces.rolls.iter().map(|&roll| roll as usize));
            assert_eq!(i64::from(faces.bottom), bottom, "{mutant:?}");
            assert!(!faces.keeps_only_bottom, "{mutant:?}");
        }
        Fact::Turn {
            heading,
            turn,
            landing,
        } => {
            let turns = [Turn::CounterClockwise, Turn::Straight, Turn::Clockwise];
            let comparison = turns.iter().position(|it| *it == turn).unwrap();
            assert_eq!(
                landing,
                step(mutant.turned(heading as usize, comparison)),
                "{mutant:?}"
            );
        }
        // A first step that would leave the board is seen as whatever the program does instead.
        Fact::Step { heading, landing } if case.k() > 1 && landing != Landing::STILL => {
            assert_eq!(landing, step(heading as usize), "{mutant:?}");
        }
        _ => {}
    }
}

/// A change that does nothing would otherwise cost a whole search.
fn fewer_cases(seed: u64) -> Options {
    Options {
        cases: 200,
        ..seeded(seed)
    }
}

/// For each seed, checks a random change in each part and one that is in no part.
fn try_random_changes(seeds: Range<u64>, rules: Rules) {
    let (mut failing, mut right, mut wrong, mut runs) = (0, 0, Vec::new(), Vec::new());
    let (mut unnamed, mut placed) = (0, 0);
    for (part, index) in PARTS.map(Some).into_iter().chain([None]).zip(0..) {
        let before = (right, failing);
        for seed in seeds.clone() {
            let mutant = Mutant::random(&mut Rng::stream(seed, index), part, rules);
            let counting = Counting(&mutant, AtomicUsize::new(0));
            let options = Options {
                rules,
                ..fewer_cases(seed)
            };
            let Some(failure) = examined(&counting, &options).failure else {
                continue;
            };
            runs.push(counting.1.into_inner());
            let found = failure.finding.as_ref().map(|it| it.fact.part());
            if found.is_some() && found != part {
                wrong.push(format!("{found:?} for {mutant:?}"));
                continue;
            }
            let stage = match part {
                Some(FindingPart::Region) | None => Stage::Scoring,
                Some(_) => Stage::Movement,
            };
            if failure.stage.is_some_and(|placed| placed != stage) {
                wrong.push(format!("{:?} for {mutant:?}", failure.stage));
            }
            placed += usize::from(failure.stage.is_some());
            assert_is_true(&failure, &mutant);
            failing += usize::from(part.is_some());
            unnamed += usize::from(part.is_none());
            right += usize::from(found.is_some());
        }
        match part {
            Some(part) => println!("{part:?}: {} of {}", right - before.0, failing - before.1),
            None => println!("In no part, and given none: {unnamed}"),
        }
    }
    println!("Given a stage: {placed} of {}", runs.len());
    runs.sort_unstable();
    println!(
        "{right} of {failing} right, {} wrong. Runs: median {}, most {}.",
        wrong.len(),
        runs[runs.len() / 2],
        runs[runs.len() - 1]
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(right * 6 >= failing * 5);
}

/// The figures in `docs/checking.md` take minutes, so they are measured only on request.
fn seeds(usually: Range<u64>, for_figures: Range<u64>) -> Range<u64> {
    match std::env::var_os("FINDING_FIGURES") {
        Some(_) => for_figures,
        None => usually,
    }
}

#[test]
fn five_in_six_random_changes_get_their_part_and_none_a_wrong_one() {
    try_random_changes(seeds(0..8, 4000..4200), Rules::Boj);
}

#[test]
fn changes_get_their_part_under_codetrees_rules() {
    try_random_changes(0..3, Rules::Codetree);
}

#[test]
fn two_random_changes_at_once_seldom_get_a_third_part() {
    let (mut failing, mut right, mut wrong) = (0, 0, 0);
    for seed in seeds(0..8, 0..300) {
        let mut rng = Rng::new(seed);
        let parts = [rng.pick(&PARTS), rng.pick(&PARTS)];
        let mut mutant = Mutant::random(&mut rng, Some(parts[0]), Rules::Boj);
        mutant.change(&mut rng, Some(parts[1]));
        let Some(failure) = examined(&mutant, &fewer_cases(seed)).failure else {
            continue;
        };
        failing += 1;
        match failure.finding {
            Some(finding) if parts.contains(&finding.fact.part()) => right += 1,
            Some(_) => wrong += 1,
            None => {}
        }
    }
    println!("Two changes: {right} of {failing} right, {wrong} wrong.");
    assert!(right > 0 && wrong * 50 <= failing);
}
