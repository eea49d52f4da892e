//! Finds the heading, and learns the program's code for it. The step, the tipping of the faces and
//! the turn each give evidence of what a value means, so one faulty part is outvoted.

use std::cmp::Reverse;

use super::codes::{self, Code};
use super::{Faces, Position};
use crate::checker::follow::table::{Moment, Series, Table};
use crate::checker::follow::tally::Tally;
use crate::solver::Heading;
use crate::solver::rules::edge;

/// A reading that scores this much less than the best may still be right. A rule kept in full is 100.
const RIVAL_MARGIN: usize = 10;

/// Which heading a variable holds between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The heading that the turn gave, as the rules have it.
    Turned,
    /// The way of the next roll, because the edge is tested at the end of a move.
    NextRoll,
    /// The way of the last roll, because the turn is made at the start of a move.
    LastRoll,
}

/// One way to read a variable as the heading.
#[derive(Clone)]
pub struct HeadingReading {
    pub code: Code,
    pub timing: Timing,
    /// One for each moment.
    pub headings: Vec<Option<Heading>>,
    /// Whether the steps confirm the code. A faulty edge test can make it look like another code.
    pub is_confirmed: bool,
    /// For each of [`Heading::ALL`], whether its value was ever seen to move or tip the die.
    is_used: [bool; 4],
    /// How well the reading keeps the rules.
    score: usize,
}

impl HeadingReading {
    /// Whether the value at a moment is known to work as a heading, and not only to come when one is due.
    pub fn works_at(&self, moment: usize) -> bool {
        self.timing == Timing::LastRoll
            || self.headings[moment].is_some_and(|way| self.is_used[way as usize])
    }

    /// The heading that the variable should hold. `None` where a correct program may hold anything: many
    /// leave out the last turn, and one that turns first may start a turn short of east.
    pub fn due(&self, moment: &Moment) -> Option<Heading> {
        let (cell, turned) = (moment.state.cell(), moment.state.heading());
        match self.timing {
            Timing::LastRoll => (moment.number > 0).then_some(moment.rolled),
            _ if moment.is_last_move() => None,
            Timing::Turned => Some(turned),
            Timing::NextRoll => Some(edge(moment.board(), cell, turned).0),
        }
    }
}

struct HeadingSearch<'a> {
    table: &'a Table<'a>,
    position: &'a Position,
    faces: &'a Faces,
    /// For each moment and heading, the way that the rules roll from the program's cell.
    rolls: Vec<[Option<Heading>; 4]>,
    /// For each moment and roll, the heading that the rules then turn to.
    turns: Vec<[Option<Heading>; 4]>,
}

/// The variables and codes that may be the heading, best first. `named` is the starter's variable, whose code is known.
pub fn find(
    table: &Table,
    position: &Position,
    faces: &Faces,
    named: Option<Series>,
) -> Vec<HeadingReading> {
    let mut found = by_value(table, position, faces);
    let Some(code) = named.map(Code::of_starter) else {
        return found;
    };
    let headings = code.decode(table);
    let is_named = |it: &HeadingReading| {
        it.code
            .variables()
            .all(|own| code.variables().any(|named| own.values == named.values))
    };
    let agrees = |it: &HeadingReading| is_named(it) && it.headings == headings;
    if found.iter().any(agrees) {
        found.retain(agrees);
        found.iter_mut().for_each(|it| it.code = code.clone());
        return found;
    }
    // A code in which the starter's first value is not east is a wrong table of steps.
    if (found.first()).is_some_and(|it| !is_named(it) || it.headings[0] == Some(Heading::East)) {
        return found;
    }
    vec![HeadingReading {
        code,
        timing: Timing::Turned,
        headings,
        is_confirmed: true,

        is_used: [true; 4],
        score: 0,
    }]
}

fn by_value(table: &Table, position: &Position, faces: &Faces) -> Vec<HeadingReading> {
    let turned = |index: usize, roll: Heading| {
        Some(roll.turned(position.turn(table, index, faces.bottoms[index]?)?))
    };

    let search = HeadingSearch {
        table,
        position,
        faces,
        rolls: table.each(|index| Heading::ALL.map(|it| position.after_edge(table, index, it))),
        turns: table.each(|index| Heading::ALL.map(|it| turned(index, it))),
    };
    let mut found = Vec::new();
    for code in codes::all(table, position, faces) {
        let headings = code.decode(table);
        for timing in [Timing::Turned, Timing::NextRoll, Timing::LastRoll] {
            found.extend(search.fit(&code, &headings, timing));
        }
    }

    found.sort_by_key(|it| Reverse(it.score));

    // A copy of the last roll shows a wrong turn a move later than the variable that it is copied from.
    if let Some(ahead) = found.iter().find(|it| it.timing != Timing::LastRoll)
        && let best = &found[0]
        && (ahead.score + RIVAL_MARGIN >= best.score
            || !best.code.variables().eq(ahead.code.variables()))
        && 3 * ahead.score >= 2 * best.score
    {
        found.retain(|it| it.timing != Timing::LastRoll);
    }
    let best = found.first().map_or(0, |it| it.score);
    found.retain(|it| it.score + RIVAL_MARGIN >= best);
    found
}

impl HeadingSearch<'_> {
    /// How well `headings` keep the rules of the start, the step, the tipping and the turn. `None` if
    /// they tell neither the step nor the tipping.
    fn fit(
        &self,
        code: &Code,
        headings: &[Option<Heading>],
        timing: Timing,
    ) -> Option<HeadingReading> {
        let roll_from = |index: usize, way: Option<Heading>| self.rolls[index][way? as usize];
        let turn_at = |index: usize, roll: Option<Heading>| self.turns[index][roll? as usize];
        let [mut steps, mut tips, mut turns] = [Tally::default(); 3];
        // Whether a step ever differs from the roll that the heading calls for, or leaves the board.
        let (mut strays, mut leaves) = (false, false);
        // The edges that a turn pointed at, by whether the variable had already reversed.
        let (mut reversed, mut facing) = (Vec::new(), Vec::new());
        for index in self.table.moves() {
            let (before, earlier, heading) = (index - 1, headings[index - 1], headings[index]);
            let (step, tip) = (self.position.steps[index], self.faces.tips[index]);
            let is_on_board = self.position.cells[before].is_some();
            let Some(way) = step.or(tip).filter(|_| is_on_board) else {
                continue;
            };
            let (rolled, due) = match timing {
                Timing::Turned => {
                    let rolled = roll_from(before, earlier);
                    (rolled, turn_at(index, rolled))
                }
                Timing::NextRoll => (earlier, roll_from(index, turn_at(index, earlier))),
                Timing::LastRoll if self.table[index].number == 1 => (heading, heading),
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
        // A program that reverses early at some edges, and never at the others, tests the edge at the
        // end of a move. So its timing is `NextRoll`, and that test is faulty.
        let reverses_early = reversed.len() >= 3
            && turns.held + reversed.len() == turns.tried
            && reversed.iter().all(|edge| !facing.contains(edge));
        if reverses_early {
            return None;
        }
        // A fault breaks one rule. Cubes put two rules kept in full above three that are mostly kept.
        let weight = |it: Tally| (100 * it.held / it.tried.max(1)).pow(3) / 10_000;
        let first = &self.table[0];
        let due = match timing {
            Timing::LastRoll => first.rolled,
            _ => first.state.heading(),
        };
        let start = 30 * usize::from(headings[0] == Some(due));
        let went = |index: usize| self.position.steps[index].or(self.faces.tips[index]);
        let is_used = |way| {
            (self.table.moves()).any(|it| headings[it - 1] == Some(way) && went(it).is_some())
        };
        // Even a faulty edge test leaves the last roll the same as the last step.
        let enough = if timing == Timing::LastRoll { 95 } else { 70 };
        (steps.reaches(enough) || tips.reaches(enough)).then(|| HeadingReading {
            code: code.clone(),
            timing,
            headings: headings.to_vec(),
            is_used: Heading::ALL.map(is_used),
            score: start + weight(steps) + weight(tips) + weight(turns),

            is_confirmed: !strays && (!leaves || (start > 0 && turns.reaches(70))),
        })
    }
}
