//! The list of the keys that work where the player is. It is read from the keymap.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{AddDialog, View, close_key, widgets};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::lang::Lang;

const COLUMNS: usize = 3;
const KEYS_POINTS: f32 = 118.0;

struct Help;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenHelp;

/// A title, and rows of key names with their label.
type Section = (&'static str, Vec<(Vec<String>, &'static str)>);

pub fn plugin(app: &mut App) {
    let open = Binding::new(KeyCode::F1, OpenHelp, Lang::all_keys);
    app.bind_keys(Lang::help_title, Layer::Shared, always, [open])
        .add_dialog::<Help, _>([close_key().or(KeyCode::F1)], draw)
        .add_observer(|_: On<OpenHelp>, mut dialogs: ResMut<Dialogs>| dialogs.open(Help));
}

fn sections(view: &View) -> Vec<Section> {
    let lang = view.lang();
    let mut scopes: Vec<_> = view.keymap().applying().collect();
    scopes.retain(|scope| scope.layer != Layer::Dialog);

    // The keys of the window itself are the least urgent.
    scopes.sort_by_key(|scope| scope.layer == Layer::Window);
    let mut sections: Vec<Section> = Vec::new();
    for scope in scopes {
        let title = (scope.title)(lang);
        let rows = scope
            .bindings
            .iter()
            .map(|binding| (binding.key_names(), (binding.label)(lang)));
        let rows = rows.filter(|(keys, _)| !keys.is_empty());
        match sections.iter_mut().find(|(other, _)| *other == title) {
            Some((_, earlier)) => earlier.extend(rows),
            None => sections.push((title, rows.collect())),
        }
    }
    let gestures = [
        (lang.drag(), lang.orbit()),
        (lang.right_drag(), lang.pan()),
        (lang.wheel(), lang.zoom()),
    ];
    let gestures = gestures.map(|(gesture, label)| (vec![gesture.to_owned()], label));
    sections.push((lang.pointer_title(), gestures.into()));
    sections
}

fn draw(view: View) {
    let sections = sections(&view);
    let height = |(_, rows): &Section| rows.len() + 2;
    let total: usize = sections.iter().map(height).sum();
    view.dialog("help", 1010.0, |ui| {
        ui.horizontal(|ui| {
            ui.heading(view.lang().all_keys());
            widgets::at_right(ui, |ui| view.button(ui, CloseDialog));
        });
        ui.columns(COLUMNS, |columns| {
            let mut filled = 0;
            for section in &sections {
                let middle = filled + height(section) / 2;
                show_section(&mut columns[middle * COLUMNS / total], section);
                filled += height(section);
            }
        });
    });
}

fn show_section(ui: &mut Ui, (title, rows): &Section) {
    ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
    ui.add_space(8.0);
    widgets::caption(ui, title);
    for (keys, label) in rows {
        ui.horizontal(|ui| {
            let start = ui.cursor().left();
            keys.iter()
                .take(if keys.len() == 4 { 4 } else { 2 })
                .for_each(|key| widgets::key_cap(ui, key));
            ui.add_space((start + KEYS_POINTS - ui.cursor().left()).max(4.0));
            ui.add(egui::Label::new(egui::RichText::new(*label).size(13.5)).wrap());
        });
    }
}
