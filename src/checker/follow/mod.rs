//! Follows a failing program's own variables to the first move after which one is wrong.
//! `docs/following.md` gives the method.

mod boards;
mod budget;
mod compare;
mod copy;
mod followed;
mod moves;
mod recording;
mod roles;
mod table;
mod trace;
mod tracer;

use std::ops::Range;

pub use followed::{Followed, Remark, Role, Value, WrongHeading};
pub use recording::{ProgramPose, Recording, Variable};

use super::plan::JUDGE_MOVES;
use super::program::Program;
use super::{CheckError, Failure, Monitor, Options, Subject};
use crate::source::Language;
use compare::Wrong;
use moves::MoveLoop;
use roles::Reading;
use table::Table;
use tracer::{Run, Tracer};

/// The case that is shown goes on for at most this many moves after the wrong one.
const MOST_MOVES_AFTER: u64 = 4;

/// What following adds to a failure.
#[derive(Debug, Default)]
pub struct Following {
    pub followed: Option<Followed>,
    pub recording: Option<Recording>,
}

/// Finds nothing for a program that has no source, or whose copy does not build or behave as it does.
pub fn follow(
    subject: &Subject,
    original: &dyn Program,
    failure: &Failure,
    options: &Options,
    monitor: &Monitor,
) -> Result<Following, CheckError> {
    let attempt = |monitor: &Monitor| match Tracer::build(subject, options, monitor)? {
        Some(tracer) => examine(&tracer, original, failure, options),
        None => Ok(Following::default()),
    };
    Ok(budget::within(budget::MOST_TIME, monitor, attempt)?.unwrap_or_default())
}

/// The loop that makes the moves, and what its variables stand for.
struct Analysis<'a> {
    move_loop: MoveLoop,
    table: Table<'a>,
    readings: Vec<Reading>,
}

fn examine(
    tracer: &Tracer,
    original: &dyn Program,
    failure: &Failure,
    options: &Options,
) -> Result<Following, CheckError> {
    // One move more, because the heading after a last move shows nothing.
    let longer = (failure.case).with_moves((failure.case.k() + 1).min(JUDGE_MOVES));
    let mut cases = vec![failure.case.clone(), longer];
    cases.extend(boards::cases(options.rules));
    let mut runs = tracer.run_all(&cases)?;
    let failing = runs.remove(0);
    let is_faithful = failing.ends_as(&failure.outcome);
    let analysis = analyse(&runs, &tracer.source, tracer.monitor);

    if let Some(analysis) = &analysis
        && let Some((samples, wrong)) = analysis.clearest_wrong()
        && (is_faithful || failing.trace.was_cut || is_undefined_after(&wrong, tracer.language))
        && (analysis.readings[0].total.is_some() || scores_before(original, &wrong, tracer)?)
    {
        let through_fault = wrong.followed.move_number.max(1);
        let mut lengths = vec![analysis.moves_to_show(samples.clone(), &wrong)];
        // What comes later may never end, or may differ from one build to the next.
        if analysis.table.samples[samples.start].run.trace.was_cut
            || is_undefined_after(&wrong, tracer.language)
        {
            lengths.push(through_fault);
        }
        for moves in lengths {
            let case = wrong.followed.case.with_moves(moves);
            let (run, is_faithful) = match case == failure.case {
                true => (failing.clone(), is_faithful),
                false => tracer.run_beside(original, &case)?,
            };
            if is_faithful && shows(&run, &wrong) {
                let recording = analysis.record(tracer, run, &wrong.series.read_at, samples);
                return Ok(Following {
                    followed: Some(Followed {
                        case,
                        ..wrong.followed
                    }),
                    recording: Some(recording),
                });
            }
        }
    }
    let recording = (is_faithful && !failing.trace.steps.is_empty()).then(|| match &analysis {
        Some(it) => it.record(tracer, failing, &it.move_loop, it.table.runs[0].clone()),
        None => Recording::new(&tracer.source, tracer.language, failing.case, failing.trace),
    });
    Ok(Following {
        followed: None,
        recording,
    })
}

/// The earliest loop in which some variables move like a die, or else the earliest that fits at all.
fn analyse<'a>(runs: &'a [Run], source: &'a str, monitor: &Monitor) -> Option<Analysis<'a>> {
    let loops = moves::find(runs, monitor);
    let mut tables: Vec<_> = loops
        .iter()
        .take_while(|_| !monitor.is_cancelled())
        .map(|it| Table::new(runs, it, source))
        .collect();
    let read = |at: usize| (at, roles::readings(&tables[at], &tables[at + 1..], monitor));
    let found = (0..tables.len()).map(read).find(|(_, it)| !it.is_empty());
    let (at, readings) = found.unwrap_or_default();
    Some(Analysis {
        move_loop: loops.get(at).filter(|_| !monitor.is_cancelled())?.clone(),
        table: tables.swap_remove(at),
        readings,
    })
}

/// Whether the program's answer is right one move before `wrong`. A total that was not found may
/// have gone wrong sooner.
fn scores_before(
    original: &dyn Program,
    wrong: &Wrong,
    tracer: &Tracer,
) -> Result<bool, CheckError> {
    let moves @ 2.. = wrong.followed.move_number else {
        return Ok(true);
    };
    let case = wrong.followed.case.with_moves(moves - 1);
    let answer = original.run(&case, tracer.monitor)?.answer();
    Ok(answer == Some(case.walk().total() as i128))
}

/// Whether the program goes on to use a heading or a cell that its arrays do not have, in a language
/// that lets it.
fn is_undefined_after(wrong: &Wrong, language: Language) -> bool {
    let Followed { role, value, .. } = &wrong.followed;
    let is_outside = match role {
        Role::Heading => wrong.followed.headings.is_some_and(|it| it.held.is_none()),
        Role::Row | Role::Column => value.number().is_some_and(|number| number < 0),
        Role::Total | Role::Face(_) => false,
    };
    is_outside && matches!(language, Language::C | Language::Cpp)
}

/// Whether the variable has its wrong value in `run` too, which is on the same board with fewer moves.
fn shows(run: &Run, wrong: &Wrong) -> bool {
    let Followed {
        variable, value, ..
    } = &wrong.followed;
    let boundaries = wrong.series.read_at.boundaries(run);
    (boundaries.get(wrong.followed.move_number as usize)).is_some_and(|boundary| {
        let entries = run.trace.entries(boundary.scope);
        (entries.iter()).any(|it| it.name == *variable && it.value == *value)
    })
}

impl Analysis<'_> {
    /// The samples of the best run to show, and what is first wrong in it. The program should fail
    /// soon after, and then the board that it is already known to fail on is best.
    fn clearest_wrong(&self) -> Option<(Range<usize>, Wrong<'_>)> {
        let runs = self.table.runs.iter().cloned();
        let wrongs = runs.filter_map(|samples| {
            let wrong = compare::first_wrong(&self.table, &self.readings, samples.clone())?;
            Some((samples, wrong))
        });
        wrongs.min_by_key(|(samples, wrong)| {
            let fails = self.failing_move(samples.clone(), wrong);
            let is_known = *samples == self.table.runs[0];
            (
                fails.is_none(),
                !is_known,
                wrong.followed.move_number,
                fails,
            )
        })
    }

    /// The first move on which the program's total is wrong or it stops, if that is soon after `wrong`.
    fn failing_move(&self, samples: Range<usize>, wrong: &Wrong) -> Option<u64> {
        let first = wrong.followed.move_number;
        let mut soon = first.max(1)..=(first + MOST_MOVES_AFTER).min(wrong.followed.case.k());
        soon.find(|&number| {
            let index = samples.start + number as usize;
            samples.contains(&index).then(|| {
                let (pose, sample) = (self.readings[0].pose(index), &self.table.samples[index]);
                match pose.total {
                    Some(total) => total == sample.total,
                    None => self.readings[0].position.cells[index] == Some(sample.state.cell()),
                }
            }) != Some(true)
        })
    }

    fn moves_to_show(&self, samples: Range<usize>, wrong: &Wrong) -> u64 {
        let next = (wrong.followed.move_number + 1).min(wrong.followed.case.k());
        self.failing_move(samples, wrong).unwrap_or(next)
    }

    /// `samples` are those of a run on the same board, with at least as many moves.
    fn record(&self, tracer: &Tracer, run: Run, at: &MoveLoop, samples: Range<usize>) -> Recording {
        let mut boundaries = at.boundaries(&run);
        boundaries.truncate(samples.len());
        let mut recording = Recording::new(&tracer.source, tracer.language, run.case, run.trace);
        let reading = self.readings.first();
        let pose = |number| reading.map(|it| it.pose(samples.start + number));
        let labels = reading.map(Reading::labels).unwrap_or_default();
        recording.mark_moves(&boundaries, |it| pose(it).unwrap_or_default(), labels);
        recording
    }
}

#[cfg(test)]
mod tests;
