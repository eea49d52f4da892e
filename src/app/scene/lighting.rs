//! Fills in the uniform that every shader reads: the colours, the die's shadow and what digits avoid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::arrow::HeadingArrow;
use super::marks::SMALL_CELL_PIXELS;
use super::material::{Look, Materials, ToyMaterial};
use super::orbit::size_of;
use super::tray::{self, Tray};
use super::{CameraView, Drawing, Orbit, SceneSpec, pose, table};
use crate::app::palette;
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// How far from the arrow the middle of a digit must be.
const ARROW_CLEARANCE_CELLS: f32 = 0.6;
/// How much of their light the far tiles lose when the die is hard to find.
const SPOTLIGHT: f32 = 0.2;
const NOWHERE: Vec2 = Vec2::splat(-1000.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, compose.pipe(apply).in_set(Drawing::Light));
}

fn linear(colour: Color32) -> Vec4 {
    let colour = Color::srgb_u8(colour.r(), colour.g(), colour.b());
    colour.to_linear().to_vec4()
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
    arrow: Single<'w, 's, (&'static HeadingArrow, &'static Transform)>,
}

fn compose(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    camera: Res<CameraView>,
    orbit: Res<Orbit>,
    settings: Res<Saved<Settings>>,
    furniture: Furniture,
) -> Look {
    let mut look = Look {
        tiles: by_number(palette::tile),
        digits: by_number(palette::digit),
        pips: by_number(palette::pips),
        felt: linear(palette::FELT),
        gold: linear(palette::GOLD),
        heading: linear(palette::HEADING),
        ghost: linear(palette::GHOST),
        footprint: NOWHERE.xyxy(),
        size: furniture.tray.size(),
        pool: table::pool_radii(furniture.tray.size()),
        right: Vec2::from_angle(-orbit.square_yaw()),
        gap: tray::GAP,
        rim: tray::rim_width(size_of(&board)) * f32::from(spec.has_board),
        origin: settings.origin() as f32,
        ..default()
    };
    if let Some(die) = spec.die {
        let beside = spec
            .ghost
            .filter(|ghost| ghost.cell == die.cell && ghost.tip == die.tip);
        let corners = [die]
            .into_iter()
            .chain(beside)
            .flat_map(|die| pose::corners(&die));
        let footprint = corners.fold(Rect::EMPTY, |area, corner| area.union_point(corner.xz()));
        let [half_width, half_depth] = footprint.half_size().into();
        look.footprint = footprint.center().extend(half_width).extend(half_depth);

        let top = footprint.center().extend(pose::DIE_CELLS).xzy();
        let hidden = camera.lens.behind(top).xz();
        look.obstacles[0] = hidden.extend(pose::DIE_CLEARANCE_CELLS).extend(0.0);
        let smallness = 2.0 - 1.5 * camera.lens.scale_at(top) / SMALL_CELL_PIXELS;
        look.spotlight = SPOTLIGHT * smallness.clamp(0.0, 1.0);
    }
    if spec.arrow.is_some() {
        let (arrow, transform) = *furniture.arrow;
        let at = transform.translation.xz();
        look.obstacles[1] = at.extend(ARROW_CLEARANCE_CELLS).extend(0.0);
        look.knock = at.extend(arrow.knock);
    }
    look
}

fn apply(
    In(look): In<Look>,
    handles: Res<Materials>,
    mut materials: ResMut<Assets<ToyMaterial>>,
    mut applied: Local<Look>,
) {
    if *applied == look {
        return;
    }
    for handle in handles.all() {
        if let Some(mut material) = materials.get_mut(handle) {
            material.look = look.clone();
        }
    }
    *applied = look;
}
