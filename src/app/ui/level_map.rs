//! The map of levels, with the stars earned on each.

use bevy_egui::egui::{
    self, Align2, Context, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::widgets::{heading_ui, muted_ui, paint_stars};
use super::{View, theme};
use crate::app::game::{Action, LevelMap, PuzzleAction};
use crate::app::palette::*;
use crate::puzzle::{CHAPTERS, Difficulty, LEVELS, LEVELS_PER_CHAPTER, Level};

const CARD_POINTS: Vec2 = vec2(124.0, 52.0);
const GAP_POINTS: f32 = 6.0;

pub fn level_map_ui(ctx: &Context, view: &View) {
    let Some(map) = view.game.attempt().and_then(|attempt| attempt.map.as_ref()) else {
        return;
    };
    let lang = view.lang;
    let modal = egui::Modal::new("levels".into())
        .frame(theme::dialog_frame())
        .show(ctx, |ui| {
            ui.set_width((CARD_POINTS.x + GAP_POINTS) * LEVELS_PER_CHAPTER as f32 - GAP_POINTS);
            ui.spacing_mut().item_spacing = vec2(GAP_POINTS, 5.0);
            let stars = |level: &Level| {
                view.game
                    .progress()
                    .best(level.id)
                    .map_or(0, |best| best.stars)
            };
            ui.horizontal(|ui| {
                ui.heading(lang.levels());
                muted_ui(
                    ui,
                    lang.stars_earned(
                        LEVELS.iter().map(|level| usize::from(stars(level))).sum(),
                        3 * LEVELS.len(),
                    ),
                );
            });
            for (chapter, name) in CHAPTERS.iter().enumerate() {
                heading_ui(ui, &format!("{} · {}", chapter + 1, name.get(lang)));
                ui.horizontal(|ui| {
                    for (place, level) in LEVELS
                        .iter()
                        .enumerate()
                        .skip(chapter * LEVELS_PER_CHAPTER)
                        .take(LEVELS_PER_CHAPTER)
                    {
                        let rect = card_ui(ui, view, map, place, level.name.get(lang));
                        paint_stars(
                            ui.painter(),
                            rect.left_bottom() + vec2(28.0, -15.0),
                            6.0,
                            stars(level),
                        );
                        paint_shape(
                            ui,
                            level,
                            Rect::from_min_size(
                                rect.right_bottom() - vec2(40.0, 27.0),
                                vec2(32.0, 22.0),
                            ),
                        );
                    }
                });
            }
            heading_ui(ui, lang.endless());
            ui.horizontal(|ui| {
                let seed = if map.seed.is_empty() {
                    lang.any_seed().to_owned()
                } else {
                    lang.this_seed(&map.seed)
                };
                let endless =
                    Difficulty::ALL.map(|difficulty| (lang.difficulty(difficulty), seed.as_str()));
                for (place, (name, detail)) in (LEVELS.len()..).zip(
                    endless
                        .into_iter()
                        .chain([(lang.your_board(), lang.as_a_puzzle())]),
                ) {
                    let rect = card_ui(ui, view, map, place, name);
                    ui.painter().text(
                        rect.left_bottom() + vec2(9.0, -8.0),
                        Align2::LEFT_BOTTOM,
                        detail,
                        FontId::proportional(12.0),
                        MUTED,
                    );
                }
                ui.vertical(|ui| muted_ui(ui, lang.map_keys()));
            });
        });
    view.on_click(modal.backdrop_response, Action::Cancel);
}

fn card_ui(ui: &mut Ui, view: &View, map: &LevelMap, place: usize, name: &str) -> Rect {
    let (rect, response) = ui.allocate_exact_size(CARD_POINTS, Sense::click());
    let ring = if place == map.cursor {
        Stroke::new(2.0, SKY)
    } else {
        Stroke::NONE
    };
    ui.painter().rect(
        rect,
        8,
        if response.hovered() { HOVERED } else { RAISED },
        ring,
        StrokeKind::Inside,
    );
    ui.painter().text(
        rect.min + vec2(9.0, 7.0),
        Align2::LEFT_TOP,
        name,
        theme::bold(13.5),
        TEXT,
    );
    view.on_click(response, PuzzleAction::Choose(place));
    rect
}

fn paint_shape(ui: &Ui, level: &Level, within: Rect) {
    let Ok(puzzle) = level.puzzle() else { return };
    let board = puzzle.board();
    let pitch = (within.size() / vec2(board.cols() as f32, board.rows() as f32))
        .min_elem()
        .min(6.0);
    let corner = pos2(
        within.right() - pitch * board.cols() as f32,
        within.center().y - pitch * board.rows() as f32 / 2.0,
    );
    for cell in board.cells() {
        let colour = if puzzle.region(cell).is_some() {
            tile(board.number(cell))
        } else {
            floor(9)
        };
        let at = corner + vec2(cell.col() as f32, cell.row() as f32) * pitch;
        ui.painter()
            .rect_filled(Rect::from_min_size(at, Vec2::splat(pitch - 0.7)), 0, colour);
    }
}
