//! Flat marks drawn over the scene at the places of things in it: labels, arrows, chips and confetti.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::widgets::paint_face;
use super::{View, theme};
use crate::app::game::{Mark, Show};
use crate::app::palette::*;
use crate::app::scene::{Lens, RIM_CELLS, pose};
use crate::generate::Rng;
use crate::solver::{Board, Cell, Turn};

const MOST_COUNTED_CELLS: usize = 400;
const CONFETTI_PIECES: usize = 110;

/// A painter that takes places in the scene.
pub struct Canvas<'a> {
    painter: Painter,
    lens: &'a Lens,
    pixels_per_point: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, lens: &'a Lens) -> Self {
        Self { pixels_per_point: painter.ctx().zoom_factor(), painter, lens }
    }

    pub fn rect(&self) -> Rect {
        self.painter.clip_rect()
    }

    pub fn pick(&self, at: Pos2) -> Option<Vec3> {
        self.lens.pick(Vec2::new(at.x, at.y) * self.pixels_per_point)
    }

    fn at(&self, point: Vec3) -> Pos2 {
        let pixel = self.lens.project(point) / self.pixels_per_point;
        pos2(pixel.x, pixel.y)
    }

    /// How many points one cell measures at `point`.
    fn scale(&self, point: Vec3) -> f32 {
        self.lens.scale_at(point) / self.pixels_per_point
    }

    pub fn outline(&self, cell: Cell, stroke: Stroke) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, z)| self.at(pose::centre(cell) + Vec3::new(x, 0.0, z)));
        self.painter.add(Shape::closed_line(corners.into(), stroke));
    }

    /// A flat triangle with the middle of its base at `base`.
    fn arrowhead(&self, base: Vec3, way: Vec3, length: f32, fill: Color32, edge: Color32) {
        let across = Vec3::Y.cross(way) * length * 0.72;
        let corners = [base + across, base + way * length, base - across].map(|point| self.at(point));
        self.painter.add(Shape::convex_polygon(
            corners.into(),
            fill,
            Stroke::new((self.scale(base) * 0.014).min(1.8), edge),
        ));
    }

    /// A small arrow with a shaft, centred on `middle`.
    fn arrow(&self, middle: Vec3, way: Vec3, length: f32, fill: Color32) {
        let (ends, width) =
            ([middle - way * length * 0.55, middle + way * length * 0.2], self.scale(middle) * length * 0.15);
        self.painter.line_segment(ends.map(|end| self.at(end)), Stroke::new(width + 3.0, INK));
        self.arrowhead(middle + way * length * 0.1, way, length * 0.42, fill, INK);
        self.painter.line_segment([ends[0] + way * 0.012, ends[1]].map(|end| self.at(end)), Stroke::new(width, fill));
    }

    fn chip(&self, at: Pos2, anchor: Align2, text: String, size: f32, fill: Color32) -> Rect {
        let galley = self.painter.layout_no_wrap(text, theme::bold(size.round()), INK);
        let rect = anchor.anchor_size(at, galley.size() + vec2(size * 0.8, size * 0.25));
        self.painter.rect(rect, size * 0.5, fill, Stroke::new(1.5, INK), StrokeKind::Outside);
        self.painter.galley(rect.center() - galley.size() / 2.0, galley, INK);
        rect
    }
}

pub fn overlay_ui(canvas: &Canvas, view: &View, show: &Show) {
    let board = view.game.timeline().board();
    let die = show.die.as_ref().map(pose::world_from_die);
    let top = die.map_or(Vec3::ZERO, |die| die.translation + Vec3::Y * die.scale.y / 2.0);
    let chip_size = (canvas.scale(top) * 0.17).clamp(13.0, 22.0);
    // Beside the die's top, where a chip covers only the corners of tiles.
    let beside = canvas.at(top) + vec2(-0.2, -0.3) * canvas.scale(top);
    let is_hidden = |point: Vec3| {
        die.is_some_and(|die| {
            [0.2, 0.5, 0.8].iter().any(|part| {
                (canvas.lens.behind(die.translation.with_y(die.scale.y * part)) - point).xz().abs().max_element()
                    < die.scale.x * 0.52
            })
        })
    };
    if show.die.is_some() || show.focus.is_some() {
        paint_labels(canvas, board, view, is_hidden);
    }
    // An arrow that points away from the eye rises to the die's top, or the die would hide it.
    let paint_arrow = |way: Vec3, fill| {
        let away = -(canvas.lens.rotation * Vec3::Z).xz().normalize_or_zero().dot(way.xz());
        let rise = (away * 2.0 + 0.2).clamp(0.0, 1.0);
        canvas.arrowhead(top.with_y(top.y * rise) + way * (0.5 - 0.12 * rise), way, 0.25, fill, IVORY);
    };
    for mark in &show.marks {
        match *mark {
            Mark::Points(points, age) => {
                let rise = 10.0 * (-age * 14.0).exp();
                canvas.chip(beside + vec2(0.0, rise), Align2::RIGHT_BOTTOM, format!("+{points}"), chip_size, ACCENT);
            }
            Mark::Count(count) => {
                let region = show.paint.lit.map(|cell| board.region(cell)).unwrap_or_default();
                for (place, &cell) in (1..).zip(&region).take(count.min(MOST_COUNTED_CELLS)).skip(1) {
                    let corner = pose::centre(cell) + Vec3::new(0.28, 0.0, -0.28);
                    if canvas.scale(corner) > 44.0 && !is_hidden(corner) {
                        canvas.chip(
                            canvas.at(corner),
                            Align2::CENTER_CENTER,
                            place.to_string(),
                            chip_size * 0.72,
                            ACCENT,
                        );
                    }
                }
                if show.wave < 1.0 {
                    canvas.chip(beside, Align2::RIGHT_BOTTOM, format!("C = {count}"), chip_size, IVORY);
                }
            }
            Mark::Compare(bottom, turn, number) => {
                paint_comparison(canvas, beside, chip_size * 1.7, (bottom.pips(), turn, number))
            }
            Mark::Landing(cell, face, claims) => {
                let corner = [(-0.27, 0.25), (-0.27, -0.3), (0.27, -0.3), (0.27, 0.25)]
                    .map(|(x, z)| pose::centre(cell) + Vec3::new(x, 0.0, z));
                let spot = corner
                    .into_iter()
                    .find(|&spot| !is_hidden(spot) && !is_hidden(spot + Vec3::new(0.08, 0.0, 0.12)))
                    .unwrap_or(corner[1]);
                let rect = Rect::from_center_size(
                    canvas.at(spot),
                    bevy_egui::egui::Vec2::splat((canvas.scale(spot) * 0.26).clamp(14.0, 40.0)),
                );
                canvas.painter.rect_filled(
                    rect.expand(if claims { 3.5 } else { 1.5 }),
                    rect.width() * 0.24,
                    if claims { CLAIMED } else { INK },
                );
                paint_face(&canvas.painter, rect, face.pips(), if claims { GOOD } else { IVORY });
            }
            Mark::Hint(way) => paint_arrow(pose::direction(way), CLAIMED),
            Mark::Trail { from, way, strength, is_ghost } => {
                let way = pose::direction(way);
                let aside = match show.ghost {
                    // Each direction keeps to its own side, so that a return trip does not cover the way out.
                    None => way.cross(Vec3::Y) * 0.2,
                    Some(_) if way.z == 0.0 => Vec3::Z * 0.34,
                    Some(_) => Vec3::X * if is_ghost { 0.24 } else { -0.24 },
                };
                let gap = pose::centre(from) + way * 0.5 + aside;
                let (fill, size) = (if is_ghost { GHOST } else { IVORY }, 0.45 + 0.55 * strength);
                if show.ghost.is_some() || !is_hidden(gap) {
                    canvas.arrow(gap, way, 0.36 * size, fill);
                }
            }
            Mark::Cursor(cell) => canvas.outline(cell, Stroke::new(3.0, SKY)),
            Mark::Versus { cell, right, added } => {
                let above = canvas.at(pose::centre(cell) + Vec3::new(0.0, 0.0, -0.4));
                let lower = canvas.chip(above, Align2::CENTER_BOTTOM, view.lang.your_points(added), chip_size, GHOST);
                canvas.chip(
                    lower.center_top() - vec2(0.0, 5.0),
                    Align2::CENTER_BOTTOM,
                    view.lang.right_points(right),
                    chip_size,
                    ACCENT,
                );
            }
        }
    }
    if let Some(quarters) = show.arrow {
        paint_arrow(Quat::from_rotation_y(-quarters * FRAC_PI_2) * Vec3::NEG_Z, HEADING);
    }
    if let Some(fraction) = show.cheer {
        paint_confetti(canvas, canvas.at(top), fraction);
    }
}

/// Row and column numbers on the rim, thinned out where they would touch, and a mark for north.
fn paint_labels(canvas: &Canvas, board: &Board, view: &View, is_hidden: impl Fn(Vec3) -> bool) {
    let scale = canvas.scale(canvas.pick(canvas.rect().center()).unwrap_or_default());
    let font = FontId::proportional((scale * 0.17).clamp(11.0, 16.0).round());
    let every = [1, 2, 5, 10, 20, 50].into_iter().find(|&every| every as f32 * scale >= 19.0).unwrap_or(100);
    // On a rim too narrow for them, they stand just outside it.
    let out = if scale * RIM_CELLS > 17.0 { RIM_CELLS / 2.0 } else { RIM_CELLS + 11.0 / scale };
    let cols = (0..board.cols()).map(|col| (col, Vec3::new(col as f32 + 0.5, 0.0, -out)));
    let rows = (0..board.rows()).map(|row| (row, Vec3::new(-out, 0.0, row as f32 + 0.5)));
    for (index, point) in cols.chain(rows) {
        let number = index + view.origin();
        if number.is_multiple_of(every) && !is_hidden(point) && canvas.rect().contains(canvas.at(point)) {
            canvas.painter.text(canvas.at(point), Align2::CENTER_CENTER, number, font.clone(), MUTED);
        }
    }
    let (centre, on_screen) =
        (canvas.rect().right_top() + vec2(-34.0, 72.0), canvas.lens.rotation.inverse() * Vec3::NEG_Z);
    let north = vec2(on_screen.x, -on_screen.y).normalized();
    canvas.painter.circle_filled(centre, 13.0, RAISED);
    let needle = vec![
        centre + north * 22.0,
        centre + north * 14.0 - north.rot90() * 5.0,
        centre + north * 14.0 + north.rot90() * 5.0,
    ];
    canvas.painter.add(Shape::convex_polygon(needle, MUTED, Stroke::NONE));
    canvas.painter.text(centre, Align2::CENTER_CENTER, view.lang.north_mark(), theme::bold(12.0), TEXT);
}

/// The bottom face against the tile's number.
fn paint_comparison(canvas: &Canvas, at: Pos2, size: f32, (pips, turn, number): (u8, Turn, u8)) {
    let card = Align2::RIGHT_BOTTOM.anchor_size(at, vec2(size * 3.2, size * 1.36));
    let card = card.translate((canvas.rect().min + vec2(4.0, 44.0) - card.min).max(vec2(0.0, 0.0)));
    let square = |side: f32| Rect::from_center_size(card.center() + vec2(side * size * 0.92, 0.0), vec2(size, size));
    let sign = match turn {
        Turn::Clockwise => ">",
        Turn::CounterClockwise => "<",
        Turn::Straight => "=",
    };
    canvas.painter.rect(card, 8, PANEL, Stroke::new(1.0, HOVERED), StrokeKind::Outside);
    paint_face(&canvas.painter, square(-1.0), pips, SKY);
    canvas.painter.text(card.center(), Align2::CENTER_CENTER, sign, theme::bold((size * 0.7).round()), TEXT);
    canvas.painter.rect_filled(square(1.0), 5, tile(number));
    canvas.painter.text(square(1.0).center(), Align2::CENTER_CENTER, number, theme::bold((size * 0.66).round()), INK);
}

fn paint_confetti(canvas: &Canvas, from: Pos2, fraction: f32) {
    let (mut rng, reach) = (Rng::new(0), canvas.rect().height());
    for piece in 0..CONFETTI_PIECES {
        let mut unit = || rng.below(1000) as f32 / 1000.0;
        let thrown = bevy_egui::egui::Vec2::angled(-FRAC_PI_2 + (unit() - 0.5) * 3.4) * (0.15 + 0.6 * unit()) * reach;
        let at = from + thrown * (1.0 - (-6.0 * fraction).exp()) + vec2(0.0, 0.55 * reach * fraction * fraction);
        let half = bevy_egui::egui::Vec2::angled(TAU * (unit() + fraction * 3.0 * (unit() - 0.5))) * 5.0;
        let colour = if piece % 3 == 0 { ACCENT } else { tile(piece as u8 % 9 + 1) };
        canvas.painter.line_segment(
            [at - half, at + half],
            Stroke::new(5.0, colour.gamma_multiply((4.0 - 4.0 * fraction).min(1.0))),
        );
    }
}
