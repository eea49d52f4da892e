//! One run of a program, statement by statement, for the report and the window to show.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Role;
use super::moves::Boundary;
use super::trace::{Entry, Step, Trace};
use crate::input::Case;
use crate::solver::{Heading, Side};
use crate::source::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// With `\n` for every line end.
    pub source: String,
    pub language: Language,
    pub case: Case,
    /// For each move from 0, the index of the statement at which it ends: the heading of the loop, as
    /// the program comes back to it. Empty if no loop was found, and short if the program stopped.
    pub move_ends: Vec<usize>,
    /// One for each of `move_ends`.
    pub poses: Vec<ProgramPose>,
    trace: Trace,
    labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement<'a> {
    /// From 1. For a loop or a branch, only its heading.
    pub lines: RangeInclusive<usize>,
    /// Empty at the top level of a script.
    pub function: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub value: String,
    pub role: Option<Role>,
}

/// The die as a program's variables have it. What has no variable is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProgramPose {
    /// From 0, however the program counts. It may be off the board.
    pub row: Option<i64>,
    pub column: Option<i64>,
    /// Also `None` while the variable holds something that is no heading.
    pub heading: Option<Heading>,
    pub total: Option<i64>,
    /// In the order of [`Side::ALL`]. They may repeat, or be outside 1 to 6.
    pub faces: [Option<i64>; 6],
}

impl ProgramPose {
    pub fn face(&self, side: Side) -> Option<i64> {
        self.faces[side as usize]
    }
}

/// The role of one variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// The function that it is local to.
    pub function: Option<String>,
    pub role: Role,
}

impl Recording {
    pub(super) fn new(source: &str, language: Language, case: Case, trace: Trace) -> Self {
        Self {
            source: source.to_owned(),
            language,
            case,
            move_ends: Vec::new(),
            poses: Vec::new(),
            trace,
            labels: Vec::new(),
        }
    }

    pub(super) fn mark_moves(
        &mut self,
        boundaries: &[Boundary],
        pose: impl Fn(usize) -> ProgramPose,
        labels: Vec<Label>,
    ) {
        self.move_ends = boundaries.iter().map(|it| it.step).collect();
        self.poses = (0..boundaries.len()).map(pose).collect();
        self.labels = labels;
        // The copy does not log the test that ends a loop, so that is put in here.
        if let [.., previous, last] = boundaries
            && last.is_exit
        {
            let mut test: Step = self.trace.steps[previous.step];
            (test.before, test.after) = (last.scope, last.scope);
            self.trace.steps.insert(last.step, test);
        }
    }

    /// How many statements ran. There is at least one.
    pub fn statement_count(&self) -> usize {
        self.trace.steps.len()
    }

    /// Statements are numbered from 0, in the order in which they began.
    pub fn statement(&self, index: usize) -> Option<Statement<'_>> {
        let site = self.trace.site(self.trace.steps.get(index)?);
        Some(Statement {
            lines: site.lines.clone(),
            function: &site.function,
        })
    }

    /// What is in scope after a statement, locals first. Each element with a role stands alone, and
    /// an array in which none has one is a single variable.
    pub fn variables_after(&self, index: usize) -> Vec<Variable> {
        let Some(step) = self.trace.steps.get(index) else {
            return Vec::new();
        };
        let function = &self.trace.site(step).function;
        let role = |entry: &Entry| {
            let owner = (!entry.is_global).then_some(function);
            let fits = |it: &&Label| it.name == entry.name && it.function.as_ref() == owner;
            self.labels.iter().find(fits).map(|label| label.role)
        };
        let entries = self.trace.entries(step.after);
        let mut variables = Vec::new();
        for group in entries.chunk_by(|a, b| array_of(a).is_some() && array_of(a) == array_of(b)) {
            match array_of(&group[0]) {
                Some(array) if group.iter().all(|entry| role(entry).is_none()) => {
                    let values: Vec<_> = group.iter().map(|it| it.value.to_string()).collect();
                    variables.push(Variable {
                        name: array.to_owned(),
                        value: format!("[{}]", values.join(", ")),
                        role: None,
                    });
                }
                _ => variables.extend(group.iter().map(|entry| Variable {
                    name: entry.name.clone(),
                    value: entry.value.to_string(),
                    role: role(entry),
                })),
            }
        }
        variables
    }

    /// The lines that ran in a move, in the source's order, each with its number. Move 0 is all that
    /// comes before the first.
    pub fn lines_of_move(&self, number: usize) -> Vec<(usize, &str)> {
        let Some(&end) = self.move_ends.get(number) else {
            return Vec::new();
        };
        let start = number.checked_sub(1).map_or(0, |it| self.move_ends[it]);
        let statements = (start..end).filter_map(|index| self.statement(index));
        let ran: BTreeSet<usize> = statements.flat_map(|it| it.lines).collect();
        let numbered = (1..).zip(self.source.lines());
        numbered.filter(|(line, _)| ran.contains(line)).collect()
    }
}

/// `dice[1]` for `dice[1][2]`. A dictionary is no array, since its keys must be shown.
fn array_of(entry: &Entry) -> Option<&str> {
    let (array, index) = entry.name.strip_suffix(']')?.rsplit_once('[')?;
    index.parse::<usize>().is_ok().then_some(array)
}
