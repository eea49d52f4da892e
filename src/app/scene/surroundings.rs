//! What is round the board: the felt or the sky, and the pane that an overflowing table is cut to.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use bevy::prelude::*;

use super::draw_list::{DrawList, Surface};
use super::shapes::{Fixed, MeshBuilder, SQUARE};
use super::tray::{self, Tray};
use super::tween::{Timing, Tween};
use super::{CameraView, Drawing, SceneSpec};
use crate::app::frame::{Clock, Pacing};
use crate::app::saved::Saved;
use crate::store::Settings;

/// The radius of the pool of light, in distances from the tray's middle to its outer edge.
const POOL_REACH: f32 = 1.6;
const CORNER_RADIUS_PIXELS: f32 = 14.0;
const BORDER_SECONDS: f32 = 0.2;

/// One unit in radius.
static DISC: Fixed = LazyLock::new(|| {
    const SIDES: u8 = 24;
    let corner = |step| Vec2::from_angle(-TAU * f32::from(step) / f32::from(SIDES));
    let corners: Vec<_> = (0..SIDES)
        .map(|step| corner(step).extend(0.0).xzy())
        .collect();
    let mut mesh = MeshBuilder::default();
    mesh.facet(&corners, Vec2::ZERO);
    mesh.build()
});

/// `border.wgsl` puts its inner corners inside the viewport, and its outer ones at the window's.
static FRAME: Fixed = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    let mut last_rib = Vec::new();
    for (x, y) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)] {
        let corner = |is_outer| mesh.vertex(Vec3::new(x, y, is_outer), Vec3::Z, Vec2::ZERO);
        let rib = [0.0, 1.0].map(corner).to_vec();
        mesh.skin(&last_rib, &rib);
        last_rib = rib;
    }
    mesh.build()
});

/// The time that clouds and glints go by. It asks for no frames, so they stop when the game sleeps.
#[derive(Resource, Default)]
pub struct Drift {
    pub seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Drift>()
        .add_systems(Update, (drift, draw_border).in_set(Drawing::Motion))
        .add_systems(Update, draw_background.in_set(Drawing::Things));
}

fn drift(clock: Res<Clock>, settings: Res<Saved<Settings>>, mut drift: ResMut<Drift>) {
    if !settings.reduce_motion {
        drift.seconds += clock.delta_seconds();
    }
}

/// Beyond the pool of light the felt is the clear colour, which costs nothing.
fn draw_background(spec: Res<SceneSpec>, tray: Res<Tray>, mut list: ResMut<DrawList>) {
    if spec.sky.is_some() {
        list.add(Surface::Sky, &SQUARE, default());
        return;
    }
    let size = tray.size();
    let radii = POOL_REACH * (size / 2.0 + tray::GAP + tray::rim_width(size));
    let place = Transform::from_translation((size / 2.0).extend(tray::BOTTOM).xzy());
    list.add(
        Surface::Felt,
        &DISC,
        place.with_scale(radii.extend(1.0).xzy()),
    );
}

fn draw_border(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    settings: Res<Saved<Settings>>,
    mut strength: Local<Tween>,
    mut pacing: ResMut<Pacing>,
    mut list: ResMut<DrawList>,
) {
    let is_needed = spec.sky.is_none() && camera.overflows;
    let timing = Timing::now(BORDER_SECONDS)
        .stretched(f32::from(!settings.reduce_motion && spec.sky.is_none()));
    strength.aim(f32::from(is_needed), timing);
    if strength.advance(clock.delta_seconds()) {
        pacing.keep_moving();
    }
    let strength = strength.value();
    list.clip = (strength == 1.0).then_some(camera.lens.viewport);
    if strength > 0.0 {
        list.add(Surface::Border, &FRAME, default())
            .amounts(Vec4::new(strength, CORNER_RADIUS_PIXELS, 0.0, 0.0));
    }
}
