use std::collections::{HashSet, VecDeque};

use super::*;
use crate::generate::{Rng, presets, random_board};
use crate::puzzle::{FLOOR, Level, Puzzle, Refusal, Solution};
use crate::solver::{Heading, Rules};

const BURNT_BRIDGE: &str = "7317.\n73.77\n67.77\n7.777";

fn level(settings: &str, board: &str) -> RollPuzzle {
    let text = format!("kind = 'roll'\n{settings}\nboard = '''\n{board}'''");
    match Level::parse("test", &text).unwrap().puzzle {
        Puzzle::Roll(puzzle) => puzzle,
        _ => panic!("not a rolling puzzle"),
    }
}

fn par(puzzle: &RollPuzzle) -> Option<u64> {
    puzzle.solve().solved().map(Routes::par)
}

fn play(puzzle: &RollPuzzle, letters: &str) -> Result<RollAttempt, Refusal> {
    letters
        .chars()
        .try_fold(puzzle.attempt(), |attempt, letter| {
            attempt.roll(Heading::ALL["NESW".find(letter).unwrap()])
        })
}

/// Plain breadth-first search over attempts, which shares nothing with the real one.
fn fewest_rolls(from: &RollAttempt) -> Option<u64> {
    let mut queue = VecDeque::from([from.clone()]);
    let mut seen = HashSet::new();
    while let Some(attempt) = queue.pop_front() {
        if attempt.is_won() {
            return Some(attempt.rolls() - from.rolls());
        }
        for next in Heading::ALL.into_iter().flat_map(|way| attempt.roll(way)) {
            let claimed: Vec<_> = next.claimed().collect();
            if seen.insert((next.state().cell(), next.state().die(), claimed)) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// Its nines are holes.
fn random_puzzle(rng: &mut Rng) -> RollPuzzle {
    let (rows, cols) = (rng.between(2, 4), rng.between(3, 4));
    let mut board = random_board(rng, rows, cols, 9);
    let cells: Vec<_> = board.cells().collect();
    for _ in 0..cells.len() {
        board = board.painted(rng.pick(&cells), FLOOR);
    }
    let start = rng.pick(&cells);
    let mut holes = cells;
    holes.retain(|&cell| board.number(cell) == 9 && cell != start);
    let start = State::start_on(start, Die::new(Rules::Boj));
    RollPuzzle::new(&board, &holes, start, rng.below(3) > 0)
}

#[test]
fn the_samples_par_is_24() {
    let sample = RollPuzzle::open(&presets::sample_board(), Die::new(Rules::Boj));
    assert_eq!(par(&sample), Some(24));
}

#[test]
fn the_starting_tile_counts_only_when_landed_on() {
    assert_eq!(par(&level("", "67\n77")), Some(2));
    assert_eq!(par(&level("crumble = true", "67\n77")), Some(2));
}

#[test]
fn crumbling_can_lengthen_par() {
    assert_eq!(par(&level("", BURNT_BRIDGE)), Some(6));
    assert_eq!(par(&level("crumble = true", BURNT_BRIDGE)), Some(12));
}

#[test]
fn the_die_starts_where_the_level_says() {
    assert_eq!(par(&level("start = [1, 2]", "7771")), Some(2));
    assert_eq!(par(&level("", "7771")), None);
}

#[test]
fn edges_holes_and_a_win_refuse_a_roll() {
    let puzzle = level("", "771\n.77");
    assert_eq!(play(&puzzle, "N").unwrap_err(), Refusal::Edge);
    assert_eq!(play(&puzzle, "S").unwrap_err(), Refusal::Hole);
    assert_eq!(play(&puzzle, "EES").unwrap_err(), Refusal::AlreadyWon);
}

#[test]
fn a_claimed_region_holds_until_the_die_leaves_it() {
    let puzzle = level("crumble = true", BURNT_BRIDGE);
    let threes = 0;
    let after = |letters| play(&puzzle, letters).unwrap();
    assert_eq!(after("").region_tile(threes), Tile::Target);
    assert_eq!(after("E").just_claimed(), Some(threes));
    assert_eq!(after("ESN").region_tile(threes), Tile::Claimed);
    assert_eq!(after("ESN").just_claimed(), None);
    assert_eq!(after("EW").region_tile(threes), Tile::Fallen);
    assert_eq!(play(&puzzle, "EWE").unwrap_err(), Refusal::Hole);
}

#[test]
fn the_die_is_stranded_only_once_a_fall_has_cut_it_off_from_a_target() {
    let puzzle = level("crumble = true\nstart = [1, 2]", "57377");
    let stranded = ["", "E", "EE"].map(|way| play(&puzzle, way).unwrap().is_stranded());
    assert_eq!(stranded, [false, false, true]);
    assert!(!play(&puzzle, "EW").unwrap().is_stranded());
}

#[test]
fn only_the_wrong_face_on_a_target_is_a_miss() {
    let puzzle = level("", "137\n277");
    let missed = ["", "E", "EE", "EW", "SEN"].map(|way| play(&puzzle, way).unwrap().just_missed());
    assert_eq!(missed, [false, false, false, true, true]);
}

#[test]
fn par_hints_and_dead_ends_agree_with_a_plain_search() {
    let mut rng = Rng::new(5);
    let (mut unsolvable, mut lost, mut won) = (0, 0, 0);
    for _ in 0..2000 {
        let puzzle = random_puzzle(&mut rng);
        let mut attempt = puzzle.attempt();
        assert_eq!(par(&puzzle), fewest_rolls(&attempt));
        let Solution::Solved(routes) = puzzle.solve() else {
            unsolvable += 1;
            continue;
        };
        for _ in 0..rng.below(60) {
            attempt = attempt.roll(rng.pick(&Heading::ALL)).unwrap_or(attempt);
        }
        let needed = fewest_rolls(&attempt);
        assert!(!attempt.is_stranded() || needed.is_none());
        for _ in 0..needed.unwrap_or(0) {
            attempt = attempt.roll(routes.hint(&attempt).unwrap()).unwrap();
        }
        assert_eq!(attempt.is_won(), needed.is_some());
        assert_eq!(routes.hint(&attempt), None);
        *(if attempt.is_won() {
            &mut won
        } else {
            &mut lost
        }) += 1;
    }
    assert!(
        unsolvable > 10 && lost > 10 && won > 10,
        "{unsolvable} {lost} {won}"
    );
}

#[test]
fn too_many_regions_are_past_the_limit() {
    let chequered = "121212\n212121\n".repeat(2);
    assert!(matches!(level("", &chequered).solve(), Solution::PastLimit));
}

/// A corridor cannot turn the die, so each target at its far end costs a trip to the room and back.
#[test]
fn a_maze_with_too_long_a_route_is_past_the_limit() {
    const SIDE: usize = 200;
    let wall = ".".repeat(SIDE - 1);
    let mut rows = vec![format!("777{}", &wall[2..]); 2];
    for turn in 0..SIDE / 2 - 1 {
        rows.push([format!("7{wall}"), format!("{wall}7")][turn % 2].clone());
        rows.push("7".repeat(SIDE));
    }
    rows[SIDE - 1].replace_range(SIDE - 5.., "12121");
    let maze = level("", &rows.join("\n"));
    assert!(matches!(maze.solve(), Solution::PastLimit));
}
