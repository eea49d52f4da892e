//! Keeps unsaved edits on disk, in case the game ends without asking about them.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Document, StoredCase};
use crate::app::frame::Frame;
use crate::app::saved::{self, ConfigFolder, Kept, Saved};
use crate::store::{Presence, Stored};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    /// By the window that made them, so that two windows keep both.
    pub drafts: BTreeMap<String, StoredCase>,
    /// The same for levels, as their files' text.
    #[serde(default)]
    pub levels: BTreeMap<String, String>,
}

/// The level editor's unsaved edits, as the text of a level file.
#[derive(Resource, Default)]
pub struct LevelDraft(pub Option<String>);

impl Stored for Drafts {
    const FILE_NAME: &str = "drafts.json";
    const VERSION: u64 = 1;
    const MAPS: &[&str] = &["drafts", "levels"];
}

impl Kept for Drafts {}

/// Starts with the time, so that the last draft in the file is the newest.
#[derive(Resource)]
struct WindowId(String);

pub fn plugin(app: &mut App) {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();

    let keep = keep.run_if(resource_changed::<Document>.or_else(resource_changed::<LevelDraft>));
    app.add_plugins(saved::plugin::<Drafts>)
        .insert_resource(WindowId(format!(
            "{}-{}",
            now.as_nanos(),
            std::process::id()
        )))
        .init_resource::<LevelDraft>()
        .add_systems(Update, keep.in_set(Frame::Present));
}

fn keep(
    document: Res<Document>,
    level: Res<LevelDraft>,
    id: Res<WindowId>,
    folder: Res<ConfigFolder>,
    mut saved: ResMut<Saved<Drafts>>,
    mut presence: Local<Option<Presence>>,
) {
    let board = document
        .has_unsaved_edits()
        .then(|| StoredCase::new(document.case()));
    if let (None, Some(folder)) = (&*presence, &folder.0)
        && (board.is_some() || level.0.is_some())
    {
        // If the folder cannot be written, saving the draft fails too, and that is reported.
        *presence = Presence::announce(folder, &id.0).ok();
    }
    saved.drafts.remove(&id.0);
    saved
        .drafts
        .extend(board.map(|board| (id.0.clone(), board)));
    saved.levels.remove(&id.0);
    saved
        .levels
        .extend(level.0.clone().map(|text| (id.0.clone(), text)));
}
