//! Saving a picture of the window, or a clip of a range of moves.

mod encode;
mod form;
mod recording;
mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, recording::plugin));
}
