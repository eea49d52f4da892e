//! Steer: the player renumbers loose tiles, and the die drives itself.

use bevy::prelude::*;

use super::state::{
    AttemptChanged, LoadAttempt, LoadedPuzzle, Make, Outcome, Playing, PuzzleLoaded, ShowScreen,
    Victory, is_playing_with, steer_case,
};
use crate::app::desktop_requests::Quit;
use crate::app::dialogs::any_is_open;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Leaving;
use crate::app::playback::{
    Advance, Claimed, Landed, LoadTimeline, Missed, Playback, Tempo, Timeline,
};
use crate::app::scene::{Orbit, pose};
use crate::app::ui::TilePicked;
use crate::lang::Lang;
use crate::puzzle::{Attempt, Change, HIGHEST_FACE, PlayerMove, Puzzle, Run, SteerAttempt};
use crate::solver::{Cell, Heading};

const DRIVING: Tempo = Tempo {
    roll_seconds: 0.28,
    stretch: 0.6,
};
/// The pause between moves, so that the turn can be seen.
const REST_SECONDS: f32 = 0.22;

#[derive(Resource)]
pub struct Steering {
    /// A copy of the current attempt of [`Playing`].
    attempt: SteerAttempt,
    /// Where the die would go with the numbers as they are.
    pub run: Run,
    /// The loose tile that a digit changes.
    pub chosen: Option<Cell>,
    /// `Some` while the die is driving: the seconds that it has rested since its last move.
    driving: Option<f32>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// Chooses the next loose tile in this direction on the screen.
    Choose(Heading),
    Number(u8),
    PutBack,
    RunOrStop,
}

impl Steering {
    pub fn attempt(&self) -> &SteerAttempt {
        &self.attempt
    }

    pub fn is_driving(&self) -> bool {
        self.driving.is_some()
    }

    /// Chooses the nearest loose tile towards `way`, or else the next in reading order.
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
    .add_observer(prepare)
    .add_observer(load_attempt.run_if(resource_exists::<Steering>))
    .add_observer(back_to_start.run_if(resource_exists::<Steering>))
    .add_observer(steer.run_if(is_playing_with::<Steering>))
    .add_observer(pick.run_if(is_playing_with::<Steering>))
    .add_observer(finish_run::<ShowScreen>)
    .add_observer(finish_run::<Leaving>)
    .add_observer(finish_run::<Quit>)
    .add_systems(
        Update,
        (drive.run_if(not(any_is_open)), announce)
            .run_if(is_playing_with::<Steering>)
            .after(Advance)
            .in_set(Frame::Time),
    );
}

fn prepare(_: On<PuzzleLoaded>, loaded: Res<LoadedPuzzle>, mut commands: Commands) {
    let Puzzle::Steer(puzzle) = &loaded.puzzle else {
        return commands.remove_resource::<Steering>();
    };
    commands.insert_resource(Steering {
        attempt: puzzle.attempt(),
        run: puzzle.attempt().run(),
        chosen: puzzle.loose().first().copied(),
        driving: None,
    });
}

fn load_attempt(
    _: On<LoadAttempt>,
    steering: Res<Steering>,
    victory: Option<Res<Victory>>,
    mut commands: Commands,
) {
    // Coming back from the map to a won level leaves the die at the end of its run.
    let number = if victory.is_some() { u64::MAX } else { 0 };
    commands.trigger(LoadTimeline(steering.timeline().at(number)));
    if victory.is_none() {
        commands.trigger(AttemptChanged);
    }
}

/// After any change the die is at the start again, with its path drawn afresh.
fn back_to_start(
    _: On<AttemptChanged>,
    playing: Res<Playing>,
    mut steering: ResMut<Steering>,
    mut playback: Playback,
    mut commands: Commands,
) {
    if let Attempt::Steer(attempt) = playing.now() {
        (steering.attempt, steering.run) = (attempt.clone(), attempt.run());
    }
    steering.driving = None;
    playback.replace(steering.timeline());
    commands.trigger(Outcome::Unfinished);
}

/// A winning run counts, even if the player goes elsewhere before the die has finished it.
fn finish_run<E: Event>(_: On<E>, steering: Option<ResMut<Steering>>, mut commands: Commands) {
    if let Some(mut steering) = steering
        && steering.driving.take().is_some()
        && steering.run.is_won()
    {
        commands.trigger(Outcome::Won(steering.attempt.changes().len() as u64));
    }
}

fn steer(
    action: On<Steer>,
    orbit: Res<Orbit>,
    mut steering: ResMut<Steering>,
    mut commands: Commands,
) {
    let (cell, number) = match (*action, steering.chosen) {
        (Steer::Choose(on_screen), _) => return steering.choose(orbit.on_board(on_screen)),
        (Steer::RunOrStop, _) => {
            let driving = (!steering.is_driving()).then_some(REST_SECONDS);
            commands.trigger(AttemptChanged);
            let set_off = |In(driving), mut steering: ResMut<Steering>| steering.driving = driving;
            return commands.run_system_cached_with(set_off, driving);
        }
        (_, None) => return,
        (Steer::Number(number), Some(cell)) => (cell, number),
        (Steer::PutBack, Some(cell)) => (cell, steering.attempt.puzzle().board().number(cell)),
    };
    commands.trigger(Make(PlayerMove::Renumber(Change { cell, number })));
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
            true => commands.trigger(Outcome::Won(steering.attempt().changes().len() as u64)),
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
