//! The bar that plays, steps and seeks. It is there only where something can play.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Sense, Stroke, Ui, pos2, vec2};

use super::layout::solid;
use super::paint;
use super::widgets;
use super::{Interface, Layout, NumberField, Panels, Part, View, theme};
use crate::app::palette::*;
use crate::app::playback::{Autoplay, Timeline, Transport};
use crate::store::SPEEDS;

/// In a narrower bar, the buttons give up their words.
const ROOMY_POINTS: f32 = 660.0;

pub fn plugin(app: &mut App) {
    let can_play = |timeline: Res<Timeline>| timeline.abilities.transport && timeline.last() > 0;
    let is_shown = resource_equals(Interface::Full).and_then(can_play);
    app.add_systems(Panels, draw.run_if(is_shown).in_set(Part::Bottom));
}

fn draw(view: View, timeline: Res<Timeline>, autoplay: Res<Autoplay>, mut layout: ResMut<Layout>) {
    let place = layout.take_bar();
    let is_roomy = place.width() > ROOMY_POINTS;
    let mut ui = view.place("transport", place);
    solid(&mut ui, theme::floating().inner_margin(10), |ui| {
        ui.horizontal_centered(|ui| {
            if !is_roomy {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().button_padding.x = 7.0;
            }
            buttons(ui, &view, &timeline, &autoplay);
            widgets::at_right(ui, |ui| {
                speed(ui, &view, is_roomy);
                match is_roomy {
                    true => view.button(ui, Transport::TO_END),
                    false => skip_button(ui, &view, Transport::TO_END, 1.0, true),
                }
                move_number(ui, &view, &timeline);
                track(ui, &view, &timeline);
            });
        });
    });
}

fn buttons(ui: &mut Ui, view: &View, timeline: &Timeline, autoplay: &Autoplay) {
    let lang = view.lang();
    skip_button(ui, view, Transport::TO_START, -1.0, true);
    skip_button(ui, view, Transport::Back, -1.0, false);
    let text = match autoplay.is_playing() {
        true => lang.pause(),
        false if timeline.is_at_end() => lang.replay(),
        false => lang.play(),
    };
    view.main_button(ui, text, Transport::PlayPause);
    skip_button(ui, view, Transport::Step, 1.0, false);
}

/// A triangle that points left for a `way` of -1 and right for 1.
fn skip_button(ui: &mut Ui, view: &View, action: Transport, way: f32, has_stop: bool) {
    let paint = |painter: &Painter, centre: Pos2| {
        let way = vec2(way, 0.0);
        let base = centre - way * if has_stop { 6.0 } else { 4.0 };
        paint::arrowhead(painter, base, way, 9.5, TEXT);
        if has_stop {
            let x = (centre + way * 5.5).x;
            painter.vline(x, centre.y - 5.5..=centre.y + 5.5, Stroke::new(2.0, TEXT));
        }
    };
    view.on_click(
        widgets::icon_button(ui, view.label(action), true, paint),
        action,
    );
}

fn speed(ui: &mut Ui, view: &View, is_roomy: bool) {
    let lang = view.lang();
    let current = view.settings().speed();
    let text = if is_roomy {
        lang.speed(current)
    } else {
        format!("{current}×")
    };
    egui::Popup::menu(&ui.button(text)).show(|ui| {
        for speed in SPEEDS.into_iter().rev() {
            let choice = egui::Button::new(lang.speed(speed)).selected(speed == current);
            if ui.add(choice).clicked() {
                view.send(Transport::SetSpeed(speed));
                ui.close();
            }
        }
    });
}

fn move_number(ui: &mut Ui, view: &View, timeline: &Timeline) {
    let last = widgets::short(timeline.last());
    widgets::note(ui, format!("/ {last}"));
    let field = NumberField {
        name: "move",
        value: timeline.cursor(),
        range: 0..=timeline.last(),
    };
    let digits = widgets::short(timeline.cursor()).len().max(last.len());
    if let Some(number) = field.show(ui, view, 18.0 + 9.0 * digits as f32) {
        view.send(Transport::Seek(number));
    }
}

fn track(ui: &mut Ui, view: &View, timeline: &Timeline) {
    let size = vec2(ui.available_width().max(0.0), 32.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let span = rect.shrink2(vec2(14.0, 0.0)).x_range();
    if span.span() <= 0.0 {
        return;
    }
    let last = timeline.last().max(1) as f64;
    let place = |number: u64| {
        pos2(
            egui::lerp(span, (number as f64 / last) as f32),
            rect.center().y,
        )
    };
    let knob = place(timeline.cursor());
    let painter = ui.painter();
    let rail = egui::Rect::from_x_y_ranges(span, knob.y - 3.0..=knob.y + 3.0);
    painter.rect_filled(rail, 3, HOVERED);
    painter.rect_filled(rail.with_max_x(knob.x), 3, MUTED);
    if let Some(cycle) = timeline.notable_cycle(view.settings()) {
        let foot = place(cycle.start());
        painter.vline(foot.x, foot.y - 18.0..=foot.y, Stroke::new(1.5, GOOD));
        let font = egui::FontId::proportional(11.0);
        painter.text(
            foot + vec2(4.0, -20.0),
            Align2::LEFT_TOP,
            view.lang().loop_flag(),
            font,
            GOOD,
        );
    }
    painter.circle_filled(knob, if response.hovered() { 9.0 } else { 7.5 }, TEXT);
    if let Some(at) = response.interact_pointer_pos() {
        let fraction = f64::from(egui::remap_clamp(at.x, span, 0.0..=1.0));
        let number = ((fraction * last).round() as u64).min(timeline.last());
        if number != timeline.cursor() {
            view.send(Transport::Seek(number));
        }
    }
}
