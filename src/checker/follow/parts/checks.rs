//! Compares each move with the rules from where the program itself stood before it, so that one fault
//! spoils one part.

use super::fault::{Fault, Slip};
use crate::checker::follow::roles::{RoleReading, Timing};
use crate::checker::follow::table::{Series, Table};
use crate::checker::follow::{Part, Role, Value, WrongHeading, compare};
use crate::solver::rules::score;
use crate::solver::{Cell, Heading, Side, Turn};

/// One rule, tried on one move.
#[derive(Clone)]
pub struct Check {
    pub part: Part,
    pub sample: usize,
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

/// A move as the rules make it from the program's own cell and heading.
#[derive(Clone, Copy)]
pub struct Plan {
    pub sample: usize,
    pub from: Cell,
    pub roll: Heading,
    pub edge: Option<Heading>,
}

pub struct MoveJudge<'a> {
    pub table: &'a Table<'a>,
    pub reading: &'a RoleReading,
    /// False for a program whose turn is not written, so that its reversals can still be judged.
    pub makes_turns: bool,
    timing: Timing,
    /// For each sample. Without a variable for it, the way that the die last went.
    headings: Vec<Option<Heading>>,
}

impl<'a> MoveJudge<'a> {
    pub fn new(table: &'a Table, reading: &'a RoleReading, makes_turns: bool) -> Self {
        let last_steps = || {
            let mut last = Heading::East;
            let each = table.samples.iter().zip(&reading.position.steps);
            let each = each.map(|(sample, step)| {
                last = step.unwrap_or(if sample.is_first { sample.rolled } else { last });
                Some(last)
            });
            (Timing::LastRoll, each.collect())
        };
        let compass = reading.heading.as_ref();
        let (timing, headings) =
            compass.map_or_else(last_steps, |it| (it.timing, it.headings.clone()));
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
        for run in self.table.runs.iter().filter(|it| !it.is_empty()) {
            checks.extend(self.starts(run.start));
            for plan in (run.start + 1..run.end).filter_map(|it| self.plan(it)) {
                checks.extend(self.step(plan));
                checks.extend(self.score(plan));
                checks.extend(self.turn(plan));
            }
        }
        checks
    }

    /// The heading with which the move after `sample` meets the edge.
    pub fn aim_after(&self, sample: usize) -> Option<Heading> {
        let held = self.headings[sample];
        match self.timing {
            Timing::LastRoll if self.table.samples[sample].number == 0 => held
                .filter(|it| *it == Heading::West)
                .or(Some(Heading::East)),
            Timing::LastRoll => Some(held?.turned(self.turn_at(sample)?)),
            Timing::Turned | Timing::NextRoll => held,
        }
    }

    fn turn_at(&self, sample: usize) -> Option<Turn> {
        match self.makes_turns {
            true => (self.reading.position).turn(
                self.table,
                sample,
                self.reading.faces.bottoms[sample]?,
            ),
            false => Some(Turn::Straight),
        }
    }

    /// The way that a die with `aim` rolls from the program's cell, and the edge if it reverses.
    fn at_edge(&self, sample: usize, aim: Heading) -> Option<(Heading, Option<Heading>)> {
        let roll = self.reading.position.after_edge(self.table, sample, aim)?;
        Some((roll, (roll != aim).then_some(aim)))
    }

    pub fn plan(&self, sample: usize) -> Option<Plan> {
        let from = self.reading.position.cells[sample - 1]?;
        let (mut roll, mut edge) = self.at_edge(sample - 1, self.aim_after(sample - 1)?)?;
        match self.timing {
            Timing::NextRoll if edge.is_some() => return None,
            // The program's turn may be wrong, and then any roll with no cell behind it may be a reversal.
            Timing::LastRoll if self.headings[sample].is_some_and(|it| it != roll) => {
                roll = self.headings[sample]?;
                edge = edge.or(self.at_edge(sample - 1, roll.reversed())?.1);
            }
            _ => {}
        }
        Some(Plan {
            sample,
            from,
            roll,
            edge,
        })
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
            move_number: self.table.samples[plan.sample].number as u64,
            edge: plan.edge,
            variable: series.name().to_owned(),
            role,
            value: series.values[plan.sample]
                .clone()
                .unwrap_or(Value::Text(String::new())),
            slip,
        });
        Check {
            part,
            sample: plan.sample,
            roll: plan.roll,
            turn: None,
            edge: plan.edge,
            is_idle,
            is_sure: true,
            fault,
        }
    }

    fn starts(&self, sample: usize) -> impl Iterator<Item = Check> {
        let plan = Plan {
            sample,
            from: Cell::default(),
            roll: Heading::East,
            edge: None,
        };
        let wrongs = compare::all_wrong(self.table, self.reading, sample);
        // Where several parts start wrongly, the program has made a move before its loop.
        let is_one_part = wrongs
            .windows(2)
            .all(|it| it[0].followed.role.part() == it[1].followed.role.part());
        wrongs.into_iter().map(move |wrong| {
            let role = wrong.followed.role;
            let is_guess =
                role == Role::Heading && self.reading.heading.iter().any(|it| !it.is_confirmed());
            let slip = Slip::Value(Box::new(wrong.followed));
            Check {
                is_sure: is_one_part && !is_guess,
                ..self.check(role.part(), plan, false, Some((role, wrong.series, slip)))
            }
        })
    }

    fn step(&self, plan: Plan) -> Option<Check> {
        let position = &self.reading.position;
        let (shift, to) = (position.shift(plan.sample)?, position.points[plan.sample]?);
        let Plan { from, roll, .. } = plan;
        let (role, series) = match shift.0 == roll.offset().0 {
            true => (Role::Column, &position.column),
            false => (Role::Row, &position.row),
        };
        let wrong =
            (shift != roll.offset()).then_some((role, series, Slip::Step { from, roll, to }));
        Some(Check {
            is_sure: self.reading.heading.is_some() || plan.edge.is_some(),
            ..self.check(Part::Step, plan, shift == (0, 0), wrong)
        })
    }

    fn score(&self, plan: Plan) -> Option<Check> {
        let (total, sample) = (self.reading.total.as_ref()?, plan.sample);
        let cell = self.reading.position.cells[sample]?;
        let added = total
            .number(sample)?
            .checked_sub(total.number(sample - 1)?)?;
        let board = self.table.samples[sample].board();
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
        let (sample, faces) = (plan.sample, &self.reading.faces);
        let held = self.headings[sample];
        // The sample at which the die stands when it turns.
        let at = match self.timing {
            Timing::LastRoll => sample - 1,
            // Many programs leave out the last turn.
            _ if self.table.samples[sample].is_last_move() => return None,
            _ => sample,
        };
        let after_move = self.table.samples[at].number as u64;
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
                number: self.table.samples[at]
                    .board()
                    .number(self.reading.position.cells[at]?),
                headings,
            },
        };
        let wrong = (held != Some(expected)).then(|| {
            let (role, series) = self.heading_variable(sample, expected);
            (role, series, slip)
        });
        let knows_bottom = faces.is_complete || faces.variable(Side::Bottom).is_some();
        let has_left_board = plan.edge.is_some() && self.reading.position.cells[sample].is_none();
        Some(Check {
            turn: Some(turn),
            is_sure: has_left_board
                || (self.reading.heading.is_some()
                    && (knows_bottom || !self.makes_turns || after_move == 0)),
            ..self.check(Part::Turn, plan, held == Some(unturned), wrong)
        })
    }

    /// The heading variable that does not hold `expected`. Without a variable for the heading, the cell shows it.
    fn heading_variable(&self, sample: usize, expected: Heading) -> (Role, &Series) {
        let mut compass = self.reading.heading.iter();
        let wrong = compass.find_map(|compass| {
            let is_wrong = |it: &&Series| compass.value_for(it, expected) != it.values[sample];
            compass.variables().find(is_wrong)
        });
        wrong.map_or((Role::Column, &self.reading.position.column), |it| {
            (Role::Heading, it)
        })
    }

    /// Whether the heading reversed at the end of the move, ready for the next.
    pub fn may_have_reversed(&self, sample: usize) -> bool {
        self.timing == Timing::NextRoll
            && self
                .plan(sample)
                .and_then(|it| self.turn(it))
                .is_none_or(|it| it.edge.is_some())
    }

    /// Whether the heading variable held `way` at some moment of the move to `sample`.
    pub fn held_during(&self, sample: usize, way: Heading) -> bool {
        let (steps, trace) = (
            &self.table.samples[sample].steps,
            &self.table.samples[sample].run.trace,
        );
        let mut scopes: Vec<_> = trace.steps[steps.clone()]
            .iter()
            .map(|it| it.after)
            .collect();
        scopes.dedup();
        self.reading.heading.iter().any(|compass| {
            scopes.iter().any(|scope| {
                let entries = trace.entries(*scope);
                compass.read(|it| it.value_among(&entries).cloned()) == Some(way)
            })
        })
    }
}
