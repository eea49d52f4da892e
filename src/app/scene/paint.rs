//! How each tile's colour changes. The change spreads outwards from the die.

use bevy::prelude::*;

use super::board::Tile;
use super::on_show::OnShow;
use super::stage::SceneSet;
use super::tile_paint::TilePaint;
use super::tween::{Animator, Tween};

const PAINT_SECONDS: f32 = 0.45;

/// Eases the fields of [`TilePaint`] that have the same names.
#[derive(Component, Default)]
pub struct Paint {
    pub colour: Tween,
    pub gilt: Tween,
}

pub fn plugin(app: &mut App) {
    app.register_required_components::<Tile, Paint>()
        .add_systems(Update, paint.in_set(SceneSet::Animate));
}

fn paint(on_show: OnShow, mut animator: Animator, mut tiles: Query<(&Tile, &mut Paint)>) {
    for (&Tile { cell, .. }, mut paint) in &mut tiles {
        let wanted = TilePaint::at_rest(&on_show.board, &on_show.spec.tiles, cell);
        let timing = on_show.wave_in_tempo(cell, PAINT_SECONDS);
        let timing = timing.stretched(f32::from(!paint.is_added()));
        paint.colour.aim(wanted.colour, timing);
        paint.gilt.aim(wanted.gilt, timing);
        animator.advance(&mut paint.colour);
        animator.advance(&mut paint.gilt);
    }
}
