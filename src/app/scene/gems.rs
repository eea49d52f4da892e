//! Gems, which stand beside a tile's digit until the die takes them, and then fly to the count.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::board::Ground;
use super::camera::CameraView;
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, SQUARE, StaticModel, scatter};
use super::pose;
use super::spec::{Gem, SceneSpec, Shape};
use super::stage::{Drift, SceneSet};
use super::tween::{Animator, Timing, Tween};
use crate::app::palette;
use crate::app::playback::Motion;
use crate::app::saved::Saved;
use crate::store::Settings;

/// How far a gem stands to the right of its tile's digit, as the camera sees it.
const ASIDE_CELLS: f32 = 0.35;
const RADIUS_CELLS: f32 = 0.19;
const ARRIVING_RADIUS_PIXELS: f32 = 11.0;
const LEAP_CELLS: f32 = 1.2;
const FLIGHT_SECONDS: f32 = 0.75;
const GLINTS_PER_SECOND: f32 = 0.45;

/// A gem stands on its point, and is one unit in radius. u tells neighbouring facets apart.
static BRILLIANT: StaticModel = LazyLock::new(|| {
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

/// Where the HUD counts the gems, in logical pixels. A gem that is taken flies there.
#[derive(Resource, Default)]
pub struct GemCountAt(pub Vec2);

/// On a [`Gem`]: 1 once the gem has reached the count.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Flight(Tween);

/// The children of a [`Gem`].
#[derive(Component)]
enum GemPart {
    Stone,
    PoolOfLight,
    Glint,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<GemCountAt>()
        .add_systems(Update, match_spec.in_set(SceneSet::Spawn))
        .add_systems(Update, fly.in_set(SceneSet::Animate))
        .add_systems(Update, place.in_set(SceneSet::Place));
}

fn match_spec(spec: Res<SceneSpec>, mut gems: Query<(Entity, &mut Gem)>, mut commands: Commands) {
    let mut missing = spec.gems.clone();
    for (entity, mut gem) in &mut gems {
        match missing.iter().position(|it| it.cell == gem.cell) {
            Some(place) => *gem = missing.swap_remove(place),
            None => commands.entity(entity).despawn(),
        }
    }
    let mark = |shape, colour| Visual::new(&SQUARE, Material::Mark(shape, colour));
    for gem in missing {
        let stone = Visual::new(&BRILLIANT, Material::Solid(palette::GEM));
        let parts = children![
            (GemPart::Stone, stone),
            (GemPart::PoolOfLight, mark(Shape::Glow, palette::GEM)),
            (GemPart::Glint, mark(Shape::Glint, palette::TEXT)),
        ];
        commands.spawn((gem, Flight(Tween::resting(gem.is_taken.into())), parts));
    }
}

fn fly(
    motion: Res<Motion>,
    settings: Res<Saved<Settings>>,
    mut animator: Animator,
    mut gems: Query<(&Gem, &mut Flight, &mut Visibility)>,
) {
    for (gem, mut flight, mut visibility) in &mut gems {
        let flies = gem.is_taken && motion.stretch() > 0.0 && !settings.reduce_motion;
        let timing = Timing::now(FLIGHT_SECONDS * f32::from(flies));
        flight.0.aim(f32::from(gem.is_taken), timing);
        visibility.set_if_neq(shown_if(animator.advance(&mut flight.0) < 1.0));
    }
}

fn place(
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    ground: Ground,
    count: Res<GemCountAt>,
    drift: Res<Drift>,
    gems: Query<(&Gem, &Flight)>,
    mut parts: Query<(&GemPart, &ChildOf, &mut Transform)>,
) {
    let lens = &camera.lens;
    let goal = lens.unproject(count.0 + Vec2::Y * ARRIVING_RADIUS_PIXELS);
    let die = spec.die.map(|die| pose::world_from_die(&die).translation);
    for (part, parent, mut transform) in &mut parts {
        let Ok((&Gem { cell, .. }, flight)) = gems.get(parent.parent()) else {
            continue;
        };
        let flown = flight.0.eased(EaseFunction::Linear);
        let foot = pose::centre(cell).with_y(ground.height(cell) + 0.01);
        let home = foot + lens.rotation * Vec3::X * ASIDE_CELLS;
        // A gem that waits on the starting tile floats over the die.
        let from_die = die.map_or(1.0, |die| die.xz().distance(foot.xz()));
        let raised = Vec3::Y * pose::DIE_CELLS * (1.0 - from_die).clamp(0.0, 1.0);
        let way = EaseFunction::CubicIn.sample_clamped(flown);
        let at = (home + raised + lens.rotation * Vec3::Z * 0.3).lerp(goal, way)
            + Vec3::Y * LEAP_CELLS * (PI * flown.sqrt()).sin();
        let radius = RADIUS_CELLS.lerp(ARRIVING_RADIUS_PIXELS / lens.scale_at(goal), way);
        let phase = drift.seconds * GLINTS_PER_SECOND + scatter(cell.row() * 31 + cell.col());
        *transform = match part {
            GemPart::Stone => Transform {
                translation: at,
                // The gem leans away, so that it is seen from the side however steep the view.
                rotation: lens.rotation
                    * Quat::from_rotation_x(0.35)
                    * Quat::from_rotation_y(0.5 * drift.seconds + TAU * flown),
                scale: Vec3::splat(radius),
            },
            GemPart::PoolOfLight => {
                Transform::from_translation(home).with_scale(Vec3::splat(0.55 * (1.0 - flown)))
            }
            GemPart::Glint => Transform {
                translation: at + lens.rotation * Vec3::new(-0.5, 1.5, 2.5) * radius,
                rotation: lens.rotation * Quat::from_rotation_x(FRAC_PI_2),
                scale: Vec3::splat(radius * (1.2 + 1.6 * (PI * phase).sin().powi(16))),
            },
        };
    }
}
