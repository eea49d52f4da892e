//! A cracked region trembles under the die, and its tiles shatter once the die has left.

use bevy::prelude::*;

use super::board::{Region, Tile, TileGrid};
use super::on_show::OnShow;
use super::spec::TileStyle;
use super::stage::{Drift, SceneSet};
use super::tile_paint;
use super::tween::{Animator, Timing, Tween};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::Landed;

const TREMBLE_SECONDS: f32 = 0.9;
const TREMBLE_CELLS: f32 = 0.02;
const TREMBLE_RADIANS_PER_SECOND: f32 = 70.0;
const SHATTER_SECONDS: f32 = 1.7;
/// Undoing is quicker, since the die is already on its way back.
const MEND_SECONDS: f32 = 0.3;

/// From 0 while the tile is whole to 1 once its last shard is out of sight.
#[derive(Component, Default, PartialEq)]
pub struct Shatter(pub f32);

/// How strongly a region shakes, from 1 down to 0.
#[derive(Component)]
struct Tremble(Tween);

pub fn plugin(app: &mut App) {
    let systems = (shatter, start_trembling, tremble);
    app.register_required_components::<Tile, Shatter>()
        .add_systems(Update, systems.in_set(SceneSet::Animate));
}

fn shatter(
    clock: Res<Clock>,
    on_show: OnShow,
    mut tiles: Query<(&Tile, &mut Shatter)>,
    mut pacing: ResMut<Pacing>,
) {
    let seconds = clock.delta_seconds();
    for (tile, mut shatter) in &mut tiles {
        let wanted = f32::from(on_show.style(tile.cell) == TileStyle::Fallen);
        let reached = match on_show.settings.reduce_motion || shatter.is_added() {
            true => wanted,
            false => wanted.clamp(
                shatter.0 - seconds / MEND_SECONDS,
                shatter.0 + seconds / SHATTER_SECONDS,
            ),
        };
        shatter.set_if_neq(Shatter(reached));
        if reached != wanted {
            pacing.keep_moving();
        }
    }
}

fn start_trembling(
    on_show: OnShow,
    grid: Res<TileGrid>,
    regions: Query<&ChildOf>,
    mut landings: MessageReader<Landed>,
    mut commands: Commands,
) {
    let tiles = &on_show.spec.tiles;
    if let Some(&Landed { cell, .. }) = landings.read().last()
        && let Some(region) = grid.of(cell).and_then(|tile| regions.get(tile).ok())
        && tiles.are_cracked
        && tile_paint::is_in_piece(&on_show.board, tiles, cell)
    {
        let timing = on_show.unless_calm(Timing::now(TREMBLE_SECONDS));
        let tremble = Tremble(Tween::new(1.0, 0.0, timing));
        commands.entity(region.parent()).insert(tremble);
    }
}

fn tremble(
    drift: Res<Drift>,
    mut animator: Animator,
    mut regions: Query<(&mut Tremble, &mut Transform), With<Region>>,
) {
    let shake = Vec2::from_angle(drift.seconds * TREMBLE_RADIANS_PER_SECOND) * TREMBLE_CELLS;
    for (mut tremble, mut transform) in &mut regions {
        animator.advance(&mut tremble.0);
        let offset = shake * tremble.0.eased(EaseFunction::QuadraticIn);
        transform.set_if_neq(Transform::from_translation(offset.extend(0.0).xzy()));
    }
}
