//! Fonts, spacing and colours.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, FontData, FontFamily, FontId, Frame, Margin, Stroke, TextStyle, vec2,
};

use crate::app::palette::*;

const REGULAR_FONT: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-Regular.otf");
pub const SEMIBOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/Pretendard-SemiBold.otf");

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

pub fn panel_frame(x: i8, y: i8) -> Frame {
    Frame::new()
        .fill(PANEL)
        .inner_margin(Margin::symmetric(x, y))
}

pub fn card_frame(fill: Color32) -> Frame {
    Frame::new()
        .fill(fill)
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 9))
}

pub fn dialog_frame() -> Frame {
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, HOVERED))
        .corner_radius(12)
        .inner_margin(20)
}

pub fn install(ctx: &Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts
        .families
        .get(&FontFamily::Proportional)
        .cloned()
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
    fonts
        .families
        .entry(FontFamily::Monospace)
        .or_default()
        .push("regular".into());
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style);
}

fn style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(11.0, 6.0);
    style.spacing.interact_size.y = 18.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (PANEL, PANEL, BACKDROP);
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    visuals.menu_corner_radius = 8.into();
    visuals.weak_text_color = Some(MUTED);
    visuals.selection = egui::style::Selection {
        bg_fill: BLUE,
        stroke: Stroke::new(1.0, TEXT),
    };
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, RAISED),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, BLUE),
        (&mut widgets.open, HOVERED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke, widget.corner_radius) =
            (Stroke::NONE, Stroke::new(1.5, TEXT), 6.into());
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
}
