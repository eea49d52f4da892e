//! Leaving the editor saves the edits in My levels. If that fails, a dialog asks what to do.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::super::sharing::{KeepLevel, news_of_keeping};
use super::super::state::{Play, Screen, Shelf, ShowScreen, Source};
use super::state::{Editor, Leave, is_editing};
use crate::app::desktop_requests::{DesktopRequest, Quit, report_saving};
use crate::app::dialogs::Dialogs;
use crate::app::document::LevelDraft;
use crate::app::keymap::Binding;
use crate::app::mode::{Mode, Switch};
use crate::app::preferences::ShownLanguage;
use crate::app::ui::{AddDialog, View};
use crate::lang::Lang;
use crate::puzzle::Level;
use crate::store::write_atomically;

/// The dialog for edits that could not be saved. Holds where the player was going.
struct NotKept(Leave);

#[derive(Event, Clone, PartialEq)]
enum Answer {
    ChooseFile,
    SaveAs(PathBuf),
    Discard,
    Cancel,
}

pub fn plugin(app: &mut App) {
    let keys = [
        Binding::new(KeyCode::Enter, Answer::ChooseFile, Lang::save),
        Binding::new(KeyCode::KeyD, Answer::Discard, Lang::discard),
        Binding::new(KeyCode::Escape, Answer::Cancel, Lang::cancel),
    ];
    let has_draft = |draft: Res<LevelDraft>| draft.0.is_some();
    let on_quit = |_: On<Quit>, mut commands: Commands| commands.trigger(Leave::ToQuit);
    let on_key = |_: On<KeepLevel>, mut commands: Commands| commands.run_system_cached(keep);
    app.add_dialog::<NotKept, _>(keys, draw)
        .add_observer(on_quit.run_if(has_draft))
        .add_observer(on_key.run_if(is_editing))
        .add_observer(leave)
        .add_observer(answer.run_if(resource_exists::<Editor>));
}

impl Editor {
    /// The level to write. If its file states par, this waits for the search so that par is right.
    fn finished_level(&mut self, lang: Lang) -> Level {
        if self.original.states_par() {
            let puzzle = self.design().puzzle();
            self.search.finish(&puzzle);
        }
        self.level(lang)
    }

    fn note_written(&mut self, level: Level, path: PathBuf, draft: &mut LevelDraft) {
        self.source = Source::of_level(&level, Some(path));
        self.unchanged = Some(self.design().clone());
        self.original = level;
        draft.0 = None;
    }
}

/// Saves the design in My levels.
fn keep(
    editor: Option<ResMut<Editor>>,
    language: Res<ShownLanguage>,
    mut shelf: ResMut<Shelf>,
    mut draft: ResMut<LevelDraft>,
    mut commands: Commands,
) {
    let Some(mut editor) = editor else {
        return;
    };
    let level = editor.finished_level(language.0);
    let kept = shelf.keep(&level, &editor.source);
    commands.trigger(news_of_keeping(&level, &kept));
    if let Ok(path) = kept {
        editor.note_written(level, path, &mut draft);
    }
}

fn leave(leave: On<Leave>, editor: Option<Res<Editor>>, mut commands: Commands) {
    if editor.is_some_and(|editor| editor.has_edits()) {
        commands.run_system_cached(keep);
    }
    commands.run_system_cached_with(go_or_ask, *leave);
}

fn go_or_ask(
    In(leave): In<Leave>,
    editor: Option<Res<Editor>>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    match editor {
        Some(editor) if editor.has_edits() => dialogs.open(NotKept(leave)),
        Some(editor) => go(leave, &editor.source, &mut commands),
        None => {}
    }
}

fn go(leave: Leave, source: &Source, commands: &mut Commands) {
    // A new level that was only looked at does not replace the puzzle in play.
    if leave == Leave::ToPlay || (leave == Leave::ToMap && source.path().is_some()) {
        commands.trigger(Play::Puzzle(source.clone()));
    }
    match leave {
        Leave::ToMap => commands.trigger(ShowScreen(Screen::Map)),
        Leave::ToQuit => commands.trigger(Quit),
        Leave::ToPlay | Leave::Already => {}
    }
}

fn answer(
    answer: On<Answer>,
    language: Res<ShownLanguage>,
    mut editor: ResMut<Editor>,
    mut draft: ResMut<LevelDraft>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    match answer.event() {
        Answer::ChooseFile => {
            let then = Arc::new(|path| Answer::SaveAs(path).into());
            let file_name = "level.toml";
            commands.write_message(DesktopRequest::ChooseDestination { file_name, then });
            return;
        }
        Answer::SaveAs(path) => {
            let level = editor.finished_level(language.0);
            let written = write_atomically(path, level.to_toml().as_bytes());
            commands.trigger(report_saving(path, &written));
            match written {
                Ok(()) => editor.note_written(level, path.clone(), &mut draft),
                Err(_) => return,
            }
        }
        Answer::Discard => {
            *editor = Editor::new(editor.original.clone(), editor.source.clone(), language.0);
            draft.0 = None;
        }
        Answer::Cancel => {
            dialogs.close::<NotKept>();
            commands.trigger(Switch::To(Mode::Puzzles));
            return commands.trigger(ShowScreen(Screen::Editor));
        }
    }
    if let Some(NotKept(leave)) = dialogs.close() {
        go(leave, &editor.source, &mut commands);
    }
}

fn draw(view: View) {
    view.dialog("level not kept", 460.0, |ui| {
        ui.heading(view.lang().unsaved_title());
        ui.label(view.lang().not_kept_question());
        view.answers(
            ui,
            [Answer::ChooseFile, Answer::Discard, Answer::Cancel].map(Into::into),
        );
    });
}
