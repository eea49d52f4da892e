//! Where a die is and how it is turned, as a function of its state alone.
//!
//! East is +x, up is +y and south is +z. A cell is one unit wide.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::lens::Lens;
use super::spec::{DiePose, Lane};
use crate::solver::{Board, Cell, Die, Heading, Side};

/// The die's width. Any larger, and the die would touch the digits around it.
pub const DIE_CELLS: f32 = 0.86;
/// How far a scoring tile rises, with whatever stands on it.
pub const LIFT_CELLS: f32 = 0.08;
const PAIRED_DIE_CELLS: f32 = 0.48;
/// Two dice on one tile stand corner to corner, so that neither hides the other and both can tip.
const PAIRED_DIE_ASIDE: Vec2 = Vec2::new(0.245, -0.245);
/// The rounding of the die's edges, as a part of its width.
pub const EDGE_RADIUS: f32 = 0.12;

/// In columns and rows.
pub fn size_of(board: &Board) -> Vec2 {
    Vec2::new(board.cols() as f32, board.rows() as f32)
}

pub fn centre(cell: Cell) -> Vec3 {
    Vec3::new(cell.col() as f32 + 0.5, 0.0, cell.row() as f32 + 0.5)
}

pub fn direction(heading: Heading) -> Vec3 {
    let (down, right) = heading.offset();
    Vec3::new(right as f32, 0.0, down as f32)
}

/// The turn about the vertical that points a thing's +x along `heading`.
pub fn bearing(heading: Heading) -> f32 {
    let way = direction(heading);
    f32::atan2(-way.z, way.x)
}

pub fn normal(side: Side) -> Vec3 {
    match side {
        Side::Top => Vec3::Y,
        Side::Bottom => Vec3::NEG_Y,
        Side::North => Vec3::NEG_Z,
        Side::South => Vec3::Z,
        Side::East => Vec3::X,
        Side::West => Vec3::NEG_X,
    }
}

/// The side of `die` that now has the face which started on the side `home`.
pub fn whereabouts(die: Die, home: Side) -> Side {
    let face = Die::new(die.rules()).face(home);
    let found = Side::ALL.into_iter().find(|&side| die.face(side) == face);
    found.unwrap_or(home)
}

/// The mesh is a die as it starts. This turns each of its faces to where `die` has that face.
fn orientation(die: Die) -> Quat {
    let axes = [Side::East, Side::Top, Side::South];
    let [x, y, z] = axes.map(|home| normal(whereabouts(die, home)));
    Quat::from_mat3(&Mat3::from_cols(x, y, z))
}

/// For a mesh one unit wide, on tiles whose tops are at 0.
pub fn world_from_die(figure: &DiePose) -> Transform {
    let (size, aside) = match figure.lane {
        Lane::Whole => (DIE_CELLS, Vec2::ZERO),
        Lane::Left => (PAIRED_DIE_CELLS, -PAIRED_DIE_ASIDE),
        Lane::Right => (PAIRED_DIE_CELLS, PAIRED_DIE_ASIDE),
    };
    let (heading, fraction) = figure.tip.unwrap_or((Heading::East, 0.0));
    let way = direction(heading);
    let angle = fraction * FRAC_PI_2;
    let (sin, cos) = angle.sin_cos();
    // The centre swings about the leading bottom edge. That edge is rounded, and stays on the board.
    let swung = |angle: f32| {
        size * ((0.5 - EDGE_RADIUS) * (1.0 - angle.cos() + angle.sin()) + EDGE_RADIUS * angle)
    };
    // A die is narrower than a cell. It makes up the difference as it falls, too quickly to be seen.
    let forward = swung(angle) + (1.0 - swung(FRAC_PI_2)) * fraction.powi(4);
    let height = size * ((0.5 - EDGE_RADIUS) * (sin + cos) + EDGE_RADIUS);
    Transform {
        translation: centre(figure.cell)
            + way * forward
            + (aside + figure.beyond).extend(height).xzy(),
        rotation: Quat::from_axis_angle(Vec3::Y.cross(way), angle) * orientation(figure.die),
        scale: Vec3::splat(size),
    }
}

/// The corners of the box that the die fills.
pub fn corners(figure: &DiePose) -> impl Iterator<Item = Vec3> + use<> {
    let world_from_die = world_from_die(figure);
    let corner = |bits: u8| Vec3::from([1, 2, 4].map(|bit| f32::from(bits & bit != 0) - 0.5));
    (0..8).map(move |bits| world_from_die * corner(bits))
}

/// From the foot of a die at `at` to the point of the board that its top hides.
pub fn hidden_by_die(at: Vec3, lens: &Lens) -> Vec2 {
    (lens.behind(at.with_y(DIE_CELLS)) - at).xz()
}

/// How high a thing must float to be seen, if it lies beside a die at `at` in direction `way`.
pub fn height_to_be_seen(at: Vec3, way: Vec2, lens: &Lens) -> f32 {
    const SEEN_UNTIL: f32 = 0.08;
    const HIDDEN_FROM: f32 = 0.33;
    let hiding = f32::inverse_lerp(SEEN_UNTIL, HIDDEN_FROM, way.dot(hidden_by_die(at, lens)));
    0.92 * DIE_CELLS * EaseFunction::SmoothStep.sample_clamped(hiding)
}

#[test]
fn a_tipping_die_touches_the_board_and_ends_on_the_next_tile() {
    let case = crate::generate::presets::opening_case();
    let start = case.walk().at(6).state();
    let pose = |state: crate::solver::State, tip| {
        world_from_die(&DiePose {
            tip,
            ..DiePose::resting(state.cell(), state.die())
        })
    };
    for way in Heading::ALL {
        for step in 0..=10 {
            let die = pose(start, Some((way, step as f32 / 10.0)));
            let upward = Mat3::from_quat(die.rotation).row(1).abs().element_sum();
            let to_lowest_point = die.scale.y * (upward * (0.5 - EDGE_RADIUS) + EDGE_RADIUS);
            assert!((die.translation.y - to_lowest_point).abs() < 1e-4);
        }
        // Up to its balance, the edge that it tips on moves no further than its rounding rolls.
        let pivot = |tip| {
            let die = pose(start, Some((way, tip)));
            let turned = die.rotation * pose(start, None).rotation.inverse();
            die.translation + turned * (direction(way) - Vec3::Y) * (0.5 - EDGE_RADIUS) * DIE_CELLS
        };
        assert!(pivot(0.5).distance(pivot(0.0)) < 0.1);
        let landed = start.roll(case.board(), way).unwrap().after();
        let tipped = pose(start, Some((way, 1.0))).to_matrix();
        assert!(tipped.abs_diff_eq(pose(landed, None).to_matrix(), 1e-4));
    }
}
