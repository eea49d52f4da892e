//! Finds the faces of a die whose rolls are so wrong that no variable tips as a face does.

use super::Position;
use super::tipping::{Layout, SIDES};
use crate::checker::follow::table::{Series, Table};
use crate::solver::Side;

/// The variables of `by_start`, with the constants in their array that start as its other sides. Empty
/// unless they make a whole die that decides the turns, and that only the rolls change.
pub fn find(table: &Table, position: &Position, by_start: &Layout) -> Vec<(Side, Series)> {
    let stuck = |side: Side| {
        let pips = i64::from(table[0].state.die().face(side).pips());
        let constant =
            (table.series.iter()).find(|it| it.is_constant() && it.start() == Some(pips))?;
        let mut stuck = constant.clone();
        stuck.names.retain(|name| by_start.shares_an_array(name));
        (stuck.names.len() == 1).then_some(stuck)
    };
    let variable = |side| Some((side, by_start.get(side).cloned().or_else(|| stuck(side))?));
    let sides: Vec<_> = SIDES.into_iter().filter_map(variable).collect();
    let layout = Layout::of(&sides);
    let faces = |moment| SIDES.map(|side| layout.pips(side, moment));
    let bottom = |moment| layout.pips(Side::Bottom, moment);
    // A variable that holds the last roll as a number depends on the roll alone, and is no face.
    let roll = |moment: usize| position.plain_steps[moment];
    let is_last_roll =
        |series: &Series| table.is_consistent(|it| Some((roll(it)?, series.number(it))));
    let is_a_die = layout.axes() == 3
        && position.turns_by(table, bottom).reaches(95)
        && table.is_consistent(|it| Some(((roll(it)?, faces(it - 1)), faces(it))))
        && !by_start.kept().any(|(_, series)| is_last_roll(series));
    if is_a_die { sides } else { Vec::new() }
}
