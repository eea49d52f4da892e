//! The moves around the one on show, as a table and a plot. Both count from the first move that they
//! show, because neither an `f64` nor a scroll offset can tell moves apart near 10^18.

use std::cmp::Ordering;

use bevy_egui::egui::{self, Align2, Color32, FontId, Response, Sense, Ui, pos2, vec2};
use egui_plot::{Bar, BarChart, GridMark, Plot, PlotUi};

use crate::app::palette::*;
use crate::app::playback::{Timeline, Transport};
use crate::app::ui::{View, widgets};
use crate::solver::Move;

const PLOTTED_MOVES: u64 = 24;
const PLOT_POINTS: f32 = 96.0;
/// For the row between the table and the plot.
const CAPTION_POINTS: f32 = 46.0;
const ROW_POINTS: f32 = 20.0;
const LEAST_ROWS: f32 = 4.0;
/// The right edge of each column, as a part of the width.
const COLUMNS: [f32; 7] = [0.115, 0.275, 0.445, 0.585, 0.70, 0.85, 0.985];

pub fn moves_tab(ui: &mut Ui, view: &View, timeline: &Timeline, current: u64, room: f32) {
    let table_height = (room - PLOT_POINTS - CAPTION_POINTS).max(LEAST_ROWS * ROW_POINTS);
    table(ui, view, timeline, current, table_height);
    ui.horizontal(|ui| {
        widgets::caption(ui, view.lang().points_per_move());
        widgets::at_right(ui, |ui| {
            let reversal = widgets::small_tab(ui, view.label(Transport::NextReversal), true);
            view.on_click(reversal, Transport::NextReversal);
        });
    });
    plot(ui, view, timeline, current);
}

/// Up to `count` moves around `centre`, with their numbers.
fn around(timeline: &Timeline, centre: u64, count: u64) -> Vec<(u64, Move)> {
    let latest_start = (timeline.last() + 1).saturating_sub(count);
    let first = centre
        .saturating_sub(count * 2 / 3)
        .min(latest_start)
        .max(1);
    let numbered = |number| Some((number, timeline.made(number)?));
    (first..first + count).map_while(numbered).collect()
}

/// The end of a number that is too long for its place.
fn tail(number: impl ToString, digits: usize) -> String {
    let text = number.to_string();
    match text.len() <= digits {
        true => text,
        false => format!("…{}", &text[text.len() + 1 - digits..]),
    }
}

/// How many rows the wheel has scrolled from the move on show. Reset when that move changes.
fn rows_away(ui: &mut Ui, response: &Response, current: u64, last: u64) -> i64 {
    let remembered = ui.data(|data| data.get_temp::<(u64, f32)>(response.id));
    let mut rows = remembered
        .filter(|&(at, _)| at == current)
        .map_or(0.0, |(_, rows)| rows);
    if response.hovered() {
        rows -= ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y)) / ROW_POINTS;
    }
    let rows = rows.clamp(-(current as f32), last.saturating_sub(current) as f32);
    ui.data_mut(|data| data.insert_temp(response.id, (current, rows)));
    rows as i64
}

fn table(ui: &mut Ui, view: &View, timeline: &Timeline, current: u64, height: f32) {
    let lang = view.lang();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let centre = current.saturating_add_signed(rows_away(ui, &response, current, timeline.last()));
    let painter = ui.painter_at(rect);
    let row = |index: usize| {
        let top = rect.min + vec2(0.0, index as f32 * ROW_POINTS);
        egui::Rect::from_min_size(top, vec2(rect.width(), ROW_POINTS))
    };
    let write = |index: usize, cells: [String; 7], colour: Color32| {
        for (text, edge) in cells.into_iter().zip(COLUMNS) {
            let at = pos2(rect.left() + edge * rect.width(), row(index).center().y);
            painter.text(
                at,
                Align2::RIGHT_CENTER,
                text,
                FontId::proportional(12.5),
                colour,
            );
        }
    };
    write(0, lang.table_columns().map(String::from), MUTED);
    let rows = (height / ROW_POINTS) as u64 - 1;
    for (index, (number, made)) in (1..).zip(around(timeline, centre, rows)) {
        let is_hovered = response
            .hover_pos()
            .is_some_and(|at| row(index).contains(at));
        if is_hovered || number == current {
            painter.rect_filled(row(index), 5, if is_hovered { HOVERED } else { SELECTED });
        }
        if is_hovered && response.clicked() {
            view.send(Transport::Seek(number));
        }
        let reversal = if made.bounced() { "↩ " } else { "" };
        let cells = [
            tail(number, 5),
            format!("{reversal}{}", lang.heading(made.rolled())),
            made.after().cell().label(view.settings().origin()),
            made.after().die().bottom().pips().to_string(),
            made.points().to_string(),
            tail(timeline.total(number), 7),
            lang.heading(made.after().heading()).to_owned(),
        ];
        write(index, cells, if number <= current { TEXT } else { FAINT });
    }
}

fn plot(ui: &mut Ui, view: &View, timeline: &Timeline, current: u64) {
    const LABEL_EVERY: u64 = 5;
    let moves = around(timeline, current, PLOTTED_MOVES);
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
    let bar = |&(number, made): &(u64, Move)| {
        let colour = match number.cmp(&current) {
            Ordering::Less => SELECTED,
            Ordering::Equal => GOLD,
            Ordering::Greater => HOVERED,
        };
        let bar = Bar::new((number - first) as f64, made.points().into());
        bar.width(0.72).fill(colour).stroke(egui::Stroke::NONE)
    };
    // egui_plot labels a mark only if its step is large on the screen, so steps are overstated.
    let mark = |value, step_size| GridMark { value, step_size };
    let labelled = (0..PLOTTED_MOVES).filter(|offset| (first + offset).is_multiple_of(LABEL_EVERY));
    let x_marks: Vec<_> = labelled.map(|offset| mark(offset as f64, 10.0)).collect();
    let plot = Plot::new("points")
        .height(PLOT_POINTS)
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
        .x_grid_spacer(|_| x_marks.clone())
        .y_grid_spacer(|_| vec![mark(highest, 10.0 * highest)])
        .x_axis_formatter(|at, _| tail(first + at.value as u64, 5));
    let contents = |plot: &mut PlotUi| {
        plot.set_plot_bounds_x(-0.6..=PLOTTED_MOVES as f64 - 0.4);
        plot.set_plot_bounds_y(0.0..=highest * 1.2);
        plot.bar_chart(BarChart::new("points", moves.iter().map(bar).collect()).allow_hover(false));
        plot.pointer_coordinate()
    };
    ui.style_mut()
        .text_styles
        .insert(egui::TextStyle::Body, FontId::proportional(11.5));
    ui.visuals_mut().override_text_color = Some(MUTED);
    let shown = plot.show(ui, contents);
    if let Some(&(number, made)) = shown.inner.and_then(|at| moves.get(at.x.round() as usize)) {
        let text = format!("{}: +{}", view.lang().move_title(number), made.points());
        let response = shown
            .response
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        view.on_click(
            response.on_hover_text_at_pointer(text),
            Transport::Seek(number),
        );
    }
}
