//! Source code, with the lines that are running lit.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Ui, vec2};

use crate::app::palette::*;
use crate::app::ui::theme;
use crate::app::ui::widgets;

const LINE_POINTS: f32 = 15.5;
const TYPE_SIZE: f32 = 11.0;
/// The width of one letter, as a part of the font size.
const LETTER_WIDTH: f32 = 0.602;
const LEAST_HEIGHT_POINTS: f32 = 96.0;
const LINES_OF_CONTEXT: f32 = 2.0;
const GUTTER_POINTS: f32 = 3.0;

/// Lines are counted from 0.
pub struct Listing<'a> {
    pub text: &'a str,
    pub lit: Range<usize>,
}

impl Listing<'_> {
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let height = height.max(LEAST_HEIGHT_POINTS);
        theme::card(WELL).inner_margin(4).show(ui, |ui| {
            let scroll = egui::ScrollArea::both().id_salt("listing").animated(false);
            let scroll = scroll
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            scroll.show(ui, |ui| self.draw(ui, height));
        });
    }

    fn draw(&self, ui: &mut Ui, height: f32) {
        let longest = self
            .text
            .lines()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let needed = GUTTER_POINTS + (longest as f32 - 1.0) * TYPE_SIZE * LETTER_WIDTH;
        let size = vec2(
            ui.available_width().max(needed),
            self.text.lines().count() as f32 * LINE_POINTS,
        );
        let rect = widgets::space(ui, size);
        let band = |lines: Range<usize>| {
            let top = |line: usize| rect.top() + line as f32 * LINE_POINTS;
            Rect::from_x_y_ranges(rect.x_range(), top(lines.start)..=top(lines.end))
        };
        ui.painter()
            .rect_filled(band(self.lit.clone()), 4, SELECTED);

        // Scroll only when the lit lines or the height change, so that the user can scroll away.
        if widgets::has_changed(ui, (self.lit.clone(), height.round() as u32)) {
            let around = band(self.lit.clone()).expand2(vec2(0.0, LINES_OF_CONTEXT * LINE_POINTS));
            ui.scroll_to_rect(around.with_max_x(rect.left() + GUTTER_POINTS), None);
        }

        let font = FontId::monospace(TYPE_SIZE);
        for (number, line) in self.text.lines().enumerate() {
            let row = band(number..number + 1);
            if !ui.is_rect_visible(row) {
                continue;
            }
            let is_comment = ["# ", "// "]
                .iter()
                .any(|mark| line.trim_start().starts_with(mark));
            let colour = match self.lit.contains(&number) {
                true => Color32::WHITE,
                false if is_comment => GOOD,
                false => MUTED,
            };
            let start = row.left_center() + vec2(GUTTER_POINTS, 0.0);
            ui.painter()
                .text(start, Align2::LEFT_CENTER, line, font.clone(), colour);
        }
    }
}
