//! Puzzles: levels to roll by hand, and levels in which the die drives itself.
//!
//! `state` is at the bottom, the files here change it, and `panels` draws it.

mod editor;
mod hints;
mod islands;
mod level_map;
mod loading;
mod panels;
mod playing;
mod rolling;
mod sharing;
mod state;
mod steering;
#[cfg(test)]
mod tests;
mod winning;
mod words;

use bevy::prelude::*;
use state::{Restart, Screen, ShowScreen, is_playing};

use crate::app::history::{redo_keys, undo_keys};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{self, Mode, ModeInfo};
use crate::lang::Lang;

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let info = ModeInfo {
        mode: Mode::Puzzles,
        name: Lang::puzzles,
        summary: Lang::puzzles_summary,
    };
    let keys = [
        undo_keys().or(Comma),
        redo_keys().or(Period),
        Binding::new(KeyR, Restart, Lang::restart).or(Home),
        Binding::new(KeyH, hints::AskHint, Lang::hint),
        Binding::new(KeyM, ShowScreen(Screen::Map), Lang::levels),
    ];
    mode::register(app, info);
    app.bind_keys(Lang::puzzles, Layer::Mode, is_playing, keys)
        .add_plugins((
            state::plugin,
            loading::plugin,
            sharing::plugin,
            playing::plugin,
            rolling::plugin,
            steering::plugin,
            winning::plugin,
            hints::plugin,
            level_map::plugin,
            editor::plugin,
            panels::plugin,
        ));
}
