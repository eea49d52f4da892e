//! A puzzle in which the player rolls.

use bevy::prelude::*;

use super::state::{
    Attempts, LoadAttempt, LoadedPuzzle, ParSearch, PuzzleAction, PuzzleLoaded, Win,
    is_playing_with,
};
use crate::app::document::USUAL_MOVES;
use crate::app::history::{History, HistoryAction};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::playback::{LoadTimeline, Playback, Tempo, Timeline};
use crate::app::saved::Saved;
use crate::app::scene::Orbit;
use crate::app::ui::NeighbourPicked;
use crate::lang::Lang;
use crate::puzzle::{Puzzle, Refusal, RollAttempt, catalogue};
use crate::solver::Heading;
use crate::store::Settings;

#[derive(Resource)]
pub struct Rolling {
    /// A restart is one more state, so it can be undone too.
    history: History<RollAttempt>,
    /// Whether a hint has been asked for since the last roll.
    pub wants_hint: bool,
    pub shows_aid: bool,
    /// The first chapter has the aid whatever the setting, and the player is told when that is over.
    pub has_aid_ended: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum RollingAction {
    /// The way that the arrow points on the screen.
    Roll(Heading),
    ToggleAid,
}

impl Rolling {
    pub fn now(&self) -> &RollAttempt {
        self.history.current()
    }

    /// The states from the last start to the next, with those that have been undone.
    fn route(&self) -> &[RollAttempt] {
        let from_start =
            &self.history.states()[self.history.cursor() - self.now().rolls() as usize..];
        let rolls = from_start[1..].iter().take_while(|state| state.rolls() > 0);
        &from_start[..=rolls.count()]
    }

    /// The picture can be a roll or two behind.
    pub fn after(&self, rolls: u64) -> &RollAttempt {
        self.route().get(rolls as usize).unwrap_or(self.now())
    }

    fn roll(&mut self, way: Heading) -> Result<(), Refusal> {
        self.history.push(self.now().roll(way)?);
        Ok(())
    }

    fn timeline(&self) -> Timeline {
        let puzzle = self.now().puzzle();
        let moves = self.route().iter().filter_map(RollAttempt::last_move);
        let mut timeline = Timeline::by_hand(puzzle.board(), puzzle.start()).rolled(moves);
        timeline.case_moves = Some(USUAL_MOVES);
        timeline.at(self.now().rolls())
    }
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::arrows(RollingAction::Roll, Lang::roll_the_die).repeating(),
        Binding::new(KeyCode::KeyA, RollingAction::ToggleAid, Lang::toggle_aid),
    ];
    let click = |picked: On<NeighbourPicked>, mut commands: Commands| {
        commands.run_system_cached_with(roll, picked.0)
    };
    app.bind_keys(
        Lang::rolling_title,
        Layer::Mode,
        is_playing_with::<Rolling>,
        keys,
    )
    .add_observer(take_up)
    .add_observer(load_attempt)
    .add_observer(press.run_if(is_playing_with::<Rolling>))
    .add_observer(click.run_if(is_playing_with::<Rolling>))
    .add_observer(undo_or_redo.run_if(is_playing_with::<Rolling>))
    .add_observer(operate.run_if(is_playing_with::<Rolling>));
}

fn take_up(
    _: On<PuzzleLoaded>,
    loaded: Res<LoadedPuzzle>,
    attempts: Res<Saved<Attempts>>,
    settings: Res<Saved<Settings>>,
    last: Option<Res<Rolling>>,
    mut commands: Commands,
) {
    let Puzzle::Roll(puzzle) = &loaded.puzzle else {
        return commands.remove_resource::<Rolling>();
    };
    let place = loaded.source.id().and_then(|id| catalogue().place_of(id));
    let shows_aid = settings.aid || place.is_some_and(|place| place.chapter == 0);
    let follows_aid = last.is_some_and(|last| last.shows_aid)
        || place.is_some_and(|place| (place.chapter, place.level) == (1, 0));
    let mut rolling = Rolling {
        history: History::new(puzzle.attempt()),
        wants_hint: false,
        shows_aid,
        has_aid_ended: follows_aid && !shows_aid,
    };
    // A file that was changed by hand is followed for as long as its rolls can be made.
    let _ = attempts
        .current()
        .rolls()
        .into_iter()
        .try_for_each(|way| rolling.roll(way));
    commands.insert_resource(rolling);
}

fn load_attempt(_: On<LoadAttempt>, rolling: Option<Res<Rolling>>, mut commands: Commands) {
    if let Some(rolling) = rolling {
        commands.trigger(LoadTimeline(rolling.timeline()));
        commands.run_system_cached(follow_history);
    }
}

fn press(
    action: On<RollingAction>,
    orbit: Res<Orbit>,
    mut rolling: ResMut<Rolling>,
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    match *action {
        RollingAction::Roll(on_screen) => {
            commands.run_system_cached_with(roll, orbit.on_board(on_screen))
        }
        RollingAction::ToggleAid => {
            rolling.shows_aid = !rolling.shows_aid;
            rolling.has_aid_ended = false;
            settings.aid = rolling.shows_aid;
        }
    }
}

fn roll(
    In(way): In<Heading>,
    mut rolling: ResMut<Rolling>,
    mut playback: Playback,
    mut commands: Commands,
) {
    match rolling.roll(way) {
        Ok(()) => commands.run_system_cached(follow_history),
        Err(Refusal::Edge | Refusal::Hole) => playback.refuse(way),
        Err(Refusal::AlreadyWon) => {}
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut rolling: ResMut<Rolling>, mut commands: Commands) {
    rolling.history.apply(*action);
    commands.run_system_cached(follow_history);
}

fn operate(
    action: On<PuzzleAction>,
    search: Res<ParSearch>,
    mut rolling: ResMut<Rolling>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut commands: Commands,
) {
    match *action {
        PuzzleAction::Restart if rolling.now().rolls() > 0 => {
            let start = rolling.now().puzzle().attempt();
            // After a win, this is a fresh try and not a change of mind.
            match rolling.now().is_won() {
                true => rolling.history = History::new(start),
                false => rolling.history.push(start),
            }
            commands.trigger(Win::FreshTry);
            commands.run_system_cached(follow_history);
        }
        PuzzleAction::Hint if search.has_hints() && !rolling.now().is_won() => {
            rolling.wants_hint = true;
            attempts.change_current(|attempt| attempt.was_hinted = true);
        }
        PuzzleAction::Restart | PuzzleAction::Hint => {}
    }
}

/// The die, the saved attempt and the win all follow from the history.
fn follow_history(
    mut rolling: ResMut<Rolling>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut playback: Playback,
    mut commands: Commands,
) {
    rolling.wants_hint = false;
    playback.follow(rolling.timeline(), Tempo::BY_HAND);
    let rolls = rolling.now().rolls();
    let moves = rolling
        .route()
        .iter()
        .filter_map(RollAttempt::last_move)
        .take(rolls as usize);
    attempts.change_current(|attempt| attempt.set_rolls(moves.map(|made| made.rolled())));
    commands.trigger(match rolling.now().is_won() {
        true => Win::In(rolls),
        false => Win::NotYet,
    });
}
