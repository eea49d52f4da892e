//! The board on show, the moves made on it, and the die's motion between them.
//!
//! The [`Timeline`] changes the moment that a key is pressed. [`Motion`] then catches up with it, and
//! [`Displayed`] is how far that has come. Panels read `Displayed`, so they keep time with the die.

mod board;
mod control;
mod happenings;
mod motion;
mod narration;
mod search;
mod timeline;
mod transport;
mod words;

use bevy::prelude::*;
pub use board::Board;
pub use control::{Autoplay, Playback};
pub use happenings::{
    Arrived, Claimed, Jammed, Landed, Lifted, Missed, Refused, Replacements, Reversed, Scored,
    SetDown, StarEarned, Won,
};
pub use motion::{Advance, Beat, Motion, Tempo};
pub use narration::Narration;
pub use search::Search;
pub use timeline::{Abilities, Displayed, Moment, PieceSwing, Timeline};
pub use transport::{Transport, has_transport};

use crate::generate::presets;

/// Puts a board and its moves on show, in place of what was there.
#[derive(Event)]
pub struct LoadTimeline(pub Timeline);

/// Takes the moves away, for a mode that has none to show.
#[derive(Event)]
pub struct ClearTimeline;

pub fn plugin(app: &mut App) {
    let timeline = Timeline::of_case(&presets::opening_case());
    app.insert_resource(Board(timeline.board().clone()))
        .insert_resource(timeline.displayed())
        .insert_resource(timeline)
        .add_plugins((happenings::plugin, motion::plugin, transport::plugin))
        .add_observer(load_timeline)
        .add_observer(clear_timeline);
}

fn clear_timeline(_: On<ClearTimeline>, mut playback: Playback) {
    playback.replace(Timeline::by_hand(
        playback.board(),
        playback.timeline().state(0),
    ));
}

fn load_timeline(
    put: On<LoadTimeline>,
    mut playback: Playback,
    mut arrivals: MessageWriter<Arrived>,
) {
    playback.replace(put.0.clone());
    arrivals.write(Arrived);
}
