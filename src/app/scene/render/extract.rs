//! Copies the visible entities into the render world, in the order in which they are drawn.

use std::sync::Arc;

use bevy::math::FloatOrd;
use bevy::prelude::*;
use bevy::render::Extract;
use bytemuck::{Pod, Zeroable};

use super::super::camera::CameraView;
use super::super::material::{Arguments, Blending, Material, Surface, Visual};
use super::super::model::{Model, Texels};
use super::super::stage::SmoothEdges;
use super::super::uniform::SceneUniform;

/// The second half of `Vertex` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    world_from_model_rows: [[f32; 4]; 3],
    tags: [u32; 2],
    amounts: [f32; 4],
}

/// One copy of a model.
pub struct Draw {
    pub surface: Surface,
    pub model: Arc<Model>,
    pub instance: Instance,
    /// The sort key within the surface's layer.
    order: (bool, usize, FloatOrd),
}

#[derive(Resource, Default)]
pub struct DrawList {
    pub uniform: SceneUniform,
    pub draws: Vec<Draw>,
    /// The texels of a flat board, if one is on show.
    pub cells: Option<Arc<Texels>>,
    /// In logical pixels. Nothing is drawn outside this.
    pub clip: Option<Rect>,
    pub is_smooth: bool,
}

pub fn extract(
    visuals: Extract<Query<(&Visual, &GlobalTransform, &InheritedVisibility)>>,
    uniform: Extract<Res<SceneUniform>>,
    camera: Extract<Res<CameraView>>,
    smooth: Extract<Res<SmoothEdges>>,
    mut list: ResMut<DrawList>,
) {
    list.uniform = uniform.clone();
    list.clip = camera.clip;
    list.is_smooth = smooth.0;
    list.cells = None;
    list.draws.clear();
    for (Visual { model, material }, transform, visibility) in &visuals {
        if !visibility.get() {
            continue;
        }
        if let Material::Flat(cells) = material {
            list.cells = Some(cells.clone());
        }
        let surface = material.surface();
        let distance = transform.translation().distance(uniform.eye);
        let order = match surface.cover {
            Blending::Blended => (material.is_on_top(), 0, FloatOrd(-distance)),
            // Copies of one model come together, so that they are drawn in one call, nearest first.
            _ => (false, Arc::as_ptr(model).addr(), FloatOrd(distance)),
        };
        let Arguments { tags, amounts } = material.arguments();
        let matrix = transform.to_matrix();
        list.draws.push(Draw {
            surface,
            model: model.clone(),
            instance: Instance {
                world_from_model_rows: [0, 1, 2].map(|row| matrix.row(row).into()),
                tags: tags.into(),
                amounts: amounts.into(),
            },
            order,
        });
    }
    list.draws
        .sort_by_key(|draw| (draw.surface.layer, draw.order));
}
