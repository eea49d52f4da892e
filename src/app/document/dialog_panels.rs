//! Draws the question that is being asked.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Ui};

use super::dialog::{CLOSE, Dialog, RandomBoard, SetDialog};
use super::drafts::Recover;
use super::leaving::{DiscardEdits, MakeRandomBoard};
use super::loading::{Loaded, PickCase};
use super::{Share, size_rows};
use crate::app::action::Action;
use crate::app::ui::{NumberField, Panels, Part, View, widgets};
use crate::input::Case;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.in_set(Part::Dialogs));
}

fn draw(view: View, dialog: Res<Dialog>, loaded: Res<Loaded>) {
    let lang = view.lang();
    match &*dialog {
        Dialog::None => {}
        Dialog::Problem(problem) => view.dialog("problem", 560.0, |ui| {
            ui.heading(lang.could_not_load());
            widgets::code(ui, problem.get(lang));
            widgets::note(ui, lang.board_kept());
            answers(ui, &view, [CLOSE.into()]);
        }),
        Dialog::Cases { cursor } => view.dialog("cases", 380.0, |ui| {
            ui.heading(lang.choose_case());
            case_list(ui, &view, &loaded.cases, *cursor, dialog.is_changed());
            answers(ui, &view, [PickCase::AtCursor.into(), CLOSE.into()]);
        }),
        Dialog::Random(random) => view.dialog("random", 330.0, |ui| {
            ui.heading(lang.random_title());
            random_form(ui, &view, *random);
            answers(ui, &view, [MakeRandomBoard.into(), CLOSE.into()]);
        }),
        Dialog::Unsaved(_) => view.dialog("unsaved", 460.0, |ui| {
            ui.heading(lang.unsaved_title());
            ui.label(lang.unsaved_question());
            answers(
                ui,
                &view,
                [
                    Share::SaveDocument.into(),
                    DiscardEdits.into(),
                    CLOSE.into(),
                ],
            );
        }),
        Dialog::Recover { case, .. } => view.dialog("recover", 460.0, |ui| {
            ui.heading(lang.recover_title());
            ui.label(lang.recover_question(&summary(case)));
            answers(
                ui,
                &view,
                [
                    Recover::Restore.into(),
                    Recover::Discard.into(),
                    CLOSE.into(),
                ],
            );
        }),
    }
}

/// A row of buttons, each with its key written on it. The first is the usual answer.
fn answers<const N: usize>(ui: &mut Ui, view: &View, actions: [Action; N]) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        for (place, action) in actions.into_iter().enumerate() {
            let text = format!(
                "{}  ({})",
                view.label(action.clone()),
                view.key(action.clone())
            );
            let button = if place == 0 {
                widgets::main_button(&text)
            } else {
                Button::new(text)
            };
            if ui.add(button).clicked() {
                view.send(action);
            }
        }
    });
}

fn summary(case: &Case) -> String {
    let size = format!("{} × {}", case.board().rows(), case.board().cols());
    match case.moves() {
        Some(moves) => format!("{size}, K = {}", widgets::short(moves)),
        None => size,
    }
}

fn case_list(ui: &mut Ui, view: &View, cases: &[Case], cursor: usize, has_moved: bool) {
    const ROW_POINTS: f32 = 31.0;
    const ROWS_IN_VIEW: usize = 8;
    let pitch = ROW_POINTS + ui.spacing().item_spacing.y;
    let mut list = egui::ScrollArea::vertical().max_height(ROWS_IN_VIEW as f32 * pitch);
    if has_moved {
        list = list.vertical_scroll_offset(cursor.saturating_sub(ROWS_IN_VIEW / 2) as f32 * pitch);
    }
    list.show_rows(ui, ROW_POINTS, cases.len(), |ui, indices| {
        for index in indices {
            let button = Button::new(format!("{}.   {}", index + 1, summary(&cases[index])));
            let button = button
                .selected(index == cursor)
                .min_size(egui::vec2(ui.available_width(), ROW_POINTS));
            view.on_click(ui.add(button), PickCase::Number(index));
        }
    });
}

fn random_form(ui: &mut Ui, view: &View, random: RandomBoard) {
    const FORM: [&str; 3] = ["rows", "columns", "seed"];
    let set = |random| view.send(SetDialog(Dialog::Random(random)));
    if let Some((rows, cols)) = size_rows(ui, view, &FORM, (random.rows, random.cols)) {
        set(RandomBoard {
            rows,
            cols,
            ..random
        });
    }
    widgets::form_row(ui, view.lang().seed_field(), |ui| {
        let field = NumberField {
            name: "seed",
            value: random.seed,
            range: 0..=u64::MAX,
            form: &FORM,
        };
        if let Some(seed) = field.show(ui, view, 190.0) {
            set(RandomBoard { seed, ..random });
        }
    });
}
