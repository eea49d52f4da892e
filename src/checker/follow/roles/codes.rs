//! The ways in which a variable might stand for a heading.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::compass::{Compass, Fit, Timing};
use super::{Faces, Position, Tally};
use crate::checker::follow::Value;
use crate::checker::follow::table::{Series, Table};
use crate::solver::Heading;

/// A code is looked for among this many of a variable's commonest values.
const CODE_VALUES: usize = 5;

#[derive(Clone)]
pub(super) enum Code<'a> {
    /// One value for each of [`Heading::ALL`], if it was seen.
    Values(&'a Series, [Option<Value>; 4]),
    /// As `Values`, but a number is never reduced modulo 4.
    Modulo(&'a Series, [Option<Value>; 4]),
    /// The step down and the step to the right.
    Offsets(&'a Series, &'a Series),
}

struct Candidates<'a> {
    table: &'a Table<'a>,
    position: &'a Position,
    faces: &'a Faces,
}

impl<'a> Candidates<'a> {
    fn codes(&self) -> Vec<Code<'a>> {
        let is_face =
            |it: &Series| (self.faces.sides.iter()).any(|(_, face)| face.values == it.values);
        let is_free = |it: &&Series| !it.is_constant() && !self.position.uses(it) && !is_face(it);
        // After a first move, the heading depends on the board.
        let starts_alike =
            |it: &&Series| self.table.starts_late() || self.table.has_fixed_start(it);
        let free: Vec<_> = (self
            .table
            .series
            .iter()
            .filter(starts_alike)
            .filter(is_free))
        .collect();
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
}

/// The ways to give `values` to the four headings. One value may be left out, as a faulty one.
fn arrangements(values: &[Value]) -> Vec<[Option<Value>; 4]> {
    let mut codes = vec![<[Option<Value>; 4]>::default()];
    for value in values {
        for code in codes.clone() {
            for at in (0..4).filter(|&at| code[at].is_none()) {
                let mut longer = code.clone();
                longer[at] = Some(value.clone());
                codes.push(longer);
            }
        }
    }
    codes.retain(|code| code.iter().flatten().count() + 1 >= values.len());
    codes
}

impl<'a> Code<'a> {
    /// Every code of every variable that has no other role.
    pub fn all(table: &'a Table<'a>, position: &'a Position, faces: &'a Faces) -> Vec<Self> {
        Candidates {
            table,
            position,
            faces,
        }
        .codes()
    }

    pub fn decode(&self) -> Vec<Option<Heading>> {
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

    /// Whether the code takes for a heading a number that does nothing and is out of line, such as 4 beside 0, 1 and 2.
    pub fn has_stray_value(&self, is_used: [bool; 4]) -> bool {
        let Self::Values(_, values) = self else {
            return false;
        };
        let spread = |only_used: bool| {
            let numbers = values
                .iter()
                .zip(is_used)
                .filter(|(_, is_used)| *is_used || !only_used);
            let numbers = numbers.filter_map(|(value, _)| value.as_ref()?.number());
            Some(numbers.clone().max()?.abs_diff(numbers.min()?))
        };
        spread(true) <= Some(3) && spread(false) > Some(3)
    }

    pub fn compass(&self, timing: Timing, headings: Vec<Option<Heading>>, fit: Fit) -> Compass {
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
            fit,
        }
    }
}
