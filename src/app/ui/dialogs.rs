//! The dialog that is open, if any.

use bevy_egui::egui::{self, Button, Context, Ui, vec2};

use super::widgets::*;
use super::{View, editor, keys, theme};
use crate::app::game::{Action, BoardAction, Dialog, RandomBoard};
use crate::solver::Heading;

const CASES_PER_PAGE: usize = 8;

pub fn dialog_ui(ctx: &Context, view: &View) {
    let (Some(dialog), lang) = (view.game.dialog(), view.lang) else {
        return;
    };
    let (title, width) = match dialog {
        Dialog::Keys => (lang.keys_title(), 790.0),
        Dialog::Problem(_) => (lang.could_not_load(), 600.0),
        Dialog::Cases { .. } => (lang.choose_case(), 420.0),
        Dialog::Random(_) => (lang.random_title(), 300.0),
        Dialog::Unsaved(_) => (lang.unsaved_title(), 400.0),
    };
    let modal = egui::Modal::new(title.into())
        .frame(theme::dialog_frame())
        .show(ctx, |ui| {
            ui.set_width(width);
            ui.heading(title);
            match dialog {
                Dialog::Keys => keys::all_keys_ui(ui, view),
                Dialog::Problem(problem) => problem_ui(ui, view, problem.get(lang)),
                Dialog::Cases { cursor } => cases_ui(ui, view, *cursor),
                Dialog::Random(random) => random_ui(ui, view, *random),
                Dialog::Unsaved(_) => drop(ui.label(lang.unsaved_question())),
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                match dialog {
                    Dialog::Keys | Dialog::Problem(_) => {
                        return view
                            .on_click(primary_button_ui(ui, lang.close(), "Esc"), Action::Cancel);
                    }
                    Dialog::Cases { .. } => {}
                    Dialog::Random(_) => view.on_click(
                        primary_button_ui(ui, lang.make_board(), "Enter"),
                        Action::Confirm,
                    ),
                    Dialog::Unsaved(_) => {
                        view.on_click(primary_button_ui(ui, lang.save(), "Enter"), Action::Confirm);
                        view.on_click(button_ui(ui, lang.discard(), "Delete"), Action::Erase);
                    }
                }
                view.on_click(button_ui(ui, lang.cancel(), "Esc"), Action::Cancel);
            });
        });
    view.on_click(modal.backdrop_response, Action::Cancel);
}

fn problem_ui(ui: &mut Ui, view: &View, problem: &str) {
    let (summary, quoted) = problem.split_once('\n').unwrap_or((problem, ""));
    ui.label(summary);
    if !quoted.is_empty() {
        code_ui(ui, quoted);
    }
    muted_ui(ui, view.lang.board_kept());
}

fn cases_ui(ui: &mut Ui, view: &View, cursor: usize) {
    let Some(loaded) = view.game.loaded() else {
        return;
    };
    for (index, case) in loaded
        .cases
        .iter()
        .enumerate()
        .skip(cursor / CASES_PER_PAGE * CASES_PER_PAGE)
        .take(CASES_PER_PAGE)
    {
        let board = case.board();
        let moves = case
            .moves()
            .map(|moves| format!("  ·  K = {}", short(moves)))
            .unwrap_or_default();
        let first_row: Vec<_> = board
            .numbers()
            .iter()
            .take(board.cols().min(8))
            .map(u8::to_string)
            .collect();
        let text = format!(
            "{}.   {} × {}{moves}",
            index + 1,
            board.rows(),
            board.cols()
        );
        let row = Button::new(text)
            .right_text(format!("{} …", first_row.join(" ")))
            .selected(index == cursor);
        view.on_click(
            ui.add(row.min_size(vec2(ui.available_width(), 0.0))),
            BoardAction::ChooseCase(index),
        );
    }
    if loaded.cases.len() > CASES_PER_PAGE {
        ui.horizontal(|ui| {
            for (text, key, way) in [("‹", "↑", Heading::North), ("›", "↓", Heading::South)]
            {
                if button_ui(ui, text, key).clicked() {
                    (0..CASES_PER_PAGE).for_each(|_| view.send(Action::Arrow(way)));
                }
            }
            muted_ui(ui, format!("{} / {}", cursor + 1, loaded.cases.len()));
        });
    }
}

fn random_ui(ui: &mut Ui, view: &View, random: RandomBoard) {
    editor::size_ui(ui, view, (random.rows, random.cols), |rows, cols| {
        BoardAction::SetRandom(RandomBoard {
            rows,
            cols,
            ..random
        })
    });
    field_ui(ui, view.lang.seed_field(), |ui| {
        if let Some(seed) = number_ui(ui, "seed", random.seed, 0..=u64::MAX, 190.0) {
            view.send(BoardAction::SetRandom(RandomBoard { seed, ..random }));
        }
    });
}
