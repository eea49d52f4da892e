//! The roles that the starter's names give. Values show nothing of a variable that has not changed
//! yet, and little of one in a half-written program.
//!
//! A learner may leave those variables alone and write the part with others. So one that never
//! changes gets its role only if nothing shows that the part is written.

use super::Position;
use super::tipping::{SIDES, opposite};
use crate::checker::follow::Role;
use crate::checker::follow::table::{Series, Table};
use crate::solver::{Heading, Side};

/// A `row` and a `col` that change may be a fill's, unless this many of the starter's names are there.
const FEWEST_NAMES: usize = 4;

/// The variable with the starter's name and first value for `role`.
fn variable(table: &Table, role: Role) -> Option<Series> {
    let (name, start) = match role {
        Role::Column => ("col", 0),
        Role::Row | Role::Total => (role.name(), 0),
        Role::Heading => (role.name(), Heading::East as i64),
        Role::Face(side) => {
            let face = table.moments.first()?.run.case.die().face(side);
            (role.name(), face.pips().into())
        }
    };
    table.with_fixed_start().find_map(|series| {
        let name = series.names.iter().find(|it| it.path == name)?;
        (series.start() == Some(start)).then(|| Series {
            names: vec![name.clone()],
            is_named: true,
            ..series.clone()
        })
    })
}

fn all(table: &Table) -> Vec<Series> {
    let roles = [Role::Row, Role::Column, Role::Heading, Role::Total];
    let roles = roles.into_iter().chain(SIDES.map(Role::Face));
    roles.filter_map(|role| variable(table, role)).collect()
}

/// The variables that the moves change, and that have no name from the starter.
fn others<'a>(table: &'a Table) -> impl Iterator<Item = &'a Series> {
    let named = all(table);
    table
        .with_fixed_start()
        .filter(move |it| !it.is_constant() && named.iter().all(|named| named.values != it.values))
}

pub fn row_and_column(table: &Table) -> Option<(Series, Series)> {
    let (row, column) = (variable(table, Role::Row)?, variable(table, Role::Column)?);
    let steps_off = |it: &Series| {
        matches!(it.start(), Some(0 | 1))
            && (table.moves()).all(|index| matches!(it.change(index), Some(-1..=1)))
            && it.names.iter().any(|name| table.is_assigned(&name.path))
    };
    let is_plausible = match row.is_constant() && column.is_constant() {
        true => !others(table).any(steps_off),
        false => all(table).len() >= FEWEST_NAMES,
    };
    is_plausible.then_some((row, column))
}

pub fn heading(table: &Table, position: &Position) -> Option<Series> {
    let has_cell_east =
        |index: &usize| position.after_edge(table, index - 1, Heading::East) == Some(Heading::East);
    let mut shifts = (table.moves().filter(has_cell_east)).map(|it| position.shift(it));
    let first = shifts.next();
    let keeps_one_way = shifts.all(|shift| Some(shift) == first);
    variable(table, Role::Heading).filter(|it| !it.is_constant() || keeps_one_way)
}

pub fn total(table: &Table) -> Option<Series> {
    // Every move is worth a point at least.
    let mut runs = table.moments.iter().map(|it| it.run);
    let prints_points =
        runs.any(|run| run.case.k() > 9 && run.answer() >= Some(run.case.k().into()));
    variable(table, Role::Total).filter(|it| !it.is_constant() || !prints_points)
}

pub fn faces(table: &Table, position: &Position) -> Vec<(Side, Series)> {
    let named = |side| variable(table, Role::Face(side));
    let changes = |side| named(side).is_some_and(|it| !it.is_constant());
    let is_in_use = |side| named(side).is_some_and(|it| table.is_mentioned(it.name()));
    if !SIDES.into_iter().any(changes) {
        let is_pips = |it: &&Series| {
            (it.distinct().iter()).all(|value| matches!(value.number(), Some(0..=6)))
                && it.start() > Some(1)
        };
        let turns_by_another =
            position.ever_turns(table) && !is_in_use(Side::Bottom) && !is_in_use(Side::Top);
        if turns_by_another || others(table).filter(is_pips).count() > 1 {
            return Vec::new();
        }
    }
    // Three faces are enough, so the one opposite a face that changes may be left over.
    let is_left_over = |side: Side| !changes(side) && !is_in_use(side) && changes(opposite(side));
    let kept = SIDES.into_iter().filter(|side| !is_left_over(*side));
    kept.filter_map(|side| Some((side, named(side)?))).collect()
}
