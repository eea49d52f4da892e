//! The images that a camera draws into, besides the one that Bevy gives it.

use bevy::camera::NormalizedRenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::binding_types::texture_2d;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ViewTarget;

use super::super::uniform::SkyUniform;
use super::extract::DrawList;

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
pub const SKY_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub const SMOOTH_SAMPLES: u32 = 4;

#[derive(Component)]
pub struct Targets {
    pub size: UVec2,
    pub format: TextureFormat,
    pub samples: u32,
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
    pub painted: Option<SkyUniform>,
}

/// Group 1 of `backdrop.wgsl`.
pub fn sky_layout() -> BindGroupLayoutDescriptor {
    let image = texture_2d(TextureSampleType::Float { filterable: false });
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (image, image));
    BindGroupLayoutDescriptor::new("sky", &entries)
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

#[derive(SystemParam)]
pub struct ImageMaker<'w> {
    device: Res<'w, RenderDevice>,
    cache: Res<'w, PipelineCache>,
}

impl ImageMaker<'_> {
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
    maker: ImageMaker,
    mut commands: Commands,
) {
    for (entity, camera, main, old) in &cameras {
        let size = UVec2::new(main.main_texture().width(), main.main_texture().height());
        let format = main.main_texture_format();
        let is_recorded = matches!(camera.target, Some(NormalizedRenderTarget::Image(_)));
        let samples = match list.is_smooth || is_recorded {
            true => SMOOTH_SAMPLES,
            false => 1,
        };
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
