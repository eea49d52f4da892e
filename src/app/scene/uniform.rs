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
use super::sky::{Hour, Sky};
use super::spec::SceneSpec;
use super::stage::SceneSet;
use super::sunrise::Sunrise;
use super::swing::Thump;
use super::tray::{self, Tray};
use crate::app::palette;
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// How much light the tiles far from the die lose, when the die is hard to find.
const SPOTLIGHT: f32 = 0.45;
const MOST_CELLS_EVENLY_LIT: usize = 100;
const NOWHERE: Vec2 = Vec2::splat(-1000.0);
/// Digits turn this part of the way towards the camera.
const DIGIT_TURN: f32 = 0.35;
/// The stars go once across the window in so many radians of orbit.
const RADIANS_PER_WINDOW: f32 = 4.0;
const SUNRISE_LIGHT: Vec3 = Vec3::new(1.22, 1.06, 0.9);

/// `common.wgsl` says what each field means.
#[derive(Resource, ShaderType, Clone, Default)]
pub struct SceneUniform {
    clip_from_world: Mat4,
    tiles: [Vec4; 10],
    digits: [Vec4; 10],
    pips: [Vec4; 10],
    sky: SkyUniform,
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
    sunlight: Vec3,
    hidden: Vec2,
    arrow: Vec2,
    size: Vec2,
    right: Vec2,
    pub window: Vec2,
    gap: f32,
    rim: f32,
    origin: f32,
}

#[derive(ShaderType, Clone, Copy, Default)]
struct SkyUniform {
    top: Vec3,
    night: f32,
    middle: Vec3,
    sunrise: f32,
    bottom: Vec3,
    stars_turned: f32,
    glow: Vec3,
    cloud: Vec3,
    wall: Vec3,
    roof: Vec3,
}

impl SkyUniform {
    fn new(sky: Sky, sunrise: f32, yaw: f32) -> Self {
        let root = |colour| linear(colour).xyz().map(f32::sqrt);
        let colours = sky.at_sunrise(sunrise);
        let night = match sky.hour() {
            Hour::Day => 0.0,
            Hour::Dusk => 0.5,
            Hour::Night => 1.0,
        };
        Self {
            top: root(colours.top),
            night: night * (1.0 - sunrise),
            middle: root(colours.middle),
            sunrise,
            bottom: root(colours.bottom),
            stars_turned: yaw / RADIANS_PER_WINDOW,
            glow: root(colours.glow),
            cloud: root(colours.cloud),
            wall: root(colours.wall),
            roof: root(colours.roof),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneUniform>()
        .add_systems(Update, compose.in_set(SceneSet::Dress));
}

fn by_number(colour: fn(u8) -> Color32) -> [Vec4; 10] {
    std::array::from_fn(|number| linear(colour(number as u8)))
}

#[derive(SystemParam)]
struct Moving<'w, 's> {
    tray: Single<'w, 's, &'static Tray>,
    arrow: Single<'w, 's, &'static HeadingArrow>,
    sunrise: Res<'w, Sunrise>,
    thump: Res<'w, Thump>,
}

fn compose(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    camera: Res<CameraView>,
    orbit: Res<Orbit>,
    settings: Res<Saved<Settings>>,
    moving: Moving,
    mut uniform: ResMut<SceneUniform>,
) {
    let Moving {
        tray,
        arrow,
        sunrise,
        thump,
    } = moving;
    let lens = &camera.lens;
    let square_right = Vec2::from_angle(-orbit.square_yaw());
    let screen_right = (lens.rotation * Vec3::X).xz();
    let jolt = (arrow.jolt + thump.offset()) * f32::from(!settings.reduce_motion);
    let has_tray = spec.has_board && spec.sky.is_none();
    *uniform = SceneUniform {
        clip_from_world: lens.clip_from_world() * Mat4::from_translation(jolt),
        tiles: by_number(palette::tile),
        digits: by_number(palette::digit),
        pips: by_number(palette::pips),
        sky: SkyUniform::new(
            spec.sky.unwrap_or_default(),
            sunrise.light(),
            orbit.yaw + sunrise.yaw(),
        ),
        felt: linear(palette::FELT),
        gold: linear(palette::GOLD),
        heading: linear(palette::HEADING),
        ghost: linear(palette::GHOST),
        stone: spec
            .sky
            .map_or(Vec4::ZERO, |sky| linear(sky.colours().stone)),
        footprint: NOWHERE.extend(0.0).extend(0.0),
        viewport: (lens.viewport.min, lens.viewport.max).into(),
        eye: lens.eye(),
        sunlight: Vec3::ONE.lerp(SUNRISE_LIGHT, sunrise.light()),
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
