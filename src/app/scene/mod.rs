//! The 3D picture. It draws [`Show`](super::game::Show) and knows nothing of modes.

mod board;
mod camera;
mod cells;
mod die;
mod glyphs;
mod lens;
pub mod pose;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
pub use board::RIM_CELLS;
pub use camera::{Rig, Viewport};
pub use lens::Lens;

use super::Frame;

pub fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, board::plugin, die::plugin))
        .configure_sets(
            Update,
            (Drawing::Camera, Drawing::Things)
                .chain()
                .in_set(Frame::Present),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Drawing {
    Camera,
    Things,
}

fn colour(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

fn linear(of: Color32) -> Vec4 {
    colour(of).to_linear().to_vec4()
}

fn embed_shader(app: &mut App, handle: &Handle<Shader>, name: &'static str, source: &'static str) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    // This fails only for a handle that is not a constant.
    let _ = shaders.insert(handle, Shader::from_wgsl(source, name));
}
