//! Flat drawing at the places of things in the scene.

use bevy::math::{Vec2, Vec3};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::theme;
use crate::app::palette::INK;
use crate::app::scene::{Lens, pose};
use crate::solver::Cell;

/// A painter that takes places in the scene.
pub struct Canvas<'a> {
    pub painter: Painter,
    pub lens: &'a Lens,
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

    pub fn at(&self, point: Vec3) -> Pos2 {
        let pixel = self.lens.project(point) / self.pixels_per_point;
        pos2(pixel.x, pixel.y)
    }

    /// How many points one cell measures at `point`.
    pub fn scale(&self, point: Vec3) -> f32 {
        self.lens.scale_at(point) / self.pixels_per_point
    }

    pub fn outline(&self, cell: Cell, stroke: Stroke) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, z)| self.at(pose::centre(cell) + Vec3::new(x, 0.0, z)));
        self.painter.add(Shape::closed_line(corners.into(), stroke));
    }

    /// A flat triangle with the middle of its base at `base`.
    pub fn arrowhead(&self, base: Vec3, way: Vec3, length: f32, fill: Color32, edge: Color32) {
        let across = Vec3::Y.cross(way) * length * 0.72;
        let corners = [base + across, base + way * length, base - across].map(|point| self.at(point));
        self.painter.add(Shape::convex_polygon(
            corners.into(),
            fill,
            Stroke::new((self.scale(base) * 0.014).min(1.8), edge),
        ));
    }

    /// A small arrow with a shaft, centred on `middle`.
    pub fn arrow(&self, middle: Vec3, way: Vec3, length: f32, fill: Color32) {
        let (ends, width) =
            ([middle - way * length * 0.55, middle + way * length * 0.2], self.scale(middle) * length * 0.15);
        self.painter.line_segment(ends.map(|end| self.at(end)), Stroke::new(width + 3.0, INK));
        self.arrowhead(middle + way * length * 0.1, way, length * 0.42, fill, INK);
        self.painter.line_segment([ends[0] + way * 0.012, ends[1]].map(|end| self.at(end)), Stroke::new(width, fill));
    }

    pub fn chip(&self, at: Pos2, anchor: Align2, text: String, size: f32, fill: Color32) -> Rect {
        let galley = self.painter.layout_no_wrap(text, theme::bold(size.round()), INK);
        let rect = anchor.anchor_size(at, galley.size() + vec2(size * 0.8, size * 0.25));
        self.painter.rect(rect, size * 0.5, fill, Stroke::new(1.5, INK), StrokeKind::Outside);
        self.painter.galley(rect.center() - galley.size() / 2.0, galley, INK);
        rect
    }
}
