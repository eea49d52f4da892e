//! Gives each tile that is in view its model and its material.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::{Ground, Tile};
use super::camera::CameraView;
use super::lift::Lift;
use super::material::{Material, Visual, shown_if};
use super::model::Model;
use super::on_show::OnShow;
use super::paint::Paint;
use super::pose;
use super::shatter::Shatter;
use super::stage::{SceneSet, SmoothEdges};
use super::tile_mesh::{self, AROUND, Detail, Joins};
use super::tile_paint::{self, TilePaint};
use crate::app::canvas::Canvas;
use crate::solver::Heading;

/// With more tiles than this in view, a software adapter draws plain ones while things move.
const MOST_FINE_TILES: usize = 48;

/// A tile and the components that animate it.
#[derive(QueryData)]
pub struct TileState {
    pub tile: &'static Tile,
    pub lift: &'static Lift,
    pub paint: &'static Paint,
    pub shatter: &'static Shatter,
}

impl TileStateItem<'_, '_> {
    pub fn is_gone(&self) -> bool {
        self.lift.sunk.value() >= 1.0 || self.shatter.0 >= 1.0
    }

    pub fn is_in_place(&self) -> bool {
        self.lift.sunk.value() == 0.0 && self.shatter.0 == 0.0
    }
}

pub fn plugin(app: &mut App) {
    app.register_required_components::<Tile, Visual>()
        .add_systems(Update, hide_unseen.pipe(dress).in_set(SceneSet::Dress));
}

/// Returns how many tiles are left to draw.
fn hide_unseen(camera: Res<CameraView>, mut tiles: Query<(TileState, &mut Visibility)>) -> usize {
    let lens = &camera.lens;
    let cell_pixels = lens.scale_at(lens.target);
    let window = Rect::from_corners(Vec2::ZERO, lens.window);
    let mut seen = camera.clip.unwrap_or(window).inflate(0.8 * cell_pixels);
    // An island is never clipped, and a column hangs into view from a tile that is above it.
    if camera.clip.is_none() {
        seen.min.y -= 2.0 * cell_pixels;
    }
    let mut count = 0;
    for (state, mut visibility) in &mut tiles {
        let is_whole = !state.is_gone() && state.shatter.0 == 0.0;
        let is_seen = is_whole && seen.contains(lens.project(pose::centre(state.tile.cell)));
        visibility.set_if_neq(shown_if(is_seen));
        count += usize::from(is_seen);
    }
    count
}

/// The tile models, each made when it is first needed.
#[derive(SystemParam)]
struct TileModels<'w, 's> {
    smooth: Res<'w, SmoothEdges>,
    canvas: Res<'w, Canvas>,
    made: Local<'s, HashMap<(Joins, Detail), Arc<Model>>>,
}

impl TileModels<'_, '_> {
    fn of(&mut self, joins: Joins, tiles_in_view: usize) -> &Arc<Model> {
        let is_hurried = !self.smooth.0 && !self.canvas.is_recording;
        let detail = match is_hurried && tiles_in_view > MOST_FINE_TILES {
            true => Detail::Plain,
            false => Detail::Fine,
        };
        let make = || tile_mesh::tile(joins, detail);
        self.made.entry((joins, detail)).or_insert_with(make)
    }
}

fn dress(
    In(tiles_in_view): In<usize>,
    on_show: OnShow,
    ground: Ground,
    mut models: TileModels,
    mut tiles: Query<(TileState, &Visibility, &mut Visual)>,
) {
    let (board, spec) = (&on_show.board, &on_show.spec.tiles);
    for (state, visibility, mut visual) in &mut tiles {
        if visibility == Visibility::Hidden {
            continue;
        }
        let Tile { cell, height } = *state.tile;
        // A higher neighbour shades the edge beside it.
        let step_up = |way| {
            let neighbour = board.neighbour(cell, way);
            let rise = neighbour.map_or(0.0, |other| ground.height(other) - height);
            (rise / pose::LIFT_CELLS).clamp(0.0, 1.0)
        };
        let material = Material::Tile {
            paint: TilePaint {
                colour: state.paint.colour.value(),
                glow: state.lift.scoring.value().max(state.lift.flash.height()),
                gilt: state.paint.gilt.value(),
                ..TilePaint::at_rest(board, spec, cell)
            },
            steps_up: Heading::ALL.map(step_up).into(),
            is_fading: on_show.spec.sky.is_some() && !state.is_in_place(),
        };
        let joins = Joins::new(AROUND.map(|step| tile_paint::is_joined(board, spec, cell, step)));
        *visual = Visual::new(models.of(joins, tiles_in_view), material);
    }
}
