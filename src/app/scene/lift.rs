//! How high each tile stands: a tile rises on arrival and to score, dips under the die and ripples.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Tile;
use super::on_show::OnShow;
use super::spec::TileStyle;
use super::stage::SceneSet;
use super::tween::{Animator, Pulse, Timing, Tween};
use super::{pose, tile_paint};
use crate::app::playback::{Arrived, Claimed, Landed, Scored, SetDown, Won};

const LIFT_SECONDS: f32 = 0.22;
const LOOSE_CELLS: f32 = 0.09;
const GIVE_CELLS: f32 = -0.035;
const GIVE_SECONDS: f32 = 0.16;
/// A piece that is set down sinks this far.
const THUD_CELLS: f32 = -0.09;
const THUD_SECONDS: f32 = 0.3;
const WELD_SECONDS: f32 = 0.7;
const RIPPLE_CELLS: f32 = 0.06;
const CHEER_CELLS: f32 = 0.2;
const RIPPLE_SECONDS: f32 = 0.3;
const TABLE_ARRIVAL: Arrival = Arrival {
    depth: 0.3,
    seconds: 0.24,
};
const ISLAND_ARRIVAL: Arrival = Arrival {
    depth: 3.2,
    seconds: 0.5,
};

/// How far below a new tile starts, and how long it takes to rise.
struct Arrival {
    depth: f32,
    seconds: f32,
}

#[derive(Component, Default)]
pub struct Lift {
    /// 1 while the tile's region is scoring.
    pub scoring: Tween,
    pub loose: Tween,
    /// 1 for a hole, and for a tile that has yet to arrive.
    pub sunk: Tween,
    /// The dip under a landing die.
    give: Pulse,
    ripple: Pulse,
    /// The gold that runs along a piece as it welds.
    pub flash: Pulse,
}

pub fn plugin(app: &mut App) {
    app.register_required_components::<Tile, Lift>()
        .add_systems(Update, (aim, react, lift).chain().in_set(SceneSet::Animate));
}

fn arrival(on_show: &OnShow) -> Arrival {
    on_show.spec.sky.map_or(TABLE_ARRIVAL, |_| ISLAND_ARRIVAL)
}

fn aim(
    on_show: OnShow,
    mut arrivals: MessageReader<Arrived>,
    mut tiles: Query<(&Tile, &mut Lift)>,
) {
    let has_arrived = arrivals.read().count() > 0;
    if tiles.is_empty() {
        return;
    }
    let (board, spec) = (&on_show.board, &on_show.spec.tiles);
    let mut raised = vec![0.0; board.area()];
    for (cell, amount) in tile_paint::raised(board, spec) {
        raised[board.index(cell)] = amount;
    }
    let soon = on_show.unless_calm(Timing::now(LIFT_SECONDS));
    for (&Tile { cell, .. }, mut lift) in &mut tiles {
        let amount = raised[board.index(cell)];
        let mut rise = on_show.wave_in_tempo(cell, LIFT_SECONDS);
        if amount == 0.0 || spec.search.is_some() {
            rise.delay_seconds = 0.0;
        }
        lift.scoring.aim(amount, rise);

        let style = on_show.style(cell);
        let is_loose = style == TileStyle::Loose || spec.is_won;
        lift.loose.aim(f32::from(is_loose), soon);
        let sunk = f32::from(style == TileStyle::Hole);
        if lift.is_added() {
            let rise = on_show.wave(cell, arrival(&on_show).seconds);
            lift.sunk = Tween::new(1.0, sunk, rise.stretched(f32::from(has_arrived)));
        } else if sunk != lift.sunk.target() {
            lift.sunk.aim(sunk, soon.stretched(2.0));
        }
    }
}

#[derive(SystemParam)]
struct Happenings<'w, 's> {
    landings: MessageReader<'w, 's, Landed>,
    scores: MessageReader<'w, 's, Scored>,
    claims: MessageReader<'w, 's, Claimed>,
    wins: MessageReader<'w, 's, Won>,
    set_downs: MessageReader<'w, 's, SetDown>,
}

fn react(
    on_show: OnShow,
    mut happenings: Happenings,
    mut tiles: Query<(&Tile, &ChildOf, &mut Lift)>,
) {
    let landed = happenings.landings.read().last().map(|landed| landed.cell);
    // A checked program's die need not be where the move landed.
    let landed = landed.filter(|&cell| on_show.spec.die.is_some_and(|die| die.cell == cell));
    let scored = happenings.scores.read().last().map(|scored| scored.cell);
    let claimed = happenings.claims.read().last().map(|claimed| claimed.cell);
    let is_won = happenings.wins.read().count() > 0;
    let set_down = happenings.set_downs.read().last();
    let (board, spec) = (&on_show.board, &on_show.spec.tiles);
    let is_source = |tile: &Tile| {
        Some(tile.cell) == scored.or(claimed).or(set_down.map(|it| it.hinge))
            && tile_paint::is_in_piece(board, spec, tile.cell)
    };
    let source = tiles.iter().find(|(tile, ..)| is_source(tile));
    let rippling = source.map(|(_, region, _)| region.parent());
    for (&Tile { cell, .. }, region, mut lift) in &mut tiles {
        if let Some(set_down) = set_down.filter(|_| rippling == Some(region.parent())) {
            let timing = on_show.unless_calm(Timing::now(THUD_SECONDS));
            lift.give = Pulse::new(THUD_CELLS, timing);
            lift.flash = Pulse::new(
                f32::from(set_down.has_welded),
                on_show.wave(cell, WELD_SECONDS),
            );
        } else if landed == Some(cell) {
            lift.give = Pulse::new(GIVE_CELLS, on_show.wave_in_tempo(cell, GIVE_SECONDS));
        } else if rippling == Some(region.parent()) {
            lift.ripple = Pulse::new(RIPPLE_CELLS, on_show.wave_in_tempo(cell, RIPPLE_SECONDS));
        }
        if is_won {
            let timing = on_show.wave(cell, RIPPLE_SECONDS).stretched(2.0);
            lift.ripple = Pulse::new(CHEER_CELLS, timing);
        }
    }
}

fn lift(
    on_show: OnShow,
    mut animator: Animator,
    mut tiles: Query<(&mut Tile, &mut Lift, &mut Transform)>,
) {
    let depth = arrival(&on_show).depth;
    for (mut tile, lift, mut transform) in &mut tiles {
        let lift = lift.into_inner();
        let sunk = animator.advance(&mut lift.sunk);
        animator.advance(&mut lift.give);
        animator.advance(&mut lift.ripple);
        animator.advance(&mut lift.flash);
        let height = pose::LIFT_CELLS * animator.advance(&mut lift.scoring)
            + LOOSE_CELLS * animator.advance(&mut lift.loose)
            + lift.give.height()
            + lift.ripple.height()
            - depth * sunk;
        let at = pose::centre(tile.cell).with_y(height);
        transform.set_if_neq(Transform::from_translation(at));
        // A mark over a hole stays level with the board.
        tile.height = if sunk < 1.0 { height } else { 0.0 };
    }
}
