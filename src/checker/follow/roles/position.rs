//! Finds the row and the column.

use std::ops::Range;

use crate::checker::follow::table::{Series, Table};
use crate::checker::follow::tally::Tally;
use crate::solver::rules::{edge, score};
use crate::solver::{Cell, Heading, Turn};

/// A pair that scores this share of the best one's score, in percent, may be the right pair.
const RIVAL_PERCENT: usize = 88;

/// Two variables, and the path that they take.
#[derive(Clone)]
pub struct Position {
    pub row: Series,
    pub column: Series,
    /// What the program calls the first row and column.
    pub base: i64,
    /// For each moment, the program's cell if it is on the board.
    pub cells: Vec<Option<Cell>>,
    /// For each moment, the way that the program went to get there, if that was a single step.
    pub steps: Vec<Option<Heading>>,
    /// The steps that cannot be reversals at an edge, because they started with a cell behind them.
    pub plain_steps: Vec<Option<Heading>>,
    /// For each moment, the program's row and column from 0, wherever they are.
    pub points: Vec<Option<(isize, isize)>>,
}

/// The pairs that may be the row and column, best first. `named` is the starter's pair, which stands
/// unless another fits better.
pub fn find(
    table: &Table,
    total: Option<&Series>,
    named: Option<(Series, Series)>,
) -> Vec<Position> {
    let found = by_value(table, total);
    let named = named.map(|(row, column)| Position::new(table, &row, &column, 0));
    match named {
        Some(named) if found.is_empty() || found.iter().any(|it| it.points == named.points) => {
            vec![named]
        }
        _ => found,
    }
}

fn by_value(table: &Table, total: Option<&Series>) -> Vec<Position> {
    let near_corner = |it: &&Series| it.start().is_some_and(|start| (0..=2).contains(&start));
    let axes: Vec<_> = table.with_fixed_start().filter(near_corner).collect();
    let mut scored = Vec::new();
    for (row, column) in axes.iter().flat_map(|a| axes.iter().map(move |b| (*a, *b))) {
        for base in [0, 1].into_iter().filter(|_| row != column) {
            let position = Position::new(table, row, column, base);
            scored.extend(position.fit(table, total).map(|score| (score, position)));
        }
    }
    scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let best = scored.first().map_or(0, |(score, _)| *score);
    scored.retain(|(score, _)| 100 * score >= RIVAL_PERCENT * best);
    scored.into_iter().map(|(_, position)| position).collect()
}

impl Position {
    fn new(table: &Table, row: &Series, column: &Series, base: i64) -> Self {
        let from_zero = |axis: &Series, index| {
            let number = i32::try_from(axis.number(index)?).ok()?;
            isize::try_from(i64::from(number) - base).ok()
        };
        let point = |index| Some((from_zero(row, index)?, from_zero(column, index)?));
        let cell = |index: usize| {
            let (row, column) = point(index)?;
            let board = table[index].board();
            board.cell(row.try_into().ok()?, column.try_into().ok()?)
        };
        let step = |index: usize| {
            let from = (!table[index].is_first).then(|| point(index - 1))??;
            let to = point(index)?;
            let offset = (to.0 - from.0, to.1 - from.1);
            Heading::ALL.into_iter().find(|way| way.offset() == offset)
        };
        let plain_step = |index: usize| {
            let way = step(index)?;
            let behind = (table[index].board()).neighbour(cell(index - 1)?, way.reversed());
            behind.and(Some(way))
        };
        Self {
            points: table.each(point),
            plain_steps: table.each(plain_step),
            cells: table.each(cell),
            steps: table.each(step),
            row: row.clone(),
            column: column.clone(),
            base,
        }
    }

    /// How well the pair moves like a die. `None` if other variables could do as well by chance.
    fn fit(&self, table: &Table, total: Option<&Series>) -> Option<usize> {
        let is_true = |index: &usize| self.cells[*index] == Some(table[*index].state.cell());
        let true_moves = |run: &Range<usize>| run.clone().take_while(is_true).skip(1).count();
        let true_moves: usize = table.runs.iter().map(true_moves).sum();
        let rolls = table.tally(|it| Some(self.steps[it].is_some() && self.cells[it].is_some()));
        let steps = table.tally(|it| Some(self.steps[it].is_some()));
        let points = total.map_or_else(Tally::default, |it| self.scores(table, it));
        let multiples = total.map_or_else(Tally::default, |it| self.multiplies(table, it));

        // Other variables seldom reach these shares. Each alternative suits a program with another fault.
        let is_clear = if !is_true(&0) {
            !table.starts_late() && rolls.reaches(90) && points.reaches(90)
        } else if self.row.is_constant() || self.column.is_constant() {
            // A heading also goes up and down by one.
            (points.reaches(90) && rolls.reaches(10)) || self.only_goes_to_and_fro(table)
        } else {
            2 * true_moves >= 3 * table.starts().count().max(Tally::FEWEST_TRIES)
                || rolls.reaches(85)
                || (true_moves > 0 && steps.reaches(100))
                || (rolls.reaches(25) && points.reaches(80))
                || (multiples.reaches(100) && multiples.tried >= 2 * Tally::FEWEST_TRIES)
        };
        is_clear.then_some(true_moves + rolls.held + points.held.max(multiples.held / 2))
    }

    /// Whether the die rolls from edge to edge and back, as in a program that has no turn yet.
    fn only_goes_to_and_fro(&self, table: &Table) -> bool {
        let goes_on = |index: usize| {
            let last = self.steps[index - 1].unwrap_or(Heading::East);
            let step = self.steps[index];
            Some(step.is_some() && step == self.after_edge(table, index - 1, last))
        };
        table.tally(goes_on).reaches(100) && self.steps.contains(&Some(Heading::West))
    }

    /// Whether the die ever changes its way where it could have gone on.
    pub(super) fn ever_turns(&self, table: &Table) -> bool {
        let turns = |index: usize| {
            let (last, next) = (self.steps[index - 1]?, self.steps[index]?);
            let could_go_on = self.after_edge(table, index - 1, last)? == last;
            Some(could_go_on && next != last && next != last.reversed())
        };
        table.tally(turns).held > 0
    }

    /// What the move to `moment` added to the row and the column.
    pub fn shift(&self, moment: usize) -> Option<(isize, isize)> {
        let (from, to) = (self.points[moment - 1]?, self.points[moment]?);
        Some((to.0 - from.0, to.1 - from.1))
    }

    /// Whether nearly every move is a single step, or else scores the cell that it ends on.
    pub fn is_confirmed(&self, table: &Table, total: &Series) -> bool {
        let steps = table.tally(|it| Some(self.steps[it].is_some()));
        steps.reaches(85) || self.multiplies(table, total).reaches(90)
    }

    /// How often `total` grew by a multiple of the number on the program's cell, as it does even when
    /// the fill is faulty too.
    pub(super) fn multiplies(&self, table: &Table, total: &Series) -> Tally {
        table.tally(|index| {
            let number = i64::from(table[index].board().number(self.cells[index]?));
            let added = total.change(index)?;
            (number > 1).then_some(added > 0 && added % number == 0)
        })
    }

    /// How often `total` grew by the points of the cell that the program was on.
    pub(super) fn scores(&self, table: &Table, total: &Series) -> Tally {
        table.tally(|index| {
            let points = score(table[index].board(), self.cells[index]?);
            Some(total.change(index)? == i64::from(points))
        })
    }

    pub(super) fn uses(&self, series: &Series) -> bool {
        !series.is_constant()
            && (series.values == self.row.values || series.values == self.column.values)
    }

    /// The way that the rules roll from the program's cell at a moment, for a die with `heading`.
    pub fn after_edge(&self, table: &Table, moment: usize, heading: Heading) -> Option<Heading> {
        Some(edge(table[moment].board(), self.cells[moment]?, heading).0)
    }

    /// The turn that the rules make on the program's cell at a moment, with any number for A.
    pub fn turn(&self, table: &Table, moment: usize, bottom: i64) -> Option<Turn> {
        let number = table[moment].board().number(self.cells[moment]?);
        Some(Turn::between(bottom, number.into()))
    }

    /// How often the program's next step was the one that `bottom` calls for. A faulty edge must not
    /// count against `bottom`, so the turn after a reversal is left out, and a step may go
    /// through the edge.
    pub fn turns_by(&self, table: &Table, bottom: impl Fn(usize) -> Option<i64>) -> Tally {
        table.tally(|next| {
            let (landed, step) = (next - 1, self.steps[next]?);
            let turn = self.turn(table, landed, bottom(landed)?)?;
            let turned = self.unreversed_step(table, landed)?.turned(turn);
            Some(step == turned || step == self.after_edge(table, landed, turned)?)
        })
    }

    /// The step to `moment`, if it is a plain one or the first.
    pub(super) fn unreversed_step(&self, table: &Table, moment: usize) -> Option<Heading> {
        self.plain_steps[moment].or(self.steps[moment].filter(|_| table[moment].number == 1))
    }
}
