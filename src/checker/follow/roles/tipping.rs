//! Tests whether some variables tip as the faces of a die do.

use super::Position;
use crate::checker::follow::table::{Name, Series, Table};
use crate::solver::{Heading, Side};

/// The bottom first: it is the face that a report can best explain.
pub const SIDES: [Side; 6] = [
    Side::Bottom,
    Side::Top,
    Side::North,
    Side::East,
    Side::South,
    Side::West,
];

pub fn opposite(side: Side) -> Side {
    match side {
        Side::Top => Side::Bottom,
        Side::Bottom => Side::Top,
        Side::North => Side::South,
        Side::South => Side::North,
        Side::East => Side::West,
        Side::West => Side::East,
    }
}

fn facing(heading: Heading) -> Side {
    [Side::North, Side::East, Side::South, Side::West][heading as usize]
}

/// The side from which a roll brings a face to `side`.
pub fn source(side: Side, roll: Heading) -> Side {
    let (ahead, behind) = (facing(roll), facing(roll.reversed()));
    match side {
        Side::Top => behind,
        Side::Bottom => ahead,
        _ if side == ahead => Side::Top,
        _ if side == behind => Side::Bottom,
        _ => side,
    }
}

/// The side to which a roll takes the face on `side`. `None` if the face stays.
pub fn target(side: Side, roll: Heading) -> Option<Side> {
    Some(source(side, roll.reversed())).filter(|it| *it != side)
}

/// At most one variable for each side.
#[derive(Clone, Copy, Default)]
pub struct Layout<'a> {
    sides: [Option<&'a Series>; 6],
    /// 1 if the program numbers its faces from 0.
    pub offset: i64,
}

impl<'a> Layout<'a> {
    pub fn new(offset: i64, variable: impl Fn(Side) -> Option<&'a Series>) -> Self {
        let sides = Side::ALL.map(variable);
        Self { sides, offset }
    }

    /// A layout of variables whose faces are numbered from 1.
    pub fn of(sides: &'a [(Side, Series)]) -> Self {
        Self::new(0, |side| {
            sides.iter().find(|it| it.0 == side).map(|it| &it.1)
        })
    }

    pub fn with(mut self, side: Side, series: &'a Series) -> Self {
        self.sides[side as usize] = Some(series);
        self
    }

    pub fn get(&self, side: Side) -> Option<&'a Series> {
        self.sides[side as usize]
    }

    pub fn kept(&self) -> impl Iterator<Item = (Side, &'a Series)> {
        (SIDES.into_iter()).filter_map(|side| Some((side, self.get(side)?)))
    }

    /// Whether `name` is an element of an array that holds one of these faces.
    pub fn shares_an_array(&self, name: &Name) -> bool {
        let array = |it: &Name| Some(it.path.split_once('[')?.0.to_owned());
        let mut faces = self.kept().flat_map(|(_, face)| &face.names);
        array(name).is_some() && faces.any(|face| array(face) == array(name))
    }

    /// How many of the three pairs of opposite sides have a variable. Three fix the die.
    pub fn axes(&self) -> usize {
        let is_kept = |side: &Side| self.get(*side).or(self.get(opposite(*side))).is_some();
        let axes = [Side::Top, Side::North, Side::East];
        axes.into_iter().filter(is_kept).count()
    }

    /// The face on `side`, from its variable or else from the opposite one.
    pub fn pips(&self, side: Side, moment: usize) -> Option<i64> {
        let read = |series: &Series| series.number(moment)?.checked_add(self.offset);
        match self.get(side) {
            Some(series) => read(series),
            None => 7_i64.checked_sub(read(self.get(opposite(side))?)?),
        }
    }

    /// Whether the move to `moment` left on `side` what `roll` brings there.
    pub fn receives(&self, side: Side, roll: Heading, moment: usize) -> Option<bool> {
        Some(self.pips(side, moment)? == self.pips(source(side, roll), moment - 1)?)
    }

    fn tips(&self, roll: Heading, moment: usize) -> bool {
        (self.kept()).all(|(side, _)| self.receives(side, roll, moment) == Some(true))
    }

    /// The one roll that does to the faces what the move to `moment` did.
    pub fn tip(&self, moment: usize) -> Option<Heading> {
        let mut rolls = Heading::ALL.into_iter().filter(|it| self.tips(*it, moment));
        rolls.next().filter(|_| rolls.next().is_none())
    }

    /// Whether the faces always tip the way that the program steps, when it cannot have reversed.
    pub fn tips_with(&self, table: &Table, position: &Position) -> bool {
        let held = |index: usize| Some(self.tips(position.plain_steps[index]?, index));
        self.axes() == 3 && table.tally(held).reaches(100)
    }

    /// Whether the variable on `side` mostly gets its value as that face does, or mostly hands it on
    /// as that face does. A fault seldom spoils both.
    pub fn behaves(&self, side: Side, table: &Table, position: &Position) -> bool {
        let gets = table.tally(|index| self.receives(side, position.plain_steps[index]?, index));
        let hands_on = table.tally(|index| {
            let roll = position.plain_steps[index]?;
            self.receives(target(side, roll)?, roll, index)
        });
        gets.reaches(66) || hands_on.reaches(66)
    }

    /// The layouts that tip without a fault, whatever they start with.
    pub fn faultless(
        candidates: &[&'a Series],
        offset: i64,
        table: &Table,
        position: &Position,
    ) -> Vec<Self> {
        // The first roll tells the faces from a spare array that they are copied through.
        let roll = |index: usize| position.unreversed_step(table, index);
        let rolls = |way| (table.moves()).filter(move |index| roll(*index) == Some(way));
        let copies = |to: &Series, from: &Series, way| {
            rolls(way).all(|index| to.values[index] == from.values[index - 1])
        };
        let find = |fits: &dyn Fn(&Series) -> bool| candidates.iter().copied().find(|it| fits(it));
        let mut layouts = Vec::new();
        for &top in candidates {
            let beside = Heading::ALL.map(|way| {
                let stays = |it: &Series, turns| copies(it, it, way.rotated(turns));
                let fits = |it: &Series| copies(it, top, way) && stays(it, 1) && stays(it, 3);
                find(&fits).filter(|_| rolls(way).count() > 1)
            });
            let is_bottom = |it: &Series| {
                let mut kept = Heading::ALL.into_iter().zip(beside);
                kept.all(|(way, side)| side.is_none_or(|side| copies(it, side, way)))
            };
            // Unless the first roll reads it, a bottom may be worked out anew and start as anything.
            let bottom = find(&is_bottom).filter(|_| beside[Heading::West as usize].is_some());
            let [north, east, south, west] = beside;
            let sides = [Some(top), bottom, north, east, south, west];
            let layout = Self { sides, offset };
            if layout.tips_with(table, position) {
                // Opposite faces tip alike, so only the turns tell the top from the bottom.
                layouts.extend([layout, Self::new(offset, |side| layout.get(opposite(side)))]);
            }
        }
        layouts
    }
}
