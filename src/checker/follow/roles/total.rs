//! Finds the running total.

use super::{Position, Tally};
use crate::checker::follow::table::{Series, Table};
use crate::solver::rules::score;

/// The variable that ends every run holding what the program printed. A program that collects its
/// path first adds it up in one of the `later` loops.
pub fn printed(table: &Table, later: &[Table]) -> Option<Series> {
    let alike = later.iter().filter(|other| other.runs == table.runs);
    [table].into_iter().chain(alike).find_map(|table| {
        let ends = table.samples.iter().enumerate();
        let ends = ends.filter(|(_, sample)| sample.is_last_move());
        let answers: Vec<_> = ends
            .filter_map(|(index, sample)| Some((index, sample.run.answer()?)))
            .collect();
        let ends_as_printed = |series: &&Series| {
            let holds = |&(index, answer)| series.number(index).map(i128::from) == Some(answer);
            answers.len() > 1 && answers.iter().all(holds)
        };
        let candidates = table.series.iter().filter(ends_as_printed);
        let total = candidates.max_by_key(|series| series.start() == Some(0))?;
        match total.is_constant() {
            true => table.only_one_written(total, "+="),
            false => Some(total.clone()),
        }
    })
}

/// Where no run shows what is printed: the variable that grows by the points of the program's cell,
/// or as a faulty fill would make them.
pub fn by_points(table: &Table, position: &Position) -> Option<Series> {
    let starts_rightly = |it: &&Series| {
        (table.starts()).all(|start| it.number(start) == Some(table.samples[start].total))
    };
    let scoring = table.series.iter().filter(starts_rightly).filter(|it| {
        scores(table, position, it).reaches(50) || multiplies(table, position, it).reaches(100)
    });
    (scoring.max_by_key(|it| scores(table, position, it).held)).cloned()
}

/// How often `total` grew by a multiple of the number on the program's cell, as it does even when
/// the fill is faulty too.
pub(super) fn multiplies(table: &Table, position: &Position, total: &Series) -> Tally {
    let grew = |index: usize| {
        let number = i64::from(table.samples[index].board().number(position.cells[index]?));
        let added = total.number(index)?.checked_sub(total.number(index - 1)?)?;
        (number > 1).then_some(added > 0 && added % number == 0)
    };
    table.moves().filter_map(grew).collect()
}

/// How often `total` grew by the points of the cell that the program was on.
pub(super) fn scores(table: &Table, position: &Position, total: &Series) -> Tally {
    let grew = |index: usize| {
        let points = score(table.samples[index].board(), position.cells[index]?);
        let added = total.number(index)?.checked_sub(total.number(index - 1)?);
        Some(added == Some(points.into()))
    };
    table.moves().filter_map(grew).collect()
}
