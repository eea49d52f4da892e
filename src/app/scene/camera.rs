//! Eases the camera to where the player wants it.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::board::has_tiles;
use super::lens::Lens;
use super::orbit::Orbit;
use super::pose::{self, size_of};
use super::spec::{DiePose, PointerUse, SceneSpec, TileStyle};
use super::stage::SceneSet;
use super::sunrise::Sunrise;
use super::tray;
use crate::app::canvas::Canvas;
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::solver::{self, Cell};
use crate::store::Settings;

const STEEPER_RADIANS: f32 = 0.26;
/// Extra room round a swing level, for a piece that sweeps past the edge.
const SWINGING_ROOM_CELLS: f32 = 0.15;
const EASING_PER_SECOND: f32 = 12.0;
/// The camera has arrived once the gap left is under this part of the view, or this many radians.
const SETTLED: f32 = 0.001;
/// The most of the viewport that one cell may fill. Any closer, and a tipping die would not fit.
const CLOSEST_CELL_IN_VIEWPORTS: f32 = 0.4;
/// How far from the edge of the viewport the die is kept.
const DIE_MARGIN_PIXELS: f32 = 36.0;
/// A board may run this far out of the viewport before it would reach a caption.
const HARMLESS_OVERFLOW_PIXELS: f32 = 14.0;
/// In an editor, a board with no longer side is framed whole and the camera holds still.
const MOST_CELLS_PAINTED_WHOLE: f32 = 28.0;

/// The part of the window that the panels leave, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Viewport(pub Rect);

#[derive(Resource, Default)]
pub struct CameraView {
    /// Where the camera is.
    pub lens: Lens,
    /// Where the camera is easing to.
    pub wanted: Lens,
    /// Whether the board runs out of the viewport, as seen from `wanted`.
    pub overflows: bool,
    /// The pane that the scene is cut to, in logical pixels.
    pub clip: Option<Rect>,
    is_following: bool,
}

/// How far the tray or the island reaches out from the cells and down, for framing.
#[derive(Clone, Copy)]
struct Edge {
    width: f32,
    bottom: f32,
}

impl Edge {
    /// The columns fade out, so only their tops need room.
    const OF_ISLAND: Self = Self {
        width: 0.1,
        bottom: -0.3,
    };

    fn of_tray(board_size: Vec2) -> Self {
        Self {
            width: tray::GAP + tray::rim_width(board_size),
            bottom: tray::BOTTOM,
        }
    }
}

impl CameraView {
    /// The pixels that `die` covers.
    pub fn covered_by(&self, die: &DiePose) -> Rect {
        /// The die's outline is rounder than the box round it.
        const FILLED: f32 = 0.8;
        let bounds = self.lens.bounds(pose::corners(die));
        Rect::from_center_size(bounds.center(), bounds.size() * FILLED)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<CameraView>()
        .add_systems(Update, (aim, ease).chain().in_set(SceneSet::Camera));
}

fn looking_from(yaw: f32, pitch: f32) -> Quat {
    Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0)
}

fn aim(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    viewport: Res<Viewport>,
    settings: Res<Saved<Settings>>,
    (canvas, sunrise): (Res<Canvas>, Res<Sunrise>),
    mut orbit: ResMut<Orbit>,
    mut camera: ResMut<CameraView>,
) {
    let size = size_of(&board);
    let mut whole = whole_outline(&board, &spec);
    // The turrets of a win stand taller than the die.
    whole
        .iter_mut()
        .for_each(|point| point.y += point.y.max(0.0) * 0.8 * sunrise.light());
    let holds_still =
        spec.pointer == PointerUse::Paints && size.max_element() <= MOST_CELLS_PAINTED_WHOLE;
    let die = spec.die.map(|die| pose::world_from_die(&die).translation);
    let followed = spec.focus.map(pose::centre).or(die);
    let followed = followed.filter(|_| orbit.follows && !holds_still);
    let part = followed.map(|followed| {
        // The camera stops short of the board's edges, so that the view stays full of board.
        let half = orbit.framed_cells() / 2.0;
        let margin = half / orbit.zoom.max(1.0);
        let centre = followed.xz().clamp(margin, size - margin);
        outline(
            Rect::from_center_half_size(centre, half),
            Edge::of_tray(size),
        )
    });
    let pitch = orbit.pitch + STEEPER_RADIANS * f32::from(spec.is_steep);
    let rotation = match settings.from_above {
        true => looking_from(orbit.square_yaw(), FRAC_PI_2),
        false => looking_from(orbit.yaw + sunrise.yaw(), pitch.min(FRAC_PI_2)),
    };
    let points = part.as_ref().unwrap_or(&whole);
    let mut lens = Lens::framing(points, rotation, viewport.0, canvas.size.max(Vec2::ONE));
    let closest = lens.distance_for_cell(CLOSEST_CELL_IN_VIEWPORTS);
    lens.distance = (lens.distance / orbit.zoom).max(closest);
    lens.target += orbit.pan.extend(0.0).xzy();
    if followed.is_some() {
        keep_in_view(&mut lens, &spec);
    } else if orbit.zoom > 1.0 && !orbit.looks_elsewhere && !holds_still {
        // The shift is kept, so that the view does not spring back when the die rolls on.
        let before = lens.target;
        keep_in_view(&mut lens, &spec);
        orbit.pan += (lens.target - before).xz();
    }
    let bounds = lens.bounds(whole.into_iter());
    let beyond = (lens.viewport.min - bounds.min).max(bounds.max - lens.viewport.max);
    camera.overflows = spec.has_board && beyond.max_element() > HARMLESS_OVERFLOW_PIXELS;
    camera.wanted = lens;
    camera.is_following = followed.is_some();
}

fn keep_in_view(lens: &mut Lens, spec: &SceneSpec) {
    let focused = |die: DiePose| {
        spec.focus
            .map_or(die, |cell| DiePose::resting(cell, die.die))
    };
    if let Some(die) = spec.die.map(focused) {
        let corners: Vec<_> = pose::corners(&die).collect();
        let margin = DIE_MARGIN_PIXELS.min(lens.viewport.size().min_element() / 10.0);
        lens.bring_into_view(&corners, margin);
    }
}

/// An island is framed without the holes round it, unless they may be painted or swung into.
fn whole_outline(board: &solver::Board, spec: &SceneSpec) -> Vec<Vec3> {
    let area = Rect::from_corners(Vec2::ZERO, size_of(board));
    if spec.sky.is_none() {
        let mut points = outline(area, Edge::of_tray(area.size()));
        // A checked program's die can leave the tray.
        let dice = spec.ghost.iter().chain(&spec.die);
        points.extend(
            dice.filter(|die| die.beyond != Vec2::ZERO)
                .flat_map(pose::corners),
        );
        return points;
    }
    if spec.tiles.are_bridges {
        return outline(area.inflate(SWINGING_ROOM_CELLS), Edge::OF_ISLAND);
    }
    let mut points = Vec::new();
    if spec.pointer != PointerUse::Paints && has_tiles(board) {
        let is_there = |&cell: &Cell| spec.tiles.style(board.index(cell)) != TileStyle::Hole;
        let cells: Vec<_> = board.cells().filter(is_there).collect();
        for row in cells.chunk_by(|a, b| a.row() == b.row()) {
            let [first, last] = [0, row.len() - 1].map(|end| pose::centre(row[end]).xz());
            let span = Rect::from_corners(first, last).inflate(0.5);
            points.extend(outline(span, Edge::OF_ISLAND));
        }
    }
    match points.is_empty() {
        true => outline(area, Edge::OF_ISLAND),
        false => points,
    }
}

/// The corners of `cells` with their edge, and the top of a die on each corner cell.
fn outline(cells: Rect, edge: Edge) -> Vec<Vec3> {
    let mut points = Vec::new();
    for outward in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from) {
        let corner = cells.center() + outward * cells.half_size();
        let outside = corner + outward * edge.width;
        let die = corner - outward * (1.0 - pose::DIE_CELLS) / 2.0;
        points.push(outside.extend(0.0).xzy());
        points.push(outside.extend(edge.bottom).xzy());
        points.push(die.extend(pose::DIE_CELLS).xzy());
    }
    points
}

fn ease(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    settings: Res<Saved<Settings>>,
    mut camera: ResMut<CameraView>,
    mut pacing: ResMut<Pacing>,
) {
    let CameraView {
        lens,
        wanted,
        is_following,
        ..
    } = &mut *camera;
    let cells_in_view = wanted.viewport.height() / wanted.scale_at(wanted.target);
    let travel = lens.target.distance(wanted.target) / cells_in_view.max(f32::EPSILON);
    let gaps = [
        travel,
        (lens.distance / wanted.distance - 1.0).abs(),
        (lens.rotation.inverse() * wanted.rotation).xyz().length(),
        lens.viewport.min.distance(wanted.viewport.min) / wanted.window.x,
        lens.viewport.max.distance(wanted.viewport.max) / wanted.window.x,
    ];
    let has_arrived = gaps.iter().all(|&gap| gap < SETTLED);
    // Gliding to what is far out of sight would show nothing but a blur.
    let is_far = travel > PI || lens.window != wanted.window || lens.viewport.is_empty();
    if has_arrived || is_far || settings.reduce_motion {
        *lens = *wanted;
        return;
    }
    let step = 1.0 - (-EASING_PER_SECOND * clock.delta_seconds()).exp();
    lens.target = lens.target.lerp(wanted.target, step);
    lens.distance = lens.distance.lerp(wanted.distance, step);
    lens.rotation = lens.rotation.slerp(wanted.rotation, step).normalize();
    lens.viewport.min = lens.viewport.min.lerp(wanted.viewport.min, step);
    lens.viewport.max = lens.viewport.max.lerp(wanted.viewport.max, step);
    // A quick die would outrun the glide.
    if *is_following && travel > SETTLED {
        keep_in_view(lens, &spec);
    }
    pacing.keep_moving();
}

#[test]
fn every_board_shape_is_framed_inside_any_viewport_and_picking_undoes_projecting() {
    let sizes = [
        (2.0, 2.0),
        (20.0, 20.0),
        (20.0, 2.0),
        (2.0, 20.0),
        (256.0, 256.0),
    ];
    let viewports = [
        Rect::new(0.0, 90.0, 700.0, 540.0),
        Rect::new(0.0, 90.0, 1600.0, 980.0),
    ];
    for size in sizes.map(Vec2::from) {
        for viewport in viewports {
            let points = outline(Rect::from_corners(Vec2::ZERO, size), Edge::of_tray(size));
            let window = viewport.max + Vec2::new(320.0, 100.0);
            let lens = Lens::framing(&points, looking_from(0.58, 0.85), viewport, window);
            let bounds = lens.bounds(points.into_iter());
            let allowed = viewport.inflate(2.0);
            assert_eq!(allowed.union(bounds), allowed, "{size}");
            assert!(
                (bounds.size() / viewport.size()).max_element() > 0.75,
                "{size}"
            );
            let tile = Vec3::new(1.5, 0.0, 0.5);
            assert!(lens.pick(lens.project(tile)).unwrap().distance(tile) < 0.01);
        }
    }
}
