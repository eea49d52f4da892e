//! Puzzles: levels to roll by hand, and levels in which the die drives itself.

mod celebration;
mod hud;
mod level_map;
mod level_map_panel;
mod memory;
mod rolling;
mod rolling_picture;
mod source;
mod stars;
mod steering;
mod steering_panel;
mod table;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{self, Mode, ModeInfo, in_mode};
use crate::lang::Lang;

/// What can be done in either kind of puzzle.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum PuzzleAction {
    Undo,
    Redo,
    Restart,
    Hint,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    use PuzzleAction::{Hint, Redo, Restart, Undo};
    let info = ModeInfo {
        mode: Mode::Puzzles,
        name: Lang::puzzles,
        summary: Lang::puzzles_summary,
    };
    let keys = [
        Binding::new(KeyZ, Undo, Lang::undo)
            .or(Comma)
            .or(Key::Command(KeyZ))
            .repeating(),
        Binding::new(KeyY, Redo, Lang::redo)
            .or(Period)
            .or(Key::Command(KeyY))
            .or(Key::CommandShift(KeyZ))
            .repeating(),
        Binding::new(KeyR, Restart, Lang::restart).or(Home),
        Binding::new(KeyH, Hint, Lang::hint),
        Binding::new(KeyM, level_map::MapAction::Open, Lang::levels),
    ];
    mode::register(app, info);
    app.bind_keys(Lang::puzzles, Layer::Mode, in_mode(Mode::Puzzles), keys)
        .add_plugins((
            memory::plugin,
            table::plugin,
            rolling::plugin,
            rolling_picture::plugin,
            steering::plugin,
            steering_panel::plugin,
            celebration::plugin,
            hud::plugin,
            level_map::plugin,
            level_map_panel::plugin,
        ));
}
