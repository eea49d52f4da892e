//! The Problem page: the whole statement with pictures, and samples to copy or to watch.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::pictures;
use crate::app::desktop_requests::CopyText;
use crate::app::dialogs::{CloseDialog, Dialogs, any_is_open};
use crate::app::document::{Replace, rules_tabs};
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::palette::*;
use crate::app::playback::{Timeline, Transport};
use crate::app::saved::Saved;
use crate::app::ui::{AddDialog, View, close_key, lesson, widgets};
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::problem::Statement;
use crate::solver::Phase;
use crate::solver::{Die, Rules};
use crate::store::{Progress, Step};

const PAGE_POINTS: f32 = 1080.0;
/// The part of the width that the board, the die and the rules take.
const LEFT_SHARE: f32 = 0.58;
const PICTURE_POINTS: egui::Vec2 = vec2(140.0, 82.0);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenProblem;

/// The dialog. As an action, it turns to another version or sample.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) struct Page {
    rules: Rules,
    /// The index of the sample on show. Any index past the last means the last.
    sample: usize,
}

#[derive(Event, Clone, PartialEq)]
struct WatchSample(usize, Case);

pub fn plugin(app: &mut App) {
    let open_key = Binding::new(KeyCode::F2, OpenProblem, Lang::problem_name);
    app.bind_keys(Lang::help_title, Layer::Shared, always, [open_key])
        .add_dialog::<Page, _>([close_key().or(KeyCode::F2)], draw)
        .add_observer(open)
        .add_observer(|page: On<Page>, mut dialogs: ResMut<Dialogs>| dialogs.open(*page))
        .add_observer(watch_sample);
}

fn open(
    _: On<OpenProblem>,
    timeline: Res<Timeline>,
    mut dialogs: ResMut<Dialogs>,
    mut progress: ResMut<Saved<Progress>>,
) {
    dialogs.open(Page {
        rules: timeline.rules(),
        sample: usize::MAX,
    });
    progress.finish_step(Step::Read);
}

fn watch_sample(sample: On<WatchSample>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    let WatchSample(index, case) = sample.clone();
    dialogs.close::<Page>();
    let name = Phrase::of(|lang| lang.sample_name(index + 1, case.k()));
    commands.trigger(Replace::With(case, name));
    commands.run_system_cached(|dialogs: Res<Dialogs>, mut commands: Commands| {
        // An open dialog is asking about unsaved edits, so the sample has not loaded yet.
        if !any_is_open(dialogs) {
            commands.trigger(Transport::PlayPause);
        }
    });
}

fn draw(view: View, dialogs: Res<Dialogs>) {
    let Some(&page) = dialogs.get::<Page>() else {
        return;
    };
    let statement = Statement::new(view.lang(), page.rules);
    view.dialog("problem page", PAGE_POINTS, |ui| {
        header(ui, &view, page, &statement);
        let left_width = LEFT_SHARE * ui.available_width();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(left_width);
                rules(ui, view.lang(), page.rules, &statement);
            });
            ui.add_space(20.0);
            ui.vertical(|ui| {
                format(ui, view.lang(), &statement);
                samples(ui, &view, page, &statement);
            });
        });
    });
}

fn header(ui: &mut Ui, view: &View, page: Page, statement: &Statement) {
    let lang = view.lang();
    ui.horizontal(|ui| {
        widgets::strong(ui, &statement.title, 26.0, TEXT);
        widgets::ending_at_right(ui, |ui| {
            if let Some(rules) = rules_tabs(ui, lang, page.rules) {
                view.send(Page { rules, ..page });
            }
            ui.add_space(12.0);
            view.main_button(ui, lang.close(), CloseDialog);
        });
    });
    widgets::note(ui, &statement.origin);
    if let Some(differences) = &statement.differences {
        widgets::card(ui, GOOD, |ui| {
            ui.label(differences);
            if let Some(link) = statement.link {
                ui.hyperlink_to(lang.at_codetree(), link);
            }
        });
    }
}

fn section(ui: &mut Ui, heading: &str, text: &str) {
    ui.add_space(6.0);
    widgets::strong(ui, heading, 16.0, TEXT);
    paragraph(ui, text);
}

fn paragraph(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).size(14.0).line_height(Some(19.0))).wrap());
}

fn rules(ui: &mut Ui, lang: Lang, rules: Rules, statement: &Statement) {
    const DIE_POINTS: egui::Vec2 = vec2(170.0, 140.0);
    let die = Die::new(rules);
    section(ui, lang.board_heading(), &statement.board);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width((ui.available_width() - 2.0 * DIE_POINTS.x - 12.0).max(DIE_POINTS.x));
            section(ui, lang.die_heading(), &statement.die);
        });
        let rect = widgets::space(ui, DIE_POINTS);
        pictures::paint_starting_die(ui.painter(), rect.center() + vec2(-4.0, 8.0), lang, die);
        ui.vertical(|ui| {
            ui.add_space(6.0);
            lesson::net(ui, lang, die, 28.0);
        });
    });
    let phases = Phase::ALL
        .into_iter()
        .zip(&statement.phases)
        .zip(pictures::PHASES);
    for (number, ((phase, rule), paint)) in (1..).zip(phases) {
        ui.horizontal_top(|ui| {
            let rect = widgets::space(ui, PICTURE_POINTS);
            ui.painter().rect_filled(rect, 10, FELT);
            paint(ui.painter(), rect.center());
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                widgets::strong(ui, format!("{number}. {}", lang.phase(phase)), 16.0, TEXT);
                paragraph(ui, rule);
            });
        });
    }
}

fn format(ui: &mut Ui, lang: Lang, statement: &Statement) {
    section(ui, lang.input_heading(), &statement.input);
    section(ui, lang.output_heading(), &statement.output);
    section(ui, lang.limits_heading(), &statement.limits.join("\n"));
}

fn samples(ui: &mut Ui, view: &View, page: Page, statement: &Statement) {
    let lang = view.lang();
    let chosen = page.sample.min(statement.samples.len() - 1);
    ui.add_space(6.0);
    widgets::strong(ui, lang.samples_heading(), 16.0, TEXT);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        widgets::note(ui, "K =");
        for (sample, each) in statement.samples.iter().enumerate() {
            let tab = widgets::small_tab(ui, &each.case.k().to_string(), sample == chosen);
            view.on_click(tab, Page { sample, ..page });
        }
    });
    let sample = &statement.samples[chosen];
    ui.columns_const(|[left, right]| {
        widgets::caption(left, lang.sample_input_heading());
        widgets::code(left, &sample.case.to_string());
        widgets::caption(right, lang.sample_output_heading());
        widgets::code(right, &sample.answer.to_string());
    });
    ui.horizontal(|ui| {
        view.on_click(
            ui.button(lang.copy_sample()),
            CopyText(sample.case.to_string()),
        );
        view.on_click(
            ui.button(lang.watch_sample()),
            WatchSample(chosen, sample.case.clone()),
        );
    });
}
