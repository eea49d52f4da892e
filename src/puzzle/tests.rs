use std::collections::{HashSet, VecDeque};

use super::search::Routes;
use super::*;
use crate::generate::{Rng, presets, random_board};
use crate::solver::{Heading, Rules};

fn puzzle(board: &Board) -> Puzzle {
    Puzzle::new(board, Die::new(Rules::Boj))
}

fn routes(puzzle: &Puzzle) -> Routes {
    match Solution::of(puzzle) {
        Solution::Solved(routes) => routes,
        other => panic!("{other:?}"),
    }
}

/// Plain breadth-first search, which shares nothing with the real one.
fn fewest_rolls(puzzle: &Puzzle, state: State, claimed: u32) -> Option<u64> {
    let (mut queue, mut seen) = (VecDeque::from([(state, claimed, 0)]), HashSet::new());
    while let Some((state, claimed, rolls)) = queue.pop_front() {
        if claimed.count_ones() as usize == puzzle.region_count() {
            return Some(rolls);
        }
        for made in Heading::ALL
            .into_iter()
            .filter_map(|way| state.roll(puzzle.board(), way))
        {
            let (state, claimed) = (
                made.after(),
                claimed | puzzle.claim(made.after()).map_or(0, |region| 1 << region),
            );
            if seen.insert((state.cell(), state.die(), claimed)) {
                queue.push_back((state, claimed, rolls + 1));
            }
        }
    }
    None
}

fn roll(puzzle: &Puzzle, (state, claimed): (State, u32), way: Heading) -> (State, u32) {
    let state = state.roll(puzzle.board(), way).unwrap().after();
    (
        state,
        claimed | puzzle.claim(state).map_or(0, |region| 1 << region),
    )
}

#[test]
fn the_samples_par_is_24() {
    assert_eq!(routes(&puzzle(&presets::sample_board())).par(), 24);
}

#[test]
fn the_starting_cell_counts_only_when_landed_on() {
    assert_eq!(routes(&puzzle(&presets::drawn(&["67", "77"]))).par(), 2);
}

#[test]
fn par_and_hints_agree_with_a_plain_search() {
    let (mut rng, mut unsolvable) = (Rng::new(5), 0);
    for _ in 0..200 {
        let (rows, cols) = (rng.between(2, 3), rng.between(2, 3));
        let puzzle = puzzle(&random_board(&mut rng, rows, cols, 9));
        let mut at = (State::start(puzzle.die()), 0);
        let fewest = fewest_rolls(&puzzle, at.0, 0);
        let Solution::Solved(routes) = Solution::of(&puzzle) else {
            assert_eq!(fewest, (puzzle.region_count() == 0).then_some(0));
            unsolvable += 1;
            continue;
        };
        assert_eq!(Some(routes.par()), fewest);
        for _ in 0..rng.below(8) {
            let way = rng.pick(&Heading::ALL);
            if at.0.roll(puzzle.board(), way).is_some() {
                at = roll(&puzzle, at, way);
            }
        }
        for _ in 0..fewest_rolls(&puzzle, at.0, at.1).unwrap() {
            at = roll(
                &puzzle,
                at,
                routes
                    .hint(at.0, (0..32).filter(|region| at.1 >> region & 1 == 1))
                    .unwrap(),
            );
        }
        assert_eq!(at.1.count_ones() as usize, puzzle.region_count());
    }
    assert!(unsolvable > 0);
}

#[test]
fn every_name_that_saved_progress_may_hold_is_still_one_level() {
    let released = "first-steps sevens passenger two-roads detour wide-shores roundabout stairs corners tricolour compass \
                    pinwheel quincunx smile bridge key heart house flower crown rocket ring invader lattice";
    for id in released.split(' ') {
        assert_eq!(
            LEVELS.iter().filter(|level| level.id == id).count(),
            1,
            "{id}"
        );
    }
}

#[test]
fn every_level_is_solvable_in_exactly_its_par() {
    for level in &LEVELS {
        let puzzle = level.puzzle().unwrap();
        assert_eq!(
            fewest_rolls(&puzzle, State::start(puzzle.die()), 0),
            Some(level.par),
            "{}",
            level.id
        );
        assert_eq!(routes(&puzzle).par(), level.par, "{}", level.id);
    }
    assert_eq!(
        LEVELS
            .iter()
            .map(|level| level.id)
            .collect::<HashSet<_>>()
            .len(),
        LEVELS.len()
    );
}

#[test]
fn the_first_chapter_is_gentle_and_the_last_two_defeat_taking_the_nearest_claim() {
    assert_eq!(LEVELS[0].par, 2);
    for level in &LEVELS[..LEVELS_PER_CHAPTER] {
        assert!(
            level.par <= 6 && level.puzzle().unwrap().region_count() <= 2,
            "{}",
            level.id
        );
    }
    assert!(!routes(&LEVELS[0].puzzle().unwrap()).defeats_greed());
    for level in &LEVELS[2 * LEVELS_PER_CHAPTER..] {
        assert!(
            routes(&level.puzzle().unwrap()).defeats_greed(),
            "{}",
            level.id
        );
    }
}

#[test]
fn generated_puzzles_are_solvable_and_their_codes_read_back() {
    for (difficulty, seed) in Difficulty::ALL
        .into_iter()
        .flat_map(|difficulty| (0..20).map(move |seed| (difficulty, seed)))
    {
        let endless = Endless { difficulty, seed };
        let puzzle = endless.puzzle();
        assert_eq!(puzzle.region_count(), difficulty.regions());
        assert!(routes(&puzzle).defeats_greed() || difficulty != Difficulty::Hard);
        assert_eq!(endless.to_string().parse(), Ok(endless));
    }
}

#[test]
fn a_shared_code_always_gives_the_same_puzzle() {
    let puzzle = "hard-1".parse::<Endless>().unwrap().puzzle();
    assert_eq!(
        *puzzle.board(),
        presets::drawn(&["7836785", "2237818", "7838713", "6785813", "6878443"])
    );
}

#[test]
fn the_first_forty_codes_of_each_kind_keep_their_boards() {
    for (word, pinned) in [
        ("easy", 0x756e_401c_86e3_707d),
        ("medium", 0xed7e_7684_8f98_e38a),
        ("hard", 0xdaf2_423d_7826_0bed),
    ] {
        let mut fingerprint = 0_u64;
        for seed in 0..40 {
            let puzzle = format!("{word}-{seed}").parse::<Endless>().unwrap().puzzle();
            for &number in puzzle.board().numbers() {
                fingerprint = fingerprint.wrapping_mul(31).wrapping_add(number.into());
            }
        }
        assert_eq!(fingerprint, pinned, "{word}");
    }
}

#[test]
fn stars_follow_par_and_hints() {
    let earned = [(10, false), (10, true), (15, false), (16, false)]
        .map(|(rolls, hinted)| stars(rolls, Some(10), hinted));
    assert_eq!(earned, [3, 2, 2, 1]);
    assert_eq!(stars(1, None, false), 1);
}
