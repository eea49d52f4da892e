//! Source code, with the lines that are running lit.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Ui, vec2};

use crate::app::palette::*;
use crate::app::ui::theme;

const LINE_POINTS: f32 = 15.5;
const TYPE_SIZE: f32 = 11.0;
/// The width of one letter, as a part of the font size.
const LETTER_WIDTH: f32 = 0.602;
const LEAST_HEIGHT_POINTS: f32 = 96.0;
const LINES_OF_CONTEXT: f32 = 2.0;
const GUTTER_POINTS: f32 = 30.0;

/// Lines are counted from 0.
pub struct Listing<'a> {
    pub text: &'a str,
    pub lit: Range<usize>,
    pub light: Color32,
    /// The lines to mark as having run. With `Some`, the lines are also numbered.
    pub ran: Option<&'a [usize]>,
    /// The lit line is the heading of a loop, and what matters is the body below it.
    pub shows_below: bool,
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
        let gutter = if self.ran.is_some() {
            GUTTER_POINTS
        } else {
            3.0
        };
        let longest = self
            .text
            .lines()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let needed = gutter + (longest as f32 - 1.0) * TYPE_SIZE * LETTER_WIDTH;
        let size = vec2(
            ui.available_width().max(needed),
            self.text.lines().count() as f32 * LINE_POINTS,
        );
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let band = |lines: Range<usize>| {
            let top = |line: usize| rect.top() + line as f32 * LINE_POINTS;
            Rect::from_x_y_ranges(rect.x_range(), top(lines.start)..=top(lines.end))
        };
        ui.painter()
            .rect_filled(band(self.lit.clone()), 4, self.light);

        // Scroll only when the lit lines or the height change, so that the user can scroll away.
        let place = Some((self.lit.clone(), height.round() as u32));
        let followed = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(ui.id()), place.clone())
        });
        if followed != place {
            let around = band(self.lit.clone()).expand2(vec2(0.0, LINES_OF_CONTEXT * LINE_POINTS));
            let align = self.shows_below.then_some(egui::Align::TOP);
            ui.scroll_to_rect(around.with_max_x(rect.left() + gutter), align);
        }

        let font = FontId::monospace(TYPE_SIZE);
        for (number, line) in self.text.lines().enumerate() {
            let row = band(number..number + 1);
            if !ui.is_rect_visible(row) {
                continue;
            }
            let has_run = self.ran.is_some_and(|ran| ran.contains(&number));
            let is_comment = ["# ", "// "]
                .iter()
                .any(|mark| line.trim_start().starts_with(mark));
            let colour = match self.lit.contains(&number) {
                true => Color32::WHITE,
                false if is_comment => GOOD,
                false if has_run => TEXT,
                false => MUTED,
            };
            let start = row.left_center() + vec2(gutter, 0.0);
            ui.painter()
                .text(start, Align2::LEFT_CENTER, line, font.clone(), colour);
            if self.ran.is_some() {
                let colour = if has_run { GHOST } else { FAINT };
                ui.painter().text(
                    start - vec2(7.0, 0.0),
                    Align2::RIGHT_CENTER,
                    number + 1,
                    font.clone(),
                    colour,
                );
            }
            if has_run {
                ui.painter()
                    .rect_filled(row.with_max_x(row.left() + 2.0), 0, GHOST);
            }
        }
    }
}
