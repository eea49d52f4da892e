//! The dialog that makes a random board.

use bevy::prelude::*;

use super::{Document, MAX_WINDOW_SIDE, Replace, USUAL_MOVES, size_rows};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::Binding;
use crate::app::opening::ChosenRules;
use crate::app::seeds::Seeds;
use crate::app::ui::{AddDialog, NumberField, View, cancel_key, widgets};
use crate::generate::seeded_board;
use crate::input::Case;
use crate::lang::{Lang, Phrase};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskRandom;

/// The dialog. As an action, it changes the dialog's fields.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) struct RandomBoard {
    pub size: (usize, usize),
    seed: u64,
}

#[derive(Event, Clone, Copy, PartialEq)]
struct MakeBoard;

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(KeyCode::Enter, MakeBoard, Lang::make_board),
        cancel_key(),
    ];
    app.add_dialog::<RandomBoard, _>(keys, draw)
        .add_observer(ask)
        .add_observer(change)
        .add_observer(make);
}

fn ask(
    _: On<AskRandom>,
    document: Res<Document>,
    mut seeds: ResMut<Seeds>,
    mut dialogs: ResMut<Dialogs>,
) {
    let board = document.case().board();
    dialogs.open(RandomBoard {
        size: (board.rows(), board.cols()),
        seed: seeds.draw(),
    });
}

fn change(changed: On<RandomBoard>, mut dialogs: ResMut<Dialogs>) {
    if let Some(form) = dialogs.get_mut() {
        *form = *changed;
    }
}

fn make(
    _: On<MakeBoard>,
    rules: Res<ChosenRules>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if let Some(RandomBoard {
        size: (rows, cols),
        seed,
    }) = dialogs.close()
    {
        let case = Case::new(
            seeded_board(rows, cols, seed),
            USUAL_MOVES,
            rules.0.unwrap_or_default(),
        );
        commands.trigger(Replace::With(
            case,
            Phrase::of(|lang| lang.random_board_name(seed)),
        ));
    }
}

fn draw(view: View, dialogs: Res<Dialogs>) {
    let Some(&form) = dialogs.get::<RandomBoard>() else {
        return;
    };
    view.dialog("random", 330.0, |ui| {
        ui.heading(view.lang().random_title());
        if let Some(size) = size_rows(ui, &view, form.size, 2..=MAX_WINDOW_SIDE) {
            view.send(RandomBoard { size, ..form });
        }
        widgets::form_row(ui, view.lang().seed_field(), |ui| {
            let field = NumberField {
                name: "seed",
                value: form.seed,
                range: 0..=u64::MAX,
            };
            if let Some(seed) = field.show(ui, &view, 190.0) {
                view.send(RandomBoard { seed, ..form });
            }
        });
        view.answers(ui, [MakeBoard.into(), CloseDialog.into()]);
    });
}
