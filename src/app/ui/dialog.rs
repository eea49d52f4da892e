//! Gives a kind of dialog its keys and its panel, and draws the box that every dialog has.

use std::any::Any;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Id, Ui};

use super::focus::{self, MoveFocus};
use super::{Overlays, View, theme, widgets};
use crate::app::action::Action;
use crate::app::dialogs::{CloseDialog, is_on_top};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::lang::Lang;

const MARGIN_POINTS: f32 = 72.0;

pub trait AddDialog {
    /// `keys` work, and `draw` runs, while a `D` is on top of the stack.
    fn add_dialog<D: Any, M>(
        &mut self,
        keys: impl IntoIterator<Item = Binding>,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<D: Any, M>(
        &mut self,
        keys: impl IntoIterator<Item = Binding>,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let tab = Binding::new(KeyCode::Tab, MoveFocus::Dialog, Lang::next_control);
        let keys: Vec<_> = keys.into_iter().chain([tab]).collect();
        self.bind_keys(Lang::dialog_title, Layer::Dialog, is_on_top::<D>, keys)
            .add_systems(Overlays, draw.run_if(is_on_top::<D>).before(focus::Settle))
    }
}

/// For a dialog that asks something.
pub fn cancel_key() -> Binding {
    Binding::new(KeyCode::Escape, CloseDialog, Lang::cancel)
}

/// For a dialog that only tells.
pub fn close_key() -> Binding {
    Binding::new(KeyCode::Escape, CloseDialog, Lang::close).or(KeyCode::Enter)
}

impl View<'_> {
    /// A box over everything else. A click outside it is the same as Esc.
    pub fn dialog(&self, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        let room = self.context().content_rect().size() - egui::Vec2::splat(MARGIN_POINTS);
        let room = room.max(egui::Vec2::splat(MARGIN_POINTS));
        let modal = egui::Modal::new(Id::new(name)).frame(theme::dialog());
        let modal = modal.backdrop_color(egui::Color32::from_black_alpha(190));
        let shown = modal.show(self.context(), |ui| {
            ui.set_width(width.min(room.x));
            self.offer_focus(MoveFocus::Dialog);
            let scroll = egui::ScrollArea::vertical().max_height(room.y);
            scroll.min_scrolled_height(room.y).show(ui, |ui| {
                contents(ui);
                focus::scroll_into_view(ui);
            });
        });
        if shown.backdrop_response.clicked() {
            let escape = self.keymap().actions(Key::Plain(KeyCode::Escape), false);
            escape.into_iter().for_each(|action| self.send(action));
        }
    }

    /// A row of buttons, each with its key written on it. The first is the usual answer.
    pub fn answers<const N: usize>(&self, ui: &mut Ui, actions: [Action; N]) {
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (place, action) in actions.into_iter().enumerate() {
                let text = self.label_and_key(action.clone());
                let button = match place {
                    0 => widgets::main_button(&text),
                    _ => Button::new(text),
                };
                if ui.add(button).clicked() {
                    self.send(action);
                }
            }
        });
    }
}
