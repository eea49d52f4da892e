//! The draw calls.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::{CurrentView, RenderContext};
use bevy::render::view::ViewTarget;

use super::extract::{Draw, DrawList};
use super::pipelines::{PipelineKey, Pipelines};
use super::targets::Targets;
use super::upload::Uploads;

pub fn draw(
    current: Res<CurrentView>,
    cameras: Query<(&ViewTarget, &Targets)>,
    list: Res<DrawList>,
    uploads: Res<Uploads>,
    pipelines: Res<Pipelines>,
    cache: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (Ok((main, targets)), Some(scene)) = (cameras.get(current.0), &uploads.scene_group) else {
        return;
    };
    let encoder = context.command_encoder();
    let mut colour = main.get_unsampled_color_attachment();
    if let Some(multisampled) = &targets.multisampled {
        colour.resolve_target = Some(std::mem::replace(&mut colour.view, multisampled));
        colour.ops.store = StoreOp::Discard;
    }
    let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &targets.depth,
            depth_ops: Some(Operations {
                load: LoadOp::Clear(0.0),
                store: StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..default()
    });
    let Some(instances) = uploads.instances.buffer() else {
        return;
    };
    let area = scissor(list.clip, list.uniform.window, targets.size);
    pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
    pass.set_bind_group(0, &**scene, &[]);
    pass.set_vertex_buffer(1, *instances.slice(..));
    let are_alike =
        |a: &Draw, b: &Draw| a.surface.layer == b.surface.layer && Arc::ptr_eq(&a.model, &b.model);
    let mut end = 0;
    for copies in list.draws.chunk_by(are_alike) {
        let Draw { surface, model, .. } = &copies[0];
        let start = end;
        end += copies.len() as u32;
        let key = PipelineKey::new(*surface, targets, targets.samples);
        let (Some(pipeline), Some([vertices, indices])) =
            (pipelines.get(key, &cache), model.uploaded.get())
        else {
            continue;
        };
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, *vertices.slice(..));
        pass.set_index_buffer(*indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..model.indices.len() as u32, 0, start..end);
    }
}

/// From logical pixels to those of the target.
fn scissor(clip: Option<Rect>, window: Vec2, target: UVec2) -> URect {
    let to_target = |at: Vec2| (at / window * target.as_vec2()).as_uvec2().min(target);
    let (min, max) = clip.map_or((UVec2::ZERO, target), |clip| {
        (to_target(clip.min), to_target(clip.max))
    });
    URect::from_corners(min, max)
}
