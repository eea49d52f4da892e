//! What the game asks of the desktop, and what the desktop hands back.
//!
//! `platform` carries the requests out. Tests read them instead, and so need no desktop.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::notices::Notify;
use crate::lang::{Lang, Phrase, messages};

messages! {
    cannot_show_folder(path: &str) => "The folder could not be opened. The file is at {path}", "폴더를 열지 못했습니다. 파일 위치: {path}";
    copied => "Copied.", "복사했습니다.";
    saved_as(name: &str) => "Saved {name}.", "{name} 파일로 저장했습니다.";
}

/// Makes the action that carries on once a file has been chosen.
pub type WithPath = Arc<dyn Fn(PathBuf) -> Action + Send + Sync>;

#[derive(Message, Clone)]
pub enum DesktopRequest {
    SetClipboard(String),
    ShowInFolder(PathBuf),
    ChooseFile {
        /// What to call the kind of file, and its extensions. `None` shows every file.
        filter: Option<(&'static str, &'static [&'static str])>,
        then: WithPath,
    },
    ChooseDestination {
        file_name: &'static str,
        then: WithPath,
    },
}

/// The platform answers at once with [`Incoming::Text`].
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Paste;

/// Something that was pasted, dropped or chosen.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Incoming {
    Text(String),
    File(PathBuf),
}

/// Copies the text and says so.
#[derive(Event, Clone, PartialEq)]
pub struct CopyText(pub String);

/// The player wants to close the game.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Quit;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct ToggleFullScreen;

/// Whether a file that is dropped on the window arrives. Under Wayland it does not.
#[derive(Resource)]
pub struct TakesDrops(pub bool);

pub fn plugin(app: &mut App) {
    app.insert_resource(TakesDrops(true))
        .add_message::<DesktopRequest>()
        .add_observer(copy_text);
}

fn copy_text(
    copy: On<CopyText>,
    mut requests: MessageWriter<DesktopRequest>,
    mut commands: Commands,
) {
    requests.write(DesktopRequest::SetClipboard(copy.0.clone()));
    commands.trigger(Notify::News(Phrase::of(Lang::copied)));
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    crate::input::printable(&name.to_string_lossy())
}

/// What to tell the player after writing a file.
pub fn report_saving(path: &Path, outcome: &std::io::Result<()>) -> Notify {
    match outcome {
        Ok(()) => Notify::News(Phrase::of(|lang| lang.saved_as(&file_name(path)))),
        Err(error) => Notify::Warning(Phrase::of(|lang| {
            lang.cannot_save(&path.display().to_string(), &lang.io_error(error))
        })),
    }
}
