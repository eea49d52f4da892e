//! The modes. Each is a plugin in its own folder, with its state, actions, panel, words and tests.

mod check;
mod predict;
mod puzzles;
mod roll;
mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        watch::plugin,
        roll::plugin,
        predict::plugin,
        puzzles::plugin,
        check::plugin,
    ));
}
