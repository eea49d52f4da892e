//! The bottom bar: buttons, timeline, move number and speed.

use bevy_egui::egui::{
    self, Align2, Button, FontId, Layout, Rect, Response, Sense, Shape, Stroke, Ui, pos2, vec2,
};

use super::View;
use super::widgets::{muted_ui, number_ui, short, with_key};
use crate::app::game::{Action, Mode, Timeline};
use crate::app::palette::*;
use crate::store::SPEEDS;

/// A triangle or a bar between two offsets from a button's centre. A triangle points at the second.
#[derive(Clone, Copy)]
enum Glyph {
    Triangle(f32, f32),
    Bar(f32, f32),
}

use Glyph::{Bar, Triangle};

fn icon_ui(ui: &mut Ui, glyphs: &[Glyph], is_primary: bool) -> Response {
    let button = Button::new("").min_size(vec2(if is_primary { 52.0 } else { 34.0 }, 30.0));
    let response = ui.add(if is_primary {
        button.fill(BLUE)
    } else {
        button
    });
    let at = |x, y| response.rect.center() + vec2(x, y);
    ui.painter().extend(glyphs.iter().map(|&glyph| match glyph {
        Triangle(base, tip) => Shape::convex_polygon(
            vec![at(base, -6.0), at(tip, 0.0), at(base, 6.0)],
            TEXT,
            Stroke::NONE,
        ),
        Bar(left, right) => {
            Shape::rect_filled(Rect::from_min_max(at(left, -6.0), at(right, 6.0)), 1, TEXT)
        }
    }));
    response
}

pub fn transport_ui(ui: &mut Ui, view: &View) {
    let (lang, game, timeline) = (view.lang, view.game, view.game.timeline());
    let play: &[Glyph] = if game.is_playing() {
        &[Bar(-5.0, -1.5), Bar(1.5, 5.0)]
    } else {
        &[Triangle(-4.0, 7.0)]
    };
    ui.horizontal_centered(|ui| {
        for (glyphs, what, key, action) in [
            (
                &[Bar(-8.0, -6.0), Triangle(1.0, -6.0), Triangle(8.0, 1.0)][..],
                lang.to_start(),
                "Home",
                Action::Seek(0),
            ),
            (
                &[Triangle(1.0, -7.0), Bar(3.0, 5.5)],
                lang.step_back(),
                ",",
                Action::Back,
            ),
            (play, lang.play_pause(), "Space", Action::PlayPause),
            (
                &[Bar(-5.5, -3.0), Triangle(-1.0, 7.0)],
                lang.step_forward(),
                ".",
                Action::Step,
            ),
            (
                &[Triangle(-8.0, -1.0), Triangle(-1.0, 6.0), Bar(6.0, 8.0)],
                lang.to_end(),
                "End",
                Action::Seek(u64::MAX),
            ),
        ] {
            view.on_click(
                with_key(icon_ui(ui, glyphs, key == "Space"), what, key),
                action,
            );
        }
        ui.with_layout(Layout::right_to_left(egui::Align::Center), |ui| {
            speed_ui(ui, view);
            if game.mode() == Mode::Watch {
                view.on_click(
                    with_key(ui.button(lang.reversal()), lang.next_reversal(), "B"),
                    Action::NextReversal,
                );
            }
            let last = timeline.last().to_string();
            let width = 16.0 + 8.6 * last.len().max(3) as f32;
            muted_ui(ui, format!("/ {}", short(timeline.last())));
            if let Some(number) = number_ui(ui, "move", timeline.cursor(), 0..=u64::MAX, width) {
                view.send(Action::Seek(number));
            }
            scrubber_ui(ui, view, timeline);
        });
    });
}

fn speed_ui(ui: &mut Ui, view: &View) {
    let (lang, current) = (view.lang, view.game.settings().speed());
    let button = Button::new(lang.speed(current)).min_size(vec2(104.0, 0.0));
    let (response, _) = egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
        for speed in SPEEDS.into_iter().rev() {
            view.on_click(
                ui.add(Button::selectable(speed == current, lang.speed(speed))),
                Action::Speed(speed),
            );
        }
    });
    with_key(response, lang.change_speed(), "+ −");
}

fn scrubber_ui(ui: &mut Ui, view: &View, timeline: &Timeline) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width().max(1.0), 32.0),
        Sense::click_and_drag(),
    );
    let track = Rect::from_center_size(rect.center(), vec2((rect.width() - 24.0).max(1.0), 6.0));
    let (first, span) = (timeline.first(), timeline.last() - timeline.first());
    let x_of = |number: u64| {
        track.left() + track.width() * ((number - first) as f64 / span.max(1) as f64) as f32
    };
    if let Some(pointer) = response.interact_pointer_pos() {
        let fraction = f64::from(((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0));
        let number = if fraction == 1.0 {
            timeline.last()
        } else {
            first + (fraction * span as f64).round() as u64
        };
        if number != timeline.cursor() || view.game.is_playing() {
            view.send(Action::Seek(number));
        }
    }
    let (painter, knob) = (
        ui.painter(),
        pos2(x_of(timeline.cursor()), track.center().y),
    );
    painter.rect_filled(track, 3, HOVERED);
    painter.rect_filled(track.with_max_x(knob.x), 3, BLUE);
    let flag = |number: u64, text: &str, colour| {
        let x = x_of(number);
        painter.vline(
            x,
            track.top() - 12.0..=track.bottom() + 3.0,
            Stroke::new(2.0, colour),
        );
        let (anchor, offset) = if x > track.center().x {
            (Align2::RIGHT_BOTTOM, -5.0)
        } else {
            (Align2::LEFT_BOTTOM, 5.0)
        };
        painter.text(
            pos2(x + offset, track.top() - 3.0),
            anchor,
            text,
            FontId::proportional(11.5),
            colour,
        );
    };
    match (
        view.game.mode(),
        timeline.walk().cycle(),
        view.game.check().failure(),
    ) {
        (Mode::Watch, Some(cycle), _) if cycle.start() < timeline.last() => {
            flag(cycle.start(), view.lang.loop_starts(), GOOD)
        }
        (Mode::Check, _, Some(failure)) => flag(failure.case.k(), view.lang.goes_wrong(), BAD),
        _ => {}
    }
    painter.circle_filled(knob, if response.hovered() { 8.0 } else { 7.0 }, TEXT);
}
