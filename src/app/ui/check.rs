//! The side panel of Check my code.

use bevy_egui::egui::{ProgressBar, RichText, Ui};

use super::widgets::*;
use super::{View, editor, theme, walk};
use crate::app::game::{Action, CheckAction, CheckState};
use crate::app::palette::*;
use crate::checker::{Failure, Outcome, Report};

pub fn check_ui(ui: &mut Ui, view: &View) {
    let (lang, check) = (view.lang, view.game.check());
    match &check.state {
        CheckState::Idle => {
            ui.heading(lang.check_my_code());
            ui.label(lang.check_intro());
            view.on_click(
                primary_button_ui(ui, lang.choose_source(), "Enter"),
                Action::Open,
            );
            muted_ui(ui, lang.check_formats());
        }
        CheckState::Running(run) => {
            let progress = run.monitor.progress();
            ui.heading(lang.checking());
            ui.label(lang.progress(progress));
            let fraction = progress
                .planned
                .map_or(progress.step as usize as f32 / 4.0, |planned| {
                    progress.runs as f32 / planned as f32
                });
            ui.add(ProgressBar::new(fraction).desired_height(8.0));
            view.on_click(button_ui(ui, lang.cancel(), "Esc"), Action::Cancel);
            return;
        }
        CheckState::CouldNotRun(problem) => {
            ui.heading(lang.could_not_check());
            again_ui(ui, view);
            let (summary, detail) = problem
                .get(lang)
                .split_once('\n')
                .unwrap_or((problem.get(lang), ""));
            ui.label(summary);
            if !detail.is_empty() {
                code_ui(ui, detail);
            }
        }
        CheckState::Done(report, _) => report_ui(ui, view, report),
    }
    section_ui(ui, lang.options());
    editor::rules_ui(ui, view, check.options.rules, |rules| {
        CheckAction::SetRules(rules).into()
    });
    let counts = check.options.case_count;
    view.on_click(
        checkbox_ui(ui, counts, lang.reads_case_count()),
        CheckAction::SetCaseCount(!counts),
    );
}

fn again_ui(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        view.on_click(
            primary_button_ui(ui, view.lang.check_again(), "R"),
            Action::Restart,
        );
        view.on_click(
            button_ui(ui, view.lang.another_file(), &chord("O")),
            Action::Open,
        );
    });
}

fn report_ui(ui: &mut Ui, view: &View, report: &Report) {
    let lang = view.lang;
    let colour = if report.failure.is_some() { BAD } else { GOOD };
    ui.label(
        RichText::new(lang.verdict(report.verdict()))
            .font(theme::bold(22.0))
            .color(colour),
    );
    again_ui(ui, view);
    for warning in &report.warnings {
        card_ui(ui, BAD, |ui| drop(ui.label(lang.warning(warning))));
    }
    match &report.failure {
        Some(failure) => failure_ui(ui, view, failure),
        None => drop(ui.label(lang.accepted_detail(report.cases_run))),
    }
}

fn failure_ui(ui: &mut Ui, view: &View, failure: &Failure) {
    let (lang, origin, number) = (view.lang, view.origin(), failure.case.k());
    if let Some(got) = failure.outcome.answer() {
        ui.columns(2, |columns| {
            stat_ui(
                &mut columns[0],
                lang.expected(),
                &failure.expected.to_string(),
                TEXT,
            );
            stat_ui(&mut columns[1], lang.got(), &got.to_string(), GHOST);
        });
        card_ui(ui, SKY, |ui| {
            ui.label(lang.stage(failure.stage));
            match failure.mistake {
                Some(mistake) => {
                    ui.label(
                        RichText::new(mistake.name())
                            .font(theme::bold(15.0))
                            .color(SKY),
                    );
                    ui.label(lang.advice(mistake));
                }
                None => muted_ui(ui, lang.no_known_mistake()),
            }
        });
    }
    let what_it_did =
        |ui: &mut Ui| ui.label(RichText::new(lang.what_it_did(failure, origin)).color(GHOST));
    if failure.outcome.answer().is_none() {
        what_it_did(ui);
    }
    if let Outcome::Crash { stderr, .. } = &failure.outcome
        && !stderr.is_empty()
    {
        code_ui(ui, stderr);
    }
    heading_ui(ui, &lang.should_go(number));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (name, text) in lang.right_move(failure, origin) {
            walk::line_ui(ui, name, &text, TEXT, false);
        }
    });
    if failure.outcome.answer().is_some() {
        what_it_did(ui);
    }
    section_ui(ui, lang.failing_case());
    code_ui(ui, &failure.case.to_string());
    view.on_click(button_ui(ui, lang.copy(), &chord("C")), Action::Copy);
}
