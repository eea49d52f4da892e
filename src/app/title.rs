//! The window's title. Scripts read it, so it is always in English and never waits for the die.

use bevy::prelude::*;

use super::frame::Frame;
use super::mode::{Mode, Modes};
use super::playback::Timeline;
use crate::lang::Lang;

/// What a mode counts in place of points.
#[derive(Resource, Default)]
pub struct TitleScore(pub Option<usize>);

pub fn plugin(app: &mut App) {
    app.init_resource::<TitleScore>()
        .add_systems(Update, set_title.in_set(Frame::Present));
}

fn set_title(
    mode: Res<Mode>,
    modes: Res<Modes>,
    timeline: Res<Timeline>,
    own_score: Res<TitleScore>,
    mut window: Single<&mut Window>,
) {
    let name = modes.name(*mode, Lang::En);
    let number = timeline.cursor();
    let points = timeline.displayed().score;
    let score = own_score.0.map_or(points, |score| score as u128);
    let title = format!("dicewalk · {name} · move {number} · score {score}");
    if window.title != title {
        window.title = title;
    }
}
