//! How the die and its ghost look. `board.rs` moves the die.

use std::f32::consts::FRAC_PI_4;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::board::{Die, Ground};
use super::material::{Material, Visual, shown_if};
use super::model::{MeshBuilder, Model, StaticModel};
use super::pose::{self, EDGE_RADIUS};
use super::spec::{DiePose, SceneSpec};
use super::stage::SceneSet;
use super::tween::{Animator, Timing, Tween};
use crate::solver::Side;

/// The segments in each half of a rounded edge.
const EDGE_PIECES: u8 = 4;
const CLEARING_SECONDS: f32 = 0.18;

static ROUNDED_CUBE: StaticModel = LazyLock::new(rounded_cube);

/// The two ways of asking to see the bottom face.
#[derive(Resource, Default)]
pub struct SeeThrough {
    pub by_key: bool,
    pub by_pointer: bool,
}

/// The die of the program that is being checked.
#[derive(Component)]
pub struct GhostDie;

/// The near faces of a die, or the far ones, which are a child of the near ones.
#[derive(Component)]
#[require(Visual)]
struct Faces {
    is_ghost: bool,
    is_inside: bool,
}

pub fn plugin(app: &mut App) {
    let body = |is_ghost| {
        let faces = |is_inside| Faces {
            is_ghost,
            is_inside,
        };
        (faces(false), children![faces(true)])
    };
    app.world_mut().spawn((Die, body(false)));
    app.world_mut().spawn((GhostDie, body(true)));
    app.init_resource::<SeeThrough>()
        .add_systems(Update, move_ghost.in_set(SceneSet::Place))
        .add_systems(Update, dress.in_set(SceneSet::Dress));
}

fn move_ghost(
    spec: Res<SceneSpec>,
    ground: Ground,
    mut ghost: Single<&mut Transform, With<GhostDie>>,
) {
    if let Some(pose) = &spec.ghost {
        ghost.set_if_neq(ground.place(pose));
    }
}

/// The pips on each face of the model.
fn faces_of(die: &DiePose) -> [u8; 6] {
    Side::ALL.map(|home| {
        let side = pose::whereabouts(die.die, home);
        let pips = match die.faces {
            Some(faces) => faces[side as usize].filter(|pips| (1..=6).contains(pips)),
            None => Some(die.die.face(side).pips()),
        };
        pips.unwrap_or(0)
    })
}

fn dress(
    spec: Res<SceneSpec>,
    asked: Res<SeeThrough>,
    mut animator: Animator,
    mut clarity: Local<Tween>,
    mut dice: Query<(&Faces, &mut Visual, &mut Visibility)>,
) {
    let is_clear = spec.can_see_through && (asked.by_key || asked.by_pointer);
    clarity.aim(f32::from(is_clear), Timing::now(CLEARING_SECONDS));
    let clarity = animator.advance(&mut clarity);
    for (faces, mut visual, mut visibility) in &mut dice {
        let pose = if faces.is_ghost { spec.ghost } else { spec.die };
        let pose = pose.filter(|_| !faces.is_inside || clarity > 0.0);
        visibility.set_if_neq(shown_if(pose.is_some()));
        let Some(pose) = pose else { continue };
        let material = Material::Die {
            faces: faces_of(&pose),
            // Only a checked program gives a die faces of its own.
            is_ghost: pose.faces.is_some(),
            clarity,
            is_inside: faces.is_inside,
        };
        *visual = Visual::new(&ROUNDED_CUBE, material);
    }
}

/// One unit wide. Each face is a grid whose outer rows are wrapped round the edges.
fn rounded_cube() -> Arc<Model> {
    let core = 0.5 - EDGE_RADIUS;
    let angle = |step| FRAC_PI_4 * f32::from(step) / f32::from(EDGE_PIECES);
    let outer_half = (0..=EDGE_PIECES).map(|step| core + EDGE_RADIUS * angle(step).tan());
    let inner_half = outer_half.clone().rev().map(|line| -line);
    let lines: Vec<_> = inner_half.chain(outer_half).collect();

    let mut mesh = MeshBuilder::default();
    for normal in Side::ALL.map(pose::normal) {
        let across = normal.yzx();
        let down = across.cross(normal);
        let mut last_row: Vec<u32> = Vec::new();
        for &x in &lines {
            let wrapped = |&y: &f32| {
                let on_cube = normal * 0.5 + across * x + down * y;
                let on_core = on_cube.clamp(Vec3::splat(-core), Vec3::splat(core));
                let outward = (on_cube - on_core).normalize();
                mesh.vertex(on_core + outward * EDGE_RADIUS, outward, Vec2::ZERO)
            };
            let row: Vec<_> = lines.iter().map(wrapped).collect();
            mesh.skin(&row, &last_row);
            last_row = row;
        }
    }
    mesh.build()
}
