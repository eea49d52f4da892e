//! Everything that needs a real desktop: the engine, the window, the clipboard and file dialogs.

#[cfg(windows)]
pub mod console;
mod desktop;
pub mod engine;
mod failure;
mod file_dialog;
#[cfg(feature = "frame-meter")]
mod frame_meter;
mod gui;
mod hiding;
#[cfg(target_os = "macos")]
mod mac_menu;
mod sleep;
mod typing;
mod words;

use std::path::PathBuf;

use bevy::prelude::*;
use etcetera::BaseStrategy;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        desktop::plugin,
        file_dialog::plugin,
        gui::plugin,
        hiding::plugin,
        sleep::plugin,
        typing::plugin,
    ));
    #[cfg(target_os = "macos")]
    app.add_plugins(mac_menu::plugin);
    #[cfg(feature = "frame-meter")]
    app.add_plugins(frame_meter::plugin);
}

pub fn config_folder() -> Option<PathBuf> {
    let base = etcetera::base_strategy::choose_native_strategy().ok()?;
    // macOS keeps "Preferences" for property lists. Other files go in "Application Support".
    let parent = match cfg!(target_os = "macos") {
        true => base.data_dir(),
        false => base.config_dir(),
    };
    Some(parent.join("dicewalk"))
}
