//! Check my code: runs the checker in the background, and lays what it finds out on the board.

mod choosing;
mod exhibit;
mod own_die;
mod panels;
mod running;
mod saves;
mod state;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use crate::app::mode::{self, Mode, ModeInfo};
use crate::lang::Lang;

pub fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: Mode::Check,
        name: Lang::check_my_code,
        summary: Lang::check_summary,
    };
    mode::register(app, info);
    app.add_plugins((
        state::plugin,
        choosing::plugin,
        running::plugin,
        saves::plugin,
        exhibit::plugin,
        own_die::plugin,
        panels::plugin,
    ));
}
