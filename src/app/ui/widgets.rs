//! Small pieces that several panels use.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Button, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui, Vec2,
    vec2,
};

use super::theme::{self, bold};
use crate::app::controls::COMMAND_KEY;
use crate::app::palette::*;

pub fn chord(key: &str) -> String {
    format!("{COMMAND_KEY}+{key}")
}

/// A power of ten with many zeros, as a power.
pub fn short(number: u64) -> String {
    match number.checked_ilog10() {
        Some(power) if power >= 7 && 10_u64.pow(power) == number => format!("10^{power}"),
        _ => number.to_string(),
    }
}

/// A tooltip that names the key.
pub fn with_key(response: Response, what: &str, key: &str) -> Response {
    let text = format!("{what}  ({key})");
    response.on_hover_text(&text).on_disabled_hover_text(text)
}

pub fn button_ui(ui: &mut Ui, text: &str, key: &str) -> Response {
    button_if_ui(ui, true, text, key)
}

pub fn button_if_ui(ui: &mut Ui, is_enabled: bool, text: &str, key: &str) -> Response {
    with_key(ui.add_enabled(is_enabled, Button::new(text)), text, key)
}

pub fn primary_button_ui(ui: &mut Ui, text: &str, key: &str) -> Response {
    with_key(ui.add(Button::new(text).fill(BLUE)), text, key)
}

pub fn checkbox_ui(ui: &mut Ui, mut is_on: bool, text: impl Into<egui::WidgetText>) -> Response {
    let checkbox = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            (widget.corner_radius, widget.bg_fill) =
                (3.into(), if is_on { BLUE } else { BACKDROP });
            widget.bg_stroke = Stroke::new(1.0, if is_on { BLUE } else { MUTED });
        }
        ui.checkbox(&mut is_on, text)
    });
    checkbox.inner
}

pub fn heading_ui(ui: &mut Ui, text: &str) {
    ui.label(
        RichText::new(text.to_uppercase())
            .font(bold(11.5))
            .color(MUTED),
    );
}

pub fn section_ui(ui: &mut Ui, text: &str) {
    ui.separator();
    heading_ui(ui, text);
}

pub fn muted_ui(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(13.0).color(MUTED));
}

/// A box as wide as the panel, washed with `tint`.
pub fn card_ui(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui)) {
    theme::card_frame(PANEL.lerp_to_gamma(tint, 0.16)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

pub fn code_ui(ui: &mut Ui, text: &str) {
    theme::card_frame(BACKDROP).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(RichText::new(text.trim_end()).monospace()).selectable(true));
    });
}

/// A figure under its name.
pub fn stat_ui(ui: &mut Ui, name: &str, value: &str, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        heading_ui(ui, name);
        ui.label(
            RichText::new(value)
                .font(big_font(value, 28.0, ui.available_width()))
                .color(colour),
        );
    });
}

/// As large as `size`, but small enough for `number` to fit in `width`.
pub fn big_font(number: &str, size: f32, width: f32) -> egui::FontId {
    bold(
        size.min((width / (0.66 * number.len() as f32)).floor())
            .max(8.0),
    )
}

pub fn keycap_ui(ui: &mut Ui, key: &str) {
    let galley = ui
        .painter()
        .layout_no_wrap(key.to_owned(), bold(12.0), TEXT);
    let (rect, _) = ui.allocate_exact_size(
        vec2((galley.size().x + 12.0).max(22.0), 20.0),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 4, RAISED);
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, TEXT);
}

/// A whole number edited as text, since a drag value cannot hold 10^18. Returns a newly entered one.
pub fn number_ui(
    ui: &mut Ui,
    name: &str,
    value: u64,
    range: RangeInclusive<u64>,
    width: f32,
) -> Option<u64> {
    let id = ui.layer_id().id.with(name);
    let mut text = ui
        .data(|data| data.get_temp::<String>(id))
        .unwrap_or_else(|| value.to_string());
    let field = egui::TextEdit::singleline(&mut text)
        .id(id)
        .char_limit(26)
        .margin(vec2(6.0, 6.0));
    let mut output = field
        .desired_width(width)
        .horizontal_align(egui::Align::Center)
        .show(ui);
    if output.response.gained_focus() {
        let all = egui::text::CCursorRange::two(
            egui::text::CCursor::new(0),
            egui::text::CCursor::new(text.len()),
        );
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    if output.response.has_focus() {
        text.retain(|c| c.is_ascii_digit());
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    let is_entered =
        output.response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    let entered = text.parse::<u128>().ok().filter(|_| is_entered)?;
    Some(entered.clamp((*range.start()).into(), (*range.end()).into()) as u64)
}

/// A number with buttons that take one off and add one.
pub fn stepper_ui(
    ui: &mut Ui,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let less = ui
        .add_enabled(value > *range.start(), Button::new("−"))
        .clicked()
        .then(|| value - 1);
    let typed = number_ui(
        ui,
        name,
        value as u64,
        *range.start() as u64..=*range.end() as u64,
        44.0,
    );
    let more = ui
        .add_enabled(value < *range.end(), Button::new("+"))
        .clicked()
        .then(|| value + 1);
    less.or(more).or(typed.map(|typed| typed as usize))
}

/// A row of a form: its name in a column of fixed width, then its controls.
pub fn field_ui(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(86.0, 29.0), Sense::hover());
        ui.painter().text(
            rect.left_center(),
            egui::Align2::LEFT_CENTER,
            name,
            egui::FontId::proportional(14.0),
            MUTED,
        );
        controls(ui);
    });
}

pub fn paint_face(painter: &Painter, rect: Rect, pips: u8, fill: Color32) {
    painter.rect_filled(rect, rect.width() * 0.18, fill);
    let corners = [
        (1.0, -1.0),
        (-1.0, 1.0),
        (1.0, 1.0),
        (-1.0, -1.0),
        (1.0, 0.0),
        (-1.0, 0.0),
    ];
    let spots = corners
        .into_iter()
        .take(usize::from(pips / 2 * 2))
        .chain((pips % 2 == 1).then_some((0.0, 0.0)));
    let (radius, ink) = if pips == 1 {
        (0.15, Color32::from_rgb(205, 42, 45))
    } else {
        (0.095, INK)
    };
    for (x, y) in spots {
        painter.circle_filled(
            rect.center() + vec2(x, y) * rect.width() * 0.245,
            rect.width() * radius,
            ink,
        );
    }
}

/// Three stars in a row, of which `earned` are filled.
pub fn paint_stars(painter: &Painter, centre: Pos2, radius: f32, earned: u8) {
    for index in 0..3 {
        let centre = centre + vec2((f32::from(index) - 1.0) * 2.2 * radius, 0.0);
        let point = |i: u8| {
            centre
                + Vec2::angled(f32::from(i) * PI / 5.0 - PI / 2.0)
                    * radius
                    * if i.is_multiple_of(2) { 1.0 } else { 0.48 }
        };
        if index < earned {
            let kite = |tip: u8| {
                Shape::convex_polygon(
                    vec![centre, point(tip + 9), point(tip), point(tip + 1)],
                    ACCENT,
                    Stroke::new(0.6, ACCENT),
                )
            };
            painter.extend([0, 2, 4, 6, 8].map(kite));
        } else {
            painter.add(Shape::closed_line(
                (0..10).map(point).collect(),
                Stroke::new(1.0, MUTED.gamma_multiply(0.7)),
            ));
        }
    }
}

pub fn stars_ui(ui: &mut Ui, radius: f32, earned: u8) {
    let (rect, _) = ui.allocate_exact_size(vec2(6.4 * radius, 2.0 * radius), Sense::hover());
    paint_stars(ui.painter(), rect.center(), radius, earned);
}
