//! What holds an island's tiles up: columns of stone, keels, and stacks of bricks that shatter.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::board::{Tile, TileGrid};
use super::material::{Material, Visual, linear};
use super::model::{CUBE, MeshBuilder, SQUARE, StaticModel, scatter};
use super::on_show::OnShow;
use super::places::Finish::{self, Wall};
use super::places::Place;
use super::shatter::Shatter;
use super::stage::SceneSet;
use super::tile_mesh::{AROUND, HALF_WIDTH, THICKNESS};
use super::tiles::TileState;
use super::{pose, tile_paint};
use crate::app::palette;
use crate::solver::Cell;

/// `FADED_DEPTH` in `common.wgsl`: nothing deeper can be seen.
pub const DEPTH_CELLS: f32 = 2.8;
const COLUMN_HALF_WIDTH: f32 = 0.44;
const BRICK_SIZE: Vec3 = Vec3::new(0.88, 0.3, 0.425);
/// In linear light.
const GROUT: Vec3 = Vec3::new(0.07, 0.075, 0.11);
const MORTAR: f32 = 0.025;
const COURSES: usize = 3;
const RUBBLE_PIECES: usize = 3;

/// An upright block with cut corners, which hangs from under a tile.
static COLUMN: StaticModel = LazyLock::new(|| {
    const CUT: f32 = 0.06;
    let (far, near) = (COLUMN_HALF_WIDTH, COLUMN_HALF_WIDTH - CUT);
    let side = [Vec2::new(far, near), Vec2::new(far, -near)];
    let turns = [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y];
    let outline = turns.map(|turn| side.map(|point| turn.rotate(point)));
    let mut mesh = MeshBuilder::default();
    mesh.prism(outline.as_flattened(), -DEPTH_CELLS, -THICKNESS);
    mesh.build()
});

/// Four of these, each turned a quarter further and moved out by `SHARD_MIDDLE`, make a tile.
static SHARD: StaticModel = LazyLock::new(|| {
    const SKEW: f32 = 0.2;
    let edge = HALF_WIDTH;
    let outline = [(0.0, 0.0), (SKEW, edge), (edge, edge), (edge, -SKEW)];
    let mut mesh = MeshBuilder::default();
    let outline = outline.map(|point| Vec2::from(point) - SHARD_MIDDLE.xz());
    mesh.prism(&outline, -THICKNESS / 2.0, THICKNESS / 2.0);
    mesh.build()
});
const SHARD_MIDDLE: Vec3 = Vec3::new(0.29, -THICKNESS / 2.0, 0.17);

/// Hangs under a tile that can swing, and is shallow enough to pass over the floor.
static KEEL: StaticModel = LazyLock::new(|| {
    const PROFILE: [(f32, f32, Finish); 4] = [
        (0.0, -0.56, Wall),
        (0.3, -0.56, Wall),
        (0.56, -0.3, Wall),
        (0.56, -THICKNESS, Wall),
    ];
    let mut mesh = MeshBuilder::default();
    Place {
        sides: 4,
        profile: &PROFILE,
    }
    .build(&mut mesh, |_| 0.0);
    mesh.build()
});

/// Which children a tile has. They are spawned afresh when this changes.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Masonry {
    support: Option<Support>,
    /// The number of a tile that has shattered, which gives the shards their colour.
    shards: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Support {
    /// The tile has others all round it, so only the gaps between them need closing.
    Inland,
    Column,
    Bricks,
    /// Holds the number of its tile.
    Keel(u8),
}

#[derive(Component)]
#[require(Visual)]
struct Column;

/// A brick or a shard, which falls when its tile shatters.
#[derive(Component)]
struct Debris {
    /// Where the piece lies while the tile is whole, from the middle of the tile's top.
    rest: Transform,
    seed: Seed,
}

/// Seeds numbers from -1 to 1 that look random, but are fixed for one piece of one tile.
#[derive(Clone, Copy)]
struct Seed(usize);

impl Seed {
    fn new(cell: Cell, piece: usize) -> Self {
        Self((cell.row() * 97 + cell.col()) * 911 + 16 * piece)
    }

    fn number(self, choice: usize) -> f32 {
        2.0 * scatter(self.0 + choice) - 1.0
    }

    fn vector(self, choice: usize) -> Vec3 {
        Vec3::from([0, 1, 2].map(|axis| self.number(choice + axis)))
    }
}

pub fn plugin(app: &mut App) {
    let systems = (build, (dress_columns, fall)).chain();
    app.register_required_components::<Tile, Masonry>()
        .add_systems(Update, systems.in_set(SceneSet::Place));
}

fn stone(model: &StaticModel, colour: Vec3) -> Visual {
    let lamps = None;
    Visual::new(model, Material::Stone { colour, lamps })
}

fn masonry(on_show: &OnShow, cell: Cell, is_inland: bool, is_shattered: bool) -> Masonry {
    let tiles = &on_show.spec.tiles;
    let number = tile_paint::number(&on_show.board, tiles, cell);
    let crumbles = (tiles.are_cracked || is_shattered) && number != 0;
    let support = match (is_inland, crumbles) {
        _ if tiles.are_bridges && number != 0 => Support::Keel(number),
        (true, _) => Support::Inland,
        (false, true) => Support::Bricks,
        (false, false) => Support::Column,
    };
    Masonry {
        support: Some(support),
        shards: is_shattered.then_some(number),
    }
}

fn build(
    on_show: OnShow,
    grid: Res<TileGrid>,
    states: Query<TileState>,
    mut tiles: Query<(Entity, TileState, &mut Masonry)>,
    mut commands: Commands,
) {
    for (entity, state, mut built) in &mut tiles {
        let cell = state.tile.cell;
        let is_in_place = |step: IVec2| {
            let tile = grid.under(pose::centre(cell) + step.extend(0).xzy().as_vec3());
            let other = tile.and_then(|tile| states.get(tile).ok());
            other.is_some_and(|other| other.is_in_place())
        };
        let mut wanted = Masonry::default();
        if on_show.spec.sky.is_some() && !state.is_gone() {
            // A piece may swing away from beside any tile.
            let is_inland = !on_show.spec.tiles.are_bridges
                && state.is_in_place()
                && AROUND.into_iter().all(is_in_place);
            wanted = masonry(&on_show, cell, is_inland, state.shatter.0 > 0.0);
        }
        if built.set_if_neq(wanted) {
            let mut tile = commands.entity(entity);
            tile.despawn_children()
                .with_children(|parts| spawn_parts(parts, cell, wanted));
        }
    }
}

fn spawn_parts(parts: &mut ChildSpawnerCommands, cell: Cell, masonry: Masonry) {
    // A shattered tile is hidden, and its debris must not be.
    let visibility = match masonry.shards {
        Some(_) => Visibility::Visible,
        _ => Visibility::Inherited,
    };
    match masonry.support {
        None => {}
        Some(Support::Inland) => {
            let place = Transform::from_xyz(0.0, -THICKNESS, 0.0);
            parts.spawn((stone(&SQUARE, GROUT), place));
        }
        Some(Support::Column) => _ = parts.spawn(Column),
        Some(Support::Keel(number)) => {
            let colour = 0.75 * linear(palette::tile(number)).xyz();
            parts.spawn((
                stone(&KEEL, colour),
                Transform::from_rotation(Quat::from_rotation_y(FRAC_PI_2 / 2.0)),
            ));
        }
        Some(Support::Bricks) => {
            for brick in (0..2 * COURSES + RUBBLE_PIECES).map(|it| brick(cell, it)) {
                let colour = linear(palette::BRICK).xyz() * (1.0 + 0.2 * brick.seed.number(7));
                parts.spawn((stone(&CUBE, colour), brick.rest, brick, visibility));
            }
        }
    }
    if let Some(number) = masonry.shards {
        let colour = linear(palette::pips(number)).xyz();
        for shard in (0..4).map(|it| shard(cell, it)) {
            parts.spawn((stone(&SHARD, colour), shard.rest, shard, visibility));
        }
    }
}

fn shard(cell: Cell, quarter: usize) -> Debris {
    let turn = Quat::from_rotation_y(FRAC_PI_2 * quarter as f32);
    Debris {
        rest: Transform::from_translation(turn * SHARD_MIDDLE).with_rotation(turn),
        seed: Seed::new(cell, 1 + quarter),
    }
}

/// Bricks lie in crossed courses of two, which sit worse and worse. Below those is loose rubble.
fn brick(cell: Cell, number: usize) -> Debris {
    let seed = Seed::new(cell, 5 + number);
    let course = number / 2;
    let depth = THICKNESS + (course as f32 + 0.5) * (BRICK_SIZE.y + MORTAR);
    let mut rest = Transform::from_xyz(0.0, -depth, 0.0);
    if course < COURSES {
        let skew = seed.vector(0) * course as f32 / COURSES as f32;
        let crossing = course + cell.row() + cell.col();
        rest.rotate_y(FRAC_PI_2 * crossing as f32 + 0.16 * skew.x);
        let side = if number.is_multiple_of(2) { -0.5 } else { 0.5 };
        let offset = Vec3::new(0.1 * skew.y, 0.0, side * (BRICK_SIZE.z + MORTAR));
        rest.translation += rest.rotation * offset;
        rest.scale = BRICK_SIZE * Vec3::new(1.0 - 0.4 * skew.z.abs(), 1.0, 1.0);
    } else {
        let sag = 0.1 - 0.6 * seed.number(1).abs();
        rest.translation += (0.35 * seed.vector(0)).with_y(sag);
        rest.rotation = Quat::from_scaled_axis(seed.vector(3));
        rest.scale = Vec3::splat(0.2 + 0.07 * seed.number(6));
    }
    Debris { rest, seed }
}

/// A column takes its tile's colour and lights its windows when the tile is claimed or loose.
fn dress_columns(
    on_show: OnShow,
    tiles: Query<TileState>,
    mut columns: Query<(&ChildOf, &mut Visual), With<Column>>,
) {
    let stone = linear(on_show.spec.sky.unwrap_or_default().colours().stone).xyz();
    for (parent, mut visual) in &mut columns {
        let Ok(state) = tiles.get(parent.parent()) else {
            continue;
        };
        let lit = state.paint.gilt.value().max(state.lift.loose.value());
        let colour = match tile_paint::number(&on_show.board, &on_show.spec.tiles, state.tile.cell)
        {
            0 => stone,
            number => stone.lerp(linear(palette::tile(number)).xyz(), lit),
        };
        let lamps = Some(lit);
        *visual = Visual::new(&COLUMN, Material::Stone { colour, lamps });
    }
}

fn fall(
    tiles: Query<&Shatter, Changed<Shatter>>,
    mut pieces: Query<(&Debris, &ChildOf, &mut Transform)>,
) {
    for (&Debris { rest, seed }, parent, mut transform) in &mut pieces {
        let Ok(&Shatter(time)) = tiles.get(parent.parent()) else {
            continue;
        };
        // The lowest bricks go first, and each piece is thrown up a little as it parts.
        let time = (time * 1.25
            - 0.25 * (1.0 + rest.translation.y / 1.5).max(0.0) * seed.number(15).abs())
        .max(0.0);
        let spread = (1.3 * rest.translation + 0.55 * seed.vector(8)).with_y(0.0) * time.sqrt();
        let drop = (1.5 + 0.4 * seed.number(11)) * DEPTH_CELLS * time * time - 0.5 * time;
        *transform = Transform {
            translation: rest.translation + spread - Vec3::Y * drop,
            rotation: Quat::from_scaled_axis(seed.vector(12) * 0.6 * TAU * time) * rest.rotation,
            scale: rest.scale * (1.0 - 0.25 * time),
        };
    }
}
