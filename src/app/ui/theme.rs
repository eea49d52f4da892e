//! Fonts, spacing and frames.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, FontData, FontFamily, FontId, Frame, Margin, Stroke, TextStyle, vec2,
};

use crate::app::palette::*;

const CODE_SIZE: f32 = 12.0;

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

/// A panel that floats over the table.
pub fn floating() -> Frame {
    Frame::new()
        .fill(PANEL)
        .corner_radius(14)
        .inner_margin(Margin::symmetric(18, 16))
}

pub fn card(fill: Color32) -> Frame {
    Frame::new()
        .fill(fill)
        .corner_radius(9)
        .inner_margin(Margin::symmetric(12, 10))
}

/// For words over the scene, which may pass under them.
pub fn backdrop() -> Frame {
    card(PANEL).inner_margin(Margin::symmetric(10, 6))
}

pub fn dialog() -> Frame {
    floating()
        .stroke(Stroke::new(1.0, HOVERED))
        .inner_margin(22)
}

pub fn install(context: &Context) {
    context.set_fonts(fonts());
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        space(style);
        colour(&mut style.visuals);
    });
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts
        .families
        .remove(&FontFamily::Proportional)
        .unwrap_or_default();
    for (name, bytes, family) in [
        ("regular", REGULAR_FONT, FontFamily::Proportional),
        ("semibold", SEMIBOLD_FONT, bold(0.0).family),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts
            .families
            .insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    // For Hangul in a listing or a pasted program.
    let monospace = fonts.families.entry(FontFamily::Monospace).or_default();
    monospace.push("regular".into());
    fonts
}

fn space(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Heading, bold(21.0)),
        (TextStyle::Monospace, FontId::monospace(CODE_SIZE)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 7.0);
    style.spacing.button_padding = vec2(12.0, 7.0);
    style.spacing.interact_size.y = 18.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.spacing.scroll.foreground_color = true;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
}

fn colour(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = WELL;
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    visuals.menu_corner_radius = 10.into();
    visuals.weak_text_color = Some(MUTED);
    visuals.hyperlink_color = GOOD;
    visuals.selection.bg_fill = SELECTED;
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, RAISED),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, SELECTED),
        (&mut widgets.open, HOVERED),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.expansion = 0.0;
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.5, TEXT);
        widget.corner_radius = 8.into();
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
}
