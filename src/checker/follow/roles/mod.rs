//! Gives variables their roles, from their values, or else from the names that the starter gave them.
//!
//! A faulty program soon leaves the true path, but it keeps most of the rules on its own path: its
//! heading gives its step, its faces tip that way, and its total grows by the points of its cell. So
//! each role goes to the variable that keeps most of those.

mod codes;

mod faces;
mod heading;
mod names;
mod position;
mod scrambled;

mod tipping;
mod total;

pub use faces::Faces;
pub use heading::{HeadingReading, Timing};
pub use position::Position;
pub use tipping::{opposite, source};

use super::table::{Name, Series, Table};
use super::trace::Entry;
use super::{ProgramPose, Role, Value};
use crate::checker::Monitor;
use crate::solver::Side;

/// Pairs of variables are tried, and among this many some would fit by chance. Variables that always
/// hold the same values count as one.
const MOST_CANDIDATES: usize = 100;

/// One way to give a program's variables their roles.
#[derive(Clone)]
pub struct RoleReading {
    pub position: Position,
    pub faces: Faces,
    pub heading: Option<HeadingReading>,
    pub total: Option<Series>,
}

/// Every reading that fits about as well as the best, which is first. None if no variables move like
/// a die. `later` has the other loops that run once for each move.
pub fn readings(table: &Table, later: &[Table], monitor: &Monitor) -> Vec<RoleReading> {
    if table.with_fixed_start().count() > MOST_CANDIDATES {
        return Vec::new();
    }
    let printed = total::printed(table, later);
    let named = names::row_and_column(table).filter(|(row, _)| row.read_at.makes_every_move());
    let mut readings = Vec::new();
    for position in position::find(table, printed.as_ref(), named) {
        if monitor.is_cancelled() {
            return Vec::new();
        }
        let total = (printed.clone()).or_else(|| total::by_points(table, &position));
        let total = total.or_else(|| names::total(table));
        let faces = faces::find(table, &position, &names::faces(table, &position));
        let named = names::heading(table, &position);
        let found = heading::find(table, &position, &faces, named);
        let mut headings: Vec<_> = found.into_iter().map(Some).collect();
        if headings.is_empty() {
            headings.push(None);
        }
        readings.extend(headings.into_iter().map(|heading| RoleReading {
            position: position.clone(),
            faces: faces.clone(),
            heading,
            total: total.clone(),
        }));
    }
    readings
}

impl RoleReading {
    /// The die when the variables hold what `value` gives.
    pub fn pose(&self, value: impl Fn(&Series) -> Option<Value>) -> ProgramPose {
        let number = |series: &Series| value(series)?.number();
        let from_zero = |axis: &Series| number(axis)?.checked_sub(self.position.base);
        let pips = |side| number(self.faces.variable(side)?)?.checked_add(self.faces.offset);
        ProgramPose {
            row: from_zero(&self.position.row),
            column: from_zero(&self.position.column),
            heading: self.heading.as_ref().and_then(|it| it.code.read(&value)),
            total: self.total.as_ref().and_then(number),
            faces: Side::ALL.map(pips),
        }
    }

    /// Whether the die is off the board at `moment`, or the heading variable holds no heading.
    pub fn is_outside(&self, moment: usize) -> bool {
        self.position.cells[moment].is_none()
            || self.heading.iter().any(|it| it.headings[moment].is_none())
    }

    /// Each variable with its role, in the order in which a move changes them.
    pub fn variables(&self) -> Vec<(Role, &Series)> {
        let Position { row, column, .. } = &self.position;
        let mut all = vec![(Role::Row, row), (Role::Column, column)];
        all.extend((self.faces.sides.iter()).map(|(side, it)| (Role::Face(*side), it)));
        let headings = self.heading.iter().flat_map(|it| it.code.variables());
        all.extend(headings.map(|it| (Role::Heading, it)));
        all.extend(self.total.iter().map(|it| (Role::Total, it)));
        all
    }

    /// The role of a variable that is in scope in `function`.
    pub fn role_of(&self, entry: &Entry, function: &str) -> Option<Role> {
        let mut variables = self.variables().into_iter();
        let found = variables.find(|&(role, series)| {
            let is_it = |name: &Name| name.path == entry.name && name.is_global == entry.is_global;
            series.names.iter().any(is_it)
                && (entry.is_global || series.read_at.head.function == function)
                && is_identified(role, series)
        });
        found.map(|(role, _)| role)
    }
}

/// A row or column that never changes could be any constant of the program, but for its name.
pub fn is_identified(role: Role, series: &Series) -> bool {
    series.is_named || !(matches!(role, Role::Row | Role::Column) && series.is_constant())
}
