//! From the first failing case to a small one whose last move is the first wrong move.

use std::ops::Range;

use super::plan::{self, JUDGE_SIDE, Maker, Purpose};
use super::trials::Trials;
use super::{CheckError, Options, Trial, Verdict};
use crate::input::Case;
use crate::solver::{Board, Rules};

/// A board that someone can follow by hand.
const SMALL_CELLS: usize = 16;
const SMALL_RUNS: usize = 164;
const CROPPING_RUNS: usize = 200;
/// A timeout within so few moves on so few cells is a hang. Later ones may be slowness, and finding
/// their first move would take many runs close to the limit.
const HANG_MOVES: usize = 160;
const HANG_CELLS: usize = 36;

/// The case that is returned has failed in a process of its own.
pub fn shrink(
    trials: &mut Trials,
    found: Trial,
    cases_run: usize,
    options: &Options,
) -> Result<Trial, CheckError> {
    let had_shared = trials.may_share();
    let smallest = find_smallest(trials, found.clone(), cases_run, options)?;
    let confirmed = trials.confirmed(smallest)?;
    match had_shared && !trials.may_share() {
        true => find_smallest(trials, found, cases_run, options),
        false => Ok(confirmed),
    }
}

fn find_smallest(
    trials: &mut Trials,
    found: Trial,
    cases_run: usize,
    options: &Options,
) -> Result<Trial, CheckError> {
    let was_stopped = found.outcome.was_stopped();
    if was_stopped && cases_run == 1 {
        return Ok(found);
    }
    let mut best = found;
    // The search itself tries small boards in ascending order, straight after the samples.
    if cases_run <= plan::samples(options.rules).len() || options.cases < Options::DEFAULT.cases {
        let moves = best.case.k();
        let small =
            plan::small_cases(options, SMALL_RUNS).map(|case| case.with_moves(case.k().max(moves)));
        improve(trials, &mut best, small)?;
    }
    if !was_stopped {
        if area(&best) > SMALL_CELLS {
            let ladder = ladder(&best.case, options);
            improve(trials, &mut best, ladder)?;
        }
        crop(trials, &mut best)?;
    } else if area(&best) > HANG_CELLS {
        return Ok(best);
    }
    best = first_wrong_move(trials, best)?;
    if best.verdict() == Verdict::WrongAnswer && area(&best) <= SMALL_CELLS {
        best = polish(trials, best, options)?;
    }
    Ok(best)
}

fn area(trial: &Trial) -> usize {
    trial.case.board().area()
}

/// Replaces `best` with the first smaller candidate that fails in the same way.
fn improve(
    trials: &mut Trials,
    best: &mut Trial,
    candidates: impl IntoIterator<Item = Case>,
) -> Result<bool, CheckError> {
    let smaller: Vec<_> = candidates
        .into_iter()
        .filter(|case| case.board().area() < area(best))
        .collect();
    let better = trials.first_with(best.verdict(), &smaller)?;
    Ok(better.map(|better| *best = better).is_some())
}

/// Fresh thin and square boards in ascending size. Cropping changes the whole walk, so it rarely
/// gets from a large board to the thin one that a fault at a far edge needs.
fn ladder(case: &Case, options: &Options) -> Vec<Case> {
    let mut maker = Maker::new(options, Purpose::Ladder);
    let sides = [5, 6, 8, 9, 10, 11, 12, 14, 17, JUDGE_SIDE - 1, JUDGE_SIDE];
    let mut sizes: Vec<_> = sides
        .iter()
        .flat_map(|&side| [(2, side), (side, 2), (side, side)])
        .collect();
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let styled = sizes
        .into_iter()
        .flat_map(|size| [0, 1, 5].map(|style| (size, style)));
    styled
        .map(|((rows, cols), style)| maker.busy(rows, cols, case.k(), style))
        .collect()
}

/// Drops rows and columns for as long as the failure survives.
fn crop(trials: &mut Trials, best: &mut Trial) -> Result<(), CheckError> {
    let budget = trials.seen().count() + CROPPING_RUNS;
    loop {
        let candidates = crops(&best.case);
        if trials.seen().count() >= budget || !improve(trials, best, candidates)? {
            return Ok(());
        }
    }
}

fn crops(case: &Case) -> Vec<Case> {
    let board = case.board();
    let cuts = |side: usize| -> Vec<Range<usize>> {
        let halves = [side / 2..side, 0..side / 2, side - side / 4..side];
        let all = halves
            .into_iter()
            .chain((0..side).rev().map(|line| line..line + 1));
        all.filter(|cut| !cut.is_empty() && side - cut.len() >= 2)
            .collect()
    };
    let without = |rows: Range<usize>, cols: Range<usize>| {
        let source =
            |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        case.with_board(Board::from_fn(
            board.rows() - rows.len(),
            board.cols() - cols.len(),
            |row, col| board.numbers()[source(row, &rows) * board.cols() + source(col, &cols)],
        ))
    };
    let row_cuts = cuts(board.rows()).into_iter();
    let mut crops: Vec<_> = match case.rules() {
        Rules::Codetree => row_cuts.map(|cut| without(cut.clone(), cut)).collect(),
        Rules::Boj => {
            let col_cuts = cuts(board.cols()).into_iter().map(|cut| without(0..0, cut));
            row_cuts
                .map(|cut| without(cut, 0..0))
                .chain(col_cuts)
                .collect()
        }
    };
    crops.sort_by_key(|case| case.board().area());
    crops
}

/// Tries K = 1, 2, 3, … in turn. Totals can part and meet again, so bisection would miss moves.
fn first_wrong_move(trials: &mut Trials, failed: Trial) -> Result<Trial, CheckError> {
    let mut earlier = failed.case.with_moves(failed.case.k() - 1).at_every_k();
    let first = if failed.outcome.was_stopped() {
        earlier.truncate(HANG_MOVES);
        trials.first_failure(&earlier)?
    } else {
        // One slow run must not turn a wrong answer, which can be explained, into a timeout.
        trials.first_wanted(&earlier, Trial::failed_by_itself)?
    };
    Ok(first.unwrap_or(failed))
}

/// Looks for a board of the same size that fails sooner, and whose cells are worth different points.
/// On any other, the program's die can leave the true path some moves before the totals show it.
fn polish(trials: &mut Trials, best: Trial, options: &Options) -> Result<Trial, CheckError> {
    let (board, mut maker) = (best.case.board(), Maker::new(options, Purpose::Polish));
    let is_legible = plan::ambiguous_cell(board).is_none();
    let lengths = [3, 6, 12, 24, 48]
        .into_iter()
        .filter(|&moves| !is_legible || moves < best.case.k());
    let styled = lengths.flat_map(|moves| (0..6).map(move |style| (moves, style)));
    let candidates: Vec<_> = styled
        .map(|(moves, style)| maker.legible(board.rows(), board.cols(), moves, style))
        .collect();
    match trials.first_with(Verdict::WrongAnswer, &candidates)? {
        Some(better) => first_wrong_move(trials, better),
        None => Ok(best),
    }
}
