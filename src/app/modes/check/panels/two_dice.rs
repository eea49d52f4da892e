//! The table over the board that gives the program's die, against the right one where that is on show.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use crate::app::modes::check::exhibit::Exhibit;
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::{Layout, PaintAt, View, paint, solid, theme, widgets};
use crate::checker::{Part, PartState, Parts, ProgramPose};
use crate::solver::Side;

const HEADINGS_POINTS: f32 = 44.0;
const WIDEST_POINTS: f32 = 600.0;
const ROW_POINTS: f32 = 30.0;
/// Where the headings stand, in rows. The first die's row is 1.
const HEADINGS_ROW: f32 = 0.15;
/// The widths of the columns, in those of a face's.
const NAME_COLUMN: f32 = 1.75;
const WORD_COLUMN: f32 = 1.3;

#[derive(PartialEq)]
enum Entry {
    Face(i64),
    Word(String),
}

struct Column {
    heading: &'static str,
    /// The part of a solution that changes this value.
    part: Part,
    right: Entry,
    /// `None` if the program has no such variable.
    yours: Option<Entry>,
}

fn columns(view: &View, right: &Displayed, yours: ProgramPose) -> Vec<Column> {
    use Entry::*;
    let lang = view.lang();
    let counted = |number: i64| number.saturating_add(view.settings().origin() as i64);
    let cell = |(row, col)| Word(format!("({}, {})", counted(row), counted(col)));
    let way = |heading| Word(lang.heading(heading).to_owned());
    let faces = Side::ALL.map(|side| Column {
        heading: lang.side(side),
        part: Part::Faces,
        right: Face(right.die.face(side).pips().into()),
        yours: yours.face(side).map(Face),
    });
    let words = [
        Column {
            heading: lang.cell_column(),
            part: Part::Step,
            right: cell((right.cell.row() as i64, right.cell.col() as i64)),
            yours: yours.row.zip(yours.column).map(cell),
        },
        Column {
            heading: lang.heading_column(),
            part: Part::Turn,
            right: way(right.heading),
            yours: yours.heading.map(way),
        },
        Column {
            heading: lang.total_column(),
            part: Part::Score,
            right: Word(right.score.to_string()),
            yours: yours.total.map(|total| Word(total.to_string())),
        },
    ];
    faces.into_iter().chain(words).collect()
}

pub fn show(
    view: &View,
    layout: &mut Layout,
    exhibit: &Exhibit,
    parts: Option<&Parts>,
    right: &Displayed,
) {
    let Some(yours) = exhibit.own_pose(right.moment.number) else {
        return;
    };
    let lang = view.lang();
    let own_row = if exhibit.has_right_die { 2.0 } else { 1.0 };
    let strip = layout.take_top(HEADINGS_POINTS + own_row * ROW_POINTS);
    layout.take_top(6.0);
    let mut ui = view.place(
        "two dice",
        strip.with_max_x(strip.right().min(strip.left() + WIDEST_POINTS)),
    );
    solid(&mut ui, theme::floating().inner_margin(10), |ui| {
        let area = widgets::space(ui, ui.available_size());
        let unit = area.width() / (NAME_COLUMN + Side::ALL.len() as f32 + 3.0 * WORD_COLUMN);
        let type_size = (0.3 * unit).clamp(9.0, 13.5).floor();
        let painter = ui.painter();
        let middle_of = |row: f32| area.bottom() - (own_row + 0.5 - row) * ROW_POINTS;
        let name_row = |row: f32, name: &str, colour| {
            let at = Pos2::new(area.left() + 4.0, middle_of(row));
            painter.text(
                at,
                Align2::LEFT_CENTER,
                name,
                theme::bold(type_size),
                colour,
            );
        };
        name_row(HEADINGS_ROW, &lang.move_title(right.moment.number), MUTED);
        name_row(own_row, lang.your_die(), GHOST);
        if exhibit.has_right_die {
            name_row(1.0, lang.true_die(), TEXT);
        }
        let mut left = area.left() + NAME_COLUMN * unit;
        for Column {
            heading,
            part,
            right,
            yours,
        } in columns(view, right, yours)
        {
            let width = match right {
                Entry::Face(_) => unit,
                Entry::Word(_) => unit * WORD_COLUMN,
            };
            let size = vec2(width - 3.0, ROW_POINTS - 1.0);
            let place =
                |row| Rect::from_center_size(Pos2::new(left + width / 2.0, middle_of(row)), size);
            let above = place(HEADINGS_ROW).center();
            painter.plain_text(above, heading, type_size.min(12.0), MUTED);
            let own = place(own_row);
            paint_entry(painter, own, yours.as_ref(), type_size);
            if exhibit.has_right_die {
                paint_entry(painter, place(1.0), Some(&right), type_size);
            }
            let is_unwritten = parts.is_some_and(|parts| parts.state(part) == PartState::Missing);
            if exhibit.has_right_die && !is_unwritten && yours.is_some_and(|yours| yours != right) {
                painter.rect_stroke(own, 7, Stroke::new(1.5, BAD), StrokeKind::Middle);
                paint::verdict(painter, own.right_top() + vec2(-2.0, 2.0), 12.0, false);
            }
            left += width;
        }
    });
}

fn paint_entry(painter: &Painter, place: Rect, entry: Option<&Entry>, type_size: f32) {
    let (painter, at) = (painter.with_clip_rect(place), place.center());
    let width = place.size().min_elem() - 5.0;
    match entry {
        Some(&Entry::Face(pips @ 1..=6)) => paint::chip(&painter, at, width, pips as u8),
        Some(Entry::Face(impossible)) => painter.bold_text(at, impossible, type_size, MUTED),
        Some(Entry::Word(word)) => painter.plain_text(at, word, type_size, TEXT),
        None => painter.plain_text(at, "–", type_size, FAINT),
    }
}
