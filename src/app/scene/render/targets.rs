//! The images that a camera draws into, besides the one that Bevy gives it.

use bevy::camera::NormalizedRenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ViewTarget;

use super::super::draw_list::{DrawList, Surface};
use super::super::look::SkyLook;
use super::SmoothEdges;
use super::pipelines::{DEPTH_FORMAT, Job, Pipelines, SKY_FORMAT, Shaders, sky_layout};
use super::upload::describe_texture;

const SMOOTH_SAMPLES: u32 = 4;

#[derive(Component)]
pub struct Targets {
    pub size: UVec2,
    format: TextureFormat,
    samples: u32,
    pub depth: TextureView,
    pub multisampled: Option<TextureView>,
    pub sky: SkyImages,
}

/// A sky takes too long to paint in every frame, so it is painted once and copied.
#[derive(Clone)]
pub struct SkyImages {
    /// What stands still, and the clouds, which drift.
    pub layers: [TextureView; 2],
    pub group: BindGroup,
    pub painted: Option<SkyLook>,
}

impl Targets {
    pub fn job(&self, surface: Surface) -> Job {
        Job::Surface {
            surface,
            format: self.format,
            samples: self.samples,
        }
    }
}

#[derive(SystemParam)]
pub struct Maker<'w> {
    device: Res<'w, RenderDevice>,
    cache: Res<'w, PipelineCache>,
}

impl Maker<'_> {
    fn image(&self, size: UVec2, format: TextureFormat, samples: u32) -> TextureView {
        let mut usage = TextureUsages::RENDER_ATTACHMENT;
        usage.set(TextureUsages::TEXTURE_BINDING, format == SKY_FORMAT);
        let description = describe_texture(size, format, samples, usage);
        self.device
            .create_texture(&description)
            .create_view(&default())
    }

    fn sky(&self, size: UVec2) -> SkyImages {
        let layers = [(); 2].map(|()| self.image(size, SKY_FORMAT, 1));
        let layout = self.cache.get_bind_group_layout(&sky_layout());
        let entries = BindGroupEntries::sequential((&layers[0], &layers[1]));
        SkyImages {
            group: self.device.create_bind_group("sky", &layout, &entries),
            layers,
            painted: None,
        }
    }
}

pub fn prepare(
    cameras: Query<(Entity, &ExtractedCamera, &ViewTarget, Option<&Targets>)>,
    list: Res<DrawList>,
    smooth: Res<SmoothEdges>,
    shaders: Res<Shaders>,
    maker: Maker,
    mut pipelines: ResMut<Pipelines>,
    mut commands: Commands,
) {
    for (entity, camera, main, old) in &cameras {
        let size = UVec2::new(main.main_texture().width(), main.main_texture().height());
        let format = main.main_texture_format();
        let is_recorded = matches!(camera.target, Some(NormalizedRenderTarget::Image(_)));
        let samples = match smooth.0 || is_recorded {
            true => SMOOTH_SAMPLES,
            false => 1,
        };
        for things in list.things.chunk_by(|a, b| a.surface == b.surface) {
            let surface = things[0].surface;
            let job = Job::Surface {
                surface,
                format,
                samples,
            };
            pipelines.ask_for(job, &shaders, &maker.cache);
            if surface == Surface::Sky {
                pipelines.ask_for(Job::PaintSky, &shaders, &maker.cache);
            }
        }
        let old = old.filter(|old| (old.size, old.format) == (size, format));
        if old.is_none_or(|old| old.samples != samples) {
            commands.entity(entity).insert(Targets {
                size,
                format,
                samples,
                depth: maker.image(size, DEPTH_FORMAT, samples),
                multisampled: (samples > 1).then(|| maker.image(size, format, samples)),
                sky: old.map_or_else(|| maker.sky(size), |old| old.sky.clone()),
            });
        }
    }
}
