//! What was wrong at the moment when a program crashed within a move.

use super::checks::{Check, Checker};
use super::fault::{Fault, Slip};
use crate::checker::crash::{Crash, Listing};
use crate::checker::follow::roles::Reading;
use crate::checker::follow::table::Table;
use crate::checker::follow::trace::Entry;
use crate::checker::follow::walk::{self, Code};
use crate::checker::follow::{Followed, Part, Remark, Role, Value, WrongHeading};
use crate::solver::Heading;

/// `last` is the last sample of a run. Only a move that must reverse is looked into: the program went
/// off the board, or reversed to something that is no heading.
pub fn wrong_at_crash(
    table: &Table,
    reading: &Reading,
    listing: &Listing,
    last: usize,
) -> Option<Followed> {
    let checker = Checker::new(table, reading, true);
    followed(&checker, listing, last).map(|(followed, _)| followed)
}

pub fn check(checker: &Checker, listing: &Listing, last: usize) -> Option<Check> {
    let (followed, edge) = followed(checker, listing, last)?;
    Some(Check {
        part: Part::Edge,
        sample: last,
        roll: edge.reversed(),
        turn: None,
        edge: Some(edge),
        is_idle: followed.role != Role::Heading && !had_reversed(checker, last, edge),
        is_sure: true,
        fault: Some(Fault {
            part: Part::Edge,
            move_number: followed.move_number,
            edge: Some(edge),
            variable: followed.variable.clone(),
            role: followed.role,
            value: followed.value.clone(),
            slip: Slip::Value(Box::new(followed)),
        }),
    })
}

/// The variables of the loop of moves when the run ended.
fn last_entries(table: &Table, last: usize) -> Vec<Entry> {
    let (sample, trace) = (&table.samples[last], &table.samples[last].run.trace);
    trace.entries(trace.scope_at(sample.steps.end, trace.steps.len()))
}

fn had_reversed(checker: &Checker, last: usize, edge: Heading) -> bool {
    let entries = last_entries(checker.table, last);
    let pose = checker.reading.pose(|it| it.value_among(&entries).cloned());
    pose.heading == Some(edge.reversed())
}

fn followed(checker: &Checker, listing: &Listing, last: usize) -> Option<(Followed, Heading)> {
    let Checker { table, reading, .. } = *checker;
    let (sample, position) = (&table.samples[last], &reading.position);
    let run = sample.run;
    let crash = Crash::of(&run.outcome, Some(listing))
        .filter(|it| run.has_crashed() && it.may_be_bad_index())?;
    let (from, edge) = (position.cells[last]?, checker.aim_after(last)?);
    let is_in_a_move = !sample.is_last_move() && sample.steps.end < run.trace.steps.len();
    if !is_in_a_move || sample.board().neighbour(from, edge).is_some() {
        return None;
    }
    let number = sample.number as u64 + 1;
    let wrong = |role, variable: &str, value: Value, expected| Followed {
        case: run.case.with_moves(number),
        move_number: number,
        role,
        variable: variable.to_owned(),
        value,
        expected,
        base: (role != Role::Heading).then_some(position.base),
        headings: (role == Role::Heading).then_some(WrongHeading {
            held: None,
            expected: edge.reversed(),
        }),
        remark: Some(Remark::AtCrash),
    };
    let entries = last_entries(table, last);
    if let Some(compass) = &reading.heading
        && let Some(series) = compass.variables().next()
        && let Some(value) = series.value_among(&entries)
        && compass
            .read(|it| it.value_among(&entries).cloned())
            .is_none()
        && let Some(expected) = compass.value_for(series, edge.reversed())
    {
        // Once the die has rolled back, such a value is the turn's.
        let pose = reading.pose(|it| it.value_among(&entries).cloned());
        let has_stayed =
            (pose.row, pose.column) == (Some(from.row() as i64), Some(from.col() as i64));
        return has_stayed.then(|| {
            (
                wrong(Role::Heading, series.name(), value.clone(), Some(expected)),
                edge,
            )
        });
    }

    let (row, column) = (
        from.row() as i64 + position.base,
        from.col() as i64 + position.base,
    );
    let (role, series, along, across, ahead) = match edge.offset() {
        (0, right) => (Role::Column, &position.column, column, row, right as i64),
        (down, _) => (Role::Row, &position.row, row, column, down as i64),
    };
    let outside = Value::Number(along + ahead);
    let variable = match series.value_among(&entries) == Some(&outside) {
        true => series.name().to_owned(),
        // Many programs keep the next cell apart until the end of the move.
        false => {
            let step = &run.trace.steps[walk::crashed_step(&run.trace, &crash)?];
            let entries = run.trace.entries(step.before);
            let used = Code::new(listing, &run.trace).paths(run.trace.site(step), &entries);
            // The board's size can equal the coordinate that is outside it.
            let is_constant = |name: &str| {
                let mut before_moves = table.series.iter().flat_map(|it| &it.names);
                before_moves.any(|it| it.path == name) && !table.is_assigned(name)
            };
            let holding = |value: &Value| {
                let is_it = |it: &&Entry| {
                    it.value == *value && used.contains(&it.name) && !is_constant(&it.name)
                };
                entries.iter().find(is_it).map(|it| it.name.clone())
            };
            holding(&Value::Number(across)).and(holding(&outside))?
        }
    };
    Some((
        wrong(role, &variable, outside, Some(Value::Number(along - ahead))),
        edge,
    ))
}
