//! Replacing the user's case or closing the game, without losing edits.

use bevy::prelude::*;

use super::dialog::{CLOSE, Dialog, RandomBoard, Replace};
use super::{Document, MAX_WINDOW_SIDE, Share, USUAL_MOVES};
use crate::app::desktop_requests::Quit;
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::notices::Notify;
use crate::app::opening::ChosenRules;
use crate::generate::seeded_board;
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct DiscardEdits;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct MakeRandomBoard;

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let asks_to_save = |dialog: Res<Dialog>| matches!(*dialog, Dialog::Unsaved(_));
    let unsaved = [
        Binding::new(Enter, Share::SaveDocument, Lang::save).or(Key::Command(KeyS)),
        Binding::new(KeyD, DiscardEdits, Lang::discard),
        Binding::new(Escape, CLOSE, Lang::cancel),
    ];
    let asks_for_size = |dialog: Res<Dialog>| matches!(*dialog, Dialog::Random(_));
    let random = [
        Binding::new(Enter, MakeRandomBoard, Lang::make_board),
        Binding::new(Escape, CLOSE, Lang::cancel),
    ];
    app.bind_keys(Lang::unsaved_title, Layer::Dialog, asks_to_save, unsaved)
        .bind_keys(Lang::random_title, Layer::Dialog, asks_for_size, random)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(Replace::WithNothing))
        .add_observer(replace)
        .add_observer(discard)
        .add_observer(make_random_board);
}

fn replace(
    replace: On<Replace>,
    chosen_rules: Res<ChosenRules>,
    document: Res<Document>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    if document.has_unsaved_edits() {
        *dialog = Dialog::Unsaved(replace.clone());
        return;
    }
    *dialog = Dialog::None;
    let Replace::With(case, name) = replace.event() else {
        commands.write_message(AppExit::Success);
        return;
    };
    let moves = case.moves().unwrap_or(USUAL_MOVES);
    Document::new(case.with_moves(moves), name.clone()).open(&mut commands);
    if case.moves().is_none() {
        commands.trigger(Notify::News(Phrase::of(|lang| lang.moves_assumed(moves))));
    } else if case.rules() == Rules::Codetree && chosen_rules.0.is_none() {
        commands.trigger(Notify::News(Phrase::of(Lang::codetree_header)));
    }
}

fn discard(
    _: On<DiscardEdits>,
    dialog: Res<Dialog>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    if let Dialog::Unsaved(replace) = &*dialog {
        document.give_up_edits();
        commands.trigger(replace.clone());
    }
}

fn make_random_board(
    _: On<MakeRandomBoard>,
    dialog: Res<Dialog>,
    chosen_rules: Res<ChosenRules>,
    mut commands: Commands,
) {
    if let Dialog::Random(RandomBoard { rows, cols, seed }) = *dialog {
        let board = seeded_board(rows.min(MAX_WINDOW_SIDE), cols.min(MAX_WINDOW_SIDE), seed);
        let case = Case::new(board, USUAL_MOVES, chosen_rules.0.unwrap_or_default());
        commands.trigger(Replace::With(
            case,
            Phrase::of(|lang| lang.random_board_name(seed)),
        ));
    }
}
