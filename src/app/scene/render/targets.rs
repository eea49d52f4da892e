//! The images that a camera draws into, besides the one that Bevy gives it.

use bevy::camera::NormalizedRenderTarget;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ViewTarget;

use super::extract::DrawList;

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
pub const SMOOTH_SAMPLES: u32 = 4;

#[derive(Component)]
pub struct Targets {
    pub size: UVec2,
    pub format: TextureFormat,
    pub samples: u32,
    pub depth: TextureView,
    pub multisampled: Option<TextureView>,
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

pub fn prepare(
    cameras: Query<(Entity, &ExtractedCamera, &ViewTarget, Option<&Targets>)>,
    list: Res<DrawList>,
    device: Res<RenderDevice>,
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
        if old.is_some_and(|old| (old.size, old.format, old.samples) == (size, format, samples)) {
            continue;
        }
        let image = |format| {
            let description =
                describe_texture(size, format, samples, TextureUsages::RENDER_ATTACHMENT);
            device.create_texture(&description).create_view(&default())
        };
        commands.entity(entity).insert(Targets {
            size,
            format,
            samples,
            depth: image(DEPTH_FORMAT),
            multisampled: (samples > 1).then(|| image(format)),
        });
    }
}
