//! The heading, as a solid arrow that travels with the die and swings round it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::material::{Materials, Surface, colour_tag};
use super::shapes::{MeshBuilder, visible_if};
use super::spec::SceneSpec;
use super::tiles::Heights;
use super::tween::{Timing, Tween};
use super::{CameraView, Drawing, die, pose, tray};
use crate::app::frame::{Clock, Pacing};
use crate::app::palette;
use crate::app::playback::{Beat, Board, Motion};

/// From the middle of the die to the middle of the arrow.
const REACH_CELLS: f32 = 0.555;
/// It goes this much further out when it points away, so that the die does not hide it.
const PEEK_CELLS: f32 = 0.22;
/// How far it draws back before it strikes the rim.
const WIND_UP_CELLS: f32 = 0.1;
const THICKNESS: f32 = 0.07;
/// The turn waits until the landing has been seen.
const SWING: Timing = Timing {
    delay_seconds: 0.14,
    seconds: 0.28,
};

#[derive(Component, Default)]
pub struct HeadingArrow {
    /// In radians, and not wrapped, so that it always swings the short way.
    bearing: Tween,
    /// How hard it is pressed against the rim, from 0 to 1.
    pub knock: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (swing, place).chain().in_set(Drawing::Things));
}

fn spawn(materials: Res<Materials>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    commands.spawn((
        HeadingArrow::default(),
        Mesh3d(meshes.add(arrowhead())),
        materials.of(Surface::Solid),
        colour_tag(palette::HEADING),
    ));
}

fn swing(
    clock: Res<Clock>,
    spec: Res<SceneSpec>,
    motion: Res<Motion>,
    mut arrow: Single<&mut HeadingArrow>,
    mut pacing: ResMut<Pacing>,
) {
    /// The knock dies away over this part of a reversal.
    const KNOCK_LENGTH: f32 = 0.45;
    arrow.knock = 0.0;
    let Some(displayed) = spec.arrow else { return };
    let wanted = pose::bearing(displayed.heading);
    if let Some(time) = displayed.reversing {
        let since_impact = time - Beat::IMPACT;
        let swung = EaseFunction::SmoothStep.sample_clamped(since_impact / (1.0 - Beat::IMPACT));
        arrow.bearing = Tween::resting(wanted + PI * swung);
        if since_impact >= 0.0 {
            arrow.knock = (1.0 - since_impact / KNOCK_LENGTH).max(0.0);
        }
        return;
    }
    let turn = (wanted - arrow.bearing.target() + PI).rem_euclid(TAU) - PI;
    let mut timing = SWING.stretched(motion.stretch());
    if !motion.is_still() {
        timing.delay_seconds = 0.0;
    }
    if turn.abs() > 1e-3 || timing.seconds == 0.0 {
        let target = arrow.bearing.target() + turn;
        arrow.bearing.aim(target, timing);
    }
    if arrow.bearing.advance(clock.delta_seconds()) {
        pacing.keep_moving();
    }
}

fn place(
    spec: Res<SceneSpec>,
    board: Res<Board>,
    heights: Res<Heights>,
    camera: Res<CameraView>,
    arrow: Single<(&HeadingArrow, &mut Transform, &mut Visibility)>,
) {
    /// How much the arrow is flattened at the moment of a knock.
    const SQUASH: f32 = 0.45;
    let (arrow, mut transform, mut visibility) = arrow.into_inner();
    let both = spec.arrow.zip(spec.die);
    visibility.set_if_neq(visible_if(both.is_some()));
    let Some((displayed, figure)) = both else {
        return;
    };

    let rotation = Quat::from_rotation_y(arrow.bearing.value());
    let way = rotation * Vec3::X;
    let die = pose::world_from_die(&figure).translation;
    let hidden = camera.lens.behind(die.with_y(pose::DIE_CELLS)) - die.with_y(0.0);
    let peek = (way.dot(hidden) / 2.0).clamp(0.0, PEEK_CELLS);
    let wind_up = displayed
        .reversing
        .map_or(0.0, |time| (PI * (time / Beat::IMPACT).min(1.0)).sin());
    let at = die + way * (REACH_CELLS + peek - WIND_UP_CELLS * wind_up);

    // It bridges two tiles, or a tile and the rim, and rests on the higher.
    let ahead = at + way * 0.25;
    let is_inside = ahead.x >= 0.0 && ahead.z >= 0.0;
    let cell_ahead = board
        .cell(ahead.z as usize, ahead.x as usize)
        .filter(|_| is_inside);
    let height_ahead = cell_ahead.map_or(tray::TOP, |cell| heights.of(cell));
    *transform = Transform {
        translation: at.with_y(die::ground(&figure, &board, &heights).max(height_ahead)),
        rotation,
        scale: Vec3::new(1.0 - SQUASH * arrow.knock, 1.0, 1.0 + SQUASH * arrow.knock),
    };
}

/// It points along +x, and has a chamfered top.
fn arrowhead() -> Mesh {
    const CHAMFER: f32 = 0.8;
    // Anticlockwise from above, starting at the tip.
    let outline = [
        (0.24, 0.0),
        (-0.03, -0.19),
        (-0.02, -0.075),
        (-0.19, -0.075),
        (-0.19, 0.075),
        (-0.02, 0.075),
        (-0.03, 0.19),
    ];
    let ring = |scale: f32, height| outline.map(|(x, z)| Vec3::new(x * scale, height, z * scale));
    let rings = [
        ring(1.0, 0.0),
        ring(1.0, THICKNESS * 0.6),
        ring(CHAMFER, THICKNESS),
    ];
    let mut mesh = MeshBuilder::default();
    for pair in rings.windows(2) {
        for here in 0..outline.len() {
            let next = (here + 1) % outline.len();
            mesh.facet(
                &[pair[0][here], pair[0][next], pair[1][next], pair[1][here]],
                Vec2::ZERO,
            );
        }
    }
    mesh.facet(&rings[2], Vec2::ZERO);
    mesh.build()
}
