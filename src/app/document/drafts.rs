//! Unsaved edits are kept on disk, and offered at the next start if the game ends without asking.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialog::{CLOSE, Dialog};
use super::{Document, fits_window};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::saved::{self, ConfigFolder, Kept, Saved};
use crate::input::{self, Case};
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;
use crate::store::{Presence, Stored};

/// A case as it is kept in a file of the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCase {
    text: String,
    /// The judge's format cannot always say this.
    codetree: bool,
}

impl StoredCase {
    pub fn new(case: &Case) -> Self {
        Self {
            text: case.to_string(),
            codetree: case.rules() == Rules::Codetree,
        }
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
}

impl Kept for Drafts {
    fn write_into(&self, file: &mut Self, last_saved: &Self) {
        let was_removed =
            |id: &String| last_saved.drafts.contains_key(id) && !self.drafts.contains_key(id);
        file.drafts.retain(|id, _| !was_removed(id));
        for (id, draft) in &self.drafts {
            if last_saved.drafts.get(id) != Some(draft) {
                file.drafts.insert(id.clone(), draft.clone());
            }
        }
    }
}

/// Starts with the time, so that the last draft in the file is the newest.
#[derive(Resource)]
struct WindowId(String);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Recover {
    Restore,
    Discard,
}

pub fn plugin(app: &mut App) {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    let is_asking = |dialog: Res<Dialog>| matches!(*dialog, Dialog::Recover { .. });
    let keys = [
        Binding::new(KeyCode::Enter, Recover::Restore, Lang::restore),
        Binding::new(KeyCode::KeyD, Recover::Discard, Lang::discard),
        Binding::new(KeyCode::Escape, CLOSE, Lang::not_now),
    ];
    let keep = keep.run_if(resource_changed::<Document>);
    app.add_plugins(saved::plugin::<Drafts>)
        .insert_resource(WindowId(format!(
            "{}-{}",
            now.as_nanos(),
            std::process::id()
        )))
        .bind_keys(Lang::recover_title, Layer::Dialog, is_asking, keys)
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
fn offer(saved: Res<Saved<Drafts>>, folder: Res<ConfigFolder>, mut dialog: ResMut<Dialog>) {
    let Some(folder) = &folder.0 else { return };
    let is_abandoned = |(id, _): &(&String, _)| !Presence::is_open(folder, id);
    let readable = |(draft, stored): (&String, &StoredCase)| {
        let case = stored.case()?;
        Some(Dialog::Recover {
            draft: draft.clone(),
            case,
        })
    };
    let mut abandoned = saved.drafts.iter().rev().filter(is_abandoned);
    if let Some(question) = abandoned.find_map(readable) {
        *dialog = question;
    }
}

fn recover(
    answer: On<Recover>,
    mut dialog: ResMut<Dialog>,
    mut saved: ResMut<Saved<Drafts>>,
    mut commands: Commands,
) {
    let Dialog::Recover { draft, case } = std::mem::take(&mut *dialog) else {
        return;
    };
    saved.drafts.remove(&draft);
    if *answer == Recover::Restore {
        Document::unsaved(case, Phrase::of(Lang::recovered_board)).open(&mut commands);
    }
}
