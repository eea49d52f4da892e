//! Draws the [`DrawList`] in one pass. Bevy's own mesh renderer would cost a frame several times
//! the processor time, for lights, shadows and culling that this scene has no use for.

mod pass;
mod pipelines;
mod targets;
mod upload;

use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::{Extract, Render, RenderApp, RenderStartup, RenderSystems};
use bevy_egui::render::{egui_pass, prepare_egui_pass};

use super::draw_list::DrawList;
use crate::app::palette;

/// What a camera of the scene runs to draw its picture.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ScenePasses;

/// Whether the window's edges are multisampled. Those of a picture or a clip always are.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SmoothEdges(pub bool);

#[derive(SystemParam)]
pub struct Adapter<'w>(Res<'w, RenderAdapterInfo>);

impl Adapter<'_> {
    /// Without a graphics card, every triangle and every sample counts.
    pub fn is_software(&self) -> bool {
        self.0.device_type == wgpu_types::DeviceType::Cpu
    }
}

/// Where it stands is up to the [`DrawList`], and so is multisampling, which the panels do without.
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
    let shaders = pipelines::Shaders::from_world(app.world_mut());
    app.insert_resource(ClearColor(Color::srgb_u8(felt.r(), felt.g(), felt.b())))
        .init_resource::<SmoothEdges>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera::default(), scene_camera()));
        });
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app
        .insert_resource(shaders)
        .init_resource::<DrawList>()
        .init_resource::<SmoothEdges>()
        .init_resource::<pipelines::Pipelines>()
        .add_systems(RenderStartup, upload::start)
        .add_systems(ExtractSchedule, extract)
        .add_systems(
            Render,
            (upload::write, targets::prepare)
                .chain()
                .in_set(RenderSystems::PrepareBindGroups),
        )
        .add_systems(
            ScenePasses,
            (pass::draw, prepare_egui_pass, egui_pass, upscaling).chain(),
        );
}

fn extract(
    wanted: Extract<(Res<DrawList>, Res<SmoothEdges>)>,
    mut list: ResMut<DrawList>,
    mut smooth: ResMut<SmoothEdges>,
) {
    list.clone_from(&wanted.0);
    *smooth = *wanted.1;
}
