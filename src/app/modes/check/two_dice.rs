//! The table over the board that sets the program's die against the right one.

use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, vec2};

use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::{Layout, View, lesson, solid, theme, widgets};
use crate::checker::ProgramPose;
use crate::solver::Side;

const HEIGHT_POINTS: f32 = 104.0;
const WIDEST_POINTS: f32 = 600.0;
const ROW_POINTS: f32 = 30.0;
/// The widths of the columns, in those of a face's.
const NAME_COLUMN: f32 = 1.75;
const WORD_COLUMN: f32 = 1.3;

#[derive(PartialEq)]
enum Entry {
    Face(i64),
    Word(String),
}

/// Each column's heading, what is right, and what the program has if that is known.
fn columns(
    view: &View,
    right: &Displayed,
    yours: ProgramPose,
) -> Vec<(&'static str, Entry, Option<Entry>)> {
    use Entry::*;
    let lang = view.lang();
    let origin = view.settings().origin() as i64;
    let cell = |(row, col): (i64, i64)| {
        Word(format!(
            "({}, {})",
            row.saturating_add(origin),
            col.saturating_add(origin)
        ))
    };
    let way = |heading| Word(lang.heading(heading).to_owned());
    let face = |side| {
        let pips = right.die.face(side).pips();
        (
            lang.side(side),
            Face(pips.into()),
            yours.face(side).map(Face),
        )
    };
    let right_cell = cell((right.cell.row() as i64, right.cell.col() as i64));
    let total = yours.total.map(|total| Word(total.to_string()));
    let words = [
        (
            lang.cell_column(),
            right_cell,
            yours.row.zip(yours.column).map(cell),
        ),
        (
            lang.heading_column(),
            way(right.heading),
            yours.heading.map(way),
        ),
        (lang.total_column(), Word(right.score.to_string()), total),
    ];
    Side::ALL.map(face).into_iter().chain(words).collect()
}

pub fn show(view: &View, layout: &mut Layout, right: &Displayed, yours: ProgramPose) {
    let lang = view.lang();
    let strip = layout.take_top(HEIGHT_POINTS);
    layout.take_top(6.0);
    let mut ui = view.place(
        "two dice",
        strip.with_max_x(strip.right().min(strip.left() + WIDEST_POINTS)),
    );
    solid(&mut ui, theme::floating().inner_margin(10), |ui| {
        let (area, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let unit = area.width() / (NAME_COLUMN + Side::ALL.len() as f32 + 3.0 * WORD_COLUMN);
        let type_size = (0.3 * unit).clamp(9.0, 13.5).round();
        let painter = ui.painter();
        let row = |place: f32| area.bottom() - (2.5 - place) * ROW_POINTS;
        for (place, name, colour) in [(1.0, lang.true_die(), TEXT), (2.0, lang.your_die(), GHOST)] {
            let at = Pos2::new(area.left() + 4.0, row(place));
            painter.text(
                at,
                Align2::LEFT_CENTER,
                name,
                theme::bold(type_size),
                colour,
            );
        }
        let mut left = area.left() + NAME_COLUMN * unit;
        for (heading, right, yours) in columns(view, right, yours) {
            let width = unit
                * if matches!(right, Entry::Face(_)) {
                    1.0
                } else {
                    WORD_COLUMN
                };
            let place = |place| {
                Rect::from_center_size(
                    Pos2::new(left + width / 2.0, row(place)),
                    vec2(width - 3.0, ROW_POINTS - 1.0),
                )
            };
            let font = FontId::proportional(type_size.min(12.0));
            painter.text(
                place(0.15).center(),
                Align2::CENTER_CENTER,
                heading,
                font,
                MUTED,
            );
            paint_entry(painter, place(1.0), Some(&right), type_size);
            paint_entry(painter, place(2.0), yours.as_ref(), type_size);
            if yours.is_some_and(|yours| yours != right) {
                painter.rect_stroke(place(2.0), 7, Stroke::new(1.5, BAD), StrokeKind::Middle);
                widgets::paint_verdict(
                    painter,
                    place(2.0).right_top() + vec2(-2.0, 2.0),
                    12.0,
                    false,
                );
            }
            left += width;
        }
    });
}

fn paint_entry(painter: &Painter, place: Rect, entry: Option<&Entry>, type_size: f32) {
    let (text, colour) = match entry {
        Some(&Entry::Face(pips)) => {
            let width = place.width().min(place.height()) - 5.0;
            return lesson::paint_face(painter, place.center(), width, Some(pips));
        }
        Some(Entry::Word(word)) => (word.as_str(), TEXT),
        None => ("–", FAINT),
    };
    let painter = painter.with_clip_rect(place);
    painter.text(
        place.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::proportional(type_size),
        colour,
    );
}
