//! The shape of one tile. It is bevelled where it is free and runs on where it joins its region, so
//! that the tiles of a region make one piece.

use bevy::prelude::*;

use super::shapes::{MeshBuilder, OutlinePoint, ProfilePoint, quarter_circle};

const HALF_WIDTH: f32 = 0.462;
const CORNER_RADIUS: f32 = 0.15;
const BEVEL_RADIUS: f32 = 0.06;
pub const THICKNESS: f32 = 0.46;
/// A joined side is seen only while the tile is higher than its neighbour, so it can be short.
const JOINED_SIDE_HEIGHT: f32 = 0.22;

/// Clockwise from the east, as steps east and south.
pub const AROUND: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(1, 1),
    IVec2::new(0, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, 0),
    IVec2::new(-1, -1),
    IVec2::new(0, -1),
    IVec2::new(1, -1),
];

/// Which of the cells in [`AROUND`] belong to the same piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Joins([bool; 8]);

impl Joins {
    pub fn new(mut joins: [bool; 8]) -> Self {
        // A diagonal matters only between two joined sides. That leaves 47 shapes in all.
        for corner in [1, 3, 5, 7] {
            joins[corner] &= joins[corner - 1] && joins[(corner + 1) % 8];
        }
        Self(joins)
    }
}

/// How many pieces a corner and a bevel are made of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Detail {
    pub corner: u8,
    pub bevel: u8,
}

/// A point of the outline, and whether the stretch that follows it is joined to a neighbour.
type Stop = (OutlinePoint, bool);

/// The outline at the corner that follows side number `side` of [`AROUND`].
fn corner(joins: Joins, side: usize, pieces: u8) -> Vec<Stop> {
    let first = AROUND[side].as_vec2();
    let second = first.perp();
    let point = |along_first: f32, along_second: f32, outward| OutlinePoint {
        at: first * along_first + second * along_second,
        outward,
    };
    let joins_first = joins.0[side];
    let joins_diagonal = joins.0[side + 1];
    let joins_second = joins.0[(side + 2) % 8];
    match (joins_first, joins_second) {
        (false, false) => {
            let centre = (first + second) * (HALF_WIDTH - CORNER_RADIUS);
            let on_arc = |outward| {
                let at = centre + outward * CORNER_RADIUS;
                (OutlinePoint { at, outward }, false)
            };
            quarter_circle(first, pieces).map(on_arc).collect()
        }
        (true, false) => vec![(point(0.5, HALF_WIDTH, second), false)],
        (false, true) => vec![(point(HALF_WIDTH, 0.5, first), true)],
        (true, true) if joins_diagonal => vec![(point(0.5, 0.5, Vec2::ZERO), true)],
        // The inside of a bend.
        (true, true) => vec![
            (point(0.5, HALF_WIDTH, second), false),
            (point(HALF_WIDTH, HALF_WIDTH, first + second), false),
            (point(HALF_WIDTH, 0.5, first), true),
        ],
    }
}

/// From the edge of the top, over the bevel and down the side.
fn profile(pieces: u8) -> Vec<ProfilePoint> {
    let on_bevel = |normal: Vec2| ProfilePoint {
        at: (normal - 1.0) * BEVEL_RADIUS,
        normal,
        u: (2.0 * normal.x).min(1.0),
    };
    let foot = ProfilePoint {
        at: Vec2::new(0.0, -THICKNESS),
        normal: Vec2::X,
        u: 1.0,
    };
    let bevel = quarter_circle(Vec2::X, pieces).rev().map(on_bevel);
    bevel.chain([foot]).collect()
}

/// Its top is at 0, and its middle is over the origin.
pub fn tile(joins: Joins, detail: Detail) -> Mesh {
    let corners = [0, 2, 4, 6].map(|side| corner(joins, side, detail.corner));
    let outline = corners.concat();
    let profile = profile(detail.bevel);
    let mut mesh = MeshBuilder::default();
    let middle = mesh.vertex(Vec3::ZERO, Vec3::Y, Vec2::ZERO);
    let ribs: Vec<_> = outline
        .iter()
        .map(|&(point, _)| mesh.rib(point, &profile))
        .collect();
    for (here, &(point, is_joined)) in outline.iter().enumerate() {
        let next = (here + 1) % outline.len();
        mesh.triangle([middle, ribs[next][0], ribs[here][0]]);
        if is_joined {
            joined_side(
                &mut mesh,
                [(point, ribs[here][0]), (outline[next].0, ribs[next][0])],
            );
        } else {
            mesh.skin(&ribs[here], &ribs[next]);
        }
    }
    mesh.build()
}

/// It hangs from the top's own vertices, so that a small step in a piece shows no crack.
fn joined_side(mesh: &mut MeshBuilder, ends: [(OutlinePoint, u32); 2]) {
    let [(from, from_top), (to, to_top)] = ends;
    let outward = -(to.at - from.at).perp().normalize_or_zero();
    let mut foot = |point: OutlinePoint| {
        let position = point.at.extend(-JOINED_SIDE_HEIGHT).xzy();
        mesh.vertex(position, outward.extend(0.0).xzy(), Vec2::X)
    };
    let [to_foot, from_foot] = [foot(to), foot(from)];
    mesh.quad([from_top, to_top, to_foot, from_foot]);
}
