//! Bringing a board in from a file or the clipboard.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::choosing::{Loaded, PickCase};
use super::sizes::{MAX_WINDOW_SIDE, fits_window};
use crate::app::action::Action;
use crate::app::desktop_requests::{DesktopRequest, Incoming, Paste, file_name};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::mode::Mode;
use crate::app::notices::Notify;
use crate::app::opening::{ChosenRules, Opening};
use crate::app::ui::{AddDialog, View, close_key, widgets};
use crate::input::{self, Case, ReadError, Reading};
use crate::lang::{Lang, Phrase};

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenFile;

/// Says why something could not be read.
#[derive(Event, Clone, PartialEq)]
pub struct ShowLoadError(pub Phrase<String>);

/// The dialog.
pub(super) struct LoadError(pub Phrase<String>);

/// A mode may take what is pasted or dropped. What none takes is read as a board.
#[derive(Resource, Default)]
pub struct DropHandlers(pub Vec<fn(&Incoming, Mode) -> Option<Action>>);

#[derive(Resource, Default)]
struct Loading(Job<Result<Named, Phrase<String>>>);

type Named = (Phrase<String>, Reading);

pub fn plugin(app: &mut App) {
    use KeyCode::{KeyO, KeyV};
    let fetching = || {
        [
            Binding::new(Key::Command(KeyO), OpenFile, Lang::open),
            Binding::new(Key::Command(KeyV), Paste, Lang::paste),
        ]
    };
    app.init_resource::<DropHandlers>()
        .init_resource::<Loading>()
        .bind_keys(Lang::board_menu, Layer::Shared, always, fetching())
        .add_dialog::<LoadError, _>([close_key()].into_iter().chain(fetching()), draw_error)
        .add_observer(choose_file)
        .add_observer(receive)
        .add_observer(|problem: On<ShowLoadError>, mut dialogs: ResMut<Dialogs>| {
            dialogs.open(LoadError(problem.0.clone()))
        })
        .add_systems(PreStartup, open_first_file)
        .add_systems(Update, collect.in_set(Frame::Results));
}

/// The cases in a file. There is at least one, and each fits the window.
pub fn read_cases_of(path: &Path) -> Result<Reading, Phrase<String>> {
    fitting(&Phrase::of(|_| file_name(path)), input::read_path(path))
}

fn fitting(
    name: &Phrase<String>,
    read: Result<Reading, ReadError>,
) -> Result<Reading, Phrase<String>> {
    let reading = read.map_err(|error| Phrase::of(|lang| error.report(lang, name.get(lang))))?;
    let mut boards = reading.cases.iter().map(Case::board);
    match boards.find(|board| !fits_window(board)) {
        None => Ok(reading),
        Some(board) => Err(Phrase::of(|lang| {
            let cause = lang.too_large_for_window(board.rows(), board.cols(), MAX_WINDOW_SIDE);
            format!("{}: {cause}", name.get(lang))
        })),
    }
}

fn open_first_file(
    opening: Res<Opening>,
    rules: Res<ChosenRules>,
    mut loaded: ResMut<Loaded>,
    mut commands: Commands,
) {
    if let Opening::Board {
        file: Some((path, cases)),
        at,
    } = &*opening
    {
        *loaded = Loaded::new(Phrase::of(|_| file_name(path)), cases, *rules);
        commands.trigger(PickCase::Number(0));
        if cases.len() > 1 && at.is_none() {
            commands.trigger(PickCase::Ask);
        }
    }
}

fn choose_file(_: On<OpenFile>, mut requests: MessageWriter<DesktopRequest>) {
    requests.write(DesktopRequest::ChooseFile {
        filter: None,
        then: Arc::new(|path| Incoming::File(path).into()),
    });
}

fn receive(
    incoming: On<Incoming>,
    mode: Res<Mode>,
    handlers: Res<DropHandlers>,
    mut loading: ResMut<Loading>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    dialogs.close::<LoadError>();
    if let Some(action) = handlers
        .0
        .iter()
        .find_map(|handle| handle(&incoming, *mode))
    {
        return action.queue(&mut commands);
    }
    loading.0 = match incoming.clone() {
        Incoming::Text(text) => Job::spawn(move || {
            let name = Phrase::of(Lang::pasted_board);
            let reading = fitting(&name, input::read(text.as_bytes()))?;
            Ok((name, reading))
        }),
        Incoming::File(path) => Job::spawn(move || match read_cases_of(&path) {
            Ok(reading) => Ok((Phrase::of(|_| file_name(&path)), reading)),
            Err(problem) if crate::checker::is_source(&path) => Err(Phrase::of(|lang| {
                format!("{}\n\n{}", problem.get(lang), lang.drop_in_check_mode())
            })),
            Err(problem) => Err(problem),
        }),
    };
}

fn collect(
    rules: Res<ChosenRules>,
    mut loading: ResMut<Loading>,
    mut loaded: ResMut<Loaded>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    match jobs.collect(&mut loading.0) {
        Some(Ok((name, Reading { cases, skipped }))) => {
            if !skipped.is_empty() {
                commands.trigger(Notify::News(Phrase::of(|lang| {
                    lang.skipped_notes(&skipped).join("\n")
                })));
            }
            *loaded = Loaded::new(name, &cases, *rules);
            match loaded.choice(0) {
                Some(only) if cases.len() == 1 => commands.trigger(only),
                _ => commands.trigger(PickCase::Ask),
            }
        }
        Some(Err(problem)) => commands.trigger(ShowLoadError(problem)),
        None => {}
    }
}

fn draw_error(view: View, dialogs: Res<Dialogs>) {
    let Some(LoadError(problem)) = dialogs.get() else {
        return;
    };
    let lang = view.lang();
    view.dialog("problem", 560.0, |ui| {
        ui.heading(lang.could_not_load());
        widgets::code(ui, problem.get(lang));
        widgets::note(ui, lang.board_kept());
        view.answers(ui, [CloseDialog.into()]);
    });
}
