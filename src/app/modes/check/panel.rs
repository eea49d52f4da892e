//! The card that is shown while there is no failing board: before a check, during it, and after a pass.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::exhibit::on_board;
use super::{Check, CheckAction, CheckRequest};
use crate::app::desktop_requests::{CopyText, TakesDrops, file_name};
use crate::app::document::{Fetch, rules_row};
use crate::app::learning::OpenProblem;
use crate::app::mode::{Mode, Switch, in_mode};
use crate::app::palette::*;
use crate::app::ui::{Layout, Panels, Part, View, lesson, middle_card, theme, widgets};
use crate::checker::{Failure, Monitor, Options, Report, Retried, Subject};
use crate::problem::Statement;
use crate::solver::Rules;
use crate::source::Language;

const CARD_POINTS: f32 = 640.0;
const SOURCE_POINTS: f32 = 250.0;
/// The steps of a check, for a progress bar.
const STEPS: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.run_if(in_mode(Mode::Check)).in_set(Part::Mode));
}

fn draw(
    view: View,
    check: Res<Check>,
    request: Res<CheckRequest>,
    layout: Res<Layout>,
    drops: Res<TakesDrops>,
) {
    if on_board(&check).is_some() {
        return;
    }
    middle_card(&view, &layout, CARD_POINTS, |ui| {
        match &*check {
            Check::Idle => invitation(ui, &view, request.options.rules, drops.0),
            Check::Started => started(ui, &view, &request),
            Check::Pasted => pasted(ui, &view, &request),
            Check::Running(run) => return progress(ui, &view, &request, &run.monitor),
            Check::CouldNotRun(problem) => {
                could_not_run(ui, &view, &request, problem.get(view.lang()))
            }
            Check::Done(report) => {
                match &report.failure {
                    Some(failure) => advise(ui, &view, &request, failure),
                    None => accepted(ui, &view, &request, report),
                }
                warnings(ui, &view, report);
                again(ui, &view, &request);
            }
        }
        ui.separator();
        options(ui, &view, &request);
    });
}

/// What was checked, over the verdict.
pub(super) fn subject_name(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let name = match &request.subject {
        Some(Subject::Source(path)) => file_name(path),
        Some(Subject::Pasted { language, .. }) => view.lang().pasted_source(language.name()),
        _ => return,
    };
    ui.add(egui::Label::new(RichText::new(name).size(13.5).color(MUTED)).truncate());
}

fn invitation(ui: &mut Ui, view: &View, rules: Rules, takes_drops: bool) {
    let lang = view.lang();
    let statement = Statement::new(lang, rules);
    widgets::strong(ui, lang.check_title(), 24.0, TEXT);
    ui.label(lang.check_intro());
    widgets::card(ui, MUTED, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::note(ui, format!("{} {}", statement.input, statement.output));
        view.on_click(
            widgets::small_tab(ui, lang.read_the_problem(), true),
            OpenProblem,
        );
    });
    ui.columns_const(|[left, right]| {
        widgets::caption(left, lang.no_program_yet());
        let language = left.horizontal(|ui| lesson::language_tabs(ui, view)).inner;
        left.horizontal(|ui| {
            view.on_click(
                widgets::button(ui, lang.write_starter()),
                CheckAction::ChooseStarter(language),
            )
        });
        widgets::caption(right, lang.have_a_program());
        widgets::note(right, lang.check_formats());
        right.horizontal_wrapped(|ui| {
            view.main_button(ui, lang.choose_source(), CheckAction::Choose);
            view.on_click(widgets::button(ui, lang.paste_source()), Fetch::Clipboard);
        });
    });
    let drop = if takes_drops {
        lang.or_drop_a_file()
    } else {
        ""
    };
    widgets::note(ui, format!("{drop} {}", lang.trust_warning()).trim_start());
}

fn started(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let lang = view.lang();
    let Some(Subject::Source(path)) = &request.subject else {
        return;
    };
    widgets::strong(ui, lang.starter_is_ready(&file_name(path)), 24.0, TEXT);
    ui.label(lang.how_to_go_on());
    let path = path.to_string_lossy();
    widgets::code(ui, &path);
    ui.horizontal_wrapped(|ui| {
        view.main_button(ui, lang.check_now(), CheckAction::Run);
        view.on_click(
            widgets::button(ui, lang.copy_path()),
            CopyText(path.to_string()),
        );
        view.on_click(widgets::button(ui, lang.read_the_problem()), OpenProblem);
    });
}

fn languages(ui: &mut Ui, view: &View, current: Language) {
    ui.horizontal_wrapped(|ui| {
        for language in Language::ALL {
            view.on_click(
                widgets::tab(ui, language.name(), language == current),
                CheckAction::SetLanguage(language),
            );
        }
    });
}

fn pasted(ui: &mut Ui, view: &View, request: &CheckRequest) {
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
        view.on_click(widgets::button(ui, lang.cancel()), CheckAction::Cancel);
    });
}

fn progress(ui: &mut Ui, view: &View, request: &CheckRequest, monitor: &Monitor) {
    let lang = view.lang();
    let progress = monitor.progress();
    subject_name(ui, view, request);
    widgets::strong(ui, lang.checking(), 24.0, TEXT);
    if let Some(retried) = monitor.retried() {
        let passes = matches!(retried, Retried::Passes);
        widgets::card(ui, if passes { GOOD } else { BAD }, |ui| {
            widgets::verdict(ui, lang.retried(retried), 15.0, passes)
        });
    }
    ui.label(lang.progress(progress));
    let by_step = progress.step as usize as f32 / STEPS;
    let done = progress
        .planned
        .map_or(by_step, |planned| progress.runs as f32 / planned as f32);
    ui.add(egui::ProgressBar::new(done).fill(GOOD).desired_height(8.0));
    view.on_click(widgets::button(ui, lang.cancel()), CheckAction::Cancel);
}

fn could_not_run(ui: &mut Ui, view: &View, request: &CheckRequest, problem: &str) {
    subject_name(ui, view, request);
    widgets::strong(ui, view.lang().could_not_check(), 24.0, BAD);
    let (summary, detail) = problem.split_once('\n').unwrap_or((problem, ""));
    ui.label(summary);
    if !detail.is_empty() {
        widgets::code(ui, detail);
    }
    // The language may have been guessed wrongly.
    if let Some(Subject::Pasted { language, .. }) = request.subject {
        languages(ui, view, language);
    }

    again(ui, view, request);
}

fn advise(ui: &mut Ui, view: &View, request: &CheckRequest, failure: &Failure) {
    let Some(explanation) = view
        .lang()
        .explain_failure(failure, view.settings().origin())
    else {
        return;
    };
    subject_name(ui, view, request);
    widgets::strong(ui, explanation.headline, 21.0, TEXT);
    ui.label(explanation.detail);
    if failure
        .advice
        .is_some_and(|advice| advice.followed(request.options).is_some())
    {
        view.main_button(ui, view.lang().follow_advice(), CheckAction::FollowAdvice);
    }
}

fn accepted(ui: &mut Ui, view: &View, request: &CheckRequest, report: &Report) {
    let lang = view.lang();
    subject_name(ui, view, request);
    widgets::verdict(ui, lang.verdict(report.verdict()), 30.0, true);
    ui.label(lang.accepted_detail(report.cases_run));
    widgets::card(ui, GOOD, |ui| {
        for &(kind, count) in &report.coverage {
            ui.horizontal(|ui| {
                widgets::strong(ui, "✓", 14.5, GOOD);
                ui.label(lang.case_kind(kind));
                widgets::at_right(ui, |ui| {
                    _ = widgets::strong(ui, count.to_string(), 14.5, TEXT)
                });
            });
        }
    });
    widgets::caption(ui, lang.what_next());
    ui.horizontal_wrapped(|ui| {
        view.main_button(ui, lang.try_the_puzzles(), Switch::To(Mode::Puzzles));
        view.on_click(
            widgets::button(ui, lang.compare_solutions()),
            CheckAction::CompareSolutions,
        );
        if request.options.rules == Rules::Boj {
            view.on_click(
                widgets::button(ui, lang.try_codetree()),
                CheckAction::TryOtherRules,
            );
        }
    });
    ui.separator();
}

pub(super) fn warnings(ui: &mut Ui, view: &View, report: &Report) {
    for warning in view.lang().report_warnings(report) {
        widgets::card(ui, BAD, |ui| _ = ui.label(warning));
    }
}

pub(super) fn again(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let lang = view.lang();
    ui.horizontal_wrapped(|ui| {
        view.on_click(widgets::button(ui, lang.check_again()), CheckAction::Run);
        view.on_click(
            widgets::button(ui, lang.another_file()),
            CheckAction::Choose,
        );
        match &request.subject {
            Some(Subject::Source(_)) => widgets::note(ui, lang.saving_checks()),
            _ => view.button(ui, Fetch::Clipboard),
        }
    });
}

pub(super) fn options(ui: &mut Ui, view: &View, request: &CheckRequest) {
    let lang = view.lang();
    let Options {
        rules, case_count, ..
    } = request.options;
    // Any that is in force is named, since the rest is folded away.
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
