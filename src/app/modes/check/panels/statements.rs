//! What the program did in the move on show, statement by statement, and what each move printed.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Color32, FontId, Label, Margin, RichText, Sense, Ui, vec2};

use crate::app::palette::*;
use crate::app::playback::Transport;
use crate::app::ui::{View, paint, theme, widgets};
use crate::checker::{Statement, TracedWalk};

const CODE_SIZE: f32 = 12.5;
const GUTTER_POINTS: f32 = 30.0;
const INDENT_POINTS: f32 = 14.0;
const LEAST_HEIGHT_POINTS: f32 = 130.0;
/// The prints of this many moves are listed on each side of the move on show.
const MOVES_AROUND: u64 = 7;

pub struct WalkView<'a> {
    pub walk: &'a TracedWalk,
    pub move_number: u64,
    /// Among the move's statements, the one that wrote the wrong value or crashed.
    pub blamed: Option<usize>,
}

impl WalkView<'_> {
    pub fn show(&self, ui: &mut Ui, view: &View, height: f32) {
        let height = (height - 16.0).max(LEAST_HEIGHT_POINTS);
        theme::card(WELL).inner_margin(8).show(ui, |ui| {
            let scroll = egui::ScrollArea::vertical()
                .id_salt("statements")
                .animated(false);
            let scroll = scroll
                .auto_shrink(false)
                .min_scrolled_height(height)
                .max_height(height);
            scroll.show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.spacing_mut().interact_size.y = 0.0;
                self.prints(ui, view);
                self.statements(ui, view);
            });
        });
    }

    fn is_at_end(&self) -> bool {
        self.move_number as usize + 1 >= self.walk.moves.len()
    }

    /// Each line stands beside the number of the move that printed it. A click goes to that move.
    fn prints(&self, ui: &mut Ui, view: &View) {
        let lang = view.lang();
        let last = self.walk.moves.len() as u64 - 1;
        let of_moves = (0..)
            .zip(&self.walk.moves)
            .map(|(number, made): (u64, _)| (number, number.to_string(), &made.printed));
        let rows: Vec<_> = of_moves
            .chain([(last, lang.at_the_end().to_owned(), &self.walk.printed_last)])
            .filter(|(number, _, lines)| {
                !lines.is_empty() && number.abs_diff(self.move_number) <= MOVES_AROUND
            })
            .collect();
        // The answer alone is not worth the room until the walk has reached it.
        if rows.is_empty()
            || !(self.is_at_end() || self.walk.moves.iter().any(|it| !it.printed.is_empty()))
        {
            return;
        }
        widgets::caption(ui, lang.printed_by_move());
        for (number, name, lines) in rows {
            let is_now = number == self.move_number;
            let colour = if number <= self.move_number {
                TEXT
            } else {
                FAINT
            };
            let row = band(ui, is_now.then_some(GHOST), |ui| {
                code_line(ui, &name, 0, &lines.join("\n"), colour)
            });
            view.on_plain_click(&row.interact(Sense::CLICK), Transport::Seek(number));
        }
        ui.add_space(6.0);
    }

    fn statements(&self, ui: &mut Ui, view: &View) {
        let lang = view.lang();
        let made = self.walk.moves.get(self.move_number as usize);
        let statements = made.map_or(&[][..], |made| &made.statements);
        if !statements.is_empty() {
            let title = match self.move_number {
                0 => lang.start_did().to_owned(),
                number => lang.move_did(number),
            };
            widgets::caption(ui, title.trim_end_matches(':'));
        }
        let mut blamed_rect = None;
        for (index, statement) in statements.iter().enumerate() {
            let is_blamed = self.blamed == Some(index);
            let row = band(ui, is_blamed.then_some(BAD), |ui| {
                statement_row(ui, view, statement, is_blamed)
            });
            blamed_rect = blamed_rect.or(is_blamed.then_some(row.rect));
        }
        if let Some(ending) = lang.walk_ending(self.walk).filter(|_| self.is_at_end()) {
            widgets::verdict(ui, ending, 13.5, false);
        }
        // The list scrolls only when the wrong statement arrives or moves, so that the rest can be read.
        let place =
            blamed_rect.map(|rect| (rect.bottom() - ui.min_rect().top(), ui.clip_rect().height()));
        let place = place.map(|(bottom, height)| (bottom.round() as i32, height.round() as i32));
        if widgets::has_changed(ui, place)
            && let Some(rect) = blamed_rect
        {
            ui.scroll_to_rect(rect, None);
            ui.ctx().request_repaint();
        }
    }
}

fn statement_row(ui: &mut Ui, view: &View, statement: &Statement, is_blamed: bool) {
    let line = &statement.line;
    let colour = if is_blamed { Color32::WHITE } else { TEXT };
    code_line(
        ui,
        &line.number.to_string(),
        statement.depth,
        &line.text,
        colour,
    );
    // A line breaks only between values.
    let values = view.lang().statement_values(statement);
    let values: Vec<_> = values.iter().map(|it| it.replace(' ', "\u{a0}")).collect();
    let (changes, reads) = values.split_at(values.len() - statement.reads.len());
    let mut job = LayoutJob::default();
    for (values, colour) in [(changes, GHOST), (reads, MUTED)] {
        for value in values {
            let gap = if job.is_empty() { "" } else { "   " };
            let format = TextFormat::simple(FontId::monospace(CODE_SIZE), colour);
            job.append(&format!("{gap}{value}"), 0.0, format);
        }
    }
    if !job.is_empty() {
        indented(ui, "", statement.depth + 1, job);
    }
    if is_blamed {
        for table in &statement.tables {
            code_line(
                ui,
                &table.number.to_string(),
                statement.depth + 1,
                &table.text,
                MUTED,
            );
        }
        let corner = ui.min_rect().left_top();
        paint::verdict(ui.painter(), corner + vec2(2.0, 8.0), 11.0, false);
    }
}

/// A row as wide as the list, washed with `tint` if there is one.
fn band(ui: &mut Ui, tint: Option<Color32>, contents: impl FnOnce(&mut Ui)) -> egui::Response {
    let fill = tint.map_or(WELL, |tint| WELL.lerp_to_gamma(tint, 0.22));
    let frame = egui::Frame::new()
        .fill(fill)
        .corner_radius(5)
        .inner_margin(Margin::symmetric(6, 2));
    let row = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        contents(ui);
    });
    row.response
}

fn code_line(ui: &mut Ui, gutter: &str, depth: usize, text: &str, colour: Color32) {
    let text = RichText::new(text).font(FontId::monospace(CODE_SIZE));
    indented(ui, gutter, depth, text.color(colour));
}

/// A long line wraps, and is never cut short.
fn indented(ui: &mut Ui, gutter: &str, depth: usize, text: impl Into<egui::WidgetText>) {
    ui.horizontal_top(|ui| {
        let at = ui.cursor().min + vec2(GUTTER_POINTS, 0.0);
        ui.painter().text(
            at,
            egui::Align2::RIGHT_TOP,
            gutter,
            FontId::monospace(CODE_SIZE),
            FAINT,
        );
        ui.add_space(GUTTER_POINTS + 9.0 + INDENT_POINTS * depth.min(4) as f32);
        ui.add(Label::new(text).wrap());
    });
}
