//! The level editor. Leaving the editor saves what was changed in My levels.

mod keeping;
mod panel;
mod state;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use state::{Edit, Editor, Leave, is_editing};

use super::sharing::KeepLevel;
use super::state::{Attempts, LoadedPuzzle, Screen, Shelf, ShowScreen, Source, is_playing};
use crate::app::brushes::{Brushes, Paint, Stroke};
use crate::app::document::{LevelDraft, OwnText, RestoreLevel, Shared, ShowLoadError, USUAL_MOVES};
use crate::app::frame::Frame;
use crate::app::history::HistoryAction;
use crate::app::jobs::Jobs;
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Entered, Mode, Switch};
use crate::app::notices::Notify;
use crate::app::playback::{Arrived, Playback, Transport};
use crate::app::preferences::ShownLanguage;
use crate::app::saved::Saved;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Brush, Design, Kind, Level, Puzzle, Refused};

#[derive(Event, Clone, Copy, PartialEq)]
pub enum OpenEditor {
    OnThisLevel,
    OnNewLevel,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let open_key = Binding::new(KeyE, OpenEditor::OnThisLevel, Lang::edit_level);
    let keys = [
        Binding::new(Digit0, Paint::With(Brush::Floor), Lang::floor_brush),
        Binding::new(KeyH, Paint::With(Brush::Hole), Lang::hole_brush),
        Binding::new(KeyS, Paint::With(Brush::Start), Lang::start_brush),
        Binding::new(KeyG, Paint::With(Brush::Gem(true)), Lang::gem_brush),
        Binding::new(KeyL, Paint::With(Brush::Loose(true)), Lang::loose_brush),
        Binding::new(KeyB, Edit::ToggleCrumbling, Lang::pieces_crumble),
        Binding::new(Space, Edit::ToggleSolution, Lang::show_solution),
        Binding::new(Key::Command(KeyS), KeepLevel, Lang::keep_level),
        Binding::new(KeyE, Leave::ToPlay, Lang::play_design).or(Escape),
        Binding::new(KeyM, Leave::ToMap, Lang::levels),
    ];
    // The level's text may state par, so the text is written again when the search ends.
    let collect = |mut editor: ResMut<Editor>, mut jobs: Jobs, mut commands: Commands| {
        if editor.search.collect(&mut jobs) {
            commands.run_system_cached(follow_design);
        }
    };
    app.bind_keys(Lang::puzzles, Layer::Mode, is_playing, [open_key])
        .bind_keys(Lang::level_editor, Layer::Tool, is_editing, keys)
        .add_plugins((panel::plugin, keeping::plugin))
        .add_observer(open)
        .add_observer(restore)
        .add_observer(follow_screen)
        .add_observer(come_back)
        .add_observer(edit.run_if(is_editing))
        .add_observer(paint.run_if(is_editing))
        .add_observer(undo_or_redo.run_if(is_editing))
        .add_systems(
            Update,
            collect
                .run_if(is_editing)
                .after(Frame::Input)
                .before(Frame::Describe),
        );
}

fn open(
    action: On<OpenEditor>,
    language: Res<ShownLanguage>,
    loaded: Option<Res<LoadedPuzzle>>,
    last: Option<Res<Editor>>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) {
    let lang = language.0;
    let loaded = loaded.filter(|_| *action == OpenEditor::OnThisLevel);
    let on_disk = loaded.map(|loaded| match loaded.source.path() {
        Some(_) => loaded.source.as_on_disk()?.info(),
        None => Ok(loaded.0.clone()),
    });
    match on_disk {
        None => {
            let name = format!("{} {}", lang.untitled_level(), shelf.levels.len() + 1);
            let level = Level::new(&name, Design::blank().puzzle());
            commands.insert_resource(Editor::new(
                level.clone(),
                Source::of_level(&level, None),
                lang,
            ));
        }
        Some(Err(problem)) => return commands.trigger(ShowLoadError(problem)),
        Some(Ok(info)) if last.is_some_and(|last| last.source == info.source) => {}
        Some(Ok(info)) => {
            // A copy drops the original's tip and hint, which its edits would make untrue.
            let original = match info.source {
                Source::File { .. } => info.level,
                _ => Level::new(&lang.copy_of(info.name.get(lang)), info.puzzle.clone()),
            };
            commands.insert_resource(Editor::new(original, info.source, lang));
        }
    }
    commands.trigger(ShowScreen(Screen::Editor));
}

/// A draft comes back as a new level, since the one that it was made from may have changed since.
fn restore(draft: On<RestoreLevel>, language: Res<ShownLanguage>, mut commands: Commands) {
    let source = Source::of_level(&draft.0, None);
    commands.trigger(Switch::To(Mode::Puzzles));
    commands.trigger(ShowScreen(Screen::Play));
    commands.insert_resource(Editor {
        unchanged: None,
        ..Editor::new(draft.0.clone(), source, language.0)
    });
    commands.trigger(ShowScreen(Screen::Editor));
}

fn follow_screen(shown: On<ShowScreen>, mode: Res<Mode>, mut commands: Commands) {
    if shown.0 == Screen::Editor {
        return commands.run_system_cached(show_design);
    }
    commands.trigger(Leave::Already);
    if *mode == Mode::Puzzles {
        commands.remove_resource::<Brushes>();
    }
}

fn come_back(entered: On<Entered>, screen: Res<Screen>, mut commands: Commands) {
    if entered.0 == Mode::Puzzles && *screen == Screen::Editor {
        commands.run_system_cached(show_design);
    }
}

fn show_design(mut editor: ResMut<Editor>, mut commands: Commands) {
    editor.solution = None;
    commands.init_resource::<Brushes>();
    commands.write_message(Arrived);
    commands.run_system_cached(follow_design);
}

/// Updates the board on show, the crash draft and the text to copy from the design.
fn follow_design(
    editor: Res<Editor>,
    language: Res<ShownLanguage>,
    mut draft: ResMut<LevelDraft>,
    mut own: ResMut<OwnText>,
    mut playback: Playback,
) {
    let text = editor.level(language.0).to_toml();
    draft.0 = editor.has_edits().then(|| text.clone());
    own.to_copy = Some(Shared::Text(text, "level.toml"));
    own.to_save = own.to_copy.clone();
    let mut timeline = editor.timeline();
    // Copy and Save are offered only for a timeline that has `case_moves`.
    timeline.case_moves = Some(USUAL_MOVES);
    playback.replace(timeline);
}

fn blank(kind: Kind) -> Design {
    match kind {
        Kind::Roll => Design::blank(),
        Kind::Swing => Design::blank_swing(),
        Kind::Steer => Design::blank_steer(),
    }
}

fn refuse(refused: Refused, commands: &mut Commands) {
    commands.trigger(Notify::News(Phrase::of(|lang| refused.message(lang))));
}

/// Call after any change to the history. `before` is the puzzle from before the change.
fn changed(editor: &mut Editor, before: &Puzzle, commands: &mut Commands) {
    let puzzle = editor.design().puzzle();
    if puzzle != *before {
        editor.search.start(puzzle, None);
    }
    editor.solution = None;
    commands.run_system_cached(follow_design);
}

fn edit(
    action: On<Edit>,
    mut editor: ResMut<Editor>,
    mut brushes: ResMut<Brushes>,
    mut attempts: ResMut<Saved<Attempts>>,
    mut commands: Commands,
) {
    let design = editor.design().clone();
    let puzzle = design.puzzle();
    let edited = match action.event() {
        Edit::Rename(name) => Ok(design.named(name)),
        &Edit::Resize(rows, cols) => design.resized(rows, cols),
        &Edit::SetMoves(moves) => design.with_moves(moves),
        &Edit::SetKind(kind) => {
            brushes.brush = Brush::Number(1);
            let earlier = editor.history.previous();
            match earlier {
                _ if kind == design.kind() => return,
                // Going back to the last kind restores what the conversion dropped.
                Some(earlier) if earlier.kind() == kind => Ok(earlier.clone()),
                _ if puzzle == blank(design.kind()).puzzle() => Ok(blank(kind).named(&design.name)),
                _ => design.with_kind(kind),
            }
        }
        Edit::ToggleCrumbling => {
            design.with_crumbling(!matches!(&puzzle, Puzzle::Roll(roll) if roll.crumbles()))
        }
        Edit::ToggleSolution => {
            let was_on_show = editor.solution.is_some();
            let solved = editor.search.solved().filter(|_| !was_on_show);
            editor.solution = solved.map(|solved| puzzle.replay(solved.moves()));
            if editor.solution.is_some() && editor.gives_puzzle_away() {
                attempts.change_current(|attempt| attempt.was_hinted = true);
            }
            commands.run_system_cached(follow_design);
            return commands.trigger(Transport::PlayPause);
        }
    };
    // The letters of a name are undone together.
    let is_renaming = matches!(action.event(), Edit::Rename(_));
    let earlier = editor.history.previous();
    let joins = is_renaming && earlier.is_some_and(|earlier| earlier.puzzle() == puzzle);
    match edited {
        Ok(edited) => {
            editor.history.edit(edited, joins);
            changed(&mut editor, &puzzle, &mut commands);
        }
        Err(refused) => refuse(refused, &mut commands),
    }
}

fn paint(
    stroke: On<Stroke>,
    editor: ResMut<Editor>,
    mut brushes: ResMut<Brushes>,
    mut commands: Commands,
) {
    let editor = editor.into_inner();
    let puzzle = editor.design().puzzle();
    if !stroke.continues {
        editor.is_placing = match (stroke.brush, &puzzle) {
            (Brush::Loose(_), Puzzle::Steer(steer)) => !steer.loose().contains(&stroke.cell),
            _ => !puzzle.gems().contains(&stroke.cell),
        };
    }
    let brush = match stroke.brush {
        Brush::Gem(_) => Brush::Gem(editor.is_placing),
        Brush::Loose(_) => Brush::Loose(editor.is_placing),
        other => other,
    };
    let region = stroke.fills.then(|| editor.design().region(stroke.cell));
    let design = match editor
        .design()
        .painted(&region.unwrap_or(vec![stroke.cell]), brush)
    {
        Ok(painted) => painted,
        Err(refused) => return refuse(refused, &mut commands),
    };
    if brushes.record(&mut editor.history, design, &stroke) || editor.solution.is_some() {
        changed(editor, &puzzle, &mut commands);
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut editor: ResMut<Editor>, mut commands: Commands) {
    let before = editor.design().puzzle();
    editor.history.apply(*action);
    changed(&mut editor, &before, &mut commands);
}
