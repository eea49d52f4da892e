//! Finds where a move broke off: the step that crashed, and the loop or recursion that it never left.

use super::Code;
use super::traced::{Ending, OpenLoop, TracedWalk};
use crate::checker::crash::Crash;
use crate::checker::follow::analysis::Analysis;
use crate::checker::follow::trace::{Kind, Trace};
use crate::checker::follow::tracer::Run;

/// A fill that marks its cells comes to each at most once from each neighbour, diagonal ones included.
const MOST_PASSES_PER_CELL: usize = 9;

/// `start` is the first step of the last move of `walk`, which was not finished.
pub fn find(
    walk: &TracedWalk,
    run: &Run,
    start: usize,
    analysis: &Analysis,
    code: &Code,
) -> Option<OpenLoop> {
    let (trace, board) = (&run.trace, run.case.board());
    let (end, may_be_off_board) = match &walk.ending {
        Ending::Crashed(crash) => (crashed_step(trace, crash)? + 1, crash.may_be_bad_index()),
        // A long walk is cut off in some move that would have ended.
        _ if 2 * start > trace.steps.len() => return None,
        _ => (trace.steps.len(), false),
    };
    let is_head = |index: &usize| {
        let site = &trace.steps[*index].site;
        site.kind != Kind::Statement && *site != analysis.move_loop.head
    };
    let mut first = (start..end).find(is_head)?;
    while let Some(exit) = trace.exit(first, &trace.steps[first].site.span)
        && exit < end
    {
        first = (exit..end).find(is_head)?;
    }
    let (head, steps) = (&trace.steps[first].site, &trace.steps[first..end]);
    // A fill that ends only on regions of one cell is not among the analysis's fills.
    let compares_cells = trace.sites.iter().any(|site| {
        let text = code.text(site);
        text.contains("][")
            && (text.contains("==") || text.contains("!="))
            && steps.iter().any(|it| it.site == *site)
    });
    let mut cells = walk.moves.iter().rev().map(|it| it.pose.cell(board));
    // A right fill crashes if it is given a cell that is off the board.
    let (cell, before) = (cells.next()?, cells.next().flatten());
    let has_its_cell = cell.is_some() && (cell != before || !may_be_off_board);
    let passes = steps.iter().filter(|it| it.site == *head).count();
    Some(OpenLoop {
        line: code.line(head)?,
        is_fill: has_its_cell && (compares_cells || analysis.fill_heads().contains(head)),
        repeats_cells: passes > MOST_PASSES_PER_CELL * board.area(),
    })
}

/// The last step on the crash's line. The last of all may be in a function that had returned.
pub fn crashed_step(trace: &Trace, crash: &Crash) -> Option<usize> {
    // A recursion that is too deep ends the copy within its logger, whose lines are not the program's.
    let is_too_deep = crash.error.iter().any(|it| it.contains("RecursionError"));
    let line = crash.line.as_ref().filter(|_| !is_too_deep);
    let on_line = line
        .and_then(|line| (trace.steps.iter()).rposition(|it| it.site.lines.contains(&line.number)));
    on_line.or(trace.steps.len().checked_sub(1))
}
