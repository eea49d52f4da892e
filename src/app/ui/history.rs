//! The moves around the cursor, as a plot or as a table. Both count from the first move that they
//! show, because neither an `f64` nor a scroll offset can tell moves apart near 10^18.

use bevy_egui::egui::{self, Align2, Button, FontId, Sense, Ui, pos2, vec2};
use egui_plot::{Bar, BarChart, GridMark, Plot};

use super::View;
use super::widgets::with_key;
use crate::app::game::{Action, Timeline};
use crate::app::palette::*;
use crate::solver::Move;
use crate::store::Toggle;

const PLOTTED_MOVES: u64 = 24;
const ROW_POINTS: f32 = 18.0;
const SMALLEST_POINTS: f32 = 72.0;
/// The right edge of each column, as a part of the width.
const COLUMNS: [f32; 5] = [0.16, 0.34, 0.58, 0.75, 0.98];

pub fn history_ui(ui: &mut Ui, view: &View, height: f32) {
    let (lang, is_table) = (view.lang, view.game.settings().is_on(Toggle::Table));
    let tabs = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        for (name, is_current) in [
            (lang.points_per_move(), !is_table),
            (lang.moves_table(), is_table),
        ] {
            let text =
                egui::RichText::new(name)
                    .size(12.5)
                    .color(if is_current { TEXT } else { MUTED });
            if with_key(
                ui.add(Button::new(text).frame_when_inactive(is_current)),
                name,
                "L",
            )
            .clicked()
                && !is_current
            {
                view.send(Action::Toggle(Toggle::Table));
            }
        }
    });
    let height = (height - tabs.response.rect.height() - 6.0).max(SMALLEST_POINTS);
    if is_table {
        table_ui(ui, view, height)
    } else {
        plot_ui(ui, view, height)
    }
}

/// Up to `count` moves around `centre`, with their numbers.
fn around(timeline: &Timeline, centre: u64, count: u64) -> Vec<(u64, Move)> {
    let first = centre
        .saturating_sub(count * 2 / 3)
        .min((timeline.last() + 1).saturating_sub(count))
        .max(1);
    (first..first + count)
        .map_while(|number| Some((number, timeline.made(number)?)))
        .collect()
}

/// The end of a number that is too long for its place.
fn tail(number: impl ToString, digits: usize) -> String {
    let text = number.to_string();
    if text.len() <= digits {
        text
    } else {
        format!("…{}", &text[text.len() + 1 - digits..])
    }
}

fn plot_ui(ui: &mut Ui, view: &View, height: f32) {
    let timeline = view.game.timeline();
    let moves = around(timeline, timeline.cursor(), PLOTTED_MOVES);
    let Some(&(first, _)) = moves.first() else {
        return;
    };
    let highest = f64::from(
        moves
            .iter()
            .map(|(_, made)| made.points())
            .max()
            .unwrap_or(1),
    );
    let bars = moves.iter().map(|&(number, made)| {
        let colour = match number.cmp(&timeline.cursor()) {
            std::cmp::Ordering::Less => BLUE,
            std::cmp::Ordering::Equal => ACCENT,
            std::cmp::Ordering::Greater => HOVERED,
        };
        Bar::new((number - first) as f64, made.points().into())
            .width(0.72)
            .fill(colour)
            .stroke(egui::Stroke::NONE)
    });
    let mark = |value, step_size| GridMark { value, step_size };
    let plot = Plot::new("points")
        .height(height)
        .min_size(vec2(1.0, 1.0))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_grid(false)
        .show_background(false)
        .x_grid_spacer(|_| {
            (0..PLOTTED_MOVES)
                .filter(|i| (first + i).is_multiple_of(5))
                .map(|i| mark(i as f64, 10.0))
                .collect()
        })
        .y_grid_spacer(|_| vec![mark(highest, 10.0 * highest)])
        .x_axis_formatter(|at, _| tail(first + at.value as u64, 5));
    let shown = ui.scope(|ui| {
        ui.style_mut()
            .text_styles
            .insert(egui::TextStyle::Body, FontId::proportional(11.5));
        ui.visuals_mut().override_text_color = Some(MUTED);
        plot.show(ui, |plot| {
            plot.set_plot_bounds_x(-0.6..=PLOTTED_MOVES as f64 - 0.4);
            plot.set_plot_bounds_y(0.0..=highest * 1.2);
            plot.bar_chart(BarChart::new("points", bars.collect()).allow_hover(false));
            plot.pointer_coordinate()
        })
    });
    let egui_plot::PlotResponse {
        inner: pointer,
        response,
        ..
    } = shown.inner;
    if let Some(&(number, made)) = pointer.and_then(|at| moves.get(at.x.round() as usize)) {
        let text = format!("{}: +{}", view.lang.move_number(number), made.points());
        view.on_click(
            response
                .on_hover_text_at_pointer(text)
                .on_hover_cursor(egui::CursorIcon::PointingHand),
            Action::Seek(number),
        );
    }
}

fn table_ui(ui: &mut Ui, view: &View, height: f32) {
    let (lang, timeline) = (view.lang, view.game.timeline());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    // The wheel pages away from the cursor, until the cursor moves.
    let remembered = ui
        .data(|data| data.get_temp::<(u64, f32)>(response.id))
        .filter(|&(cursor, _)| cursor == timeline.cursor());
    let wheel = if response.hovered() {
        ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y))
    } else {
        0.0
    };
    let rows_away = remembered.map_or(0.0, |(_, rows)| rows) - wheel / ROW_POINTS;
    let rows_away = rows_away.clamp(
        -(timeline.cursor() as f32),
        (timeline.last() - timeline.cursor()) as f32,
    );
    ui.data_mut(|data| data.insert_temp(response.id, (timeline.cursor(), rows_away)));

    let painter = ui.painter_at(rect);
    let row_rect = |index: usize| {
        egui::Rect::from_min_size(
            rect.min + vec2(0.0, index as f32 * ROW_POINTS),
            vec2(rect.width(), ROW_POINTS),
        )
    };
    let write = |index: usize, cells: [String; 5], colour| {
        for (text, edge) in cells.into_iter().zip(COLUMNS) {
            let at = pos2(
                rect.left() + edge * rect.width(),
                row_rect(index).center().y,
            );
            painter.text(
                at,
                Align2::RIGHT_CENTER,
                text,
                FontId::proportional(12.0),
                colour,
            );
        }
    };
    write(
        0,
        [
            lang.column_move(),
            lang.column_rolled(),
            lang.column_cell(),
            "B × C",
            lang.column_total(),
        ]
        .map(String::from),
        MUTED,
    );
    let centre = timeline.cursor().saturating_add_signed(rows_away as i64);
    for (index, (number, made)) in
        (1..).zip(around(timeline, centre, (height / ROW_POINTS) as u64 - 1))
    {
        let is_hovered = response
            .hover_pos()
            .is_some_and(|at| row_rect(index).contains(at));
        if is_hovered || number == timeline.cursor() {
            painter.rect_filled(row_rect(index), 4, RAISED);
        }
        if is_hovered && response.clicked() {
            view.send(Action::Seek(number));
        }
        let way = format!(
            "{}{}",
            if made.bounced() { "↩ " } else { "" },
            lang.heading(made.rolled())
        );
        let (cell, total) = (
            made.after().cell().label(view.origin()),
            timeline.position(number).total(),
        );
        let cells = [
            tail(number, 6),
            way,
            cell,
            made.points().to_string(),
            tail(total, 8),
        ];
        write(
            index,
            cells,
            if number == timeline.cursor() {
                ACCENT
            } else {
                TEXT
            },
        );
    }
}
