//! The fixed cases on which a program's variables are given their roles.

use std::collections::HashSet;

use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Board, Rules, State};

/// Rows and columns. The square ones still work for a program that confuses N with M, and the others
/// tell a row from a column. Each has too many cells to be logged.
const SHAPES: [(usize, usize); 10] = [
    (5, 5),
    (4, 6),
    (5, 5),
    (6, 4),
    (5, 5),
    (4, 6),
    (5, 5),
    (6, 4),
    (5, 5),
    (5, 5),
];
/// Each case has one move more than the last, so that only the loop of moves fits them all.
const FEWEST_MOVES: u64 = 11;
/// Each case is the most varied of this many.
const DRAWS: usize = 24;

pub fn cases(rules: Rules) -> Vec<Case> {
    let mut rng = Rng::new(23288);
    let most_varied = |(moves, (rows, cols))| {
        let cols = if rules == Rules::Boj { cols } else { 5 };
        let rows = if rules == Rules::Boj { rows } else { 5 };
        let boards = (0..DRAWS).filter_map(|_| board(&mut rng, rows, cols));
        let cases = boards.map(|board| Case::new(board, moves, rules));
        cases.max_by_key(variety)
    };
    (FEWEST_MOVES..)
        .zip(SHAPES)
        .filter_map(most_varied)
        .collect()
}

/// Some cells copy the one above or to the left, which makes small regions.
fn board(rng: &mut Rng, rows: usize, cols: usize) -> Option<Board> {
    let mut numbers: Vec<u8> = Vec::new();
    for index in 0..rows * cols {
        let copied = index.checked_sub(rng.pick(&[1, cols]));
        numbers.push(match copied {
            Some(earlier) if rng.below(4) == 0 => numbers[earlier],
            _ => rng.number(6),
        });
    }
    Board::new(rows, cols, numbers).ok()
}

/// How many different turns, reversals and cells the walk has.
fn variety(case: &Case) -> usize {
    let (mut turns, mut reversals, mut cells) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut state = State::start(case.die());
    for _ in 0..case.k() {
        let step = state.step(case.board());
        state = step.after();
        turns.insert((step.rolled(), step.turn()));
        reversals.insert((step.rolled(), step.bounced()));
        cells.insert(state.cell());
    }
    2 * (turns.len() + reversals.len()) + cells.len()
}
