//! Predict's panel: the question, or what came of the last answer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Painter, Pos2, Sense, Ui, vec2};

use super::round::{Answer, Graded, Question, ROUND_MOVES, Round};
use super::{Praise, Predict};
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::saved::Saved;
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::puzzle::HIGHEST_FACE;
use crate::solver::Heading;
use crate::store::Progress;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        draw.run_if(in_mode(Mode::Predict)).in_set(Part::Mode),
    );
}

fn draw(
    view: View,
    round: Res<Round>,
    praise: Res<Praise>,
    displayed: Res<Displayed>,
    progress: Res<Saved<Progress>>,
    roll: CurrentRoll,
    mut layout: ResMut<Layout>,
) {
    let last = round.results().last();
    let feedback = last.filter(|_| round.is_explaining || praise.0 > 0.0);
    layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        let number = round.results().len() + usize::from(feedback.is_none());
        header(ui, &view, &round, number.min(ROUND_MOVES));
        match (feedback, round.question()) {
            (Some(graded), _) => {
                let has_landed = displayed.moment.number == round.results().len() as u64;
                outcome(ui, &view, graded, has_landed.then_some(&displayed), &roll);
            }
            (None, Some(question)) => ask(ui, &view, &round, question, &displayed),
            (None, None) => summary(ui, &view, &round, &progress),
        }
    });
}

fn header(ui: &mut Ui, view: &View, round: &Round, number: usize) {
    let lang = view.lang();
    ui.horizontal(|ui| {
        widgets::caption(ui, &lang.question_number(number, ROUND_MOVES));
        let streak = round.streaks().last().unwrap_or(0);
        if streak > 1 {
            widgets::at_right(ui, |ui| widgets::caption(ui, &lang.in_a_row(streak)));
        }
    });
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let pitch = rect.width() / ROUND_MOVES as f32;
    for index in 0..ROUND_MOVES {
        let colour = match round.results().get(index) {
            Some(graded) if graded.is_right() => GOOD,
            Some(_) => BAD,
            None if index + 1 == number => TEXT,
            None => HOVERED,
        };
        let bar = egui::Rect::from_min_size(
            rect.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - 4.0, 7.0),
        );
        ui.painter().rect_filled(bar, 3, colour);
    }
    ui.add_space(4.0);
}

fn ask(ui: &mut Ui, view: &View, round: &Round, question: Question, displayed: &Displayed) {
    let lang = view.lang();
    ui.heading(lang.question(question));
    let clue = match (question, displayed.made) {
        (Question::Way, Some(made)) => lang.way_clue(
            lang.heading(made.rolled()),
            displayed.die.bottom().pips(),
            made.tile(),
        ),
        _ => lang.heading_clue(lang.heading(displayed.heading)),
    };
    widgets::note(ui, clue);
    match question {
        Question::Way | Question::Heading => compass(ui, view),
        Question::Face => faces(ui, view, round),
        Question::Points => number_pad(ui, view, round),
    }
    ui.separator();
    match view.settings().hard_quiz {
        true => widgets::note(ui, lang.faces_are_hidden()),
        false => lesson::net(ui, lang, lesson::faces_of(displayed.die)),
    }
    let hard = widgets::checkbox(ui, view.settings().hard_quiz, lang.hard_quiz());
    view.on_click(hard, Predict::ToggleHard);
}

fn compass(ui: &mut Ui, view: &View) {
    const BUTTON: egui::Vec2 = vec2(96.0, 34.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 114.0), Sense::hover());
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    for way in Heading::ALL {
        let centre = rect.center() + widgets::on_map(way) * vec2(72.0, 39.0);
        let place = egui::Rect::from_center_size(centre, BUTTON);
        let button = ui.put(place, Button::new(view.lang().heading_title(way)));
        paint_way(ui.painter(), place.left_center() + vec2(14.0, 0.0), way);
        view.on_click(button, Predict::Answer(Answer::Way(way)));
    }
}

fn paint_way(painter: &Painter, centre: Pos2, way: Heading) {
    let direction = widgets::on_map(way);
    widgets::paint_arrowhead(
        painter,
        centre - direction * 4.0,
        direction,
        9.0,
        HEADING_TEXT,
    );
}

fn faces(ui: &mut Ui, view: &View, round: &Round) {
    ui.horizontal(|ui| {
        for pips in 1..=HIGHEST_FACE {
            let button = widgets::chip_button(ui, 49.0, pips, round.typed == Some(pips.into()));
            view.on_click(button, Predict::Answer(Answer::Number(pips.into())));
        }
    });
    widgets::note(ui, view.lang().how_to_answer(&view.key(Predict::Submit)));
}

fn number_pad(ui: &mut Ui, view: &View, round: &Round) {
    ui.horizontal(|ui| {
        let typed = round.typed.map_or("?".into(), |number| number.to_string());
        let (rect, _) = ui.allocate_exact_size(vec2(96.0, 38.0), Sense::hover());
        ui.painter().rect_filled(rect, 8, WELL);
        let colour = if round.typed.is_some() { TEXT } else { FAINT };
        let font = theme::bold(24.0);
        ui.painter().text(
            rect.center(),
            egui::Align2::CENTER_CENTER,
            typed,
            font,
            colour,
        );
        ui.add_enabled_ui(round.typed.is_some(), |ui| {
            view.main_button(ui, view.lang().submit(), Predict::Submit);
            view.button(ui, Predict::Erase);
        });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for digit in (1..=9).chain([0]) {
            if ui
                .add(Button::new(digit.to_string()).min_size(vec2(29.5, 32.0)))
                .clicked()
            {
                view.send(Predict::Digit(digit));
            }
        }
    });
}

/// `landed` is how things stand once the die has come down. The explanation waits for that.
fn outcome(
    ui: &mut Ui,
    view: &View,
    graded: &Graded,
    landed: Option<&Displayed>,
    roll: &CurrentRoll,
) {
    let lang = view.lang();
    let right = lang.answer_text(graded.right());
    if graded.is_right() {
        widgets::card(ui, GOOD, |ui| {
            _ = widgets::strong(ui, lang.was_right(&right), 19.0, GOOD)
        });
        return;
    }
    widgets::card(ui, BAD, |ui| {
        widgets::note(ui, lang.question(graded.question));
        widgets::strong(ui, lang.answer_is(&right), 19.0, BAD);
        ui.label(lang.you_said(&lang.answer_text(graded.given)));
    });
    let diagram = roll.diagram();
    widgets::note(ui, lang.passes_round(lang.heading(graded.made.rolled())));
    lesson::RollDiagram {
        way: graded.made.rolled(),
        ..diagram
    }
    .show(ui, lang);
    if let Some(displayed) = landed {
        if graded.question == Question::Face {
            ui.label(lang.face_went_down(
                lang.heading(graded.made.rolled()),
                displayed.die.bottom().pips(),
            ));
        }
        lesson::four_lines(
            ui,
            view,
            displayed,
            Some(graded.question.phase()),
            lesson::LINE_SIZE,
        );
    }
    ui.horizontal(|ui| {
        view.main_button(ui, lang.go_on(), Predict::GoOn);
        widgets::note(ui, lang.or_any_key());
    });
}

fn summary(ui: &mut Ui, view: &View, round: &Round, progress: &Progress) {
    let lang = view.lang();
    let right = round.right_count();
    ui.heading(if right == ROUND_MOVES {
        lang.perfect_round()
    } else {
        lang.round_over()
    });
    widgets::strong(ui, format!("{right} / {ROUND_MOVES}"), 44.0, TEXT);
    for question in Question::ALL {
        let asked = round
            .results()
            .iter()
            .filter(|graded| graded.question == question);
        let right = asked.clone().filter(|graded| graded.is_right()).count();
        let colour = if right == asked.clone().count() {
            GOOD
        } else {
            BAD
        };
        ui.horizontal(|ui| {
            ui.label(lang.question_kind(question));
            let tally = format!("{right} / {}", asked.count());
            widgets::at_right(ui, |ui| _ = widgets::strong(ui, tally, 14.5, colour));
        });
    }
    let best = progress.best_round(round.is_hard).unwrap_or(right);
    let streak = round.streaks().max().unwrap_or(0);
    widgets::note(ui, lang.round_records(streak, best, ROUND_MOVES));
    view.main_button(ui, lang.new_round(), Predict::NewRound);
}
