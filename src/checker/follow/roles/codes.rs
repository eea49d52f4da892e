//! The ways in which a variable might stand for a heading.

use std::cmp::Reverse;

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Faces, Position};
use crate::checker::follow::Value;
use crate::checker::follow::table::{Series, Table};

use crate::solver::Heading;

/// A code is looked for among this many of a variable's commonest values.
const CODE_VALUES: usize = 5;

/// A variable's value for each of [`Heading::ALL`], if that value was seen.
type Values = [Option<Value>; 4];

/// How a program writes its heading.
#[derive(Clone)]
pub struct Code {
    /// One variable, or two for the step down and the step to the right.
    parts: Vec<(Rc<Series>, Values)>,
    /// Whether the program lets the number grow, and reduces it modulo 4 only where it is used.
    is_modulo: bool,
}

/// Every code of every variable that has no other role.
pub fn all(table: &Table, position: &Position, faces: &Faces) -> Vec<Code> {
    let is_face = |it: &Series| (faces.sides.iter()).any(|(_, face)| face.values == it.values);
    let is_free = |it: &&Series| !it.is_constant() && !position.uses(it) && !is_face(it);
    // After a first move, the heading depends on the board.
    let starts_alike = |it: &&Series| table.starts_late() || table.has_fixed_start(it);
    let free = table.series.iter().filter(starts_alike).filter(is_free);
    let (mut codes, mut units) = (Vec::new(), Vec::new());
    for series in free.cloned().map(Rc::new) {
        let is_modulo = is_unreduced(&series, table, position, faces);
        let values = match is_modulo {
            true => (0..4).map(Value::Number).collect(),
            false => commonest_values(&series),
        };
        codes.extend(arrangements(&values).into_iter().map(|values| Code {
            parts: vec![(series.clone(), values)],
            is_modulo,
        }));
        if (series.distinct().iter()).all(|it| matches!(it.number(), Some(-1..=1))) {
            units.push(series);
        }
    }
    let numbers = |of: [i64; 4]| of.map(|it| Some(Value::Number(it)));
    for down in &units {
        codes.extend(units.iter().filter(|it| *it != down).map(|right| Code {
            parts: vec![
                (down.clone(), numbers([-1, 0, 1, 0])),
                (right.clone(), numbers([0, 1, 0, -1])),
            ],
            is_modulo: false,
        }));
    }
    codes
}

fn commonest_values(series: &Series) -> Vec<Value> {
    let distinct = series.distinct();
    // A negative value is a fault, as from `(d - 1) % 4`, unless the code is like 1, -1, 2 and -2.
    let negated = |it: &Value| Some(Value::Number(it.number()?.checked_neg()?));
    let is_symmetric = distinct.len() == 4
        && (distinct.iter()).all(|it| negated(it).is_some_and(|it| distinct.contains(&it)));
    let mut values: Vec<Value> = distinct.into_iter().cloned().collect();
    values.retain(|it| is_symmetric || it.number().is_none_or(|it| it >= 0));
    let count = |value: &Value| {
        series
            .values
            .iter()
            .flatten()
            .filter(|it| *it == value)
            .count()
    };
    values.sort_by_cached_key(|it| Reverse(count(it)));
    values.truncate(CODE_VALUES);
    values
}

/// Whether the program means numbers that are alike modulo 4 as one heading.
fn is_unreduced(series: &Series, table: &Table, position: &Position, faces: &Faces) -> bool {
    let mut changes = table.moves().filter_map(|it| series.change(it));
    if series.distinct().len() > 6 && changes.all(|it| (-1..=3).contains(&it)) {
        return true;
    }
    // A number works if the die mostly steps and tips one way after it.
    let has_tips = faces.tips.iter().any(Option::is_some);
    let works = |number: i64| {
        let uses = table.tally(|index| {
            let step = position.steps[index];
            let works = step.is_some() && (!has_tips || faces.tips[index] == step);
            (series.number(index - 1) == Some(number)).then_some(works)
        });
        2 * uses.held > uses.tried
    };
    let used = (0..table.moments.len()).filter(|it| !table[*it].is_last_move());
    let numbers: BTreeSet<_> = used.filter_map(|it| series.number(it)).collect();
    let has_twin =
        |number: &&i64| (numbers.iter()).any(|it| it != *number && it.abs_diff(**number) % 4 == 0);
    let mut twins = numbers.iter().filter(has_twin).peekable();
    twins.peek().is_some() && twins.all(|it| works(*it))
}

/// The ways to give `values` to the four headings. One value may be left out, as a faulty one.
fn arrangements(values: &[Value]) -> Vec<Values> {
    let mut codes = vec![Values::default()];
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

impl Code {
    /// 0 to 3, clockwise from north.
    pub(super) fn of_starter(series: Series) -> Self {
        let values = [0, 1, 2, 3].map(|it| Some(Value::Number(it)));
        Self {
            parts: vec![(Rc::new(series), values)],
            is_modulo: false,
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = &Series> {
        self.parts.iter().map(|(series, _)| &**series)
    }

    /// The heading that the variables stand for when they hold what `value` gives.
    pub fn read(&self, value: impl Fn(&Series) -> Option<Value>) -> Option<Heading> {
        let reduced = |series| match value(series)? {
            Value::Number(number) if self.is_modulo => Some(Value::Number(number.rem_euclid(4))),
            other => Some(other),
        };
        Heading::ALL.into_iter().find(|&way| {
            (self.parts.iter()).all(|(series, values)| {
                values[way as usize].is_some() && values[way as usize] == reduced(series)
            })
        })
    }

    /// The heading at each moment.
    pub(super) fn decode(&self, table: &Table) -> Vec<Option<Heading>> {
        table.each(|index| self.read(|it| it.values[index].clone()))
    }

    /// What `variable` holds for `heading`, where that is one value and is known.
    pub fn value_for(&self, variable: &Series, heading: Heading) -> Option<Value> {
        let (_, values) = self.parts.iter().find(|(it, _)| **it == *variable)?;
        values[heading as usize].clone().filter(|_| !self.is_modulo)
    }
}
