//! What a check has found so far: the verdict, the five parts, one story, and what to do next.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::statements::WalkView;
use super::{case_text, options, parts, starting};
use crate::app::desktop_requests::Paste;
use crate::app::desktop_requests::file_name;
use crate::app::mode::{Mode, Switch};
use crate::app::modes::check::choosing::{CheckAction, advised_options};
use crate::app::modes::check::exhibit::{Exhibit, Show, has_own_case};
use crate::app::modes::check::state::{Check, CheckRequest, Latest};
use crate::app::palette::*;
use crate::app::ui::{View, theme, widgets};
use crate::checker::{Monitor, Report, Retried, Story, Subject, Topic, Verdict};
use crate::solver::Rules;
use crate::text::Told;

const VERDICT_SIZE: f32 = 22.0;
/// What is kept in sight below the program's statements.
const FOOT_POINTS: f32 = 78.0;
/// For a result that the running check is about to replace.
const OUTDATED_OPACITY: f32 = 0.5;

pub struct Results<'a> {
    pub view: &'a View<'a>,
    pub check: &'a Check,
    pub request: &'a CheckRequest,
    pub exhibit: Option<&'a Exhibit>,
    pub move_number: u64,
}

impl Results<'_> {
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let top = ui.cursor().top();
        self.header(ui);
        let report = self.check.report();
        let current = self.check.current_report();
        let story = current.and_then(|report| self.story(report));
        if let Some(report) = report {
            ui.scope(|ui| {
                if self.check.run.is_some() {
                    ui.multiply_opacity(OUTDATED_OPACITY);
                }
                parts::show(ui, self.view, report, story.and_then(Story::part));
            });
        }
        if let Latest::CouldNotRun(problem) = &self.check.latest
            && !self.check.is_report_outdated()
        {
            self.could_not_run(ui, problem.get(self.view.lang()));
        }
        let origin = self.view.settings().origin();
        let told = current
            .zip(story)
            .map(|(report, story)| self.view.lang().tell(report, story, origin));
        if let Some((story, told)) = story.zip(told.as_ref()) {
            self.tell(ui, story, told);
        }
        for warning in current
            .iter()
            .flat_map(|it| self.view.lang().report_warnings(it))
        {
            widgets::card(ui, BAD, |ui| _ = ui.label(warning));
        }
        match (current, self.exhibit) {
            (Some(report), _) if report.failure.is_none() => self.accepted(ui, report),
            (_, Some(exhibit)) => {
                self.tabs(ui, exhibit, current);
                match (&told, &exhibit.walk) {
                    (Some(told), _) if exhibit.shows_case => {
                        case_text::show(ui, self.view, &exhibit.case, told, self.move_number)
                    }
                    (_, Some(walk)) => {
                        let blamed = story.filter(|it| it.move_number == Some(self.move_number));
                        let walk = WalkView {
                            walk,
                            move_number: self.move_number,
                            blamed: blamed.and_then(|story| story.statement),
                        };
                        walk.show(
                            ui,
                            self.view,
                            height - (ui.cursor().top() - top) - FOOT_POINTS,
                        );
                    }
                    (_, None) => {}
                }
            }
            (_, None) => {}
        }
        self.footer(ui);
    }

    /// The story that is told on the case on show.
    fn story<'a>(&self, report: &'a Report) -> Option<&'a Story> {
        match self.exhibit.and_then(|exhibit| exhibit.story) {
            Some(index) => report.stories.get(index),
            None => report.stories.first().filter(|story| !has_own_case(story)),
        }
    }

    fn header(&self, ui: &mut Ui) {
        let lang = self.view.lang();
        let monitor = self.check.run.as_ref().map(|run| &*run.monitor);
        ui.horizontal(|ui| {
            let plain =
                |ui: &mut Ui, text, colour| _ = widgets::strong(ui, text, VERDICT_SIZE, colour);
            let judged = |ui: &mut Ui, verdict| match verdict {
                Verdict::Accepted => {
                    widgets::verdict(ui, lang.verdict(verdict), 1.4 * VERDICT_SIZE, true)
                }
                _ => widgets::verdict(ui, lang.verdict(verdict), VERDICT_SIZE, false),
            };
            match (monitor.map(Monitor::first_failure), self.check.report()) {
                // The cross waits for the report, because the program may only be unfinished.
                (Some(Some(trial)), _) => plain(ui, lang.verdict(trial.verdict()), TEXT),
                (Some(None), _) => plain(ui, lang.checking(), TEXT),
                (None, Some(report)) if is_unfinished(report) => {
                    plain(ui, lang.not_finished(), TEXT)
                }
                (None, Some(report)) => judged(ui, report.shown_verdict()),
                (None, None) => plain(ui, lang.could_not_check(), BAD),
            }
            let name = match &self.request.subject {
                Some(Subject::Source(path)) => file_name(path),
                Some(Subject::Pasted { language, .. }) => lang.pasted_source(language.name()),
                _ => return,
            };
            let name = egui::Label::new(RichText::new(name).size(13.5).color(MUTED));
            widgets::at_right(ui, |ui| _ = ui.add(name.truncate()));
        });
        // The bar's room is kept, so that a save moves nothing.
        let bar = widgets::space(ui, vec2(ui.available_width(), 3.0));
        if let Some(progress) = monitor.map(Monitor::progress) {
            let done =
                progress.runs as f32 / progress.planned.unwrap_or(progress.runs + 10).max(1) as f32;
            ui.painter().rect_filled(bar, 2, RAISED);
            ui.painter().rect_filled(
                bar.with_max_x(bar.lerp_inside(vec2(done.min(1.0), 0.0)).x),
                2,
                GHOST,
            );
        }
    }

    fn could_not_run(&self, ui: &mut Ui, problem: &str) {
        let (summary, detail) = problem.split_once('\n').unwrap_or((problem, ""));
        ui.label(summary);
        if !detail.is_empty() {
            widgets::code(ui, detail);
        }
        // The language may have been guessed wrongly.
        if let Some(Subject::Pasted { language, .. }) = self.request.subject {
            starting::languages(ui, self.view, language);
        }
    }

    fn tell(&self, ui: &mut Ui, story: &Story, told: &Told) {
        let is_fault = !matches!(story.topic, Topic::WriteNext(_));
        widgets::card(ui, if is_fault { GHOST } else { GOOD }, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(with_code(&told.headline, theme::bold(15.5)));
            // A mistake's name is for the command line, so only its explanation is given.
            let mistake = told.mistake.iter().map(|it| &it.detail);
            for text in [&told.detail]
                .into_iter()
                .chain(mistake)
                .filter(|it| !it.is_empty())
            {
                ui.label(with_code(text, egui::FontId::proportional(13.5)));
            }
        });
        // Without a board, nothing else shows what the program wrote.
        if self.exhibit.is_none() && !told.stderr.is_empty() {
            widgets::code(ui, &told.stderr);
        }
        if advised_options(self.check, self.request.options).is_some() {
            self.view.main_button(
                ui,
                self.view.lang().follow_advice(),
                CheckAction::FollowAdvice,
            );
        }
    }

    fn tabs(&self, ui: &mut Ui, exhibit: &Exhibit, report: Option<&Report>) {
        let (view, lang) = (self.view, self.view.lang());
        let Some(report) = report.filter(|it| it.stories.first().is_some_and(has_own_case)) else {
            return widgets::note(ui, lang.on_the_sample());
        };
        let story = report.stories.get(exhibit.story.unwrap_or(0));
        let is_story = exhibit.story.is_some();
        let tabs = [
            (
                report.sample_walk.is_some(),
                lang.on_the_sample(),
                !is_story,
                Show::SampleWalk,
            ),
            (
                story.is_some_and(|it| it.walk.is_some()),
                lang.to_the_fault(),
                is_story && !exhibit.shows_case,
                Show::WrongMove,
            ),
            (
                true,
                lang.the_case_tab(),
                exhibit.shows_case,
                Show::CaseText,
            ),
        ];
        ui.horizontal(|ui| {
            for (_, name, is_chosen, action) in tabs.into_iter().filter(|tab| tab.0) {
                view.small_tab(ui, name, is_chosen, action);
            }
        });
    }

    fn accepted(&self, ui: &mut Ui, report: &Report) {
        let (view, lang) = (self.view, self.view.lang());
        widgets::card(ui, GOOD, |ui| {
            widgets::strong(ui, lang.accepted_detail(report.cases_run), 16.0, TEXT);
            widgets::strong(ui, lang.usage(report.usage), 16.0, GOOD);
            for &(kind, count) in &report.coverage {
                ui.horizontal(|ui| {
                    widgets::note(ui, lang.case_kind(kind));
                    widgets::at_right(ui, |ui| widgets::note(ui, count.to_string()));
                });
            }
        });
        if self.exhibit.is_some_and(|it| it.own_die().is_some()) {
            widgets::note(ui, lang.your_program_rolls());
        }
        ui.horizontal_wrapped(|ui| {
            view.main_button(ui, lang.try_the_puzzles(), Switch::To(Mode::Puzzles));
            if self.request.options.rules == Rules::Boj {
                view.named_button(ui, lang.try_codetree(), CheckAction::TryOtherRules);
            }
        });
        ui.separator();
    }

    fn footer(&self, ui: &mut Ui) {
        let (view, lang) = (self.view, self.view.lang());
        if widgets::is_picture(ui.ctx()) {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(run) = &self.check.run {
                view.named_button(ui, lang.cancel(), CheckAction::Cancel);
                widgets::note(ui, lang.progress(run.monitor.progress()));
                if let Some(Retried::Passes) = run.monitor.retried() {
                    widgets::verdict(ui, lang.last_case_passes(), 13.5, true);
                }
                return;
            }
            view.named_button(ui, lang.check_again(), CheckAction::Run);
            view.named_button(ui, lang.another_file(), CheckAction::Choose);
            match &self.request.subject {
                Some(Subject::Source(_)) => {
                    view.named_button(ui, lang.show_in_folder(), CheckAction::ShowInFolder)
                }
                _ => view.button(ui, Paste),
            }
        });
        options::show(ui, view, self.request.options);
    }
}

/// Nothing that has been written is wrong.
fn is_unfinished(report: &Report) -> bool {
    report
        .stories
        .first()
        .is_some_and(|story| matches!(story.topic, Topic::WriteNext(_)) && story.crash.is_none())
}

/// What stands between backquotes is the learner's own code, and is set as code.
fn with_code(text: &str, font: egui::FontId) -> egui::text::LayoutJob {
    let mut job = egui::text::LayoutJob::default();
    for (place, part) in text.split('`').enumerate() {
        let mut format = match place % 2 {
            0 => egui::TextFormat::simple(font.clone(), TEXT),
            _ => egui::TextFormat::simple(egui::FontId::monospace(font.size - 1.0), GHOST),
        };
        format.valign = egui::Align::Center;
        job.append(part, 0.0, format);
    }
    job
}
