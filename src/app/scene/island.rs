//! What holds an island's tiles up: columns of stone, and stacks of bricks that crack and shatter.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::Sky;
use super::draw_list::{DrawList, Surface, linear};
use super::shapes::{Fixed, MeshBuilder, SQUARE, scatter};
use super::tile_mesh::{HALF_WIDTH, THICKNESS};
use super::tile_motion::TileMotion;
use crate::app::palette;

/// `FADED_DEPTH` in `backdrop.wgsl`: nothing deeper can be seen.
const DEPTH_CELLS: f32 = 2.8;
const COLUMN_HALF_WIDTH: f32 = 0.44;
const BRICK_SIZE: Vec3 = Vec3::new(0.88, 0.3, 0.425);
const MORTAR: f32 = 0.025;
const COURSES: usize = 3;
const RUBBLE_PIECES: usize = 3;

/// An upright block with cut corners, which hangs from under a tile.
static COLUMN: Fixed = LazyLock::new(|| {
    const CUT: f32 = 0.06;
    let (far, near) = (COLUMN_HALF_WIDTH, COLUMN_HALF_WIDTH - CUT);
    let side = [Vec2::new(far, near), Vec2::new(far, -near)];
    let turns = [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y];
    let outline = turns.map(|turn| side.map(|point| turn.rotate(point)));
    let mut mesh = MeshBuilder::default();
    mesh.prism(outline.as_flattened(), -DEPTH_CELLS, -THICKNESS);
    mesh.build()
});

static CUBE: Fixed = LazyLock::new(|| {
    let outline = [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)];
    let mut mesh = MeshBuilder::default();
    mesh.prism(&outline.map(Vec2::from), -0.5, 0.5);
    mesh.build()
});

/// Four of these, each turned a quarter further and moved out by `SHARD_MIDDLE`, make a tile.
static SHARD: Fixed = LazyLock::new(|| {
    const SKEW: f32 = 0.2;
    let edge = HALF_WIDTH;
    let outline = [(0.0, 0.0), (SKEW, edge), (edge, edge), (edge, -SKEW)];
    let mut mesh = MeshBuilder::default();
    let outline = outline.map(|point| Vec2::from(point) - SHARD_MIDDLE.xz());
    mesh.prism(&outline, -THICKNESS / 2.0, THICKNESS / 2.0);
    mesh.build()
});
const SHARD_MIDDLE: Vec3 = Vec3::new(0.29, -THICKNESS / 2.0, 0.17);

/// It runs from the origin along +x, bends away towards +z and forks.
static CRACK: Fixed = LazyLock::new(|| {
    const HALF_STRIP: f32 = 0.045;
    // Each point has the half width of the crack there.
    let trunk = [
        (0.0, 0.0, 0.017),
        (0.08, 0.035, 0.014),
        (0.13, -0.012, 0.012),
        (0.21, 0.05, 0.009),
        (0.33, 0.045, 0.0),
    ];
    let fork = [
        (0.13, -0.012, 0.006),
        (0.12, -0.06, 0.004),
        (0.07, -0.15, 0.0),
    ];
    let mut mesh = MeshBuilder::default();
    for (line, across) in [(&trunk[..], Vec3::Z), (&fork[..], Vec3::X)] {
        let mut last_rib = Vec::new();
        for &(x, z, half_width) in line {
            let edge = |side: f32| {
                let position = Vec3::new(x, 0.0, z) + across * side;
                mesh.vertex(position, Vec3::Y, Vec2::new(side, half_width))
            };
            let rib = [-HALF_STRIP, HALF_STRIP].map(edge).to_vec();
            mesh.skin(&last_rib, &rib);
            last_rib = rib;
        }
    }
    mesh.build()
});

/// What is under one tile.
pub struct Column<'a> {
    /// The middle of the tile's top.
    pub at: Vec3,
    pub number: u8,
    pub motion: &'a TileMotion,
    /// It has tiles all round it, so it can be seen only through the gaps between them.
    pub is_inland: bool,
}

impl Column<'_> {
    /// A number from -1 to 1 that is always the same for this column and `choice`.
    fn chance(&self, choice: usize) -> f32 {
        let cell = self.at.xz().as_uvec2();
        2.0 * scatter((cell.y * 97 + cell.x) as usize * 211 + choice) - 1.0
    }

    fn close_gaps(&self, list: &mut DrawList) {
        let place = Transform::from_translation(self.at.with_y(-THICKNESS));
        list.add(Surface::Stone, &SQUARE, place)
            .colour(palette::WELL);
    }

    pub fn draw(&self, sky: Sky, list: &mut DrawList) {
        if self.is_inland {
            return self.close_gaps(list);
        }
        let colour = linear(sky.stone()).with_w(self.motion.lamps());
        list.add(
            Surface::Stone,
            &COLUMN,
            Transform::from_translation(self.at),
        )
        .tags([1, 0, 0, 0])
        .amounts(colour);
    }

    pub fn draw_crumbling(&self, list: &mut DrawList) {
        match self.motion.shattered {
            0.0 => self.draw_cracks(list),
            _ => self.draw_shards(list),
        }
        match self.is_inland {
            true => self.close_gaps(list),
            false => self.draw_bricks(list),
        }
    }

    fn draw_cracks(&self, list: &mut DrawList) {
        for outward in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
            // The tiles on both sides of an edge choose alike, so a crack runs on across it.
            let edge = (2.0 * self.at + outward).xz().round().as_uvec2();
            let chance = scatter((edge.y * 193 + edge.x) as usize) - 0.5;
            // A third of the edges have none, and every tile has at least two.
            if (edge.x + 2 * edge.y).is_multiple_of(3) {
                continue;
            }
            let along = outward.zyx().abs() * chance.signum();
            let start = outward * (HALF_WIDTH - 0.005) + along * (0.23 + 0.2 * chance.abs());
            let length = 1.5 + 0.4 * self.chance(edge.element_sum() as usize);
            let world_from_crack = Mat3::from_cols(-outward * length, Vec3::Y, along);
            let place = Transform::from_translation(self.at + start + Vec3::Y * 0.003);
            let crack = list.add(Surface::Crack, &CRACK, place);
            crack.world_from_model.matrix3 = world_from_crack.into();
            crack.colour(palette::digit(self.number));
        }
    }

    /// Moves a piece that was at `place`, from the tile's middle, along its fall.
    fn fallen(&self, piece: usize, mut place: Transform) -> Transform {
        let chance = |choice| self.chance(8 * piece + choice);
        let time = self.motion.shattered;
        let spread = place.translation.with_y(0.0) + 0.3 * Vec3::new(chance(0), 0.0, chance(1));
        let drop = (1.5 + 0.4 * chance(2)) * (DEPTH_CELLS + 0.5) * time * time;
        let spin = Vec3::new(chance(3), chance(4), chance(5)) * 0.6 * TAU * time;
        place.translation += self.at + spread * time - Vec3::Y * drop;
        place.rotate(Quat::from_scaled_axis(spin));
        place.with_scale(place.scale * (1.0 - 0.4 * time))
    }

    fn draw_shards(&self, list: &mut DrawList) {
        let brightness = 0.3_f32.lerp(1.0, self.motion.shattered.sqrt());
        let colour = linear(palette::tile(self.number)) * brightness;
        for piece in 0..4 {
            let turn = Quat::from_rotation_y(FRAC_PI_2 * piece as f32);
            let place = Transform::from_translation(turn * SHARD_MIDDLE).with_rotation(turn);
            list.add(Surface::Stone, &SHARD, self.fallen(piece, place))
                .amounts(colour);
        }
    }

    /// Crossed courses of two, which sit worse and worse, and then loose rubble.
    fn draw_bricks(&self, list: &mut DrawList) {
        for brick in 0..2 * COURSES + RUBBLE_PIECES {
            let piece = 4 + brick;
            let chance = |choice| self.chance(500 + 8 * piece + choice);
            let course = brick / 2;
            let depth = THICKNESS + (course as f32 + 0.5) * (BRICK_SIZE.y + MORTAR);
            let mut place = Transform::from_xyz(0.0, -depth, 0.0);
            if course < COURSES {
                let looseness = course as f32 / COURSES as f32;
                let crossing = course + (self.at.x as usize + self.at.z as usize);
                place.rotate_y(FRAC_PI_2 * crossing as f32 + 0.16 * looseness * chance(0));
                let side = if brick % 2 == 0 { -0.5 } else { 0.5 };
                let offset = Vec3::new(
                    0.1 * looseness * chance(1),
                    0.0,
                    side * (BRICK_SIZE.z + MORTAR),
                );
                place.translation += place.rotation * offset;
                place.scale =
                    BRICK_SIZE * Vec3::new(1.0 - 0.4 * looseness * chance(2).abs(), 1.0, 1.0);
            } else {
                place.translation += Vec3::new(
                    0.35 * chance(0),
                    0.1 - 0.6 * chance(1).abs(),
                    0.35 * chance(2),
                );
                place.rotation = Quat::from_scaled_axis(Vec3::new(chance(3), chance(4), chance(5)));
                place.scale = Vec3::splat(0.2 + 0.07 * chance(6));
            }
            list.add(Surface::Stone, &CUBE, self.fallen(piece, place))
                .amounts(linear(palette::BRICK) * (1.0 + 0.2 * chance(7)));
        }
    }
}

/// One wide column, for a board that is drawn flat.
pub fn draw_cliff(size: Vec2, sky: Sky, list: &mut DrawList) {
    let middle = (size / 2.0).extend(-0.01 - DEPTH_CELLS / 2.0).xzy();
    let place = Transform::from_translation(middle).with_scale(size.extend(DEPTH_CELLS).xzy());
    list.add(Surface::Stone, &CUBE, place).colour(sky.stone());
}
