//! The modes, and the menus that hold the rarer controls.

use bevy_egui::egui::{self, Button, Layout, Ui};

use super::View;
use super::widgets::{button_ui, chord, with_key};
use crate::app::game::{Action, BoardAction, CameraAction, Mode, PuzzleAction, PuzzleSource};
use crate::generate::presets::{self, PRESETS, SAMPLE_MOVES};
use crate::lang::Phrase;
use crate::store::Toggle;

const MENU_POINTS: f32 = 270.0;

pub fn top_bar_ui(ui: &mut Ui, view: &View) {
    let lang = view.lang;
    ui.horizontal(|ui| {
        for mode in Mode::ALL {
            let tab = ui.add(Button::selectable(
                view.game.mode() == mode,
                mode.name(lang),
            ));
            view.on_click(
                with_key(tab, lang.mode_summary(mode as usize), "Tab"),
                Action::Mode(mode),
            );
        }
        ui.with_layout(Layout::right_to_left(egui::Align::Center), |ui| {
            view.on_click(
                with_key(ui.button("?"), lang.keys_title(), "F1"),
                Action::Help,
            );
            menu_ui(ui, "한 / EN", |ui| {
                for (name, is_current) in [
                    ("English", lang.pick(true, false)),
                    ("한국어", lang.pick(false, true)),
                ] {
                    if ui
                        .add(Button::selectable(is_current, name).shortcut_text("K"))
                        .clicked()
                        && !is_current
                    {
                        view.send(Action::SwitchLanguage);
                    }
                }
            });
            menu_ui(ui, lang.view_menu(), |ui| view_menu_ui(ui, view));
            menu_ui(ui, lang.board_menu(), |ui| board_menu_ui(ui, view));
            let is_editing = view.game.editor().is_some();
            view.on_click(
                with_key(
                    ui.add(Button::new(lang.edit()).selected(is_editing)),
                    lang.edit_board(),
                    "E",
                ),
                BoardAction::Edit,
            );
            view.on_click(button_ui(ui, lang.paste(), &chord("V")), Action::Paste);
        });
    });
}

fn menu_ui(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(name, |ui| {
        ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        contents(ui);
    });
}

fn item_ui(ui: &mut Ui, view: &View, text: &str, key: &str, action: impl Into<Action>) {
    view.on_click(ui.add(Button::new(text).shortcut_text(key)), action);
}

fn board_menu_ui(ui: &mut Ui, view: &View) {
    let lang = view.lang;
    ui.set_width(MENU_POINTS);
    item_ui(ui, view, lang.open(), &chord("O"), Action::Open);
    if let Some(loaded) = view.game.loaded() {
        item_ui(
            ui,
            view,
            &lang.other_cases(loaded.cases.len()),
            "",
            BoardAction::AskCase,
        );
    }
    item_ui(ui, view, lang.random_board(), "N", BoardAction::AskRandom);
    ui.separator();
    menu_ui(ui, lang.judges_samples(), |ui| {
        for (number, moves) in (1..).zip(SAMPLE_MOVES) {
            let name = Phrase::of(|lang| lang.sample_name(number));
            let text = format!("{} · K = {moves}", name.get(lang));
            item_ui(
                ui,
                view,
                &text,
                "",
                BoardAction::Use(presets::opening_case().with_moves(moves), name),
            );
        }
    });
    for preset in &PRESETS {
        if ui.button(preset.name.get(lang)).clicked() {
            view.send(BoardAction::Use(
                (preset.case)(),
                Phrase::of(|lang| preset.name.get(lang)),
            ));
        }
    }
    ui.separator();
    item_ui(ui, view, lang.copy(), &chord("C"), Action::Copy);
    item_ui(ui, view, lang.save(), &chord("S"), BoardAction::Save);
    item_ui(
        ui,
        view,
        lang.play_as_puzzle(),
        "",
        PuzzleAction::Play(PuzzleSource::Own),
    );
}

fn view_menu_ui(ui: &mut Ui, view: &View) {
    let lang = view.lang;
    ui.set_width(MENU_POINTS);
    let mut switch_ui = |is_on: bool, text: &str, key: &str, action: Action| {
        let tick = egui::RichText::new("✓").color(if is_on {
            crate::app::palette::SKY
        } else {
            egui::Color32::TRANSPARENT
        });
        view.on_click(ui.add(Button::new((tick, text)).shortcut_text(key)), action);
    };
    for (toggle, text, key) in [
        (Toggle::Phases, lang.toggle_phases(), "S"),
        (Toggle::Points, lang.toggle_points(), "P"),
        (Toggle::Trail, lang.toggle_trail(), "T"),
        (Toggle::FromAbove, lang.toggle_above(), "V"),
        (Toggle::FromZero, lang.toggle_zero(), "I"),
    ] {
        switch_ui(
            view.game.settings().is_on(toggle),
            text,
            key,
            Action::Toggle(toggle),
        );
    }
    switch_ui(
        view.game.camera().follows,
        lang.toggle_follow(),
        "F",
        CameraAction::Follow.into(),
    );
    ui.separator();
    item_ui(ui, view, lang.reset_view(), "C", CameraAction::Reset);
    item_ui(ui, view, lang.larger(), &chord("+"), Action::StepScale(1));
    item_ui(ui, view, lang.smaller(), &chord("−"), Action::StepScale(-1));
    item_ui(ui, view, lang.full_screen(), "F11", Action::FullScreen);
}
