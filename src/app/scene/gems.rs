//! Gems, which stand beside a tile's digit until the die takes them, and then fly to the count.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::draw_list::{DrawList, Surface};
use super::shapes::{Fixed, MeshBuilder, scatter};
use super::spec::{SceneSpec, Shape};
use super::surroundings::Drift;
use super::tile_motion::TileMotions;
use super::tween::{Timing, Tween};
use super::{CameraView, Drawing, marks, pose};
use crate::app::frame::{Clock, Pacing};
use crate::app::palette;
use crate::app::playback::Motion;
use crate::app::saved::Saved;
use crate::solver::Cell;
use crate::store::Settings;

/// To the right of the digit, as the camera sees it.
const ASIDE_CELLS: f32 = 0.35;
const RADIUS_CELLS: f32 = 0.19;
const ARRIVING_RADIUS_PIXELS: f32 = 11.0;
const LEAP_CELLS: f32 = 1.2;
const FLIGHT_SECONDS: f32 = 0.75;
const GLINTS_PER_SECOND: f32 = 0.45;

/// It stands on its point, and is one unit in radius. u tells neighbouring facets apart.
static BRILLIANT: Fixed = LazyLock::new(|| {
    const FACETS: u8 = 8;
    let ring = |radius: f32, height: f32, step: f32| {
        let outward = Vec2::from_angle(-TAU * step / f32::from(FACETS));
        (outward * radius).extend(height).xzy()
    };
    let girdle = |step: u8| ring(1.0, 1.45, f32::from(step));
    let table = |step: u8| ring(0.58, 1.9, f32::from(step) + 0.5);
    let mut mesh = MeshBuilder::default();
    for step in 0..FACETS {
        let next = step + 1;
        let shade = |light: f32| Vec2::new(light + 0.1 * f32::from(step % 2), 0.0);
        mesh.facet(&[Vec3::ZERO, girdle(next), girdle(step)], shade(0.03));
        mesh.facet(&[girdle(step), girdle(next), table(step)], shade(0.0));
        mesh.facet(&[table(step), girdle(next), table(next)], shade(0.14));
    }
    mesh.facet(
        &(0..FACETS).map(table).collect::<Vec<_>>(),
        Vec2::new(0.3, 0.0),
    );
    mesh.build()
});

/// Where the gems are counted, in logical pixels.
#[derive(Resource, Default)]
pub struct GemCountAt(pub Vec2);

/// For each gem, 1 once it has reached the count.
#[derive(Resource, Default)]
struct Flights(HashMap<Cell, Tween>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Flights>()
        .add_systems(Update, (fly, draw).chain().in_set(Drawing::Things));
}

fn fly(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    motion: Res<Motion>,
    settings: Res<Saved<Settings>>,
    mut flights: ResMut<Flights>,
    mut pacing: ResMut<Pacing>,
) {
    let is_on_show = |cell| spec.gems.iter().any(|gem| gem.cell == cell);
    flights.0.retain(|&cell, _| is_on_show(cell));
    for gem in &spec.gems {
        let end = f32::from(gem.is_taken);
        let flight = flights.0.entry(gem.cell).or_insert(Tween::resting(end));
        let flies = gem.is_taken && motion.stretch() > 0.0 && !settings.reduce_motion;
        flight.aim(end, Timing::now(FLIGHT_SECONDS * f32::from(flies)));
        if flight.advance(clock.delta_seconds()) {
            pacing.keep_moving();
        }
    }
}

fn draw(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    motions: Res<TileMotions>,
    flights: Res<Flights>,
    count: Res<GemCountAt>,
    drift: Res<Drift>,
    mut list: ResMut<DrawList>,
) {
    let lens = &camera.lens;
    let goal = lens.unproject(count.0 + Vec2::Y * ARRIVING_RADIUS_PIXELS);
    for (&cell, flight) in &flights.0 {
        let flown = flight.eased(EaseFunction::Linear);
        if flown == 1.0 {
            continue;
        }
        let foot = pose::centre(cell).with_y(motions.height(cell) + 0.01);
        let home = foot + lens.rotation * Vec3::X * ASIDE_CELLS;
        // One that waits on the starting tile floats over the die.
        let from_die = spec.die.map_or(1.0, |die| {
            pose::world_from_die(&die)
                .translation
                .xz()
                .distance(foot.xz())
        });
        let raised = Vec3::Y * pose::DIE_CELLS * (1.0 - from_die).clamp(0.0, 1.0);
        let way = EaseFunction::CubicIn.sample_clamped(flown);
        let at = (home + raised + lens.rotation * Vec3::Z * 0.3).lerp(goal, way)
            + Vec3::Y * LEAP_CELLS * (PI * flown.sqrt()).sin();
        let radius = RADIUS_CELLS.lerp(ARRIVING_RADIUS_PIXELS / lens.scale_at(goal), way);
        let place = Transform {
            translation: at,
            // It leans away, so that it is seen from the side however steep the view.
            rotation: lens.rotation
                * Quat::from_rotation_x(0.35)
                * Quat::from_rotation_y(0.5 * drift.seconds + TAU * flown),
            scale: Vec3::splat(radius),
        };
        list.add(Surface::Solid, &BRILLIANT, place)
            .colour(palette::GEM);

        let pool = Transform::from_translation(home).with_scale(Vec3::splat(0.55 * (1.0 - flown)));
        marks::add(&mut list, Shape::Glow, palette::GEM, pool);
        let phase = drift.seconds * GLINTS_PER_SECOND + scatter(cell.row() * 31 + cell.col());
        let flash = (PI * phase).sin().powi(16);
        let glint = Transform {
            translation: at + lens.rotation * Vec3::new(-0.5, 1.5, 2.5) * radius,
            rotation: lens.rotation * Quat::from_rotation_x(FRAC_PI_2),
            scale: Vec3::splat(radius * (1.2 + 1.6 * flash)),
        };
        marks::add(&mut list, Shape::Glint, palette::TEXT, glint);
    }
}
