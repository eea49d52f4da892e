//! The loop that makes the moves, and what its variables stand for.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moves::{self, MoveLoop};
use super::roles::{self, RoleReading};
use super::table::Table;
use super::trace::Site;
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
        let mut moments = (0..).zip(&self.table.moments);
        self.readings.first().is_some_and(|reading| {
            moments.any(|(index, it)| it.run.case == run.case && reading.is_outside(index))
        })
    }

    /// The loops and the recursions that count a region's cells.
    pub fn fill_heads(&self) -> Vec<Arc<Site>> {
        let table = &self.table;
        let passes = |head: &Arc<Site>, index| {
            let steps = table[index].trace_steps().iter();
            steps.filter(|it| it.site == *head).count()
        };
        let mut heads = moves::heads(table.starts().map(|it| table[it].run));
        heads.retain(|&head| {
            let sizes: BTreeSet<_> = table.moves().map(|it| passes(head, it)).collect();
            *head != self.move_loop.head && sizes.len() >= FEWEST_FILL_SIZES
        });
        heads.into_iter().cloned().collect()
    }
}
