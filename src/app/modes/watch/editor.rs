//! Editing the user's case in place, with its walk drawn as it changes.

use bevy::prelude::*;

use crate::app::brushes::{Brushes, Stroke};
use crate::app::document::{AskRandom, Document, MAX_WINDOW_SIDE};
use crate::app::frame::Frame;
use crate::app::history::HistoryAction;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Mode, Switch};
use crate::app::playback::{Abilities, Playback, Timeline};
use crate::app::scene::{Path, SceneSpec};
use crate::app::ui::Hovered;
use crate::input::Case;
use crate::lang::Lang;
use crate::puzzle::Brush;
use crate::solver::{Board, MAX_MOVES, Rules};

/// A longer path is a tangle.
const MOST_MOVES_DRAWN: u64 = 12;

/// Exists while the board editor is open.
#[derive(Resource)]
pub struct Editor;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenEditor;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Resize(usize, usize),
    SetMoves(u64),
    SetRules(Rules),
    Close,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let has_own_board = |mode: Res<Mode>| matches!(*mode, Mode::Watch | Mode::Roll);
    let own_board = [
        Binding::new(KeyE, OpenEditor, Lang::edit_board),
        Binding::new(KeyN, AskRandom, Lang::random_board),
    ];
    let editing = [Binding::new(Escape, Edit::Close, Lang::done).or(KeyE)];
    app.bind_keys(
        Lang::own_board_title,
        Layer::Shared,
        has_own_board,
        own_board,
    )
    .bind_keys(
        Lang::editor_title,
        Layer::Tool,
        resource_exists::<Editor>,
        editing,
    )
    .add_observer(open)
    .add_observer(edit.run_if(resource_exists::<Editor>))
    .add_observer(paint.run_if(resource_exists::<Editor>))
    .add_observer(undo_or_redo.run_if(resource_exists::<Editor>))
    .add_systems(
        Update,
        describe_scene
            .run_if(resource_exists::<Editor>)
            .in_set(Frame::Describe),
    );
}

fn open(_: On<OpenEditor>, mut commands: Commands) {
    commands.trigger(Switch::To(Mode::Watch));
    commands.insert_resource(Editor);
    commands.insert_resource(Brushes::default());
    commands.run_system_cached(follow_document);
}

/// Puts the document's walk on show, on the same move where there is one.
fn follow_document(document: Res<Document>, editor: Option<Res<Editor>>, mut playback: Playback) {
    let timeline = Timeline::of_case(document.case()).at(playback.timeline().cursor());
    playback.replace(timeline.with(editor.map_or(Abilities::ALL, |_| Abilities::default())));
}

fn resized(case: &Case, rows: usize, cols: usize) -> Case {
    let old = case.board();
    let number = |row, col| old.cell(row, col).map_or(1, |cell| old.number(cell));
    case.with_board(Board::from_fn(
        rows.min(MAX_WINDOW_SIDE),
        cols.min(MAX_WINDOW_SIDE),
        number,
    ))
}

fn edit(edit: On<Edit>, mut document: ResMut<Document>, mut commands: Commands) {
    let case = document.case();
    let edited = match *edit {
        Edit::Resize(rows, cols) => resized(case, rows, cols),
        Edit::SetMoves(moves) => case.with_moves(moves.min(MAX_MOVES)),
        Edit::SetRules(rules) => case.with_rules(rules),
        Edit::Close => {
            commands.remove_resource::<Editor>();
            commands.remove_resource::<Brushes>();
            return commands.run_system_cached(follow_document);
        }
    };
    if document.history.edit(edited, false) {
        commands.run_system_cached(follow_document);
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut document: ResMut<Document>, mut commands: Commands) {
    document.history.apply(*action);
    commands.run_system_cached(follow_document);
}

fn paint(
    stroke: On<Stroke>,
    mut brushes: ResMut<Brushes>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let Brush::Number(number) = stroke.brush else {
        return;
    };
    let board = document.case().board();
    let region = stroke.fills.then(|| board.region(stroke.cell));
    let painted = board.renumbered(&region.unwrap_or(vec![stroke.cell]), |_| number);
    let painted = document.case().with_board(painted);
    if brushes.record(&mut document.history, painted, &stroke) {
        commands.run_system_cached(follow_document);
    }
}

/// The die is put away, so that every tile can be seen.
fn describe_scene(
    brushes: Res<Brushes>,
    document: Res<Document>,
    timeline: Res<Timeline>,
    hovered: Res<Hovered>,
    mut spec: ResMut<SceneSpec>,
) {
    let one_lap = timeline
        .cycle()
        .map_or(u64::MAX, |cycle| cycle.start() + cycle.length());
    *spec = SceneSpec {
        has_board: true,
        path: Path {
            cells: timeline.path(0, one_lap.min(MOST_MOVES_DRAWN)),
            is_ahead: true,
        },
        ..default()
    };
    brushes.describe(document.case().board(), &hovered, &mut spec);
}
