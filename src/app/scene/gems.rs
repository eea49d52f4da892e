//! Gems, which stand on the corner of a tile until the die takes them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::material::{Materials, Surface, colour_tag};
use super::shapes::MeshBuilder;
use super::spec::SceneSpec;
use super::tiles::Heights;
use super::tween::{Timing, Tween};
use super::{Drawing, pose};
use crate::app::frame::{Clock, Pacing};
use crate::app::palette;
use crate::app::playback::Motion;
use crate::solver::Cell;

/// On the far corner, where it hides no digit.
const CORNER: Vec3 = Vec3::new(0.3, 0.0, -0.2);
const RADIUS_CELLS: f32 = 0.2;
const LEAP_CELLS: f32 = 1.3;
const TAKING_SECONDS: f32 = 0.7;

#[derive(Component)]
struct GemOn(Cell);

/// 1 once the gem has leapt and gone.
#[derive(Component)]
struct Taken(Tween);

#[derive(Resource)]
struct Cut(Handle<Mesh>);

pub fn plugin(app: &mut App) {
    let cut = Cut(app.world_mut().add_asset(brilliant()));
    app.insert_resource(cut)
        .add_systems(Update, (set_out, place).chain().in_set(Drawing::Things));
}

fn set_out(
    spec: Res<SceneSpec>,
    cut: Res<Cut>,
    materials: Res<Materials>,
    gems: Query<(Entity, &GemOn)>,
    mut commands: Commands,
) {
    for (entity, on) in &gems {
        if !spec.gems.iter().any(|gem| gem.cell == on.0) {
            commands.entity(entity).despawn();
        }
    }
    for gem in &spec.gems {
        if !gems.iter().any(|(_, on)| on.0 == gem.cell) {
            commands.spawn((
                GemOn(gem.cell),
                Taken(Tween::resting(f32::from(gem.is_taken))),
                Mesh3d(cut.0.clone()),
                materials.of(Surface::Solid),
                colour_tag(palette::GEM),
            ));
        }
    }
}

fn place(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    motion: Res<Motion>,
    heights: Res<Heights>,
    mut gems: Query<(&GemOn, &mut Taken, &mut Transform)>,
    mut pacing: ResMut<Pacing>,
) {
    for (&GemOn(cell), mut taken, mut transform) in &mut gems {
        let is_taken = spec.gems.iter().any(|gem| gem.cell == cell && gem.is_taken);
        let timing = Timing::now(TAKING_SECONDS).stretched(motion.stretch().ceil().min(1.0));
        taken.0.aim(f32::from(is_taken), timing);
        if taken.0.advance(clock.delta_seconds()) {
            pacing.keep_moving();
        }
        let leap = taken.0.value();
        let shrunk = taken.0.eased(EaseFunction::BackIn);
        let height = heights.of(cell) + LEAP_CELLS * leap;
        *transform = Transform {
            translation: pose::centre(cell) + CORNER.with_y(height),
            rotation: Quat::from_rotation_y(TAU * leap),
            scale: Vec3::splat(RADIUS_CELLS * (1.0 - shrunk)),
        };
    }
}

/// It stands on its point, and is one unit in radius.
fn brilliant() -> Mesh {
    const FACETS: u8 = 6;
    let ring = |radius: f32, height: f32, step: u8| {
        let outward = Vec2::from_angle(-TAU * f32::from(step) / f32::from(FACETS));
        (outward * radius).extend(height).xzy()
    };
    let girdle = |step| ring(1.0, 1.35, step);
    let table = |step| ring(0.55, 1.85, step);
    let mut mesh = MeshBuilder::default();
    for step in 0..FACETS {
        let next = step + 1;
        mesh.facet(&[Vec3::ZERO, girdle(next), girdle(step)], Vec2::ZERO);
        mesh.facet(
            &[girdle(step), girdle(next), table(next), table(step)],
            Vec2::ZERO,
        );
    }
    mesh.facet(&(0..FACETS).map(table).collect::<Vec<_>>(), Vec2::ZERO);
    mesh.build()
}
