//! The panel beside a failing board: what was found, and where to look.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, RichText, Ui};

use super::exhibit::{ChosenCase, LayOut, measured, on_board};
use super::panel::{again, options, subject_name, warnings};
use super::{Check, CheckRequest};
use crate::app::document::{Replace, Share};
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::lesson::{self, CurrentRoll, RollDiagram};
use crate::app::ui::{Layout, Panels, Part, View, widgets};
use crate::checker::{Faces, Failure, Outcome};
use crate::lang::{Lang, Phrase};
use crate::solver::Side;

const PANEL_POINTS: f32 = 410.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw.run_if(in_mode(Mode::Check)).in_set(Part::Mode));
}

fn draw(
    view: View,
    check: Res<Check>,
    request: Res<CheckRequest>,
    exhibit: Res<ChosenCase>,
    displayed: Res<Displayed>,
    roll: CurrentRoll,
    mut layout: ResMut<Layout>,
) {
    let (Check::Done(report), Some(failure)) = (&*check, on_board(&check)) else {
        return;
    };
    let lang = view.lang();
    layout.side_panel(&view, PANEL_POINTS, |ui, _| {
        ui.horizontal(|ui| {
            widgets::strong(ui, lang.verdict(report.verdict()), 22.0, BAD);
            widgets::at_right(ui, |ui| subject_name(ui, &view, &request));
        });
        diagnosis(ui, &view, failure);
        if failure.finding.is_some() {
            ui.horizontal(|ui| {
                for (choice, name) in [
                    (ChosenCase::Finding, lang.finding_tab()),
                    (ChosenCase::FailingCase, lang.failing_case()),
                ] {
                    view.on_click(
                        widgets::tab(ui, name, *exhibit == choice),
                        LayOut::Case(choice),
                    );
                }
            });
        }
        match (exhibit.faces(failure), exhibit.finding(failure)) {
            (Some(faces), _) => two_cycles(
                ui,
                &view,
                faces,
                exhibit.case(failure).k(),
                &displayed,
                &roll,
            ),
            (None, Some(_)) => {
                widgets::caption(ui, &lang.move_title(displayed.moment.number));
                lesson::four_lines(ui, &view, &displayed, None, lesson::LINE_SIZE);
            }
            (None, None) => failing_case(ui, &view, failure),
        }
        ui.horizontal_wrapped(|ui| {
            view.on_click(ui.button(lang.copy_failing_case()), Share::Copy);
            let open = Replace::With(failure.case.clone(), Phrase::of(Lang::failing_case));
            view.on_click(ui.button(lang.open_in_watch()), open);
        });
        warnings(ui, &view, report);
        ui.separator();
        again(ui, &view);
        options(ui, &view, &request);
    });
}

fn diagnosis(ui: &mut Ui, view: &View, failure: &Failure) {
    let lang = view.lang();
    let origin = view.settings().origin();
    widgets::card(ui, GHOST, |ui| {
        match (lang.explain_failure(failure, origin), &failure.outcome) {
            (Some(explanation), _) => {
                widgets::strong(ui, explanation.headline, 15.0, TEXT);
                ui.label(RichText::new(explanation.detail).size(13.5));
            }
            (None, Outcome::Answer { .. }) => _ = ui.label(lang.stage(failure.stage)),
            (None, _) => _ = ui.label(lang.what_it_did(failure, origin)),
        }
        if let Some(mistake) = failure.mistake {
            widgets::strong(ui, mistake.name(), 13.5, GHOST);
            ui.label(RichText::new(lang.advice(mistake)).size(13.5));
        }
    });
}

fn two_cycles(
    ui: &mut Ui,
    view: &View,
    faces: &Faces,
    first_wrong: u64,
    displayed: &Displayed,
    roll: &CurrentRoll,
) {
    let lang = view.lang();
    let right = roll.diagram();
    let yours = measured(faces, first_wrong, displayed.moment.number);
    let differs = |&side: &Side| {
        yours[side as usize].is_some_and(|pips| Some(pips) != right.faces[side as usize])
    };
    let wrong: Vec<_> = Side::ALL.into_iter().filter(differs).collect();
    widgets::note(
        ui,
        match displayed.made {
            Some(made) => lang.after_roll(displayed.moment.number, lang.heading(made.rolled())),
            None => lang.before_any_roll().to_owned(),
        },
    );
    ui.columns_const(|[left, right_column]| {
        widgets::strong(left, lang.true_die(), 14.5, TEXT);
        right.show(left, lang);
        widgets::strong(right_column, lang.your_die(), 14.5, GHOST);
        RollDiagram {
            faces: yours,
            wrong: &wrong,
            ..right
        }
        .show(right_column, lang);
    });
    if yours.contains(&None) {
        widgets::note(ui, lang.not_measured());
    }
}

fn failing_case(ui: &mut Ui, view: &View, failure: &Failure) {
    let lang = view.lang();
    let origin = view.settings().origin();
    match &failure.outcome {
        Outcome::Answer { value, .. } => {
            ui.columns_const(|[left, right]| {
                widgets::figure(
                    left,
                    lang.expected(),
                    &failure.expected.to_string(),
                    26.0,
                    TEXT,
                );
                widgets::figure(right, lang.got(), &value.to_string(), 26.0, GHOST);
            });
            ui.label(RichText::new(lang.what_it_did(failure, origin)).color(GHOST));
        }
        Outcome::Crash { stderr, .. } if !stderr.is_empty() => widgets::code(ui, stderr),
        _ => {}
    }
    widgets::caption(ui, &lang.should_go(failure.case.k()));
    Grid::new("right move").spacing([10.0, 2.0]).show(ui, |ui| {
        for (name, text) in lang.right_move(failure, origin) {
            widgets::note(ui, name);
            ui.label(RichText::new(text).size(13.5));
            ui.end_row();
        }
    });
    if !failure.ghost.is_empty() {
        widgets::note(ui, lang.ghost_legend(failure.case.k()));
    }
    widgets::code(ui, &failure.case.to_string());
}
