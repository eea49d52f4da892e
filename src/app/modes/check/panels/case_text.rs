//! A story's case as text, with the right die's moves on it.

use bevy_egui::egui::{self, Grid, RichText, Ui};

use crate::app::document::{Replace, Share};
use crate::app::palette::*;
use crate::app::ui::{View, widgets};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::text::{MoveTable, Told};

pub fn show(ui: &mut Ui, view: &View, case: &Case, told: &Told, move_number: u64) {
    let lang = view.lang();
    widgets::caption(ui, told.caption.trim_end_matches(':'));
    widgets::code(ui, &case.to_string());
    ui.label(&told.result);
    if !told.stderr.is_empty() {
        widgets::code(ui, &told.stderr);
    }
    if let Some(table) = &told.moves {
        move_table(ui, table, move_number);
    }
    ui.horizontal_wrapped(|ui| {
        view.named_button(ui, lang.copy_failing_case(), Share::Copy);
        let open = Replace::With(case.clone(), Phrase::of(Lang::failing_case));
        view.named_button(ui, lang.open_in_watch(), open);
    });
    ui.separator();
}

/// The row of move `number` is lit.
fn move_table(ui: &mut Ui, table: &MoveTable, number: u64) {
    widgets::caption(ui, table.caption.trim_end_matches(':'));
    let lit = table.rows.iter().position(|row| row.0 == number);
    let grid = Grid::new("right moves")
        .spacing([9.0, 3.0])
        .min_col_width(12.0);
    let grid =
        grid.with_row_color(move |row, _| lit.filter(|lit| lit + 1 == row).map(|_| SELECTED));
    egui::ScrollArea::horizontal()
        .id_salt("table")
        .show(ui, |ui| {
            grid.show(ui, |ui| {
                for &heading in &table.headings {
                    ui.label(RichText::new(heading).size(12.0).color(MUTED));
                }
                ui.end_row();
                for (_, cells) in &table.rows {
                    for cell in cells {
                        ui.label(RichText::new(cell).size(13.0));
                    }
                    ui.end_row();
                }
            });
        });
}
