//! Clouds: banks far below an island, mist round its columns, and the billows that rubble throws up.

use std::f32::consts::PI;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::board::Tile;
use super::camera::CameraView;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model, scatter};
use super::on_show::OnShow;
use super::pose;
use super::scenery::{GOLDEN_RADIANS, island_circle};
use super::shatter::Shatter;
use super::stage::{Drift, SceneSet};
use super::tween::{Animator, Timing, Tween};
use crate::app::playback::SetDown;

const BANKS: usize = 14;
const WISPS: usize = 7;
/// How far the mist lies below the tops of the tiles.
const MIST_CELLS: f32 = 1.75;
/// How far through its fall a tile's rubble meets the mist.
const RUBBLE_ARRIVES: f32 = 0.4;

/// Three shapes of cloud, each one unit wide and facing +z.
static MODELS: LazyLock<[Arc<Model>; 3]> = LazyLock::new(|| [0, 1, 2].map(model));

/// A far bank or a near wisp of mist. The number seeds its place and its shape.
#[derive(Component, Clone, Copy)]
#[require(Visual)]
enum Cloud {
    Bank(usize),
    Wisp(usize),
}

/// A cloud that swells, drifts outwards and is gone.
#[derive(Component, Clone, Copy)]
#[require(Visual)]
struct Billow {
    from: Vec3,
    travel: Vec3,
    width: f32,
    age: Tween,
}

pub fn plugin(app: &mut App) {
    let clouds = (0..BANKS)
        .map(Cloud::Bank)
        .chain((0..WISPS).map(Cloud::Wisp));
    app.world_mut().spawn_batch(clouds);
    app.add_systems(
        Update,
        (place, (throw_up, swell).chain()).in_set(SceneSet::Place),
    );
}

/// A row of round puffs, highest in the middle. `cloud.wgsl` says what u and v mean.
fn model(variety: usize) -> Arc<Model> {
    const COLUMNS: u8 = 56;
    const FOOT: f32 = -0.1;
    let puffs = [
        (-0.37, 0.075),
        (-0.22, 0.125),
        (-0.01, 0.165),
        (0.2, 0.115),
        (0.36, 0.085),
    ];
    let mut mesh = MeshBuilder::default();
    let mut last_rib = Vec::new();
    for column in 0..=COLUMNS {
        let x = f32::from(column) / f32::from(COLUMNS) - 0.5;
        let height = |(place, &(middle, radius)): (usize, &(f32, f32))| {
            let radius = radius * (0.85 + 0.4 * scatter(5 * variety + place));
            (radius * radius - (x - middle).powi(2)).max(0.0).sqrt()
        };
        let top = puffs.iter().enumerate().map(height).fold(0.0, f32::max);
        let opacity = 1.0 - (2.0 * x).powi(4);
        let rib = [(top, opacity), (FOOT, 0.0)].map(|(y, opacity)| {
            mesh.vertex(Vec3::new(x, y, 0.0), Vec3::Z, Vec2::new(top - y, opacity))
        });
        mesh.skin(&last_rib, &rib);
        last_rib = rib.to_vec();
    }
    mesh.build()
}

fn facing(camera: &CameraView, translation: Vec3, width: f32) -> Transform {
    let (rotation, scale) = (camera.lens.rotation, Vec3::splat(width));
    Transform {
        translation,
        rotation,
        scale,
    }
}

fn place(
    on_show: OnShow,
    camera: Res<CameraView>,
    drift: Res<Drift>,
    tiles: Query<(&Tile, &Shatter)>,
    mut clouds: Query<(&Cloud, &mut Visual, &mut Transform, &mut Visibility)>,
) {
    let (middle, radius) = island_circle(&on_show.board);
    let has_sky = on_show.spec.sky.is_some();
    let is_falling =
        |(_, shatter): &(_, &Shatter)| has_sky && (RUBBLE_ARRIVES..1.0).contains(&shatter.0);
    let falling: Vec<_> = tiles.iter().filter(is_falling).collect();
    // Rubble pushes the mist aside, and the mist closes again behind it.
    let parting = |at: Vec3| {
        let push = |&(tile, shatter): &(&Tile, &Shatter)| {
            let away = (at - pose::centre(tile.cell)).with_y(0.0);
            let strength = (PI * f32::inverse_lerp(RUBBLE_ARRIVES, 1.0, shatter.0)).sin();
            away.normalize_or(Vec3::X) * strength / (1.0 + 0.3 * away.length_squared())
        };
        falling.iter().map(push).sum::<Vec3>().clamp_length_max(1.3)
    };
    for (&cloud, mut visual, mut transform, mut visibility) in &mut clouds {
        let (Cloud::Bank(number) | Cloud::Wisp(number)) = cloud;
        let is_near = matches!(cloud, Cloud::Wisp(_));
        let is_shown = has_sky && (on_show.spec.has_board || !is_near);
        visibility.set_if_neq(shown_if(is_shown));
        if !is_shown {
            continue;
        }
        let chance = |choice| scatter(11 * number + choice);
        let outward = Vec2::from_angle(GOLDEN_RADIANS * number as f32 + 0.012 * drift.seconds);
        let (at, width, opacity) = if is_near {
            let offset = outward * pose::size_of(&on_show.board) * (0.3 + 0.2 * chance(0));
            let at = middle + offset.extend(-MIST_CELLS).xzy();
            (at + parting(at), radius * (0.6 + 0.25 * chance(1)), 0.8)
        } else {
            let offset = (outward * (0.95 + 1.0 * chance(0))).extend(-0.75 - 0.55 * chance(2));
            (
                middle + offset.xzy() * radius,
                radius * (0.95 + 0.5 * chance(1)),
                0.75,
            )
        };
        *visual = Visual::new(
            &MODELS[number % MODELS.len()],
            Material::Cloud { opacity, is_near },
        );
        transform.set_if_neq(facing(&camera, at, width));
    }
}

/// Billows rise where rubble meets the mist, and from under a piece that is set down.
fn throw_up(
    on_show: OnShow,
    tiles: Query<(&Tile, &Shatter)>,
    mut set_downs: MessageReader<SetDown>,
    mut had_fallen: Local<Vec<bool>>,
    mut commands: Commands,
) {
    let mut ring = |centre: Vec3, reach: f32, width: f32, timing: Timing| {
        for step in (0..3).filter(|_| !on_show.settings.reduce_motion) {
            let angle = GOLDEN_RADIANS * (step as f32 + centre.x + 2.0 * centre.z);
            let travel = (Vec2::from_angle(angle) * reach).extend(0.2 * reach).xzy();
            let age = Tween::new(0.0, 1.0, timing);
            commands.spawn(Billow {
                from: centre,
                travel,
                width,
                age,
            });
        }
    };
    had_fallen.resize(on_show.board.area(), true);
    for (tile, shatter) in &tiles {
        let had_fallen = std::mem::replace(
            &mut had_fallen[on_show.board.index(tile.cell)],
            shatter.0 > RUBBLE_ARRIVES,
        );
        if !had_fallen && (RUBBLE_ARRIVES..1.0).contains(&shatter.0) {
            ring(
                pose::centre(tile.cell).with_y(-MIST_CELLS),
                1.2,
                1.9,
                Timing::now(1.3),
            );
        }
    }
    for set_down in set_downs.read() {
        let hinge = on_show
            .board
            .cell(set_down.hinge.row(), set_down.hinge.col());
        for cell in hinge
            .into_iter()
            .flat_map(|it| on_show.board.region(it))
            .take(12)
        {
            ring(
                pose::centre(cell).with_y(-0.55),
                0.85,
                0.95,
                Timing::now(0.7),
            );
        }
    }
}

fn swell(
    camera: Res<CameraView>,
    mut animator: Animator,
    mut billows: Query<(Entity, &mut Billow, &mut Visual, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, mut billow, mut visual, mut transform) in &mut billows {
        let grown = animator.advance(&mut billow.age);
        let opacity = 1.0 - billow.age.eased(EaseFunction::QuadraticIn);
        *visual = Visual::new(
            &MODELS[0],
            Material::Cloud {
                opacity,
                is_near: true,
            },
        );
        *transform = facing(
            &camera,
            billow.from + billow.travel * grown,
            billow.width * (0.3 + 0.7 * grown),
        );
        if grown == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
