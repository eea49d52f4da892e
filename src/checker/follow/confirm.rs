//! Chooses the first wrong value to report, and confirms it on a short case.

use std::ops::Range;

use super::analysis::Analysis;
use super::compare::{self, Wrong};
use super::roles::RoleReading;
use super::tracer::{Run, Tracer};
use super::{Fault, Followed, Slip};
use crate::checker::program::Program;
use crate::checker::{CheckError, Monitor, Outcome};

/// The case that is reported goes on for at most this many moves after the wrong one.
const MOST_MOVES_AFTER: u64 = 4;

pub struct Confirmer<'a> {
    pub analysis: &'a Analysis<'a>,
    /// The best of the analysis's readings.
    pub reading: &'a RoleReading,
    pub tracer: &'a Tracer,
    pub original: &'a dyn Program,
    /// The copy on the case that the program is known to fail.
    pub failing: &'a Run,
    pub monitor: &'a Monitor,
}

impl<'a> Confirmer<'a> {
    /// The first wrong value, with the longer run that it was found in. `faults` are those of the parts.
    pub fn first_wrong(
        &self,
        faults: &[(Fault, &'a Run)],
    ) -> Result<Option<(Followed, &'a Run)>, CheckError> {
        if let Some(found) = self.between_moves()? {
            return Ok(Some(found));
        }
        // The program may have kept the rules until it crashed within a move.
        let table = &self.analysis.table;
        let is_right = |index| compare::all_wrong(table, self.reading, index).is_empty();
        for (fault, run) in faults {
            let mut moments = (0..table.moments.len()).filter(|it| table[*it].run.case == run.case);
            if let Slip::Value(followed) = &fault.slip
                && moments.all(is_right)
                && let Outcome::Crash { .. } = self.original.run(&followed.case, self.monitor)?
            {
                return Ok(Some((*followed.clone(), run)));
            }
        }
        Ok(None)
    }

    fn between_moves(&self) -> Result<Option<(Followed, &'a Run)>, CheckError> {
        let Some((moments, mut wrong)) = self.clearest_wrong() else {
            return Ok(None);
        };
        if self.reading.total.is_none() && !self.scores_before(&wrong)? {
            return Ok(None);
        }
        let found_in = self.analysis.table[wrong.moment].run;
        let number = wrong.followed.move_number;
        let next = (number + 1).min(found_in.case.k());
        let mut lengths = vec![self.failing_move(moments, &wrong).unwrap_or(next)];
        // What comes later may never end, or may differ from one build to the next.
        let is_undefined = self.tracer.is_c_or_cpp() && self.reading.is_outside(wrong.moment);
        if found_in.was_stopped() || is_undefined {
            lengths.push(number);
        }
        for moves in lengths {
            // The loop must make a pass, or the trace shows none of its variables.
            let fewest = 1 + self.analysis.move_loop.first_move() as u64;
            let case = found_in.case.with_moves(moves.max(fewest));
            let run = match case == self.failing.case {
                true => self.failing.clone(),
                false => self.tracer.run(&case, self.monitor)?,
            };
            if shows(&run, &wrong)
                && !run.was_stopped()
                && run.ends_as(&self.original.run(&case, self.monitor)?)
            {
                wrong.followed.case = case;
                return Ok(Some((wrong.followed, found_in)));
            }
        }
        Ok(None)
    }

    /// The moments of the best run to report, and what is first wrong in it. The program should fail
    /// soon after, and then the board that it is already known to fail on is best.
    fn clearest_wrong(&self) -> Option<(Range<usize>, Wrong<'a>)> {
        let (table, readings) = (&self.analysis.table, &self.analysis.readings);
        let wrongs = table.runs.iter().cloned().filter_map(|moments| {
            let wrong = compare::first_wrong(table, readings, moments.clone())?;
            Some((moments, wrong))
        });
        wrongs.min_by_key(|(moments, wrong)| {
            let fails = self.failing_move(moments.clone(), wrong);
            let is_known = wrong.followed.case.board() == self.failing.case.board();
            let number = wrong.followed.move_number;
            (fails.is_none(), !is_known, number, fails)
        })
    }

    /// The first move on which the program's total is wrong or it stops, if that is soon after `wrong`.
    fn failing_move(&self, moments: Range<usize>, wrong: &Wrong) -> Option<u64> {
        let (first, reading) = (wrong.followed.move_number, self.reading);
        let mut soon = first.max(1)..=(first + MOST_MOVES_AFTER).min(wrong.followed.case.k());
        soon.find(|&number| {
            let index = wrong.moment + (number - first) as usize;
            let right = self.analysis.table.moments[..moments.end].get(index);
            right.is_none_or(|right| match &reading.total {
                Some(total) => total.number(index) != Some(right.total),
                None => reading.position.cells[index] != Some(right.state.cell()),
            })
        })
    }

    /// Whether the program's answer is right one move before `wrong`. A total that was not found may
    /// have gone wrong sooner.
    fn scores_before(&self, wrong: &Wrong) -> Result<bool, CheckError> {
        let moves @ 2.. = wrong.followed.move_number else {
            return Ok(true);
        };
        let case = wrong.followed.case.with_moves(moves - 1);
        let answer = self.original.run(&case, self.monitor)?.answer();
        Ok(answer == Some(case.answer()))
    }
}

/// Whether the variable has its wrong value in `run` too, which is on the same board with fewer moves.
fn shows(run: &Run, wrong: &Wrong) -> bool {
    let read_at = &wrong.series.read_at;
    let passes = wrong.followed.move_number as usize - read_at.first_move();
    (read_at.boundaries(run).get(passes)).is_some_and(|boundary| {
        wrong.series.value_among(&boundary.scope.entries()) == Some(&wrong.followed.value)
    })
}
