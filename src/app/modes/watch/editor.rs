//! Editing the user's case in place, with its walk drawn as it changes.

use bevy::prelude::*;

use super::ABILITIES;
use crate::app::document::{AskRandom, Document, MAX_WINDOW_SIDE};
use crate::app::frame::Frame;
use crate::app::history::{HistoryAction, redo_keys, undo_keys};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Mode, Switch};
use crate::app::palette;
use crate::app::playback::{Abilities, Playback, Timeline};
use crate::app::scene::{Mark, Orbit, Path, PointerUse, SceneSpec, Shape};
use crate::app::ui::focus::MoveFocus;
use crate::app::ui::{Hovered, TilePicked};
use crate::input::Case;
use crate::lang::Lang;
use crate::solver::{Board, Cell, Heading, MAX_MOVES, Rules};

/// How many moves of the path can be drawn. A long path is a tangle, so the first is the usual.
pub const PATH_LENGTHS: [u64; 3] = [12, 40, 1000];

/// It exists while the editor is open.
#[derive(Resource)]
pub struct Editor {
    pub cursor: Cell,
    /// The number that the pointer paints.
    pub brush: u8,
    /// Whether the pointer fills a whole region.
    pub fills: bool,
    pub path_moves: u64,
    /// Whether the stroke being painted has changed a tile yet, and so has its undo step.
    has_stroke: bool,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenEditor;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Sets the tile at the cursor, and moves on.
    Type(u8),
    Fill(u8),
    Paint,
    Move(Heading),
    MoveBack,
    SetBrush(u8),
    SetFills(bool),
    DrawMoves(u64),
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
    let editing = [
        Binding::digits(1..=9, Edit::Type, Lang::type_tile).repeating(),
        Binding::digits(1..=9, Edit::Fill, Lang::fill_region).shifted(),
        Binding::arrows(Edit::Move, Lang::choose_tile).repeating(),
        Binding::new(Backspace, Edit::MoveBack, Lang::previous_cell).repeating(),
        Binding::new(Enter, Edit::Paint, Lang::paint_tile),
        undo_keys(),
        redo_keys(),
        Binding::new(Tab, MoveFocus::Panel, Lang::next_control),
        Binding::new(Escape, Edit::Close, Lang::done).or(KeyE),
    ];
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
    .add_observer(edit)
    .add_observer(pick)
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
    commands.insert_resource(Editor {
        cursor: Cell::default(),
        brush: 1,
        fills: false,
        path_moves: PATH_LENGTHS[0],
        has_stroke: false,
    });
    commands.run_system_cached(follow_document);
}

/// Puts the document's walk on show, on the same move where there is one.
fn follow_document(
    document: Res<Document>,
    editor: Option<ResMut<Editor>>,
    mut playback: Playback,
) {
    let timeline = Timeline::of_case(document.case()).at(playback.timeline().cursor());
    let Some(mut editor) = editor else {
        return playback.replace(timeline.with(ABILITIES));
    };
    playback.replace(timeline.with(Abilities::default()));
    let board = playback.board();
    let row = editor.cursor.row().min(board.rows() - 1);
    let col = editor.cursor.col().min(board.cols() - 1);
    editor.cursor = board.cell(row, col).unwrap_or_default();
}

fn painted(case: &Case, cell: Cell, number: u8, fills: bool) -> Case {
    let board = case.board();
    let mut is_painted = vec![false; board.area()];
    if fills {
        board.flood(cell, &mut is_painted);
    }
    is_painted[board.index(cell)] = true;
    case.with_board(Board::from_fn(board.rows(), board.cols(), |row, col| {
        let index = row * board.cols() + col;
        if is_painted[index] {
            number
        } else {
            board.numbers()[index]
        }
    }))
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

/// The cell that is `by` places on in reading order, going round at the ends.
fn read_on(board: &Board, cell: Cell, by: isize) -> Cell {
    let index = (board.index(cell) as isize + by).rem_euclid(board.area() as isize) as usize;
    board
        .cell(index / board.cols(), index % board.cols())
        .unwrap_or(cell)
}

fn edit(
    edit: On<Edit>,
    orbit: Res<Orbit>,
    editor: Option<ResMut<Editor>>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let Some(mut editor) = editor else { return };
    let case = document.case().clone();
    let cursor = editor.cursor;
    match *edit {
        Edit::Type(number) => {
            document
                .history
                .edit(painted(&case, cursor, number, false), false);
            editor.brush = number;
            editor.cursor = read_on(case.board(), cursor, 1);
        }
        Edit::Fill(number) => {
            _ = document
                .history
                .edit(painted(&case, cursor, number, true), false)
        }
        Edit::Paint => {
            _ = document
                .history
                .edit(painted(&case, cursor, editor.brush, editor.fills), false)
        }
        Edit::Move(on_screen) => {
            let next = case.board().neighbour(cursor, orbit.on_board(on_screen));
            editor.cursor = next.unwrap_or(cursor);
        }
        Edit::MoveBack => editor.cursor = read_on(case.board(), cursor, -1),
        Edit::SetBrush(number) => editor.brush = number,
        Edit::SetFills(fills) => editor.fills = fills,
        Edit::DrawMoves(moves) => editor.path_moves = moves,
        Edit::Resize(rows, cols) => _ = document.history.edit(resized(&case, rows, cols), false),
        Edit::SetMoves(moves) => {
            _ = document
                .history
                .edit(case.with_moves(moves.min(MAX_MOVES)), false)
        }
        Edit::SetRules(rules) => _ = document.history.edit(case.with_rules(rules), false),

        Edit::Close => commands.remove_resource::<Editor>(),
    }
    if *document.case() != case || *edit == Edit::Close {
        commands.run_system_cached(follow_document);
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut document: ResMut<Document>, mut commands: Commands) {
    document.history.apply(*action);
    commands.run_system_cached(follow_document);
}

fn pick(
    picked: On<TilePicked>,
    editor: Option<ResMut<Editor>>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let case = document.case();
    // A click can arrive just after the board has shrunk from under it.
    let cell = case.board().cell(picked.cell.row(), picked.cell.col());
    let Some((mut editor, cell)) = editor.zip(cell) else {
        return;
    };
    let joins = picked.continues && editor.has_stroke;
    let changed = painted(case, cell, editor.brush, editor.fills);
    let has_changed = document.history.edit(changed, joins);
    editor.cursor = cell;
    editor.has_stroke = joins || has_changed;
    if has_changed {
        commands.run_system_cached(follow_document);
    }
}

/// The die is put away, so that every tile can be seen.
fn describe_scene(
    editor: Res<Editor>,
    timeline: Res<Timeline>,
    hovered: Res<Hovered>,
    mut spec: ResMut<SceneSpec>,
) {
    let one_lap = timeline
        .cycle()
        .map_or(u64::MAX, |cycle| cycle.start() + cycle.length());
    let hover = hovered
        .0
        .map(|cell| Mark::new(cell, Shape::Dashes, palette::TEXT));
    *spec = SceneSpec {
        has_board: true,
        path: Path {
            cells: timeline.path(0, one_lap.min(editor.path_moves)),
            is_ahead: true,
        },
        marks: hover
            .into_iter()
            .chain([Mark::new(editor.cursor, Shape::Brackets, palette::CURSOR)])
            .collect(),
        focus: Some(editor.cursor),
        pointer: PointerUse::Paints,
        ..default()
    };
}
