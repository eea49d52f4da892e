//! The panel beside a failing board. It tells the story that the command does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, RichText, Ui};

use super::exhibit::{LayOut, Tab, on_board};
use super::panel::{again, options, subject_name, warnings};
use super::program_tab::ProgramTab;
use super::stepper::Stepper;
use super::track::Track;
use super::{Check, CheckRequest, two_dice};
use crate::app::document::{Replace, Share};
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::checker::Failure;
use crate::lang::{Lang, Phrase};
use crate::text::{MoveTable, Story, ToldCase};

/// Source code needs more room than any other panel has.
const PANEL_SHARE: f32 = 0.55;
const PANEL_POINTS: std::ops::RangeInclusive<f32> = 470.0..=820.0;
/// What is kept in sight below the program.
const FOOT_POINTS: f32 = 54.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.run_if(in_mode(Mode::Check)).in_set(Part::Mode));
}

/// Where the learner has got to in the failure.
#[derive(SystemParam)]
struct Position<'w> {
    tab: Res<'w, Tab>,
    stepper: Res<'w, Stepper>,
    track: Res<'w, Track>,
    displayed: Res<'w, Displayed>,
}

fn draw(
    view: View,
    check: Res<Check>,
    request: Res<CheckRequest>,
    position: Position,
    mut layout: ResMut<Layout>,
) {
    let (Check::Done(report), Some(failure)) = (&*check, on_board(&check)) else {
        return;
    };
    let lang = view.lang();
    let story = lang.story(failure, view.settings().origin());
    let number = position.displayed.moment.number;
    let width =
        (PANEL_SHARE * layout.window.width()).clamp(*PANEL_POINTS.start(), *PANEL_POINTS.end());
    layout.side_panel(&view, width, |ui, height| {
        ui.horizontal(|ui| {
            widgets::verdict(ui, lang.verdict(report.verdict()), 21.0, false);
            widgets::at_right(ui, |ui| subject_name(ui, &view, &request));
        });
        lead(ui, &story);
        tabs(ui, &view, failure, *position.tab);
        match failure
            .recording
            .as_ref()
            .filter(|_| *position.tab == Tab::Program)
        {
            Some(recording) => {
                let tab = ProgramTab {
                    recording,
                    followed: failure.followed.as_ref(),
                    stepper: &position.stepper,
                };
                tab.show(ui, &view, height - ui.min_rect().height() - FOOT_POINTS);
            }
            None => right_moves(ui, &view, &story, number),
        }
        again(ui, &view, &request);
        if *position.tab == Tab::RightMoves {
            warnings(ui, &view, report);
            options(ui, &view, &request);
        }
    });
    if !position.track.is_empty() {
        let yours = position.track.after(number).copied().unwrap_or_default();
        two_dice::show(&view, &mut layout, &position.displayed, yours);
    }
}

fn lead(ui: &mut Ui, story: &Story) {
    widgets::card(ui, GHOST, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(with_code(&story.lead.headline, theme::bold(15.5)));
        // What is not indented in a traceback is the error itself.
        let told = [&story.case].into_iter().chain(&story.smallest);
        let mut lines = told.flat_map(|told| told.stderr.lines());
        if let Some(error) =
            lines.rfind(|line| line.starts_with(|first: char| !first.is_whitespace()))
        {
            ui.label(RichText::new(error).monospace().color(BAD));
        }
        let rest = [&story.measured, &story.mistake].into_iter().flatten();
        // A mistake's name is for the command line, so only its explanation is given.
        let measured = story.measured.iter().map(|it| &it.headline);
        for text in [&story.lead.detail]
            .into_iter()
            .chain(measured)
            .chain(rest.map(|it| &it.detail))
        {
            if !text.is_empty() {
                ui.label(with_code(text, egui::FontId::proportional(13.5)));
            }
        }
    });
}

/// What is between backquotes is the learner's own name for something, and is set as code.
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

fn tabs(ui: &mut Ui, view: &View, failure: &Failure, chosen: Tab) {
    let lang = view.lang();
    if failure.recording.is_none() {
        return;
    }
    ui.horizontal(|ui| {
        for (tab, name) in [
            (Tab::Program, lang.your_program()),
            (Tab::RightMoves, lang.the_case_tab()),
        ] {
            view.on_click(widgets::tab(ui, name, tab == chosen), LayOut::Tab(tab));
        }
    });
}

fn right_moves(ui: &mut Ui, view: &View, story: &Story, number: u64) {
    let lang = view.lang();
    if let Some(table) = &story.moves {
        move_table(ui, table, number);
    }
    let cases: Vec<_> = [&story.case].into_iter().chain(&story.smallest).collect();
    ui.columns(cases.len(), |columns| {
        for (ui, told) in columns.iter_mut().zip(&cases) {
            told_case(ui, told);
        }
    });
    if let Some(told) = cases.iter().find(|told| !told.stderr.is_empty()) {
        widgets::code(ui, &told.stderr);
    }
    ui.horizontal_wrapped(|ui| {
        view.on_click(widgets::button(ui, lang.copy_failing_case()), Share::Copy);
        let open = Replace::With(story.case.case.clone(), Phrase::of(Lang::failing_case));
        view.on_click(widgets::button(ui, lang.open_in_watch()), open);
    });
    ui.separator();
}

fn told_case(ui: &mut Ui, told: &ToldCase) {
    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
        widgets::caption(ui, told.caption.trim_end_matches(':'));
        widgets::code(ui, &told.case.to_string());
        ui.label(RichText::new(&told.result).size(13.5));
    });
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
