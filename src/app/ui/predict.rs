//! Predict's panel and its bar of results.

use bevy_egui::egui::{Align2, Button, RichText, Sense, Stroke, Ui, Vec2, vec2};

use super::widgets::*;
use super::{View, net, theme, walk};
use crate::app::game::{Action, Answer, Question, ROUND_MOVES, Round};
use crate::app::palette::*;
use crate::lang::Lang;
use crate::solver::Heading;
use crate::store::Toggle;
use crate::text::Phase;

/// Every state of the round takes this height, so that the net below stays still.
const QUESTION_POINTS: f32 = 236.0;

fn question_text(lang: Lang, question: Question) -> &'static str {
    [
        lang.ask_way(),
        lang.ask_face(),
        lang.ask_points(),
        lang.ask_heading(),
    ][question as usize]
}

fn answer_text(lang: Lang, answer: Answer) -> String {
    match answer {
        Answer::Way(way) => lang.heading(way).to_owned(),
        Answer::Number(number) => number.to_string(),
    }
}

pub fn predict_ui(ui: &mut Ui, view: &View) {
    let (lang, round) = (view.lang, view.game.round());
    ui.columns(2, |columns| {
        stat_ui(
            &mut columns[0],
            lang.right_answers(),
            &format!("{} / {}", round.right_count(), round.results().len()),
            TEXT,
        );
        stat_ui(
            &mut columns[1],
            lang.streak(),
            &round.streak().to_string(),
            if round.streak() > 1 { GOOD } else { TEXT },
        );
    });
    ui.separator();
    ui.vertical(|ui| {
        ui.set_min_height(QUESTION_POINTS);
        match round.question() {
            Some(question) => question_ui(ui, view, round, question),
            None if round.is_explaining => explanation_ui(ui, view, round),
            None => summary_ui(ui, view, round),
        }
    });
    section_ui(ui, lang.die());
    if view.game.settings().is_on(Toggle::HardQuiz) {
        muted_ui(ui, lang.net_hidden());
    } else {
        net::net_ui(ui, view, ui.ctx().content_rect().height() > 700.0);
    }
}

fn question_ui(ui: &mut Ui, view: &View, round: &Round, question: Question) {
    let (lang, timeline) = (view.lang, &round.timeline);
    heading_ui(
        ui,
        &lang.question_number(round.results().len() + 1, ROUND_MOVES),
    );
    ui.label(RichText::new(question_text(lang, question)).font(theme::bold(18.0)));
    match timeline
        .made(timeline.cursor())
        .filter(|_| question == Question::Way)
    {
        Some(last) => muted_ui(
            ui,
            lang.way_clue(
                lang.heading(last.rolled()),
                last.after().die().bottom().pips(),
                last.tile(),
            ),
        ),
        None => muted_ui(
            ui,
            lang.heading_clue(lang.heading(timeline.now().state().heading())),
        ),
    }
    if question.wants_number() {
        keypad_ui(ui, view, &round.typed);
    } else {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for (on_screen, arrow) in [
                (Heading::West, "←"),
                (Heading::North, "↑"),
                (Heading::South, "↓"),
                (Heading::East, "→"),
            ] {
                let name = lang.heading(view.game.camera().on_board(on_screen));
                let button =
                    ui.add(Button::new(format!("{arrow} {name}")).min_size(vec2(68.0, 40.0)));
                view.on_click(with_key(button, name, arrow), Action::Arrow(on_screen));
            }
        });
    }
    if let Some(last) = round.results().last().filter(|last| last.is_right()) {
        ui.label(RichText::new(lang.was_right(&answer_text(lang, last.right))).color(GOOD));
    }
}

fn keypad_ui(ui: &mut Ui, view: &View, typed: &str) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(96.0, 32.0), Sense::hover());
        ui.painter().rect(
            rect,
            6,
            BACKDROP,
            Stroke::new(1.5, BLUE),
            bevy_egui::egui::StrokeKind::Inside,
        );
        let (text, colour) = if typed.is_empty() {
            ("?", MUTED)
        } else {
            (typed, TEXT)
        };
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            theme::bold(20.0),
            colour,
        );
        view.on_click(
            primary_button_ui(ui, view.lang.submit(), "Enter"),
            Action::Confirm,
        );
        view.on_click(button_ui(ui, view.lang.erase(), "Backspace"), Action::Erase);
    });
    ui.horizontal(|ui| {
        (
            ui.spacing_mut().item_spacing.x,
            ui.spacing_mut().button_padding.x,
        ) = (3.0, 4.0);
        for digit in (1..=9).chain([0]) {
            view.on_click(
                ui.add(Button::new(digit.to_string()).min_size(vec2(27.0, 28.0))),
                Action::Digit(digit),
            );
        }
    });
}

fn explanation_ui(ui: &mut Ui, view: &View, round: &Round) {
    let (lang, timeline, origin) = (view.lang, &round.timeline, view.origin());
    let (Some(last), Some(made)) = (round.results().last(), timeline.made(timeline.cursor()))
    else {
        return;
    };
    heading_ui(
        ui,
        &lang.question_number(round.results().len(), ROUND_MOVES),
    );
    ui.label(RichText::new(question_text(lang, last.question)).font(theme::bold(18.0)));
    ui.label(
        RichText::new(lang.was_wrong(
            &answer_text(lang, last.right),
            &answer_text(lang, last.given),
        ))
        .color(BAD),
    );
    let told = |phase| (lang.phase(phase), lang.explain(&made, phase, origin));
    let mut lines = Vec::new();
    if let Some(before) = timeline
        .made(timeline.cursor() - 1)
        .filter(|_| last.question == Question::Way)
    {
        lines.push((
            lang.before_that(),
            lang.explain(&before, Phase::Turn, origin),
        ));
    }
    if made.bounced() || last.question == Question::Way {
        lines.push(told(Phase::Edge));
    }
    lines.push(told(Phase::Roll));
    lines.extend(match last.question {
        Question::Way => None,
        Question::Face => Some((
            lang.die(),
            lang.face_lands(
                lang.heading(made.rolled()),
                made.after().die().bottom().pips(),
            ),
        )),
        Question::Points => Some(told(Phase::Score)),
        Question::Heading => Some(told(Phase::Turn)),
    });
    lines
        .iter()
        .for_each(|(name, text)| walk::line_ui(ui, name, text, TEXT, false));
    view.on_click(
        primary_button_ui(ui, lang.go_on(), lang.any_key()),
        Action::OtherKey,
    );
}

fn summary_ui(ui: &mut Ui, view: &View, round: &Round) {
    let lang = view.lang;
    ui.heading(if round.right_count() == ROUND_MOVES {
        lang.perfect_round()
    } else {
        lang.round_over()
    });
    ui.columns(2, |columns| {
        for (question, name) in Question::ALL.into_iter().zip([
            lang.kind_way(),
            lang.kind_face(),
            lang.kind_points(),
            lang.kind_heading(),
        ]) {
            let asked = || {
                round
                    .results()
                    .iter()
                    .filter(|result| result.question == question)
            };
            let (right, count) = (
                asked().filter(|result| result.is_right()).count(),
                asked().count(),
            );
            columns[0].label(name);
            columns[1].label(
                RichText::new(format!("{right} / {count}")).color(if right == count {
                    GOOD
                } else {
                    BAD
                }),
            );
        }
    });
    let best = view
        .game
        .progress()
        .best_round(round.is_hard)
        .unwrap_or_default();
    muted_ui(
        ui,
        lang.round_records(round.longest_streak(), best, ROUND_MOVES),
    );
    view.on_click(
        primary_button_ui(ui, lang.new_round(), "Enter"),
        Action::Restart,
    );
}

pub fn progress_ui(ui: &mut Ui, view: &View) {
    let (lang, round) = (view.lang, view.game.round());
    ui.horizontal_centered(|ui| {
        for index in 0..ROUND_MOVES {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
            let (fill, mark, ink) = match round.results().get(index) {
                Some(result) if result.is_right() => (GOOD, "✓".to_owned(), INK),
                Some(_) => (BAD, "×".to_owned(), INK),
                None if index == round.results().len() => (BLUE, (index + 1).to_string(), TEXT),
                None => (RAISED, (index + 1).to_string(), MUTED),
            };
            ui.painter().circle_filled(rect.center(), 13.0, fill);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                mark,
                theme::bold(13.0),
                ink,
            );
        }
        ui.with_layout(
            bevy_egui::egui::Layout::right_to_left(bevy_egui::egui::Align::Center),
            |ui| {
                view.on_click(button_ui(ui, lang.new_round(), "R"), Action::Restart);
                let is_hard = view.game.settings().is_on(Toggle::HardQuiz);
                view.on_click(
                    with_key(
                        checkbox_ui(ui, is_hard, lang.hard_quiz()),
                        lang.hard_quiz(),
                        "D",
                    ),
                    Action::Toggle(Toggle::HardQuiz),
                );
            },
        );
    });
}
