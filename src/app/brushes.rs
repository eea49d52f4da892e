//! What both editors paint with: a cursor, a brush, and their keys. An editor inserts [`Brushes`]
//! while it is open, and observes [`Stroke`].

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::history::{History, HistoryAction, redo_keys, undo_keys};
use super::keymap::{BindKeys, Binding, Layer};
use super::mode::Leaving;
use super::palette;
use super::playback::Board;
use super::scene::{Mark, Orbit, PointerUse, SceneSpec, Shape};
use super::ui::focus::MoveFocus;
use super::ui::{Hovered, TilePicked, View, widgets};
use crate::lang::{Lang, messages};
use crate::puzzle::Brush;
use crate::solver::{self, Cell, Heading};

messages! {
    painting_title => "Painting, in either editor", "편집기에서 칠하기";
    type_tile => "Set the tile and move on", "칸에 적고 다음 칸으로";
    fill_region => "Fill the tile's region", "이어진 영역 채우기";
    choose_tile => "Choose a tile", "칸 고르기";
    previous_cell => "Go back one tile", "앞 칸으로";
    paint_tile => "Paint with the brush", "고른 붓으로 칠하기";
    brush => "Click to paint", "눌러서 칠하기";
    one_tile => "One tile", "한 칸";
    whole_region => "A region", "영역 전체";
}

#[derive(Resource)]
pub struct Brushes {
    cursor: Cell,
    /// What the pointer paints.
    pub brush: Brush,
    /// Whether the pointer fills a whole region.
    fills: bool,
    /// Whether the stroke being painted has changed a tile yet, and so has its undo step.
    has_stroke: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Sets the tile at the cursor, and moves on.
    Type(u8),
    Fill(u8),
    /// Takes up a brush, and uses it at the cursor.
    With(Brush),
    Here,
    Move(Heading),
    MoveBack,
    Choose(Brush),
    SetFills(bool),
}

/// One use of a brush, for the open editor to apply.
#[derive(Event)]
pub struct Stroke {
    pub cell: Cell,
    pub brush: Brush,
    /// The stroke covers the cell's whole region.
    pub fills: bool,
    /// The stroke belongs to the same drag as the last.
    pub continues: bool,
}

impl Default for Brushes {
    fn default() -> Self {
        Self {
            cursor: Cell::default(),
            brush: Brush::Number(1),
            fills: false,
            has_stroke: false,
        }
    }
}

impl Brushes {
    /// The cursor, moved back inside the board if the board has shrunk.
    fn cursor(&self, board: &solver::Board) -> Cell {
        let row = self.cursor.row().min(board.rows() - 1);
        let col = self.cursor.col().min(board.cols() - 1);
        board.cell(row, col).unwrap_or_default()
    }

    /// Makes `painted` the present state, so that a whole drag is undone at once. Returns whether it
    /// differs from the last.
    pub fn record<T: PartialEq>(
        &mut self,
        history: &mut History<T>,
        painted: T,
        stroke: &Stroke,
    ) -> bool {
        let joins = stroke.continues && self.has_stroke;
        let has_changed = history.edit(painted, joins);
        self.has_stroke = joins || has_changed;
        has_changed
    }

    /// Adds the cursor to the picture, and lets the pointer paint.
    pub fn describe(&self, board: &solver::Board, hovered: &Hovered, spec: &mut SceneSpec) {
        let cursor = self.cursor(board);
        let hover = |cell| Mark::new(cell, Shape::Dashes, palette::TEXT);
        spec.marks.extend(hovered.0.map(hover));
        let brackets = Mark::new(cursor, Shape::Brackets, palette::CURSOR);
        spec.marks.push(brackets.placed(Vec2::ZERO, 1.13));
        spec.focus = Some(cursor);
        spec.pointer = PointerUse::Paints;
    }

    /// The heading of the brushes, and a swatch for each number up to `highest`.
    pub fn show(&self, ui: &mut Ui, view: &View, highest: u8) {
        let lang = view.lang();
        ui.horizontal(|ui| {
            widgets::caption(ui, lang.brush());
            widgets::at_right(ui, |ui| {
                for (name, fills) in [(lang.whole_region(), true), (lang.one_tile(), false)] {
                    let tab = widgets::small_tab(ui, name, self.fills == fills);
                    view.on_click(tab, Paint::SetFills(fills));
                }
            });
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for number in 1..=highest {
                let brush = Brush::Number(number);
                let swatch = widgets::chip_button(ui, 33.0, number, brush == self.brush);
                view.on_click(swatch, Paint::Choose(brush));
            }
        });
    }
}

pub fn history_buttons<T>(ui: &mut Ui, view: &View, history: &History<T>) {
    for action in [HistoryAction::Undo, HistoryAction::Redo] {
        ui.add_enabled_ui(history.can(action), |ui| view.button(ui, action));
    }
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let keys = [
        Binding::digits(1..=9, Paint::Type, Lang::type_tile).repeating(),
        Binding::digits(1..=9, Paint::Fill, Lang::fill_region).shifted(),
        Binding::arrows(Paint::Move, Lang::choose_tile).repeating(),
        Binding::new(Backspace, Paint::MoveBack, Lang::previous_cell).repeating(),
        Binding::new(Enter, Paint::Here, Lang::paint_tile),
        undo_keys(),
        redo_keys(),
        Binding::new(Tab, MoveFocus::Panel, Lang::next_control),
    ];
    app.bind_keys(
        Lang::painting_title,
        Layer::Tool,
        resource_exists::<Brushes>,
        keys,
    )
    .add_observer(paint.run_if(resource_exists::<Brushes>))
    .add_observer(pick.run_if(resource_exists::<Brushes>))
    .add_observer(|_: On<Leaving>, mut commands: Commands| commands.remove_resource::<Brushes>());
}

fn stroke(cell: Cell, brush: Brush, fills: bool) -> Stroke {
    // There is one start, and gems are placed one by one.
    let fills = fills && !matches!(brush, Brush::Start | Brush::Gem(_));
    Stroke {
        cell,
        fills,
        brush,
        continues: false,
    }
}

/// The cell that is `by` places on in reading order, going round at the ends.
fn read_on(board: &solver::Board, cell: Cell, by: isize) -> Cell {
    let index = (board.index(cell) as isize + by).rem_euclid(board.area() as isize) as usize;
    board
        .cell(index / board.cols(), index % board.cols())
        .unwrap_or(cell)
}

fn paint(
    action: On<Paint>,
    orbit: Res<Orbit>,
    board: Res<Board>,
    mut brushes: ResMut<Brushes>,
    mut commands: Commands,
) {
    let cursor = brushes.cursor(&board);
    let mut apply = |brush, fills| commands.trigger(stroke(cursor, brush, fills));
    match *action {
        Paint::Type(number) => {
            brushes.brush = Brush::Number(number);
            brushes.cursor = read_on(&board, cursor, 1);
            apply(brushes.brush, false);
        }
        Paint::Fill(number) => apply(Brush::Number(number), true),
        Paint::With(brush) => {
            brushes.brush = brush;
            apply(brush, false);
        }
        Paint::Here => apply(brushes.brush, brushes.fills),
        Paint::Move(on_screen) => {
            let next = board.neighbour(cursor, orbit.on_board(on_screen));
            brushes.cursor = next.unwrap_or(cursor);
        }
        Paint::MoveBack => brushes.cursor = read_on(&board, cursor, -1),
        Paint::Choose(brush) => brushes.brush = brush,
        Paint::SetFills(fills) => brushes.fills = fills,
    }
}

fn pick(
    picked: On<TilePicked>,
    board: Res<Board>,
    mut brushes: ResMut<Brushes>,
    mut commands: Commands,
) {
    // The board may have shrunk since the click.
    if let Some(cell) = board.cell(picked.cell.row(), picked.cell.col()) {
        brushes.cursor = cell;
        commands.trigger(Stroke {
            continues: picked.continues,
            ..stroke(cell, brushes.brush, brushes.fills)
        });
    }
}
