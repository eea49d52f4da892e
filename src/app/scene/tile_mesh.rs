//! The shape of one tile. It is bevelled where it is free and runs on where it joins its region, so
//! that the tiles of a region make one piece.

use std::sync::Arc;

use bevy::prelude::*;

use super::model::{MeshBuilder, Model, OutlinePoint, ProfilePoint, quarter_circle};

pub const HALF_WIDTH: f32 = 0.476;
const CORNER_RADIUS: f32 = 0.11;
/// The inside of a bend keeps an even gap from the corner of the tile that sits in it.
const FILLET_RADIUS: f32 = 1.0 - 2.0 * HALF_WIDTH + CORNER_RADIUS;
const BEVEL_RADIUS: f32 = 0.045;
/// The band round the top that a border is painted on.
const BAND_WIDTH: f32 = 0.105;
pub const THICKNESS: f32 = 0.22;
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
        // A diagonal matters only beside a joined side.
        for corner in [1, 3, 5, 7] {
            joins[corner] &= joins[corner - 1] || joins[(corner + 1) % 8];
        }
        Self(joins)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detail {
    Fine,
    /// With a quarter of the triangles, for many moving tiles on a software adapter.
    Plain,
}

/// A point of the outline, and whether the stretch that follows it is joined to a neighbour.
type Stop = (OutlinePoint, bool);

/// The outline at the corner that follows side number `side` of [`AROUND`].
fn corner(joins: Joins, side: usize, detail: Detail) -> Vec<Stop> {
    let pieces = match detail {
        Detail::Fine => 4,
        Detail::Plain => 2,
    };
    let first = AROUND[side].as_vec2();
    let second = first.perp();
    let point = |along_first: f32, along_second: f32, outward| OutlinePoint {
        at: first * along_first + second * along_second,
        outward,
    };
    // Three tiles share a fillet. The two beside it have half each, and the third has its middle.
    let on_fillet = |notch: Vec2, outward: Vec2| OutlinePoint {
        at: notch - outward * FILLET_RADIUS,
        outward,
    };
    let (near, far) = (HALF_WIDTH - CORNER_RADIUS, HALF_WIDTH + FILLET_RADIUS);
    let half = usize::from(pieces / 2);
    let [joins_first, joins_diagonal, joins_second] =
        [0, 1, 2].map(|step| joins.0[(side + step) % 8]);
    match (joins_first, joins_diagonal, joins_second) {
        (false, _, false) => {
            let on_arc = |outward| {
                let at = (first + second) * near + outward * CORNER_RADIUS;
                (OutlinePoint { at, outward }, false)
            };
            quarter_circle(first, pieces).map(on_arc).collect()
        }
        (true, false, false) => vec![(point(0.5, HALF_WIDTH, second), false)],
        (false, false, true) => vec![(point(HALF_WIDTH, 0.5, first), true)],
        (true, true, true) => vec![(point(0.5, 0.5, Vec2::ZERO), true)],
        (true, false, true) => {
            let diagonal = first + second;
            vec![(on_fillet(diagonal * far, diagonal.normalize()), true)]
        }
        (true, true, false) => {
            let notch = first * near + second * far;
            let ways = quarter_circle(second, pieces).rev().skip(half);
            ways.map(|way| (on_fillet(notch, way), false)).collect()
        }
        (false, true, true) => {
            let notch = first * far + second * near;
            let ways = quarter_circle(-second, pieces).rev().take(half + 1);
            let stop = |(step, way)| (on_fillet(notch, way), step == half);
            ways.enumerate().map(stop).collect()
        }
    }
}

/// u is 0 inside the band, 1 where the bevel begins, 2 where it ends and 3 at the foot.
fn profile(detail: Detail) -> Vec<ProfilePoint> {
    let on_bevel = |normal: Vec2| ProfilePoint {
        at: (normal - 1.0) * BEVEL_RADIUS,
        normal,
        u: 1.0 + normal.x,
    };
    let band = ProfilePoint {
        at: Vec2::new(-BAND_WIDTH, 0.0),
        normal: Vec2::Y,
        u: 0.0,
    };
    let foot = ProfilePoint {
        at: Vec2::new(0.0, -THICKNESS),
        normal: Vec2::X,
        u: 3.0,
    };
    let bevel = |pieces| quarter_circle(Vec2::X, pieces).rev().map(on_bevel);
    let mut profile: Vec<_> = match detail {
        Detail::Fine => [band].into_iter().chain(bevel(2)).collect(),
        Detail::Plain => bevel(1).collect(),
    };
    profile[0].u = 0.0;
    profile.push(foot);
    profile
}

/// A tile's mesh. The top is at 0, and the middle is over the origin.
pub fn tile(joins: Joins, detail: Detail) -> Arc<Model> {
    let outline = [0, 2, 4, 6]
        .map(|side| corner(joins, side, detail))
        .concat();
    let profile = profile(detail);
    let mut mesh = MeshBuilder::default();
    let middle = mesh.vertex(Vec3::ZERO, Vec3::Y, Vec2::ZERO);
    let ribs: Vec<_> = outline
        .iter()
        .map(|&(point, _)| mesh.rib(point, &profile))
        .collect();
    for (here, &(point, is_joined)) in outline.iter().enumerate() {
        let next = (here + 1) % outline.len();
        mesh.triangle([middle, ribs[next][0], ribs[here][0]]);
        if !is_joined {
            mesh.skin(&ribs[here], &ribs[next]);
        } else if detail == Detail::Fine {
            let ends = [(point, ribs[here][0]), (outline[next].0, ribs[next][0])];
            joined_side(&mut mesh, ends);
        }
    }
    mesh.build()
}

/// The wall under a joined edge. It shares the top's vertices, so a step in a piece shows no crack.
fn joined_side(mesh: &mut MeshBuilder, ends: [(OutlinePoint, u32); 2]) {
    let [(from, from_top), (to, to_top)] = ends;
    let outward = -(to.at - from.at).perp().normalize_or_zero();
    let mut foot = |point: OutlinePoint| {
        let position = point.at.extend(-JOINED_SIDE_HEIGHT).xzy();
        mesh.vertex(position, outward.extend(0.0).xzy(), Vec2::ZERO)
    };
    let [to_foot, from_foot] = [foot(to), foot(from)];
    mesh.quad([from_top, to_top, to_foot, from_foot]);
}

#[test]
fn joined_tiles_meet_along_the_whole_of_their_edge() {
    // Every way of filling the four cells round two joined tiles' lower corner.
    for (below_west, below_east) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut west = [false; 8];
        let mut east = [false; 8];
        (west[0], west[1], west[2]) = (true, below_east, below_west);
        (east[4], east[3], east[2]) = (true, below_west, below_east);
        let from_west = corner(Joins::new(west), 0, Detail::Fine)[0].0;
        let from_east = corner(Joins::new(east), 2, Detail::Fine).pop().unwrap().0;
        assert!(from_west.at.abs_diff_eq(from_east.at + Vec2::X, 1e-5));
        assert!(from_west.outward.abs_diff_eq(from_east.outward, 1e-5));
    }
}
