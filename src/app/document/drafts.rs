//! Unsaved edits are kept on disk, and offered at the next start if the game ends without asking.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialog::{CLOSE, Dialog};
use super::{Bookmark, Document, MAX_WINDOW_SIDE, Opened};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::playback::Timeline;
use crate::app::saved::{self, Kept, Saved};
use crate::input::{self, Case};
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;
use crate::store::Stored;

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
        let fits = case.board().rows().max(case.board().cols()) <= MAX_WINDOW_SIDE;
        fits.then(|| case.with_rules(rules))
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

fn keep(document: Res<Document>, id: Res<WindowId>, mut saved: ResMut<Saved<Drafts>>) {
    match document.has_unsaved_edits() {
        true => saved
            .drafts
            .insert(id.0.clone(), StoredCase::new(document.case())),
        false => saved.drafts.remove(&id.0),
    };
}

fn offer(saved: Res<Saved<Drafts>>, mut dialog: ResMut<Dialog>) {
    let readable = |(draft, stored): (&String, &StoredCase)| {
        let case = stored.case()?;
        Some(Dialog::Recover {
            draft: draft.clone(),
            case,
        })
    };
    if let Some(question) = saved.drafts.iter().rev().find_map(readable) {
        *dialog = question;
    }
}

fn recover(
    answer: On<Recover>,
    mut dialog: ResMut<Dialog>,
    mut saved: ResMut<Saved<Drafts>>,
    mut document: ResMut<Document>,
    mut bookmark: ResMut<Bookmark>,
    mut commands: Commands,
) {
    let Dialog::Recover { draft, case } = std::mem::take(&mut *dialog) else {
        return;
    };
    saved.drafts.remove(&draft);
    if *answer == Recover::Restore {
        bookmark.0 = Timeline::of_case(&case);
        *document = Document::unsaved(case, Phrase::of(Lang::recovered_board));
        commands.trigger(Opened);
    }
}
