//! The violet die. It stands wherever the program has it, so unlike a `Move` it need not be legal.

use bevy::prelude::*;

use super::Check;
use super::exhibit::on_board;
use crate::app::frame::Frame;
use crate::app::mode::{Mode, in_mode};
use crate::app::palette;
use crate::app::playback::Board;
use crate::app::scene::{DiePose, Lane, Mark, SceneBuilder, SceneSpec, Shape, pose};
use crate::checker::{Fact, Failure, GhostPose, ProgramPose};
use crate::input::Case;
use crate::solver::{self, Cell, Heading, Side};

/// A die that is further off the board is shown at this distance.
const MOST_CELLS_OFF: f32 = 2.0;

/// The program's die after each move from 0. Empty if nothing is known of it.
#[derive(Resource, Default)]
pub struct Track(Vec<ProgramPose>);

impl Track {
    /// From the program's variables, or else from what its totals gave away.
    pub fn of(failure: &Failure, case: &Case) -> Self {
        let recorded = failure.recording.as_ref().filter(|it| it.case == *case);
        let has_roles = |poses: &&Vec<ProgramPose>| poses.iter().any(|pose| *pose != default());
        if let Some(poses) = recorded.map(|it| &it.poses).filter(has_roles) {
            return Self(poses.clone());
        }
        if let Some(finding) = &failure.finding
            && let Fact::Faces(faces) = &finding.fact
            && finding.case.board() == case.board()
        {
            let mut poses = vec![ProgramPose::default(); faces.rolls.len() + 1];
            poses[faces.rolls.len()].faces[Side::Bottom as usize] = Some(faces.bottom.into());
            return Self(poses);
        }
        let on_cell = |ghost: &GhostPose| ProgramPose {
            row: Some(ghost.cell.row() as i64),
            column: Some(ghost.cell.col() as i64),
            ..default()
        };
        let path = failure.ghost.iter().filter(|_| failure.case == *case);
        Self(path.map(on_cell).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last_move(&self) -> u64 {
        self.0.len().saturating_sub(1) as u64
    }

    pub fn after(&self, number: u64) -> Option<&ProgramPose> {
        self.0.get(number as usize)
    }
}

pub fn plugin(app: &mut App) {
    let describe = describe_scene.run_if(in_mode(Mode::Check));
    app.init_resource::<Track>()
        .add_systems(Update, describe.in_set(Frame::Describe));
}

/// Its column and row. What the program does not keep is taken from `right`.
fn place(pose: &ProgramPose, right: Cell, board: &solver::Board) -> Vec2 {
    let along = |held: Option<i64>, right: usize, count: usize| {
        let held = held.map_or(right as f32, |held| held as f32);
        held.clamp(-MOST_CELLS_OFF, (count - 1) as f32 + MOST_CELLS_OFF)
    };
    Vec2::new(
        along(pose.column, right.col(), board.cols()),
        along(pose.row, right.row(), board.rows()),
    )
}

/// It keeps time with `die`, the right one, which is on its way to the move `going_to`.
fn violet_die(
    track: &Track,
    board: &solver::Board,
    die: DiePose,
    number: u64,
    going_to: Option<u64>,
) -> Option<DiePose> {
    let held = track.after(number)?;
    let mut at = place(held, die.cell, board);
    let mut tip = None;
    let next = going_to.filter(|&next| next != number);
    if let Some((next, (way, fraction))) = next.and_then(|next| track.after(next)).zip(die.tip) {
        let right = board.neighbour(die.cell, way).unwrap_or(die.cell);
        let step = place(next, right, board) - at;
        match Heading::ALL
            .into_iter()
            .find(|&way| pose::direction(way).xz() == step)
        {
            Some(way) => tip = Some((way, fraction)),
            // No roll leads there, so it slides.
            None => at += step * fraction,
        }
    }
    Some(DiePose {
        tip,
        faces: Some(held.faces.map(|face| u8::try_from(face?).ok())),
        lane: Lane::Right,
        beyond: at,
        ..DiePose::resting(Cell::default(), die.die)
    })
}

fn describe_scene(
    scene: SceneBuilder,
    check: Res<Check>,
    track: Res<Track>,
    board: Res<Board>,
    mut spec: ResMut<SceneSpec>,
) {
    if on_board(&check).is_none() {
        *spec = SceneSpec::default();
        return;
    }
    *spec = scene.explained();
    let Some(die) = spec.die.filter(|_| !track.is_empty()) else {
        return;
    };
    let displayed = scene.displayed();
    let number = displayed.moment.number;
    // It would be the right die's alone.
    spec.comparison = None;
    spec.ghost = violet_die(&track, &board, die, number, scene.going_to());
    // Each keeps to its own side all the way, so that neither jumps when they meet or part.
    spec.die = Some(DiePose {
        lane: Lane::Left,
        ..die
    });
    let heading = track.after(number).and_then(|pose| pose.heading);
    if let Some((ghost, way)) = spec.ghost.zip(heading)
        && way != displayed.heading
        && scene.going_to().is_none()
    {
        let ahead = pose::world_from_die(&ghost).translation + 0.55 * pose::direction(way);
        let chevron = Mark::new(die.cell, Shape::Chevron(way), palette::GHOST);
        spec.marks
            .push(chevron.placed((ahead - pose::centre(die.cell)).xz(), 0.5));
    }
}
