//! At a win, the island's outer towers are finished with roofs and banners.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::board::Tile;
use super::material::{Material, Visual};
use super::model::{MeshBuilder, StaticModel, scatter};
use super::on_show::OnShow;
use super::places::{Finish, Finish::*, Place};
use super::spec::TileStyle;
use super::stage::{Drift, SceneSet};
use super::tile_paint;
use super::tween::{Animator, Tween};
use crate::app::palette;
use crate::solver::Cell;

const MOST_TURRETS: usize = 14;
const GROWING_SECONDS: f32 = 0.3;
const POLE_CELLS: f32 = 1.62;

/// A turret's mesh. u is how much paler than the roof a face is.
static TURRET: StaticModel = LazyLock::new(|| {
    #[rustfmt::skip]
    const SHAPE: Place = Place { sides: 8, profile: &[
        (0.3, 0.0, Wall), (0.26, 0.08, Wall), (0.25, 0.16, Windows), (0.25, 0.6, Wall), (0.3, 0.66, Roof),
        (0.37, 0.66, Roof), (0.15, 0.96, Roof), (0.014, 1.32, Wall), (0.014, POLE_CELLS, Wall), (0.0, POLE_CELLS, Wall),
    ] };
    let mut mesh = MeshBuilder::default();
    SHAPE.build(
        &mut mesh,
        |finish: Finish| if finish == Wall { 0.8 } else { 0.0 },
    );
    mesh.build()
});

/// A pennant that hangs from the origin, with both its sides.
static BANNER: StaticModel = LazyLock::new(|| {
    let corners = [
        Vec3::ZERO,
        Vec3::new(0.0, -0.24, 0.0),
        Vec3::new(0.46, -0.12, 0.0),
    ];
    let mut mesh = MeshBuilder::default();
    mesh.facet(&corners, Vec2::ZERO);
    mesh.facet(&[corners[0], corners[2], corners[1]], Vec2::ZERO);
    mesh.build()
});

#[derive(Component)]
struct Turret {
    tile: Entity,
    grown: Tween,
}

#[derive(Component)]
struct Banner(f32);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (build, grow, flutter).chain().in_set(SceneSet::Place),
    );
}

/// Turrets stand on the island's ends and corners, apart, and never in front of the die.
fn sites(on_show: &OnShow) -> Vec<Cell> {
    let board = &on_show.board;
    let is_there = |&cell: &Cell| on_show.style(cell) != TileStyle::Hole;
    let die = on_show.spec.die.map(|die| die.cell).unwrap_or_default();
    let hides_die = |cell: Cell| {
        (die.row()..=die.row() + 1).contains(&cell.row())
            && (die.col()..=die.col() + 1).contains(&cell.col())
    };
    let openness = |&cell: &Cell| board.neighbours(cell).filter(is_there).count();
    let mut cells: Vec<_> = board
        .cells()
        .filter(is_there)
        .filter(|it| openness(it) <= 2)
        .collect();
    cells.sort_by_key(openness);
    let mut sites: Vec<Cell> = Vec::new();
    for cell in cells {
        let is_near =
            |other: &Cell| other.row().abs_diff(cell.row()) + other.col().abs_diff(cell.col()) < 2;
        if !hides_die(cell) && !sites.iter().any(is_near) && sites.len() < MOST_TURRETS {
            sites.push(cell);
        }
    }
    sites
}

fn build(
    on_show: OnShow,
    tiles: Query<(Entity, &Tile)>,
    turrets: Query<Entity, With<Turret>>,
    mut was_won: Local<bool>,
    mut commands: Commands,
) {
    let is_won = on_show.spec.tiles.is_won;
    if std::mem::replace(&mut *was_won, is_won) == is_won {
        return;
    }
    turrets
        .iter()
        .for_each(|turret| commands.entity(turret).despawn());
    let sites = if is_won { sites(&on_show) } else { Vec::new() };
    for (tile, &Tile { cell, .. }) in tiles.iter().filter(|(_, tile)| sites.contains(&tile.cell)) {
        let roof = match tile_paint::number(&on_show.board, &on_show.spec.tiles, cell) {
            0 => palette::pips(1 + (cell.row() + 2 * cell.col()) as u8 % 6),
            number => palette::pips(number),
        };
        let grown = Tween::new(0.0, 1.0, on_show.wave(cell, GROWING_SECONDS).stretched(3.0));
        let banner = (
            Banner(scatter(on_show.board.index(cell))),
            Visual::new(&BANNER, Material::Solid(palette::GOLD)),
            Transform::from_xyz(0.0, POLE_CELLS, 0.0),
        );
        commands.spawn((
            Turret { tile, grown },
            Visual::new(&TURRET, Material::Solid(roof)),
            children![banner],
        ));
    }
}

fn grow(
    tiles: Query<&Tile>,
    mut animator: Animator,
    mut turrets: Query<(&mut Turret, &mut Transform)>,
) {
    for (mut turret, mut transform) in &mut turrets {
        let width = animator.advance(&mut turret.grown);
        let height = turret.grown.eased(EaseFunction::BackOut);
        if let Ok(tile) = tiles.get(turret.tile) {
            transform.translation = super::pose::centre(tile.cell).with_y(tile.height);
        }
        transform.scale = Vec3::new(width, height, width).max(Vec3::splat(1e-3));
    }
}

fn flutter(drift: Res<Drift>, mut banners: Query<(&Banner, &mut Transform)>) {
    for (&Banner(phase), mut transform) in &mut banners {
        transform.rotation =
            Quat::from_rotation_y(0.8 + 0.35 * (4.0 * drift.seconds + 6.0 * phase).sin());
    }
}
