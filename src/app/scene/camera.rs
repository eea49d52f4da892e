//! Eases the camera to where the player wants it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

use super::material::Adapter;
use super::orbit::{Orbit, size_of};
use super::{Drawing, Lens, SceneSpec, pose, tray};
use crate::app::canvas::Canvas;
use crate::app::frame::{Clock, Pacing};
use crate::app::palette;
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

const EASING_PER_SECOND: f32 = 12.0;
/// The camera has arrived once it is within this part of the view, or this many radians.
const SETTLED: f32 = 0.001;

/// The part of the window that the panels leave, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Viewport(pub Rect);

#[derive(Resource, Default)]
pub struct CameraView {
    /// Where the camera is.
    pub lens: Lens,
    /// Where it is going.
    pub wanted: Lens,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<CameraView>()
        .add_systems(Update, (aim, ease).chain().in_set(Drawing::Camera));
}

pub fn drawing_plugin(app: &mut App) {
    let felt = palette::FELT;
    app.insert_resource(ClearColor(Color::srgb_u8(felt.r(), felt.g(), felt.b())))
        .add_systems(Startup, spawn)
        .add_systems(Update, place.in_set(Drawing::Things));
}

fn spawn(adapter: Adapter, mut clusters: ResMut<GlobalClusterSettings>, mut commands: Commands) {
    // There are no lights to sort.
    clusters.gpu_clustering = None;
    let msaa = match adapter.is_software() {
        true => Msaa::Off,
        false => Msaa::Sample4,
    };
    commands.spawn(scene_camera(msaa));
}

pub fn scene_camera(msaa: Msaa) -> impl Bundle {
    (
        Camera3d::default(),
        msaa,
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        NoIndirectDrawing,
    )
}

fn looking_from(yaw: f32, pitch: f32) -> Quat {
    Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0)
}

fn aim(
    orbit: Res<Orbit>,
    board: Res<Board>,
    spec: Res<SceneSpec>,
    viewport: Res<Viewport>,
    settings: Res<Saved<Settings>>,
    canvas: Res<Canvas>,
    mut camera: ResMut<CameraView>,
) {
    let size = size_of(&board);
    let half = orbit.framed_cells() / 2.0;
    let die = spec.die.map(|die| pose::world_from_die(&die).translation);
    let centre = match spec.focus.map(pose::centre).or(die) {
        Some(followed) if orbit.follows => {
            // It stops short of the edges, so that the view stays full of board.
            let margin = half / orbit.zoom.max(1.0);
            followed.xz().clamp(margin, size - margin)
        }
        _ => size / 2.0,
    };
    let rotation = match settings.from_above {
        true => looking_from(orbit.square_yaw(), FRAC_PI_2),
        false => looking_from(orbit.yaw, orbit.pitch),
    };
    let points = outline(centre, half, tray::rim_width(size));
    let mut lens = Lens::framing(&points, rotation, viewport.0, canvas.size.max(Vec2::ONE));
    lens.distance /= orbit.zoom;
    lens.target += Vec3::new(orbit.pan.x, 0.0, orbit.pan.y);
    camera.wanted = lens;
}

/// Points round the tray's corners, and the top of a die on each corner cell.
fn outline(centre: Vec2, half: Vec2, rim: f32) -> Vec<Vec3> {
    const POINTS_ROUND: u8 = 16;
    let mut points = Vec::new();
    for step in 0..POINTS_ROUND {
        let outward = Vec2::from_angle(TAU * (f32::from(step) + 0.5) / f32::from(POINTS_ROUND));
        let corner = centre + outward.signum() * half;
        let edge = corner + outward * (rim + 2.0 * tray::GAP);
        let die = corner - outward.signum() * (1.0 - pose::DIE_CELLS) / 2.0;
        points.push(edge.extend(tray::TOP).xzy());
        points.push(edge.extend(tray::BOTTOM).xzy());
        points.push(die.extend(pose::DIE_CELLS).xzy());
    }
    points
}

fn ease(
    clock: Res<Clock>,
    settings: Res<Saved<Settings>>,
    mut camera: ResMut<CameraView>,
    mut pacing: ResMut<Pacing>,
) {
    let CameraView { lens, wanted } = &mut *camera;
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
    pacing.keep_moving();
}

fn place(
    camera: Res<CameraView>,
    mut cameras: Query<(&mut Transform, &mut Projection), With<Camera3d>>,
) {
    /// The far plane, in distances to the target.
    const FAR: f32 = 100.0;
    for (mut transform, mut projection) in &mut cameras {
        *transform =
            Transform::from_translation(camera.lens.eye()).with_rotation(camera.lens.rotation);
        if let Projection::Perspective(perspective) = &mut *projection {
            perspective.fov = camera.lens.field_of_view();
            perspective.far = FAR * camera.lens.distance;
        }
    }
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
            let points = outline(size / 2.0, size / 2.0, tray::rim_width(size));
            let window = viewport.max + Vec2::new(320.0, 100.0);
            let lens = Lens::framing(&points, looking_from(0.47, 0.88), viewport, window);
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
