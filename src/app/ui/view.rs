//! What every panel is given: the screen, the language, and buttons that know their keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Context, Id, LayerId, Response, RichText, Ui, UiBuilder};

use super::focus::{MoveFocus, Wanted};
use super::schedules::GuiContext;
use super::{theme, widgets};
use crate::app::action::Action;
use crate::app::inbox::Inbox;
use crate::app::keymap::Keymap;
use crate::app::palette::*;
use crate::app::preferences::ShownLanguage;
use crate::app::saved::Saved;
use crate::lang::Lang;
use crate::store::Settings;

#[derive(SystemParam)]
pub struct View<'w> {
    context: Res<'w, GuiContext>,
    language: Res<'w, ShownLanguage>,
    settings: Res<'w, Saved<Settings>>,
    keymap: Res<'w, Keymap>,
    inbox: Res<'w, Inbox>,
    wanted: Res<'w, Wanted>,
}

impl View<'_> {
    pub fn context(&self) -> &Context {
        &self.context.0
    }

    pub fn lang(&self) -> Lang {
        self.language.0
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.inbox.send(action);
    }

    pub(super) fn wanted_scroll(&self) -> f32 {
        self.wanted.scroll
    }

    /// Takes the focus if a key has sent it to `place`. Call this just before the first widget.
    pub fn offer_focus(&self, place: MoveFocus) {
        self.wanted.offer_focus(place, self.context());
    }

    /// The action's label in the keymap.
    pub fn label(&self, action: impl Into<Action>) -> &'static str {
        let found = self.keymap.lookup(&action.into());
        found.map_or("", |(binding, _)| (binding.label)(self.lang()))
    }

    /// The name of the key that does `action` here, or nothing.
    pub fn key(&self, action: impl Into<Action>) -> String {
        let key = self.keymap.lookup(&action.into()).and_then(|(_, key)| key);
        key.map(|key| key.to_string()).unwrap_or_default()
    }

    /// As in "Save…  (Enter)".
    pub fn label_and_key(&self, action: impl Into<Action> + Clone) -> String {
        format!("{}  ({})", self.label(action.clone()), self.key(action))
    }

    /// Sends `action` on a click, and names its key in a tooltip.
    pub fn on_click(&self, response: Response, action: impl Into<Action>) {
        let action = action.into();
        if response.clicked() {
            self.send(action);
            return;
        }
        if !response.hovered() {
            return;
        }
        let key = self.key(action.clone());
        if !key.is_empty() {
            response.on_hover_text(self.label_and_key(action));
        }
    }

    /// A button with the action's own label.
    pub fn button(&self, ui: &mut Ui, action: impl Into<Action> + Clone) {
        self.named_button(ui, self.label(action.clone()), action);
    }

    pub fn named_button(&self, ui: &mut Ui, text: &str, action: impl Into<Action>) {
        self.on_click(widgets::button(ui, text), action);
    }

    pub fn tab(&self, ui: &mut Ui, text: &str, is_chosen: bool, action: impl Into<Action>) {
        self.on_click(widgets::tab(ui, text, is_chosen), action);
    }

    pub fn small_tab(&self, ui: &mut Ui, text: &str, is_chosen: bool, action: impl Into<Action>) {
        self.on_click(widgets::small_tab(ui, text, is_chosen), action);
    }

    pub fn checkbox(
        &self,
        ui: &mut Ui,
        is_on: bool,
        text: impl Into<egui::WidgetText>,
        action: impl Into<Action>,
    ) {
        self.on_click(widgets::checkbox(ui, is_on, text), action);
    }

    /// The button that the player most likely wants. Enter presses it.
    pub fn main_button(&self, ui: &mut Ui, text: &str, action: impl Into<Action>) {
        let action = action.into();
        let button = widgets::control(
            ui,
            widgets::main_button(text).min_size(egui::vec2(72.0, 0.0)),
        );
        if ui.is_enabled() && ui.layer_id().order < egui::Order::Foreground {
            self.inbox.highlighted().get_or_insert(action.clone());
        }
        match text == self.label_and_key(action.clone()) {
            true => self.on_plain_click(&button, action),
            false => self.on_click(button, action),
        }
    }

    /// For a button that names its own key, which a tooltip would only repeat.
    pub fn on_plain_click(&self, response: &Response, action: impl Into<Action>) {
        if response.clicked() {
            self.send(action);
        }
    }

    /// A key cap and its label. A click does the same as the key.
    pub fn hint(&self, ui: &mut Ui, action: impl Into<Action> + Clone) {
        let text = RichText::new(self.label(action.clone())).color(MUTED);
        let hint = ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            let key = RichText::new(self.key(action.clone())).font(theme::bold(12.0));
            let cap = Button::new(key)
                .fill(TEXT.gamma_multiply(0.13))
                .sense(egui::Sense::CLICK)
                .corner_radius(5);
            ui.spacing_mut().button_padding.y = 3.0;
            ui.spacing_mut().item_spacing.x = 1.0;
            widgets::control(ui, cap.min_size(egui::vec2(22.0, 0.0)))
                | widgets::control(ui, Button::new(text).frame_when_inactive(false))
        });
        if hint.inner.clicked() {
            self.send(action);
        }
    }

    /// The four arrow keys, with the label of `action`, which is bound to one of them.
    pub fn arrows_hint(&self, ui: &mut Ui, action: impl Into<Action>) {
        widgets::key_cap(ui, "← ↑ → ↓");
        ui.label(RichText::new(self.label(action)).color(MUTED));
        ui.add_space(6.0);
    }

    /// Paints straight over the scene.
    pub fn painter(&self) -> egui::Painter {
        self.context().layer_painter(LayerId::background())
    }

    /// The scene is measured in logical pixels, and the panels in points, which the zoom scales.
    pub fn to_points(&self, pixel: Vec2) -> egui::Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.context().zoom_factor()
    }

    pub fn to_pixels(&self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.context().zoom_factor()
    }

    /// Somewhere to draw, straight over the scene.
    pub fn place(&self, name: &str, rect: egui::Rect) -> Ui {
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect);
        Ui::new(self.context().clone(), Id::new(name), builder)
    }

    /// An area as large as its contents, at that `corner` of `within`.
    pub fn float(
        &self,
        name: &str,
        corner: egui::Align2,
        within: egui::Rect,
        contents: impl FnOnce(&mut Ui),
    ) {
        let at = corner.pos_in_rect(&within);
        let area = egui::Area::new(Id::new(name)).pivot(corner).fixed_pos(at);
        area.fade_in(false).show(self.context(), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            contents(ui);
        });
    }
}
