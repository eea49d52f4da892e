//! A window that is minimised or covered draws nothing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::view::{ViewTarget, create_surfaces};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowOccluded;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::PrimaryEguiContext;

use crate::app::frame::Pacing;

#[derive(Resource, Default, PartialEq)]
pub struct Hidden(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Hidden>()
        .add_systems(PreUpdate, is_hidden.pipe(switch_camera));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let release = release_unused_targets
            .in_set(RenderSystems::PrepareViews)
            .before(create_surfaces);
        render_app.add_systems(Render, release);
    }
}

/// macOS reports a hidden window by occlusion, Windows by a size of 0, and X11 only when asked.
fn is_hidden(
    window: Single<(Entity, &Window)>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    _main_thread: NonSendMarker,
) -> bool {
    let (entity, window) = *window;
    if let Some(last) = occlusions.read().last() {
        *is_covered = last.occluded;
    }
    let is_minimised =
        || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    *is_covered
        || window.physical_size().min_element() == 0
        || (!window.focused && is_minimised() == Some(true))
}

fn switch_camera(
    In(is_hidden): In<bool>,
    mut camera: Single<&mut Camera, With<PrimaryEguiContext>>,
    mut hidden: ResMut<Hidden>,
    mut pacing: ResMut<Pacing>,
) {
    if hidden.set_if_neq(Hidden(is_hidden)) {
        camera.is_active = !is_hidden;
        pacing.note_change();
    }
}

/// An inactive Bevy camera keeps its hold on the swap chain, and DirectX 12 cannot
/// resize a swap chain that is held. Minimising is a resize there.
fn release_unused_targets(
    idle: Query<Entity, (With<ViewTarget>, Without<ExtractedCamera>)>,
    mut commands: Commands,
) {
    for camera in &idle {
        commands.entity(camera).remove::<ViewTarget>();
    }
}
