//! Unsaved edits are kept on disk, and offered at the next start if the game ends without asking.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Document, fits_window, summary};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::frame::Frame;
use crate::app::keymap::Binding;
use crate::app::saved::{self, ConfigFolder, Kept, Saved};
use crate::app::ui::{AddDialog, View};
use crate::input::{self, Case};
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;
use crate::store::{Presence, Stored};

/// A case as it is kept in a file of the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCase {
    text: String,
    /// Earlier releases could not say this in the text.
    codetree: bool,
}

impl StoredCase {
    pub fn new(case: &Case) -> Self {
        Self {
            text: case.to_string(),
            codetree: case.rules() == Rules::Codetree,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// `None` if the file has been changed by hand into something that the window cannot show.
    pub fn case(&self) -> Option<Case> {
        let case = input::read_cases(self.text.as_bytes()).ok()?.pop()?;
        let rules = if self.codetree {
            Rules::Codetree
        } else {
            Rules::Boj
        };
        fits_window(case.board()).then(|| case.with_rules(rules))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Drafts {
    /// By the window that made them, so that two windows keep both.
    drafts: BTreeMap<String, StoredCase>,
}

impl Stored for Drafts {
    const FILE_NAME: &str = "drafts.json";
    const VERSION: u64 = 1;
    const MAPS: &[&str] = &["drafts"];
}

impl Kept for Drafts {}

/// Starts with the time, so that the last draft in the file is the newest.
#[derive(Resource)]
struct WindowId(String);

/// The dialog that offers a draft.
pub(super) struct Recovery {
    draft: String,
    case: Case,
}

#[derive(Event, Clone, Copy, PartialEq)]
enum Recover {
    Restore,
    Discard,
}

pub fn plugin(app: &mut App) {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();

    let keys = [
        Binding::new(KeyCode::Enter, Recover::Restore, Lang::restore),
        Binding::new(KeyCode::KeyD, Recover::Discard, Lang::discard),
        Binding::new(KeyCode::Escape, CloseDialog, Lang::not_now),
    ];
    let keep = keep.run_if(resource_changed::<Document>);
    app.add_plugins(saved::plugin::<Drafts>)
        .insert_resource(WindowId(format!(
            "{}-{}",
            now.as_nanos(),
            std::process::id()
        )))
        .add_dialog::<Recovery, _>(keys, draw)
        .add_observer(recover)
        .add_systems(PostStartup, offer)
        .add_systems(Update, keep.in_set(Frame::Present));
}

fn keep(
    document: Res<Document>,
    id: Res<WindowId>,
    folder: Res<ConfigFolder>,
    mut saved: ResMut<Saved<Drafts>>,
    mut presence: Local<Option<Presence>>,
) {
    if !document.has_unsaved_edits() {
        saved.drafts.remove(&id.0);
        return;
    }
    if let (None, Some(folder)) = (&*presence, &folder.0) {
        // If the folder cannot be written, saving the draft fails too, and that is reported.
        *presence = Presence::announce(folder, &id.0).ok();
    }
    let draft = StoredCase::new(document.case());
    saved.drafts.insert(id.0.clone(), draft);
}

/// Offers the newest draft whose window has gone.
fn offer(saved: Res<Saved<Drafts>>, folder: Res<ConfigFolder>, mut dialogs: ResMut<Dialogs>) {
    let Some(folder) = &folder.0 else { return };
    let is_abandoned = |(id, _): &(&String, _)| !Presence::is_open(folder, id);
    let readable = |(draft, stored): (&String, &StoredCase)| {
        let case = stored.case()?;
        Some(Recovery {
            draft: draft.clone(),
            case,
        })
    };
    let mut abandoned = saved.drafts.iter().rev().filter(is_abandoned);
    if let Some(question) = abandoned.find_map(readable) {
        dialogs.open(question);
    }
}

fn recover(
    answer: On<Recover>,
    mut dialogs: ResMut<Dialogs>,
    mut saved: ResMut<Saved<Drafts>>,
    mut commands: Commands,
) {
    let Some(Recovery { draft, case }) = dialogs.close() else {
        return;
    };
    saved.drafts.remove(&draft);
    if *answer == Recover::Restore {
        Document::unsaved(case, Phrase::of(Lang::recovered_board)).open(&mut commands);
    }
}

fn draw(view: View, dialogs: Res<Dialogs>) {
    let Some(Recovery { case, .. }) = dialogs.get() else {
        return;
    };
    view.dialog("recover", 460.0, |ui| {
        ui.heading(view.lang().recover_title());
        ui.label(view.lang().recover_question(&summary(case)));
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
