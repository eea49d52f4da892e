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
use crate::puzzle::Level;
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
    /// The same for levels, as their files' text.
    #[serde(default)]
    levels: BTreeMap<String, String>,
}

/// The level editor's unsaved edits, as the text of a level file.
#[derive(Resource, Default)]
pub struct LevelDraft(pub Option<String>);

/// For the level editor to open.
#[derive(Event)]
pub struct RestoreLevel(pub Level);

enum Draft {
    Board(Case),
    Level(Box<Level>),
}

impl Stored for Drafts {
    const FILE_NAME: &str = "drafts.json";
    const VERSION: u64 = 1;
    const MAPS: &[&str] = &["drafts", "levels"];
}

impl Kept for Drafts {}

/// Starts with the time, so that the last draft in the file is the newest.
#[derive(Resource)]
struct WindowId(String);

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
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();

    let keys = [
        Binding::new(KeyCode::Enter, Recover::Restore, Lang::restore),
        Binding::new(KeyCode::KeyD, Recover::Discard, Lang::discard),
        Binding::new(KeyCode::Escape, CloseDialog, Lang::not_now),
    ];
    let keep = keep.run_if(resource_changed::<Document>.or_else(resource_changed::<LevelDraft>));
    app.add_plugins(saved::plugin::<Drafts>)
        .insert_resource(WindowId(format!(
            "{}-{}",
            now.as_nanos(),
            std::process::id()
        )))
        .init_resource::<LevelDraft>()
        .add_dialog::<Recovery, _>(keys, draw)
        .add_observer(recover)
        .add_systems(PostStartup, offer)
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
