//! The panel while a board is being edited.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::editor::{Edit, Editor, OpenEditor};
use crate::app::brushes::{Brushes, history_buttons};
use crate::app::document::{Document, MAX_WINDOW_SIDE, Share, rules_row, size_rows};
use crate::app::palette::TEXT;
use crate::app::playback::Timeline;
use crate::app::ui::{
    BoardMenu, Layout, MenuGroup, NumberField, Panels, Part, View, lesson, widgets,
};
use crate::input::Case;
use crate::solver::MAX_MOVES;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, add_item.in_set(Part::Menus))
        .add_systems(
            Panels,
            draw.run_if(resource_exists::<Editor>).in_set(Part::Mode),
        );
}

fn add_item(view: View, mut menu: ResMut<BoardMenu>) {
    menu.add_action(MenuGroup::Use, &view, OpenEditor);
}

fn draw(
    view: View,
    brushes: Res<Brushes>,
    document: Res<Document>,
    timeline: Res<Timeline>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        ui.horizontal(|ui| {
            ui.heading(lang.editor_title());
            widgets::at_right(ui, |ui| view.button(ui, Edit::Close));
        });
        let last = timeline.last();
        let answer = timeline.total(last).to_string();
        widgets::figure(
            ui,
            &lang.answer_for(&widgets::short(last)),
            &answer,
            28.0,
            TEXT,
        );
        widgets::note(ui, lang.how_to_type());
        ui.separator();
        brushes.show(ui, &view, 9);
        ui.separator();
        form(ui, &view, document.case());
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            history_buttons(ui, &view, &document.history);
            view.button(ui, Share::Copy);
            view.button(ui, Share::Save);
        });
    });
}

fn form(ui: &mut Ui, view: &View, case: &Case) {
    let size = (case.board().rows(), case.board().cols());
    if let Some((rows, cols)) = size_rows(ui, view, size, 2..=MAX_WINDOW_SIDE) {
        view.send(Edit::Resize(rows, cols));
    }
    widgets::form_row(ui, view.lang().moves_field(), |ui| {
        let field = NumberField {
            name: "moves",
            value: case.k(),
            range: 0..=MAX_MOVES,
        };
        if let Some(moves) = field.show(ui, view, 190.0) {
            view.send(Edit::SetMoves(moves));
        }
    });
    if let Some(rules) = rules_row(ui, view, case.rules()) {
        view.send(Edit::SetRules(rules));
    }
}
