//! Small pieces that several panels use.

use bevy_egui::egui::{
    self, Align2, Button, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, Ui,
    Vec2, WidgetInfo, WidgetType, vec2,
};

use super::paint;
use super::theme::{self, bold};
use crate::app::palette::*;
use crate::solver::Heading;

/// `number` as text. A power of ten from 10^7 up is written as a power.
pub fn short(number: u64) -> String {
    match number.checked_ilog10() {
        Some(power) if power >= 7 && 10_u64.pow(power) == number => format!("10^{power}"),
        _ => number.to_string(),
    }
}

/// Nothing in a saved picture or clip can be clicked, so it is drawn without controls.
pub fn leave_out_controls(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp("is picture".into(), true));
}

pub fn is_picture(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp("is picture".into()).unwrap_or(false))
}

/// Adds a control, unless a picture is being saved. A panel's controls all go through this.
pub fn control(ui: &mut Ui, widget: impl egui::Widget) -> Response {
    match is_picture(ui.ctx()) {
        true => ui.interact(Rect::NOTHING, "left out".into(), Sense::hover()),
        false => ui.add(widget),
    }
}

pub fn button(ui: &mut Ui, text: impl Into<String>) -> Response {
    control(ui, Button::new(text.into()))
}

pub fn main_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).font(bold(14.5)).color(INK)).fill(TEXT)
}

/// One of a row of choices.
pub fn tab(ui: &mut Ui, text: &str, is_chosen: bool) -> Response {
    control(ui, tab_button(text, is_chosen))
}

pub fn tab_button(text: &str, is_chosen: bool) -> Button<'static> {
    let text = match is_chosen {
        true => RichText::new(text).font(bold(14.5)),
        false => RichText::new(text).color(MUTED),
    };
    Button::new(text).frame_when_inactive(is_chosen)
}

/// A smaller [`tab`].
pub fn small_tab(ui: &mut Ui, text: &str, is_chosen: bool) -> Response {
    let text = RichText::new(text)
        .size(12.5)
        .color(if is_chosen { TEXT } else { MUTED });
    let tab = ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        control(ui, Button::new(text).frame_when_inactive(is_chosen))
    });
    tab.inner
}

pub fn checkbox(ui: &mut Ui, mut is_on: bool, text: impl Into<egui::WidgetText>) -> Response {
    let checkbox = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            widget.corner_radius = 4.into();
            widget.bg_fill = if is_on { SELECTED } else { WELL };
            widget.bg_stroke = Stroke::new(1.0, if is_on { SELECTED } else { FAINT });
        }
        control(ui, egui::Checkbox::new(&mut is_on, text))
    });
    checkbox.inner
}

/// Tells a screen reader the name of a button that has no text of its own.
pub fn name_button(response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
}

/// Takes room of this size, for painting in.
pub fn space(ui: &mut Ui, size: Vec2) -> Rect {
    ui.allocate_exact_size(size, Sense::hover()).0
}

/// Whether `value` differs from the one that `ui` was given in the last frame.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, value: T) -> bool {
    let last = ui.data_mut(|data| {
        let last: &mut Option<T> = data.get_temp_mut_or_default(ui.id());
        last.replace(value.clone())
    });
    last != Some(value)
}

/// A button that is drawn by `paint`. `name` is what a screen reader says.
pub fn icon_button(
    ui: &mut Ui,
    name: &str,
    is_framed: bool,
    paint: impl FnOnce(&Painter, Pos2),
) -> Response {
    let button = Button::new("")
        .min_size(vec2(34.0, 32.0))
        .frame_when_inactive(is_framed);
    let response = ui.add(button);
    name_button(&response, name);
    paint(ui.painter(), response.rect.center());
    response
}

/// The small capitals over a figure or a section.
pub fn caption(ui: &mut Ui, text: &str) {
    let text = RichText::new(text.to_uppercase()).font(bold(11.5));
    ui.label(text.color(MUTED).extra_letter_spacing(0.4));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(13.5).color(MUTED));
}

pub fn strong(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) -> Response {
    ui.label(RichText::new(text).font(bold(size)).color(colour))
}

/// Lays `contents` out from the right end of a row.
pub fn at_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), contents);
}

/// Lays `contents` out from the left, so that the focus goes through them in reading order, and ends
/// them at the right end of the row. Their width is known from the last frame.
pub fn ending_at_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let id = ui.next_auto_id();
    let known = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    ui.add_space((ui.available_width() - known).max(0.0));
    let width = ui.scope(contents).response.rect.width();
    if (width - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a row has changed its width");
    }
}

/// A box as wide as the panel, washed with `tint`.
pub fn card(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui)) {
    theme::card(PANEL.lerp_to_gamma(tint, 0.15)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

pub fn code(ui: &mut Ui, text: &str) {
    theme::card(WELL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(RichText::new(text.trim_end()).monospace()).selectable(true));
    });
}

/// As large as `size`, but small enough for `number` to fit in `width`.
pub fn fitting_size(number: &str, size: f32, width: f32) -> f32 {
    /// The width of a digit, as a part of the font size.
    const DIGIT_WIDTH: f32 = 0.66;
    let fitting = width / (DIGIT_WIDTH * number.len() as f32);
    size.min(fitting.floor()).max(8.0)
}

/// A figure under its name.
pub fn figure(ui: &mut Ui, name: &str, value: &str, size: f32, colour: Color32) -> Response {
    let layout = egui::Layout::top_down(ui.layout().horizontal_placement());
    let figure = ui.with_layout(layout, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        caption(ui, name);
        strong(
            ui,
            value,
            fitting_size(value, size, ui.available_width()),
            colour,
        )
    });
    figure.inner
}

pub fn key_cap(ui: &mut Ui, key: &str) {
    let galley = ui
        .painter()
        .layout_no_wrap(key.to_owned(), bold(12.0), TEXT);
    let size = vec2((galley.size().x + 12.0).max(22.0), 21.0);
    let rect = space(ui, size);
    ui.painter().rect_filled(rect, 5, TEXT.gamma_multiply(0.13));
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, TEXT);
}

/// A row of a form: its name in a column of fixed width, then its controls.
pub fn form_row<R>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let rect = space(ui, vec2(92.0, 31.0));
        let font = egui::FontId::proportional(14.0);
        ui.painter()
            .text(rect.left_center(), Align2::LEFT_CENTER, name, font, MUTED);
        controls(ui)
    });
    row.inner
}

/// A number on its own colour, as a tile or a face shows it.
pub fn chip(ui: &mut Ui, width: f32, number: u8) {
    let rect = space(ui, Vec2::splat(width));
    paint::chip(ui.painter(), rect.center(), width, number);
}

/// A [`chip`] that can be clicked.
pub fn chip_button(ui: &mut Ui, width: f32, number: u8, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(width), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, number));
    let is_lit = is_chosen || response.hovered();
    paint::chip(
        ui.painter(),
        rect.center(),
        width - if is_lit { 0.0 } else { 3.0 },
        number,
    );
    if is_chosen {
        let stroke = Stroke::new(2.5, TEXT);
        ui.painter()
            .rect_stroke(rect, width * 0.22, stroke, egui::StrokeKind::Middle);
    }
    response
}

/// The way that `heading` points on a map with north at the top.
pub fn on_map(heading: Heading) -> Vec2 {
    let (down, right) = heading.offset();
    vec2(right as f32, down as f32)
}

/// Words in the colour of a verdict, after its mark.
pub fn verdict(ui: &mut Ui, text: impl Into<String>, size: f32, is_right: bool) {
    ui.horizontal(|ui| {
        let mark = space(ui, vec2(size, 1.2 * size));
        paint::verdict(ui.painter(), mark.center(), size, is_right);
        let text = RichText::new(text).font(bold(size));
        ui.add(egui::Label::new(text.color(if is_right { GOOD } else { BAD })).wrap());
    });
}
