//! Where the die's cell is known, a move's points divided by B are the program's C.

use super::prober::Measured;
use super::route::legal_size;
use crate::checker::plan::JUDGE_SIDE;
use crate::checker::trials::Trials;
use crate::checker::{Fact, Failure, Finding, Shape};
use crate::input::Case;
use crate::solver::{Board, Rules};

/// Simplest first. `#` holds B. The first move lands on the second cell of the first row.
#[rustfmt::skip]
const SHAPES: [(Shape, &[&str]); 14] = [
    (Shape::Alone, &[".#.", "...", "..."]),
    (Shape::Pair, &[".##.", "....", "...."]),
    (Shape::Pair, &[".#.", ".#.", "..."]),
    (Shape::Pair, &["##.", "...", "..."]),
    (Shape::Line, &[".###.", ".....", ".....", ".....", "....."]),
    (Shape::Line, &[".#..", ".#..", ".#..", "...."]),
    (Shape::Bend, &[".#..", ".##.", "....", "...."]),
    (Shape::Bend, &[".#...", ".#.#.", ".###.", ".....", "....."]),
    (Shape::Diagonal, &[".#..", "#.#.", "....", "...."]),
    (Shape::Apart, &[".#.#", "....", "....", ".#.."]),
    (Shape::Block, &[".##.", ".##.", "....", "...."]),
    (Shape::WholeBoard, &["###", "###", "###"]),
    (Shape::WholeBoard, &["####", "####"]),
    (Shape::WholeBoard, &["##", "##", "##", "##"]),
];

/// The values of B. Points that come from some other cell or formula are not multiples of them all.
const NUMBERS: [u8; 4] = [5, 4, 3, 6];

/// Measures C on the first move, on shapes that tell fills apart.
pub fn on_first_move(trials: &mut Trials, rules: Rules) -> Measured<Finding> {
    let full_row = "#".repeat(JUDGE_SIDE);
    let large = [full_row.as_str(); JUDGE_SIDE];
    let shapes = [&SHAPES[..], &[(Shape::Large, &large)]].concat();
    let cases = shapes.iter().zip(NUMBERS.iter().cycle());
    let cases: Vec<_> = cases
        .map(|((_, rows), &number)| drawn(rows, number, rules))
        .collect();
    let Some(counts) = first_counts(trials, &cases)? else {
        return Ok(None);
    };
    let size = |case: &Case| (case.board().rows(), case.board().cols());
    let measured = || cases.iter().zip(counts.iter().copied());
    for ((case, count), (shape, rows)) in measured().zip(shapes) {
        let first = case.true_move(1);
        let is_wrong = |count: &i128| *count != first.region_size().into();
        // A die that is off a board of this size scores nothing, just as a C of 0 does.
        let scores =
            measured().any(|(other, it)| size(other) == size(case) && it.unwrap_or(0) != 0);
        let Some(count) = count.filter(|count| is_wrong(count) && scores) else {
            continue;
        };
        let renumbered = NUMBERS.map(|number| drawn(rows, number, rules));
        let again = first_counts(trials, &renumbered)?.unwrap_or_default();
        if grows_with_number(&again) {
            return Ok(None);
        }
        if again.into_iter().flatten().filter(is_wrong).count() > 1 {
            let cell = first.after().cell();
            let is_multiple = measured().all(|(other, seen)| {
                let size = other.board().region_size(cell);
                seen.is_none_or(|seen| seen == count.saturating_mul(size.into()))
            });
            let fact = Fact::Region {
                cell,
                count,
                shape,
                is_multiple,
            };
            let case = case.clone();
            return Ok(Some(Finding { fact, case }));
        }
    }
    Ok(None)
}

/// Whether `counts`, one for each of [`NUMBERS`], are in proportion to them. The program's C can then
/// be right, and B be multiplied in twice.
fn grows_with_number(counts: &[Option<i128>]) -> bool {
    let Some(&Some(first)) = counts.first() else {
        return false;
    };
    let is_in_proportion = |(count, number): (&Option<i128>, u8)| {
        count.is_some_and(|count| {
            count.saturating_mul(NUMBERS[0].into()) == first.saturating_mul(number.into())
        })
    };
    first != 0 && counts.iter().zip(NUMBERS).all(is_in_proportion)
}

/// The program's C for each case that it answers, or `None` if some answer is not B × anything.
fn first_counts(trials: &mut Trials, cases: &[Case]) -> Measured<Vec<Option<i128>>> {
    let answers = trials.answers(cases)?;
    let count = |(case, answer): (&Case, Option<i128>)| {
        let number = i128::from(case.board().numbers()[1]);
        match answer {
            Some(points) if points % number != 0 => None,
            _ => Some(answer.map(|points| points / number)),
        }
    };
    Ok(cases.iter().zip(answers).map(count).collect())
}

/// One move on `rows`, with `number` for `#`. No other two cells that touch are equal.
fn drawn(rows: &[&str], number: u8, rules: Rules) -> Case {
    let others: Vec<_> = (1..=6).filter(|&other| other != number).collect();
    let (height, width) = legal_size((rows.len(), rows[0].len()), rules);
    let board = Board::from_fn(height, width, |row, col| {
        match rows.get(row).and_then(|line| line.as_bytes().get(col)) {
            Some(b'#') => number,
            _ => others[(2 * row + col) % others.len()],
        }
    });
    Case::new(board, 1, rules)
}

/// Measures C on the last move of `failure`, for a program in which only C is ever wrong.
pub fn on_failing_move(failure: &Failure) -> Option<Finding> {
    let case = &failure.case;
    let made = case.true_move(case.k());
    let cell = made.after().cell();
    let region = case.board().region(cell);
    let mut earlier = case.true_moves().take(case.k() as usize - 1);
    let is_revisit = earlier.any(|made| region.contains(&made.after().cell()));
    let count = failure.points_added()? / i128::from(made.tile());
    let counts = case.true_moves().map(|made| i128::from(made.region_size()));
    let shape = if case.k() > 1 && count == counts.sum() {
        Shape::CarriedOver
    } else if is_revisit {
        Shape::Revisited
    } else {
        Shape::Other
    };
    let fact = Fact::Region {
        cell,
        count,
        shape,
        is_multiple: false,
    };
    let case = case.clone();
    Some(Finding { fact, case })
}
