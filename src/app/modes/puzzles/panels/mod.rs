//! What Puzzles draws: its scenes and its panels.

mod goals;
mod hud;
mod level_cards;
mod level_map;
mod pictures;
mod rolling;
mod rules;
mod stars;
mod steering;
mod swinging;
mod victory;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        rolling::plugin,
        steering::plugin,
        swinging::plugin,
        goals::plugin,
        victory::plugin,
        level_map::plugin,
        rules::plugin,
    ));
}
