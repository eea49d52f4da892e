//! What a move did: the statements that read or changed a variable with a role, or one that was worked
//! out from such a variable.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::code::Code;
use super::paths::is_within;
use super::traced::{Change, Fill, Read, Statement};
use crate::checker::crash::SourceLine;
use crate::checker::follow::roles::RoleReading;
use crate::checker::follow::trace::{Entry, Kind, Site, Trace, root};
use crate::checker::follow::{Part, Role, words};

const MOST_STATEMENTS: usize = 60;
/// A whole array is shown if it is no longer than a die with an unused first place.
const MOST_ELEMENTS: usize = 7;

pub struct Lister<'a> {
    pub trace: &'a Trace,
    pub code: Code<'a>,
    pub reading: &'a RoleReading,
    pub fill_heads: Vec<Arc<Site>>,
}

/// A call that is under way.
struct Call<'a> {
    frame: u64,
    function: &'a str,
    /// Its variables whose values were worked out from one with a role.
    derived: HashSet<String>,
}

impl Lister<'_> {
    pub fn of_move(&self, steps: Range<usize>, mut fill: Option<Fill>) -> Vec<Statement> {
        let (mut rows, mut calls) = (Vec::new(), Vec::<Call>::new());
        let (mut index, mut was_listed) = (steps.start, false);
        while index < steps.end && rows.len() < MOST_STATEMENTS {
            let step = &self.trace.steps[index];
            let site = &step.site;
            calls.retain(|it| {
                it.frame == step.frame || (it.frame < step.frame && it.function != site.function)
            });
            if calls.last().is_none_or(|it| it.frame != step.frame) {
                let entries = step.before.entries();
                let arguments = entries.iter().filter(|it| was_listed && !it.is_global);
                let derived = arguments.map(|it| root(&it.name).to_owned()).collect();
                calls.push(Call {
                    frame: step.frame,
                    function: &site.function,
                    derived,
                });
            }
            let (depth, mut next) = (calls.len() - 1, index + 1);
            if site.kind == Kind::Statement {
                let fill_end = self.fill_end(index, steps.end);
                let end = fill_end.unwrap_or_else(|| self.end(index, &(0..0), steps.end));
                let row = self.row(index..end, &mut calls[depth].derived, fill_end.is_some());
                (was_listed, next) = (row.is_some(), fill_end.unwrap_or(next));
                if let Some(row) = row {
                    let fill = fill_end.and_then(|_| fill.take());
                    push(&mut rows, Statement { depth, fill, ..row });
                }
            }
            index = next;
        }
        // A program that looks its points up has no fill within the move.
        let adds = |row: &&mut Statement| row.changes.iter().any(|it| it.role == Some(Role::Total));
        if let Some(row) = rows.iter_mut().find(adds) {
            row.fill = row.fill.or(fill);
        }
        rows
    }

    /// The statements that gave the variables with roles their first values, before step `end`.
    pub fn of_start(&self, end: usize) -> Vec<Statement> {
        let mut rows: Vec<Statement> = Vec::new();
        let Some(first_pass) = self.trace.steps.get(end) else {
            return rows;
        };
        let function = &first_pass.site.function;
        let mut sites = self.trace.sites.clone();
        sites.retain(|it| it.function == *function || it.function.is_empty());
        for entry in first_pass.before.entries() {
            let Some(role) = self.reading.role_of(&entry, function) else {
                continue;
            };
            let (name, mut assigning) = (root(&entry.name), sites.clone());
            assigning.retain(|it| {
                (entry.is_global || it.function == *function)
                    && words::assigns(&self.code.text(it), name)
            });
            let last = (self.trace.steps[..end].iter()).rfind(|it| assigning.contains(&it.site));
            // C and Java give a global its value before any statement runs.
            let line =
                last.map_or_else(|| self.code.definition(name), |it| self.code.line(&it.site));
            let change = Change {
                name: entry.name,
                role: Some(role),
                from: None,
                to: entry.value,
            };
            rows.extend(line.map(|it| Statement::new(it, vec![change])));
        }
        rows.sort_by_key(|it| it.line.number);
        let mut merged = Vec::new();
        rows.into_iter().for_each(|it| push(&mut merged, it));
        merged
    }

    /// One step, whatever it reads.
    pub fn of_step(&self, index: usize) -> Option<Statement> {
        self.row(index..index + 1, &mut HashSet::new(), true)
    }

    /// Where the statement at step `index` ends, together with those in `span`.
    fn end(&self, index: usize, span: &Range<u64>, limit: usize) -> usize {
        (self.trace.exit(index, span)).map_or(limit, |it| it.min(limit))
    }

    /// Where the fill ends, if step `index` is its loop or its call.
    fn fill_end(&self, index: usize, limit: usize) -> Option<usize> {
        let (steps, site) = (&self.trace.steps, &self.trace.steps[index].site);
        let changed_roles = |end: usize| {
            let before = steps[index].before.entries();
            let mut after = self.trace.scope_at(index, end).entries();
            after.retain(|it| !before.contains(it));
            (after.into_iter()).filter_map(|it| self.reading.role_of(&it, &site.function))
        };
        if (self.fill_heads.iter()).any(|it| it.kind == Kind::Pass && it.span == site.span) {
            let end = self.end(index, &site.span, limit);
            return changed_roles(end)
                .all(|it| it.part() != Part::Faces)
                .then_some(end);
        }
        let end = self.end(index, &(0..0), limit);
        let fills = (steps[index + 1..end].iter()).any(|it| self.fill_heads.contains(&it.site));
        (fills && changed_roles(end).all(|it| it == Role::Total)).then_some(end)
    }

    /// The statement that begins `steps`. `None` if it has nothing to do with the die, and need not be listed.
    fn row(
        &self,
        steps: Range<usize>,
        derived: &mut HashSet<String>,
        must_list: bool,
    ) -> Option<Statement> {
        let step = &self.trace.steps[steps.start];
        let (site, before) = (&step.site, step.before.entries());
        let after = self.trace.scope_at(steps.start, steps.end).entries();
        let (text, paths) = (self.code.text(site), self.code.paths(site, &before));
        let role = |entry: &Entry| self.reading.role_of(entry, &site.function);
        let has_role_within =
            |path: &str| (before.iter()).any(|it| is_within(&it.name, path) && role(it).is_some());
        let is_of_die = |path: &str| {
            derived.contains(root(path)) || has_role_within(path.trim_end_matches('['))
        };
        let is_written = |path: &str| words::assigns(&text, root(path));
        let change = |entry: &Entry| {
            let earlier = before.iter().find(|it| it.name == entry.name);
            Change {
                name: entry.name.clone(),
                role: role(entry),
                from: earlier.map(|it| it.value.clone()),
                to: entry.value.clone(),
            }
        };
        let changed = after.iter().filter(|it| !before.contains(it));
        let mut changes: Vec<_> = changed.map(change).collect();
        changes.retain(|it| it.role.is_some() || is_written(&it.name));
        let has_role = changes.iter().any(|it| it.role.is_some());
        if !(must_list || has_role || paths.iter().any(|it| is_of_die(it))) {
            return None;
        }
        let mut row = Statement::new(self.code.line(site)?, changes);
        for path in &paths {
            let is_told = row.changes.iter().any(|it| is_within(&it.name, path));
            let is_read = !is_told && (is_of_die(path) || !is_written(path));
            if let Some(value) = value_of(path, &before).filter(|_| is_read) {
                let name = path.clone();
                add_new(&mut row.reads, [Read { name, value }]);
                if path.contains('[') && !is_of_die(path) {
                    add_new(&mut row.tables, self.code.table(root(path)));
                }
            }
        }
        // An object that has a role in it also holds the board and its tables.
        let roots = paths.iter().map(|it| root(it));
        let new = roots.filter(|it| is_written(it) && !has_role_within(it));
        derived.extend(new.map(str::to_owned));
        Some(row)
    }
}

impl Statement {
    fn new(line: SourceLine, changes: Vec<Change>) -> Self {
        Self {
            line,
            depth: 0,
            changes,
            reads: Vec::new(),
            tables: Vec::new(),
            fill: None,
        }
    }
}

/// One value, or a short array.
fn value_of(path: &str, entries: &[Entry]) -> Option<String> {
    let mut within: Vec<_> = entries.iter().collect();
    within.retain(|it| is_within(&it.name, path));
    let is_array = ((0..).zip(&within)).all(|(at, it)| it.name == format!("{path}[{at}]"));
    let values: Vec<_> = within.iter().map(|it| it.value.to_string()).collect();
    match within[..] {
        [only] if only.name == path => values.into_iter().next(),
        [_, ..] if is_array && within.len() <= MOST_ELEMENTS => {
            Some(format!("[{}]", values.join(", ")))
        }
        _ => None,
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// Statements that follow one another on one line become one row.
fn push(rows: &mut Vec<Statement>, row: Statement) {
    let Some(last) = rows.last_mut().filter(|it| it.line == row.line) else {
        return rows.push(row);
    };
    last.changes.extend(row.changes);
    add_new(&mut last.reads, row.reads);
    add_new(&mut last.tables, row.tables);
    last.reads
        .retain(|read| last.changes.iter().all(|it| it.name != read.name));
    last.fill = last.fill.or(row.fill);
}
