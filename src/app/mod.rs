//! The window: everything that names Bevy or egui.

mod controls;
mod desktop;
mod engine;
mod frame_meter;
mod game;
mod jobs;
mod pacing;
mod palette;
mod persist;
mod scene;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;
pub use game::Loaded;

use crate::checker::{Options, Report, Subject};
use crate::interrupt;
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;

/// What the window shows first.
pub enum Opening {
    Board {
        loaded: Option<Loaded>,
        rules: Option<Rules>,
        at: Option<u64>,
    },
    Report {
        subject: Subject,
        options: Options,
        report: Report,
    },
}

pub struct Launch {
    pub opening: Opening,
    pub lang: Lang,
    /// Whether `lang` outranks the saved language.
    pub lang_is_chosen: bool,
}

/// The three parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Input,
    Apply,
    Present,
}

pub fn run(launch: Launch) -> Result<ExitCode, Phrase<String>> {
    let (saver, stored) = persist::open();
    let game = game::Game::new(launch, stored);
    let mut app = engine::start(game.title())?;
    app.insert_resource(game)
        .insert_resource(saver)
        .add_plugins((
            game::plugin,
            controls::plugin,
            scene::plugin,
            ui::plugin,
            desktop::plugin,
            persist::plugin,
            pacing::plugin,
            frame_meter::plugin,
        ));
    match app.run() {
        _ if interrupt::requested() => Ok(interrupt::EXIT_STATUS.into()),
        AppExit::Success => Ok(ExitCode::SUCCESS),
        AppExit::Error(_) => Err(Phrase::of(Lang::no_adapter)),
    }
}

#[cfg(test)]
mod tests;
