//! The tabletop. It draws the board and [`SceneSpec`], and knows nothing of modes.

mod arrow;
mod builder;
mod camera;
mod coat;
mod die;
mod flat;
mod gems;
mod glyphs;
mod lens;
mod lighting;
mod marks;
mod material;
mod orbit;
pub mod pose;
mod ribbon;
mod shapes;
mod spec;
mod table;
mod tile_mesh;
mod tiles;
mod tray;
mod tween;

use bevy::prelude::*;
pub use builder::SceneBuilder;
pub use camera::{CameraView, Viewport, scene_camera};
pub use die::SeeThrough;
pub use lens::Lens;
pub use orbit::{CameraAction, Orbit};
pub use ribbon::station;
pub use spec::{DiePose, Gem, Lane, Mark, Path, PointerUse, SceneSpec, Shape, TileStyle};

use super::frame::Frame;

/// The scene is drawn from the bottom up, since each thing stands on the one before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Drawing {
    Camera,
    Tiles,
    Things,
    Light,
}

/// The part that needs no graphics adapter: what is to be shown, and where it is seen from.
pub fn plugin(app: &mut App) {
    use Drawing::*;
    app.init_resource::<SceneSpec>()
        .init_resource::<SeeThrough>()
        .configure_sets(
            Update,
            (Camera, Tiles, Things, Light)
                .chain()
                .in_set(Frame::Present),
        )
        .add_plugins((orbit::plugin, camera::plugin));
}

/// The meshes and their material.
pub fn drawing_plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        camera::drawing_plugin,
        tray::plugin,
        table::plugin,
        tiles::plugin,
        flat::plugin,
        die::plugin,
        arrow::plugin,
        ribbon::plugin,
        marks::plugin,
        gems::plugin,
        lighting::plugin,
    ));
}
