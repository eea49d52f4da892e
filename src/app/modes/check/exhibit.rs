//! Which case of a failure is on the board, and where it opens.

use bevy::prelude::*;

use super::stepper::Stepper;
use super::track::Track;
use super::{Check, CheckRequest};
use crate::app::document::{OwnText, Shared};
use crate::app::mode::{Entered, Leaving, Mode};
use crate::app::playback::{Abilities, Board, LoadTimeline, Timeline};
use crate::checker::{Failure, Outcome, Recording};
use crate::input::Case;
use crate::solver::{Die, State};

/// How many moves past the first wrong one can be played, to watch the two dice part.
const MOVES_BEYOND: u64 = 6;
const ABILITIES: Abilities = Abilities {
    transport: true,
    phases: false,
    score: true,
    explanation: true,
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// The learner's source, as it ran.
    Program,
    #[default]
    RightMoves,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum LayOut {
    /// The check has changed.
    Afresh,
    Tab(Tab),
    /// Back to where it opened.
    AtTheFault,
}

/// The move that was on show when the mode was left.
#[derive(Resource, Default)]
struct Bookmark(Option<u64>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .init_resource::<Bookmark>()
        .add_observer(lay_out)
        .add_observer(enter)
        .add_observer(leave);
}

/// The failure, if it is one that a board can show. A program's habits are not.
pub(super) fn on_board(check: &Check) -> Option<&Failure> {
    check
        .failure()
        .filter(|failure| failure.is_diagnosed() || failure.followed.is_some())
}

impl Tab {
    /// The program, if it was recorded on the case that the report speaks of.
    fn first(failure: &Failure) -> Self {
        match Self::Program.case(failure) == failure.shown_case() && failure.recording.is_some() {
            true => Self::Program,
            false => Self::RightMoves,
        }
    }

    fn case(self, failure: &Failure) -> Case {
        match (self, &failure.recording) {
            (Self::Program, Some(recording)) => recording.case.clone(),
            _ => failure.shown_case(),
        }
    }
}

/// The move and the statement that show the fault best.
fn opening(failure: &Failure, case: &Case, recording: Option<&Recording>) -> (u64, Option<usize>) {
    match (&failure.followed, &failure.outcome, recording) {
        (Some(followed), ..) => (followed.move_number, None),
        (None, Outcome::Answer { .. }, _) | (None, _, None) => (case.k(), None),
        // It never came to an answer, so what matters is where it stopped.
        (None, _, Some(recording)) => {
            let last_move = recording.move_ends.len().saturating_sub(1);
            (last_move as u64, recording.statement_count().checked_sub(1))
        }
    }
}

fn lay_out(
    request: On<LayOut>,
    mode: Res<Mode>,
    check: Res<Check>,
    timeline: Res<Timeline>,
    mut tab: ResMut<Tab>,
    mut bookmark: ResMut<Bookmark>,
    mut commands: Commands,
) {
    let failure = on_board(&check);
    bookmark.0 = None;
    match *request {
        LayOut::Afresh => *tab = failure.map(Tab::first).unwrap_or_default(),
        LayOut::Tab(chosen) => {
            let keeps_case = failure.is_some_and(|it| tab.case(it) == chosen.case(it));
            bookmark.0 = keeps_case.then(|| timeline.cursor());
            *tab = chosen;
        }
        LayOut::AtTheFault => {}
    }
    if *mode == Mode::Check {
        commands.run_system_cached(load_timeline);
    }
}

fn enter(entered: On<Entered>, mut commands: Commands) {
    if entered.0 == Mode::Check {
        commands.run_system_cached(load_timeline);
    }
}

fn leave(leaving: On<Leaving>, timeline: Res<Timeline>, mut bookmark: ResMut<Bookmark>) {
    if leaving.0 == Mode::Check {
        bookmark.0 = timeline.abilities.transport.then(|| timeline.cursor());
    }
}

fn load_timeline(
    check: Res<Check>,
    tab: Res<Tab>,
    bookmark: Res<Bookmark>,
    (board, request): (Res<Board>, Res<CheckRequest>),
    mut own: ResMut<OwnText>,
    mut commands: Commands,
) {
    let failure = on_board(&check);
    own.to_copy = failure.map(|failure| Shared::Case(tab.case(failure)));
    let Some(failure) = failure else {
        // No board is drawn, but the Problem page follows the rules of the die.
        let start = State::start(Die::new(request.options.rules));
        return commands.trigger(LoadTimeline(Timeline::by_hand(&board, start)));
    };
    let case = tab.case(failure);
    let recording = failure.recording.as_ref().filter(|it| it.case == case);
    let track = Track::of(failure, &case);
    let last = track.last_move().clamp(case.k(), case.k() + MOVES_BEYOND);
    let (number, statement) = match bookmark.0 {
        Some(number) => (number, None),
        None => opening(failure, &case, recording),
    };
    let mut timeline = Timeline::of_case(&case.with_moves(last)).at(number);
    timeline.case_moves = Some(case.k());
    commands.insert_resource(track);
    if let Some(recording) = recording {
        commands.insert_resource(Stepper::at(recording, timeline.cursor(), statement));
    }
    commands.trigger(LoadTimeline(timeline.with(ABILITIES)));
}
