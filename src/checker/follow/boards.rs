//! The fixed cases on which a program's variables are given their roles.

use std::collections::HashSet;

use crate::checker::plan;
use crate::generate::{Rng, presets};
use crate::input::Case;
use crate::solver::{Board, Rules, State};

/// Rows and columns. The square ones still work for a program that confuses N with M, and the others
/// tell a row from a column. The first has too many cells to be logged, so no cell can get a role.
const SHAPES: [(usize, usize); 9] = [
    (6, 6),
    (4, 6),
    (5, 5),
    (6, 4),
    (6, 6),
    (5, 6),
    (5, 5),
    (6, 5),
    (6, 6),
];
/// On the board with this many moves, the first lands on a block of four cells. Two ways lead to one
/// of its cells, which many fills count twice.
const BLOCK_MOVES: u64 = 17;
/// Each case has one move more than the last, so that only the loop of moves fits them all.
const FEWEST_MOVES: u64 = 11;
/// Each case is the most varied of this many.
const DRAWS: usize = 24;

/// The sample comes first.
pub fn cases(rules: Rules) -> Vec<Case> {
    let mut rng = Rng::new(23288);
    let most_varied = |(moves, (rows, cols))| {
        let cols = if rules == Rules::Boj { cols } else { rows };
        let boards = (0..DRAWS).filter_map(|_| board(&mut rng, rows, cols));
        let boards = boards.map(|it| match moves {
            BLOCK_MOVES => with_block(&it),
            _ => it,
        });
        let cases = boards.map(|board| Case::new(board, moves, rules));
        cases.max_by_key(variety)
    };
    let sample = plan::samples(rules)[0].with_moves(presets::SHORT_SAMPLE_MOVES);
    let varied = (FEWEST_MOVES..).zip(SHAPES).filter_map(most_varied);
    [sample].into_iter().chain(varied).collect()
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

fn with_block(board: &Board) -> Board {
    const NUMBER: u8 = 4;
    Board::from_fn(board.rows(), board.cols(), |row, col| {
        match board.numbers()[row * board.cols() + col] {
            _ if row < 2 && (1..3).contains(&col) => NUMBER,
            NUMBER => NUMBER + 1,
            other => other,
        }
    })
}

/// How many different turns, reversals and cells the walk has. Moves before the first reversal count
/// too, because a fault that shows in them is not the edge's.
fn variety(case: &Case) -> usize {
    let (mut turns, mut reversals, mut cells) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut state = State::start(case.die());
    let mut first_reversal = None;
    for number in 0..case.k() as usize {
        let step = state.step(case.board());
        state = step.after();
        turns.insert((step.rolled(), step.turn()));
        reversals.insert((step.rolled(), step.bounced()));
        cells.insert(state.cell());
        first_reversal = first_reversal.or(step.bounced().then_some(number));
    }
    2 * (turns.len() + reversals.len()) + cells.len() + first_reversal.unwrap_or_default()
}
