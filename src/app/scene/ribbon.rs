//! The die's path as a ribbon. It keeps to the right, so that going and coming back are two lanes.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::material::{Materials, Surface, colour_tag};
use super::shapes::{MeshBuilder, visible_if};
use super::spec::{Path, SceneSpec};
use super::tiles::Heights;
use super::{Drawing, coat, pose};
use crate::app::palette;
use crate::app::playback::Board;
use crate::solver::Cell;

/// From the middle of a tile to the middle of the ribbon.
const LANE_CELLS: f32 = 0.095;
const HALF_WIDTH_CELLS: f32 = 0.082;
const BEND_CELLS: f32 = 0.18;
/// From the middle of a tile to where the ribbon starts to climb to the next.
const EDGE_CELLS: f32 = 0.47;
/// From the middle of a tile back to a mark on the ribbon.
const STATION_CELLS: f32 = 0.39;
const BEND_PIECES: u8 = 4;
const HOVER_CELLS: f32 = 0.006;
const PALEST_BEHIND: f32 = 0.35;
const PALEST_AHEAD: f32 = 0.75;

/// The path that the mesh was made for, and the labels of its tiles.
#[derive(Component, Default, PartialEq)]
struct Ribbon(Path, Vec<u32>);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, rebuild.in_set(Drawing::Things));
}

fn spawn(materials: Res<Materials>, mut commands: Commands) {
    commands.spawn((
        Ribbon::default(),
        Mesh3d::default(),
        materials.of(Surface::Ribbon),
        MeshTag::default(),
        NoFrustumCulling,
    ));
}

fn rebuild(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    heights: Res<Heights>,
    ribbon: Single<(&mut Ribbon, &mut Mesh3d, &mut MeshTag, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut ribbon, mut mesh, mut tag, mut visibility) = ribbon.into_inner();
    let has_length = spec.path.cells.len() > 1;
    visibility.set_if_neq(visible_if(has_length));
    // A path still to come is where the heading will lead, so it has the heading's colour.
    tag.set_if_neq(colour_tag(match spec.path.is_ahead {
        true => palette::HEADING,
        false => palette::TEXT,
    }));
    let label = |cell| coat::label(&board, &spec.tiles, cell);
    let labels = spec.path.cells.iter().copied().map(label).collect();
    let has_changed = ribbon.set_if_neq(Ribbon(spec.path.clone(), labels));
    if has_length && (has_changed || heights.is_changed()) {
        let line = rounded(&centre_line(&spec.path.cells, &heights));
        let label_at = |point: Vec3| {
            board
                .cell(point.z as usize, point.x as usize)
                .map_or(0, label)
        };
        mesh.0 = meshes.add(strip(&line, spec.path.is_ahead, label_at));
    }
}

/// The ways that the path enters and leaves its tile number `index`. An end goes straight through.
fn ways(cells: &[Cell], index: usize) -> (Vec2, Vec2) {
    let step = |to: usize| {
        let from = pose::centre(*cells.get(to.checked_sub(1)?)?);
        Some(
            (pose::centre(*cells.get(to)?) - from)
                .xz()
                .normalize_or(Vec2::X),
        )
    };
    let coming = step(index).or(step(index + 1)).unwrap_or(Vec2::X);
    (coming, step(index + 1).unwrap_or(coming))
}

/// Where the path bends on a tile, from the tile's middle.
fn bends(cells: &[Cell], index: usize) -> Vec<Vec2> {
    let (coming, going) = ways(cells, index);
    let offsets = match coming.dot(going).round() as i8 {
        1 => vec![coming.perp()],
        0 => vec![coming.perp() + going.perp()],
        _ => vec![coming.perp() + coming, going.perp() + coming],
    };
    offsets
        .into_iter()
        .map(|offset| offset * LANE_CELLS)
        .collect()
}

/// Where a mark for the path's tile number `index` lies on the ribbon, from the tile's middle.
pub fn station(cells: &[Cell], index: usize) -> Vec2 {
    let (coming, _) = ways(cells, index);
    coming.perp() * LANE_CELLS - coming * STATION_CELLS
}

fn centre_line(cells: &[Cell], heights: &Heights) -> Vec<Vec3> {
    let mut line = Vec::new();
    for (index, &cell) in cells.iter().enumerate() {
        let middle = pose::centre(cell).with_y(heights.of(cell) + HOVER_CELLS);
        let at = |offset: Vec2| middle + offset.extend(0.0).xzy();
        let (coming, going) = ways(cells, index);
        // It stays level across a tile, and climbs in the gap.
        if index > 0 {
            line.push(at(coming.perp() * LANE_CELLS - coming * EDGE_CELLS));
        }
        line.extend(bends(cells, index).into_iter().map(at));
        if index + 1 < cells.len() {
            line.push(at(going.perp() * LANE_CELLS + going * EDGE_CELLS));
        }
    }
    line
}

fn rounded(line: &[Vec3]) -> Vec<Vec3> {
    let mut smooth = vec![line[0]];
    for points in line.windows(3) {
        let corner = points[1];
        let back = ((points[0] - corner) / 2.0).clamp_length_max(BEND_CELLS);
        let on = ((points[2] - corner) / 2.0).clamp_length_max(BEND_CELLS);
        if back.xz().perp_dot(on.xz()).abs() < 1e-4 {
            smooth.push(corner);
            continue;
        }
        for step in 0..=BEND_PIECES {
            let t = f32::from(step) / f32::from(BEND_PIECES);
            smooth.push(corner + back * (1.0 - t).powi(2) + on * t.powi(2));
        }
    }
    smooth.extend(line.last());
    smooth
}

fn strip(line: &[Vec3], is_ahead: bool, label_at: impl Fn(Vec3) -> u32) -> Mesh {
    let length: f32 = line.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let mut mesh = MeshBuilder::default();
    let palest = if is_ahead {
        PALEST_AHEAD
    } else {
        PALEST_BEHIND
    };
    let mut along = 0.0;
    let mut last_rib = Vec::new();
    for (index, &point) in line.iter().enumerate() {
        let before = line[index.saturating_sub(1)];
        let after = line[(index + 1).min(line.len() - 1)];
        along += point.distance(before);
        let forward = (after - before).xz().normalize_or_zero();
        let aside = (forward.perp() * HALF_WIDTH_CELLS).extend(0.0).xzy();
        let strength = if is_ahead { length - along } else { along } / length;
        // `ribbon.wgsl` reads these from the normal.
        let facts = Vec3::new(
            label_at(point) as f32,
            palest.lerp(1.0, strength.sqrt()),
            0.0,
        );
        let edge = |side: f32| mesh.vertex(point + aside * side, facts, Vec2::new(along, side));
        let rib = [-1.0, 1.0].map(edge).to_vec();
        mesh.skin(&last_rib, &rib);
        last_rib = rib;
    }
    mesh.build()
}
