//! Rows of a form that ask for a board's size and its rules.

use std::ops::RangeInclusive;

use bevy_egui::egui::Ui;

use crate::app::ui::{NumberField, View, widgets};
use crate::lang::Lang;
use crate::solver::Rules;

/// Returns a size that has just been entered.
pub fn size_rows(
    ui: &mut Ui,
    view: &View,
    (rows, cols): (usize, usize),
    sides: RangeInclusive<usize>,
) -> Option<(usize, usize)> {
    let mut side = |label, name, value: usize| {
        let field = NumberField {
            name,
            value: value as u64,
            range: *sides.start() as u64..=*sides.end() as u64,
        };
        let entered = widgets::form_row(ui, label, |ui| field.stepper(ui, view));
        entered.map_or(value, |entered| entered as usize)
    };
    let new_rows = side(view.lang().rows_field(), "rows", rows);
    let new_cols = side(view.lang().cols_field(), "columns", cols);
    Some((new_rows, new_cols)).filter(|&size| size != (rows, cols))
}

/// Returns the rules that have just been chosen.
pub fn rules_row(ui: &mut Ui, view: &View, current: Rules) -> Option<Rules> {
    let lang = view.lang();
    widgets::form_row(ui, lang.rules_field(), |ui| rules_tabs(ui, lang, current))
}

pub fn rules_tabs(ui: &mut Ui, lang: Lang, current: Rules) -> Option<Rules> {
    let mut tab = |name, rules| {
        let tab = widgets::tab(ui, name, rules == current);
        tab.clicked().then_some(rules)
    };
    tab(lang.baekjoon(), Rules::Boj).or(tab(lang.codetree(), Rules::Codetree))
}
