//! The first hint costs no star: it tells the level's idea, if it has one, and what the next will cost.

use bevy::prelude::*;

use super::state::{PuzzleAction, PuzzleLoaded, is_playing};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskHint;

/// Whether the loaded puzzle has had its free hint.
#[derive(Resource, Default)]
pub struct IsIdeaTold(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<IsIdeaTold>()
        .add_observer(|_: On<PuzzleLoaded>, mut told: ResMut<IsIdeaTold>| told.0 = false)
        .add_observer(ask.run_if(is_playing));
}

fn ask(_: On<AskHint>, mut told: ResMut<IsIdeaTold>, mut commands: Commands) {
    if std::mem::replace(&mut told.0, true) {
        commands.trigger(PuzzleAction::Hint);
    }
}
