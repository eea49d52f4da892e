//! Turns a trace into a [`TracedWalk`].

mod code;
mod open_loop;
mod paths;
mod statements;
mod traced;
mod writer;

use std::ops::Range;

pub use code::Code;
pub use traced::{Ending, Fill, Statement, TracedMove, TracedWalk};

use super::analysis::Analysis;
use super::table::Series;
use super::trace::Trace;
use super::tracer::Run;

use crate::checker::crash::{Crash, Listing};
use crate::checker::program::shown_line;
pub use open_loop::crashed_step;
use statements::Lister;

const MOST_PRINTED_LINES: usize = 20;
/// How Python and Java begin to tell of a crash, which is no print of the program's.
const CRASH_MESSAGES: [&str; 2] = ["Traceback (most recent call last):", "Exception in thread "];

impl TracedWalk {
    /// `analysis` may come from other runs of the same program.
    pub(super) fn of(run: &Run, analysis: Option<&Analysis>, listing: &Listing) -> Self {
        let trace = &run.trace;
        let mut ends = analysis.map_or_else(Vec::new, |it| move_ends(it, run));
        let finished = ends.len();
        if ends.is_empty() || (!run.has_finished() && finished as u64 <= run.case.k()) {
            ends.push(trace.steps.len());
        }
        let made = |(number, &end): (usize, _)| TracedMove {
            printed: printed(trace, number.checked_sub(1).map_or(0, |it| ends[it])..end),
            ..TracedMove::default()
        };
        let mut walk = Self {
            case: run.case.clone(),
            moves: ends.iter().enumerate().map(made).collect(),
            printed_last: printed(trace, ends[ends.len() - 1]..usize::MAX),
            ending: ending(run, listing),
            open_loop: None,
        };
        if let Some(analysis) = analysis.filter(|_| finished > 0) {
            walk.add_die(run, analysis, listing, &ends);
            if ends.len() > finished {
                let code = Code::new(listing, trace);
                walk.open_loop = open_loop::find(&walk, run, ends[finished - 1], analysis, &code);
            }
        }
        walk
    }

    fn add_die(&mut self, run: &Run, analysis: &Analysis, listing: &Listing, ends: &[usize]) {
        let Some(reading) = analysis.readings.first() else {
            return;
        };
        let (trace, first) = (&run.trace, analysis.move_loop.first_move());
        let lister = Lister {
            trace,
            code: Code::new(listing, trace),
            reading,
            fill_heads: analysis.fill_heads(),
        };
        let boundaries = analysis.move_loop.boundaries(run);
        // A program that collects its path first adds up its total in a later loop.
        let is_later = |series: &Series| series.read_at != analysis.move_loop;
        let total = reading.total.as_ref().filter(|it| is_later(it));
        let later = total.map_or_else(Vec::new, |it| it.read_at.boundaries(run));
        let step_count = trace.steps.len();
        for number in first..self.moves.len() {
            let passes = number - first;
            let own = match boundaries.get(passes) {
                Some(boundary) => boundary.scope.entries(),
                None => trace
                    .scope_at(ends[number - 1].min(step_count - 1), step_count)
                    .entries(),
            };
            let scored = later.get(passes).map(|it| it.scope.entries());
            self.moves[number].pose = reading.pose(|series| match is_later(series) {
                true => series.value_among(scored.as_ref()?).cloned(),
                false => series.value_among(&own).cloned(),
            });
            let fill = self.fill(number);
            self.moves[number].statements = match (passes, later.get(passes)) {
                (0, _) => lister.of_start(ends[number]),
                (_, None) => lister.of_move(ends[number - 1]..ends[number], fill),
                (_, Some(end)) => {
                    let scoring = lister.of_move(later[passes - 1].step..end.step, fill);
                    [
                        lister.of_move(ends[number - 1]..ends[number], None),
                        scoring,
                    ]
                    .concat()
                }
            };
        }
        if let (Ending::Crashed(crash), Some(last)) = (&self.ending, self.moves.last_mut())
            && let Some(row) = crashed_step(trace, crash).and_then(|it| lister.of_step(it))
            && last.statements.last().is_none_or(|it| it.line != row.line)
        {
            let depth = last.statements.last().map_or(0, |it| it.depth);
            last.statements.push(Statement { depth, ..row });
        }
    }

    fn fill(&self, number: usize) -> Option<Fill> {
        let (before, pose) = (
            self.moves[number.checked_sub(1)?].pose,
            self.moves[number].pose,
        );
        let number = self.case.board().number(pose.cell(self.case.board())?);
        let added = || pose.total?.checked_sub(before.total?);
        let multiple = added().filter(|it| *it > 0 && it % i64::from(number) == 0);
        let count = multiple.map(|it| it / i64::from(number));
        Some(Fill { number, count })
    }
}

/// For each finished move from 0, the index of the step that follows it.
fn move_ends(analysis: &Analysis, run: &Run) -> Vec<usize> {
    let boundaries = analysis.move_loop.boundaries(run);
    let mut ends: Vec<_> = boundaries.iter().map(|it| it.step).collect();
    if analysis.move_loop.first_move() == 1 && !ends.is_empty() {
        ends.insert(0, 0);
    }
    ends
}

fn ending(run: &Run, listing: &Listing) -> Ending {
    if run.was_stopped() {
        return Ending::Stopped;
    }
    let Some(mut crash) = Crash::of(&run.outcome, Some(listing)) else {
        return Ending::Finished;
    };
    let site = crashed_step(&run.trace, &crash).map(|it| &run.trace.steps[it].site);
    crash.line = site.map_or(crash.line, |it| listing.lines(it.lines.clone()));
    Ending::Crashed(crash)
}

fn printed(trace: &Trace, steps: Range<usize>) -> Vec<String> {
    let pieces = trace.printed.iter().filter(|it| steps.contains(&it.0));
    let text: String = pieces.map(|(_, text)| text.as_str()).collect();
    let is_own = |line: &&str| !CRASH_MESSAGES.iter().any(|it| line.starts_with(it));
    let mut own = (text.lines().take_while(is_own)).filter(|it| !it.trim().is_empty());
    let shown = own.by_ref().take(MOST_PRINTED_LINES);
    let mut lines: Vec<_> = shown.map(shown_line).collect();
    lines.extend(own.next().map(|_| "…".to_owned()));
    lines
}
