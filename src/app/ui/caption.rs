//! What stands above and below the board: its caption, any notices, and the mode's main keys.

use bevy_egui::egui::{self, Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::widgets::{keycap_ui, muted_ui, short, with_key};
use super::{View, keys, theme};
use crate::app::game::{Action, Mode};
use crate::app::palette::*;
use crate::generate::presets;
use crate::solver::Rules;

const STRIP_POINTS: f32 = 40.0;
const MARGIN_POINTS: f32 = 14.0;

/// Returns the room that is left for the board.
pub fn caption_ui(ui: &mut Ui, view: &View, stage: Rect) -> Rect {
    let inner = stage.shrink2(vec2(MARGIN_POINTS, 0.0));
    let mut strip = |rect: Rect, contents: fn(&mut Ui, &View)| {
        // A board that is zoomed in runs on underneath.
        ui.painter_at(stage)
            .rect_filled(rect.expand2(vec2(MARGIN_POINTS, 0.0)), 0, BACKDROP);
        let mut strip = ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::left_to_right(Align::Center)),
        );
        strip.set_clip_rect(stage);
        contents(&mut strip, view);
    };
    strip(inner.with_max_y(inner.top() + STRIP_POINTS), title_ui);
    strip(
        inner.with_min_y(inner.bottom() - STRIP_POINTS),
        main_keys_ui,
    );
    notices_ui(ui.ctx(), view, inner);
    stage.shrink2(vec2(0.0, STRIP_POINTS))
}

/// Whether a newcomer is looking at the board that the game opens with, as it opens.
fn is_first_sight(View { game, .. }: &View) -> bool {
    !game.settings().has_rolled
        && game.editor().is_none()
        && !game.shows_points()
        && *game.document().case() == presets::opening_case()
}

fn title_ui(ui: &mut Ui, view: &View) {
    let (lang, game, document) = (view.lang, view.game, view.game.document());
    let board = game.timeline().board();
    let (title, mut details) = match (game.mode(), &game.check().subject) {
        (Mode::Puzzles, _) => (lang.puzzle_rule().to_owned(), vec![]),
        (Mode::Predict, _) => (lang.predict_rule().to_owned(), vec![]),
        (Mode::Check, Some(subject)) => (subject.name(), vec![]),
        (Mode::Watch, _) if is_first_sight(view) => {
            let welcome = theme::card_frame(BLUE).inner_margin(egui::Margin::symmetric(12, 0));
            let size = vec2(ui.available_width(), 28.0);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                welcome.show(ui, |ui| ui.add(Label::new(lang.welcome()).truncate()))
            });
            return;
        }
        _ if board != document.case().board() => (lang.failing_case().to_owned(), vec![]),
        _ => (
            document.name().get(lang).to_owned(),
            vec![
                format!("{} × {}", board.rows(), board.cols()),
                format!("K = {}", short(document.case().k())),
            ],
        ),
    };
    if !details.is_empty() && document.has_unsaved_edits() {
        details.push(lang.unsaved().to_owned());
    }
    if game.shows_points() {
        details.push(lang.toggle_points().to_owned());
    }
    if game.timeline().die().rules() == Rules::Codetree {
        details.push(lang.codetree_rules().to_owned());
    }
    if game.mode() == Mode::Check
        && game
            .check()
            .failure()
            .is_some_and(|failure| !failure.ghost.is_empty())
    {
        details.push(lang.ghost_legend().to_owned());
    }
    ui.add(Label::new(RichText::new(title).font(theme::bold(14.0))).truncate());
    ui.add(Label::new(RichText::new(details.join("  ·  ")).size(13.0).color(MUTED)).truncate());
}

fn main_keys_ui(ui: &mut Ui, view: &View) {
    for (key, what) in keys::main_keys(view) {
        let needed = ui
            .painter()
            .layout_no_wrap(
                format!("{key}{what}"),
                egui::FontId::proportional(13.0),
                TEXT,
            )
            .size()
            .x
            + 24.0;
        if needed < ui.available_width() {
            keycap_ui(ui, key);
            muted_ui(ui, what);
            ui.add_space(8.0);
        }
    }
}

fn notices_ui(ctx: &egui::Context, view: &View, within: Rect) {
    if view.game.notices().is_empty() {
        return;
    }
    egui::Area::new("notices".into())
        .fixed_pos(within.min + vec2(0.0, STRIP_POINTS))
        .show(ctx, |ui| {
            ui.set_max_width(within.width().clamp(80.0, 620.0));
            for notice in view.game.notices() {
                let fill = PANEL.lerp_to_gamma(if notice.is_warning { BAD } else { SKY }, 0.28);
                let card = theme::card_frame(fill).show(ui, |ui| {
                    ui.horizontal_wrapped(|ui| {
                        ui.label(notice.text.get(view.lang));
                        if notice.is_warning {
                            keycap_ui(ui, "Esc");
                        }
                    })
                });
                view.on_click(
                    with_key(
                        card.response.interact(egui::Sense::click()),
                        view.lang.dismiss(),
                        "Esc",
                    ),
                    Action::DismissNotice,
                );
            }
        });
}
