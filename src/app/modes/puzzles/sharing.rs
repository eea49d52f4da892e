//! Puzzles that are pasted or dropped, and what is copied, saved or kept of the one on show.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

use super::state::{LoadAttempt, LoadedPuzzle, Play, Shelf, Source, is_playing};
use crate::app::action::Action;
use crate::app::desktop_requests::Incoming;
use crate::app::document::{DropHandlers, OwnText, PlayAsPuzzle, Shared, StoredCase, USUAL_MOVES};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Mode;
use crate::app::notices::Notify;
use crate::app::playback::{Board, Timeline};
use crate::app::ui::{BoardMenu, MenuGroup, MenuItem, Panels, Part, View};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Endless, Level};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct KeepLevel;

pub fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<DropHandlers>()
        .0
        .push(handle_drop);
    let key = Binding::new(KeyCode::KeyS, KeepLevel, Lang::keep_level);
    app.bind_keys(Lang::puzzles, Layer::Mode, is_playing, [key])
        .add_observer(keep.run_if(is_playing))
        .add_observer(offer_own_text)
        .add_observer(play_board_on_show)
        .add_systems(
            Panels,
            add_menu_item.after(Part::Menus).before(Part::TopBar),
        );
}

/// Plays a dropped or pasted level file, the text of a level, or an endless puzzle's code.
fn handle_drop(incoming: &Incoming, mode: Mode) -> Option<Action> {
    /// No level is longer, and searching a longer text would hold up the frame.
    const MOST_BYTES: usize = 2 << 20;
    let play = match incoming {
        Incoming::File(path) => Level::is_level_file(path).then(|| Play::File(path.clone()))?,
        Incoming::Text(text) if text.len() > MOST_BYTES => return None,
        Incoming::Text(text) => Play::Puzzle(match text.parse::<Endless>() {
            Ok(endless) => Source::endless(endless.kind, endless.seed),
            // Check takes pasted text as a program, which can look like a level: `kind = ...`.
            Err(_) if mode != Mode::Check && Level::is_level_text(text.as_bytes()) => {
                Source::File {
                    name: "level".into(),
                    text: text.clone(),
                    path: None,
                }
            }
            Err(_) => return None,
        }),
    };
    Some(play.into())
}

fn play_board_on_show(
    _: On<PlayAsPuzzle>,
    board: Res<Board>,
    timeline: Res<Timeline>,
    mut commands: Commands,
) {
    let moves = timeline.case_moves.unwrap_or(USUAL_MOVES);
    let case = Case::new((**board).clone(), moves, timeline.rules());
    commands.trigger(Play::Puzzle(Source::Board(StoredCase::new(&case))));
}

fn offer_own_text(_: On<LoadAttempt>, loaded: Res<LoadedPuzzle>, mut own: ResMut<OwnText>) {
    // The user's own board is shared as judge's input, since it may be too large for a level file.
    let is_level = !matches!(loaded.source, Source::Board(_));
    let level_file = is_level.then(|| Shared::Text(loaded.to_toml(), "level.toml"));
    let code = loaded
        .source
        .as_endless()
        .map(|code| Shared::Text(code.to_string(), "code.txt"));
    own.to_copy = code.or(level_file.clone());
    own.to_save = level_file;
}

/// Whether the loaded puzzle is an opened or pasted level that is not yet in My levels.
pub fn can_keep(loaded: &LoadedPuzzle, shelf: &Shelf) -> bool {
    matches!(loaded.source, Source::File { .. }) && shelf.place_of(&loaded.source).is_none()
}

fn keep(
    _: On<KeepLevel>,
    loaded: Res<LoadedPuzzle>,
    mut shelf: ResMut<Shelf>,
    mut commands: Commands,
) {
    if can_keep(&loaded, &shelf) {
        let kept = shelf.keep(&loaded, &loaded.source);
        commands.trigger(news_of_keeping(&loaded, &kept));
        if let Ok(path) = kept {
            commands.trigger(Play::Puzzle(Source::of_level(&loaded, Some(path))));
        }
    }
}

pub fn news_of_keeping(level: &Level, result: &io::Result<PathBuf>) -> Notify {
    let name = |lang| level.name.get(lang);
    match result {
        Ok(_) => Notify::News(Phrase::of(|lang| lang.level_kept(name(lang)))),
        Err(error) => Notify::Warning(Phrase::of(|lang| {
            lang.could_not_keep(name(lang), &lang.io_error(error))
        })),
    }
}

fn add_menu_item(view: View, mut menu: ResMut<BoardMenu>) {
    let text = view.lang().play_as_puzzle().to_owned();
    menu.add(MenuGroup::Use, MenuItem::Does(text, Play::OwnBoard.into()));
}
