//! Copying and saving the board on show.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Document;
use crate::app::desktop_requests::{CopyText, DesktopRequest, file_name, report_saving};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::Leaving;

use crate::app::playback::{Board, Timeline};
use crate::input::Case;
use crate::lang::{Lang, Phrase};

use crate::store;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Share {
    Copy,
    Save,
    /// The user's own case, whatever is on show.
    SaveDocument,
}

/// What a mode shares in place of the judge's format. It is forgotten when the mode is left.
#[derive(Resource, Default)]
pub struct OwnText {
    pub to_copy: Option<Shared>,
    pub to_save: Option<Shared>,
}

#[derive(Clone, PartialEq)]
pub enum Shared {
    Case(Case),
    /// With the name to suggest for its file.
    Text(String, &'static str),
}

impl Shared {
    fn text(&self) -> String {
        match self {
            Self::Case(case) => case.to_string(),
            Self::Text(text, _) => text.clone(),
        }
    }
}

#[derive(Event, Clone, PartialEq)]
struct WriteTo(PathBuf, Shared);

#[derive(Resource, Default)]
struct Writing(Job<(WriteTo, io::Result<()>)>);

/// A save that has begun is finished, even if the game is closing.
impl Drop for Writing {
    fn drop(&mut self) {
        self.0.finish();
    }
}

pub fn has_case(timeline: Res<Timeline>) -> bool {
    timeline.case_moves.is_some()
}

/// A case has been written to a file.
#[derive(Event)]
pub struct CaseSaved;

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(Key::Command(KeyCode::KeyC), Share::Copy, Lang::copy),
        Binding::new(Key::Command(KeyCode::KeyS), Share::Save, Lang::save),
    ];
    app.init_resource::<OwnText>()
        .init_resource::<Writing>()
        .bind_keys(Lang::board_menu, Layer::Shared, has_case, keys)
        .add_observer(|_: On<Leaving>, mut own: ResMut<OwnText>| *own = OwnText::default())
        .add_observer(share)
        .add_observer(write)
        .add_systems(Update, collect.in_set(Frame::Results));
}

#[derive(SystemParam)]
struct CurrentCase<'w> {
    board: Res<'w, Board>,
    timeline: Res<'w, Timeline>,
    own: Res<'w, OwnText>,
}

impl CurrentCase<'_> {
    fn case(&self) -> Option<Shared> {
        let rules = self.timeline.rules();
        let moves = self.timeline.case_moves?;
        Some(Shared::Case(Case::new(
            (**self.board).clone(),
            moves,
            rules,
        )))
    }
}

fn share(share: On<Share>, current: CurrentCase, document: Res<Document>, mut commands: Commands) {
    let shared = match share.event() {
        Share::Copy => current.own.to_copy.clone().or(current.case()),
        Share::Save => current.own.to_save.clone().or(current.case()),
        Share::SaveDocument => Some(Shared::Case(document.case().clone())),
    };
    let Some(shared) = shared else { return };

    if *share == Share::Copy {
        commands.trigger(CopyText(shared.text()));
    } else {
        let file_name = match shared {
            Shared::Case(_) => "board.txt",
            Shared::Text(_, name) => name,
        };
        let then = Arc::new(move |path| WriteTo(path, shared.clone()).into());
        commands.write_message(DesktopRequest::ChooseDestination { file_name, then });
    }
}

fn write(order: On<WriteTo>, mut writing: ResMut<Writing>) {
    let order = order.clone();
    writing.0.finish();
    writing.0 = Job::spawn(move || {
        let outcome = store::write_atomically(&order.0, order.1.text().as_bytes());
        (order, outcome)
    });
}

fn collect(
    mut writing: ResMut<Writing>,
    mut document: ResMut<Document>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    let Some((WriteTo(path, shared), outcome)) = jobs.collect(&mut writing.0) else {
        return;
    };
    commands.trigger(report_saving(&path, &outcome));
    if let (Ok(()), Shared::Case(case)) = (outcome, shared) {
        document.note_saved(case, Phrase::of(|_| file_name(&path)));
        commands.trigger(CaseSaved);
    }
}
