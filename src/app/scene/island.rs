//! What holds an island's tiles up: columns of stone, and stacks of bricks that crack and shatter.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::board::{Tile, TileGrid};
use super::material::{Material, Visual, linear};
use super::model::{CUBE, Fixed, MeshBuilder, SQUARE, scatter};
use super::on_show::OnShow;
use super::shatter::Shatter;
use super::spec::SceneSpec;
use super::stage::Stage;
use super::tile_mesh::{AROUND, HALF_WIDTH, THICKNESS};
use super::tiles::TileState;
use super::{pose, tile_paint};
use crate::app::palette;
use crate::solver::{Cell, Heading};

/// `FADED_DEPTH` in `backdrop.wgsl`: nothing deeper can be seen.
pub const DEPTH_CELLS: f32 = 2.8;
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

/// A crack runs from the origin along +x, bends away towards +z and forks.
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

/// Which children a tile has. They are spawned afresh when this changes.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Masonry {
    support: Option<Support>,
    damage: Option<Damage>,
}

#[derive(Clone, Copy, PartialEq)]
enum Support {
    /// The tile has others all round it, so only the gaps between them need closing.
    Inland,
    Column,
    Bricks,
}

/// Each holds the tile's number, which gives the cracks and the shards their colour.
#[derive(Clone, Copy, PartialEq)]
enum Damage {
    Cracked(u8),
    Shattered(u8),
}

#[derive(Component)]
#[require(Visual)]
struct Column;

/// A brick or a shard, which falls when its tile shatters.
#[derive(Component)]
struct Debris {
    /// Where the piece lies while the tile is whole, from the middle of the tile's top.
    rest: Transform,
    luck: Luck,
}

/// Numbers from -1 to 1 that are always the same for one piece of one tile.
#[derive(Clone, Copy)]
struct Luck(usize);

impl Luck {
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
        .add_systems(Update, systems.in_set(Stage::Place));
}

fn stone(model: &Fixed, colour: Vec3) -> Visual {
    let lamps = None;
    Visual::new(model, Material::Stone { colour, lamps })
}

fn masonry(on_show: &OnShow, cell: Cell, is_inland: bool, is_shattered: bool) -> Masonry {
    let tiles = &on_show.spec.tiles;
    let number = tile_paint::number(&on_show.board, tiles, cell);
    let crumbles = (tiles.are_cracked || is_shattered) && number != 0;
    let support = match (is_inland, crumbles) {
        (true, _) => Support::Inland,
        (false, true) => Support::Bricks,
        (false, false) => Support::Column,
    };
    let damage = match is_shattered {
        true => Damage::Shattered(number),
        false => Damage::Cracked(number),
    };
    Masonry {
        support: Some(support),
        damage: crumbles.then_some(damage),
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
            let is_inland = state.is_in_place() && AROUND.into_iter().all(is_in_place);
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
    let visibility = match masonry.damage {
        Some(Damage::Shattered(_)) => Visibility::Visible,
        _ => Visibility::Inherited,
    };
    match masonry.support {
        None => {}
        Some(Support::Inland) => {
            let place = Transform::from_xyz(0.0, -THICKNESS, 0.0);
            parts.spawn((stone(&SQUARE, linear(palette::WELL).xyz()), place));
        }
        Some(Support::Column) => _ = parts.spawn(Column),
        Some(Support::Bricks) => {
            for brick in (0..2 * COURSES + RUBBLE_PIECES).map(|it| brick(cell, it)) {
                let colour = linear(palette::BRICK).xyz() * (1.0 + 0.2 * brick.luck.number(7));
                parts.spawn((stone(&CUBE, colour), brick.rest, brick, visibility));
            }
        }
    }
    match masonry.damage {
        None => {}
        Some(Damage::Cracked(number)) => {
            let material = Material::Crack(palette::digit(number));
            for place in cracks(cell) {
                parts.spawn((Visual::new(&CRACK, material.clone()), place));
            }
        }
        Some(Damage::Shattered(number)) => {
            let colour = 0.8 * linear(palette::tile(number)).xyz();
            for shard in (0..4).map(|it| shard(cell, it)) {
                parts.spawn((stone(&SHARD, colour), shard.rest, shard, visibility));
            }
        }
    }
}

fn cracks(cell: Cell) -> impl Iterator<Item = Transform> {
    Heading::ALL.into_iter().filter_map(move |way| {
        let outward = pose::direction(way);
        // The tiles on both sides of an edge choose alike, so a crack runs on across it.
        let edge = (2.0 * pose::centre(cell) + outward).xz().round().as_uvec2();
        let chance = scatter((edge.y * 193 + edge.x) as usize) - 0.5;
        let along = outward.zyx().abs() * chance.signum();
        let start = outward * (HALF_WIDTH - 0.005) + along * (0.23 + 0.2 * chance.abs());
        let length = 1.5 + 0.4 * Luck::new(cell, 0).number(way as usize);
        let rotation = Quat::from_rotation_y(pose::bearing(way.reversed()));
        // A third of the edges have no crack, and every tile has at least two.
        (!(edge.x + 2 * edge.y).is_multiple_of(3)).then_some(Transform {
            translation: start + Vec3::Y * 0.003,
            rotation,
            scale: Vec3::new(length, 1.0, along.dot(rotation * Vec3::Z)),
        })
    })
}

fn shard(cell: Cell, quarter: usize) -> Debris {
    let turn = Quat::from_rotation_y(FRAC_PI_2 * quarter as f32);
    Debris {
        rest: Transform::from_translation(turn * SHARD_MIDDLE).with_rotation(turn),
        luck: Luck::new(cell, 1 + quarter),
    }
}

/// Bricks lie in crossed courses of two, which sit worse and worse. Below those is loose rubble.
fn brick(cell: Cell, number: usize) -> Debris {
    let luck = Luck::new(cell, 5 + number);
    let course = number / 2;
    let depth = THICKNESS + (course as f32 + 0.5) * (BRICK_SIZE.y + MORTAR);
    let mut rest = Transform::from_xyz(0.0, -depth, 0.0);
    if course < COURSES {
        let skew = luck.vector(0) * course as f32 / COURSES as f32;
        let crossing = course + cell.row() + cell.col();
        rest.rotate_y(FRAC_PI_2 * crossing as f32 + 0.16 * skew.x);
        let side = if number.is_multiple_of(2) { -0.5 } else { 0.5 };
        let offset = Vec3::new(0.1 * skew.y, 0.0, side * (BRICK_SIZE.z + MORTAR));
        rest.translation += rest.rotation * offset;
        rest.scale = BRICK_SIZE * Vec3::new(1.0 - 0.4 * skew.z.abs(), 1.0, 1.0);
    } else {
        let sag = 0.1 - 0.6 * luck.number(1).abs();
        rest.translation += (0.35 * luck.vector(0)).with_y(sag);
        rest.rotation = Quat::from_scaled_axis(luck.vector(3));
        rest.scale = Vec3::splat(0.2 + 0.07 * luck.number(6));
    }
    Debris { rest, luck }
}

fn dress_columns(
    spec: Res<SceneSpec>,
    tiles: Query<TileState>,
    mut columns: Query<(&ChildOf, &mut Visual), With<Column>>,
) {
    let colour = linear(spec.sky.unwrap_or_default().stone()).xyz();
    for (parent, mut visual) in &mut columns {
        let tile = tiles.get(parent.parent()).ok();
        let lamps = tile.map(|it| it.paint.gilt.value().max(it.lift.loose.value()));
        *visual = Visual::new(&COLUMN, Material::Stone { colour, lamps });
    }
}

fn fall(
    tiles: Query<&Shatter, Changed<Shatter>>,
    mut pieces: Query<(&Debris, &ChildOf, &mut Transform)>,
) {
    for (&Debris { rest, luck }, parent, mut transform) in &mut pieces {
        let Ok(&Shatter(time)) = tiles.get(parent.parent()) else {
            continue;
        };
        let spread = (rest.translation + 0.3 * luck.vector(8)).with_y(0.0);
        let drop = (1.5 + 0.4 * luck.number(11)) * (DEPTH_CELLS + 0.5) * time * time;
        *transform = Transform {
            translation: rest.translation + spread * time - Vec3::Y * drop,
            rotation: Quat::from_scaled_axis(luck.vector(12) * 0.6 * TAU * time) * rest.rotation,
            scale: rest.scale * (1.0 - 0.4 * time),
        };
    }
}
