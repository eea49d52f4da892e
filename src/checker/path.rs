//! What the points that a program adds on each move say about where its die went.

use std::collections::{HashMap, HashSet};

use super::Stage;
use super::measure::wrapped;
use crate::input::Case;
use crate::solver::{Board, Cell, Heading, Move, rules};

/// A cell is believed to always yield the same points after this many returns to cells.
const CONVINCING_REVISITS: usize = 4;
/// The die is believed to have stayed on the true path after this many moves past a wrong one.
const CONVINCING_MOVES: usize = 10;
/// Only C is believed to be wrong once this many failing cases agree.
const CONVINCING_SERIES: usize = 3;

/// The points that a program added on each move of one failing case.
pub struct Series {
    board: Board,
    points: Vec<i128>,
    truth: Vec<Move>,
}

impl Series {
    /// From the program's answers at K = 1, 2, 3, …
    pub fn new(case: &Case, totals: impl Iterator<Item = i128>) -> Self {
        let points: Vec<_> = totals
            .scan(0, |last, total| {
                Some(total.saturating_sub(std::mem::replace(last, total)))
            })
            .collect();
        let truth = case.walk().at(0).onward(case.board());
        let truth = truth.take(points.len()).map(|(made, _)| made).collect();
        Self {
            board: case.board().clone(),
            points,
            truth,
        }
    }

    fn moves(&self) -> impl Iterator<Item = (i128, &Move)> {
        self.points.iter().copied().zip(&self.truth)
    }

    fn since_first_wrong(&self) -> impl Iterator<Item = (i128, &Move)> {
        self.moves()
            .skip_while(|&(points, made)| points == made.points().into())
    }

    /// Whether correct scoring along some path gives these points. At an edge, that path may also
    /// wrap round or stand still, as programs that mishandle edges do.
    fn fits_some_path(&self) -> bool {
        let board = &self.board;
        let mut possible = HashSet::from([Cell::default()]);
        for (index, &points) in self.points.iter().enumerate() {
            let is_worth = |cell: &Cell| points == rules::score(board, *cell).into();
            let mut next = HashSet::new();
            for cell in possible {
                let offsets = Heading::ALL.map(Heading::offset);
                let reached = offsets.map(|(down, right)| wrapped(board, cell, down, right));
                next.extend(reached.into_iter().filter(is_worth));
                let may_stall = index > 0 && board.neighbours(cell).count() < 4;
                if may_stall && (points == 0 || is_worth(&cell)) {
                    next.insert(cell);
                }
            }
            possible = next;
        }
        !possible.is_empty()
    }

    /// Whether each move's points are the true cell's B times some count.
    pub fn are_counts(&self) -> bool {
        self.moves()
            .all(|(points, made)| points % i128::from(made.tile()) == 0)
    }

    /// Whether each move's count is its own C on top of all the earlier ones.
    fn carries_counts_over(&self) -> bool {
        let mut count = 0;
        self.moves().all(|(points, made)| {
            count += i128::from(made.region_size());
            points == count * i128::from(made.tile())
        })
    }

    fn is_right_on_first_move(&self) -> bool {
        let first = self.moves().next();
        first.is_none_or(|(points, made)| points == made.points().into())
    }

    fn is_right_on_first_visits(&self) -> bool {
        let mut seen = vec![false; self.board.area()];
        self.moves().all(|(points, made)| {
            let cell = made.after().cell();
            let is_revisit = seen[self.board.index(cell)];
            self.board.flood(cell, &mut seen);
            is_revisit || points == made.points().into()
        })
    }

    /// How often the true path returns to a cell after the first wrong move, or `None` if some cell
    /// yields different points on different visits.
    fn consistent_revisits(&self) -> Option<usize> {
        let (mut yields, mut revisits, mut has_gone_wrong) = (HashMap::new(), 0, false);
        for (points, made) in self.moves() {
            has_gone_wrong |= points != made.points().into();
            match yields.insert(made.after().cell(), points) {
                Some(earlier) if earlier != points => return None,
                Some(_) => revisits += usize::from(has_gone_wrong),
                None => {}
            }
        }
        Some(revisits)
    }
}

/// Whether the points follow the true path: each cell always yields the same, or they are all
/// multiples of its B or all of its C, or they are mostly right again after going wrong.
fn follows_true_path(all: &[Series]) -> bool {
    let revisits: Option<usize> = all.iter().map(Series::consistent_revisits).sum();
    let late: Vec<_> = all.iter().flat_map(Series::since_first_wrong).collect();
    let right = late
        .iter()
        .filter(|(points, made)| *points == made.points().into())
        .count();
    revisits.is_some_and(|revisits| revisits >= CONVINCING_REVISITS)
        || are_multiples(all, |made| made.tile().into())
        || are_multiples(all, |made| made.region_size().into())
        || (right >= CONVINCING_MOVES && right * 4 >= late.len() * 3)
}

/// Whether, after going wrong, many moves' points are all multiples of the true move's `factor`.
fn are_multiples(all: &[Series], factor: fn(&Move) -> i128) -> bool {
    let late = || all.iter().flat_map(Series::since_first_wrong);
    let telling = late().filter(|&(points, made)| points != 0 && factor(made) > 1);
    telling.count() >= 3 * CONVINCING_MOVES
        && late().all(|(points, made)| points % factor(made) == 0)
}

/// Whether the points are always B times a count, and that count goes wrong as a fill's can: in the
/// same way on each visit to a cell, only in a region that has been filled before, or by carrying over.
pub fn only_counts_are_wrong(all: &[Series]) -> bool {
    let revisits: Option<usize> = all.iter().map(Series::consistent_revisits).sum();
    let goes_wrong_as_a_fill = revisits.is_some_and(|revisits| revisits >= CONVINCING_REVISITS)
        || all.iter().all(Series::is_right_on_first_visits)
        || all.iter().all(Series::carries_counts_over);
    // The count can be right, and B be multiplied in twice.
    let mut moves = all.iter().flat_map(Series::moves);
    let multiplies_twice = moves.all(|(points, made)| points % i128::from(made.tile()).pow(2) == 0);
    all.len() >= CONVINCING_SERIES
        && all.iter().all(Series::are_counts)
        && goes_wrong_as_a_fill
        && !multiplies_twice
}

/// The stage that explains every series, if exactly one does.
pub fn place(all: &[Series]) -> Option<Stage> {
    let evidence = all.iter().flat_map(Series::since_first_wrong).count();
    // Scoring the cell that the die leaves looks like a late start along the true path.
    let starts_rightly = all.iter().all(Series::is_right_on_first_move);
    match (
        all.iter().all(Series::fits_some_path),
        follows_true_path(all),
    ) {
        (true, false) if starts_rightly && evidence >= CONVINCING_MOVES => Some(Stage::Movement),
        (false, true) => Some(Stage::Scoring),
        _ => None,
    }
}

#[test]
fn scoring_the_cell_that_the_die_leaves_is_not_taken_for_another_path() {
    // The start is worth as much as the cell below it, so a path that sets off south fits the points.
    let board = crate::generate::presets::drawn(&["2513", "2564"]);
    let case = Case::new(board, 30, crate::solver::Rules::Boj);
    let walk = case.walk();
    let mut total = 0;
    let totals = (0..case.k()).map(|moves| {
        total += i128::from(rules::score(case.board(), walk.at(moves).state().cell()));
        total
    });
    let series = Series::new(&case, totals);
    assert!(series.fits_some_path());
    assert_ne!(place(&[series]), Some(Stage::Movement));
}
