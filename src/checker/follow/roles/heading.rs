//! Finds the heading, and learns the program's code for it. The step, the tipping of the faces and
//! the turn each give evidence of what a value means, so one faulty part is outvoted.

use std::cmp::Reverse;

use super::codes::Code;
use super::compass::{Compass, Fit, Timing};
use super::{Faces, Position, Tally};
use crate::checker::follow::Value;
use crate::checker::follow::table::{Series, Table};
use crate::solver::Heading;

/// A reading that scores this much less than the best may still be right. A rule kept in full is 100.
const RIVAL_MARGIN: usize = 10;

struct HeadingSearch<'a> {
    table: &'a Table<'a>,
    position: &'a Position,
    faces: &'a Faces,
    /// For each sample and heading, the way that the rules roll from the program's cell.
    rolls: Vec<[Option<Heading>; 4]>,
    /// For each sample and roll, the heading that the rules then turn to.
    turns: Vec<[Option<Heading>; 4]>,
}

/// The variables and codes that may be the heading, best first. `named` is the starter's variable, whose code is known.
pub fn find(
    table: &Table,
    position: &Position,
    faces: &Faces,
    named: Option<Series>,
) -> Vec<Compass> {
    let mut found = by_value(table, position, faces);
    let Some(named) = named else {
        return found;
    };
    let code = Code::Values(&named, [0, 1, 2, 3].map(|it| Some(Value::Number(it))));
    let headings = code.decode();
    let is_named = |it: &Compass| it.variables().all(|series| series.values == named.values);
    if found
        .iter()
        .any(|it| is_named(it) && it.headings == headings)
    {
        found.retain(|it| is_named(it) && it.headings == headings);
        let in_starters_code = |it: &Compass| code.compass(it.timing, headings.clone(), it.fit);
        return found.iter().map(in_starters_code).collect();
    }
    // A code in which the starter's first value is not east is a wrong table of steps.
    if (found.first()).is_some_and(|best| !is_named(best) || best.at(0) == Some(Heading::East)) {
        return found;
    }
    let fit = Fit {
        score: 0,
        is_used: [true; 4],
        is_confirmed: true,
    };
    vec![code.compass(Timing::Turned, headings, fit)]
}

fn by_value(table: &Table, position: &Position, faces: &Faces) -> Vec<Compass> {
    let turned = |index: usize, roll: Heading| {
        Some(roll.turned(position.turn(table, index, faces.bottoms[index]?)?))
    };
    let all = 0..table.samples.len();
    let search = HeadingSearch {
        table,
        position,
        faces,
        rolls: (all.clone())
            .map(|index| Heading::ALL.map(|it| position.after_edge(table, index, it)))
            .collect(),
        turns: (all.map(|index| Heading::ALL.map(|it| turned(index, it)))).collect(),
    };
    let mut scored = Vec::new();
    for code in Code::all(table, position, faces) {
        let headings = code.decode();
        for timing in [Timing::Turned, Timing::NextRoll, Timing::LastRoll] {
            let Some(fit) = search.fit(&headings, timing) else {
                continue;
            };
            if !code.has_stray_value(fit.is_used) {
                scored.push((fit.score, code.compass(timing, headings.clone(), fit)));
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

impl HeadingSearch<'_> {
    fn is_used(&self, headings: &[Option<Heading>], timing: Timing, way: Heading) -> bool {
        self.table.moves().any(|index| {
            let held = if timing == Timing::LastRoll {
                index
            } else {
                index - 1
            };
            headings[held] == Some(way)
                && self.position.steps[index]
                    .or(self.faces.tips[index])
                    .is_some()
        })
    }

    /// How well `headings` keep the rules of the start, the step, the tipping and the turn. `None` if
    /// they tell neither the step nor the tipping.
    fn fit(&self, headings: &[Option<Heading>], timing: Timing) -> Option<Fit> {
        let roll_from = |index: usize, way: Option<Heading>| self.rolls[index][way? as usize];
        let turn_at = |index: usize, roll: Option<Heading>| self.turns[index][roll? as usize];
        let [mut steps, mut tips, mut turns] = [Tally::default(); 3];
        let (mut strays, mut leaves) = (false, false);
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
                strays |= rolled.is_some() && rolled != step;
                leaves |= rolled.is_some() && self.position.cells[index].is_none();
            }
            // At an edge, opposite headings give one roll, so it does not show which was held.
            let is_reversal = timing == Timing::Turned && rolled != earlier;
            if is_reversal
                || roll_from(before, Some(way)) == roll_from(before, Some(way.reversed()))
            {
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
        let first = &self.table.samples[0];
        let due = match timing {
            Timing::LastRoll => first.rolled,
            _ => first.state.heading(),
        };
        let start = 30 * usize::from(headings[0] == Some(due));
        // Even a faulty edge test leaves the last roll the same as the last step.
        let enough = if timing == Timing::LastRoll { 95 } else { 70 };
        (steps.reaches(enough) || tips.reaches(enough)).then(|| Fit {
            score: start + weight(steps) + weight(tips) + weight(turns),
            is_used: Heading::ALL.map(|way| self.is_used(headings, timing, way)),
            is_confirmed: !strays && (!leaves || (start > 0 && turns.reaches(70))),
        })
    }
}
