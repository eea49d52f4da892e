//! Shows the notices, at the top of the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Stroke};

use super::{Layout, Overlays, View, theme};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::notices::{Notices, Notify};
use crate::app::palette::*;
use crate::lang::Lang;

const WIDEST_POINTS: f32 = 560.0;

pub fn plugin(app: &mut App) {
    let has_warning = |notices: Res<Notices>| notices.iter().any(|notice| notice.is_warning);
    let dismiss = Binding::new(KeyCode::Escape, Notify::Dismiss, Lang::dismiss);
    app.bind_keys(Lang::warning_title, Layer::Tool, has_warning, [dismiss])
        .add_systems(Overlays, draw);
}

fn draw(view: View, notices: Res<Notices>, layout: Res<Layout>) {
    if notices.is_empty() {
        return;
    }
    let width = WIDEST_POINTS.min(layout.free.width() - 40.0).max(100.0);
    let area = egui::Area::new("notices".into()).order(egui::Order::Tooltip);
    let area = area
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(layout.free.center_top());
    area.show(view.context(), |ui| {
        ui.set_max_width(width);
        for notice in notices.iter() {
            let edge = if notice.is_warning { BAD } else { HOVERED };
            let frame = theme::card(PANEL).stroke(Stroke::new(1.0, edge));
            let card = frame.show(ui, |ui| ui.label(notice.text.get(view.lang())));
            view.on_click(card.response.interact(Sense::CLICK), Notify::Dismiss);
        }
    });
}
