//! What a move did: the statements that read or changed a variable with a role, or one that was worked
//! out from such a variable.

use std::collections::HashSet;
use std::ops::Range;

use super::code::Code;
use super::paths::is_within;
use super::traced::{Change, Fill, Read, Statement};
use crate::checker::crash::SourceLine;
use crate::checker::follow::roles::RoleReading;
use crate::checker::follow::trace::{Entry, Kind, Site, Trace, root};
use crate::checker::follow::{Role, words};

const MOST_STATEMENTS: usize = 60;
/// A whole array is shown if it is no longer than a die with an unused first place.
const MOST_ELEMENTS: usize = 7;

pub struct Lister<'a> {
    pub trace: &'a Trace,
    pub code: Code<'a>,
    pub reading: &'a RoleReading,
    pub fill_heads: Vec<Site>,
}

/// A call that is under way, and its variables that hold something of the die.
struct Call<'a> {
    frame: u64,
    function: &'a str,
    derived: HashSet<String>,
}

impl Lister<'_> {
    pub fn of_move(&self, steps: Range<usize>, mut fill: Option<Fill>) -> Vec<Statement> {
        let (mut rows, mut calls) = (Vec::new(), Vec::<Call>::new());
        let (mut index, mut was_listed) = (steps.start, false);
        while index < steps.end && rows.len() < MOST_STATEMENTS {
            let step = &self.trace.steps[index];
            let site = self.trace.site(step);
            calls.retain(|it| {
                it.frame == step.frame || (it.frame < step.frame && it.function != site.function)
            });
            if calls.last().is_none_or(|it| it.frame != step.frame) {
                let arguments = self
                    .trace
                    .entries(step.before)
                    .into_iter()
                    .filter(|it| was_listed && !it.is_global);
                let derived = arguments.map(|it| root(&it.name).to_owned()).collect();
                calls.push(Call {
                    frame: step.frame,
                    function: &site.function,
                    derived,
                });
            }
            let (depth, fill_end) = (calls.len() - 1, self.fill_end(index, steps.end));
            if site.kind == Kind::Statement {
                let end = fill_end.unwrap_or_else(|| self.statement_end(index, steps.end));
                let row = self.row(index..end, &mut calls[depth].derived, fill_end.is_some());
                was_listed = row.is_some();
                if let Some(row) = row {
                    let fill = fill_end.and_then(|_| fill.take());
                    push(&mut rows, Statement { depth, fill, ..row });
                }
            }
            index = fill_end.unwrap_or(index + 1);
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
        let function = &self.trace.site(first_pass).function;
        for entry in self.trace.entries(first_pass.before) {
            let Some(role) = self.reading.role_of(&entry, function) else {
                continue;
            };
            let name = root(&entry.name);
            let assigns = |site: &&Site| {
                (entry.is_global || site.function == *function)
                    && words::assigns(&self.code.text(site), name)
            };
            let mut sites: Vec<_> = self.trace.steps[..end]
                .iter()
                .map(|it| self.trace.site(it))
                .collect();
            sites.retain(|it| it.function == *function || it.function.is_empty());
            let assigning: Vec<_> = self.trace.sites().iter().filter(assigns).collect();
            let last = sites.into_iter().rfind(|it| assigning.contains(it));
            // C and Java give a global its value before any statement runs.
            let Some(line) =
                last.map_or_else(|| self.code.definition(name), |it| self.code.line(it))
            else {
                continue;
            };
            let change = Change {
                name: entry.name,
                role: Some(role),
                from: None,
                to: entry.value,
            };
            match rows.iter_mut().find(|it| it.line == line) {
                Some(row) => row.changes.push(change),
                None => rows.push(Statement {
                    changes: vec![change],
                    ..Statement::bare(line)
                }),
            }
        }
        rows.sort_by_key(|it| it.line.number);
        rows
    }

    /// One step, whatever it reads.
    pub fn of_step(&self, index: usize) -> Option<Statement> {
        self.row(index..index + 1, &mut HashSet::new(), true)
    }

    /// The first step after `index` that is not in a function that it calls.
    fn statement_end(&self, index: usize, limit: usize) -> usize {
        let steps = &self.trace.steps;
        (index + 1..limit)
            .find(|it| steps[*it].frame <= steps[index].frame)
            .unwrap_or(limit)
    }

    /// Where the fill ends, if step `index` is its loop or its call.
    fn fill_end(&self, index: usize, limit: usize) -> Option<usize> {
        let (trace, steps) = (self.trace, &self.trace.steps);
        let (site, frame) = (trace.site(&steps[index]), steps[index].frame);
        let changes = |end: usize, is_wanted: fn(Role) -> bool| {
            let before = trace.entries(steps[index].before);
            let after = trace.entries(trace.scope_at(index, end));
            let mut changed = after.iter().filter(|it| !before.contains(it));
            changed.any(|it| {
                self.reading
                    .role_of(it, &site.function)
                    .is_some_and(is_wanted)
            })
        };
        if site.kind != Kind::Statement {
            None
        } else if self
            .fill_heads
            .iter()
            .any(|it| it.kind == Kind::Pass && it.span == site.span)
        {
            let is_outside = |at: &usize| {
                let is_inside = site.span.contains(&trace.site(&steps[*at]).span.start);
                steps[*at].frame < frame || (steps[*at].frame == frame && !is_inside)
            };
            let end = (index + 1..limit).find(is_outside).unwrap_or(limit);
            (!changes(end, |role| matches!(role, Role::Face(_)))).then_some(end)
        } else {
            let end = self.statement_end(index, limit);
            let fills = steps[index + 1..end]
                .iter()
                .any(|it| self.fill_heads.contains(trace.site(it)));
            (fills && !changes(end, |role| role != Role::Total)).then_some(end)
        }
    }

    /// The statement that begins `steps`. `None` if it has nothing to do with the die, and need not be listed.
    fn row(
        &self,
        steps: Range<usize>,
        derived: &mut HashSet<String>,
        must_list: bool,
    ) -> Option<Statement> {
        let site = self.trace.site(&self.trace.steps[steps.start]);
        let before = self.trace.entries(self.trace.steps[steps.start].before);
        let after = self
            .trace
            .entries(self.trace.scope_at(steps.start, steps.end));
        let (text, paths) = (self.code.text(site), self.code.paths(site, &before));
        let role = |entry: &Entry| self.reading.role_of(entry, &site.function);
        let is_of_die = |path: &str| {
            let path = path.trim_end_matches('[');
            derived.contains(root(path))
                || before
                    .iter()
                    .any(|it| is_within(&it.name, path) && role(it).is_some())
        };
        let changed = after.iter().filter(|it| !before.contains(it));
        let changed =
            changed.filter(|it| role(it).is_some() || words::assigns(&text, root(&it.name)));
        let changes: Vec<_> = changed
            .map(|entry| Change {
                name: entry.name.clone(),
                role: role(entry),
                from: before
                    .iter()
                    .find(|it| it.name == entry.name)
                    .map(|it| it.value.clone()),
                to: entry.value.clone(),
            })
            .collect();
        if !must_list
            && changes.iter().all(|it| it.role.is_none())
            && !paths.iter().any(|it| is_of_die(it))
        {
            return None;
        }
        let mut row = Statement {
            changes,
            ..Statement::bare(self.code.line(site)?)
        };
        for path in &paths {
            let is_written = words::assigns(&text, root(path)) && !is_of_die(path);
            let is_told = row.changes.iter().any(|it| is_within(&it.name, path));
            let read = value_of(path, &before).filter(|_| !is_told && !is_written);
            let is_entry = read.is_some() && path.contains('[') && !is_of_die(path);
            add_new(
                &mut row.reads,
                read.map(|value| Read {
                    name: path.clone(),
                    value,
                }),
            );
            add_new(
                &mut row.tables,
                is_entry.then(|| self.code.table(root(path))).flatten(),
            );
        }
        let written = paths
            .iter()
            .map(|it| root(it))
            .filter(|it| words::assigns(&text, it));
        // An object that has a role in it also holds the board and its tables.
        let is_new = |name: &&str| {
            !before
                .iter()
                .any(|it| root(&it.name) == *name && role(it).is_some())
        };
        derived.extend(written.filter(is_new).map(str::to_owned));
        Some(row)
    }
}

impl Statement {
    fn bare(line: SourceLine) -> Self {
        Self {
            line,
            depth: 0,
            changes: Vec::new(),
            reads: Vec::new(),
            tables: Vec::new(),
            fill: None,
        }
    }
}

/// One value, or a short array.
fn value_of(path: &str, entries: &[Entry]) -> Option<String> {
    let within: Vec<_> = entries
        .iter()
        .filter(|it| is_within(&it.name, path))
        .collect();
    let is_array = (0..)
        .zip(&within)
        .all(|(index, it)| it.name == format!("{path}[{index}]"));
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
