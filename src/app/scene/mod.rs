//! The table and the islands. It draws the board and [`SceneSpec`], and knows nothing of modes.

mod arrow;
mod builder;
mod camera;
mod coat;
mod die;
mod draw_list;
mod flat;
mod gems;
mod glyphs;
mod island;
mod lens;
mod look;
mod marks;
mod orbit;
mod path;
pub mod pose;
mod render;
mod shapes;
mod sky;
mod spec;
mod surroundings;
mod tile_mesh;
mod tile_motion;
mod tiles;
mod tray;
mod tween;

use bevy::prelude::*;
pub use builder::SceneBuilder;
pub use camera::{CameraView, Viewport};
pub use die::SeeThrough;
#[cfg(feature = "frame-meter")]
pub use draw_list::DrawList;
pub use gems::GemCountAt;
pub use lens::Lens;
pub use orbit::{CameraAction, Orbit};
pub use render::{Adapter, SmoothEdges, scene_camera};
pub use sky::Sky;
pub use spec::{Covered, DiePose, Gem, Lane, Mark, Path, PointerUse, SceneSpec, Shape, TileStyle};

use super::frame::Frame;

/// The scene is drawn from the bottom up, since each thing stands on the one before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Drawing {
    Camera,
    Motion,
    Things,
    Light,
}

/// The part that needs no graphics adapter: what is to be shown, and where it is seen from.
pub fn plugin(app: &mut App) {
    use Drawing::*;
    app.init_resource::<SceneSpec>()
        .init_resource::<SeeThrough>()
        .init_resource::<GemCountAt>()
        .configure_sets(
            Update,
            (Camera, Motion, Things, Light)
                .chain()
                .in_set(Frame::Present),
        )
        .add_plugins((orbit::plugin, camera::plugin));
}

/// Fills the draw list in every frame, and draws it.
pub fn drawing_plugin(app: &mut App) {
    let clear = |mut list: ResMut<draw_list::DrawList>| list.things.clear();
    app.init_resource::<draw_list::DrawList>()
        .add_systems(Update, clear.in_set(Drawing::Camera))
        .add_plugins((
            render::plugin,
            surroundings::plugin,
            tray::plugin,
            tile_motion::plugin,
            tiles::plugin,
            flat::plugin,
            die::plugin,
            arrow::plugin,
            path::plugin,
            marks::plugin,
            gems::plugin,
            look::plugin,
        ));
}
