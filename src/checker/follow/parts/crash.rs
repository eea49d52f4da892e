//! What was wrong at the moment when a program crashed within a move. Only a move that must reverse
//! is looked into: the program went off the board, or reversed to something that is no heading.

use super::checks::{Check, MoveJudge, Plan};
use crate::checker::crash::{Crash, Listing};
use crate::checker::follow::table::Table;
use crate::checker::follow::trace::{Entry, Trace};
use crate::checker::follow::walk::{self, Code};
use crate::checker::follow::{Followed, Part, Remark, Role, Value, WrongHeading};

/// The failed check of the edge, if the run that ends at moment `last` crashed in a reversal.
pub fn check(judge: &MoveJudge, listing: &Listing, last: usize) -> Option<Check> {
    let (moment, reading) = (&judge.table[last], judge.reading);
    let (run, trace, position) = (moment.run, &moment.run.trace, &reading.position);
    let is_in_a_move = !moment.is_last_move() && moment.steps.end < trace.steps.len();
    let crash = Crash::of(&run.outcome, Some(listing))
        .filter(|it| run.has_crashed() && is_in_a_move && it.may_be_bad_index())?;
    let (from, edge) = (position.cells[last]?, judge.aim_after(last)?);
    if moment.board().neighbour(from, edge).is_some() {
        return None;
    }
    let entries = trace
        .scope_at(moment.steps.end, trace.steps.len())
        .entries();
    let pose = reading.pose(|it| it.value_among(&entries).cloned());
    // Once the die is on another cell of the board, the edge has done its job.
    let cell = pose.cell(moment.board());
    let (has_stayed, has_rolled) = (cell == Some(from), cell.is_some_and(|it| it != from));
    let (roll, move_number) = (edge.reversed(), moment.number as u64 + 1);
    let followed = |role, variable: &str, value, expected| Followed {
        case: run.case.with_moves(move_number),
        move_number,
        role,
        variable: variable.to_owned(),
        value,
        expected: Some(expected),
        base: (role != Role::Heading).then_some(position.base),
        headings: (role == Role::Heading).then_some(WrongHeading {
            held: None,
            expected: roll,
        }),
        remark: Some(Remark::AtCrash),
    };
    let no_heading = || {
        let code = &reading.heading.as_ref()?.code;
        let series = code.variables().next()?;
        let (value, right) = (series.value_among(&entries)?, code.value_for(series, roll)?);
        (pose.heading.is_none() && !has_rolled)
            .then(|| followed(Role::Heading, series.name(), value.clone(), right))
    };
    let off_the_board = || {
        let [row, column] = [from.row(), from.col()].map(|it| it as i64 + position.base);
        let (role, series, along, across, ahead) = match edge.offset() {
            (0, right) => (Role::Column, &position.column, column, row, right as i64),
            (down, _) => (Role::Row, &position.row, row, column, down as i64),
        };
        let [outside, inside, across] = [along + ahead, along - ahead, across].map(Value::Number);
        if series.value_among(&entries) == Some(&outside) {
            return Some(followed(role, series.name(), outside, inside));
        }
        // Many programs keep the next cell in variables of its own until the end of the move.
        let used = used_at_crash(judge.table, trace, &crash, listing).filter(|_| has_stayed)?;
        let holding = |value: &Value| used.iter().find(|it| it.value == *value);
        let variable = holding(&across).and(holding(&outside))?;
        Some(followed(role, &variable.name, outside, inside))
    };
    let wrong = no_heading().or_else(off_the_board)?;
    let (moment, edge) = (last, Some(edge));
    Some(Check {
        is_idle: wrong.role != Role::Heading && pose.heading != Some(roll),
        ..Check::of_value(Part::Edge, Plan { moment, roll, edge }, wrong)
    })
}

/// The variables in the statement that crashed. Constants are left out, because the board's size can
/// equal a coordinate that is off the board.
fn used_at_crash(
    table: &Table,
    trace: &Trace,
    crash: &Crash,
    listing: &Listing,
) -> Option<Vec<Entry>> {
    let step = &trace.steps[walk::crashed_step(trace, crash)?];
    let mut entries = step.before.entries();
    let used = Code::new(listing, trace).paths(&step.site, &entries);
    let is_constant = |name: &str| {
        let mut before_moves = table.series.iter().flat_map(|it| &it.names);
        before_moves.any(|it| it.path == name) && !table.is_assigned(name)
    };
    entries.retain(|it| used.contains(&it.name) && !is_constant(&it.name));
    Some(entries)
}
