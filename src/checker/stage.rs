//! What the points that a program adds on each move say about where its die went.

use std::collections::{HashMap, HashSet};

use super::measure::wrapped;
use super::plan::{Maker, Purpose};
use super::trials::Trials;
use super::{CheckError, Options, Stage, Verdict};
use crate::input::Case;
use crate::solver::{Board, Cell, Heading, Move, rules};

/// How many boards are drawn in search of further ones that fail.
const CANDIDATES: usize = 60;
/// How many moves of each are followed at the most, and of all together. Each move costs one run.
const MOST_MOVES: u64 = 72;
const MOST_RUNS: u64 = 168;
/// A stage is believed when this many boards agree on it.
const AGREEING_BOARDS: usize = 4;
/// A cell is believed to always yield the same points after this many returns to cells.
const CONVINCING_REVISITS: usize = 4;
/// The die is believed to have stayed on the true path after this many moves past a wrong one.
const CONVINCING_MOVES: usize = 10;

/// One move of a program: the points that it added, and the move that the rules make.
type Scored = (i128, Move);

/// Every move of one failing case.
pub struct Series {
    board: Board,
    moves: Vec<Scored>,
}

impl Series {
    /// Runs the program with K = 1, 2, 3, …
    pub fn of(trials: &mut Trials, case: &Case) -> Result<Self, CheckError> {
        let totals = trials.answers(&case.at_every_k())?.into_iter();
        let points = totals.scan(0, |last, total| {
            Some(total?.saturating_sub(std::mem::replace(last, total?)))
        });
        Ok(Self {
            board: case.board().clone(),
            moves: points.zip(case.true_moves()).collect(),
        })
    }

    /// Whether each move's points are the true cell's B times some count.
    pub fn are_counts(&self) -> bool {
        (self.moves.iter()).all(|(points, made)| points % i128::from(made.tile()) == 0)
    }

    /// Whether correct scoring along some path gives these points. At an edge, that path may also
    /// wrap round or stand still, as programs that mishandle edges do.
    fn fits_some_path(&self) -> bool {
        let board = &self.board;
        let mut possible = HashSet::from([Cell::default()]);
        for (index, &(points, _)) in self.moves.iter().enumerate() {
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

    /// Whether each move's count is its own C on top of all the earlier ones.
    fn carries_counts_over(&self) -> bool {
        let mut count = 0;
        self.moves.iter().all(|(points, made)| {
            count += i128::from(made.region_size());
            *points == count * i128::from(made.tile())
        })
    }

    fn is_right_on_first_visits(&self) -> bool {
        let mut seen = vec![false; self.board.area()];
        self.moves.iter().all(|scored| {
            let cell = scored.1.after().cell();
            let is_revisit = seen[self.board.index(cell)];
            self.board.flood(cell, &mut seen);
            is_revisit || is_right(scored)
        })
    }
}

fn is_right((points, made): &Scored) -> bool {
    *points == made.points().into()
}

/// The series of `failing`, and of further boards that fail, until they agree on a stage.
pub fn gather(
    trials: &mut Trials,
    failing: &Case,
    options: &Options,
) -> Result<Vec<Series>, CheckError> {
    let moves = failing.k().min(MOST_MOVES);
    let mut maker = Maker::new(options, Purpose::Evidence);
    let draw = |index| {
        let (short_side, long_side) = [(3, 4), (4, 4), (3, 5), (4, 5)][index / 3 % 4];
        match index % 3 {
            0 => maker.busy(short_side, long_side, moves, index / 3),
            _ => maker.legible(long_side, short_side, moves, index),
        }
    };
    let mut candidates: Vec<_> = (0..CANDIDATES).map(draw).collect();
    let mut all = vec![Series::of(trials, failing)?];
    while (all.len() < AGREEING_BOARDS || place(&all).is_none())
        && all.len() as u64 * moves <= MOST_RUNS
        && let Some(trial) = trials.first_with(Verdict::WrongAnswer, &candidates)?
    {
        candidates.retain(|case| *case != trial.case);
        all.push(Series::of(trials, &trial.case)?);
    }
    Ok(all)
}

/// The stage that explains every series, if exactly one does.
pub fn place(all: &[Series]) -> Option<Stage> {
    // Scoring the cell that the die leaves looks like a late start along the true path.
    let starts_rightly = all.iter().all(|it| it.moves.first().is_none_or(is_right));
    let has_evidence = since_first_wrong(all).count() >= CONVINCING_MOVES;
    match (
        all.iter().all(Series::fits_some_path),
        follows_true_path(all),
    ) {
        (true, false) if starts_rightly && has_evidence => Some(Stage::Movement),
        (false, true) => Some(Stage::Scoring),
        _ => None,
    }
}

/// Whether the points are always B times a count, and that count goes wrong as a fill's can: in the
/// same way on each visit to a cell, only in a region that has been filled before, or by carrying over.
pub fn only_counts_are_wrong(all: &[Series]) -> bool {
    let goes_wrong_as_a_fill = each_cell_yields_the_same(all)
        || all.iter().all(Series::is_right_on_first_visits)
        || all.iter().all(Series::carries_counts_over);
    // The count can be right, and B be multiplied in twice.
    let mut moves = all.iter().flat_map(|it| &it.moves);
    let multiplies_twice = moves.all(|(points, made)| points % i128::from(made.tile()).pow(2) == 0);
    all.len() >= AGREEING_BOARDS
        && place(all) == Some(Stage::Scoring)
        && all.iter().all(Series::are_counts)
        && goes_wrong_as_a_fill
        && !multiplies_twice
}

fn since_first_wrong(all: &[Series]) -> impl Iterator<Item = &Scored> {
    (all.iter()).flat_map(|it| it.moves.iter().skip_while(|scored| is_right(scored)))
}

/// Whether each cell of the true path always yields the same points, or they are all multiples of its
/// B or all of its C, or they are mostly right again after going wrong.
fn follows_true_path(all: &[Series]) -> bool {
    let late = || since_first_wrong(all);
    let are_multiples = |factor: fn(&Move) -> i128| {
        let telling = late().filter(|(points, made)| *points != 0 && factor(made) > 1);
        telling.count() >= 3 * CONVINCING_MOVES
            && late().all(|(points, made)| points % factor(made) == 0)
    };
    let right = late().filter(|scored| is_right(scored)).count();
    each_cell_yields_the_same(all)
        || are_multiples(|made| made.tile().into())
        || are_multiples(|made| made.region_size().into())
        || (right >= CONVINCING_MOVES && right * 4 >= late().count() * 3)
}

/// Only a return to a cell after the first wrong move is evidence of that.
fn each_cell_yields_the_same(all: &[Series]) -> bool {
    let mut revisits = 0;
    for series in all {
        let (mut yields, mut has_gone_wrong) = (HashMap::new(), false);
        for scored @ (points, made) in &series.moves {
            has_gone_wrong |= !is_right(scored);
            match yields.insert(made.after().cell(), points) {
                Some(earlier) if earlier != points => return false,
                Some(_) => revisits += usize::from(has_gone_wrong),
                None => {}
            }
        }
    }
    revisits >= CONVINCING_REVISITS
}

#[test]
fn scoring_the_cell_that_the_die_leaves_is_not_taken_for_another_path() {
    // The start is worth as much as the cell below it, so a path that sets off south fits the points.
    let board = crate::generate::presets::drawn(&["2513", "2564"]);
    let case = Case::new(board.clone(), 30, crate::solver::Rules::Boj);
    let scored = |made: Move| (rules::score(&board, made.before().cell()).into(), made);
    let moves = case.true_moves().map(scored).collect();
    let series = Series { board, moves };
    assert!(series.fits_some_path());
    assert_ne!(place(&[series]), Some(Stage::Movement));
}
