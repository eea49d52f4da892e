//! Finds the heading, and learns the program's code for it. The step, the tipping of the faces and
//! the turn each give evidence of what a value means, so one faulty part is outvoted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Faces, Position, Tally};
use crate::checker::follow::Value;
use crate::checker::follow::table::{Sample, Series, Table};
use crate::solver::Heading;
use crate::solver::rules::edge;

/// A code is looked for among this many of a variable's commonest values.
const CODE_VALUES: usize = 5;
/// A reading that scores this much less than the best may still be right. A rule kept in full is 100.
const RIVAL_MARGIN: usize = 10;

/// Which heading a variable holds between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timing {
    /// The one that the turn gave, as the rules have it.
    Turned,
    /// That of the next roll, because the edge is tested at the end of a move.
    NextRoll,
    /// That of the last roll, because the turn is made at the start of a move.
    LastRoll,
}

#[derive(Clone)]
enum Code<'a> {
    /// One value for each of [`Heading::ALL`], if it was seen.
    Values(&'a Series, [Option<Value>; 4]),
    /// The same, but a number is never reduced modulo 4.
    Modulo(&'a Series, [Option<Value>; 4]),
    /// The step down and the step to the right.
    Offsets(&'a Series, &'a Series),
}

/// A heading variable, and how to read it.
#[derive(Clone)]
pub struct Compass {
    /// One variable, or the two of a step. Each has its value for each of [`Heading::ALL`].
    parts: Vec<(Series, [Option<Value>; 4])>,
    is_modulo: bool,
    timing: Timing,
    headings: Vec<Option<Heading>>,
}

impl Compass {
    pub fn variables(&self) -> impl Iterator<Item = &Series> {
        self.parts.iter().map(|(series, _)| series)
    }

    pub fn at(&self, sample: usize) -> Option<Heading> {
        self.headings[sample]
    }

    /// What it should hold. `None` where a correct program may hold anything: many leave out the last
    /// turn, and one that turns first may start a turn short of east.
    pub fn due(&self, sample: &Sample) -> Option<Heading> {
        let (cell, turned) = (sample.state.cell(), sample.state.heading());
        match self.timing {
            Timing::LastRoll => (sample.number > 0).then_some(sample.rolled),
            _ if sample.is_last_move() => None,
            Timing::Turned => Some(turned),
            Timing::NextRoll => Some(edge(sample.board(), cell, turned).0),
        }
    }

    /// What `variable` holds for `heading`, where that is one value and is known.
    pub fn value_for(&self, variable: &Series, heading: Heading) -> Option<Value> {
        let (_, values) = self.parts.iter().find(|(series, _)| series == variable)?;
        values[heading as usize].clone().filter(|_| !self.is_modulo)
    }
}

struct Search<'a> {
    table: &'a Table<'a>,
    position: &'a Position,
    faces: &'a Faces,
    /// For each sample and heading, the way that the rules roll from the program's cell.
    rolls: Vec<[Option<Heading>; 4]>,
    /// For each sample and roll, the heading that the rules then turn to.
    turns: Vec<[Option<Heading>; 4]>,
}

/// The best first.
pub fn find(table: &Table, position: &Position, faces: &Faces) -> Vec<Compass> {
    let turned = |index: usize, roll: Heading| {
        Some(roll.turned(position.turn(table, index, faces.bottoms[index]?)?))
    };
    let all = 0..table.samples.len();
    let search = Search {
        table,
        position,
        faces,
        rolls: (all.clone())
            .map(|index| Heading::ALL.map(|it| position.after_edge(table, index, it)))
            .collect(),
        turns: (all.map(|index| Heading::ALL.map(|it| turned(index, it)))).collect(),
    };
    let mut scored = Vec::new();
    for code in search.codes() {
        let headings = code.decode();
        for timing in [Timing::Turned, Timing::NextRoll, Timing::LastRoll] {
            if let Some(score) = search.score(&headings, timing) {
                scored.push((score, code.compass(timing, headings.clone())));
            }
        }
    }
    scored.sort_by_key(|(score, _)| Reverse(*score));

    // A copy of the last roll shows a wrong turn a move later than the variable that it is copied from.
    let looks_back = |compass: &Compass| compass.timing == Timing::LastRoll;
    if let Some((ahead_score, ahead)) = scored.iter().find(|(_, it)| !looks_back(it))
        && let (best_score, best) = &scored[0]
        && (ahead_score + RIVAL_MARGIN >= *best_score || !best.variables().eq(ahead.variables()))
        && 3 * ahead_score >= 2 * best_score
    {
        scored.retain(|(_, compass)| !looks_back(compass));
    }
    let best = scored.first().map_or(0, |(score, _)| *score);
    scored.retain(|(score, _)| score + RIVAL_MARGIN >= best);
    scored.into_iter().map(|(_, compass)| compass).collect()
}

impl<'a> Search<'a> {
    fn codes(&self) -> Vec<Code<'a>> {
        let is_face =
            |it: &Series| (self.faces.sides.iter()).any(|(_, face)| face.values == it.values);
        let is_free = |it: &&Series| !it.is_constant() && !self.position.uses(it) && !is_face(it);
        let free: Vec<_> = self.table.with_fixed_start().filter(is_free).collect();
        let mut codes: Vec<_> = free.iter().flat_map(|it| self.codes_of(it)).collect();

        let is_unit = |value: &Value| value.number().is_some_and(|it| (-1..=1).contains(&it));
        let units = free
            .iter()
            .filter(|it| it.distinct().into_iter().all(is_unit));
        for (down, right) in units
            .clone()
            .flat_map(|a| units.clone().map(move |b| (*a, *b)))
        {
            codes.extend((down != right).then_some(Code::Offsets(down, right)));
        }
        codes
    }

    fn codes_of(&self, series: &'a Series) -> Vec<Code<'a>> {
        let mut counts: BTreeMap<&Value, usize> = BTreeMap::new();
        for value in series.values.iter().flatten() {
            *counts.entry(value).or_default() += 1;
        }
        match self.is_unreduced(series, counts.len()) {
            None => return Vec::new(),
            Some(true) => {
                let remainders: Vec<_> = (0..4).map(Value::Number).collect();
                let codes = arrangements(&remainders).into_iter();
                return codes.map(|it| Code::Modulo(series, it)).collect();
            }
            Some(false) => {}
        }
        // A negative value is a fault, as from `(d - 1) % 4`, unless the code is like 1, -1, 2 and -2.
        let negated = |it: &Value| Some(Value::Number(it.number()?.checked_neg()?));
        let is_symmetric = counts.len() == 4
            && (counts.keys()).all(|it| negated(it).is_some_and(|it| counts.contains_key(&it)));
        let mut values: Vec<Value> = counts.keys().copied().cloned().collect();
        values.retain(|it| is_symmetric || it.number().is_none_or(|it| it >= 0));
        values.sort_by_key(|it| Reverse(counts[it]));
        values.truncate(CODE_VALUES);
        let codes = arrangements(&values).into_iter();
        codes.map(|it| Code::Values(series, it)).collect()
    }

    /// Whether the program means numbers that are alike modulo 4 as one heading. `None` if some work
    /// and others do not, since either the number or its use may then be at fault.
    fn is_unreduced(&self, series: &Series, distinct: usize) -> Option<bool> {
        let changes = self.table.moves();
        let changes =
            changes.filter_map(|it| series.number(it)?.checked_sub(series.number(it - 1)?));
        let changes: Vec<_> = changes.collect();
        if distinct > 6 && changes.iter().all(|change| (-1..=3).contains(change)) {
            return Some(true);
        }
        // A number works if the die mostly steps and tips one way after it.
        let mut uses: BTreeMap<i64, Tally> = BTreeMap::new();
        let has_tips = self.faces.tips.iter().any(Option::is_some);
        for (index, sample) in self.table.samples.iter().enumerate() {
            if let Some(number) = series.number(index).filter(|_| !sample.is_last_move()) {
                let step = self.position.steps.get(index + 1).copied().flatten();
                let works = step.is_some() && (!has_tips || self.faces.tips[index + 1] == step);
                uses.entry(number).or_default().add(works);
            }
        }
        let works = |tally: &Tally| 2 * tally.held > tally.tried;
        let twins = |(number, _): &(&i64, &Tally)| {
            let is_twin = |other: i64| other != **number && other.abs_diff(**number) % 4 == 0;
            (uses.iter()).any(|(other, tally)| is_twin(*other) && works(tally))
        };
        let twinned: Vec<bool> = uses.iter().filter(twins).map(|(_, it)| works(it)).collect();
        match (twinned.contains(&true), twinned.contains(&false)) {
            (true, true) => None,
            (all_work, _) => Some(all_work),
        }
    }

    /// How well `headings` keep the rules of the start, the step, the tipping and the turn. `None` if
    /// they tell neither the step nor the tipping.
    fn score(&self, headings: &[Option<Heading>], timing: Timing) -> Option<usize> {
        let roll_from = |index: usize, way: Option<Heading>| self.rolls[index][way? as usize];
        let turn_at = |index: usize, roll: Option<Heading>| self.turns[index][roll? as usize];
        let [mut steps, mut tips, mut turns] = [Tally::default(); 3];
        // The edges that a turn pointed at, by whether the variable had already reversed.
        let (mut reversed, mut facing) = (Vec::new(), Vec::new());
        for index in self.table.moves() {
            let (before, earlier, heading) = (index - 1, headings[index - 1], headings[index]);
            let (step, tip) = (self.position.steps[index], self.faces.tips[index]);
            let Some(way) = step
                .or(tip)
                .filter(|_| self.position.cells[before].is_some())
            else {
                continue;
            };
            let (rolled, due) = match timing {
                Timing::Turned => {
                    let rolled = roll_from(before, earlier);
                    (rolled, turn_at(index, rolled))
                }
                Timing::NextRoll => (earlier, roll_from(index, turn_at(index, earlier))),
                Timing::LastRoll if self.table.samples[index].number == 1 => (heading, heading),
                Timing::LastRoll => (heading, roll_from(before, turn_at(before, earlier))),
            };
            if step.is_some() {
                steps.add(rolled == step);
            }
            // At an edge, opposite headings give one roll, so it does not show which was held.
            if roll_from(before, Some(way)) == roll_from(before, Some(way.reversed())) {
                continue;
            }
            if tip.is_some() {
                tips.add(rolled == tip);
            }
            if self.turns[index][0].is_some() {
                turns.add(heading.is_some() && heading == due);
            }
            if timing == Timing::Turned && roll_from(index, due) != due {
                reversed.extend(due.filter(|_| heading == roll_from(index, due)));
                facing.extend(due.filter(|_| heading == due));
            }
        }
        // Such a program tests the edge at the end of a move, and its test of some edge is faulty.
        let reverses_early = reversed.len() >= 3
            && turns.held + reversed.len() == turns.tried
            && reversed.iter().all(|edge| !facing.contains(edge));
        if reverses_early {
            return None;
        }
        // A fault breaks one rule. Cubes put two rules kept in full above three that are mostly kept.
        let weight = |it: Tally| (100 * it.held / it.tried.max(1)).pow(3) / 10_000;
        let start = 30 * usize::from(headings[0] == Some(Heading::East));
        (steps.reaches(70) || tips.reaches(70))
            .then(|| start + weight(steps) + weight(tips) + weight(turns))
    }
}

/// Every way to give `values` to the four headings, using as many as can be used.
fn arrangements(values: &[Value]) -> Vec<[Option<Value>; 4]> {
    let choices = values.len().max(4);
    let picks =
        (0..choices.pow(4)).map(|code| [0, 1, 2, 3].map(|at| code / choices.pow(at) % choices));
    let distinct = picks.filter(|picks| (1..4).all(|at| !picks[..at].contains(&picks[at])));
    let mut codes: Vec<_> = distinct
        .map(|it| it.map(|pick| values.get(pick).cloned()))
        .collect();
    codes.sort();
    codes.dedup();
    codes
}

impl Code<'_> {
    fn decode(&self) -> Vec<Option<Heading>> {
        let (Self::Values(first, _) | Self::Modulo(first, _) | Self::Offsets(first, _)) = self;
        let among = |values: &[Option<Value>; 4], value: &Value| {
            let at = values.iter().position(|it| it.as_ref() == Some(value))?;
            Some(Heading::ALL[at])
        };
        let decode = |index: usize| match self {
            Self::Values(series, values) => among(values, series.values[index].as_ref()?),
            Self::Modulo(series, values) => {
                among(values, &Value::Number(series.number(index)?.rem_euclid(4)))
            }
            Self::Offsets(down, right) => {
                let offset = (down.number(index)? as isize, right.number(index)? as isize);
                Heading::ALL.into_iter().find(|it| it.offset() == offset)
            }
        };
        (0..first.values.len()).map(decode).collect()
    }

    fn compass(&self, timing: Timing, headings: Vec<Option<Heading>>) -> Compass {
        let offsets = |pick: fn((isize, isize)) -> isize| {
            Heading::ALL.map(|it| Some(Value::Number(pick(it.offset()) as i64)))
        };
        let parts = match *self {
            Self::Values(series, ref values) | Self::Modulo(series, ref values) => {
                vec![(series.clone(), values.clone())]
            }
            Self::Offsets(down, right) => vec![
                (down.clone(), offsets(|it| it.0)),
                (right.clone(), offsets(|it| it.1)),
            ],
        };
        Compass {
            parts,
            is_modulo: matches!(self, Self::Modulo(..)),
            timing,
            headings,
        }
    }
}
