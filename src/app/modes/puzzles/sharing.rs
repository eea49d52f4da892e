//! Puzzles that are pasted or dropped, and what is copied or saved of the one on show.

use bevy::prelude::*;

use super::state::{LoadAttempt, LoadedPuzzle, Play, Source, as_level_file};
use crate::app::action::Action;
use crate::app::desktop_requests::Incoming;
use crate::app::document::{DropHandlers, OwnText, Shared};
use crate::app::mode::Mode;
use crate::app::ui::{BoardMenu, MenuGroup, MenuItem, Panels, Part, View};
use crate::puzzle::{Endless, Level, Puzzle};

pub fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<DropHandlers>()
        .0
        .push(handle_drop);
    app.add_observer(offer_own_text)
        .add_systems(Panels, add_menu_item.in_set(Part::Menus));
}

/// A level file, the text of one, or an endless puzzle's code.
fn handle_drop(incoming: &Incoming, mode: Mode) -> Option<Action> {
    /// No level is longer, and searching a longer text would hold up the frame.
    const MOST_BYTES: usize = 2 << 20;
    let play = match incoming {
        Incoming::File(path) => Level::is_level_file(path).then(|| Play::File(path.clone()))?,
        Incoming::Text(text) if text.len() > MOST_BYTES => return None,
        Incoming::Text(text) => Play::Puzzle(match text.parse::<Endless>() {
            Ok(endless) => Source::endless(endless.kind, endless.seed),
            // A pasted program may well have a variable called `kind`.
            Err(_) if mode != Mode::Check && Level::is_level_text(text.as_bytes()) => {
                Source::File {
                    name: "level".into(),
                    text: text.clone(),
                }
            }
            Err(_) => return None,
        }),
    };
    Some(play.into())
}

fn offer_own_text(_: On<LoadAttempt>, loaded: Res<LoadedPuzzle>, mut own: ResMut<OwnText>) {
    let level_file = match &loaded.puzzle {
        Puzzle::Roll(puzzle) => as_level_file(puzzle),
        Puzzle::Steer(_) => None,
    };
    let code = loaded
        .source
        .as_endless()
        .map(|code| Shared::Text(code.to_string(), "code.txt"));
    own.to_copy = code.or(level_file.clone());
    own.to_save = level_file;
}

fn add_menu_item(view: View, mut menu: ResMut<BoardMenu>) {
    let text = view.lang().play_as_puzzle().to_owned();
    menu.add(MenuGroup::Use, MenuItem::Does(text, Play::OwnBoard.into()));
}
