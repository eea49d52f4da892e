//! Checks that each move tips the program's own faces the way that its die was to roll.

use std::ops::Range;

use super::checks::{Check, MoveJudge, Plan};
use super::fault::{Slip, Tip};
use crate::checker::follow::roles::{opposite, source};
use crate::checker::follow::{Part, Remark, Role};
use crate::solver::{Die, Side};

impl MoveJudge<'_> {
    /// Whether the faces that the program keeps can lie on one die.
    fn is_a_die(&self, moment: usize) -> bool {
        let face = |side| self.reading.faces.pips(side, moment);
        let known = || Side::ALL.into_iter().filter_map(|it| Some((it, face(it)?)));
        known().all(|(side, pips)| {
            (1..=6).contains(&pips)
                && face(opposite(side)) == Some(7 - pips)
                && known().filter(|(_, other)| *other == pips).count() == 1
        })
    }

    /// The checks of the faces in one run. Where a face comes from a side that has no variable, it is
    /// compared with a right die that makes the program's own rolls, until the two first differ.
    pub fn faces(&self, run: Range<usize>) -> Vec<Check> {
        let faces = &self.reading.faces;
        let mut die = Some(self.table[run.start].state.die());
        let (mut checks, mut has_reversed) = (Vec::new(), false);
        for moment in run.skip(1).filter(|_| !faces.sides.is_empty()) {
            let can_tip = faces.sides.len() == 1 || self.is_a_die(moment - 1);
            let plan = self.plan(moment).filter(|_| can_tip);
            die = die.zip(plan).map(|(die, plan)| die.rolled(plan.roll));
            let Some((mut check, is_from_own_faces)) = plan.and_then(|it| self.tip(it, die)) else {
                continue;
            };
            let went_astray = self.reading.position.steps[moment] != Some(check.roll);
            if faces.remark == Some(Remark::KeepsOnlyBottom) {
                check.edge = None;
            } else {
                check.is_sure = is_from_own_faces || !has_reversed || check.edge.is_some();
            }
            has_reversed |= check.edge.is_some() || went_astray || self.may_have_reversed(moment);
            die = die.filter(|_| check.fault.is_none());
            checks.push(check);
        }
        checks
    }

    /// The check of one roll, and whether a wrong face is wrong by the program's own faces before it.
    fn tip(&self, plan: Plan, right_die: Option<Die>) -> Option<(Check, bool)> {
        let (faces, Plan { moment, roll, .. }) = (&self.reading.faces, plan);
        let is_idle =
            (faces.sides.iter()).all(|(_, it)| it.values[moment] == it.values[moment - 1]);
        for (side, series) in &faces.sides {
            let own = faces.pips(source(*side, roll), moment - 1);
            let expected = own.or(right_die.map(|it| it.face(*side).pips().into()))? - faces.offset;
            if series.number(moment) != Some(expected) {
                let tip = match faces.tips[moment] {
                    _ if is_idle => Tip::Unchanged,
                    Some(way) if way != roll => Tip::Along(way),
                    _ => Tip::Other,
                };
                let slip = Slip::Face {
                    roll,
                    tip,
                    expected,
                    remark: faces.remark,
                };
                let wrong = Some((Role::Face(*side), series, slip));
                return Some((self.check(Part::Faces, plan, is_idle, wrong), own.is_some()));
            }
        }
        Some((self.check(Part::Faces, plan, is_idle, None), true))
    }
}
