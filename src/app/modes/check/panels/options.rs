//! The rules and the form of the input that a check uses.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::document::rules_row;
use crate::app::modes::check::choosing::CheckAction;
use crate::app::palette::MUTED;
use crate::app::ui::{View, widgets};
use crate::checker::Options;
use crate::solver::Rules;

pub fn show(ui: &mut Ui, view: &View, options: Options) {
    let lang = view.lang();
    let Options {
        rules, case_count, ..
    } = options;
    // The options are folded away, so the header names those that are in force.
    let in_force = [
        (rules == Rules::Codetree).then(|| lang.codetree_rules()),
        case_count.then(|| lang.case_count_name()),
    ];
    let names: Vec<_> = [lang.check_options()]
        .into_iter()
        .chain(in_force.into_iter().flatten())
        .collect();
    let header = egui::CollapsingHeader::new(RichText::new(names.join(" · ")).color(MUTED));
    header.id_salt("options").show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Some(rules) = rules_row(ui, view, rules) {
            view.send(CheckAction::SetRules(rules));
        }
        widgets::note(ui, lang.about_rules());
        let checkbox = widgets::checkbox(ui, case_count, lang.reads_case_count());
        view.on_click(checkbox, CheckAction::SetCaseCount(!case_count));
        widgets::note(ui, lang.about_case_count());
    });
}
