//! Steer: the player renumbers loose tiles, and the die drives itself.

use bevy::prelude::*;

use super::state::{
    Attempts, LoadAttempt, LoadedPuzzle, ParSearch, PuzzleAction, PuzzleLoaded, Victory, Win,
    is_playing_with, steer_case,
};
use crate::app::dialogs::any_is_open;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::history::{History, HistoryAction};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::playback::{
    Advance, Claimed, Landed, LoadTimeline, Missed, Playback, Tempo, Timeline,
};
use crate::app::saved::Saved;
use crate::app::scene::{Orbit, pose};
use crate::app::ui::TilePicked;
use crate::lang::Lang;
use crate::puzzle::{Change, HIGHEST_FACE, Puzzle, Run, SteerAttempt};
use crate::solver::{Cell, Heading};

const DRIVING: Tempo = Tempo {
    roll_seconds: 0.28,
    stretch: 0.6,
};
/// Between moves, for the turn to be seen.
const REST_SECONDS: f32 = 0.22;

#[derive(Resource)]
pub struct Steering {
    history: History<SteerAttempt>,
    /// Where the die would go with the numbers as they are.
    pub run: Run,
    /// The loose tile that a digit changes.
    pub chosen: Option<Cell>,
    /// How long the die has rested, while it is driving.
    driving: Option<f32>,
    pub wants_hint: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// The next loose tile that way on the screen.
    Choose(Heading),
    Number(u8),
    PutBack,
    RunOrStop,
}

impl Steering {
    pub fn attempt(&self) -> &SteerAttempt {
        self.history.current()
    }

    pub fn is_driving(&self) -> bool {
        self.driving.is_some()
    }

    fn change_to(&mut self, next: SteerAttempt) {
        if next.board() != self.attempt().board() {
            self.history.push(next);
        }
    }

    fn renumber(&mut self, number: u8) {
        let change = self.chosen.map(|cell| Change { cell, number });
        if let Some(next) = change.and_then(|change| self.attempt().renumber(change)) {
            self.change_to(next);
        }
    }

    /// The nearest loose tile that lies that way. Where none does, they are gone round in order.
    fn choose(&mut self, way: Heading) {
        let loose = self.attempt().puzzle().loose();
        let Some(place) = loose.iter().position(|&cell| Some(cell) == self.chosen) else {
            return;
        };
        let forward = pose::direction(way);
        let remoteness = |&cell: &Cell| {
            let offset = pose::centre(cell) - pose::centre(loose[place]);
            let ahead = offset.dot(forward);
            let aside = (offset - forward * ahead).length();
            (ahead > 0.0).then_some(((ahead + 2.0 * aside) as u32, cell))
        };
        let nearest = loose
            .iter()
            .filter_map(remoteness)
            .min_by_key(|&(remoteness, _)| remoteness);
        let step = if matches!(way, Heading::East | Heading::South) {
            1
        } else {
            loose.len() - 1
        };
        let in_order = loose[(place + step) % loose.len()];
        self.chosen = Some(nearest.map_or(in_order, |(_, cell)| cell));
    }

    fn timeline(&self) -> Timeline {
        let mut timeline =
            Timeline::of_case(&steer_case(self.attempt().board(), self.run.moves.len()));
        timeline.case_moves = Some(self.attempt().puzzle().moves() as u64);
        timeline
    }
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::arrows(Steer::Choose, Lang::choose_loose_tile).repeating(),
        Binding::digits(1..=HIGHEST_FACE, Steer::Number, Lang::renumber),
        Binding::new(KeyCode::Backspace, Steer::PutBack, Lang::put_back),
        Binding::new(KeyCode::Space, Steer::RunOrStop, Lang::run_or_stop),
    ];
    app.bind_keys(
        Lang::steering_title,
        Layer::Mode,
        is_playing_with::<Steering>,
        keys,
    )
    .add_observer(take_up)
    .add_observer(load_attempt)
    .add_observer(steer.run_if(is_playing_with::<Steering>))
    .add_observer(pick.run_if(is_playing_with::<Steering>))
    .add_observer(undo_or_redo.run_if(is_playing_with::<Steering>))
    .add_observer(operate.run_if(is_playing_with::<Steering>))
    .add_systems(
        Update,
        (drive.run_if(not(any_is_open)), announce)
            .run_if(is_playing_with::<Steering>)
            .after(Advance)
            .in_set(Frame::Time),
    );
}

fn take_up(
    _: On<PuzzleLoaded>,
    loaded: Res<LoadedPuzzle>,
    attempts: Res<Saved<Attempts>>,
    mut commands: Commands,
) {
    let Puzzle::Steer(puzzle) = &loaded.puzzle else {
        return commands.remove_resource::<Steering>();
    };
    let mut attempt = puzzle.attempt();
    for &(row, col, number) in &attempts.current().changes {
        let change = puzzle
            .board()
            .cell(row, col)
            .map(|cell| Change { cell, number });
        attempt = change
            .and_then(|change| attempt.renumber(change))
            .unwrap_or(attempt);
    }
    commands.insert_resource(Steering {
        run: attempt.run(),
        history: History::new(attempt),
        chosen: puzzle.loose().first().copied(),
        driving: None,
        wants_hint: false,
    });
}

fn load_attempt(
    _: On<LoadAttempt>,
    steering: Option<Res<Steering>>,
    victory: Option<Res<Victory>>,
    mut commands: Commands,
) {
    match steering {
        None => {}
        // A look at the map does not take a win back.
        Some(steering) if victory.is_some() => {
            commands.trigger(LoadTimeline(steering.timeline().at(u64::MAX)))
        }
        Some(steering) => {
            commands.trigger(LoadTimeline(steering.timeline()));
            commands.run_system_cached(back_to_start);
        }
    }
}

/// After any change the die is at the start again, with its path drawn afresh.
fn back_to_start(
    mut steering: ResMut<Steering>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut playback: Playback,
    mut commands: Commands,
) {
    steering.run = steering.attempt().run();
    steering.driving = None;
    steering.wants_hint = false;
    let stored = |change: Change| (change.cell.row(), change.cell.col(), change.number);
    let changes = steering.attempt().changes().into_iter().map(stored);
    attempts.change_current(|attempt| attempt.changes = changes.collect());
    playback.replace(steering.timeline());
    commands.trigger(Win::NotYet);
}

fn steer(
    action: On<Steer>,
    orbit: Res<Orbit>,
    mut steering: ResMut<Steering>,
    mut commands: Commands,
) {
    let was_driving = steering.is_driving();
    match *action {
        Steer::Choose(on_screen) => return steering.choose(orbit.on_board(on_screen)),
        Steer::Number(number) => steering.renumber(number),
        Steer::PutBack => {
            let first = steering
                .chosen
                .map(|cell| steering.attempt().puzzle().board().number(cell));
            first
                .into_iter()
                .for_each(|number| steering.renumber(number));
        }
        Steer::RunOrStop => {}
    }
    commands.run_system_cached(back_to_start);
    if *action == Steer::RunOrStop && !was_driving {
        commands.run_system_cached(|mut steering: ResMut<Steering>| {
            steering.driving = Some(REST_SECONDS)
        });
    }
}

/// A click chooses a loose tile, and each further click gives it the next number.
fn pick(picked: On<TilePicked>, mut steering: ResMut<Steering>, mut commands: Commands) {
    if !steering.attempt().puzzle().loose().contains(&picked.cell) {
        return;
    }
    if steering.chosen.replace(picked.cell) == Some(picked.cell) {
        let number = steering.attempt().board().number(picked.cell);
        commands.trigger(Steer::Number(number % HIGHEST_FACE + 1));
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut steering: ResMut<Steering>, mut commands: Commands) {
    steering.history.apply(*action);
    commands.run_system_cached(back_to_start);
}

fn operate(
    action: On<PuzzleAction>,
    search: Res<ParSearch>,
    victory: Option<Res<Victory>>,
    mut steering: ResMut<Steering>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut commands: Commands,
) {
    match *action {
        PuzzleAction::Restart => {
            let untouched = steering.attempt().puzzle().attempt();
            // After a win, this is a fresh try and not a change of mind.
            match victory {
                Some(_) => steering.history = History::new(untouched),
                None => steering.change_to(untouched),
            }
            commands.trigger(Win::FreshTry);
        }
        PuzzleAction::Hint => {
            if search.has_hints() {
                steering.wants_hint = true;
                attempts.change_current(|attempt| attempt.was_hinted = true);
            }
            return;
        }
    }
    commands.run_system_cached(back_to_start);
}

fn drive(
    clock: Res<Clock>,
    mut steering: ResMut<Steering>,
    mut playback: Playback,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let Some(rested) = steering.driving else {
        return;
    };
    pacing.keep_moving();
    if !playback.motion().is_still() {
        return;
    }
    if playback.timeline().is_at_end() {
        steering.driving = None;
        match steering.run.is_won() {
            true => commands.trigger(Win::In(steering.attempt().changes().len() as u64)),
            false => _ = commands.write_message(Missed),
        }
    } else if rested >= REST_SECONDS {
        playback.forward(DRIVING);
        steering.driving = Some(0.0);
    } else {
        steering.driving = Some(rested + clock.delta_seconds());
    }
}

fn announce(
    steering: Res<Steering>,
    mut landings: MessageReader<Landed>,
    mut claims: MessageWriter<Claimed>,
) {
    for &Landed { cell, number } in landings.read() {
        let Some(number) = number else { continue };
        if steering.run.collected_on.contains(&Some(number as usize)) {
            let count = steering
                .run
                .gems_by(number)
                .filter(|&is_taken| is_taken)
                .count();
            claims.write(Claimed { cell, count });
        }
    }
}
