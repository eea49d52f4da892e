//! Flat marks drawn over the scene at the places of things in it: labels, arrows, chips and confetti.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::{Quat, Vec3, Vec3Swizzles};
use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::canvas::Canvas;
use super::widgets::paint_face;
use super::{View, theme};
use crate::app::game::{Mark, Show};
use crate::app::palette::*;
use crate::app::scene::{RIM_CELLS, pose};
use crate::generate::Rng;
use crate::solver::{Cell, Face, Heading, Turn};

const MOST_COUNTED_CELLS: usize = 400;
const CONFETTI_PIECES: usize = 110;

struct Overlay<'a> {
    canvas: &'a Canvas<'a>,
    view: &'a View<'a>,
    show: &'a Show,
    /// The middle of the die's top.
    top: Vec3,
    /// Beside the die's top, where a chip covers only the corners of tiles.
    beside: Pos2,
    chip_size: f32,
}

pub fn overlay_ui(canvas: &Canvas, view: &View, show: &Show) {
    let top = canvas.die.map_or(Vec3::ZERO, |die| {
        die.translation + Vec3::Y * die.scale.y / 2.0
    });
    let beside = canvas.at(top) + vec2(-0.2, -0.3) * canvas.scale(top);
    let chip_size = (canvas.scale(top) * 0.17).clamp(13.0, 22.0);
    let overlay = Overlay {
        canvas,
        view,
        show,
        top,
        beside,
        chip_size,
    };
    if show.die.is_some() || show.focus.is_some() {
        paint_labels(canvas, view);
        paint_compass(canvas, view);
    }
    show.marks.iter().for_each(|mark| overlay.paint_mark(mark));
    if let Some(quarters) = show.arrow {
        overlay.paint_heading(
            Quat::from_rotation_y(-quarters * FRAC_PI_2) * Vec3::NEG_Z,
            HEADING,
            IVORY,
        );
    }
    if let Some(fraction) = show.cheer {
        paint_confetti(canvas, canvas.at(top), fraction);
    }
}

impl Overlay<'_> {
    fn paint_mark(&self, mark: &Mark) {
        let Self {
            canvas,
            beside,
            chip_size,
            ..
        } = *self;
        match *mark {
            Mark::Points(points, age) => {
                let rise = 10.0 * (-age * 14.0).exp();
                canvas.chip(
                    beside + vec2(0.0, rise),
                    Align2::RIGHT_BOTTOM,
                    format!("+{points}"),
                    chip_size,
                    ACCENT,
                );
            }
            Mark::Count(count) => self.paint_count(count),
            Mark::Compare(bottom, turn, number) => paint_comparison(
                canvas,
                beside,
                chip_size * 1.7,
                (bottom.pips(), turn, number),
            ),
            Mark::Landing(cell, face, claims) => self.paint_landing(cell, face, claims),
            Mark::Hint(way, cell) => {
                canvas.outline(cell, Stroke::new(3.0, GOOD));
                self.paint_heading(pose::direction(way), GOOD, INK);
            }
            Mark::Trail {
                from,
                way,
                strength,
                is_ghost,
            } => self.paint_trail(from, way, strength, is_ghost),
            Mark::Cursor(cell) => canvas.outline(cell, Stroke::new(3.0, SKY)),
            Mark::Versus { cell, right, added } => {
                let (lang, above) = (
                    self.view.lang,
                    canvas.at(pose::centre(cell) + Vec3::new(0.0, 0.0, -0.4)),
                );
                let above = above - vec2(0.0, chip_size * 1.8);
                let upper = canvas.chip(
                    above,
                    Align2::CENTER_BOTTOM,
                    lang.right_points(right),
                    chip_size,
                    ACCENT,
                );
                let below = upper.center_bottom() + vec2(0.0, 5.0);
                canvas.chip(
                    below,
                    Align2::CENTER_TOP,
                    lang.your_points(added),
                    chip_size,
                    GHOST,
                );
            }
        }
    }

    /// An arrow that points away from the eye rises to the die's top, or the die would hide it.
    fn paint_heading(&self, way: Vec3, fill: Color32, edge: Color32) {
        let away = -(self.canvas.lens.rotation * Vec3::Z)
            .xz()
            .normalize_or_zero()
            .dot(way.xz());
        let rise = (away * 2.0 + 0.2).clamp(0.0, 1.0);
        self.canvas.arrowhead(
            self.top.with_y(self.top.y * rise) + way * (0.5 - 0.12 * rise),
            way,
            0.25,
            fill,
            edge,
        );
    }

    fn paint_count(&self, count: usize) {
        let Self {
            canvas,
            show,
            chip_size,
            ..
        } = *self;
        let region = show
            .paint
            .lit
            .map(|cell| self.view.game.timeline().board().region(cell))
            .unwrap_or_default();
        for (place, &cell) in (1..)
            .zip(&region)
            .take(count.min(MOST_COUNTED_CELLS))
            .skip(1)
        {
            let corner = pose::centre(cell) + Vec3::new(0.28, 0.0, -0.28);
            if canvas.scale(corner) > 44.0 && canvas.shows(corner) {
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
            canvas.chip(
                self.beside,
                Align2::RIGHT_BOTTOM,
                format!("C = {count}"),
                chip_size,
                IVORY,
            );
        }
    }

    /// In the first corner of the tile that the die leaves in sight.
    fn paint_landing(&self, cell: Cell, face: Face, claims: bool) {
        let corners = [(-0.27, 0.25), (-0.27, -0.3), (0.27, -0.3), (0.27, 0.25)]
            .map(|(x, z)| pose::centre(cell) + Vec3::new(x, 0.0, z));
        let is_in_sight = |&spot: &Vec3| {
            !self.canvas.is_hidden(spot)
                && !self.canvas.is_hidden(spot + Vec3::new(0.08, 0.0, 0.12))
        };
        let spot = corners.into_iter().find(is_in_sight).unwrap_or(corners[1]);
        let side = (self.canvas.scale(spot) * 0.26).clamp(14.0, 40.0);
        let rect = Rect::from_center_size(self.canvas.at(spot), Vec2::splat(side));
        let (border, ring, fill) = if claims {
            (3.5, CLAIMED, GOOD)
        } else {
            (1.5, INK, IVORY)
        };
        self.canvas
            .painter
            .rect_filled(rect.expand(border), side * 0.24, ring);
        paint_face(&self.canvas.painter, rect, face.pips(), fill);
    }

    fn paint_trail(&self, from: Cell, way: Heading, strength: f32, is_ghost: bool) {
        let way = pose::direction(way);
        let aside = match self.show.ghost {
            // Each direction keeps to its own side, so that a return trip does not cover the way out.
            None => way.cross(Vec3::Y) * 0.2,
            Some(_) if way.z == 0.0 => Vec3::Z * 0.34,
            Some(_) => Vec3::X * if is_ghost { 0.24 } else { -0.24 },
        };
        let gap = pose::centre(from) + way * 0.5 + aside;
        if self.show.ghost.is_some() || !self.canvas.is_hidden(gap) {
            self.canvas.arrow(
                gap,
                way,
                0.36 * (0.45 + 0.55 * strength),
                if is_ghost { GHOST } else { IVORY },
            );
        }
    }
}

/// Row and column numbers on the rim, thinned out where they would touch.
fn paint_labels(canvas: &Canvas, view: &View) {
    let board = view.game.timeline().board();
    let scale = canvas.scale(canvas.pick(canvas.rect().center()).unwrap_or_default());
    let font = FontId::proportional((scale * 0.17).clamp(11.0, 16.0).round());
    let every = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|&every| every as f32 * scale >= 19.0)
        .unwrap_or(100);
    // On a rim too narrow for them, they stand just outside it.
    let out = if scale * RIM_CELLS > 17.0 {
        RIM_CELLS / 2.0
    } else {
        RIM_CELLS + 11.0 / scale
    };
    let cols = (0..board.cols()).map(|col| (col, Vec3::new(col as f32 + 0.5, 0.0, -out)));
    let rows = (0..board.rows()).map(|row| (row, Vec3::new(-out, 0.0, row as f32 + 0.5)));
    for (index, point) in cols.chain(rows) {
        let number = index + view.origin();
        if number.is_multiple_of(every) && canvas.shows(point) {
            canvas.painter.text(
                canvas.at(point),
                Align2::CENTER_CENTER,
                number,
                font.clone(),
                MUTED,
            );
        }
    }
}

fn paint_compass(canvas: &Canvas, view: &View) {
    let (centre, on_screen) = (
        canvas.rect().right_top() + vec2(-34.0, 32.0),
        canvas.lens.rotation.inverse() * Vec3::NEG_Z,
    );
    let north = vec2(on_screen.x, -on_screen.y).normalized();
    canvas.painter.circle_filled(centre, 13.0, RAISED);
    let needle = vec![
        centre + north * 22.0,
        centre + north * 14.0 - north.rot90() * 5.0,
        centre + north * 14.0 + north.rot90() * 5.0,
    ];
    canvas
        .painter
        .add(Shape::convex_polygon(needle, MUTED, Stroke::NONE));
    canvas.painter.text(
        centre,
        Align2::CENTER_CENTER,
        view.lang.north_mark(),
        theme::bold(12.0),
        TEXT,
    );
}

/// The bottom face against the tile's number.
fn paint_comparison(canvas: &Canvas, at: Pos2, size: f32, (pips, turn, number): (u8, Turn, u8)) {
    let card =
        canvas.kept_in_sight(Align2::RIGHT_BOTTOM.anchor_size(at, vec2(size * 3.2, size * 1.36)));
    let square = |side: f32| {
        Rect::from_center_size(
            card.center() + vec2(side * size * 0.92, 0.0),
            vec2(size, size),
        )
    };
    let sign = match turn {
        Turn::Clockwise => ">",
        Turn::CounterClockwise => "<",
        Turn::Straight => "=",
    };
    canvas.painter.rect(
        card,
        8,
        PANEL,
        Stroke::new(1.0, HOVERED),
        StrokeKind::Outside,
    );
    paint_face(&canvas.painter, square(-1.0), pips, SKY);
    canvas.painter.text(
        card.center(),
        Align2::CENTER_CENTER,
        sign,
        theme::bold((size * 0.7).round()),
        TEXT,
    );
    canvas.painter.rect_filled(square(1.0), 5, tile(number));
    canvas.painter.text(
        square(1.0).center(),
        Align2::CENTER_CENTER,
        number,
        theme::bold((size * 0.66).round()),
        INK,
    );
}

fn paint_confetti(canvas: &Canvas, from: Pos2, fraction: f32) {
    let (mut rng, reach) = (Rng::new(0), canvas.rect().height());
    for piece in 0..CONFETTI_PIECES {
        let mut unit = || rng.below(1000) as f32 / 1000.0;
        let thrown =
            Vec2::angled(-FRAC_PI_2 + (unit() - 0.5) * 3.4) * (0.15 + 0.6 * unit()) * reach;
        let at = from
            + thrown * (1.0 - (-6.0 * fraction).exp())
            + vec2(0.0, 0.55 * reach * fraction * fraction);
        let half = Vec2::angled(TAU * (unit() + fraction * 3.0 * (unit() - 0.5))) * 5.0;
        let colour = if piece % 3 == 0 {
            ACCENT
        } else {
            tile(piece as u8 % 9 + 1)
        };
        canvas.painter.line_segment(
            [at - half, at + half],
            Stroke::new(5.0, colour.gamma_multiply((4.0 - 4.0 * fraction).min(1.0))),
        );
    }
}
