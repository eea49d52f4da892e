//! Every variable's value between moves, over all the runs, beside what the rules give.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Value;
use super::moves::MoveLoop;
use super::trace::{Entry, root};
use super::tracer::Run;
use super::words;
use crate::solver::{Board, Heading, State};

/// The moment after one move of one run.
pub struct Sample<'a> {
    pub run: &'a Run,
    /// 0 is the start.
    pub number: usize,
    /// Whether this is the moment at which the loop starts.
    pub is_first: bool,
    /// The steps of the trace since the sample before.
    pub steps: Range<usize>,
    pub state: State,
    /// East at the start.
    pub rolled: Heading,
    pub total: i64,
}

impl Sample<'_> {
    pub fn board(&self) -> &Board {
        self.run.case.board()
    }

    pub fn is_last_move(&self) -> bool {
        self.number as u64 == self.run.case.k()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub path: String,
    pub is_global: bool,
}

/// The variables that hold these same values, one for each sample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Copies, such as `nx` for `x`, come last.
    pub names: Vec<Name>,
    pub values: Vec<Option<Value>>,
    /// The loop at which they were read.
    pub read_at: MoveLoop,
    /// Whether the variable was found by its name in the starter.
    pub is_named: bool,
}

impl Series {
    /// The variable's value among the variables of some other moment.
    pub fn value_among<'e>(&self, entries: &'e [Entry]) -> Option<&'e Value> {
        let name = self.names.first()?;
        let is_it = |it: &&Entry| it.name == name.path && it.is_global == name.is_global;
        entries.iter().find(is_it).map(|it| &it.value)
    }

    /// The name that the source uses.
    pub fn name(&self) -> &str {
        self.names.first().map_or("", |it| &it.path)
    }

    pub fn number(&self, sample: usize) -> Option<i64> {
        self.values[sample].as_ref()?.number()
    }

    /// The starting number in the first run.
    pub fn start(&self) -> Option<i64> {
        self.number(0)
    }

    pub fn distinct(&self) -> BTreeSet<&Value> {
        self.values.iter().flatten().collect()
    }

    pub fn is_constant(&self) -> bool {
        (self.values.iter().flatten()).all(|value| Some(value) == self.values[0].as_ref())
    }
}

pub struct Table<'a> {
    /// Run after run, so the sample before that of a move is the one before it here.
    pub samples: Vec<Sample<'a>>,
    /// The samples of each run.
    pub runs: Vec<Range<usize>>,
    /// Only variables that exist before the first move: the others carry nothing into it.
    pub series: Vec<Series>,
    /// The lines of the source that ran during moves, in the order in which each first did.
    lines_run: Vec<&'a str>,
}

impl<'a> Table<'a> {
    pub fn new(runs: &'a [Run], move_loop: &MoveLoop, source: &'a str) -> Self {
        let (mut samples, mut ranges, mut lines_run) = (Vec::new(), Vec::new(), Vec::new());
        let mut lines_not_run: Vec<_> = source.lines().map(Some).collect();
        let mut columns: BTreeMap<Name, Vec<Option<Value>>> = BTreeMap::new();
        for run in runs {
            let (boundaries, first) = (move_loop.boundaries(run), samples.len());
            let rights = by_the_rules(run).skip(move_loop.first_move());
            let mut last_step = 0;
            for (boundary, mut sample) in boundaries.iter().zip(rights) {
                sample.is_first = samples.len() == first;
                sample.steps = std::mem::replace(&mut last_step, boundary.step)..boundary.step;
                for entry in run.trace.entries(boundary.scope) {
                    let name = Name {
                        path: entry.name,
                        is_global: entry.is_global,
                    };
                    let values = columns.entry(name).or_default();
                    values.resize(samples.len(), None);
                    values.push(Some(entry.value));
                }
                samples.push(sample);
            }
            ranges.push(first..samples.len());
            if let [start, .., end] = boundaries[..] {
                let steps = run.trace.steps[start.step..end.step].iter();
                let numbers = steps.map(|step| *run.trace.site(step).lines.start());
                lines_run.extend(
                    numbers.filter_map(|it| lines_not_run.get_mut(it.checked_sub(1)?)?.take()),
                );
            }
        }

        let mut alike: BTreeMap<Vec<Option<Value>>, Vec<Name>> = BTreeMap::new();
        for (name, mut values) in columns {
            values.resize(samples.len(), None);
            if (ranges.iter()).all(|run| run.is_empty() || values[run.start].is_some()) {
                alike.entry(values).or_default().push(name);
            }
        }
        let series = alike.into_iter().map(|(values, mut names)| {
            names.sort_by_cached_key(|it| (is_written_first(it, &lines_run), it.path.len()));
            Series {
                names,
                values,
                read_at: move_loop.clone(),
                is_named: false,
            }
        });
        Self {
            samples,
            runs: ranges,
            series: series.collect(),
            lines_run,
        }
    }

    /// The samples that follow a pass of the loop.
    pub fn moves(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.samples.len()).filter(|&index| !self.samples[index].is_first)
    }

    /// The samples at which the loop starts.
    pub fn starts(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.samples.len()).filter(|&index| self.samples[index].is_first)
    }

    /// The variables that start alike on every board, as the die does.
    pub fn with_fixed_start(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().filter(|it| self.has_fixed_start(it))
    }

    pub fn has_fixed_start(&self, series: &Series) -> bool {
        (self.starts()).all(|start| series.values[start] == series.values[0])
    }

    /// Whether the first move is made before the loop.
    pub fn starts_late(&self) -> bool {
        self.samples.first().is_some_and(|it| it.number > 0)
    }

    /// Whether a line that ran in a move has the variable in it.
    pub fn is_mentioned(&self, variable: &str) -> bool {
        (self.lines_run.iter()).any(|line| words::mentions(line, root(variable)))
    }

    /// Whether a variable carries nothing from one move to the next, so that its first value is of no account.
    pub fn is_overwritten(&self, series: &Series) -> bool {
        (series.names.iter()).all(|it| is_written_first(it, &self.lines_run))
    }

    /// Whether a move assigns to the variable, other than as a `for` loop does to its counter.
    pub fn is_assigned(&self, variable: &str) -> bool {
        let mut lines = self
            .lines_run
            .iter()
            .filter(|it| !words::mentions(it, "for"));
        lines.any(|line| words::assigns(line, root(variable)))
    }

    /// A variable that is stuck looks like any constant of its value. This picks it out if it is the
    /// only one of them that the moves write to with `operator`.
    pub fn only_one_written(&self, stuck: &Series, operator: &str) -> Option<Series> {
        let is_written = |name: &&Name| {
            self.lines_run.iter().any(|line| {
                let rest = line.trim_start().strip_prefix(&name.path);
                rest.is_some_and(|rest| rest.trim_start().starts_with(operator))
            })
        };
        let names: Vec<_> = stuck.names.iter().filter(is_written).cloned().collect();
        (names.len() == 1).then(|| Series {
            names,
            ..stuck.clone()
        })
    }
}

/// Whether a move's first use of a variable is to overwrite it, so that it carries nothing between moves.
fn is_written_first(name: &Name, lines_run: &[&str]) -> bool {
    let mentions = |text: &str| words::mentions(text, root(&name.path));
    let first_use = lines_run.iter().find(|line| mentions(line));
    first_use
        .and_then(|line| line.split_once('='))
        .is_some_and(|(left, right)| {
            let is_assignment =
                !left.ends_with(['+', '-', '<', '>', '!']) && !right.starts_with('=');
            is_assignment && !mentions(right)
        })
}

fn by_the_rules(run: &Run) -> impl Iterator<Item = Sample<'_>> {
    let start = Sample {
        run,
        number: 0,
        is_first: true,
        steps: 0..0,
        state: State::start(run.case.die()),
        rolled: Heading::East,
        total: 0,
    };
    std::iter::successors(Some(start), move |sample| {
        let step = sample.state.step(run.case.board());
        Some(Sample {
            run,
            number: sample.number + 1,
            is_first: false,
            steps: 0..0,
            state: step.after(),
            rolled: step.rolled(),
            total: sample.total + i64::from(step.points()),
        })
    })
}
