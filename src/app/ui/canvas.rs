//! Flat drawing at the places of things in the scene.

use bevy::math::{Vec2, Vec3, Vec3Swizzles};
use bevy::transform::components::Transform;
use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2,
};

use super::theme;
use crate::app::game::Show;
use crate::app::palette::INK;
use crate::app::scene::{Lens, pose};
use crate::solver::{Cell, Heading};

const PIECES_PER_SIDE: u8 = 24;

/// A painter that takes places in the scene.
pub struct Canvas<'a> {
    pub painter: Painter,
    pub lens: &'a Lens,
    pub die: Option<Transform>,
    pixels_per_point: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, lens: &'a Lens, show: &Show) -> Self {
        let die = show.die.as_ref().map(pose::world_from_die);
        Self {
            pixels_per_point: painter.ctx().zoom_factor(),
            painter,
            lens,
            die,
        }
    }

    pub fn rect(&self) -> Rect {
        self.painter.clip_rect()
    }

    pub fn pick(&self, at: Pos2) -> Option<Vec3> {
        self.lens
            .pick(Vec2::new(at.x, at.y) * self.pixels_per_point)
    }

    pub fn at(&self, point: Vec3) -> Pos2 {
        let pixel = self.lens.project(point) / self.pixels_per_point;
        pos2(pixel.x, pixel.y)
    }

    /// How many points one cell measures at `point`.
    pub fn scale(&self, point: Vec3) -> f32 {
        self.lens.scale_at(point) / self.pixels_per_point
    }

    /// `rect`, moved as little as brings it onto the canvas.
    pub fn kept_in_sight(&self, rect: Rect) -> Rect {
        let room = self.rect().shrink(3.0);
        Rect::from_min_size(
            rect.min.min(room.max - rect.size()).max(room.min),
            rect.size(),
        )
    }

    /// Whether the die stands between the eye and this point of the board.
    pub fn is_hidden(&self, point: Vec3) -> bool {
        let Some(die) = self.die else { return false };
        let behind = |part: f32| self.lens.behind(die.translation.with_y(die.scale.y * part));
        [0.2, 0.5, 0.8]
            .into_iter()
            .any(|part| (behind(part) - point).xz().abs().max_element() < die.scale.x * 0.52)
    }

    /// Whether this point of the board is on the canvas and clear of the die.
    pub fn shows(&self, point: Vec3) -> bool {
        !self.is_hidden(point) && self.rect().contains(self.at(point))
    }

    /// The border of `cell`, as far as the die leaves it in sight.
    pub fn outline(&self, cell: Cell, stroke: Stroke) {
        for way in Heading::ALL.map(pose::direction) {
            let along = |piece: u8| f32::from(piece) / f32::from(PIECES_PER_SIDE) - 0.5;
            let point = |piece| pose::centre(cell) + way * 0.5 + way.cross(Vec3::Y) * along(piece);
            let side: Vec<_> = (0..=PIECES_PER_SIDE).map(point).collect();
            for visible in side.split(|&point| self.is_hidden(point)) {
                if let [first, .., last] = visible {
                    self.painter
                        .line_segment([self.at(*first), self.at(*last)], stroke);
                }
            }
        }
    }

    /// A flat triangle with the middle of its base at `base`.
    pub fn arrowhead(&self, base: Vec3, way: Vec3, length: f32, fill: Color32, edge: Color32) {
        let across = Vec3::Y.cross(way) * length * 0.72;
        let corners =
            [base + across, base + way * length, base - across].map(|point| self.at(point));
        self.painter.add(Shape::convex_polygon(
            corners.into(),
            fill,
            Stroke::new((self.scale(base) * 0.014).min(1.8), edge),
        ));
    }

    /// A small arrow with a shaft, centred on `middle`.
    pub fn arrow(&self, middle: Vec3, way: Vec3, length: f32, fill: Color32) {
        let (ends, width) = (
            [middle - way * length * 0.55, middle + way * length * 0.2],
            self.scale(middle) * length * 0.15,
        );
        self.painter
            .line_segment(ends.map(|end| self.at(end)), Stroke::new(width + 3.0, INK));
        self.arrowhead(middle + way * length * 0.1, way, length * 0.42, fill, INK);
        self.painter.line_segment(
            [ends[0] + way * 0.012, ends[1]].map(|end| self.at(end)),
            Stroke::new(width, fill),
        );
    }

    pub fn chip(&self, at: Pos2, anchor: Align2, text: String, size: f32, fill: Color32) -> Rect {
        let galley = self
            .painter
            .layout_no_wrap(text, theme::bold(size.round()), INK);
        let rect = self
            .kept_in_sight(anchor.anchor_size(at, galley.size() + vec2(size * 0.8, size * 0.25)));
        self.painter.rect(
            rect,
            size * 0.5,
            fill,
            Stroke::new(1.5, INK),
            StrokeKind::Outside,
        );
        self.painter
            .galley(rect.center() - galley.size() / 2.0, galley, INK);
        rect
    }
}
