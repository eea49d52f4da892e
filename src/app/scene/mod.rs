//! The table and the islands, as entities. The scene reads `Board` and [`SceneSpec`], and knows
//! nothing of modes. Start at `board.rs`.

mod arrow;
mod board;
mod builder;
mod camera;
mod clouds;
mod die;
mod flat;
mod gems;
mod glyphs;
mod island;
mod lens;
mod lift;
mod marks;
mod material;
mod model;
mod on_show;
mod orbit;
mod paint;
mod path;
mod places;
pub mod pose;
mod render;
mod scenery;
mod shatter;
mod sky;
mod spec;
mod stage;
mod sunrise;
mod surroundings;
mod swing;
#[cfg(test)]
mod tests;
mod tile_mesh;
mod tile_paint;
mod tiles;
mod tray;
mod turrets;
mod tween;
mod uniform;

use bevy::prelude::*;
#[cfg(any(test, feature = "frame-meter"))]
pub use board::Die;
pub use builder::SceneBuilder;
pub use camera::{CameraView, Viewport};
pub use die::SeeThrough;
pub use gems::GemCountAt;
pub use lens::Lens;
#[cfg(feature = "frame-meter")]
pub use material::Visual;
pub use orbit::{CameraAction, Orbit};
pub use places::{Finish, Place};
pub use render::{plugin as render_plugin, scene_camera};
pub use sky::{Hour, Sky};
pub use spec::{
    Arrow, Covered, DiePose, Gem, Lane, Mark, Path, PointerUse, SceneSpec, Shape, TileStyle,
};
pub use stage::SmoothEdges;

/// All of the scene but drawing it, so this needs no graphics adapter.
pub fn plugin(app: &mut App) {
    app.init_resource::<SceneSpec>()
        .add_plugins((stage::plugin, orbit::plugin, camera::plugin))
        .add_plugins((
            board::plugin,
            lift::plugin,
            paint::plugin,
            shatter::plugin,
            swing::plugin,
            tiles::plugin,
            island::plugin,
            flat::plugin,
        ))
        .add_plugins((
            die::plugin,
            arrow::plugin,
            path::plugin,
            marks::plugin,
            gems::plugin,
            tray::plugin,
            surroundings::plugin,
            scenery::plugin,
            clouds::plugin,
            sunrise::plugin,
            turrets::plugin,
            uniform::plugin,
        ));
}
