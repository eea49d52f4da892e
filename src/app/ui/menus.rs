//! The Board menu, which features add their items to, and the View menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText, Ui};

use super::help::OpenHelp;
use super::view_keys::Rescale;
use super::{Panels, Part, TogglePresentation, View, widgets};
use crate::app::action::Action;
use crate::app::desktop_requests::ToggleFullScreen;
use crate::app::palette::{FAINT, TEXT};
use crate::app::playback::Timeline;
use crate::app::preferences::{SetVolume, Toggle};
use crate::app::saved::Saved;
use crate::app::scene::{CameraAction, Orbit};
use crate::store::Progress;

const MENU_POINTS: f32 = 250.0;

/// The groups of the Board menu, in order. A line separates each from the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuGroup {
    Choose,
    Clipboard,
    Use,
    Share,
}

pub enum MenuItem {
    Does(String, Action),
    Holds(String, Vec<MenuItem>),
}

/// The Board menu's items, which are added afresh in every frame, during [`Part::Menus`].
#[derive(Resource, Default)]
pub struct BoardMenu(Vec<(MenuGroup, MenuItem)>);

impl BoardMenu {
    pub fn add(&mut self, group: MenuGroup, item: MenuItem) {
        let place = self.0.partition_point(|(other, _)| *other <= group);
        self.0.insert(place, (group, item));
    }

    /// An item with the action's own label.
    pub fn add_action(&mut self, group: MenuGroup, view: &View, action: impl Into<Action> + Clone) {
        self.add(
            group,
            MenuItem::Does(view.label(action.clone()).to_owned(), action.into()),
        );
    }
}

pub fn plugin(app: &mut App) {
    let clear = |mut menu: ResMut<BoardMenu>| menu.0.clear();
    app.init_resource::<BoardMenu>()
        .add_systems(Panels, clear.in_set(Part::Begin));
}

#[derive(SystemParam)]
pub struct Menus<'w> {
    board_menu: Res<'w, BoardMenu>,
    orbit: Res<'w, Orbit>,
    timeline: Res<'w, Timeline>,
    progress: Res<'w, Saved<Progress>>,
}

impl Menus<'_> {
    pub fn board(&self, ui: &mut Ui, view: &View) {
        ui.set_min_width(MENU_POINTS);
        for (index, group) in self.board_menu.0.chunk_by(|a, b| a.0 == b.0).enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|(_, item)| show_item(ui, view, item));
        }
    }

    pub fn view(&self, ui: &mut Ui, view: &View) {
        let settings = view.settings();
        let lang = view.lang();
        ui.set_min_width(MENU_POINTS);
        let switch = |ui: &mut Ui, action: Action, is_on| {
            entry(ui, view, view.label(action.clone()), Some(is_on), action);
        };
        let command = |ui: &mut Ui, action: Action| {
            entry(ui, view, view.label(action.clone()), Some(false), action);
        };
        if self.timeline.abilities.explanation {
            switch(ui, Toggle::Points.into(), settings.points);
            switch(ui, Toggle::Trail.into(), settings.trail);
            command(ui, TogglePresentation.into());
            ui.separator();
        }
        switch(ui, Toggle::FromAbove.into(), settings.from_above);
        switch(ui, CameraAction::Follow.into(), self.orbit.follows);
        command(ui, CameraAction::Reset.into());
        ui.separator();
        switch(ui, Toggle::FromZero.into(), settings.from_zero);
        entry(
            ui,
            view,
            lang.reduce_motion(),
            Some(settings.reduce_motion),
            Toggle::ReduceMotion.into(),
        );
        if self.progress.next_step().is_some() {
            entry(
                ui,
                view,
                lang.learners_guide(),
                Some(settings.guide),
                Toggle::Guide.into(),
            );
        }
        command(ui, Rescale(1).into());
        command(ui, Rescale(-1).into());
        command(ui, ToggleFullScreen.into());
        command(ui, OpenHelp.into());
        ui.separator();
        ui.horizontal(|ui| {
            ui.add_space(27.0);
            ui.label(lang.volume());
            let mut volume = settings.volume();
            ui.visuals_mut().widgets.inactive.bg_fill = FAINT;
            if ui
                .add(egui::Slider::new(&mut volume, 0.0..=1.0).show_value(false))
                .changed()
            {
                view.send(SetVolume(volume));
            }
        });
    }
}

fn show_item(ui: &mut Ui, view: &View, item: &MenuItem) {
    match item {
        MenuItem::Does(text, action) => entry(ui, view, text, None, action.clone()),
        MenuItem::Holds(text, items) => {
            ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
            ui.menu_button(text, |ui| {
                items.iter().for_each(|item| show_item(ui, view, item))
            });
        }
    }
}

/// A line of a menu, with its key. `is_on` gives it room for a tick.
fn entry(ui: &mut Ui, view: &View, text: &str, is_on: Option<bool>, action: Action) {
    ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let tick = |is_on| {
        RichText::new("✓").color(if is_on {
            TEXT
        } else {
            egui::Color32::TRANSPARENT
        })
    };
    let button = match is_on {
        Some(is_on) => Button::new((tick(is_on), text)),
        None => Button::new(text),
    };
    let response = ui.add(button.shortcut_text(view.key(action.clone())));
    widgets::name_button(&response, text);
    if response.clicked() {
        view.send(action);
        ui.close();
    }
}

/// A menu's name on the top bar.
pub fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let button = widgets::tab(ui, name, false);
    let popup = egui::Popup::menu(&button);
    // A new menu spends its first frame being measured, and nothing in it can take the focus then.
    let id = popup.get_id().with("wants the focus");
    if button.clicked() && button.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, ()));
    }
    popup.show(|ui| {
        if !ui.is_sizing_pass() && ui.data_mut(|data| data.remove_temp::<()>(id)).is_some() {
            super::focus::give_to_next_widget(ui.ctx());
        }
        contents(ui);
    });
}
