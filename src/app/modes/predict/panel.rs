//! Predict's panel: the question, or what came of the last answer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Painter, Pos2, Ui, vec2};

use super::round::{Answer, ENOUGH_RIGHT, Graded, Question, ROUND_MOVES, Round};
use super::{Praise, Predict, revealed};
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::saved::Saved;
use crate::app::scene::Orbit;
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Layout, PaintAt, Panels, Part, View, paint, widgets};
use crate::puzzle::HIGHEST_FACE;
use crate::solver::Phase;
use crate::solver::{Heading, Move};
use crate::store::{Progress, Step};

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
    (progress, orbit): (Res<Saved<Progress>>, Res<Orbit>),
    roll: CurrentRoll,
    mut layout: ResMut<Layout>,
) {
    let revealed = revealed(&round, &praise);
    layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        let place = revealed.map(|(place, _)| place).or(round.next_place());
        header(
            ui,
            &view,
            &round,
            place.map_or(ROUND_MOVES, |place| place + 1),
        );
        match (revealed, round.waiting()) {
            (Some((place, graded)), _) => {
                let has_landed = displayed.moment.number == place as u64 + 1;
                outcome(ui, &view, &round, &graded, has_landed, &roll);
            }
            (None, Some(waiting)) => ask(ui, &view, &round, waiting, &displayed, &orbit),
            (None, None) => summary(ui, &view, &round, &progress),
        }
    });
}

fn header(ui: &mut Ui, view: &View, round: &Round, number: usize) {
    let lang = view.lang();
    ui.horizontal(|ui| {
        widgets::caption(ui, &lang.question_number(number, ROUND_MOVES));
        let streak = round.streak();
        if streak > 1 && !round.is_retry {
            widgets::at_right(ui, |ui| widgets::caption(ui, &lang.in_a_row(streak)));
        }
    });
    let rect = widgets::space(ui, vec2(ui.available_width(), 20.0));
    let pitch = rect.width() / ROUND_MOVES as f32;
    for index in 0..ROUND_MOVES {
        let centre = rect.left_center() + vec2(pitch * (index as f32 + 0.5), 0.0);
        match round.results()[index] {
            Some(graded) => paint::verdict(ui.painter(), centre, 18.0, graded.is_right()),
            None if index + 1 == number => {
                _ = ui
                    .painter()
                    .circle_stroke(centre, 7.5, egui::Stroke::new(2.0, TEXT))
            }
            None => _ = ui.painter().circle_filled(centre, 4.0, HOVERED),
        }
    }
    ui.add_space(4.0);
}

fn ask(
    ui: &mut Ui,
    view: &View,
    round: &Round,
    (question, made): (Question, Move),
    displayed: &Displayed,
    orbit: &Orbit,
) {
    let lang = view.lang();
    ui.heading(lang.question(question));
    let way = lang.heading(made.rolled());
    let clue = match (question, displayed.made, round.is_gentle) {
        (Question::Face | Question::Points, _, true) => lang.roll_clue(way),
        (Question::Heading, _, true) => {
            lang.turn_clue(way, made.after().die().bottom().pips(), made.tile())
        }
        (Question::Way, Some(last), false) => lang.way_clue(
            lang.heading(last.rolled()),
            displayed.die.bottom().pips(),
            last.tile(),
        ),
        _ => lang.heading_clue(lang.heading(displayed.heading)),
    };
    widgets::note(ui, clue);
    if round.is_gentle {
        ui.label(lang.rule_to_use(question));
    }
    match question {
        _ if widgets::is_picture(ui.ctx()) => {}
        Question::Way | Question::Heading => compass(ui, view, orbit),
        Question::Face => faces(ui, view, round),
        Question::Points => number_pad(ui, view, round),
    }
    ui.separator();
    if view.settings().hard_quiz {
        widgets::note(ui, lang.faces_are_hidden());
    } else {
        widgets::note(ui, lang.faces_now());
        lesson::net(ui, lang, displayed.die, 36.0);
    }
    let hard = widgets::checkbox(ui, view.settings().hard_quiz, lang.hard_quiz());
    view.on_click(hard, Predict::ToggleHard);
    own_board_box(ui, view, round);
}

fn own_board_box(ui: &mut Ui, view: &View, round: &Round) {
    view.checkbox(
        ui,
        round.is_own_board,
        view.lang().use_own_board(),
        Predict::ToggleOwnBoard,
    );
}

/// The buttons are laid out as their arrow keys are, however the camera has been turned.
fn compass(ui: &mut Ui, view: &View, orbit: &Orbit) {
    const BUTTON: egui::Vec2 = vec2(96.0, 34.0);
    let rect = widgets::space(ui, vec2(ui.available_width(), 114.0));
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    for way in Heading::ALL {
        let centre = rect.center() + widgets::on_map(orbit.on_screen(way)) * vec2(72.0, 39.0);
        let place = egui::Rect::from_center_size(centre, BUTTON);
        let button = ui.put(place, Button::new(view.lang().heading_title(way)));
        paint_way(
            ui.painter(),
            place.left_center() + vec2(14.0, 0.0),
            orbit.on_screen(way),
        );
        view.on_click(button, Predict::Answer(Answer::Way(way)));
    }
}

fn paint_way(painter: &Painter, centre: Pos2, way: Heading) {
    let direction = widgets::on_map(way);
    paint::arrowhead(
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
        let rect = widgets::space(ui, vec2(96.0, 38.0));
        ui.painter().rect_filled(rect, 8, WELL);
        let colour = if round.typed.is_some() { TEXT } else { FAINT };
        ui.painter().bold_text(rect.center(), typed, 24.0, colour);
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

fn outcome(
    ui: &mut Ui,
    view: &View,
    round: &Round,
    graded: &Graded,
    has_landed: bool,
    roll: &CurrentRoll,
) {
    let lang = view.lang();
    let right = lang.answer_text(graded.right());
    if graded.is_right() {
        return widgets::card(ui, GOOD, |ui| {
            widgets::verdict(ui, lang.was_right(&right), 19.0, true)
        });
    }
    widgets::card(ui, BAD, |ui| {
        widgets::note(ui, lang.question(graded.question));
        widgets::verdict(
            ui,
            lang.you_said(&lang.answer_text(graded.given)),
            15.0,
            false,
        );
        widgets::strong(ui, lang.answer_is(&right), 19.0, TEXT);
    });
    ui.horizontal(|ui| {
        view.main_button(ui, lang.go_on(), Predict::GoOn);
        widgets::note(ui, lang.or_any_key());
    });
    // A gentle question states the heading, so the turn before it explains nothing.
    let earlier = graded.earlier.filter(|_| !round.is_gentle);
    explanation(ui, view, &Graded { earlier, ..*graded }, has_landed, roll);
}

/// Only what decided the answer. What follows the roll waits until the die has landed.
fn explanation(ui: &mut Ui, view: &View, graded: &Graded, has_landed: bool, roll: &CurrentRoll) {
    let lang = view.lang();
    let made = &graded.made;
    let line = |ui: &mut Ui, phase| lesson::one_line(ui, view, made, phase);
    let earlier = graded.earlier.filter(|_| graded.question == Question::Way);
    if let Some(earlier) = &earlier {
        widgets::note(ui, lang.last_turn_decided());
        lesson::one_line(ui, view, earlier, Phase::Turn);
        widgets::note(ui, lang.then_this_move());
    }
    line(ui, Phase::Edge);
    line(ui, Phase::Roll);
    match graded.question {
        Question::Face if has_landed => {
            let pips = made.after().die().bottom().pips();
            ui.label(lang.face_went_down(lang.heading(made.rolled()), pips));
        }
        Question::Points if has_landed => line(ui, Phase::Score),
        Question::Heading if has_landed => line(ui, Phase::Turn),
        _ => {}
    }
    if earlier.is_some() || matches!(graded.question, Question::Points | Question::Heading) {
        ui.label(egui::RichText::new(lang.letters()).small().color(MUTED));
    }
    if matches!(graded.question, Question::Face | Question::Heading) {
        roll.show(ui, view);
    }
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
    if let Some(best) = progress
        .best_round(round.is_hard)
        .filter(|_| !round.is_own_board)
    {
        widgets::note(ui, lang.best_round(best, ROUND_MOVES));
    }
    if !progress.has_finished(Step::Predict) {
        ui.label(lang.pass_mark(ENOUGH_RIGHT));
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        if right < ROUND_MOVES {
            view.main_button(
                ui,
                &lang.retry_misses(ROUND_MOVES - right),
                Predict::RetryMisses,
            );
            view.button(ui, Predict::NewRound);
        } else {
            view.main_button(ui, lang.new_round(), Predict::NewRound);
        }
    });
    own_board_box(ui, view, round);
}
