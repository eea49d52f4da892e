//! Every variable's value between moves, over all the runs, beside what the rules give.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;
use std::ops::{Index, Range};

use super::Value;
use super::moves::MoveLoop;
use super::tally::Tally;
use super::trace::{Entry, TraceStep, root};
use super::tracer::Run;
use super::words;
use crate::solver::{Board, Heading, State};

/// The start of one run, or the end of one of its moves. A `moment: usize` is the index of one in
/// the [`Table`].
pub struct Moment<'a> {
    pub run: &'a Run,
    /// 0 is the start.
    pub number: usize,
    /// Whether this is the moment at which the loop starts.
    pub is_first: bool,
    /// The steps of the trace since the moment before.
    pub steps: Range<usize>,
    /// This and the next two fields are what the rules give.
    pub state: State,
    /// East at the start.
    pub rolled: Heading,
    pub total: i64,
}

impl Moment<'_> {
    pub fn board(&self) -> &Board {
        self.run.case.board()
    }

    pub fn trace_steps(&self) -> &[TraceStep] {
        &self.run.trace.steps[self.steps.clone()]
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

/// The variables that hold these same values, one for each moment.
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

    pub fn number(&self, moment: usize) -> Option<i64> {
        self.values[moment].as_ref()?.number()
    }

    /// What the move to `moment` added.
    pub fn change(&self, moment: usize) -> Option<i64> {
        self.number(moment)?.checked_sub(self.number(moment - 1)?)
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
    /// Run after run. A move leads from one moment to the next.
    pub moments: Vec<Moment<'a>>,
    /// The moments of each run that reached the loop.
    pub runs: Vec<Range<usize>>,
    /// Only variables that exist before the first move: the others carry nothing into it.
    pub series: Vec<Series>,
    /// The lines of the source that ran during moves, in the order in which each first did.
    lines_run: Vec<&'a str>,
}

impl<'a> Index<usize> for Table<'a> {
    type Output = Moment<'a>;

    fn index(&self, moment: usize) -> &Moment<'a> {
        &self.moments[moment]
    }
}

impl<'a> Table<'a> {
    pub fn new(runs: &'a [Run], move_loop: &MoveLoop, source: &'a str) -> Self {
        let (mut moments, mut ranges, mut lines_run) = (Vec::new(), Vec::new(), Vec::new());
        let mut lines_not_run: Vec<_> = source.lines().map(Some).collect();
        let mut columns: BTreeMap<Name, Vec<Option<Value>>> = BTreeMap::new();
        for run in runs {
            let (boundaries, first) = (move_loop.boundaries(run), moments.len());
            let rights = by_the_rules(run).skip(move_loop.first_move());
            let mut last_step = 0;
            for (boundary, mut moment) in boundaries.iter().zip(rights) {
                moment.is_first = moments.len() == first;
                moment.steps = std::mem::replace(&mut last_step, boundary.step)..boundary.step;
                for entry in boundary.scope.entries() {
                    let name = Name {
                        path: entry.name,
                        is_global: entry.is_global,
                    };
                    let values = columns.entry(name).or_default();
                    values.resize(moments.len(), None);
                    values.push(Some(entry.value));
                }
                moments.push(moment);
            }
            ranges.extend(Some(first..moments.len()).filter(|it| !it.is_empty()));
            if let [start, .., end] = &boundaries[..] {
                let steps = run.trace.steps[start.step..end.step].iter();
                let numbers = steps.map(|step| *step.site.lines.start());
                lines_run.extend(
                    numbers.filter_map(|it| lines_not_run.get_mut(it.checked_sub(1)?)?.take()),
                );
            }
        }

        let mut alike: BTreeMap<Vec<Option<Value>>, Vec<Name>> = BTreeMap::new();
        for (name, mut values) in columns {
            values.resize(moments.len(), None);
            if ranges.iter().all(|run| values[run.start].is_some()) {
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
            moments,
            runs: ranges,
            series: series.collect(),
            lines_run,
        }
    }

    /// The moments that follow a pass of the loop.
    pub fn moves(&self) -> impl Iterator<Item = usize> + Clone {
        self.runs.iter().flat_map(|run| run.start + 1..run.end)
    }

    /// The moments at which the loop starts.
    pub fn starts(&self) -> impl Iterator<Item = usize> + Clone {
        self.runs.iter().map(|run| run.start)
    }

    /// One `item` for each moment.
    pub fn each<T>(&self, item: impl FnMut(usize) -> T) -> Vec<T> {
        (0..self.moments.len()).map(item).collect()
    }

    /// How often a rule holds after a move. `holds` gives `None` for a move that does not try the rule.
    pub fn tally(&self, holds: impl Fn(usize) -> Option<bool>) -> Tally {
        let mut tally = Tally::default();
        self.moves().filter_map(holds).for_each(|it| tally.add(it));
        tally
    }

    /// Whether moves with the same cause always have the same effect. `pair` gives the two.
    pub fn is_consistent<C: Eq + Hash, E: Copy + PartialEq>(
        &self,
        pair: impl Fn(usize) -> Option<(C, E)>,
    ) -> bool {
        let (mut effects, mut pairs) = (HashMap::new(), self.moves().filter_map(pair));
        pairs.all(|(cause, effect)| *effects.entry(cause).or_insert(effect) == effect)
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
        self.moments.first().is_some_and(|it| it.number > 0)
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

fn by_the_rules(run: &Run) -> impl Iterator<Item = Moment<'_>> {
    let start = Moment {
        run,
        number: 0,
        is_first: true,
        steps: 0..0,
        state: State::start(run.case.die()),
        rolled: Heading::East,
        total: 0,
    };
    std::iter::successors(Some(start), move |moment| {
        let step = moment.state.step(run.case.board());
        Some(Moment {
            run,
            number: moment.number + 1,
            is_first: false,
            steps: 0..0,
            state: step.after(),
            rolled: step.rolled(),
            total: moment.total + i64::from(step.points()),
        })
    })
}
