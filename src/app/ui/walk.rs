//! The side panel of Watch and Roll: the score, why it changed, and how the die lies.

use bevy_egui::egui::{self, Color32, Label, Layout, RichText, Sense, Ui, vec2};

use super::widgets::{
    big_font, button_ui, checkbox_ui, heading_ui, muted_ui, section_ui, short, with_key,
};
use super::{View, history, net, theme};
use crate::app::game::{Action, Mode};
use crate::app::palette::*;
use crate::solver::Move;
use crate::store::Toggle;
use crate::text::Phase;

const LINE_POINTS: f32 = 20.0;

pub fn walk_ui(ui: &mut Ui, view: &View, height: f32) {
    let (lang, timeline, top) = (view.lang, view.game.timeline(), ui.cursor().top());
    let made = timeline.made(timeline.cursor());
    ui.spacing_mut().item_spacing.y = 4.0;
    score_ui(ui, view, made.filter(|_| timeline.phase >= Phase::Score));

    ui.separator();
    ui.horizontal(|ui| {
        heading_ui(ui, &lang.move_number(timeline.cursor()));
        if view.game.mode() == Mode::Watch {
            ui.with_layout(Layout::right_to_left(egui::Align::Center), |ui| {
                let is_on = view.game.settings().is_on(Toggle::Phases);
                let switch = checkbox_ui(
                    ui,
                    is_on,
                    RichText::new(lang.in_phases()).size(12.0).color(MUTED),
                );
                view.on_click(
                    with_key(switch, lang.toggle_phases(), "S"),
                    Action::Toggle(Toggle::Phases),
                );
            });
        }
    });
    let current = view.game.shows_phases().then_some(timeline.phase);
    for phase in Phase::ALL {
        let (text, colour) = match made {
            None => (lang.rule(phase).to_owned(), MUTED),
            Some(_) if phase > timeline.phase => ("…".to_owned(), MUTED),
            Some(made) => (
                lang.explain(&made, phase, view.origin()),
                if phase == Phase::Score { ACCENT } else { TEXT },
            ),
        };
        line_ui(
            ui,
            lang.phase(phase),
            &text,
            colour,
            made.is_some() && current == Some(phase),
        );
    }

    section_ui(ui, lang.die());
    net::net_ui(ui, view, height > 600.0);
    ui.separator();
    history::history_ui(ui, view, height - (ui.cursor().top() - top));
}

fn score_ui(ui: &mut Ui, view: &View, made: Option<Move>) {
    let (lang, timeline) = (view.lang, view.game.timeline());
    let (score, gain) = (
        timeline.score().to_string(),
        made.map(|made| format!("+{}", made.points()))
            .unwrap_or_default(),
    );
    heading_ui(ui, lang.score());
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 42.0),
        Layout::left_to_right(egui::Align::Center),
        |ui| {
            let room = ui.available_width() - 13.0 * gain.len() as f32;
            ui.label(RichText::new(&score).font(big_font(&score, 36.0, room)));
            ui.label(RichText::new(gain).font(theme::bold(18.0)).color(ACCENT));
        },
    );
    if view.game.mode() == Mode::Roll {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.y = 3.0;
            muted_ui(ui, lang.want_a_goal());
            view.on_click(
                button_ui(ui, lang.puzzles(), "Tab, Tab"),
                Action::Mode(Mode::Puzzles),
            );
        });
        return;
    }
    answer_ui(ui, view);
}

/// The judge's answer, and the loop that gives it at once.
pub fn answer_ui(ui: &mut Ui, view: &View) {
    let (lang, timeline) = (view.lang, view.game.timeline());
    let answer = timeline.position(timeline.last()).total();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        muted_ui(ui, lang.answer_for(&short(timeline.last())));
        ui.add(
            Label::new(RichText::new(answer.to_string()).font(theme::bold(14.0))).selectable(true),
        );
    });
    if let Some(cycle) = timeline.walk().cycle() {
        muted_ui(ui, lang.loops(cycle.start(), cycle.length()));
    }
}

/// One line of a move's explanation. It shrinks rather than wraps, so that nothing below it jumps.
pub fn line_ui(ui: &mut Ui, name: &str, text: &str, colour: Color32, is_current: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), LINE_POINTS), Sense::hover());
    let (painter, start) = (ui.painter(), rect.left_center() + vec2(48.0, 0.0));
    if is_current {
        painter.rect_filled(rect.expand2(vec2(3.0, 1.0)), 4, RAISED);
    }
    painter.text(
        rect.left_center(),
        egui::Align2::LEFT_CENTER,
        name,
        egui::FontId::proportional(12.5),
        MUTED,
    );
    let sizes = [14.0, 13.0, 12.0, 11.0, 10.0].into_iter();
    let mut galleys = sizes.map(|size| {
        painter.layout_no_wrap(text.to_owned(), egui::FontId::proportional(size), colour)
    });
    if let Some(galley) = galleys.find(|galley| start.x + galley.size().x <= rect.right()) {
        painter.galley(start - vec2(0.0, galley.size().y / 2.0), galley, colour);
    }
}
