//! Replacing the user's case or closing the game, without losing edits.

use bevy::prelude::*;

use super::sharing::CaseSaved;
use super::{Document, LevelDraft, Share, USUAL_MOVES};
use crate::app::desktop_requests::Quit;
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::key::Key;
use crate::app::keymap::Binding;
use crate::app::notices::Notify;
use crate::app::opening::ChosenRules;
use crate::app::ui::{AddDialog, View, cancel_key};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;

/// Lets the user's case go. It is the only way to, so that edits are always asked about.
#[derive(Event, Clone, PartialEq)]
pub enum Replace {
    With(Case, Phrase<String>),
    /// The game closes.
    WithNothing,
}

/// The dialog that asks whether to save the edits, with what is waiting for its answer.
pub(super) struct Unsaved(pub Replace);

#[derive(Event, Clone, Copy, PartialEq)]
struct DiscardEdits;

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let keys = [
        Binding::new(Enter, Share::SaveDocument, Lang::save).or(Key::Command(KeyS)),
        Binding::new(KeyD, DiscardEdits, Lang::discard),
        cancel_key(),
    ];
    app.add_dialog::<Unsaved, _>(keys, draw)
        .add_observer(quit)
        .add_observer(replace)
        .add_observer(go_on_after_saving)
        .add_observer(discard);
}

/// A level with edits is seen to first. The level editor then asks to quit again.
fn quit(_: On<Quit>, level: Res<LevelDraft>, mut commands: Commands) {
    if level.0.is_none() {
        commands.trigger(Replace::WithNothing);
    }
}

fn replace(
    replace: On<Replace>,
    chosen_rules: Res<ChosenRules>,
    document: Res<Document>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if document.has_unsaved_edits() {
        return dialogs.open(Unsaved(replace.clone()));
    }
    dialogs.close::<Unsaved>();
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

fn go_on_after_saving(_: On<CaseSaved>, dialogs: Res<Dialogs>, mut commands: Commands) {
    if let Some(Unsaved(waiting)) = dialogs.get() {
        commands.trigger(waiting.clone());
    }
}

fn discard(
    _: On<DiscardEdits>,
    dialogs: Res<Dialogs>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    if let Some(Unsaved(replace)) = dialogs.get() {
        document.give_up_edits();
        commands.trigger(replace.clone());
    }
}

fn draw(view: View) {
    view.dialog("unsaved", 460.0, |ui| {
        ui.heading(view.lang().unsaved_title());
        ui.label(view.lang().unsaved_question());
        view.answers(
            ui,
            [
                Share::SaveDocument.into(),
                DiscardEdits.into(),
                CloseDialog.into(),
            ],
        );
    });
}
