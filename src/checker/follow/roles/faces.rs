//! Finds the faces. A variable's starting value says which side it is, unless the rolls show that the
//! start is what is wrong.

use std::collections::HashSet;

use super::tipping::{Layout, SIDES, opposite, target};
use super::{Position, scrambled};
use crate::checker::follow::table::{Name, Series, Table};
use crate::checker::follow::tally::Tally;
use crate::checker::follow::{Remark, Value};
use crate::solver::{Die, Heading, Side};

#[derive(Clone, Default)]
pub struct Faces {
    /// A side has two variables in a program that keeps the die as two rings.
    pub sides: Vec<(Side, Series)>,
    /// 1 if the program numbers its faces from 0.
    pub offset: i64,
    /// No face that is out of sight can have gone wrong before these, or else the turns confirm the
    /// bottom, which is the same face however a program keeps the others.
    pub is_complete: bool,
    pub remark: Option<Remark>,
    /// For each moment, the roll that the faces made to get there.
    pub tips: Vec<Option<Heading>>,
    /// For each moment, the program's bottom face, or else the right one for its path.
    pub bottoms: Vec<Option<i64>>,
}

impl Faces {
    /// The face on `side`, from its variable or else from the opposite one.
    pub fn pips(&self, side: Side, moment: usize) -> Option<i64> {
        let read = |side| {
            self.variable(side)?
                .number(moment)?
                .checked_add(self.offset)
        };
        read(side).or_else(|| 7_i64.checked_sub(read(opposite(side))?))
    }

    pub fn variable(&self, side: Side) -> Option<&Series> {
        let found = self.sides.iter().find(|it| it.0 == side);
        found.map(|(_, series)| series)
    }
}

struct FaceSearch<'a> {
    table: &'a Table<'a>,
    position: &'a Position,
    /// For each moment, the right die for the program's own path, while that is made of steps.
    dice: Vec<Option<Die>>,
    /// The variables that change, and start as small numbers.
    candidates: Vec<&'a Series>,
    /// Whether one fixed number for A explains every turn.
    turns_by_a_constant: bool,
}

/// `named` has the starter's variables, which stand unless others fit by value.
pub fn find(table: &Table, position: &Position, named: &[(Side, Series)]) -> Faces {
    let mut die = None;
    let dice = table.each(|index| {
        die = match table[index].is_first {
            true => Some(table[index].state.die()),
            false => (die.zip(position.steps[index])).map(|(die, step)| die.rolled(step)),
        };
        die
    });
    let candidates = table.with_fixed_start().filter(|it| {
        it.start().is_some_and(|start| (0..=9).contains(&start))
            && !it.is_constant()
            && !position.uses(it)
    });
    let search = FaceSearch {
        table,
        position,
        dice,
        candidates: candidates.collect(),
        turns_by_a_constant: (0..=6).any(|a| position.turns_by(table, |_| Some(a)).reaches(95)),
    };
    let (mut layout, mut is_mirrored) = search.layout(0);
    let from_zero = search.layout(1);
    let fit = |layout: &Layout| (search.turns_by(layout).held, layout.axes());
    if from_zero.0.axes() == 3 && fit(&from_zero.0) > fit(&layout) {
        (layout, is_mirrored) = from_zero;
    }
    let bottom = (search.deciding_turns().cloned())
        .or_else(|| search.stuck_bottom().filter(|_| layout.axes() == 0));
    if let Some(bottom) = &bottom
        && layout.axes() < 3
        && layout.pips(Side::Bottom, 0).is_none()
    {
        layout = Layout::default().with(Side::Bottom, bottom);
    }
    let stuck_side = |side| Some((side, search.stuck_side(&layout, side)?));
    let stuck_sides: Vec<_> = SIDES.into_iter().filter_map(stuck_side).collect();
    match &stuck_sides[..] {
        [] => {}
        [(side, series)] if series.names.len() == 1 => layout = layout.with(*side, series),
        // The stuck face is one of several constants, and may have gone wrong before any other face.
        _ => layout = Layout::default(),
    }
    let scrambled = scrambled::find(table, position, &search.by_start(0));
    if layout.kept().count() < scrambled.len() && !layout.tips_with(table, position) {
        layout = Layout::of(&scrambled);
    }
    let is_own = |series: &Series| {
        !series.is_constant() && named.iter().all(|(_, it)| it.values != series.values)
    };
    match named.is_empty() || layout.kept().any(|(_, it)| is_own(it)) {
        true => search.describe(&layout, is_mirrored),
        false => search.describe(&Layout::of(named), false),
    }
}

fn is_upright(side: Side) -> bool {
    matches!(side, Side::Top | Side::Bottom)
}

impl<'a> FaceSearch<'a> {
    fn first_pips(&self, side: Side) -> i64 {
        self.table[0].state.die().face(side).pips().into()
    }

    /// Nothing is tallied where a constant explains the turns, since many variables then would.
    fn turns_by(&self, layout: &Layout) -> Tally {
        match self.turns_by_a_constant {
            true => Tally::default(),
            false => (self.position).turns_by(self.table, |index| layout.pips(Side::Bottom, index)),
        }
    }

    /// How often `series` holds the right face for the program's own path.
    fn agreement(&self, side: Side, series: &Series, offset: i64) -> Tally {
        self.table.tally(|index| {
            let right = i64::from(self.dice[index]?.face(side).pips()) - offset;
            Some(*series.values[index].as_ref()? == Value::Number(right))
        })
    }

    /// The layout, and whether it tips as its mirror image should.
    fn layout(&self, offset: i64) -> (Layout<'a>, bool) {
        let by_start = self.by_start(offset);
        if by_start.tips_with(self.table, self.position) {
            return (by_start, false);
        }
        let faultless = Layout::faultless(&self.candidates, offset, self.table, self.position);
        let Some(by_rolls) = (faultless.into_iter()).find(|it| self.turns_by(it).reaches(95))
        else {
            return (self.only_what_behaves(by_start), false);
        };
        // Rolls that are given to the wrong headings tip as a die with other starting sides does.
        let starts_as = |side: Side, other: Side| {
            is_upright(side) == is_upright(other)
                && by_rolls.pips(other, 0) == Some(self.first_pips(side))
        };
        let seen_as = |side: Side| SIDES.into_iter().find(|&other| starts_as(side, other));
        let stays = |side: Side| seen_as(side) == Some(side);
        let is_whole = SIDES.into_iter().all(|side| seen_as(side).is_some());
        if !is_whole || !stays(Side::Top) {
            return (by_rolls, false);
        }
        let rearranged = Layout::new(offset, |side| by_rolls.get(seen_as(side)?));
        if matches!(seen_as(Side::North), Some(Side::North | Side::South)) {
            (rearranged, !SIDES.into_iter().all(stays))
        } else if rearranged.kept().count() == SIDES.len() {
            // Four wrong starting faces are far less likely than one wrong order of headings.
            (rearranged, false)
        } else {
            (Layout::default(), false)
        }
    }

    fn starting_as(&self, side: Side, offset: i64) -> impl Iterator<Item = &'a Series> {
        let start = Some(self.first_pips(side) - offset);
        let mut starting = self.candidates.clone();
        starting
            .retain(|it| it.start() == start && (is_upright(side) || !self.follows_the_turn(it)));
        starting.into_iter()
    }

    /// Gives each side the variable that starts as that side does, and best behaves like it.
    fn by_start(&self, offset: i64) -> Layout<'a> {
        let guess = Layout::new(offset, |side| {
            let starting = self.starting_as(side, offset);
            starting.max_by_key(|it| self.agreement(side, it, offset).held)
        });
        // After a fault, agreement is no better than chance. The other faces are a surer guide.
        Layout::new(offset, |side| {
            self.starting_as(side, offset).max_by_key(|&series| {
                let with = guess.with(side, series);
                let tips = |index| Some(with.tip(index).is_some());
                let gets = |index| with.receives(side, self.position.steps[index]?, index);
                self.table.tally(tips).held
                    + self.table.tally(gets).held
                    + self.agreement(side, series, offset).held
            })
        })
    }

    /// Leaves out what only starts like a face, such as a face that is kept relative to the heading.
    fn only_what_behaves(&self, layout: Layout<'a>) -> Layout<'a> {
        let tips = self.table.tally(|it| Some(layout.tip(it).is_some()));
        // A face mostly keeps its value when the die rolls past it. The last roll's number does not.
        let stays = |side: Side| {
            let beside =
                |at: usize| self.position.plain_steps[at].filter(|it| target(side, *it).is_none());
            let stays = |at| layout.receives(side, beside(at)?, at);
            is_upright(side) || self.table.tally(stays).reaches(75)
        };
        // Two faces fix the die too, with a table for the third.
        let is_pair = layout.axes() == 2
            && self.turns_by(&layout).reaches(95)
            && self.is_closed(&layout)
            && layout.kept().all(|(side, _)| stays(side));
        // A die that has no turn yet shows only the four faces that it rolls over.
        let is_ring =
            self.position.row.is_constant() && layout.axes() == 2 && layout.kept().count() == 4;
        if is_pair || is_ring || (layout.axes() == 3 && tips.reaches(95)) {
            return layout;
        }
        Layout::new(layout.offset, |side| {
            layout.get(side).filter(|&series| {
                let alone = Layout::new(layout.offset, |it| (it == side).then_some(series));
                (layout.axes() == 3 && layout.behaves(side, self.table, self.position))
                    || self.agreement(side, series, layout.offset).reaches(100)
                    || self.turns_by(&alone).reaches(95)
            })
        })
    }

    /// Whether the first move leaves `series` with different values on different boards. Every board starts
    /// with the same roll, so it is a face that is kept relative to the heading, or no face at all.
    fn follows_the_turn(&self, series: &Series) -> bool {
        let after_first = self.table.runs.iter().filter_map(|it| it.clone().nth(1));
        let values: HashSet<_> = after_first.map(|it| &series.values[it]).collect();
        !self.table.starts_late() && values.len() > 1
    }

    /// The variable that every turn takes for the bottom face, whatever it starts as.
    fn deciding_turns(&self) -> Option<&'a Series> {
        let turns = |series| self.turns_by(&Layout::default().with(Side::Bottom, series));
        (self.candidates.iter().copied()).find(|it| turns(*it).reaches(100))
    }

    /// The constant that every turn takes for the bottom face.
    fn stuck_bottom(&self) -> Option<Series> {
        let mut deciding = self.table.series.iter().filter(|it| {
            let turns = || self.position.turns_by(self.table, |_| it.start());
            it.is_constant() && it.start().is_some_and(|a| a <= 6) && turns().reaches(100)
        });
        deciding.find_map(|it| match it.start() == Some(6) && it.names.len() == 1 {
            true => Some(it.clone()),
            false => self.table.only_one_written(it, "= "),
        })
    }

    /// The constants that may be `side`, if the rolls read that face and never write it.
    fn stuck_side(&self, layout: &Layout, side: Side) -> Option<Series> {
        let start = self.first_pips(side);
        let handed_on = self.table.tally(|index| {
            Some(layout.pips(target(side, self.position.steps[index]?)?, index) == Some(start))
        });
        let is_last_unknown = layout.get(side).is_none()
            && (layout.kept().count() == 5
                || (layout.axes() == 2 && layout.pips(side, 0).is_none()));
        if !is_last_unknown || !handed_on.reaches(100) {
            return None;
        }
        let is_stuck = |it: &&Series| it.is_constant() && it.start() == Some(start - layout.offset);
        let mut stuck = self.table.series.iter().find(is_stuck)?.clone();
        let is_beside_faces = |it: &Name| layout.shares_an_array(it);
        if stuck.names.iter().any(is_beside_faces) {
            stuck.names.retain(is_beside_faces);
        }
        Some(stuck)
    }

    /// Whether the array of faces has one that got no role, and is not always right.
    fn misses_a_face(&self, layout: &Layout) -> bool {
        let mut missing = SIDES.into_iter().filter(|it| layout.get(*it).is_none());
        missing.any(|side| {
            self.table.with_fixed_start().any(|it| {
                it.start() == Some(self.first_pips(side) - layout.offset)
                    && it.names.iter().any(|name| layout.shares_an_array(name))
                    && !self.agreement(side, it, layout.offset).reaches(100)
                    && !self.follows_the_turn(it)
            })
        })
    }

    /// Whether the next faces depend on nothing but these faces and the step.
    fn is_closed(&self, layout: &Layout) -> bool {
        let faces = |index| SIDES.map(|side| layout.pips(side, index));
        let step = |index: usize| self.position.steps[index];
        (self.table).is_consistent(|it| Some(((faces(it - 1), step(it)?), faces(it))))
    }

    /// Whether `second` is another variable for `side`, which a roll reads even when the two differ.
    fn is_also_read(&self, layout: &Layout, side: Side, second: &Series) -> bool {
        let own = |index: usize| second.number(index - 1)?.checked_add(layout.offset);
        let is_same = |index: usize| own(index) == layout.pips(side, index - 1);
        let same = self.table.tally(|it| Some(is_same(it)));
        let read = self.table.tally(|index| {
            let target = target(side, self.position.steps[index]?)?;
            (!is_same(index)).then(|| layout.pips(target, index) == own(index))
        });
        same.reaches(40) && read.held >= 4 && 3 * read.held >= read.tried
    }

    /// The faces that `layout` gives, and how far they can be trusted.
    fn describe(&self, layout: &Layout, is_mirrored: bool) -> Faces {
        let starts_right = |side| layout.pips(side, 0) == Some(self.first_pips(side));
        let is_right = |side: Side, series: &Series| {
            starts_right(side) && self.agreement(side, series, layout.offset).reaches(100)
        };
        let upright = || layout.kept().filter(|(side, _)| is_upright(*side));
        let has_bottom = upright().next().is_some();
        // If the bottom is never wrong, a side that seems wrong is some other variable.
        let is_sound = has_bottom && upright().all(|(side, it)| is_right(side, it));

        let mut sides = Vec::new();
        for (side, series) in layout.kept() {
            let others = self.starting_as(side, layout.offset);
            let others = others.filter(|it| *it != series && self.is_also_read(layout, side, it));
            let all = [series].into_iter().chain(others);
            let all = all.filter(|it| !is_sound || it.is_named || is_right(side, it));
            sides.extend(all.map(|it| (side, it.clone())));
        }
        let is_closed = has_bottom && !is_sound && self.is_closed(layout);
        let decides_turns = has_bottom && self.turns_by(layout).reaches(95);
        let only_bottom =
            is_closed && layout.axes() == 1 && sides.iter().any(|(_, it)| !it.is_constant());
        let has_tip = |index: usize| layout.axes() == 3 && !self.table[index].is_first;
        let right_bottom = |index: usize| Some(self.dice[index]?.bottom().pips().into());
        Faces {
            offset: layout.offset,
            is_complete: is_sound
                || ((layout.axes() == 3 || is_closed || decides_turns)
                    && !self.misses_a_face(layout)),
            remark: (is_mirrored.then_some(Remark::RollsOrStartMirrored))
                .or(only_bottom.then_some(Remark::KeepsOnlyBottom)),
            tips: (self.table).each(|it| has_tip(it).then(|| layout.tip(it)).flatten()),
            bottoms: (self.table).each(|it| layout.pips(Side::Bottom, it).or(right_bottom(it))),
            sides,
        }
    }
}
