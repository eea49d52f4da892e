//! The wooden tray: four mitred sides.

use std::sync::Arc;

use bevy::prelude::*;

use super::draw_list::{DrawList, Model, Surface};
use super::orbit::size_of;
use super::shapes::MeshBuilder;
use super::tween::{Timing, Tween};
use super::{Drawing, SceneSpec, tile_mesh};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// Between the outermost cells and the rim.
pub const GAP: f32 = 0.03;
const TOP: f32 = -0.04;
pub const BOTTOM: f32 = -0.04 - tile_mesh::THICKNESS;
const CHAMFER: f32 = 0.028;
const RESIZE_SECONDS: f32 = 0.22;

/// A larger board has a wider rim, so that the numbers on it can be read.
pub fn rim_width(board_size: Vec2) -> f32 {
    const CELLS_PER_RIM: f32 = 26.0;
    (board_size.max_element() / CELLS_PER_RIM).clamp(0.38, 0.7)
}

/// It stretches from the size of one board to that of the next.
#[derive(Resource, Default)]
pub struct Tray {
    cols: Tween,
    rows: Tween,
    model: Option<Arc<Model>>,
}

impl Tray {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.cols.value(), self.rows.value())
    }

    fn wanted_size(&self) -> Vec2 {
        Vec2::new(self.cols.target(), self.rows.target())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Tray>()
        .add_systems(Update, stretch.in_set(Drawing::Motion))
        .add_systems(Update, draw.in_set(Drawing::Things));
}

fn stretch(
    clock: Res<Clock>,
    board: Res<Board>,
    settings: Res<Saved<Settings>>,
    mut tray: ResMut<Tray>,
    mut pacing: ResMut<Pacing>,
) {
    let size = size_of(&board);
    if size != tray.wanted_size() {
        let is_first = tray.model.replace(model(size)).is_none();
        let moves = !is_first && !settings.reduce_motion;
        let timing = Timing::now(RESIZE_SECONDS).stretched(f32::from(moves));
        tray.cols.aim(size.x, timing);
        tray.rows.aim(size.y, timing);
    }
    if tray.cols.advance(clock.delta_seconds()) | tray.rows.advance(clock.delta_seconds()) {
        pacing.keep_moving();
    }
}

fn draw(spec: Res<SceneSpec>, tray: Res<Tray>, mut list: ResMut<DrawList>) {
    if let Some(model) = &tray.model
        && spec.has_board
        && spec.sky.is_none()
    {
        let scale = (tray.size() / tray.wanted_size()).extend(1.0).xzy();
        list.add(Surface::Tray, model, Transform::from_scale(scale));
    }
}

/// u is the distance out from the inner wall, and v runs along the grain.
fn model(size: Vec2) -> Arc<Model> {
    let rim = rim_width(size);
    // Out from the inner wall, and up.
    let profile = [
        (0.0, BOTTOM),
        (0.0, TOP),
        (rim - CHAMFER, TOP),
        (rim, TOP - CHAMFER),
        (rim, BOTTOM),
    ]
    .map(Vec2::from);
    let at = |corner: Vec2, step: Vec2| size / 2.0 + corner * (size / 2.0 + GAP + step.x);
    let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let mut mesh = MeshBuilder::default();
    for (board_number, side) in (0_u8..).zip(sides) {
        for steps in profile.windows(2) {
            let facing = (steps[1] - steps[0]).perp().normalize();
            let normal = (side * facing.x).extend(facing.y).xzy();
            let [from, to] = [side - side.perp(), side + side.perp()].map(|corner| {
                [steps[0], steps[1]].map(|step| {
                    let at = at(corner, step);
                    // Each side is cut from its own length of wood.
                    let along = at.dot(side.perp()) + 7.3 * f32::from(board_number);
                    mesh.vertex(at.extend(step.y).xzy(), normal, Vec2::new(step.x, along))
                })
            });
            mesh.skin(&from, &to);
        }
    }
    mesh.build()
}
