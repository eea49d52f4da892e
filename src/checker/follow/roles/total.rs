//! Finds the running total.

use super::Position;
use crate::checker::follow::table::{Series, Table};

/// The variable that ends every run holding what the program printed. A program that collects its
/// path first adds it up in one of the `later` loops.
pub fn printed(table: &Table, later: &[Table]) -> Option<Series> {
    let alike = later.iter().filter(|other| other.runs == table.runs);
    [table].into_iter().chain(alike).find_map(|table| {
        let ends = ((0..).zip(&table.moments)).filter(|(_, it)| it.is_last_move());
        let answers = Vec::from_iter(ends.filter_map(|(at, it)| Some((at, it.run.answer()?))));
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
    let starts_rightly =
        |it: &&Series| (table.starts()).all(|start| it.number(start) == Some(table[start].total));
    let scoring = table.series.iter().filter(starts_rightly).filter(|it| {
        position.scores(table, it).reaches(50) || position.multiplies(table, it).reaches(100)
    });
    (scoring.max_by_key(|it| position.scores(table, it).held)).cloned()
}
