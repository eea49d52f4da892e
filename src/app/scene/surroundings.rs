//! What is round the board: the felt or the sky, and the pane that an overflowing table is cut to.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use bevy::prelude::*;

use super::camera::CameraView;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, StaticModel, scatter};
use super::spec::SceneSpec;
use super::stage::SceneSet;
use super::tray::{self, Tray};
use super::tween::{Animator, Timing, Tween};
use crate::app::saved::Saved;
use crate::store::Settings;

/// The radius of the pool of light, in distances from the tray's middle to its outer edge.
const POOL_REACH: f32 = 1.6;
const BORDER_SECONDS: f32 = 0.2;

/// The pool of light on the felt, one unit in radius.
static DISC: StaticModel = LazyLock::new(|| {
    const SIDES: u8 = 24;
    let corner = |step| Vec2::from_angle(-TAU * f32::from(step) / f32::from(SIDES));
    let corners: Vec<_> = (0..SIDES)
        .map(|step| corner(step).extend(0.0).xzy())
        .collect();
    let mut mesh = MeshBuilder::default();
    mesh.facet(&corners, Vec2::ZERO);
    mesh.build()
});

/// A grid from 0 to 1 across the window and down it, then the stars. See `sky.wgsl`.
static SKY: StaticModel = LazyLock::new(|| {
    const STEPS: u8 = 14;
    const STARS: usize = 70;
    let mut mesh = MeshBuilder::default();
    let mut last_rib = Vec::new();
    let steps = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    for x in steps() {
        let rib: Vec<_> = steps()
            .map(|y| mesh.vertex(Vec3::new(x, y, 0.0), Vec3::ZERO, Vec2::ZERO))
            .collect();
        mesh.skin(&last_rib, &rib);
        last_rib = rib;
    }
    for star in 0..STARS {
        let [x, y, size] = [0, 1, 2].map(|choice| scatter(3 * star + choice));
        // The stars keep below the top bar, and give way to the glow.
        let at = Vec3::new(x, 0.08 + 0.45 * y, 0.0);
        let brightness = Vec2::X * (0.3 + 0.5 * size) * (1.01 - y);
        let corners = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y]
            .map(|way| mesh.vertex(at, way * (1.2 + size), brightness));
        mesh.quad(corners);
    }
    mesh.build()
});

/// A frame. `border.wgsl` puts its inner corners in the viewport, and its outer at the window's.
static FRAME: StaticModel = LazyLock::new(|| {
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

/// The felt or the sky.
#[derive(Component)]
#[require(Visual)]
struct Background;

/// How strongly the pane's edge is drawn.
#[derive(Component, Default)]
#[require(Visual)]
struct Border(Tween);

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Background);
    app.world_mut().spawn(Border::default());
    app.add_systems(
        Update,
        (dress_background, cut_to_pane).in_set(SceneSet::Place),
    );
}

/// Beyond the pool of light the felt is the clear colour, which costs nothing.
fn dress_background(
    spec: Res<SceneSpec>,
    tray: Single<&Tray>,
    background: Single<(&mut Visual, &mut Transform), With<Background>>,
) {
    let (mut visual, mut transform) = background.into_inner();
    *visual = match spec.sky {
        Some(_) => Visual::new(&SKY, Material::Sky),
        None => Visual::new(&DISC, Material::Felt),
    };
    let size = tray.size();
    let radii = POOL_REACH * (size / 2.0 + tray::GAP + tray::rim_width(size));
    let place = Transform::from_translation((size / 2.0).extend(tray::BOTTOM).xzy());
    transform.set_if_neq(place.with_scale(radii.extend(1.0).xzy()));
}

fn cut_to_pane(
    spec: Res<SceneSpec>,
    settings: Res<Saved<Settings>>,
    mut camera: ResMut<CameraView>,
    mut animator: Animator,
    border: Single<(&mut Border, &mut Visual, &mut Visibility)>,
) {
    let (mut border, mut visual, mut visibility) = border.into_inner();
    let is_needed = spec.sky.is_none() && camera.overflows;
    let timing = Timing::now(BORDER_SECONDS)
        .stretched(f32::from(!settings.reduce_motion && spec.sky.is_none()));
    border.0.aim(f32::from(is_needed), timing);
    let strength = animator.advance(&mut border.0);
    camera.clip = (strength == 1.0).then_some(camera.lens.viewport);
    visibility.set_if_neq(shown_if(strength > 0.0));
    *visual = Visual::new(&FRAME, Material::Border { strength });
}
