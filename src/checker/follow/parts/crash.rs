//! What was wrong at the moment when a program crashed within a move. Only a move that must reverse
//! is looked into: the program went off the board, or reversed to something that is no heading.

use super::checks::{Check, MoveJudge};
use super::fault::{Fault, Slip};
use crate::checker::crash::{Crash, Listing};
use crate::checker::follow::roles::RoleReading;
use crate::checker::follow::table::Table;
use crate::checker::follow::trace::Entry;
use crate::checker::follow::walk::{self, Code};
use crate::checker::follow::{Followed, Part, ProgramPose, Remark, Role, Value, WrongHeading};
use crate::solver::{Cell, Heading};

/// A crash in a move that had to reverse.
struct CrashAtEdge<'a> {
    judge: &'a MoveJudge<'a>,
    listing: &'a Listing,
    crash: Crash,
    /// The sample before the move.
    last: usize,
    from: Cell,
    edge: Heading,
    /// The variables of the loop of moves at the crash, and the die that they make.
    entries: Vec<Entry>,
    pose: ProgramPose,
}

/// `last` is the last sample of a run.
pub fn wrong_at_crash(
    table: &Table,
    reading: &RoleReading,
    listing: &Listing,
    last: usize,
) -> Option<Followed> {
    CrashAtEdge::after(&MoveJudge::new(table, reading, true), listing, last)?.wrong_value()
}

pub fn check(judge: &MoveJudge, listing: &Listing, last: usize) -> Option<Check> {
    let crash = CrashAtEdge::after(judge, listing, last)?;
    let (followed, edge) = (crash.wrong_value()?, crash.edge);
    Some(Check {
        part: Part::Edge,
        sample: last,
        roll: edge.reversed(),
        turn: None,
        edge: Some(edge),
        is_idle: followed.role != Role::Heading && crash.pose.heading != Some(edge.reversed()),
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

impl<'a> CrashAtEdge<'a> {
    fn after(judge: &'a MoveJudge, listing: &'a Listing, last: usize) -> Option<Self> {
        let sample = &judge.table.samples[last];
        let (run, trace) = (sample.run, &sample.run.trace);
        let is_in_a_move = !sample.is_last_move() && sample.steps.end < trace.steps.len();
        let crash =
            Crash::of(&run.outcome, Some(listing)).filter(|_| run.has_crashed() && is_in_a_move)?;
        let (from, edge) = (judge.reading.position.cells[last]?, judge.aim_after(last)?);
        let entries = trace.entries(trace.scope_at(sample.steps.end, trace.steps.len()));
        let pose = judge.reading.pose(|it| it.value_among(&entries).cloned());
        (crash.may_be_bad_index() && sample.board().neighbour(from, edge).is_none()).then_some(
            Self {
                judge,
                listing,
                crash,
                last,
                from,
                edge,
                entries,
                pose,
            },
        )
    }

    fn wrong_value(&self) -> Option<Followed> {
        self.no_heading().or_else(|| self.off_the_board())
    }

    /// Once the die has rolled back, the edge has done its job.
    fn has_stayed(&self) -> bool {
        (self.pose.row, self.pose.column)
            == (Some(self.from.row() as i64), Some(self.from.col() as i64))
    }

    fn no_heading(&self) -> Option<Followed> {
        let compass = self
            .judge
            .reading
            .heading
            .as_ref()
            .filter(|_| self.pose.heading.is_none() && self.has_stayed())?;
        let (series, expected) = (compass.variables().next()?, self.edge.reversed());
        let (value, right) = (
            series.value_among(&self.entries)?,
            compass.value_for(series, expected)?,
        );
        Some(Followed {
            headings: Some(WrongHeading {
                held: None,
                expected,
            }),
            ..self.followed(Role::Heading, series.name(), value.clone(), right)
        })
    }

    fn off_the_board(&self) -> Option<Followed> {
        let position = &self.judge.reading.position;
        let (row, column) = (
            self.from.row() as i64 + position.base,
            self.from.col() as i64 + position.base,
        );
        let (role, series, along, across, ahead) = match self.edge.offset() {
            (0, right) => (Role::Column, &position.column, column, row, right as i64),
            (down, _) => (Role::Row, &position.row, row, column, down as i64),
        };
        let outside = Value::Number(along + ahead);
        let variable = match series.value_among(&self.entries) == Some(&outside) {
            true => series.name().to_owned(),
            false => self.next_cell_variable(&outside, &Value::Number(across))?,
        };
        Some(Followed {
            base: Some(position.base),
            ..self.followed(role, &variable, outside, Value::Number(along - ahead))
        })
    }

    /// Many programs keep the next cell apart until the end of the move. This is the variable that
    /// gave the crashing statement its coordinate `outside`, if another gave it `across`.
    fn next_cell_variable(&self, outside: &Value, across: &Value) -> Option<String> {
        let table = self.judge.table;
        let trace = &table.samples[self.last].run.trace;
        let step =
            &trace.steps[walk::crashed_step(trace, &self.crash).filter(|_| self.has_stayed())?];
        let entries = trace.entries(step.before);
        let used = Code::new(self.listing, trace).paths(trace.site(step), &entries);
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
        holding(across).and(holding(outside))
    }

    fn followed(&self, role: Role, variable: &str, value: Value, expected: Value) -> Followed {
        let sample = &self.judge.table.samples[self.last];
        let move_number = sample.number as u64 + 1;
        Followed {
            case: sample.run.case.with_moves(move_number),
            move_number,
            role,
            variable: variable.to_owned(),
            value,
            expected: Some(expected),
            base: None,
            headings: None,
            remark: Some(Remark::AtCrash),
        }
    }
}
