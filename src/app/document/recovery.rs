//! Offers the drafts of a window that ended without asking about its edits.

use bevy::prelude::*;

use super::Document;
use super::drafts::Drafts;
use super::sizes::summary;
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::Binding;
use crate::app::saved::{ConfigFolder, Saved};
use crate::app::ui::{AddDialog, View};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::puzzle::Level;
use crate::store::Presence;

/// For the level editor to open.
#[derive(Event)]
pub struct RestoreLevel(pub Level);

enum Draft {
    Board(Case),
    Level(Box<Level>),
}

/// The dialog that offers a draft.
pub(super) struct Recovery {
    window: String,
    draft: Draft,
}

#[derive(Event, Clone, Copy, PartialEq)]
enum Recover {
    Restore,
    Discard,
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(KeyCode::Enter, Recover::Restore, Lang::restore),
        Binding::new(KeyCode::KeyD, Recover::Discard, Lang::discard),
        Binding::new(KeyCode::Escape, CloseDialog, Lang::not_now),
    ];
    app.add_dialog::<Recovery, _>(keys, draw)
        .add_observer(recover)
        .add_systems(PostStartup, offer);
}

/// Offers the newest draft whose window has gone.
fn offer(saved: Res<Saved<Drafts>>, folder: Res<ConfigFolder>, mut dialogs: ResMut<Dialogs>) {
    let Some(folder) = &folder.0 else { return };
    let boards = saved
        .drafts
        .iter()
        .filter_map(|(window, stored)| Some((window, Draft::Board(stored.case()?))));
    let levels = saved.levels.iter().filter_map(|(window, text)| {
        Some((
            window,
            Draft::Level(Box::new(Level::parse("level", text).ok()?)),
        ))
    });
    let abandoned = levels
        .chain(boards)
        .filter(|(window, _)| !Presence::is_open(folder, window));
    if let Some((window, draft)) = abandoned.max_by_key(|&(window, _)| window) {
        let window = window.clone();
        dialogs.open(Recovery { window, draft });
    }
}

fn recover(
    answer: On<Recover>,
    mut dialogs: ResMut<Dialogs>,
    mut saved: ResMut<Saved<Drafts>>,
    mut commands: Commands,
) {
    let Some(Recovery { window, draft }) = dialogs.close() else {
        return;
    };
    match draft {
        Draft::Board(_) => _ = saved.drafts.remove(&window),
        Draft::Level(_) => _ = saved.levels.remove(&window),
    }
    match draft {
        _ if *answer == Recover::Discard => {}
        Draft::Board(case) => {
            Document::unsaved(case, Phrase::of(Lang::recovered_board)).open(&mut commands)
        }
        Draft::Level(level) => commands.trigger(RestoreLevel(*level)),
    }
    // One window may have left both a board and a level.
    if saved.levels.contains_key(&window) {
        commands.run_system_cached(offer);
    }
}

fn draw(view: View, dialogs: Res<Dialogs>) {
    let Some(Recovery { draft, .. }) = dialogs.get() else {
        return;
    };
    let lang = view.lang();
    let question = match draft {
        Draft::Board(case) => lang.recover_question(&summary(case)),
        Draft::Level(level) => lang.recover_level_question(level.name.get(lang)),
    };
    view.dialog("recover", 460.0, |ui| {
        ui.heading(view.lang().recover_title());
        ui.label(question);
        view.answers(
            ui,
            [
                Recover::Restore.into(),
                Recover::Discard.into(),
                CloseDialog.into(),
            ],
        );
    });
}
