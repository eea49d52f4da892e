//! The window: everything that names Bevy or egui. `docs/architecture.md` is its map.

mod action;
mod brushes;
mod canvas;
mod desktop_requests;
mod dialogs;
mod document;
mod export;
mod frame;
mod history;
mod inbox;
mod jobs;
mod key;
mod keymap;
mod learning;
mod mode;
mod modes;
mod notices;
mod opening;
mod palette;
mod platform;
mod playback;
mod preferences;
mod saved;
mod scene;
mod seeds;
mod sound;
#[cfg(test)]
mod tests;
mod title;
mod ui;

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
pub use document::read_cases_of;
pub use opening::{Launch, Opening};

use crate::lang::Phrase;
use crate::store::{Progress, Settings};

pub fn run(launch: Launch) -> Result<ExitCode, Phrase<String>> {
    // A game that opens on a report was started from a terminal, whose console must stay.
    #[cfg(windows)]
    if !matches!(launch.opening, Opening::Report { .. })
        && !platform::console::close_unless_shared()
    {
        let lang = launch.lang;
        return open(launch)
            .inspect_err(|problem| platform::console::show_problem(problem.get(lang)));
    }
    open(launch)
}

fn open(launch: Launch) -> Result<ExitCode, Phrase<String>> {
    let mut app = platform::engine::start()?;
    add_game(&mut app, launch, platform::config_folder());
    app.add_plugins((
        platform::plugin,
        scene::render_plugin,
        sound::output_plugin,
        export::capture_plugin,
    ));
    platform::engine::run(app)
}

/// All of the game that needs no window, graphics adapter or sound device.
fn add_game(app: &mut App, launch: Launch, config_folder: Option<PathBuf>) {
    app.insert_resource(launch.opening)
        .insert_resource(opening::ChosenRules(launch.rules))
        .insert_resource(saved::ConfigFolder(config_folder))
        .init_resource::<seeds::Seeds>()
        .add_plugins((
            canvas::plugin,
            frame::plugin,
            dialogs::plugin,
            inbox::plugin,
            notices::plugin,
            desktop_requests::plugin,
            preferences::plugin,
            saved::plugin::<Progress>,
            mode::plugin,
            playback::plugin,
            title::plugin,
        ))
        .add_plugins((
            scene::plugin,
            sound::plugin,
            ui::plugin,
            brushes::plugin,
            document::plugin,
            export::plugin,
            learning::plugin,
            modes::plugin,
        ));
    let saved = app.world().resource::<saved::Saved<Settings>>().language;
    let lang = saved
        .filter(|_| !launch.lang_is_chosen)
        .unwrap_or(launch.lang);
    app.insert_resource(preferences::ShownLanguage(lang));
}
