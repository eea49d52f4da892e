//! The shaders, and a pipeline for each surface.

use std::collections::HashMap;

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;

use super::super::draw_list::Surface;
use super::super::look::Look;

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
pub const SKY_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

macro_rules! shaders {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/shaders/", $name, ".wgsl")))),*]
    };
}

#[derive(Resource)]
pub struct Shaders(HashMap<&'static str, Handle<Shader>>);

impl FromWorld for Shaders {
    fn from_world(world: &mut World) -> Self {
        let sources = shaders![
            "common",
            "tile_paint",
            "backdrop",
            "scenery",
            "sky_paint",
            "solid",
            "tile",
            "flat",
            "tray",
            "stone",
            "felt",
            "sky",
            "crack",
            "path",
            "mark",
            "die",
            "border"
        ];
        let add = |(name, source): (&'static str, &'static str)| {
            let source = std::fs::read_to_string(format!("/work/main/assets/shaders/{name}.wgsl"))
                .unwrap_or(source.into()); // TUNING
            (name, world.add_asset(Shader::from_wgsl(source, name)))
        };
        Self(sources.map(add).into())
    }
}

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    Surface {
        surface: Surface,
        format: TextureFormat,
        samples: u32,
    },
    /// The two images that the sky is then copied from.
    PaintSky,
}

/// Each is compiled when it is first needed.
#[derive(Resource, Default)]
pub struct Pipelines(HashMap<Job, CachedRenderPipelineId>);

impl Pipelines {
    pub fn ask_for(&mut self, job: Job, shaders: &Shaders, cache: &PipelineCache) {
        let queue = || cache.queue_render_pipeline(describe(job, shaders));
        self.0.entry(job).or_insert_with(queue);
    }

    pub fn get<'a>(&self, job: Job, cache: &'a PipelineCache) -> Option<&'a RenderPipeline> {
        cache.get_render_pipeline(*self.0.get(&job)?)
    }
}

/// Group 0 of `common.wgsl` and `flat.wgsl`.
pub fn look_layout() -> BindGroupLayoutDescriptor {
    let entries = (
        uniform_buffer::<Look>(false),
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
        texture_2d(TextureSampleType::Uint),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("look", &entries)
}

/// Group 1 of `backdrop.wgsl`.
pub fn sky_layout() -> BindGroupLayoutDescriptor {
    let image = texture_2d(TextureSampleType::Float { filterable: false });
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (image, image));
    BindGroupLayoutDescriptor::new("sky", &entries)
}

fn shader_name(surface: Surface) -> &'static str {
    match surface {
        Surface::Solid => "solid",
        Surface::Tile | Surface::Cap => "tile",
        Surface::Flat => "flat",
        Surface::Tray => "tray",
        Surface::Stone => "stone",
        Surface::Felt => "felt",
        Surface::Sky => "sky",
        Surface::Crack => "crack",
        Surface::Path => "path",
        Surface::Mark | Surface::Badge => "mark",
        Surface::DieInside | Surface::Die => "die",
        Surface::Border => "border",
    }
}

fn with_shader(name: &str, shaders: &Shaders, fragment: FragmentState) -> RenderPipelineDescriptor {
    let shader = shaders.0.get(name).cloned().unwrap_or_default();
    RenderPipelineDescriptor {
        label: Some(name.to_owned().into()),
        layout: vec![look_layout()],
        vertex: VertexState {
            shader: shader.clone(),
            ..default()
        },
        fragment: Some(FragmentState { shader, ..fragment }),
        ..default()
    }
}

fn describe(job: Job, shaders: &Shaders) -> RenderPipelineDescriptor {
    let Job::Surface {
        surface,
        format,
        samples,
    } = job
    else {
        let fragment = FragmentState {
            targets: vec![Some(SKY_FORMAT.into()); 2],
            ..default()
        };
        return with_shader("sky_paint", shaders, fragment);
    };
    let mut fragment = FragmentState {
        targets: vec![Some(ColorTargetState {
            blend: (surface > Surface::Sky).then_some(BlendState::ALPHA_BLENDING),
            ..format.into()
        })],
        ..default()
    };
    if surface == Surface::DieInside {
        fragment.shader_defs.push("INSIDE".into());
    }
    if surface == Surface::Cap {
        fragment.shader_defs.push("ISLAND".into());
    }
    let mut pipeline = with_shader(shader_name(surface), shaders, fragment);
    pipeline.layout.push(sky_layout());
    pipeline.vertex.buffers = vertex_layouts();
    pipeline.multisample.count = samples;
    pipeline.primitive.cull_mode = match surface {
        Surface::DieInside => Some(Face::Front),
        Surface::Sky | Surface::Crack | Surface::Path | Surface::Border => None,
        _ => Some(Face::Back),
    };
    pipeline.depth_stencil = Some(DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(surface < Surface::Felt),
        // Nearer is greater.
        depth_compare: Some(CompareFunction::GreaterEqual),
        stencil: default(),
        bias: default(),
    });
    pipeline
}

/// `Vertex` in `common.wgsl`: a model's vertex, and then a thing.
fn vertex_layouts() -> Vec<VertexBufferLayout> {
    use VertexFormat::*;
    let vertex = [Float32x3, Float32x3, Float32x2];
    let thing = [Float32x4, Float32x4, Float32x4, Uint32x4, Float32x4];
    vec![
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertex),
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, thing)
            .offset_locations_by(vertex.len() as u32),
    ]
}
