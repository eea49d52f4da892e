use std::collections::{HashMap, HashSet};

use super::*;
use crate::generate::{Rng, presets, random_board};

fn sample_walk(moves: u64) -> Walk {
    Walk::new(&presets::sample_board(), Die::new(Rules::Boj), moves)
}

fn small_board(rng: &mut Rng) -> Board {
    let (rows, cols, highest) = (rng.between(2, 12), rng.between(2, 12), rng.between(1, 9));
    random_board(rng, rows, cols, highest as u8)
}

fn orientations(rules: Rules) -> HashSet<Die> {
    let mut found = HashSet::new();
    let mut open = vec![Die::new(rules)];
    while let Some(die) = open.pop() {
        if found.insert(die) {
            open.extend(Heading::ALL.map(|heading| die.rolled(heading)));
        }
    }
    found
}

#[test]
fn the_problems_eight_samples_give_their_answers() {
    let totals = [1, 2, 3, 4, 5, 6, 7, 1000].map(|moves| sample_walk(moves).total());
    assert_eq!(totals, [4, 8, 14, 18, 24, 28, 43, 3901]);
}

#[test]
fn no_moves_score_nothing_and_the_most_moves_are_exact() {
    assert_eq!(sample_walk(0).total(), 0);
    assert_eq!(sample_walk(MAX_MOVES).total(), 3_500_000_000_000_000_401);
    let nines = Board::from_fn(20, 20, |_, _| 9);
    assert_eq!(
        Walk::new(&nines, Die::new(Rules::Boj), MAX_MOVES).total(),
        3600 * u128::from(MAX_MOVES)
    );
}

#[test]
fn the_codetree_die_gives_the_codetree_answers() {
    let total =
        |rules, moves| Walk::new(&presets::codetree_board(), Die::new(rules), moves).total();
    assert_eq!(
        [1, 2, 3, 4, 5, 20].map(|moves| total(Rules::Codetree, moves)),
        [10, 20, 30, 40, 44, 188]
    );
    assert_eq!(total(Rules::Boj, 3), 24);
}

#[test]
fn reversing_at_an_edge_keeps_the_new_heading() {
    let walk = sample_walk(7);
    let made = walk.at(3).state().step(walk.board());
    assert_eq!(
        (made.before().heading(), made.bounced(), made.rolled()),
        (Heading::West, true, Heading::East)
    );
    assert_eq!(
        (made.turn(), made.after().heading()),
        (Turn::Clockwise, Heading::South)
    );
    assert_eq!(
        (
            made.after().die().bottom().pips(),
            made.tile(),
            made.region_size()
        ),
        (5, 1, 4)
    );
}

#[test]
fn the_sample_loops_from_move_53_to_move_65() {
    let cycle = sample_walk(1000).cycle().unwrap();
    assert_eq!(
        (cycle.start(), cycle.length(), cycle.points()),
        (53, 12, 42)
    );
}

#[test]
fn a_die_has_24_orientations_and_none_is_the_mirrored_die() {
    let faces = |rules| -> HashSet<_> {
        orientations(rules)
            .iter()
            .map(|die| Side::ALL.map(|side| die.face(side)))
            .collect()
    };
    assert_eq!(
        (faces(Rules::Boj).len(), faces(Rules::Codetree).len()),
        (24, 24)
    );
    assert!(faces(Rules::Boj).is_disjoint(&faces(Rules::Codetree)));
}

#[test]
fn opposite_faces_sum_to_seven_and_opposite_rolls_cancel() {
    for die in orientations(Rules::Boj).union(&orientations(Rules::Codetree)) {
        for (a, b) in [
            (Side::Top, Side::Bottom),
            (Side::North, Side::South),
            (Side::East, Side::West),
        ] {
            assert_eq!(die.face(a).pips() + die.face(b).pips(), 7);
        }
        for heading in Heading::ALL {
            assert_eq!(die.rolled(heading).rolled(heading.reversed()), *die);
        }
    }
}

#[test]
fn region_sizes_match_a_flood_fill() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let board = small_board(&mut rng);
        for cell in board.cells() {
            assert_eq!(
                board.region_size(cell) as usize,
                board.region(cell).len(),
                "{board:?}"
            );
        }
    }
}

#[test]
fn jumping_agrees_with_plain_stepping() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let (board, moves) = (small_board(&mut rng), rng.between(0, 600) as u64);
        let walk = Walk::new(&board, Die::new(Rules::Boj), moves);
        let (mut state, mut total) = (State::start(Die::new(Rules::Boj)), 0);
        let (mut first_seen, mut first_repeat, mut last_reversal) = (HashMap::new(), None, 0);
        for number in 0..=moves {
            assert_eq!(
                (walk.at(number).state(), walk.at(number).total()),
                (state, total)
            );
            let earlier = *first_seen.entry(state).or_insert(number);
            first_repeat =
                first_repeat.or((earlier < number).then_some((earlier, number - earlier)));
            let made = state.step(&board);
            (state, total) = (made.after(), total + u128::from(made.points()));
            if made.bounced() && number < moves {
                assert_eq!(walk.next_reversal(last_reversal), Some(number + 1));
                last_reversal = number + 1;
            }
        }
        assert_eq!(walk.next_reversal(last_reversal), None);
        if let Some(cycle) = walk.cycle() {
            assert_eq!(Some((cycle.start(), cycle.length())), first_repeat);
        }
    }
}

#[test]
fn a_walk_that_outgrows_its_checkpoints_stays_exact() {
    let board = presets::spiral(256, 1, 4);
    let walk = Walk::new(&board, Die::new(Rules::Boj), MAX_MOVES);
    let cycle = walk.cycle().unwrap();
    assert!(cycle.start() + cycle.length() > 70_000, "{cycle:?}");
    for (number, (_, position)) in (1..900_000).zip(walk.at(0).onward(&board)).step_by(997) {
        assert_eq!(walk.at(number), position);
    }
}

#[test]
fn numbers_that_are_not_a_board_are_refused() {
    assert_eq!(Board::new(1, 4, vec![1; 4]), Err(BoardError::TooSmall));
    assert_eq!(Board::new(2, usize::MAX, vec![]), Err(BoardError::TooLarge));
    assert_eq!(
        Board::new(2, 2, vec![1; 3]),
        Err(BoardError::WrongCellCount)
    );
    assert_eq!(
        Board::new(2, 2, vec![1, 0, 1, 1]),
        Err(BoardError::NumberOutOfRange)
    );
    assert_eq!(
        Board::new(2, 2, vec![1, 10, 1, 1]),
        Err(BoardError::NumberOutOfRange)
    );
}
