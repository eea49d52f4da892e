//! Making, undoing, restarting and saving moves, written once for every kind of puzzle.
//!
//! A kind adds its own keys, which trigger [`Make`], and shows the attempt on [`AttemptChanged`].

use bevy::prelude::*;

use super::state::{
    AttemptChanged, Attempts, LoadedPuzzle, Make, Outcome, Playing, PuzzleLoaded, Restart, Victory,
    is_playing,
};
use crate::app::history::{History, HistoryAction};
use crate::app::playback::Playback;
use crate::app::saved::Saved;
use crate::puzzle::{PlayerMove, Refusal, SavedMoves};

pub fn plugin(app: &mut App) {
    app.add_observer(resume_saved_attempt)
        .add_observer(make.run_if(is_playing))
        .add_observer(undo_or_redo.run_if(is_playing))
        .add_observer(restart.run_if(is_playing))
        .add_observer(save);
}

fn resume_saved_attempt(
    _: On<PuzzleLoaded>,
    loaded: Res<LoadedPuzzle>,
    attempts: Res<Saved<Attempts>>,
    mut commands: Commands,
) {
    let mut history = History::new(loaded.puzzle.attempt());
    for attempt in attempts.current().moves.replay(&loaded.puzzle).drain(1..) {
        history.push(attempt);
    }
    commands.insert_resource(Playing { history });
}

fn make(
    made: On<Make>,
    mut playing: ResMut<Playing>,
    mut playback: Playback,
    mut commands: Commands,
) {
    match (playing.now().after(made.0), made.0) {
        // Giving a tile the number that it has is no move.
        (Ok(next), PlayerMove::Renumber(_)) if next.board() == playing.now().board() => {}
        (Ok(next), _) => playing.history.push(next),
        (Err(Refusal::Edge | Refusal::Hole), PlayerMove::Roll(way)) => return playback.refuse(way),
        (Err(_), _) => return,
    }
    commands.trigger(AttemptChanged);
}

fn undo_or_redo(action: On<HistoryAction>, mut playing: ResMut<Playing>, mut commands: Commands) {
    playing.history.apply(*action);
    commands.trigger(AttemptChanged);
}

fn restart(
    _: On<Restart>,
    loaded: Res<LoadedPuzzle>,
    victory: Option<Res<Victory>>,
    mut playing: ResMut<Playing>,
    mut commands: Commands,
) {
    let start = loaded.puzzle.attempt();
    // A restart can be undone, except after a win, where it begins a new attempt.
    if victory.is_some() {
        playing.history = History::new(start);
    } else if playing.now().used() > 0 {
        playing.history.push(start);
    }
    commands.trigger(Outcome::Abandoned);
    commands.trigger(AttemptChanged);
}

fn save(_: On<AttemptChanged>, playing: Res<Playing>, mut attempts: ResMut<Saved<Attempts>>) {
    let history = &playing.history;
    let moves = SavedMoves::of(&history.states()[..=history.cursor()]);
    attempts.change_current(|attempt| attempt.moves = moves);
}
