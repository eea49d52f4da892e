//! Finds the first value that differs from the rules, and decides whether it is safe to say so.

use std::ops::Range;

use super::roles::{Position, RoleReading, is_identified};
use super::table::{Moment, Series, Table};
use super::{Followed, Role, Value, WrongHeading};
use crate::solver::Heading;

/// A wrong value in one run.
pub struct Wrong<'a> {
    pub series: &'a Series,
    pub moment: usize,
    /// Its case is the run's whole case.
    pub followed: Followed,
}

/// The first wrong value among the moments of a run, if all the readings agree that it is the first.
pub fn first_wrong<'a>(
    table: &Table,
    readings: &'a [RoleReading],
    run: Range<usize>,
) -> Option<Wrong<'a>> {
    let mut each = (readings.iter()).map(|reading| earliest(table, reading, run.clone()));
    let mut agreed = each.next()?;
    for others in each {
        agreed.retain(|wrong| others.iter().any(|it| agree(&wrong.followed, &it.followed)));
    }
    agreed.into_iter().next()
}

/// Whether two readings find the same fault.
fn agree(one: &Followed, other: &Followed) -> bool {
    (one.move_number, one.role, one.headings) == (other.move_number, other.role, other.headings)
}

/// All that is wrong at the first moment where anything is. Empty if a variable that was not found may
/// have gone wrong sooner.
fn earliest<'a>(table: &Table, reading: &'a RoleReading, run: Range<usize>) -> Vec<Wrong<'a>> {
    let mut each_moment = run.map(|index| all_wrong(table, reading, index));
    let mut wrongs = each_moment.find(|it| !it.is_empty()).unwrap_or_default();
    let is_sure = !wrongs.is_empty() && is_surely_first(table, reading, &wrongs);
    wrongs.retain(|it| is_sure && is_identified(it.followed.role, it.series));
    wrongs
}

/// Every variable that differs from the rules at a moment.
pub fn all_wrong<'a>(table: &Table, reading: &'a RoleReading, index: usize) -> Vec<Wrong<'a>> {
    let wrong = |(role, series)| compare(reading, role, series, &table[index], index);
    // A lone bottom may be a copy of a face that is out of sight, and then it can start as anything.
    let has_free_start = |(role, series): &(Role, &Series)| {
        matches!(role, Role::Face(_))
            && reading.faces.sides.len() == 1
            && !series.is_constant()
            && (table.is_overwritten(series) || series.start() == Some(0))
    };
    let variables = reading.variables().into_iter();
    let variables = variables.filter(|it| !table[index].is_first || !has_free_start(it));
    variables.filter_map(wrong).collect()
}

/// Where several parts start wrongly, the program has made its first move before the loop.
pub fn is_wrong_start(wrongs: &[Wrong]) -> bool {
    (wrongs.windows(2)).all(|it| it[0].followed.role.part() == it[1].followed.role.part())
}

fn is_surely_first(table: &Table, reading: &RoleReading, wrongs: &[Wrong]) -> bool {
    let (moment, first) = (wrongs[0].moment, &wrongs[0].followed);
    let heading = reading.heading.as_ref();
    if first.role == Role::Heading && !heading.is_some_and(|it| it.is_confirmed) {
        return false;
    }
    if table[moment].is_first {
        return is_wrong_start(wrongs);
    }
    match first.role {
        // No heading, right or wrong, takes a die off the board or makes a first move that is no step.
        Role::Row | Role::Column => {
            let Position { cells, steps, .. } = &reading.position;
            heading.is_some_and(|it| it.works_at(moment - 1))
                || (steps[moment].is_some() && cells[moment].is_none())
                || (steps[moment].is_none()
                    && first.move_number == 1
                    && !may_start_with_wrong_step(table, reading, first))
        }
        Role::Face(_) => reading.faces.is_complete || first.move_number == 1,
        Role::Heading => reading.faces.is_complete,
        // Otherwise some other variable may have been taken for a row or a column that started wrong.
        Role::Total => reading.position.is_confirmed(table, wrongs[0].series),
    }
}

/// Whether a variable with no role starts as the jump that the first move made, as a heading that is
/// kept as a step would.
fn may_start_with_wrong_step(table: &Table, reading: &RoleReading, first: &Followed) -> bool {
    let jump = (first.value.number()).and_then(|it| it.checked_sub(reading.position.base));
    let has_role = |series: &Series| reading.variables().iter().any(|(_, it)| *it == series);
    let mut others = (table.with_fixed_start()).filter(|it| !it.is_constant() && !has_role(it));
    reading.heading.is_none()
        && jump.is_some_and(|it| it > 1)
        && others.any(|it| it.start() == jump)
}

fn compare<'a>(
    reading: &RoleReading,
    role: Role,
    series: &'a Series,
    moment: &Moment,
    index: usize,
) -> Option<Wrong<'a>> {
    let value = series.values[index].as_ref()?;
    let (cell, base) = (moment.state.cell(), reading.position.base);
    let number = |number| Some(Value::Number(number));
    let mut headings = None;
    let expected = match role {
        Role::Row => number(cell.row() as i64 + base),
        Role::Column => number(cell.col() as i64 + base),
        Role::Total => number(moment.total),
        Role::Face(side) => {
            number(i64::from(moment.state.die().face(side).pips()) - reading.faces.offset)
        }
        Role::Heading => {
            let heading = reading.heading.as_ref()?;
            let (held, expected) = (heading.headings[index], heading.due(moment)?);
            // The west edge turns that start into east at once.
            if moment.number == 0 && held == Some(Heading::West) && heading.is_confirmed {
                return None;
            }
            headings = Some(WrongHeading { held, expected }).filter(|_| held != Some(expected));
            heading.code.value_for(series, headings?.expected)
        }
    };
    if expected.as_ref() == Some(value) {
        return None;
    }
    let remark = (reading.faces.remark).filter(|_| matches!(role, Role::Face(_)));
    let followed = Followed {
        case: moment.run.case.clone(),
        move_number: moment.number as u64,
        role,
        variable: series.name().to_owned(),
        value: value.clone(),
        expected,
        base: matches!(role, Role::Row | Role::Column).then_some(base),
        headings,
        remark,
    };
    Some(Wrong {
        series,
        moment: index,
        followed,
    })
}
