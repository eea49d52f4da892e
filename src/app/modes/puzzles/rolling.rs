//! The puzzles in which the player rolls: claiming pieces, and swinging them.

use bevy::prelude::*;

use super::state::{AttemptChanged, LoadAttempt, LoadedPuzzle, Make, Outcome, Playing, is_playing};
use crate::app::document::USUAL_MOVES;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::playback::{LoadTimeline, PieceSwing, Playback, Tempo, Timeline};
use crate::app::preferences::Toggle;
use crate::app::saved::Saved;
use crate::app::scene::Orbit;
use crate::app::ui::NeighbourPicked;
use crate::lang::Lang;
use crate::puzzle::{Attempt, Kind, PlayerMove, Swing};
use crate::solver::{Heading, Turn};
use crate::store::Progress;

/// An arrow key, with the way that it points on the screen.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RollKey(pub Heading);

fn is_rolled(loaded: Option<Res<LoadedPuzzle>>) -> bool {
    loaded.is_some_and(|loaded| loaded.puzzle.kind() != Kind::Steer)
}

pub fn is_rolling() -> impl SystemCondition<()> {
    IntoSystem::into_system(is_playing.and_then(is_rolled))
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::arrows(RollKey, Lang::roll_the_die).repeating(),
        Binding::new(KeyCode::KeyA, Toggle::Previews, Lang::toggle_previews),
    ];
    let press = |key: On<RollKey>, orbit: Res<Orbit>, mut commands: Commands| {
        commands.trigger(Make(PlayerMove::Roll(orbit.on_board(key.0))));
    };
    let click = |picked: On<NeighbourPicked>, mut commands: Commands| {
        commands.trigger(Make(PlayerMove::Roll(picked.0)));
    };
    app.bind_keys(Lang::rolling_title, Layer::Mode, is_rolling(), keys)
        .add_observer(press.run_if(is_rolling()))
        .add_observer(click.run_if(is_rolling()))
        .add_observer(load_attempt.run_if(is_rolled))
        .add_observer(follow_history.run_if(is_rolled));
}

/// `route` starts with the attempt before the first roll.
pub fn timeline_of(route: &[Attempt]) -> Timeline {
    let rolls = route
        .iter()
        .filter_map(|it| Some((it.last_move()?, piece_swing(it))));
    let mut timeline = Timeline::by_hand(route[0].board(), route[0].state()).rolled(rolls);
    timeline.case_moves = Some(USUAL_MOVES);
    timeline
}

/// What the piece did, if the attempt's last roll boarded one.
pub fn last_swing(attempt: &Attempt) -> Option<&Swing> {
    let Attempt::Swing(swinging) = attempt else {
        return None;
    };
    swinging.last_roll()?.swing.as_ref()
}

fn piece_swing(attempt: &Attempt) -> Option<PieceSwing> {
    let swing = last_swing(attempt)?;
    (swing.turn != Turn::Straight).then(|| PieceSwing {
        is_clockwise: swing.turn == Turn::Clockwise,
        is_jammed: swing.is_jammed(),
        has_welded: !swing.welded.is_empty(),
        die: attempt.state(),
        board: attempt.board().clone(),
    })
}

fn load_attempt(_: On<LoadAttempt>, playing: Res<Playing>, mut commands: Commands) {
    commands.trigger(LoadTimeline(
        timeline_of(playing.route()).at(playing.now().used()),
    ));
    commands.trigger(AttemptChanged);
}

fn follow_history(
    _: On<AttemptChanged>,
    playing: Res<Playing>,
    mut progress: ResMut<Saved<Progress>>,
    mut playback: Playback,
    mut commands: Commands,
) {
    let rolls = playing.now().used();
    progress.has_rolled |= rolls > 0;
    playback.follow(timeline_of(playing.route()).at(rolls), Tempo::BY_HAND);
    commands.trigger(match playing.now().is_won() {
        true => Outcome::Won(rolls),
        false => Outcome::Unfinished,
    });
}
