//! Where a die is and how it is turned, as a function of its state alone.
//!
//! East is +x, up is +y and south is +z. A cell is one unit wide.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::app::game::{Figure, Lane};
use crate::solver::{Cell, Die, Heading, Side};

/// As wide as a tile, so that one tip carries it to the next.
const DIE_CELLS: f32 = 0.88;
const HALF_DIE_CELLS: f32 = 0.44;
/// As a part of the die's width.
pub const EDGE_RADIUS: f32 = 0.14;

pub fn centre(cell: Cell) -> Vec3 {
    Vec3::new(cell.col() as f32 + 0.5, 0.0, cell.row() as f32 + 0.5)
}

pub fn direction(heading: Heading) -> Vec3 {
    let (down, right) = heading.offset();
    Vec3::new(right as f32, 0.0, down as f32)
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

/// The mesh is a die as it starts. This turns each of its faces to where `die` has that face.
fn orientation(die: Die) -> Quat {
    let axis = |home: Side| {
        let face = Die::new(die.rules()).face(home);
        normal(
            Side::ALL
                .into_iter()
                .find(|&side| die.face(side) == face)
                .unwrap_or(home),
        )
    };
    Quat::from_mat3(&Mat3::from_cols(
        axis(Side::East),
        axis(Side::Top),
        axis(Side::South),
    ))
}

/// For a mesh one unit wide.
pub fn world_from_die(figure: &Figure) -> Transform {
    let (size, aside) = match figure.lane {
        Lane::Whole => (DIE_CELLS, 0.0),
        Lane::Left => (HALF_DIE_CELLS, -0.235),
        Lane::Right => (HALF_DIE_CELLS, 0.235),
    };
    let (way, fraction) = figure
        .tip
        .map_or((Vec3::X, 0.0), |(way, fraction)| (direction(way), fraction));
    let (sin, cos) = (fraction * FRAC_PI_2).sin_cos();
    // The centre swings about the leading bottom edge. That edge is rounded, and stays on the board.
    let forward = 0.5 * (1.0 - cos + sin);
    let height = size * ((0.5 - EDGE_RADIUS) * (sin + cos) + EDGE_RADIUS);
    let resting = figure.die.map_or(Quat::IDENTITY, orientation);
    let rotation = match figure.lands {
        Some(lands) => resting.slerp(orientation(lands), fraction),
        None => Quat::from_axis_angle(Vec3::Y.cross(way), fraction * FRAC_PI_2) * resting,
    };
    let translation = centre(figure.cell) + way * forward + Vec3::new(aside, height, 0.0);
    Transform {
        translation,
        rotation,
        scale: Vec3::splat(size),
    }
}
