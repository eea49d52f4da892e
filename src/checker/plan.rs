//! The cases that a program is given. All lie within the problem's limits and depend only on the seed.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Options;
use crate::generate::{Rng, patchy_board, presets, random_board};
use crate::input::Case;
use crate::solver::{Board, Cell, Rules, State, rules};

pub const JUDGE_SIDE: usize = 20;
pub const JUDGE_MOVES: u64 = 1000;
/// How many boards are drawn for each one kept. A run costs thousands of times more than a draw.
const DRAWS: usize = 6;

/// Small sizes in ascending order. A size that is listed more often gets more of the runs.
#[rustfmt::skip]
const SMALL_SIZES: [(usize, usize); 22] = [
    (2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 3), (3, 4), (4, 3), (2, 6), (6, 2),
    (3, 5), (5, 3), (3, 5), (5, 3), (2, 8), (8, 2), (4, 4), (4, 4), (4, 4), (4, 4), (4, 4),
];

/// Makes boards for one purpose, from a stream of its own.
pub struct Maker {
    rng: Rng,
    rules: Rules,
}

/// Each purpose has its own random stream, so that a change in the number of one kind of case alters no other.
#[derive(Clone, Copy)]
pub enum Purpose {
    Small,
    AnyLegal,
    Extreme,
    Ladder,
    Polish,
    Evidence,
    Measuring,
    Advice,
}

/// The kinds of case that the search runs, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseKind {
    Sample,
    Small,
    AnyLegal,
    Extreme,
}

/// How many small cases a whole search has, and how many of any legal size. By default the second
/// number is 246, and so a fault on one legal case in fifty escapes less than once in a hundred.
fn small_and_any_legal(options: &Options) -> (usize, usize) {
    let rest = options.cases.saturating_sub(samples(options.rules).len());
    (rest / 3, rest / 2)
}

/// How many of the first `cases_run` cases are of each kind.
pub fn coverage(options: &Options, cases_run: usize) -> Vec<(CaseKind, usize)> {
    let (small, any_legal) = small_and_any_legal(options);
    let planned = [
        (CaseKind::Sample, samples(options.rules).len()),
        (CaseKind::Small, small),
        (CaseKind::AnyLegal, any_legal),
        (CaseKind::Extreme, options.cases),
    ];
    let mut left = cases_run;
    let ran = planned.map(|(kind, count)| {
        let count = count.min(left);
        left -= count;
        (kind, count)
    });
    ran.into_iter().filter(|&(_, count)| count > 0).collect()
}

/// The samples, then small boards, then cases drawn evenly from all legal sizes and K, then the extremes.
pub fn cases(options: &Options) -> impl Iterator<Item = Case> {
    let samples = samples(options.rules);
    let (small, any_legal) = small_and_any_legal(options);
    let mut maker = Maker::new(options, Purpose::AnyLegal);
    let drawn_evenly = (0..any_legal).map(move |index| {
        let rows = maker.rng.between(2, JUDGE_SIDE);
        let cols = match maker.rules {
            Rules::Boj => maker.rng.between(2, JUDGE_SIDE),
            Rules::Codetree => rows,
        };
        let moves = maker.rng.between(1, JUDGE_MOVES as usize) as u64;
        maker.busy(rows, cols, moves, index)
    });
    let all = samples
        .into_iter()
        .chain(small_cases(options, small))
        .chain(drawn_evenly)
        .chain(extremes(options));
    all.take(options.cases)
}

pub fn samples(rules: Rules) -> Vec<Case> {
    let (board, moves) = match rules {
        Rules::Boj => (presets::sample_board(), &presets::SAMPLE_MOVES[..]),
        Rules::Codetree => (presets::codetree_board(), &[1, 2, 3, 4, 5, 20][..]),
    };
    moves
        .iter()
        .map(|&moves| Case::new(board.clone(), moves, rules))
        .collect()
}

/// Boards of at most 16 cells, smallest first.
pub fn small_cases(options: &Options, count: usize) -> impl Iterator<Item = Case> + use<> {
    let mut maker = Maker::new(options, Purpose::Small);
    (0..count).map(move |index| {
        let (rows, cols) = SMALL_SIZES[index * SMALL_SIZES.len() / count];
        let moves = maker.rng.between(60, 160) as u64;
        maker.busy(rows, cols, moves, index)
    })
}

/// The corners of the problem's limits first, then large boards without end.
pub fn extremes(options: &Options) -> impl Iterator<Item = Case> + use<> {
    const FULL: usize = JUDGE_SIDE;
    let mut maker = Maker::new(options, Purpose::Extreme);
    let highest = options.rules.highest_number();
    let fixed = [
        maker.uniform(FULL, FULL, highest),
        maker.uniform(FULL, FULL, 1),
        maker.uniform(2, FULL, highest),
        maker.uniform(FULL, 2, highest),
        maker.uniform(2, 2, highest),
        presets::spiral(FULL, 1, 4),
        presets::spiral(FULL, 6, 3),
        Board::from_fn(FULL, FULL, |row, col| [3, 4][(row + col) % 2]),
        Board::from_fn(FULL, FULL, |row, col| {
            if row % 2 == 0 || col == row / 2 % 2 * (FULL - 1) {
                4
            } else {
                2
            }
        }),
    ];
    let fixed = fixed.map(|board| Case::new(board, JUDGE_MOVES, options.rules));
    fixed.into_iter().chain((0..).map(move |index| {
        let any = maker.rng.between(2, FULL);
        let sizes = [
            (FULL, FULL),
            (2, FULL),
            (FULL, 2),
            (any, FULL),
            (FULL, any),
            (3, FULL),
            (FULL, 3),
        ];
        let (rows, cols) = sizes[index % sizes.len()];
        let moves = JUDGE_MOVES - maker.rng.pick(&[0, 0, 0, 1, 137]);
        maker.busy(rows, cols, moves, index)
    }))
}

impl Maker {
    pub fn new(options: &Options, purpose: Purpose) -> Self {
        Self {
            rng: Rng::stream(options.seed, purpose as u64),
            rules: options.rules,
        }
    }

    /// Codetree's boards are square, so there a size becomes the square of about its area.
    fn legal(&self, rows: usize, cols: usize) -> (usize, usize) {
        match self.rules {
            Rules::Boj => (rows, cols),
            Rules::Codetree => ((rows * cols).isqrt(), (rows * cols).isqrt()),
        }
    }

    fn any_number(&mut self) -> u8 {
        self.rng.number(self.rules.highest_number())
    }

    fn uniform(&self, rows: usize, cols: usize, number: u8) -> Board {
        let (rows, cols) = self.legal(rows, cols);
        Board::from_fn(rows, cols, |_, _| number)
    }

    /// A case whose walk meets many different situations. `style` cycles through kinds of board.
    pub fn busy(&mut self, rows: usize, cols: usize, moves: u64, style: usize) -> Case {
        let (rows, cols) = self.legal(rows, cols);
        let highest = self.rules.highest_number();
        let mut draw = || {
            let rng = &mut self.rng;
            let board = match style % 6 {
                0 => random_board(rng, rows, cols, 6),
                1 => patchy_board(rng, rows, cols, highest),
                2 | 5 => {
                    // Two numbers make winding regions, and an uneven mix makes a huge one.
                    let (pair, odds) = (
                        [rng.number(highest), rng.number(6)],
                        if style % 6 == 2 { 2 } else { 6 },
                    );
                    Board::from_fn(rows, cols, |_, _| pair[usize::from(rng.below(odds) == 0)])
                }
                3 => random_board(rng, rows, cols, highest),
                _ => patchy_board(rng, rows, cols, 6),
            };
            Case::new(board, moves, self.rules)
        };
        let mut drawn = [(); DRAWS].map(|()| draw());
        drawn.sort_by_cached_key(|case| Reverse(variety(case)));
        drawn[0].clone()
    }

    /// A case on which, as far as can be arranged, the cells that one move can reach are worth
    /// different points.
    pub fn legible(&mut self, rows: usize, cols: usize, moves: u64, style: usize) -> Case {
        let mut board = self.busy(rows, cols, moves.max(30), style).board().clone();
        for _ in 0..200 {
            let Some(cell) = ambiguous_cell(&board) else {
                break;
            };
            board = board.painted(cell, self.any_number());
        }
        Case::new(board, moves, self.rules)
    }
}

/// A cell worth the same points as another that the die could reach in the same move.
pub fn ambiguous_cell(board: &Board) -> Option<Cell> {
    board.cells().find_map(|cell| {
        let mut seen = HashSet::new();
        board
            .neighbours(cell)
            .find(|&near| !seen.insert(rules::score(board, near)))
    })
}

/// How many different states the walk is in, with a bonus for each time that it reaches a far edge.
fn variety(case: &Case) -> usize {
    let (board, mut seen) = (case.board(), HashSet::new());
    let mut state = State::start(case.die());
    let mut far_edges = 0;
    while seen.len() < case.k() as usize && seen.insert(state) {
        state = state.step(board).after();
        far_edges += usize::from(state.cell().row() + 1 == board.rows())
            + usize::from(state.cell().col() + 1 == board.cols());
    }
    seen.len() + 4 * far_edges
}
