//! The shape of one tile. It is bevelled where it is free and runs on where it joins its region, so
//! that the tiles of a region make one piece.

use bevy::prelude::*;

use super::shapes::{MeshBuilder, OutlinePoint, ProfilePoint, quarter_circle};

const HALF_WIDTH: f32 = 0.462;
const CORNER_RADIUS: f32 = 0.15;
const CORNER_PIECES: u8 = 4;
const BEVEL_RADIUS: f32 = 0.06;
const BEVEL_PIECES: u8 = 3;
const PLAIN_THICKNESS: f32 = 0.24;
/// Past 1, so that most of the one slope is painted as a side.
const PLAIN_FOOT_U: f32 = 1.6;
pub const THICKNESS: f32 = 0.4;
/// A joined side is seen only while the tile is higher than its neighbour, so it can be short.
const JOINED_SIDE_HEIGHT: f32 = 0.16;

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detail {
    Fine,
    /// For small tiles on a software adapter: cut corners, and one slope for both bevel and side.
    Plain,
}

/// A point of the outline, and whether the stretch that follows it is joined to a neighbour.
type Stop = (OutlinePoint, bool);
const INSIDE_BEND_STOPS: usize = 3;

/// The outline at the corner that follows side number `side` of [`AROUND`].
fn corner(joins: Joins, side: usize, detail: Detail) -> Vec<Stop> {
    let pieces = match detail {
        Detail::Fine => CORNER_PIECES,
        Detail::Plain => 1,
    };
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
fn profile(detail: Detail) -> Vec<ProfilePoint> {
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
    match detail {
        Detail::Fine => {
            let bevel = quarter_circle(Vec2::X, BEVEL_PIECES).rev().map(on_bevel);
            bevel.chain([foot]).collect()
        }
        Detail::Plain => {
            let at = Vec2::new(0.5 - HALF_WIDTH, -PLAIN_THICKNESS);
            vec![
                on_bevel(Vec2::Y),
                ProfilePoint {
                    at,
                    u: PLAIN_FOOT_U,
                    ..foot
                },
            ]
        }
    }
}

/// Its top is at 0, and its middle is over the origin.
pub fn tile(joins: Joins, detail: Detail) -> Mesh {
    let corners = [0, 2, 4, 6].map(|side| corner(joins, side, detail));
    let outline = corners.concat();
    let profile = profile(detail);
    let mut mesh = MeshBuilder::default();
    let ribs: Vec<_> = outline
        .iter()
        .map(|&(point, _)| mesh.rib(point, &profile))
        .collect();
    for (here, &(point, is_joined)) in outline.iter().enumerate() {
        let next = (here + 1) % outline.len();
        if !is_joined {
            mesh.skin(&ribs[here], &ribs[next]);
        } else if detail == Detail::Fine {
            let ends = [(point, ribs[here][0]), (outline[next].0, ribs[next][0])];
            joined_side(&mut mesh, ends);
        }
    }
    // The top is a fan. Unless it has an inside bend, the fan can start from a corner.
    let mut edge: Vec<_> = ribs.iter().map(|rib| rib[0]).collect();
    if corners
        .iter()
        .any(|corner| corner.len() == INSIDE_BEND_STOPS)
    {
        edge.push(edge[0]);
        edge.insert(0, mesh.vertex(Vec3::ZERO, Vec3::Y, Vec2::ZERO));
    }
    for pair in edge[1..].windows(2) {
        mesh.triangle([edge[0], pair[1], pair[0]]);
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
