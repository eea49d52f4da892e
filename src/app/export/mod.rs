//! Saving a picture of the window, or a clip of a range of moves.

mod capture;
mod encode;
mod form;
mod recording;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use capture::plugin as capture_plugin;

pub fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, recording::plugin));
}
