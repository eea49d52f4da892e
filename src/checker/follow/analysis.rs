//! The loop that makes the moves, and what its variables stand for.

use std::collections::BTreeSet;

use super::moves::{self, MoveLoop};
use super::roles::{self, RoleReading};
use super::table::Table;
use super::trace::{Kind, Site};
use super::tracer::Run;
use crate::checker::Monitor;

/// A fill makes more passes in a larger region. A loop that tips the faces makes the same number or none.
const FEWEST_FILL_SIZES: usize = 3;

pub struct Analysis<'a> {
    pub move_loop: MoveLoop,
    pub table: Table<'a>,
    /// Best fit first. Empty if no variables move like a die.
    pub readings: Vec<RoleReading>,
}

impl<'a> Analysis<'a> {
    /// The earliest loop in which some variables move like a die, or else the earliest that fits at all.
    pub fn of(runs: &'a [Run], source: &'a str, monitor: &Monitor) -> Option<Self> {
        let loops = moves::find(runs, monitor);
        let wanted = loops.iter().take_while(|_| !monitor.is_cancelled());
        let mut tables: Vec<_> = wanted.map(|it| Table::new(runs, it, source)).collect();
        let read = |at: usize| (at, roles::readings(&tables[at], &tables[at + 1..], monitor));
        let found = (0..tables.len()).map(read).find(|(_, it)| !it.is_empty());
        let has_moves =
            |at: &usize| loops[*at].makes_every_move() && tables[*at].moves().next().is_some();
        let (at, readings) =
            found.or_else(|| Some(((0..tables.len()).find(has_moves)?, Vec::new())))?;
        Some(Self {
            move_loop: loops[at].clone(),
            table: tables.swap_remove(at),
            readings,
        })
    }

    /// Whether `run` takes the die off the board, or gives the heading a value that is none.
    pub fn goes_outside(&self, run: &Run) -> bool {
        let mut samples =
            (0..self.table.samples.len()).filter(|it| self.table.samples[*it].run.case == run.case);
        self.readings.first().is_some_and(|reading| {
            samples.any(|it| {
                reading.position.cells[it].is_none()
                    || reading
                        .heading
                        .iter()
                        .any(|compass| compass.at(it).is_none())
            })
        })
    }

    /// The loops and the recursions that count a region's cells.
    pub fn fill_heads(&self) -> Vec<Site> {
        let mut heads: Vec<&Site> = Vec::new();
        let mut each_move = Vec::new();
        for sample in self.table.moves().map(|it| &self.table.samples[it]) {
            let trace = &sample.run.trace;
            let sites = trace.steps[sample.steps.clone()]
                .iter()
                .map(|it| trace.site(it));
            let passes: Vec<_> = sites.filter(|it| it.kind != Kind::Statement).collect();
            for head in &passes {
                if !heads.contains(head) && **head != self.move_loop.head {
                    heads.push(head);
                }
            }
            each_move.push(passes);
        }
        let varies = |head: &&Site| {
            let count = |passes: &Vec<&Site>| passes.iter().filter(|it| *it == head).count();
            each_move.iter().map(count).collect::<BTreeSet<_>>().len() >= FEWEST_FILL_SIZES
        };
        heads.into_iter().filter(varies).cloned().collect()
    }
}
