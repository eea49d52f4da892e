//! A pipeline for each surface, compiled before it is needed.

use std::collections::HashMap;

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;

use super::super::material::{Blending, Surface};
use super::super::uniform::SceneUniform;
use super::extract::DrawList;
use super::shaders::Shaders;
use super::targets::{DEPTH_FORMAT, SMOOTH_SAMPLES, Targets};

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PipelineKey {
    surface: Surface,
    format: TextureFormat,
    samples: u32,
}

impl PipelineKey {
    pub fn new(surface: Surface, targets: &Targets, samples: u32) -> Self {
        Self {
            surface,
            format: targets.format,
            samples,
        }
    }
}

#[derive(Resource, Default)]
pub struct Pipelines {
    ids: HashMap<PipelineKey, CachedRenderPipelineId>,
    /// The pipeline that is being compiled before it is needed. No frame waits for this one.
    spare: Option<PipelineKey>,
}

impl Pipelines {
    fn start(&mut self, key: PipelineKey, shaders: &Shaders, cache: &PipelineCache) {
        let queue = || cache.queue_render_pipeline(describe(key, shaders));
        self.ids.entry(key).or_insert_with(queue);
    }

    pub fn get<'a>(
        &self,
        key: PipelineKey,
        cache: &'a PipelineCache,
    ) -> Option<&'a RenderPipeline> {
        cache.get_render_pipeline(*self.ids.get(&key)?)
    }
}

/// Waits for the pipelines that this frame draws with, the panels' included. The others are then
/// compiled on another thread, one at a time, so that none stands in the way of one that is needed.
pub fn compile(
    cameras: Query<&Targets>,
    list: Res<DrawList>,
    shaders: Res<Shaders>,
    mut pipelines: ResMut<Pipelines>,
    mut cache: ResMut<PipelineCache>,
) {
    let mut needed = Vec::new();
    let mut all = Vec::new();
    for targets in &cameras {
        for draws in list
            .draws
            .chunk_by(|a, b| a.surface.layer == b.surface.layer)
        {
            let surface = draws[0].surface;
            needed.push(PipelineKey::new(surface, targets, targets.samples));
        }
        // A graphics card smooths every frame, and a software adapter only some.
        for samples in [targets.samples, SMOOTH_SAMPLES] {
            all.extend(Surface::ALL.map(|it| PipelineKey::new(it, targets, samples)));
        }
    }
    for &key in &needed {
        pipelines.start(key, &shaders, &cache);
    }
    cache.process_queue();
    let spare = pipelines.spare.filter(|key| !needed.contains(key));
    let spare = spare.map(|key| pipelines.ids[&key].id());
    let waiting: Vec<_> = cache.waiting_pipelines().collect();
    for &id in waiting.iter().filter(|&&id| Some(id) != spare) {
        cache.block_on_render_pipeline(CachedRenderPipelineId::new(id));
    }
    if waiting.is_empty()
        && let Some(next) = all.into_iter().find(|key| !pipelines.ids.contains_key(key))
    {
        pipelines.start(next, &shaders, &cache);
        pipelines.spare = Some(next);
    }
}

/// Group 0 of `common.wgsl` and `flat.wgsl`.
pub fn scene_layout() -> BindGroupLayoutDescriptor {
    let entries = (
        uniform_buffer::<SceneUniform>(false),
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
        texture_2d(TextureSampleType::Uint),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("scene", &entries)
}

fn describe(key: PipelineKey, shaders: &Shaders) -> RenderPipelineDescriptor {
    let PipelineKey {
        surface,
        format,
        samples,
    } = key;
    let shader = shaders.named(surface.shader);
    let blends = matches!(surface.cover, Blending::Fading | Blending::Blended);
    let target = ColorTargetState {
        blend: blends.then_some(BlendState::ALPHA_BLENDING),
        ..format.into()
    };
    RenderPipelineDescriptor {
        label: Some(surface.shader.into()),
        layout: vec![scene_layout()],
        vertex: VertexState {
            shader: shader.clone(),
            buffers: vertex_layouts(),
            ..default()
        },
        fragment: Some(FragmentState {
            shader,
            shader_defs: surface.defines.iter().map(|&it| it.into()).collect(),
            targets: vec![Some(target)],
            ..default()
        }),
        primitive: PrimitiveState {
            cull_mode: surface.cull,
            ..default()
        },
        multisample: MultisampleState {
            count: samples,
            ..default()
        },
        depth_stencil: Some(DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(matches!(surface.cover, Blending::Opaque | Blending::Fading)),
            // Nearer is greater.
            depth_compare: Some(CompareFunction::GreaterEqual),
            stencil: default(),
            bias: default(),
        }),
        ..default()
    }
}

/// `Vertex` in `common.wgsl`: a model's vertex, and then an `Instance`.
fn vertex_layouts() -> Vec<VertexBufferLayout> {
    use VertexFormat::*;
    let vertex = [Float32x3, Float32x3, Float32x2];
    let instance = [Float32x4, Float32x4, Float32x4, Uint32x2, Float32x4];
    vec![
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertex),
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, instance)
            .offset_locations_by(vertex.len() as u32),
    ]
}
