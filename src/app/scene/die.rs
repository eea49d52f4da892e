//! The die and its ghost.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;

use super::pose::{self, EDGE_RADIUS};
use super::{Drawing, Rig, embed_shader, linear};
use crate::app::game::Show;
use crate::app::palette;
use crate::solver::{Die, Side};

/// For each half of a rounded edge.
const EDGE_SEGMENTS: usize = 5;
const GHOST_OPACITY: f32 = 0.85;
const SHADER: Handle<Shader> = uuid_handle!("b3a9e7d0-15c6-4f28-8e4b-70d2f6c3a819");

#[derive(Component, Clone, Copy)]
enum Role {
    True,
    Ghost,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
struct Look {
    colour: Vec4,
    eye: Vec3,
    faces: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct DieMaterial {
    #[uniform(0)]
    look: Look,
}

impl Material for DieMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

pub fn plugin(app: &mut App) {
    embed_shader(
        app,
        &SHADER,
        "die.wgsl",
        include_str!("../../../assets/shaders/die.wgsl"),
    );
    app.add_plugins(MaterialPlugin::<DieMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, place.in_set(Drawing::Things));
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<DieMaterial>>,
) {
    let mesh = meshes.add(rounded_cube());
    for role in [Role::True, Role::Ghost] {
        commands.spawn((
            role,
            Mesh3d(mesh.clone()),
            MeshMaterial3d(materials.add(DieMaterial::default())),
        ));
    }
}

fn place(
    (show, rig): (Res<Show>, Res<Rig>),
    mut dice: Query<(
        &Role,
        &mut Transform,
        &mut Visibility,
        &MeshMaterial3d<DieMaterial>,
    )>,
    mut materials: ResMut<Assets<DieMaterial>>,
) {
    for (role, mut transform, mut visibility, handle) in &mut dice {
        let (figure, colour) = match role {
            Role::True => (show.die, linear(palette::IVORY)),
            Role::Ghost => (show.ghost, linear(palette::GHOST).with_w(GHOST_OPACITY)),
        };
        visibility.set_if_neq(if figure.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let Some(figure) = figure else { continue };
        transform.set_if_neq(pose::world_from_die(&figure));
        let pips = |side| {
            figure
                .die
                .map_or(0, |die| Die::new(die.rules()).face(side).pips())
        };
        let faces = Side::ALL
            .into_iter()
            .rev()
            .fold(0, |faces, side| faces << 4 | u32::from(pips(side)));
        let look = Look {
            colour,
            eye: rig.lens.eye,
            faces,
        };
        if materials
            .get(handle)
            .is_some_and(|material| material.look != look)
            && let Some(mut material) = materials.get_mut(handle)
        {
            material.look = look;
        }
    }
}

/// One unit wide. Each side is a grid whose outer lines are bent onto the rounded edges.
fn rounded_cube() -> Mesh {
    let flat = 0.5 - EDGE_RADIUS;
    let bend = |step: usize| {
        flat + EDGE_RADIUS
            * (std::f32::consts::FRAC_PI_4 * step as f32 / EDGE_SEGMENTS as f32).tan()
    };
    let lines: Vec<f32> = (0..=EDGE_SEGMENTS)
        .rev()
        .map(|step| -bend(step))
        .chain((0..=EDGE_SEGMENTS).map(bend))
        .collect();
    let (mut positions, mut normals, mut uvs, mut sides, mut indices) =
        (vec![], vec![], vec![], vec![], vec![]);
    let count = lines.len() as u32;
    for (index, out) in Side::ALL.map(pose::normal).into_iter().enumerate() {
        let (across, first) = (out.yzx().abs(), positions.len() as u32);
        for uv in lines
            .iter()
            .flat_map(|&v| lines.iter().map(move |&u| Vec2::new(u, v)))
        {
            let on_cube = out * 0.5 + across * uv.x + out.cross(across) * uv.y;
            let core = on_cube.clamp(Vec3::splat(-flat), Vec3::splat(flat));
            normals.push((on_cube - core).normalize());
            positions.push(core + (on_cube - core).normalize() * EDGE_RADIUS);
            uvs.push(uv);
            sides.push([index as f32; 4]);
        }
        for corner in
            (0..count - 1).flat_map(|row| (0..count - 1).map(move |col| first + row * count + col))
        {
            indices.extend([0, 1, count + 1, 0, count + 1, count].map(|offset| corner + offset));
        }
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, sides)
    .with_inserted_indices(Indices::U32(indices))
}
