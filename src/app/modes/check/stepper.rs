//! Stepping through the learner's program by statement, in time with the moves on the board.

use bevy::prelude::*;

use super::Check;
use super::exhibit::{LayOut, Tab, on_board};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Mode;
use crate::app::playback::{Timeline, Transport};
use crate::checker::Recording;
use crate::lang::Lang;

#[derive(Resource, Default)]
pub struct Stepper {
    /// The statement that has just run.
    pub statement: usize,
    /// The move that the board was on when that was chosen.
    board_move: u64,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum StepStatement {
    Back,
    Forward,
}

impl Stepper {
    /// At `statement`, or else at the end of move `number`.
    pub fn at(recording: &Recording, number: u64, statement: Option<usize>) -> Self {
        let end = recording.move_ends.get(number as usize).copied();
        let last = recording.statement_count().saturating_sub(1);
        let unmarked = if number == 0 { 0 } else { last };
        Self {
            statement: statement.or(end).unwrap_or(unmarked),
            board_move: number,
        }
    }

    /// The move that the statement belongs to. The one at which a move ends is that move's.
    pub fn move_under_way(&self, recording: &Recording) -> usize {
        recording
            .move_ends
            .partition_point(|&end| end < self.statement)
    }
}

fn is_stepping(mode: Res<Mode>, tab: Res<Tab>, check: Res<Check>) -> bool {
    *mode == Mode::Check && *tab == Tab::Program && on_board(&check).is_some()
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let keys = [
        Binding::new(ArrowDown, StepStatement::Forward, Lang::next_statement).repeating(),
        Binding::new(ArrowUp, StepStatement::Back, Lang::previous_statement).repeating(),
        Binding::new(ArrowRight, Transport::Step, Lang::step_forward).repeating(),
        Binding::new(ArrowLeft, Transport::Back, Lang::step_back).repeating(),
        Binding::new(KeyW, LayOut::AtTheFault, Lang::to_the_fault),
    ];
    app.init_resource::<Stepper>()
        .bind_keys(Lang::your_program, Layer::Mode, is_stepping, keys)
        .add_observer(step.run_if(is_stepping))
        .add_systems(
            Update,
            follow_board.run_if(is_stepping).in_set(Frame::Describe),
        );
}

fn recording(check: &Check) -> Option<&Recording> {
    check.failure()?.recording.as_ref()
}

/// Moves the stepper along if the board has gone to another move.
fn catch_up(stepper: &mut Stepper, recording: &Recording, timeline: &Timeline) {
    if stepper.board_move != timeline.cursor() {
        *stepper = Stepper::at(recording, timeline.cursor(), None);
    }
}

fn follow_board(check: Res<Check>, timeline: Res<Timeline>, mut stepper: ResMut<Stepper>) {
    if let Some(recording) = recording(&check) {
        catch_up(&mut stepper, recording, &timeline);
    }
}

fn step(
    action: On<StepStatement>,
    check: Res<Check>,
    timeline: Res<Timeline>,
    mut stepper: ResMut<Stepper>,
    mut commands: Commands,
) {
    let Some(recording) = recording(&check) else {
        return;
    };
    catch_up(&mut stepper, recording, &timeline);
    let last = recording.statement_count().saturating_sub(1);
    stepper.statement = match *action {
        StepStatement::Back => stepper.statement.saturating_sub(1),
        StepStatement::Forward => (stepper.statement + 1).min(last),
    };
    if recording.move_ends.is_empty() {
        return;
    }
    // The dice move when the program has finished a move.
    let ended = recording
        .move_ends
        .partition_point(|&end| end <= stepper.statement);
    let (from, to) = (timeline.cursor(), ended.saturating_sub(1) as u64);
    stepper.board_move = to.min(timeline.last());
    commands.trigger(match to {
        _ if to == from => Transport::Pause,
        _ if to == from + 1 => Transport::Step,
        _ if to + 1 == from => Transport::Back,
        _ => Transport::Seek(to),
    });
}
