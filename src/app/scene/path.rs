//! The die's path as one thin line. It passes each digit on the outside of the turn, as a rope does
//! a peg, and further out on each visit, so that laps stay apart.

use std::collections::{HashMap, HashSet};
use std::f32::consts::PI;
use std::sync::Arc;

use bevy::prelude::*;

use super::board::Ground;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model};
use super::pose;
use super::spec::{Path, SceneSpec};
use super::stage::SceneSet;
use crate::solver::Cell;

/// From the middle of a tile to the line, on the first, second and third visit. Then they repeat.
const RADII_CELLS: [f32; 3] = [0.29, 0.365, 0.44];
const HALF_WIDTH_CELLS: f32 = 0.014;
/// Room beside the line for its dark edge.
const MARGIN_CELLS: f32 = 0.03;
const ARROWHEAD_CELLS: Vec2 = Vec2::new(0.15, 0.062);
const PIECES_IN_A_STEP: u8 = 10;
const PIECES_IN_A_QUARTER_TURN: f32 = 6.0;
const HOVER_CELLS: f32 = 0.006;
const PALEST_BEHIND: f32 = 0.45;
const PALEST_AHEAD: f32 = 0.4;
/// Half the width of a tile's label, which the line keeps clear of.
const DIGIT_HALF_WIDTH: f32 = 0.2;
const POINTS_HALF_WIDTH: f32 = 0.42;

/// The path and the tile heights that the mesh was built for, so that a change can be noticed.
#[derive(Component, Default)]
#[require(Visual)]
struct PathLine {
    path: Path,
    heights: Vec<f32>,
}

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(PathLine::default());
    app.add_systems(Update, dress.in_set(SceneSet::Dress));
}

fn dress(
    spec: Res<SceneSpec>,
    ground: Ground,
    line: Single<(&mut PathLine, &mut Visual, &mut Visibility)>,
) {
    let (mut line, mut visual, mut visibility) = line.into_inner();
    let path = &spec.path;
    visibility.set_if_neq(shown_if(path.cells.len() > 1));
    let heights: Vec<_> = path.cells.iter().map(|&it| ground.height(it)).collect();
    if path.cells.len() > 1 && (&line.path, &line.heights) != (path, &heights) {
        visual.model = model(&steps(&path.cells, &heights), path);
        let path = path.clone();
        *line = PathLine { path, heights };
    }
    let label_half_width = match spec.tiles.shows_points {
        true => POINTS_HALF_WIDTH,
        false => DIGIT_HALF_WIDTH,
    };
    visual.material = Material::Path { label_half_width };
}

/// How far to the right of each tile's middle the line passes. At both ends the offset is 0.
fn offsets(cells: &[Cell], ways: &[Vec2]) -> Vec<f32> {
    let mut visits = HashMap::new();
    let mut side = -1.0;
    let mut offsets = vec![0.0];
    for (index, turn) in ways.windows(2).enumerate() {
        // Going straight, the line keeps to the side of the turn before.
        let rightwards = turn[0].perp_dot(turn[1]);
        if rightwards != 0.0 {
            side = -rightwards;
        }
        let visit = visits.entry(cells[index + 1]).or_insert(0);
        offsets.push(side * RADII_CELLS[*visit % RADII_CELLS.len()]);
        *visit += 1;
    }
    offsets.push(0.0);
    offsets
}

/// The points of each move: across to the next tile, and then round its digit.
fn steps(cells: &[Cell], heights: &[f32]) -> Vec<Vec<Vec3>> {
    let centre = |index: usize| pose::centre(cells[index]).xz();
    let ways: Vec<_> = (1..cells.len())
        .map(|to| centre(to) - centre(to - 1))
        .collect();
    let offsets = offsets(cells, &ways);
    let step = |(from, &way): (usize, &Vec2)| {
        let to = from + 1;
        let is_last = to == ways.len();
        let mut points = Vec::new();
        for piece in 0..PIECES_IN_A_STEP - 2 * u8::from(is_last) {
            let along = f32::from(piece) / f32::from(PIECES_IN_A_STEP);
            let crossed = EaseFunction::SmoothStep.sample_clamped((along - 0.15) / 0.7);
            let aside = offsets[from].lerp(offsets[to], crossed);
            // Over the gap the line is as high as the higher tile.
            let height = match along {
                ..0.35 => heights[from],
                ..0.65 => heights[from].max(heights[to]),
                _ => heights[to],
            };
            points.push((centre(from) + way * along + way.perp() * aside).extend(height));
        }
        let next = ways.get(to).copied().unwrap_or(way);
        let angle = way.angle_to(next).abs();
        let pieces = (2.0 * angle / PI * PIECES_IN_A_QUARTER_TURN).round();
        for piece in 0..pieces as u8 {
            let turned = -offsets[to].signum() * angle * f32::from(piece) / pieces;
            let outward = Vec2::from_angle(turned).rotate(way.perp());
            points.push((centre(to) + outward * offsets[to]).extend(heights[to]));
        }
        let hover = |point: Vec3| point.xzy() + Vec3::Y * HOVER_CELLS;
        points.into_iter().map(hover).collect()
    };
    ways.iter().enumerate().map(step).collect()
}

fn model(steps: &[Vec<Vec3>], path: &Path) -> Arc<Model> {
    let mut mesh = MeshBuilder::default();
    // `path.wgsl` reads the opacity from the normal, since the line lies flat.
    let rib = |mesh: &mut MeshBuilder, at: Vec3, forward: Vec3, half_width: f32, opacity| {
        let aside = forward.xz().normalize_or_zero().perp().extend(0.0).xzy();
        [-1.0, 1.0].map(|side| {
            let across = side * (half_width + MARGIN_CELLS);
            mesh.vertex(
                at + aside * across,
                Vec3::splat(opacity),
                Vec2::new(across, half_width),
            )
        })
    };
    let opacity = |along: f32| match path.is_ahead {
        true => 1.0.lerp(PALEST_AHEAD, along),
        false => PALEST_BEHIND.lerp(1.0, along),
    };
    let line = steps.concat();
    let mut last_rib = Vec::new();
    for (index, &at) in line.iter().enumerate() {
        let forward = line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)];
        let opacity = opacity(index as f32 / line.len() as f32);
        let here = rib(&mut mesh, at, forward, HALF_WIDTH_CELLS, opacity);
        mesh.skin(&last_rib, &here);
        last_rib = here.to_vec();
    }
    // Laps that cross one gap the same way share an arrowhead, as several would merge.
    let mut headed = HashSet::new();
    for (index, step) in steps.iter().enumerate() {
        if !headed.insert((path.cells[index], path.cells[index + 1])) && index + 1 < steps.len() {
            continue;
        }
        let middle = usize::from(PIECES_IN_A_STEP / 2 + 2 * u8::from(index + 1 == steps.len()));
        let at = step[middle] + Vec3::Y * HOVER_CELLS;
        let forward = (step[middle] - step[middle - 1])
            .with_y(0.0)
            .normalize_or_zero();
        let reach = forward * ARROWHEAD_CELLS.x / 2.0;
        let opacity = opacity(index as f32 / steps.len() as f32);
        let base = rib(&mut mesh, at - reach, forward, ARROWHEAD_CELLS.y, opacity);
        let tip = rib(
            &mut mesh,
            at + reach,
            forward,
            HALF_WIDTH_CELLS / 2.0,
            opacity,
        );
        mesh.skin(&base, &tip);
    }
    mesh.build()
}

#[test]
fn the_line_of_any_walk_is_unbroken_and_clear_of_every_digit() {
    let case = crate::generate::presets::opening_case();
    let cells: Vec<_> = (0..200)
        .map(|at| case.walk().at(at).state().cell())
        .collect();
    let line = steps(&cells, &[0.0; 200]).concat();
    assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.25));
    // The line starts under the die, in the middle of the first tile.
    for point in &line[3..] {
        assert!((point.xz().fract() - 0.5).length() > 0.25, "{point}");
    }
}
