//! Compares each move with the rules from where the program itself stood before it, so that one fault
//! spoils one part.

use super::fault::{Fault, Slip};
use crate::checker::follow::roles::{RoleReading, Timing};
use crate::checker::follow::table::{Series, Table};
use crate::checker::follow::{Followed, Part, Role, Value, WrongHeading, compare};
use crate::solver::rules::score;
use crate::solver::{Heading, Side, Turn};

/// A move as the rules make it from the program's own cell and heading.
#[derive(Clone, Copy)]
pub struct Plan {
    pub moment: usize,
    pub roll: Heading,
    /// The edge at which the move reverses.
    pub edge: Option<Heading>,
}

/// One rule, tried on one move.
#[derive(Clone)]
pub struct Check {
    pub part: Part,
    pub moment: usize,
    /// The way that the die was to roll.
    pub roll: Heading,
    /// For the turn, which one was due.
    pub turn: Option<Turn>,
    /// The edge at which the move reverses.
    pub edge: Option<Heading>,
    /// Whether the part's variables stayed as they were.
    pub is_idle: bool,
    /// Whether a fault here can only be this part's.
    pub is_sure: bool,
    pub fault: Option<Fault>,
}

impl Check {
    fn new(part: Part, plan: Plan, fault: Option<Fault>) -> Self {
        Self {
            part,
            moment: plan.moment,
            roll: plan.roll,
            turn: None,
            edge: plan.edge,
            is_idle: false,
            is_sure: true,
            fault,
        }
    }

    /// The check that finds a wrong first value, or one that the program crashed with.
    pub fn of_value(part: Part, plan: Plan, followed: Followed) -> Self {
        let fault = Fault {
            part,
            move_number: followed.move_number,
            edge: plan.edge,
            variable: followed.variable.clone(),
            role: followed.role,
            value: followed.value.clone(),
            slip: Slip::Value(Box::new(followed)),
        };
        Self::new(part, plan, Some(fault))
    }

    pub fn slip(&self) -> Option<&Slip> {
        self.fault.as_ref().map(|it| &it.slip)
    }

    /// Whether this checks `part` on a move that does not reverse.
    pub fn is_plain(&self, part: Part) -> bool {
        self.part == part && self.edge.is_none()
    }

    pub fn is_plain_fault(&self, part: Part) -> bool {
        self.is_plain(part) && self.fault.is_some()
    }
}

pub struct MoveJudge<'a> {
    pub table: &'a Table<'a>,
    pub reading: &'a RoleReading,
    /// False for a program whose turn is not written, so that its reversals can still be judged.
    pub makes_turns: bool,
    pub timing: Timing,
    /// The heading at each moment. If no variable holds one, it is the way that the die last went.
    headings: Vec<Option<Heading>>,
}

impl<'a> MoveJudge<'a> {
    pub fn new(table: &'a Table, reading: &'a RoleReading, makes_turns: bool) -> Self {
        let mut last = Heading::East;
        let last_step = |index: usize| {
            let start = table[index].is_first.then_some(table[index].rolled);
            last = reading.position.steps[index].or(start).unwrap_or(last);
            Some(last)
        };
        let (timing, headings) = match &reading.heading {
            Some(heading) => (heading.timing, heading.headings.clone()),
            None => (Timing::LastRoll, table.each(last_step)),
        };
        Self {
            table,
            reading,
            makes_turns,
            timing,
            headings,
        }
    }

    /// The checks of everything but the faces.
    pub fn all(&self) -> Vec<Check> {
        let mut checks = Vec::new();
        for run in &self.table.runs {
            checks.extend(self.starts(run.start));
            for plan in (run.start + 1..run.end).filter_map(|it| self.plan(it)) {
                checks.extend(self.step(plan));
                checks.extend(self.score(plan));
                checks.extend(self.turn(plan));
            }
        }
        checks
    }

    /// The heading with which the move after `moment` meets the edge.
    pub fn aim_after(&self, moment: usize) -> Option<Heading> {
        let held = self.headings[moment];
        match self.timing {
            // Such a program may start with any heading, but the west edge reverses a start to the west.
            Timing::LastRoll if self.table[moment].number == 0 => held
                .filter(|it| *it == Heading::West)
                .or(Some(Heading::East)),
            Timing::LastRoll => Some(held?.turned(self.turn_at(moment)?)),
            Timing::Turned | Timing::NextRoll => held,
        }
    }

    fn turn_at(&self, moment: usize) -> Option<Turn> {
        let (position, faces) = (&self.reading.position, &self.reading.faces);
        match self.makes_turns {
            true => position.turn(self.table, moment, faces.bottoms[moment]?),
            false => Some(Turn::Straight),
        }
    }

    /// The way that a die with `aim` rolls from the program's cell, and the edge if it reverses.
    fn at_edge(&self, moment: usize, aim: Heading) -> Option<(Heading, Option<Heading>)> {
        let roll = self.reading.position.after_edge(self.table, moment, aim)?;
        Some((roll, (roll != aim).then_some(aim)))
    }

    pub fn plan(&self, moment: usize) -> Option<Plan> {
        let (mut roll, mut edge) = self.at_edge(moment - 1, self.aim_after(moment - 1)?)?;
        match self.timing {
            Timing::NextRoll if edge.is_some() => return None,
            // The program's turn may be wrong, and then any roll with no cell behind it may be a reversal.
            Timing::LastRoll if self.headings[moment].is_some_and(|it| it != roll) => {
                roll = self.headings[moment]?;
                edge = edge.or(self.at_edge(moment - 1, roll.reversed())?.1);
            }
            _ => {}
        }
        Some(Plan { moment, roll, edge })
    }

    /// `wrong` is the variable that broke the rule, if one did.
    pub fn check(
        &self,
        part: Part,
        plan: Plan,
        is_idle: bool,
        wrong: Option<(Role, &Series, Slip)>,
    ) -> Check {
        let fault = wrong.map(|(role, series, slip)| Fault {
            part,
            move_number: self.table[plan.moment].number as u64,
            edge: plan.edge,
            variable: series.name().to_owned(),
            role,
            value: (series.values[plan.moment].clone()).unwrap_or(Value::Text(String::new())),
            slip,
        });
        Check {
            is_idle,
            ..Check::new(part, plan, fault)
        }
    }

    fn starts(&self, moment: usize) -> impl Iterator<Item = Check> {
        let (roll, edge) = (Heading::East, None);
        let wrongs = compare::all_wrong(self.table, self.reading, moment);
        let is_sure = compare::is_wrong_start(&wrongs);
        let knows_code = self.reading.heading.iter().all(|it| it.is_confirmed);
        wrongs.into_iter().map(move |wrong| {
            let part = wrong.followed.role.part();
            Check {
                is_sure: is_sure && (knows_code || part != Part::Turn),
                ..Check::of_value(part, Plan { moment, roll, edge }, wrong.followed)
            }
        })
    }

    fn step(&self, plan: Plan) -> Option<Check> {
        let position = &self.reading.position;
        let (shift, to) = (position.shift(plan.moment)?, position.points[plan.moment]?);
        let (from, roll) = (position.cells[plan.moment - 1]?, plan.roll);
        let (role, series) = match shift.0 == roll.offset().0 {
            true => (Role::Column, &position.column),
            false => (Role::Row, &position.row),
        };
        let wrong =
            (shift != roll.offset()).then_some((role, series, Slip::Step { from, roll, to }));
        // A value that never moves or tips the die may be no heading, and then the step is not at fault.
        let has_heading =
            (self.reading.heading.iter()).any(|it| shift != (0, 0) || it.works_at(plan.moment - 1));
        Some(Check {
            is_sure: has_heading || plan.edge.is_some(),
            ..self.check(Part::Step, plan, shift == (0, 0), wrong)
        })
    }

    fn score(&self, plan: Plan) -> Option<Check> {
        let (total, moment) = (self.reading.total.as_ref()?, plan.moment);
        let cell = self.reading.position.cells[moment]?;
        let added = total.change(moment)?;
        let board = self.table[moment].board();
        let slip = Slip::Score {
            cell,
            number: board.number(cell),
            size: board.region_size(cell),
            added,
        };
        let wrong = (added != i64::from(score(board, cell))).then_some((Role::Total, total, slip));
        Some(self.check(Part::Score, plan, added == 0, wrong))
    }

    fn turn(&self, mut plan: Plan) -> Option<Check> {
        let (moment, faces) = (plan.moment, &self.reading.faces);
        let held = self.headings[moment];
        // The moment at which the die stands when it turns.
        let at = match self.timing {
            Timing::LastRoll => moment - 1,
            // Many programs leave out the last turn.
            _ if self.table[moment].is_last_move() => return None,
            _ => moment,
        };
        let after_move = self.table[at].number as u64;
        let (rolled, turn) = match self.timing {
            Timing::LastRoll if after_move == 0 => (self.aim_after(at)?, Turn::Straight),
            Timing::LastRoll => (self.headings[at]?, self.turn_at(at)?),
            _ => (plan.roll, self.turn_at(at)?),
        };
        let (mut expected, mut unturned) = (rolled.turned(turn), rolled);
        if self.timing != Timing::Turned {
            (expected, plan.edge) = self.at_edge(at, expected)?;
            unturned = self.at_edge(at, rolled)?.0;
        }
        plan.roll = rolled;
        let headings = WrongHeading { held, expected };
        let slip = match after_move {
            0 => Slip::TurnsFirst { went: held },
            _ if !self.makes_turns => Slip::Heading(headings),
            _ => Slip::Turn {
                after_move,
                rolled,
                bottom: faces.bottoms[at]?,
                number: (self.table[at].board()).number(self.reading.position.cells[at]?),
                headings,
            },
        };
        let wrong = (held != Some(expected)).then(|| {
            let (role, series) = self.heading_variable(moment, expected);
            (role, series, slip)
        });
        let knows_bottom = faces.is_complete || faces.variable(Side::Bottom).is_some();
        let has_left_board = plan.edge.is_some() && self.reading.position.cells[moment].is_none();
        Some(Check {
            turn: Some(turn),
            is_sure: has_left_board
                || (self.reading.heading.is_some()
                    && (knows_bottom || !self.makes_turns || after_move == 0)),
            ..self.check(Part::Turn, plan, held == Some(unturned), wrong)
        })
    }

    /// The heading variable that does not hold `expected`. Without a variable for the heading, the cell shows it.
    fn heading_variable(&self, moment: usize, expected: Heading) -> (Role, &Series) {
        let wrong = self.reading.heading.iter().find_map(|it| {
            let is_wrong =
                |series: &&Series| it.code.value_for(series, expected) != series.values[moment];
            Some((Role::Heading, it.code.variables().find(is_wrong)?))
        });
        wrong.unwrap_or((Role::Column, &self.reading.position.column))
    }

    /// Whether the heading reversed at the end of the move, ready for the next.
    pub fn may_have_reversed(&self, moment: usize) -> bool {
        let turn = || self.turn(self.plan(moment)?);
        self.timing == Timing::NextRoll && turn().is_none_or(|it| it.edge.is_some())
    }

    /// Whether the heading variable held `way` at any time in the move to `moment`.
    pub fn held_during(&self, moment: usize, way: Heading) -> bool {
        let steps = self.table[moment].trace_steps();
        let mut scopes: Vec<_> = steps.iter().map(|it| &it.after).collect();
        scopes.dedup();
        scopes.iter().map(|it| it.entries()).any(|entries| {
            let mut codes = self.reading.heading.iter().map(|it| &it.code);
            codes.any(|code| code.read(|it| it.value_among(&entries).cloned()) == Some(way))
        })
    }
}
