//! The violet die. It stands wherever the program has it, so unlike a `Move` it need not be legal.

use bevy::prelude::*;

use super::exhibit::{Exhibit, OnBoard};
use crate::app::frame::Frame;
use crate::app::mode::{Mode, in_mode};
use crate::app::palette;
use crate::app::scene::{
    Arrow, Covered, DiePose, Lane, Mark, SceneBuilder, SceneSpec, Shape, pose,
};
use crate::checker::ProgramPose;
use crate::solver::{Board, Cell, Heading};

/// A die that is further off the board is shown at this distance.
const MOST_CELLS_OFF: f32 = 2.0;

pub fn plugin(app: &mut App) {
    let describe = describe_scene.run_if(in_mode(Mode::Check));
    app.add_systems(Update, describe.in_set(Frame::Describe));
}

/// The die's column and row. What the program does not keep is taken from `right`.
fn place(pose: ProgramPose, right: Cell, board: &Board) -> Vec2 {
    let along = |held: Option<i64>, right: usize, count: usize| {
        let held = held.map_or(right as f32, |held| held as f32);
        held.clamp(-MOST_CELLS_OFF, (count - 1) as f32 + MOST_CELLS_OFF)
    };
    Vec2::new(
        along(pose.column, right.col(), board.cols()),
        along(pose.row, right.row(), board.rows()),
    )
}

/// The violet die keeps time with the `right` one, which is on its way to the move `going_to`.
fn violet_die(
    exhibit: &Exhibit,
    right: DiePose,
    number: u64,
    going_to: Option<u64>,
) -> Option<DiePose> {
    let (board, held) = (exhibit.case.board(), exhibit.own_pose(number)?);
    let mut at = place(held, right.cell, board);
    let mut tip = None;
    let next = going_to
        .filter(|&next| next != number)
        .and_then(|next| exhibit.own_pose(next));
    if let Some((next, (way, fraction))) = next.zip(right.tip) {
        let right_next = board.neighbour(right.cell, way).unwrap_or(right.cell);
        let step = place(next, right_next, board) - at;
        match Heading::ALL
            .into_iter()
            .find(|&way| pose::direction(way).xz() == step)
        {
            Some(way) => tip = Some((way, fraction)),
            // No roll leads there, so the die slides.
            None => at += step * fraction,
        }
    }
    let cell = board.cell(at.y as usize, at.x as usize).unwrap_or_default();
    Some(DiePose {
        tip,
        faces: Some(held.faces.map(|face| u8::try_from(face?).ok())),
        beyond: at - Vec2::new(cell.col() as f32, cell.row() as f32),
        ..DiePose::resting(cell, right.die)
    })
}

fn describe_scene(scene: SceneBuilder, on_board: Res<OnBoard>, mut spec: ResMut<SceneSpec>) {
    let Some(exhibit) = &on_board.0 else {
        *spec = SceneSpec::default();
        return;
    };
    *spec = scene.by_the_rules();
    let displayed = scene.displayed();
    let number = displayed.moment.number;
    let violet = |right| Some((right, violet_die(exhibit, right, number, scene.going_to())?));
    let Some((right, violet)) = spec.die.and_then(violet) else {
        return;
    };
    let heading = exhibit.own_pose(number).and_then(|pose| pose.heading);
    if !exhibit.has_right_die {
        let heading = violet.tip.map(|(way, _)| way).or(heading);
        spec.die = Some(violet);
        spec.arrow = heading.map(|heading| Arrow {
            heading,
            reversing: None,
        });
        spec.can_see_through = false;
        return;
    }
    // Each die keeps to its own side all the way, so that neither jumps when they meet or part.
    let violet = DiePose {
        lane: Lane::Right,
        ..violet
    };
    spec.die = Some(DiePose {
        lane: Lane::Left,
        ..right
    });
    spec.ghost = Some(violet);
    // Two small dice hide only part of their tile's digit, which could then be misread.
    spec.covered = (violet.cell == right.cell).then(|| Covered {
        number: exhibit.case.board().number(right.cell),
        is_missed: false,
    });
    if let Some(way) = heading.filter(|&way| way != displayed.heading && scene.going_to().is_none())
    {
        let ahead = pose::world_from_die(&violet).translation + 0.55 * pose::direction(way);
        let chevron = Mark::new(right.cell, Shape::Chevron(way), palette::GHOST);
        spec.marks
            .push(chevron.placed((ahead - pose::centre(right.cell)).xz(), 0.5));
    }
}
