//! A level's first hint is its idea, in words, and costs no star. The next ones show a move.

use bevy::prelude::*;

use super::state::{LoadedPuzzle, PuzzleAction, PuzzleLoaded, is_playing};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskHint;

/// Whether the words of the loaded level's hint are on show.
#[derive(Resource, Default)]
pub struct IsIdeaTold(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<IsIdeaTold>()
        .add_observer(|_: On<PuzzleLoaded>, mut told: ResMut<IsIdeaTold>| told.0 = false)
        .add_observer(ask.run_if(is_playing));
}

fn ask(
    _: On<AskHint>,
    loaded: Res<LoadedPuzzle>,
    mut told: ResMut<IsIdeaTold>,
    mut commands: Commands,
) {
    match loaded.hint.is_some() && !told.0 {
        true => told.0 = true,
        false => commands.trigger(PuzzleAction::Hint),
    }
}
