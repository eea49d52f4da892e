//! Sends the draw list to the graphics card.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::super::draw_list::{DrawList, Model, Texels, Thing};
use super::super::glyphs;
use super::super::look::Look;
use super::pipelines::look_layout;

#[derive(Resource)]
pub struct Uploads {
    look: UniformBuffer<Look>,
    glyphs: Arc<Texels>,
    sampler: Sampler,
    /// Bound while there is no flat board.
    no_cells: Arc<Texels>,
    /// One entry for each thing of the draw list.
    pub things: RawBufferVec<[[u32; 4]; 5]>,
    pub look_group: Option<BindGroup>,
}

pub fn start(device: Res<RenderDevice>, mut commands: Commands) {
    commands.insert_resource(Uploads {
        look: default(),
        glyphs: glyphs::atlas(),
        sampler: device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        }),
        no_cells: Texels::new(UVec2::ONE, TextureFormat::Rg32Uint, vec![0; 8]),
        things: RawBufferVec::new(BufferUsages::VERTEX),
        look_group: None,
    });
}

pub fn write(
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    cache: Res<PipelineCache>,
    mut list: ResMut<DrawList>,
    uploads: ResMut<Uploads>,
) {
    let uploads = uploads.into_inner();
    // Copies of one model come together, and are drawn in one call.
    list.things
        .sort_by_key(|thing| (thing.surface, Arc::as_ptr(&thing.model)));
    uploads.things.clear();
    uploads.things.extend(list.things.iter().map(words));
    uploads.things.write_buffer(&device, &queue);
    uploads.look.set(list.look.clone());
    uploads.look.write_buffer(&device, &queue);

    let cells = list.cells.as_ref().unwrap_or(&uploads.no_cells);
    let entries = BindGroupEntries::sequential((
        &uploads.look,
        texture(&uploads.glyphs, &device, &queue),
        &uploads.sampler,
        texture(cells, &device, &queue),
    ));
    let layout = cache.get_bind_group_layout(&look_layout());
    uploads.look_group = Some(device.create_bind_group("look", &layout, &entries));
}

fn words(thing: &Thing) -> [[u32; 4]; 5] {
    let bits = |numbers: Vec4| numbers.to_array().map(f32::to_bits);
    let row = |index| bits(Mat4::from(thing.world_from_model).row(index));
    [
        row(0),
        row(1),
        row(2),
        thing.tags.into(),
        bits(thing.amounts),
    ]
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

pub fn describe_texture(
    size: UVec2,
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

/// The vertices and the indices.
pub fn buffers<'a>(model: &'a Model, device: &RenderDevice) -> &'a [Buffer; 2] {
    let buffer = |usage, bytes: Vec<[u8; 4]>| {
        device.create_buffer_with_data(&BufferInitDescriptor {
            label: None,
            contents: bytes.as_flattened(),
            usage,
        })
    };
    model.uploaded.get_or_init(|| {
        let vertices = model.vertices.iter().flatten().map(|x| x.to_le_bytes());
        let indices = model.indices.iter().map(|index| index.to_le_bytes());
        [
            buffer(BufferUsages::VERTEX, vertices.collect()),
            buffer(BufferUsages::INDEX, indices.collect()),
        ]
    })
}
