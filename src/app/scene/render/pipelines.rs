//! A pipeline for each surface, compiled before it is needed.

use std::collections::HashMap;

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;

use super::super::material::{Cover, Surface};
use super::super::uniform::SceneUniform;
use super::extract::DrawList;
use super::shaders::Shaders;
use super::targets::{DEPTH_FORMAT, SKY_FORMAT, SMOOTH_SAMPLES, Targets, sky_layout};

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PipelineKey {
    Surface {
        surface: Surface,
        format: TextureFormat,
        samples: u32,
    },
    /// The two images that the sky is then copied from.
    PaintSky,
}

impl PipelineKey {
    pub fn new(surface: Surface, targets: &Targets, samples: u32) -> Self {
        Self::Surface {
            surface,
            format: targets.format,
            samples,
        }
    }
}

#[derive(Resource, Default)]
pub struct Pipelines {
    ids: HashMap<PipelineKey, CachedRenderPipelineId>,
    /// The pipeline that was last started ahead of its need. No frame waits for that one.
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
    let mut all = vec![PipelineKey::PaintSky];
    for targets in &cameras {
        for draws in list
            .draws
            .chunk_by(|a, b| a.surface.layer == b.surface.layer)
        {
            let surface = draws[0].surface;
            needed.push(PipelineKey::new(surface, targets, targets.samples));
            needed.extend((surface == Surface::SKY).then_some(PipelineKey::PaintSky));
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

fn with_shader(name: &str, shaders: &Shaders, fragment: FragmentState) -> RenderPipelineDescriptor {
    let shader = shaders.named(name);
    RenderPipelineDescriptor {
        label: Some(name.to_owned().into()),
        layout: vec![scene_layout()],
        vertex: VertexState {
            shader: shader.clone(),
            ..default()
        },
        fragment: Some(FragmentState { shader, ..fragment }),
        ..default()
    }
}

fn describe(key: PipelineKey, shaders: &Shaders) -> RenderPipelineDescriptor {
    let PipelineKey::Surface {
        surface,
        format,
        samples,
    } = key
    else {
        let fragment = FragmentState {
            targets: vec![Some(SKY_FORMAT.into()); 2],
            ..default()
        };
        return with_shader("sky_paint", shaders, fragment);
    };
    let mut fragment = FragmentState {
        targets: vec![Some(ColorTargetState {
            blend: (surface.cover == Cover::Blended).then_some(BlendState::ALPHA_BLENDING),
            ..format.into()
        })],
        ..default()
    };
    fragment.shader_defs.extend(surface.define.map(Into::into));
    let mut pipeline = with_shader(surface.shader, shaders, fragment);
    pipeline.layout.push(sky_layout());
    pipeline.vertex.buffers = vertex_layouts();
    pipeline.multisample.count = samples;
    pipeline.primitive.cull_mode = surface.cull;
    pipeline.depth_stencil = Some(DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(surface.cover == Cover::Opaque),
        // Nearer is greater.
        depth_compare: Some(CompareFunction::GreaterEqual),
        stencil: default(),
        bias: default(),
    });
    pipeline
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
