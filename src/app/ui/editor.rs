//! The side panel while a board is being edited.

use bevy_egui::egui::{Button, RichText, Stroke, Ui, vec2};

use super::widgets::*;
use super::{View, theme, walk};
use crate::app::game::{Action, BoardAction, Editor, MAX_WINDOW_SIDE, PuzzleAction, PuzzleSource};
use crate::app::palette::{INK, TEXT, tile};
use crate::solver::{MAX_MOVES, Rules};

pub fn editor_ui(ui: &mut Ui, view: &View, editor: &Editor) {
    let (lang, document) = (view.lang, view.game.document());
    let (case, rows, cols) = (
        document.case(),
        document.case().board().rows(),
        document.case().board().cols(),
    );
    ui.heading(lang.edit_board());
    walk::answer_ui(ui, view);

    section_ui(ui, lang.brush());
    ui.horizontal(|ui| {
        (
            ui.spacing_mut().item_spacing.x,
            ui.spacing_mut().button_padding.x,
        ) = (4.0, 4.0);
        for number in 1..=9 {
            let is_chosen = number == editor.brush;
            let text = RichText::new(number.to_string())
                .font(theme::bold(17.0))
                .color(INK);
            let fill = tile(number).gamma_multiply(if is_chosen { 1.0 } else { 0.62 });
            let swatch = ui.add(Button::new(text).fill(fill).min_size(vec2(29.0, 34.0)));
            if is_chosen {
                ui.painter().rect_stroke(
                    swatch.rect,
                    6,
                    Stroke::new(2.0, TEXT),
                    bevy_egui::egui::StrokeKind::Inside,
                );
            }
            view.on_click(
                with_key(swatch, lang.brush(), &number.to_string()),
                Action::Digit(number),
            );
        }
    });
    muted_ui(ui, lang.how_to_paint());

    ui.separator();
    size_ui(ui, view, (rows, cols), |rows, cols| BoardAction::Resize {
        rows,
        cols,
    });
    field_ui(ui, lang.moves_field(), |ui| {
        if let Some(moves) = number_ui(ui, "moves", case.k(), 0..=MAX_MOVES, 196.0) {
            view.send(BoardAction::SetMoves(moves));
        }
    });
    rules_ui(ui, view, case.rules(), |rules| {
        BoardAction::SetRules(rules).into()
    });

    ui.separator();
    ui.horizontal_wrapped(|ui| {
        view.on_click(
            button_if_ui(ui, document.can_undo(), lang.undo(), "Z"),
            Action::Undo,
        );
        view.on_click(
            button_if_ui(ui, document.can_redo(), lang.redo(), "Y"),
            Action::Redo,
        );
        view.on_click(button_ui(ui, lang.copy(), &chord("C")), Action::Copy);
        view.on_click(button_ui(ui, lang.save(), &chord("S")), BoardAction::Save);
    });
    ui.horizontal(|ui| {
        view.on_click(primary_button_ui(ui, lang.done(), "Esc"), Action::Cancel);
        view.on_click(
            ui.button(lang.play_as_puzzle()),
            PuzzleAction::Play(PuzzleSource::Own),
        );
    });
}

pub fn size_ui(
    ui: &mut Ui,
    view: &View,
    (rows, cols): (usize, usize),
    resized: impl Fn(usize, usize) -> BoardAction,
) {
    field_ui(ui, view.lang.rows_field(), |ui| {
        if let Some(rows) = stepper_ui(ui, "rows", rows, 2..=MAX_WINDOW_SIDE) {
            view.send(resized(rows, cols));
        }
    });
    field_ui(ui, view.lang.cols_field(), |ui| {
        if let Some(cols) = stepper_ui(ui, "cols", cols, 2..=MAX_WINDOW_SIDE) {
            view.send(resized(rows, cols));
        }
    });
}

pub fn rules_ui(ui: &mut Ui, view: &View, current: Rules, chosen: impl Fn(Rules) -> Action) {
    field_ui(ui, view.lang.rules_field(), |ui| {
        for (rules, name) in [
            (Rules::Boj, view.lang.baekjoon()),
            (Rules::Codetree, view.lang.codetree()),
        ] {
            view.on_click(
                ui.add(Button::new(name).selected(rules == current)),
                chosen(rules),
            );
        }
    });
}
