//! Finds the statement that wrote a wrong value.

use super::traced::{Change, Statement, TracedWalk};
use crate::checker::follow::trace::root;
use crate::checker::follow::{Fault, Part, Role, Slip, Value, words};

impl TracedWalk {
    /// The statement of move `number` that gave `variable` its wrong `value`, or else the nearest to the fault.
    pub fn writer(&self, number: u64, role: Role, variable: &str, value: &Value) -> Option<usize> {
        let rows = &self.moves.get(number as usize)?.statements;
        let changes = |is_it: &dyn Fn(&Change) -> bool| {
            rows.iter().rposition(|row| row.changes.iter().any(is_it))
        };
        // A function's own variable may have the same name, so the outermost statement is best.
        let assigns = |at: &usize| words::assigns(&rows[*at].line.text, root(variable));
        let assigning = (0..rows.len()).rev().filter(assigns);
        let is_face = |role: Role| role.part() == Part::Faces;
        let found = changes(&|it| it.name == variable && it.to == *value)
            .or_else(|| assigning.min_by_key(|at| rows[*at].depth))
            .or_else(|| changes(&|it| is_face(role) && it.role.is_some_and(is_face)));
        // If nothing wrote it, a missing turn shows in the tests at the end of the move, and any other
        // missing line is near the die's first change.
        let moves_on = |row: &Statement| {
            role != Role::Heading && row.changes.iter().any(|it| it.role.is_some())
        };
        match found.or_else(|| rows.iter().position(moves_on)) {
            Some(found) => within_call(rows, found, variable, value).or(Some(found)),
            None => rows.len().checked_sub(1),
        }
    }

    /// The test for the edge in the move of `fault`, if that test gave the wrong result. It is the last
    /// condition before the die steps, tips or scores.
    pub fn edge_test(&self, fault: &Fault) -> Option<usize> {
        let rows = &self.moves.get(fault.move_number as usize)?.statements;
        // A call's changes are made by the statements within it, which come after any test there.
        let is_call = |at: usize| rows.get(at + 1).is_some_and(|it| it.depth > rows[at].depth);
        let changes = |at: usize, is_wanted: fn(Role) -> bool| {
            let seen = rows[..=at].iter().flat_map(|row| &row.changes);
            let mut wanted = seen.filter(|it| it.role.is_some_and(is_wanted));
            !is_call(at) && wanted.any(|it| makes(&rows[at], it))
        };
        // A branch on the heading alone belongs to the step or to the faces.
        let is_test = |row: &Statement| {
            let text = &row.line.text;
            (["if", "elif", "while"].iter()).any(|it| words::mentions(text, it))
                && (row.reads.len() > 1 || !text.contains("=="))
        };
        let roll = (0..rows.len()).find(|at| changes(*at, |it| it != Role::Heading));
        let test = match roll {
            Some(roll) => rows[..roll].iter().rposition(is_test)?,
            None => rows.iter().position(is_test)?,
        };
        let has_reversed =
            (test..roll.unwrap_or(rows.len())).any(|at| changes(at, |it| it == Role::Heading));
        let was_due = !matches!(fault.slip, Slip::NeedlessReversal { .. });
        (fault.role.part() == Part::Step && !(has_reversed && was_due)).then_some(test)
    }
}

/// The statement that did the writing within the function that row `call` calls. That function knows the
/// die by another name, or returns its new value.
fn within_call(rows: &[Statement], call: usize, variable: &str, value: &Value) -> Option<usize> {
    let caller = &rows[call];
    let end = (call + 1..rows.len()).find(|it| rows[*it].depth <= caller.depth);
    let last_called = |is_it: &dyn Fn(&Statement) -> bool| {
        (call + 1..end.unwrap_or(rows.len())).rfind(|it| is_it(&rows[*it]))
    };
    let member = variable[root(variable).len()..].trim_start_matches(['.', '-', '>']);
    let is_alias = |it: &Change| !member.is_empty() && it.name.ends_with(member) && it.to == *value;
    let returns = |row: &Statement| {
        row.depth == caller.depth + 1 && words::mentions(&row.line.text, "return")
    };
    last_called(&|row| row.changes.iter().any(is_alias))
        .or_else(|| {
            last_called(&returns).filter(|_| words::assigns(&caller.line.text, root(variable)))
        })
        .or_else(|| last_called(&|row| caller.changes.iter().any(|it| makes(row, it))))
}

/// Whether `row` makes `change`, perhaps to a variable that it knows by another name.
fn makes(row: &Statement, change: &Change) -> bool {
    (row.changes.iter()).any(|it| (&it.from, &it.to) == (&change.from, &change.to))
}
