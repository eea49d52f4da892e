//! Sends the draw list to the graphics card.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::super::glyphs;
use super::super::model::{Model, Texels};
use super::super::uniform::SceneUniform;
use super::extract::{DrawList, Instance};
use super::pipelines::scene_layout;
use super::targets::describe_texture;

#[derive(Resource)]
pub struct Uploads {
    uniform: UniformBuffer<SceneUniform>,
    glyphs: Arc<Texels>,
    sampler: Sampler,
    /// Bound while there is no flat board.
    no_cells: Arc<Texels>,
    /// One entry for each draw of the list.
    pub instances: RawBufferVec<Instance>,
    pub scene_group: Option<BindGroup>,
}

pub fn start(device: Res<RenderDevice>, mut commands: Commands) {
    commands.insert_resource(Uploads {
        uniform: default(),
        glyphs: glyphs::atlas(),
        sampler: device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        }),
        no_cells: Texels::new(UVec2::ONE, TextureFormat::Rg32Uint, vec![0; 8]),
        instances: RawBufferVec::new(BufferUsages::VERTEX),
        scene_group: None,
    });
}

pub fn write(
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    cache: Res<PipelineCache>,
    list: Res<DrawList>,
    uploads: ResMut<Uploads>,
) {
    let uploads = uploads.into_inner();
    uploads.instances.clear();
    uploads
        .instances
        .extend(list.draws.iter().map(|draw| draw.instance));
    uploads.instances.write_buffer(&device, &queue);
    uploads.uniform.set(list.uniform.clone());
    uploads.uniform.write_buffer(&device, &queue);
    for draw in &list.draws {
        upload_once(&draw.model, &device, &queue);
    }

    let cells = list.cells.as_ref().unwrap_or(&uploads.no_cells);
    let entries = BindGroupEntries::sequential((
        &uploads.uniform,
        texture(&uploads.glyphs, &device, &queue),
        &uploads.sampler,
        texture(cells, &device, &queue),
    ));
    let layout = cache.get_bind_group_layout(&scene_layout());
    uploads.scene_group = Some(device.create_bind_group("scene", &layout, &entries));
}

fn texture<'a>(texels: &'a Texels, device: &RenderDevice, queue: &RenderQueue) -> &'a TextureView {
    texels.uploaded.get_or_init(|| {
        let usage = TextureUsages::TEXTURE_BINDING;
        let description = describe_texture(texels.size, texels.format, 1, usage);
        device
            .create_texture_with_data(queue, &description, default(), &texels.bytes)
            .create_view(&default())
    })
}

fn upload_once(model: &Model, device: &RenderDevice, queue: &RenderQueue) {
    // A buffer that is made with its contents would panic on a lost device.
    let buffer = |usage: BufferUsages, bytes: &[u8]| {
        let buffer = device.create_buffer(&BufferDescriptor {
            label: None,
            size: bytes.len() as u64,
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        queue.write_buffer(&buffer, 0, bytes);
        buffer
    };
    model.uploaded.get_or_init(|| {
        [
            buffer(BufferUsages::VERTEX, bytemuck::cast_slice(&model.vertices)),
            buffer(BufferUsages::INDEX, bytemuck::cast_slice(&model.indices)),
        ]
    });
}
