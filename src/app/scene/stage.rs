//! The order in which the scene's systems run, and two resources that several of them read.

use bevy::prelude::*;

use crate::app::frame::{Clock, Frame};
use crate::app::saved::Saved;
use crate::store::Settings;

/// The scene is built from the bottom up, since each thing stands on the one before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneSet {
    Camera,
    /// Entities come and go, to match the board.
    Spawn,
    /// The tiles rise, change colour and break.
    Animate,
    /// Everything else is put on the tiles.
    Place,
    /// Each entity gets its model and material for this frame.
    Dress,
}

/// Whether the window's edges are multisampled. Those of a picture or a clip always are.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SmoothEdges(pub bool);

/// The clock of clouds and glints. It never asks for a frame, so they stop when the game sleeps.
#[derive(Resource, Default)]
pub struct Drift {
    pub seconds: f32,
}

pub fn plugin(app: &mut App) {
    use SceneSet::*;
    let order = (Camera, Spawn, Animate, Place, Dress).chain();
    app.init_resource::<SmoothEdges>()
        .init_resource::<Drift>()
        .configure_sets(Update, order.in_set(Frame::Present))
        .add_systems(Update, drift.in_set(Camera));
}

fn drift(clock: Res<Clock>, settings: Res<Saved<Settings>>, mut drift: ResMut<Drift>) {
    if !settings.reduce_motion {
        drift.seconds += clock.delta_seconds();
    }
}
