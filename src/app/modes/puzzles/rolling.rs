//! A puzzle in which the player rolls.

use bevy::prelude::*;

use super::PuzzleAction;
use super::celebration::Win;
use super::memory::Memory;
use super::source::Source;
use super::table::{LoadAttempt, LoadedPuzzle, ParSearch, PuzzleLoaded};
use crate::app::document::USUAL_MOVES;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Mode;
use crate::app::playback::{LoadTimeline, Playback, Tempo, Timeline};
use crate::app::saved::Saved;
use crate::app::scene::Orbit;
use crate::lang::Lang;
use crate::puzzle::{Puzzle, Refusal, RollAttempt, catalogue};
use crate::solver::Heading;
use crate::store::Settings;

/// The puzzle after no rolls, one roll, and so on. It is never empty.
type Route = Vec<RollAttempt>;

#[derive(Resource)]
pub struct Rolling {
    route: Route,
    /// How many of the route's rolls stand. The rest have been undone.
    rolls: usize,
    /// The routes that were given up by a restart, which can be undone too.
    given_up: Vec<Route>,
    /// Whether a hint has been asked for since the last roll.
    pub wants_hint: bool,
    pub shows_aid: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum RollingAction {
    /// The way that the arrow points on the screen.
    Roll(Heading),
    ToggleAid,
}

impl Rolling {
    pub fn now(&self) -> &RollAttempt {
        &self.route[self.rolls]
    }

    /// The picture can be a roll or two behind.
    pub fn after(&self, rolls: u64) -> &RollAttempt {
        self.route.get(rolls as usize).unwrap_or(self.now())
    }

    fn roll(&mut self, way: Heading) -> Result<(), Refusal> {
        let next = self.now().roll(way)?;
        self.route.truncate(self.rolls + 1);
        self.route.push(next);
        self.rolls += 1;
        Ok(())
    }

    fn timeline(&self) -> Timeline {
        let puzzle = self.now().puzzle();
        let moves = self.route.iter().filter_map(RollAttempt::last_move);
        let mut timeline = Timeline::by_hand(puzzle.board(), puzzle.start()).rolled(moves);
        timeline.case_moves = Some(USUAL_MOVES);
        timeline.at(self.rolls as u64)
    }
}

pub fn is_rolling(mode: Res<Mode>, rolling: Option<Res<Rolling>>) -> bool {
    *mode == Mode::Puzzles && rolling.is_some()
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::arrows(RollingAction::Roll, Lang::roll_the_die).repeating(),
        Binding::new(KeyCode::KeyA, RollingAction::ToggleAid, Lang::toggle_aid),
    ];
    app.bind_keys(Lang::rolling_title, Layer::Mode, is_rolling, keys)
        .add_observer(take_up)
        .add_observer(load_attempt)
        .add_observer(roll.run_if(is_rolling))
        .add_observer(operate.run_if(is_rolling));
}

fn take_up(
    _: On<PuzzleLoaded>,
    loaded: Res<LoadedPuzzle>,
    memory: Res<Saved<Memory>>,
    settings: Res<Saved<Settings>>,
    mut commands: Commands,
) {
    let Puzzle::Roll(puzzle) = &loaded.puzzle else {
        return commands.remove_resource::<Rolling>();
    };
    let mut first_levels = catalogue()
        .chapters
        .iter()
        .take(1)
        .flat_map(|chapter| &chapter.levels);
    let is_first_chapter =
        first_levels.any(|level| loaded.source == Source::Level(level.id.clone()));
    let mut rolling = Rolling {
        route: vec![puzzle.attempt()],
        rolls: 0,
        given_up: Vec::new(),
        wants_hint: false,
        shows_aid: settings.aid || is_first_chapter,
    };
    // A file that was changed by hand is followed for as long as its rolls can be made.
    let _ = memory
        .rolls()
        .into_iter()
        .try_for_each(|way| rolling.roll(way));
    commands.insert_resource(rolling);
}

fn load_attempt(_: On<LoadAttempt>, rolling: Option<Res<Rolling>>, mut commands: Commands) {
    if let Some(rolling) = rolling {
        commands.trigger(LoadTimeline(rolling.timeline()));
        commands.run_system_cached(take_stock);
    }
}

fn roll(
    action: On<RollingAction>,
    orbit: Res<Orbit>,
    mut rolling: ResMut<Rolling>,
    mut playback: Playback,
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    let RollingAction::Roll(on_screen) = *action else {
        rolling.shows_aid = !rolling.shows_aid;
        settings.aid = rolling.shows_aid;
        return;
    };
    let way = orbit.on_board(on_screen);
    match rolling.roll(way) {
        Ok(()) => {
            playback.roll(way);
            rolling.wants_hint = false;
            commands.run_system_cached(take_stock);
        }
        Err(Refusal::Edge | Refusal::Hole) => playback.refuse(way),
        Err(Refusal::AlreadyWon) => {}
    }
}

fn operate(
    action: On<PuzzleAction>,
    search: Res<ParSearch>,
    mut rolling: ResMut<Rolling>,
    mut memory: ResMut<Saved<Memory>>,
    mut playback: Playback,
    mut commands: Commands,
) {
    let rolling = &mut *rolling;
    rolling.wants_hint = false;
    match *action {
        PuzzleAction::Undo if rolling.rolls > 0 => {
            rolling.rolls -= 1;
            playback.backward(Tempo::BY_HAND);
        }
        PuzzleAction::Undo => {
            if let Some(route) = rolling.given_up.pop() {
                rolling.rolls = route.len() - 1;
                rolling.route = route;
                playback.replace(rolling.timeline());
            }
        }
        PuzzleAction::Redo if rolling.rolls + 1 < rolling.route.len() => {
            rolling.rolls += 1;
            playback.forward(Tempo::BY_HAND);
        }
        PuzzleAction::Restart if rolling.rolls > 0 => {
            // After a win, this is a fresh try and not a change of mind.
            if !rolling.now().is_won() {
                rolling
                    .given_up
                    .push(rolling.route[..=rolling.rolls].to_vec());
            }
            commands.trigger(Win::FreshTry);
            rolling.route.truncate(1);
            rolling.rolls = 0;
            playback.replace(rolling.timeline());
        }
        PuzzleAction::Hint if search.has_hints() && !rolling.now().is_won() => {
            rolling.wants_hint = true;
            memory.set_hinted(true);
        }
        PuzzleAction::Redo | PuzzleAction::Restart | PuzzleAction::Hint => {}
    }
    commands.run_system_cached(take_stock);
}

/// Remembers the attempt, and says whether it is a win.
fn take_stock(rolling: Res<Rolling>, mut memory: ResMut<Saved<Memory>>, mut commands: Commands) {
    let moves = rolling.route[..=rolling.rolls]
        .iter()
        .filter_map(RollAttempt::last_move);
    memory.set_rolls(moves.map(|made| made.rolled()));
    commands.trigger(match rolling.now().is_won() {
        true => Win::In(rolling.rolls as u64),
        false => Win::NotYet,
    });
}
