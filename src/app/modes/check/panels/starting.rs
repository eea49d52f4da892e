//! The cards before a check: the invitation, a new starter, and pasted source.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::desktop_requests::Paste;
use crate::app::desktop_requests::file_name;
use crate::app::learning::OpenProblem;
use crate::app::modes::check::choosing::CheckAction;
use crate::app::modes::check::state::CheckRequest;
use crate::app::palette::*;
use crate::app::ui::{View, lesson, theme, widgets};
use crate::checker::Subject;
use crate::problem::Statement;
use crate::source::Language;

const SOURCE_POINTS: f32 = 250.0;

pub fn invitation(ui: &mut Ui, view: &View, request: &CheckRequest, takes_drops: bool) {
    let lang = view.lang();
    let statement = Statement::new(lang, request.options.rules);
    widgets::strong(ui, lang.check_title(), 24.0, TEXT);
    ui.label(lang.check_intro());
    widgets::card(ui, MUTED, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::note(ui, format!("{} {}", statement.input, statement.output));
        view.small_tab(ui, lang.read_the_problem(), true, OpenProblem);
    });
    let last_file = match &request.subject {
        Some(Subject::Source(path)) => Some(path),
        _ => request.offered_file.as_ref(),
    };
    if let Some(path) = last_file {
        ui.horizontal(|ui| {
            view.main_button(ui, &lang.carry_on_with(&file_name(path)), CheckAction::Run);
            let folder = path.parent().unwrap_or(path).to_string_lossy();
            ui.add(egui::Label::new(RichText::new(folder).size(13.5).color(MUTED)).truncate());
        });
    }
    ui.columns_const(|[left, right]| {
        widgets::caption(left, lang.no_program_yet());
        let language = left.horizontal(|ui| lesson::language_tabs(ui, view)).inner;
        let starter = CheckAction::ChooseStarter(language);
        left.horizontal(|ui| match last_file {
            None => view.main_button(ui, lang.write_starter(), starter),
            Some(_) => view.named_button(ui, lang.write_starter(), starter),
        });
        widgets::caption(right, lang.have_a_program());
        right.horizontal(|ui| widgets::note(ui, lang.check_formats()));
        right.horizontal_wrapped(|ui| {
            view.button(ui, CheckAction::Choose);
            view.named_button(ui, lang.paste_source(), Paste);
        });
    });
    let drop = if takes_drops {
        lang.or_drop_a_file()
    } else {
        ""
    };
    widgets::note(ui, format!("{drop} {}", lang.trust_warning()).trim_start());
}

pub fn started(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let lang = view.lang();
    let Some(Subject::Source(path)) = &request.subject else {
        return;
    };
    widgets::strong(ui, lang.starter_is_ready(&file_name(path)), 24.0, TEXT);
    ui.label(lang.how_to_go_on());
    widgets::code(ui, &path.to_string_lossy());
    ui.horizontal_wrapped(|ui| {
        view.main_button(ui, lang.show_in_folder(), CheckAction::ShowInFolder);
        view.named_button(ui, lang.check_now(), CheckAction::Run);
        view.named_button(ui, lang.read_the_problem(), OpenProblem);
    });
}

pub fn languages(ui: &mut Ui, view: &View, current: Language) {
    ui.horizontal_wrapped(|ui| {
        for language in Language::ALL {
            view.tab(
                ui,
                language.name(),
                language == current,
                CheckAction::SetLanguage(language),
            );
        }
    });
}

pub fn pasted(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let lang = view.lang();
    let Some(Subject::Pasted { text, language }) = &request.subject else {
        return;
    };
    widgets::strong(ui, lang.pasted_source(language.name()), 21.0, TEXT);
    languages(ui, view, *language);
    theme::card(WELL).show(ui, |ui| {
        let lines: Vec<_> = text.lines().collect();
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.text_style_height(&egui::TextStyle::Monospace);
        let scroll = egui::ScrollArea::both()
            .id_salt("source")
            .auto_shrink([false, true]);
        scroll
            .max_height(SOURCE_POINTS)
            .show_rows(ui, height, lines.len(), |ui, rows| {
                for line in &lines[rows] {
                    ui.add(egui::Label::new(RichText::new(*line).monospace()).extend());
                }
            });
    });
    widgets::note(ui, lang.trust_warning());
    ui.horizontal(|ui| {
        view.main_button(ui, lang.run_source(), CheckAction::Run);
        view.named_button(ui, lang.cancel(), CheckAction::Cancel);
    });
}
