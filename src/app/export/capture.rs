//! A camera that draws the scene and the panels to an image, for as long as a recording lasts.
//!
//! The recording does not use the window, which may be resized, covered or minimised meanwhile.

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::{EguiContext, EguiSchedule, EguiTextureHandle, EguiUserTextures};

use super::encode::Capture;
use super::recording::{FrameIsReady, Recording};
use crate::app::canvas::Canvas;
use crate::app::frame::Frame;
use crate::app::{scene, ui};

#[derive(Component)]
struct RecordingCamera(ImageRenderTarget);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RecordedPass;

pub fn plugin(app: &mut App) {
    app.add_observer(capture)
        .add_systems(RecordedPass, draw_panels)
        .add_systems(
            Update,
            (
                remove_camera.run_if(not(resource_exists::<Recording>)),
                add_camera.run_if(resource_added::<Recording>),
            )
                .in_set(Frame::Describe),
        );
}

fn add_camera(
    canvas: Res<Canvas>,
    mut recording: ResMut<Recording>,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    mut commands: Commands,
) {
    let size = (canvas.size * canvas.scale_factor).round().as_uvec2();
    let handle = images.add(Image::new_target_texture(
        size.x,
        size.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    recording.preview = Some(textures.add_image(EguiTextureHandle::Weak(handle.id())));
    let target = ImageRenderTarget {
        handle,
        scale_factor: canvas.scale_factor,
    };
    commands.spawn((
        scene::scene_camera(),
        Camera {
            order: -1,
            ..default()
        },
        RenderTarget::Image(target.clone()),
        RecordingCamera(target),
        EguiSchedule::new(RecordedPass),
    ));
}

fn remove_camera(
    camera: Single<(Entity, &RecordingCamera)>,
    mut textures: ResMut<EguiUserTextures>,
    mut commands: Commands,
) {
    let (entity, RecordingCamera(target)) = *camera;
    textures.remove_image(&target.handle);
    commands.entity(entity).despawn();
}

fn draw_panels(
    mut context: Single<&mut EguiContext, With<RecordingCamera>>,
    mut commands: Commands,
) {
    let context = context.get_mut().clone();
    commands.queue(move |world: &mut World| ui::draw_recorded(world, &context));
}

fn capture(ready: On<FrameIsReady>, camera: Single<&RecordingCamera>, mut commands: Commands) {
    let (index, captures) = (ready.index, ready.captures.clone());
    let hand_in = move |shot: On<ScreenshotCaptured>| {
        let image = shot.image.clone();
        // This fails only after the recording has been cancelled.
        let _ = captures.send(Capture { index, image });
    };
    commands
        .spawn(Screenshot(RenderTarget::Image(camera.0.clone())))
        .observe(hand_in);
}
