//! Draws the solid tiles that are in view.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draw_list::{DrawList, Model, Surface};
use super::spec::SceneSpec;
use super::surroundings::Drift;
use super::tile_mesh::{self, AROUND, Detail, Joins};
use super::tile_motion::{TileMotion, TileMotions};
use super::{Adapter, CameraView, Drawing, SmoothEdges, coat, island, pose};
use crate::app::canvas::Canvas;
use crate::app::playback::Board;
use crate::solver::{self, Cell, Heading};

/// A board with more cells is drawn flat.
const MOST_SOLID_TILES: usize = 1100;
/// With more tiles than this in view, a software adapter draws plain ones while things move.
const MOST_FINE_TILES: usize = 48;
const TREMBLE_CELLS: f32 = 0.02;
const TREMBLE_RADIANS_PER_SECOND: f32 = 70.0;

pub fn is_solid(board: &solver::Board) -> bool {
    board.area() <= MOST_SOLID_TILES
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Drawing::Things));
}

/// The tile models, each made when it is first needed.
#[derive(SystemParam)]
struct TileShapes<'w, 's> {
    adapter: Adapter<'w>,
    smooth: Res<'w, SmoothEdges>,
    canvas: Res<'w, Canvas>,
    made: Local<'s, HashMap<(Joins, Detail), Arc<Model>>>,
}

impl TileShapes<'_, '_> {
    fn detail(&self, tiles_in_view: usize) -> Detail {
        let is_hurried = self.adapter.is_software() && !self.smooth.0 && !self.canvas.is_recording;
        match is_hurried && tiles_in_view > MOST_FINE_TILES {
            true => Detail::Plain,
            false => Detail::Fine,
        }
    }

    fn of(&mut self, joins: Joins, detail: Detail) -> &Arc<Model> {
        let make = || tile_mesh::tile(joins, detail);
        self.made.entry((joins, detail)).or_insert_with(make)
    }
}

fn draw(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    motions: Res<TileMotions>,
    drift: Res<Drift>,
    mut shapes: TileShapes,
    mut list: ResMut<DrawList>,
) {
    if !is_solid(&board) {
        return;
    }
    let in_view = tiles_in_view(&board, &motions, &camera, list.clip);
    let detail = shapes.detail(in_view.len());
    let shake = Vec2::from_angle(drift.seconds * TREMBLE_RADIANS_PER_SECOND) * TREMBLE_CELLS;
    for (cell, motion) in in_view {
        let tiles = &spec.tiles;
        let number = coat::number(&board, tiles, cell);
        let at = pose::centre(cell) + (shake * motion.trembling()).extend(motion.height).xzy();
        let place = at.xz().floor().as_ivec2();
        if let Some(sky) = spec.sky {
            let is_in_place = |step| {
                motions
                    .at(place + step)
                    .is_some_and(TileMotion::is_in_place)
            };
            let column = island::Column {
                at,
                number,
                motion,
                is_inland: motion.is_in_place() && AROUND.into_iter().all(is_in_place),
            };
            match tiles.are_cracked && number != 0 {
                true => column.draw_crumbling(&mut list),
                false => column.draw(sky, &mut list),
            }
        }
        if motion.shattered > 0.0 {
            continue;
        }
        let joins = Joins::new(AROUND.map(|step| coat::is_joined(&board, tiles, cell, step)));
        // A higher neighbour shades the edge beside it.
        let step_up = |way| {
            let neighbour = motions.at(place + pose::direction(way).xz().as_ivec2());
            let rise = neighbour.map_or(0.0, |other| other.height - motion.height);
            (rise / pose::LIFT_CELLS).clamp(0.0, 1.0)
        };
        // Most tiles of an island have no border and are not fading, and so can do without that shader.
        let is_plain = spec.sky.is_none() || (motion.coat().gilt == 0.0 && motion.is_in_place());
        let surface = if is_plain {
            Surface::Tile
        } else {
            Surface::Cap
        };
        let label = coat::label(&board, tiles, cell);
        list.add(
            surface,
            shapes.of(joins, detail),
            Transform::from_translation(at),
        )
        .tags([motion.coat().tag(number), label, 0, 0])
        .amounts(Heading::ALL.map(step_up).into());
    }
}

/// The nearest first, so that the columns behind them are hardly shaded.
fn tiles_in_view<'a>(
    board: &solver::Board,
    motions: &'a TileMotions,
    camera: &CameraView,
    clip: Option<Rect>,
) -> Vec<(Cell, &'a TileMotion)> {
    let lens = &camera.lens;
    let cell_pixels = lens.scale_at(lens.target);
    let mut seen = clip.unwrap_or(Rect::from_corners(Vec2::ZERO, lens.window));
    seen = seen.inflate(0.8 * cell_pixels);
    // An island is never clipped, and a column hangs into view from a tile that is above it.
    if clip.is_none() {
        seen.min.y -= 2.0 * cell_pixels;
    }
    let with_motion = |cell| {
        let centre = pose::centre(cell);
        let motion = motions.at(centre.xz().as_ivec2())?;
        (!motion.is_gone() && seen.contains(lens.project(centre))).then_some((cell, motion))
    };
    let mut tiles: Vec<_> = board.cells().filter_map(with_motion).collect();
    let away = lens.rotation * Vec3::NEG_Z;
    let depth = |cell| pose::centre(cell).dot(away);
    tiles.sort_by(|a, b| depth(a.0).total_cmp(&depth(b.0)));
    tiles
}
