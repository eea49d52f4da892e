//! Shapes and lettering that are painted at a point, outside the layout.

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::theme::bold;
use crate::app::palette::{self, BAD, GOOD, INK};

/// Short forms of the [`Painter`]'s own methods. Each point is the middle of what is painted.
pub trait PaintAt {
    fn plain_text(&self, at: Pos2, text: impl ToString, size: f32, colour: Color32);
    fn bold_text(&self, at: Pos2, text: impl ToString, size: f32, colour: Color32);
    fn square(&self, at: Pos2, width: f32, rounding: f32, colour: Color32);
    fn edged_rect(&self, rect: Rect, rounding: f32, fill: Color32, edge: Stroke);
}

impl PaintAt for Painter {
    fn plain_text(&self, at: Pos2, text: impl ToString, size: f32, colour: Color32) {
        let font = FontId::proportional(size);
        self.text(at, Align2::CENTER_CENTER, text, font, colour);
    }

    fn bold_text(&self, at: Pos2, text: impl ToString, size: f32, colour: Color32) {
        self.text(at, Align2::CENTER_CENTER, text, bold(size), colour);
    }

    fn square(&self, at: Pos2, width: f32, rounding: f32, colour: Color32) {
        let rect = Rect::from_center_size(at, Vec2::splat(width));
        self.rect_filled(rect, rounding, colour);
    }

    fn edged_rect(&self, rect: Rect, rounding: f32, fill: Color32, edge: Stroke) {
        self.rect(rect, rounding, fill, edge, StrokeKind::Inside);
    }
}

/// A number on its own colour, as a tile or a face shows it.
pub fn chip(painter: &Painter, centre: Pos2, width: f32, number: u8) {
    painter.square(centre, width, width * 0.22, palette::tile(number));
    let size = (width * 0.6).round();
    painter.bold_text(centre, number, size, palette::digit(number));
}

/// A triangle whose tip is `length` from `base`, along the unit vector `way`.
pub fn arrowhead(painter: &Painter, base: Pos2, way: Vec2, length: f32, colour: Color32) {
    let wing = way.rot90() * length * 0.58;
    let corners = vec![base + way * length, base - wing, base + wing];
    painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
}

/// An arrow along part of a circle. The angles are in radians, clockwise from the right.
pub fn arc_arrow(painter: &Painter, centre: Pos2, radius: f32, angles: [f32; 2], stroke: Stroke) {
    const PIECES: u8 = 10;
    let [from, to] = angles;
    let point = |step: u8| {
        let angle = egui::lerp(from..=to, f32::from(step) / f32::from(PIECES));
        centre + Vec2::angled(angle) * radius
    };
    painter.add(Shape::line((0..=PIECES).map(point).collect(), stroke));
    let way = (point(PIECES + 1) - point(PIECES)).normalized();
    arrowhead(
        painter,
        point(PIECES),
        way,
        4.0 * stroke.width,
        stroke.color,
    );
}

/// A cut gem, as wide as `width`.
pub fn gem(painter: &Painter, centre: Pos2, width: f32, colour: Color32) {
    let corners = [
        (-0.27, -0.4),
        (0.27, -0.4),
        (0.5, -0.1),
        (0.0, 0.5),
        (-0.5, -0.1),
    ];
    let corners = corners.map(|(x, y)| centre + vec2(x, y) * width);
    painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
}

/// A tick in a disc, or a cross in a square, so that they differ by more than colour.
pub fn verdict(painter: &Painter, centre: Pos2, width: f32, is_right: bool) {
    let at = |(x, y)| centre + vec2(x, y) * width;
    let stroke = Stroke::new(width / 8.0, INK);
    if is_right {
        painter.circle_filled(centre, width / 2.0, GOOD);
        painter.add(Shape::line(
            [(-0.23, 0.02), (-0.06, 0.19), (0.24, -0.17)].map(at).into(),
            stroke,
        ));
    } else {
        painter.rect_filled(
            Rect::from_center_size(centre, Vec2::splat(0.92 * width)),
            width / 6.0,
            BAD,
        );
        painter.line_segment([(-0.2, -0.2), (0.2, 0.2)].map(at), stroke);
        painter.line_segment([(-0.2, 0.2), (0.2, -0.2)].map(at), stroke);
    }
}
