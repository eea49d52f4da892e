//! The solid tiles: one entity for each, which rises, gives, is painted and falls.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::material::{Adapter, Materials, Surface};
use super::spec::{SceneSpec, TileStyle, Tiles};
use super::tile_mesh::{self, AROUND, Detail, Joins};
use super::tween::{Pulse, Timing, Tween};
use super::{CameraView, Drawing, coat, pose};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::{Arrived, Board, Claimed, Landed, Motion, Scored, Won};
use crate::app::saved::Saved;
use crate::solver::{self, Cell};
use crate::store::Settings;

/// A board with more cells is drawn flat.
const MOST_SOLID_TILES: usize = 1100;
/// On a software adapter, a board with more cells has plain tiles while they are smaller than this.
const MOST_FINE_TILES: usize = 100;
const LARGEST_PLAIN_PIXELS: f32 = 60.0;

const LIFT_SECONDS: f32 = 0.22;
const GIVE_CELLS: f32 = -0.05;
const GIVE_SECONDS: f32 = 0.16;
const RIPPLE_CELLS: f32 = 0.07;
const CHEER_CELLS: f32 = 0.2;
const RIPPLE_SECONDS: f32 = 0.3;
const WAVE_SECONDS_PER_CELL: f32 = 0.06;
const LONGEST_WAVE_SECONDS: f32 = 0.45;
const FALL_CELLS: f32 = 0.75;
const FALL_SECONDS: f32 = 0.4;
const ARRIVAL_SECONDS: f32 = 0.24;
const ARRIVAL_WAVE_SECONDS: f32 = 0.2;

#[derive(Component)]
#[require(Lift, Give, Ripple, MeshTag)]
struct Tile(Cell);

/// 1 while the tile's piece is scoring, which also gilds its sides.
#[derive(Component, Default, Deref, DerefMut)]
struct Lift(Tween);

/// 0 while the tile is muted.
#[derive(Component, Deref, DerefMut)]
struct Paint(Tween);

/// 1 once the tile has dropped out of sight. A new tile rises from there.
#[derive(Component, Deref, DerefMut)]
struct Sunk(Tween);

/// The dip under a landing die.
#[derive(Component, Default, Deref, DerefMut)]
struct Give(Pulse);

/// A wave passing through.
#[derive(Component, Default, Deref, DerefMut)]
struct Ripple(Pulse);

/// How high each raised or sunken tile stands, for whatever rests on it.
#[derive(Resource, Default, PartialEq)]
pub struct Heights(HashMap<Cell, f32>);

impl Heights {
    /// Whether some tile is so low that the tray's floor can be seen.
    pub fn has_sunken_tile(&self) -> bool {
        self.0.values().any(|&height| height < 2.0 * GIVE_CELLS)
    }

    pub fn of(&self, cell: Cell) -> f32 {
        self.0.get(&cell).copied().unwrap_or(0.0)
    }
}

pub fn is_solid(board: &solver::Board) -> bool {
    board.area() <= MOST_SOLID_TILES
}

pub fn plugin(app: &mut App) {
    let systems = (lay, style, react, advance, place);
    app.init_resource::<Heights>()
        .add_systems(Update, systems.chain().in_set(Drawing::Tiles));
}

/// The tile meshes, each made when it is first needed.
#[derive(SystemParam)]
struct TileShapes<'w, 's> {
    adapter: Adapter<'w>,
    camera: Res<'w, CameraView>,
    meshes: ResMut<'w, Assets<Mesh>>,
    made: Local<'s, HashMap<(Joins, Detail), Handle<Mesh>>>,
}

impl TileShapes<'_, '_> {
    fn detail(&self, board: &solver::Board) -> Detail {
        let are_small =
            self.camera.wanted.scale_at(self.camera.wanted.target) < LARGEST_PLAIN_PIXELS;
        match self.adapter.is_software() && board.area() > MOST_FINE_TILES && are_small {
            true => Detail::Plain,
            false => Detail::Fine,
        }
    }

    fn of(&mut self, board: &solver::Board, tiles: &Tiles, cell: Cell) -> Mesh3d {
        let detail = self.detail(board);
        let joins = Joins::new(AROUND.map(|step| coat::is_joined(board, tiles, cell, step)));
        let make = || self.meshes.add(tile_mesh::tile(joins, detail));
        Mesh3d(
            self.made
                .entry((joins, detail))
                .or_insert_with(make)
                .clone(),
        )
    }
}

/// All that decides which tiles there are and how they join.
#[derive(Default, PartialEq)]
struct Pattern {
    cols: usize,
    /// `None` for a hole.
    numbers: Vec<Option<u8>>,
    are_apart: bool,
    detail: Option<Detail>,
}

impl Pattern {
    fn of(board: &solver::Board, spec: &SceneSpec, detail: Detail) -> Self {
        if !spec.has_board || !is_solid(board) {
            return Self::default();
        }
        let number = |cell| {
            let is_there = spec.tiles.style(board.index(cell)) != TileStyle::Hole;
            is_there.then(|| coat::number(board, &spec.tiles, cell))
        };
        Self {
            cols: board.cols(),
            numbers: board.cells().map(number).collect(),
            are_apart: spec.tiles.are_apart,
            detail: Some(detail),
        }
    }
}

/// The board on show and how it is dressed.
#[derive(SystemParam)]
struct Subject<'w> {
    board: Res<'w, Board>,
    spec: Res<'w, SceneSpec>,
    settings: Res<'w, Saved<Settings>>,
}

fn lay(
    subject: Subject,
    materials: Res<Materials>,
    old_tiles: Query<Entity, With<Tile>>,
    mut shapes: TileShapes,
    mut arrivals: MessageReader<Arrived>,
    mut laid: Local<Pattern>,
    mut commands: Commands,
) {
    let Subject {
        board,
        spec,
        settings,
    } = subject;
    // An edit changes the tiles where they are. Only another board arrives.
    let arrives = arrivals.read().count() > 0 && !settings.reduce_motion;
    let pattern = Pattern::of(&board, &spec, shapes.detail(&board));
    if pattern == *laid {
        return;
    }
    for tile in &old_tiles {
        commands.entity(tile).despawn();
    }
    let cells = board.cells().zip(&pattern.numbers);
    for (cell, _) in cells.filter(|(_, number)| number.is_some()) {
        let style = spec.tiles.style(board.index(cell));
        let sunk = f32::from(style == TileStyle::Fallen);
        let across = (cell.row() + cell.col()) as f32 / (board.rows() + board.cols()) as f32;
        let arrival = Timing {
            delay_seconds: ARRIVAL_WAVE_SECONDS * across,
            seconds: ARRIVAL_SECONDS,
        };
        commands.spawn((
            Tile(cell),
            shapes.of(&board, &spec.tiles, cell),
            materials.of(Surface::Tile),
            Paint(Tween::resting(f32::from(style != TileStyle::Muted))),
            Sunk(Tween::new(1.0, sunk, arrival.stretched(f32::from(arrives)))),
        ));
    }
    *laid = pattern;
}

/// When a wave from `source` reaches `cell`, and how long it takes there.
fn wave(source: Cell, cell: Cell, seconds: f32, settings: &Settings) -> Timing {
    let distance = pose::centre(source).distance(pose::centre(cell));
    let delay_seconds = (distance * WAVE_SECONDS_PER_CELL).min(LONGEST_WAVE_SECONDS);
    let timing = Timing {
        delay_seconds,
        seconds,
    };
    timing.stretched(f32::from(!settings.reduce_motion))
}

fn style(
    subject: Subject,
    motion: Res<Motion>,
    mut tiles: Query<(&Tile, &mut Lift, &mut Paint, &mut Sunk)>,
) {
    let Subject {
        board,
        spec,
        settings,
    } = subject;
    if tiles.is_empty() {
        return;
    }
    let raised: HashMap<_, _> = coat::raised(&board, &spec.tiles).into_iter().collect();
    let die_cell = spec.die.map(|die| die.cell).unwrap_or_default();
    for (&Tile(cell), mut lift, mut paint, mut sunk) in &mut tiles {
        let timing = |seconds| wave(die_cell, cell, seconds, &settings).stretched(motion.stretch());
        let height = raised.get(&cell).copied().unwrap_or(0.0);
        let mut rise = timing(LIFT_SECONDS);
        if height == 0.0 || spec.tiles.search.is_some() {
            rise.delay_seconds = 0.0;
        }
        lift.aim(height, rise);

        let style = spec.tiles.style(board.index(cell));
        paint.aim(f32::from(style != TileStyle::Muted), timing(RIPPLE_SECONDS));
        let depth = f32::from(style == TileStyle::Fallen);
        if depth != sunk.target() {
            sunk.aim(depth, timing(FALL_SECONDS));
        }
    }
}

#[derive(SystemParam)]
struct Happenings<'w, 's> {
    landings: MessageReader<'w, 's, Landed>,
    scores: MessageReader<'w, 's, Scored>,
    claims: MessageReader<'w, 's, Claimed>,
    wins: MessageReader<'w, 's, Won>,
}

fn react(
    subject: Subject,
    motion: Res<Motion>,
    mut happenings: Happenings,
    mut tiles: Query<(&Tile, &mut Give, &mut Ripple)>,
) {
    let Subject {
        board,
        spec,
        settings,
    } = subject;
    let landed = happenings.landings.read().last().map(|landed| landed.cell);
    let scored = happenings.scores.read().last().map(|scored| scored.cell);
    let claimed = happenings.claims.read().last().map(|claimed| claimed.cell);
    let is_won = happenings.wins.read().count() > 0;
    if tiles.is_empty() {
        return;
    }
    // Another board may have been put on show since the die landed.
    let source = scored
        .or(claimed)
        .and_then(|cell| board.cell(cell.row(), cell.col()));
    let piece = source.map(|cell| board.region(cell)).unwrap_or_default();
    let die_cell = spec.die.map(|die| die.cell).unwrap_or_default();
    for (&Tile(cell), mut give, mut ripple) in &mut tiles {
        let timing = |seconds| wave(die_cell, cell, seconds, &settings);
        if landed == Some(cell) {
            give.0 = Pulse::new(GIVE_CELLS, timing(GIVE_SECONDS).stretched(motion.stretch()));
        }
        if is_won {
            ripple.0 = Pulse::new(CHEER_CELLS, timing(RIPPLE_SECONDS).stretched(2.0));
        } else if cell != die_cell && piece.contains(&cell) {
            ripple.0 = Pulse::new(
                RIPPLE_CELLS,
                timing(RIPPLE_SECONDS).stretched(motion.stretch()),
            );
        }
    }
}

fn advance(
    clock: Res<Clock>,
    mut tiles: Query<(&mut Lift, &mut Paint, &mut Sunk, &mut Give, &mut Ripple)>,
    mut pacing: ResMut<Pacing>,
) {
    for (mut lift, mut paint, mut sunk, mut give, mut ripple) in &mut tiles {
        for tween in [
            &mut lift.0,
            &mut paint.0,
            &mut sunk.0,
            &mut give.0,
            &mut ripple.0,
        ] {
            if tween.advance(clock.delta_seconds()) {
                pacing.keep_moving();
            }
        }
    }
}

type Animations<'a> = (&'a Lift, &'a Paint, &'a Sunk, &'a Give, &'a Ripple);

fn place(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    mut tiles: Query<(&Tile, Animations, &mut Transform, &mut MeshTag)>,
    mut heights: ResMut<Heights>,
) {
    let mut standing = HashMap::new();
    for (&Tile(cell), (lift, paint, sunk, give, ripple), mut transform, mut tag) in &mut tiles {
        let is_falling = sunk.target() > 0.0;
        let depth = match is_falling {
            true => sunk.eased(EaseFunction::QuadraticIn),
            false => sunk.eased(EaseFunction::BackOut),
        };
        let height =
            pose::LIFT_CELLS * lift.value() + give.height() + ripple.height() - FALL_CELLS * depth;
        if height != 0.0 {
            standing.insert(cell, height);
        }
        let mut placed = Transform::from_translation(pose::centre(cell).with_y(height));
        if is_falling {
            // Each tile tumbles its own way, so that the piece is seen to break up.
            let axis = Vec2::from_angle(board.index(cell) as f32 * 2.4)
                .extend(0.0)
                .xzy();
            placed.rotate(Quat::from_axis_angle(axis, 0.5 * depth));
            placed.scale *= 1.0 - depth * depth;
        }
        transform.set_if_neq(placed);

        let number = coat::number(&board, &spec.tiles, cell);
        let label = coat::label(&board, &spec.tiles, cell) << coat::SPARE_AT;
        tag.set_if_neq(MeshTag(
            coat::tag(number, paint.value(), lift.value()) | label,
        ));
    }
    heights.set_if_neq(Heights(standing));
}
