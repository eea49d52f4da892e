//! Shows the notices, above or below the board, whichever is further from the die.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, Stroke};

use super::{Layout, Overlays, View, theme};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::notices::{Notices, Notify};
use crate::app::palette::*;
use crate::app::scene::{CameraView, SceneSpec, pose};
use crate::lang::Lang;

const WIDEST_POINTS: f32 = 560.0;

pub fn plugin(app: &mut App) {
    let has_warning = |notices: Res<Notices>| notices.iter().any(|notice| notice.is_warning);
    let dismiss = Binding::new(KeyCode::Escape, Notify::Dismiss, Lang::dismiss);
    app.bind_keys(Lang::warning_title, Layer::Tool, has_warning, [dismiss])
        .add_systems(Overlays, draw);
}

fn draw(
    view: View,
    notices: Res<Notices>,
    layout: Res<Layout>,
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
) {
    if notices.is_empty() {
        return;
    }
    let width = WIDEST_POINTS.min(layout.free.width() - 40.0).max(100.0);
    let area = egui::Area::new("notices".into()).order(egui::Order::Tooltip);
    let lens = &camera.wanted;
    let middle = lens.viewport.min.y + lens.viewport.height() / 2.0;
    let is_die_high = spec
        .die
        .is_some_and(|die| lens.project(pose::centre(die.cell)).y < middle);
    let side = if is_die_high {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    };
    let area = area.pivot(side).fixed_pos(side.pos_in_rect(&layout.free));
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
