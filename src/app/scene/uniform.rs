//! Fills in the uniform that every shader reads: the camera, the colours, the die's shadow and what
//! digits avoid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use bevy_egui::egui::Color32;

use super::arrow::HeadingArrow;
use super::camera::CameraView;
use super::marks::SMALL_CELL_PIXELS;
use super::material::linear;
use super::orbit::Orbit;
use super::pose::{self, size_of};
use super::sky::Sky;
use super::spec::SceneSpec;
use super::stage::{Drift, Stage};
use super::tray::{self, Tray};
use crate::app::palette;
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// How much of their light the far tiles lose when the die is hard to find.
const SPOTLIGHT: f32 = 0.45;
const MOST_CELLS_EVENLY_LIT: usize = 100;
const NOWHERE: Vec2 = Vec2::splat(-1000.0);
/// Digits turn this part of the way towards the camera.
const DIGIT_TURN: f32 = 0.35;
/// In widths of the window.
const CLOUDS_PER_SECOND: f32 = 0.006;
const CLOUDS_PER_RADIAN: f32 = 0.12;

/// `common.wgsl` says what each field means.
#[derive(Resource, ShaderType, Clone, Default)]
pub struct SceneUniform {
    clip_from_world: Mat4,
    tiles: [Vec4; 10],
    digits: [Vec4; 10],
    pips: [Vec4; 10],
    pub sky: SkyUniform,
    felt: Vec4,
    gold: Vec4,
    heading: Vec4,
    ghost: Vec4,
    stone: Vec4,
    footprint: Vec4,
    viewport: Vec4,
    pub eye: Vec3,
    spotlight: f32,
    knock: Vec3,
    clouds: f32,
    hidden: Vec2,
    arrow: Vec2,
    size: Vec2,
    right: Vec2,
    pub window: Vec2,
    gap: f32,
    rim: f32,
    origin: f32,
}

/// The sky is painted again whenever this changes.
#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
pub struct SkyUniform {
    top: Vec3,
    number: u32,
    middle: Vec3,
    aspect: f32,
    bottom: Vec3,
    glow: Vec3,
}

impl SkyUniform {
    fn new(sky: Sky, window: Vec2) -> Self {
        let root = |colour| linear(colour).xyz().map(f32::sqrt);
        Self {
            top: root(sky.top()),
            number: sky.number() as u32,
            middle: root(sky.middle()),
            aspect: window.x / window.y,
            bottom: root(sky.bottom()),
            glow: root(sky.glow()),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneUniform>()
        .add_systems(Update, compose.in_set(Stage::Dress));
}

fn by_number(colour: fn(u8) -> Color32) -> [Vec4; 10] {
    std::array::from_fn(|number| match number {
        0 => linear(palette::FLOOR),
        _ => linear(colour(number as u8)),
    })
}

#[derive(SystemParam)]
struct Furniture<'w, 's> {
    tray: Single<'w, 's, &'static Tray>,
    arrow: Single<'w, 's, &'static HeadingArrow>,
    drift: Res<'w, Drift>,
}

fn compose(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    camera: Res<CameraView>,
    orbit: Res<Orbit>,
    settings: Res<Saved<Settings>>,
    furniture: Furniture,
    mut uniform: ResMut<SceneUniform>,
) {
    let Furniture { tray, arrow, drift } = furniture;
    let lens = &camera.lens;
    let square_right = Vec2::from_angle(-orbit.square_yaw());
    let screen_right = (lens.rotation * Vec3::X).xz();
    let jolt = arrow.jolt * f32::from(!settings.reduce_motion);
    let has_tray = spec.has_board && spec.sky.is_none();
    *uniform = SceneUniform {
        clip_from_world: lens.clip_from_world() * Mat4::from_translation(jolt),
        tiles: by_number(palette::tile),
        digits: by_number(palette::digit),
        pips: by_number(palette::pips),
        sky: SkyUniform::new(spec.sky.unwrap_or_default(), lens.window),
        felt: linear(palette::FELT),
        gold: linear(palette::GOLD),
        heading: linear(palette::HEADING),
        ghost: linear(palette::GHOST),
        stone: spec.sky.map_or(Vec4::ZERO, |sky| linear(sky.stone())),
        footprint: NOWHERE.extend(0.0).extend(0.0),
        viewport: (lens.viewport.min, lens.viewport.max).into(),
        eye: lens.eye(),
        clouds: (drift.seconds * CLOUDS_PER_SECOND - orbit.yaw * CLOUDS_PER_RADIAN).rem_euclid(1.0),
        arrow: NOWHERE,
        size: spec.sky.map_or(tray.size(), |_| size_of(&board)),
        right: square_right
            .lerp(screen_right, DIGIT_TURN)
            .normalize_or(square_right),
        window: lens.window,
        gap: tray::GAP,
        rim: tray::rim_width(size_of(&board)) * f32::from(has_tray),
        origin: settings.origin() as f32,
        ..default()
    };
    if let Some(die) = spec.die {
        let corners = pose::corners(&die);
        let footprint = corners.fold(Rect::EMPTY, |area, corner| area.union_point(corner.xz()));
        let [half_width, half_depth] = footprint.half_size().into();
        uniform.footprint = footprint.center().extend(half_width).extend(half_depth);

        let place = pose::world_from_die(&die);
        uniform.hidden =
            pose::hidden_by_die(place.translation, lens) * place.scale.y / pose::DIE_CELLS;
        let smallness = 3.0 - 2.0 * lens.scale_at(place.translation) / SMALL_CELL_PIXELS;
        let is_crowded = orbit.follows && has_tray && board.area() > MOST_CELLS_EVENLY_LIT;
        let smallness = smallness.max(0.8 * f32::from(is_crowded));
        uniform.spotlight = SPOTLIGHT * smallness.clamp(0.0, 1.0) * f32::from(spec.focus.is_none());
    }
    if let Some(at) = arrow.at {
        uniform.arrow = lens.behind(at).xz();
    }
    if let Some((die, heading)) = spec.die.zip(spec.arrow.map(|arrow| arrow.heading)) {
        let on_rim = pose::centre(die.cell) + 0.6 * pose::direction(heading);
        uniform.knock = on_rim.xz().extend(arrow.knock);
    }
}
