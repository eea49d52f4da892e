//! Draws every visible [`Visual`](super::material::Visual) in one pass. Bevy's own mesh renderer would
//! cost a frame several times the processor time, for lights and shadows that this scene has no use for.

mod extract;
mod pass;
mod pipelines;
mod shaders;
mod targets;
mod upload;

use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy_egui::render::{egui_pass, prepare_egui_pass};

use crate::app::palette;

/// What a camera of the scene runs to draw its picture.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ScenePasses;

/// The scene's uniform says where the camera stands. Only the scene is multisampled, not the panels.
pub fn scene_camera() -> impl Bundle {
    // Bevy measures a camera's target only if it has a projection.
    (
        CameraRenderGraph::new(ScenePasses),
        Msaa::Off,
        Projection::default(),
    )
}

pub fn plugin(app: &mut App) {
    let felt = palette::FELT;
    let shaders = shaders::Shaders::from_world(app.world_mut());
    app.insert_resource(ClearColor(Color::srgb_u8(felt.r(), felt.g(), felt.b())))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera::default(), scene_camera()));
        });
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app
        .insert_resource(shaders)
        .init_resource::<extract::DrawList>()
        .init_resource::<pipelines::Pipelines>()
        .add_systems(RenderStartup, upload::start)
        .add_systems(ExtractSchedule, extract::extract)
        .add_systems(
            Render,
            (upload::write, targets::prepare, pipelines::compile)
                .chain()
                .in_set(RenderSystems::PrepareBindGroups),
        )
        .add_systems(
            ScenePasses,
            (pass::draw, prepare_egui_pass, egui_pass, upscaling).chain(),
        );
}
