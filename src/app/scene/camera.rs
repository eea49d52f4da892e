//! Eases the camera to where the game wants it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

use super::{Drawing, Lens, RIM_CELLS, colour, pose};
use crate::app::game::{Board, Game, Show};
use crate::app::palette;
use crate::store::Toggle;

const EASING_PER_SECOND: f32 = 9.0;
const LONGEST_STEP_SECONDS: f32 = 0.1;
const SETTLED: f32 = 0.002;
/// Half the width and half the height of what is in view when the camera follows.
const FOLLOWED_CELLS: Vec2 = Vec2::new(6.5, 5.0);

/// The part of the window that the panels leave, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Viewport(pub Rect);

#[derive(Resource, Default)]
pub struct Rig {
    pub lens: Lens,
    /// Yaw, pitch and zoom; then the centre and the half size of what is framed.
    aim: (Vec3, Vec4),
    board_size: Vec2,
    is_moving: bool,
}

impl Rig {
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<Rig>()
        .insert_resource(ClearColor(colour(palette::BACKDROP)))
        .add_systems(Startup, spawn)
        .add_systems(Update, (aim, place).chain().in_set(Drawing::Camera));
}

fn spawn(mut commands: Commands, mut clusters: ResMut<GlobalClusterSettings>) {
    // There are no lights to sort, and the shaders smooth their own edges.
    clusters.gpu_clustering = None;
    commands.spawn((
        Camera3d::default(),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        NoIndirectDrawing,
    ));
}

fn aim(
    (game, board, show): (Res<Game>, Res<Board>, Res<Show>),
    (viewport, time): (Res<Viewport>, Res<Time<Real>>),
    window: Single<&Window>,
    mut rig: ResMut<Rig>,
) {
    let (camera, size) = (
        game.camera(),
        Vec2::new(board.cols() as f32, board.rows() as f32),
    );
    let followed = show
        .focus
        .map(pose::centre)
        .or(show.die.map(|die| pose::world_from_die(&die).translation));
    let (centre, half) = match followed.filter(|_| camera.follows) {
        Some(point) => {
            let half = FOLLOWED_CELLS.min(size / 2.0);
            let margin = half / camera.zoom.max(1.0);
            (
                point
                    .xz()
                    .clamp(margin.min(size / 2.0), (size - margin).max(size / 2.0)),
                half,
            )
        }
        None => (size / 2.0, size / 2.0),
    };
    let (yaw, pitch) = match game.settings().is_on(Toggle::FromAbove) {
        true => (camera.quarter_turns() * FRAC_PI_2, FRAC_PI_2),
        false => (camera.yaw, camera.pitch),
    };
    // The short way round.
    let yaw = rig.aim.0.x + (yaw - rig.aim.0.x + PI).rem_euclid(TAU) - PI;
    let wanted = (
        Vec3::new(yaw, pitch, camera.zoom),
        (centre + camera.pan).extend(half.x).extend(half.y),
    );

    let gap = (wanted.0 - rig.aim.0)
        .abs()
        .max_element()
        .max((wanted.1 - rig.aim.1).abs().max_element());
    let is_out_of_sight =
        camera.follows && wanted.1.xy().distance(rig.aim.1.xy()) > half.y / camera.zoom;
    let step = 1.0 - (-EASING_PER_SECOND * time.delta_secs().min(LONGEST_STEP_SECONDS)).exp();
    rig.is_moving = gap > SETTLED && rig.board_size == size;
    rig.aim = if rig.is_moving {
        (
            rig.aim.0.lerp(wanted.0, step),
            rig.aim.1.lerp(wanted.1, step),
        )
    } else {
        wanted
    };
    if is_out_of_sight {
        rig.aim.1 = wanted.1;
    }
    rig.board_size = size;

    let (angles, framed) = rig.aim;
    rig.lens = Lens::framing(
        &corners(framed.xy(), framed.zw()),
        angles.into(),
        viewport.0,
        window.size().max(Vec2::ONE),
    );
}

/// The slab's corners, and the top of a die on each corner cell.
fn corners(centre: Vec2, half: Vec2) -> Vec<Vec3> {
    let signs = [
        Vec2::ONE,
        Vec2::NEG_ONE,
        Vec2::new(1.0, -1.0),
        Vec2::new(-1.0, 1.0),
    ];
    let at = |point: Vec2, height| Vec3::new(point.x, height, point.y);
    signs
        .into_iter()
        .flat_map(|sign| {
            [
                at(centre + sign * (half + 0.9 * RIM_CELLS), -0.2),
                at(centre + sign * (half - 0.15), 0.88),
            ]
        })
        .collect()
}

fn place(rig: Res<Rig>, camera: Single<(&mut Transform, &mut Projection), With<Camera3d>>) {
    let (mut transform, mut projection) = camera.into_inner();
    *transform = Transform::from_translation(rig.lens.eye).with_rotation(rig.lens.rotation);
    if let Projection::Perspective(perspective) = &mut *projection {
        perspective.fov = rig.lens.field_of_view();
        perspective.far = 2.0 * (rig.lens.eye.length() + rig.board_size.length());
    }
}

#[test]
fn every_board_shape_is_framed_inside_any_viewport_and_picking_undoes_projecting() {
    for size in [
        Vec2::splat(2.0),
        Vec2::splat(20.0),
        Vec2::new(20.0, 2.0),
        Vec2::new(2.0, 20.0),
        Vec2::splat(256.0),
    ] {
        for viewport in [
            Rect::new(0.0, 90.0, 700.0, 540.0),
            Rect::new(0.0, 90.0, 1600.0, 980.0),
        ] {
            let points = corners(size / 2.0, size / 2.0);
            let lens = Lens::framing(
                &points,
                (0.26, 1.03, 1.0),
                viewport,
                viewport.max + Vec2::new(320.0, 100.0),
            );
            let bounds = points.iter().fold(Rect::EMPTY, |bounds, &point| {
                bounds.union_point(lens.project(point))
            });
            assert_eq!(
                viewport.inflate(2.0).union(bounds),
                viewport.inflate(2.0),
                "{size}"
            );
            assert!(
                (bounds.size() / viewport.size()).max_element() > 0.75,
                "{size}"
            );
            let tile = Vec3::new(1.5, 0.0, 0.5);
            assert!(lens.pick(lens.project(tile)).unwrap().distance(tile) < 0.01);
        }
    }
}
