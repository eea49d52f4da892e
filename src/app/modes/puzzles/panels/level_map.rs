//! Draws the level map: each level's picture, name and stars.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Rect, Response, Sense, Stroke, Ui, vec2};

use super::super::level_map::{self, LevelMap, MapAction, PLACES_IN_A_ROW, Place};
use super::stars::{self, MOST_STARS};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::palette::{self, *};
use crate::app::saved::Saved;
use crate::app::ui::{AddDialog, View, theme, widgets};
use crate::puzzle::{Puzzle, catalogue, is_floor};
use crate::store::Progress;

const CARD_POINTS: egui::Vec2 = vec2(124.0, 124.0);
const GAP_POINTS: f32 = 8.0;
const PICTURE_POINTS: egui::Vec2 = vec2(104.0, 68.0);
const LARGEST_CELL_POINTS: f32 = 17.0;
/// For the title above the rows and the hint below them.
const FIXED_POINTS: f32 = 170.0;

pub fn plugin(app: &mut App) {
    app.add_dialog::<LevelMap, _>(level_map::keys(), draw);
}

fn draw(
    view: View,
    dialogs: Res<Dialogs>,
    progress: Res<Saved<Progress>>,
    mut follow_frames: Local<u8>,
) {
    let Some(map) = dialogs.get::<LevelMap>() else {
        return;
    };
    let lang = view.lang();
    // A new dialog spends its first frame being measured, and cannot scroll until the next.
    *follow_frames = if dialogs.is_changed() {
        3
    } else {
        follow_frames.saturating_sub(1)
    };
    let width = PLACES_IN_A_ROW as f32 * (CARD_POINTS.x + GAP_POINTS) + GAP_POINTS;
    let height = (view.context().content_rect().height() - FIXED_POINTS).max(CARD_POINTS.y);
    view.dialog("level map", width, |ui| {
        ui.horizontal(|ui| {
            ui.heading(lang.levels());
            let best = catalogue()
                .levels()
                .filter_map(|level| progress.best(&level.id));
            let earned: usize = best.map(|best| usize::from(best.stars)).sum();
            widgets::note(
                ui,
                lang.stars_earned(
                    earned,
                    catalogue().levels().count() * usize::from(MOST_STARS),
                ),
            );
            widgets::at_right(ui, |ui| view.button(ui, CloseDialog));
        });
        let scroll = egui::ScrollArea::vertical()
            .id_salt("rows")
            .animated(false)
            .auto_shrink(false);
        scroll
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP_POINTS);
                for (row_index, row) in map.rows.iter().enumerate() {
                    if let Some(title) = &row.title {
                        widgets::caption(ui, title.get(lang));
                    }
                    ui.horizontal(|ui| {
                        for (index, &place) in row.places.iter().enumerate() {
                            let is_cursor = map.cursor == (row_index, index);
                            let card = card(ui, &view, place, is_cursor, &map.seed, &progress);
                            if is_cursor && *follow_frames > 0 {
                                ui.scroll_to_rect(card.rect.expand2(vec2(0.0, 60.0)), None);
                            }
                            view.on_click(card, MapAction::Play(row_index, index));
                        }
                    });
                }
            });
        widgets::note(ui, lang.map_note());
    });
}

fn card(
    ui: &mut Ui,
    view: &View,
    place: Place,
    is_cursor: bool,
    seed: &str,
    progress: &Progress,
) -> Response {
    let lang = view.lang();
    let endless_name;
    let name = match place {
        Place::Level(level) => level.name.get(lang),
        Place::Endless(kind) => {
            endless_name = kind.name();
            endless_name.get(lang)
        }
        Place::OwnBoard => lang.your_board(),
    };
    let (rect, response) = ui.allocate_exact_size(CARD_POINTS, Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    let painter = ui.painter();
    painter.rect_filled(rect, 10, if response.hovered() { HOVERED } else { RAISED });
    if is_cursor {
        painter.rect_stroke(rect, 10, Stroke::new(2.0, TEXT), egui::StrokeKind::Inside);
    }
    let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, 44.0), PICTURE_POINTS);
    let foot = rect.center_bottom() - vec2(0.0, 15.0);
    let write =
        |at, text: &str, font, colour| painter.text(at, Align2::CENTER_CENTER, text, font, colour);
    write(
        foot - vec2(0.0, 18.0),
        name,
        FontId::proportional(13.0),
        TEXT,
    );
    match place {
        Place::Level(level) => {
            paint_picture(painter, picture, &level.puzzle);
            stars::paint_row(
                painter,
                foot,
                7.0,
                progress.best(&level.id).map_or(0, |best| best.stars),
            );
        }
        Place::Endless(_) => {
            write(picture.center(), "∞", theme::bold(44.0), MUTED);
            let seed = if seed.is_empty() {
                lang.any_seed().to_owned()
            } else {
                lang.this_seed(seed)
            };
            write(foot, &seed, FontId::proportional(12.0), MUTED);
        }
        Place::OwnBoard => {
            write(picture.center(), "?", theme::bold(36.0), MUTED);
            write(foot, lang.as_a_puzzle(), FontId::proportional(12.0), MUTED);
        }
    }
    response
}

fn paint_picture(painter: &Painter, area: Rect, puzzle: &Puzzle) {
    let board = puzzle.board();
    let cells = vec2(board.cols() as f32, board.rows() as f32);
    let pitch = (area.size() / cells)
        .min_elem()
        .min(LARGEST_CELL_POINTS)
        .floor();
    let corner = area.center() - cells * pitch / 2.0;
    for cell in board.cells().filter(|&cell| !puzzle.is_hole(cell)) {
        let number = board.number(cell);
        let centre = corner + vec2(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5) * pitch;
        let colour = match puzzle {
            Puzzle::Roll(_) if is_floor(number) => FAINT,
            _ => palette::tile(number),
        };
        painter.rect_filled(
            Rect::from_center_size(centre, egui::Vec2::splat(pitch - 1.5)),
            2,
            colour,
        );
        if matches!(puzzle, Puzzle::Steer(steer) if steer.gems().contains(&cell)) {
            widgets::paint_gem(painter, centre, pitch * 0.85, INK);
            widgets::paint_gem(painter, centre, pitch * 0.62, GEM);
        }
    }
}
