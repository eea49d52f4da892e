//! The top of the window: the modes on the left, and the menus on the right.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2, Shape, Stroke, vec2};

use super::focus::MoveFocus;
use super::layout::TOP_BAR_POINTS;
use super::menus::{Menus, menu};
use super::{Interface, Panels, Part, View, widgets};
use crate::app::mode::{Mode, Modes, Switch};
use crate::app::palette::*;
use crate::app::preferences::{SwitchLanguage, Toggle};
use crate::app::scene::SceneSpec;

pub fn plugin(app: &mut App) {
    let is_shown = resource_equals(Interface::Full);
    app.add_systems(
        Panels,
        (ground, draw).chain().run_if(is_shown).in_set(Part::TopBar),
    );
}

fn strip(view: &View) -> egui::Rect {
    let window = view.context().content_rect();
    window.with_max_y(window.top() + TOP_BAR_POINTS)
}

/// On the table the bar needs no ground of its own, but a sky has scenery behind the words.
fn ground(view: View, spec: Res<SceneSpec>) {
    if spec.sky.is_some() {
        let painter = view.painter();
        painter.rect_filled(strip(&view).shrink2(vec2(8.0, 6.0)), 12, PANEL);
    }
}

fn draw(view: View, menus: Menus, modes: Res<Modes>, current: Res<Mode>) {
    let lang = view.lang();
    let mut ui = view.place("top bar", strip(&view).shrink2(vec2(20.0, 0.0)));
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::strong(ui, "dicewalk", 20.0, TEXT);
        ui.add_space(14.0);
        for info in modes.iter() {
            let name = (info.name)(lang);
            let tab = match info.mode == *current {
                true => ui.add(widgets::main_button(name)),
                false => widgets::tab(ui, name, false),
            };
            view.on_click(
                tab.on_hover_text((info.summary)(lang)),
                Switch::To(info.mode),
            );
        }
        widgets::ending_at_right(ui, |ui| {
            view.offer_focus(MoveFocus::Menus);
            menu(ui, lang.board_menu(), |ui| menus.board(ui, &view));
            menu(ui, lang.view_menu(), |ui| menus.view(ui, &view));
            view.tab(ui, "한 / EN", false, SwitchLanguage);
            // F2's button: the problem, or the rules of the puzzle on show.
            if let Some((binding, action)) = view.keymap().meaning(KeyCode::F2.into()) {
                view.tab(ui, (binding.label)(lang), false, action.clone());
            }
            let is_silent = view.settings().muted || view.settings().volume() == 0.0;
            let speaker = |painter: &Painter, at| paint_speaker(painter, at, is_silent);
            view.on_click(
                widgets::icon_button(ui, lang.mute(), false, speaker),
                Toggle::Mute,
            );
        });
    });
}

fn paint_speaker(painter: &Painter, centre: Pos2, is_silent: bool) {
    let at = |(x, y)| centre + vec2(x, y);
    let stroke = Stroke::new(1.6, MUTED);
    painter.rect_filled(
        egui::Rect::from_min_max(at((-9.0, -3.0)), at((-4.0, 3.0))),
        1,
        MUTED,
    );
    let cone = [(-5.0, -3.0), (0.0, -7.0), (0.0, 7.0), (-5.0, 3.0)];
    painter.add(Shape::convex_polygon(
        cone.map(at).into(),
        MUTED,
        Stroke::NONE,
    ));
    if is_silent {
        painter.line_segment([at((3.5, -3.0)), at((9.5, 3.0))], stroke);
        painter.line_segment([at((3.5, 3.0)), at((9.5, -3.0))], stroke);
        return;
    }
    for radius in [5.0, 9.0] {
        let wave =
            [-0.8, -0.4, 0.0, 0.4, 0.8].map(|angle| centre + egui::Vec2::angled(angle) * radius);
        painter.add(Shape::line(wave.into(), stroke));
    }
}
