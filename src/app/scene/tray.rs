//! The wooden tray: four mitred sides.

use std::sync::Arc;

use bevy::prelude::*;

use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model};
use super::pose::size_of;
use super::spec::SceneSpec;
use super::stage::SceneSet;
use super::tile_mesh;
use super::tween::{Animator, Timing, Tween};
use crate::app::playback::Board;
use crate::app::saved::Saved;
use crate::store::Settings;

/// The gap between the outermost cells and the rim.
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

/// The tray stretches from the size of one board to that of the next.
#[derive(Component, Default)]
#[require(Visual)]
pub struct Tray {
    cols: Tween,
    rows: Tween,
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
    app.world_mut().spawn(Tray::default());
    app.add_systems(Update, stretch.in_set(SceneSet::Animate));
}

fn stretch(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    settings: Res<Saved<Settings>>,
    mut animator: Animator,
    tray: Single<(&mut Tray, &mut Visual, &mut Transform, &mut Visibility)>,
) {
    let (mut tray, mut visual, mut transform, mut visibility) = tray.into_inner();
    let size = size_of(&board);
    if size != tray.wanted_size() {
        *visual = Visual::new(&model(size), Material::Tray);
        let moves = tray.wanted_size() != Vec2::ZERO && !settings.reduce_motion;
        let timing = Timing::now(RESIZE_SECONDS).stretched(f32::from(moves));
        tray.cols.aim(size.x, timing);
        tray.rows.aim(size.y, timing);
    }
    animator.advance(&mut tray.cols);
    animator.advance(&mut tray.rows);
    let scale = (tray.size() / size).extend(1.0).xzy();
    transform.set_if_neq(Transform::from_scale(scale));
    visibility.set_if_neq(shown_if(spec.has_board && spec.sky.is_none()));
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
