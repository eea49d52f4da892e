//! The Score phase as the breadth-first search that it is.

use bevy_egui::egui::{RichText, Ui};

use crate::app::palette::*;
use crate::app::playback::{Displayed, Search, Transport};
use crate::app::preferences::Toggle;
use crate::app::ui::{View, theme, widgets};
use crate::solver::{Board, Cell};

const MOST_TILES_LISTED: usize = 8;

/// The search as far as it has been shown.
pub fn search_of(board: &Board, displayed: &Displayed) -> Search {
    Search::until(
        board,
        displayed.cell,
        displayed.moment.counted.unwrap_or(u32::MAX),
    )
}

/// The front of the queue, with the first row and column numbered `origin`.
pub fn queue_labels(search: &Search, most: usize, origin: usize) -> Vec<String> {
    let label = |cell: &Cell| cell.label(origin);
    let mut labels: Vec<_> = search.queue.iter().take(most).map(label).collect();
    if search.queue.len() > most {
        labels.push("…".into());
    }
    labels
}

pub fn step_buttons(ui: &mut Ui, view: &View) {
    let lang = view.lang();
    view.small_tab(ui, lang.tile_back(), true, Transport::PreviousTile);
    view.small_tab(ui, lang.tile_on(), true, Transport::NextTile);
}

pub fn search_card(ui: &mut Ui, view: &View, board: &Board, displayed: &Displayed) {
    let lang = view.lang();
    let search = search_of(board, displayed);
    widgets::strong(ui, lang.search_title(), 16.0, TEXT);
    widgets::note(ui, lang.search_rule(board.number(displayed.cell)));
    theme::card(WELL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(76.0);
        ui.horizontal(|ui| {
            widgets::caption(ui, lang.count_name());
            widgets::strong(ui, format!("C = {}", search.counted.len()), 17.0, GOLD);
        });
        ui.horizontal_wrapped(|ui| {
            widgets::caption(ui, lang.queue_name());
            for label in queue_labels(&search, MOST_TILES_LISTED, view.settings().origin()) {
                widgets::key_cap(ui, &label);
            }
            if search.queue.is_empty() {
                ui.label(RichText::new(lang.queue_is_empty()).size(13.0));
            }
        });
    });
    ui.horizontal(|ui| step_buttons(ui, view));
    ui.separator();
    widgets::note(ui, lang.fill_once());
    view.checkbox(
        ui,
        view.settings().points,
        lang.show_that_table(),
        Toggle::Points,
    );
}
