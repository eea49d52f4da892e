//! The Problem page's small pictures: the starting die, and one for each phase of a move.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape, Stroke, StrokeKind, vec2};

use crate::app::palette::*;
use crate::app::ui::theme::bold;
use crate::app::ui::{PaintAt, paint};
use crate::lang::Lang;
use crate::solver::{Die, Side};

const TILE_POINTS: f32 = 25.0;
const WOOD: Color32 = Color32::from_rgb(0xa0, 0x66, 0x3e);

/// Each function paints one phase round a point, in the order of `Phase::ALL`.
pub const PHASES: [fn(&Painter, Pos2); 4] = [paint_edge, paint_roll, paint_score, paint_turn];

/// The die from the south-east, as the board shows it, with its three faces named.
pub fn paint_starting_die(painter: &Painter, centre: Pos2, lang: Lang, die: Die) {
    // Half an edge along each axis, on the screen.
    let (east, south, up) = (vec2(26.0, 11.0), vec2(-20.0, 15.0), vec2(0.0, -27.0));
    for (side, middle, axes, shade, name_at) in [
        (Side::Top, up, [east, south], 1.0, vec2(0.0, -63.0)),
        (Side::South, south, [east, up], 0.9, vec2(-52.0, 52.0)),
        (Side::East, east, [south, up], 0.76, vec2(66.0, -4.0)),
    ] {
        let at = |across: f32, down: f32| centre + middle + axes[0] * across + axes[1] * down;
        let mut corners = vec![at(-1.0, -1.0), at(1.0, -1.0), at(1.0, 1.0), at(-1.0, 1.0)];
        // egui smooths a polygon's edge only if it goes clockwise.
        if axes[0].x * axes[1].y < axes[0].y * axes[1].x {
            corners.reverse();
        }
        painter.add(Shape::convex_polygon(
            corners,
            INK.lerp_to_gamma(TEXT, shade),
            Stroke::NONE,
        ));
        let count = die.face(side).pips();
        for (across, down) in pip_places(count) {
            let radius = if count == 1 { 0.3 } else { 0.19 };
            let round = |step: u8| egui::Vec2::angled(TAU * f32::from(step) / 16.0) * radius;
            let outline = (0..16)
                .map(round)
                .map(|offset| at(across + offset.x, down + offset.y));
            painter.add(Shape::convex_polygon(
                outline.collect(),
                pips(count),
                Stroke::new(0.6, pips(count)),
            ));
        }
        painter.plain_text(centre + name_at, lang.side(side), 11.5, MUTED);
    }
    let tail = centre + vec2(40.0, 44.0);
    painter.line_segment([tail, tail + east], Stroke::new(4.0, HEADING));
    paint::arrowhead(painter, tail + east, east.normalized(), 14.0, HEADING);
}

/// From the middle of a face, in halves of its width.
fn pip_places(count: u8) -> impl Iterator<Item = (f32, f32)> {
    let pairs = [(0.5, 0.5), (0.5, -0.5), (0.5, 0.0)]
        .into_iter()
        .take(usize::from(count / 2));
    let middle = (count % 2 == 1).then_some((0.0, 0.0));
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle)
}

/// A die of one pip, turned by `angle`.
fn paint_die(painter: &Painter, centre: Pos2, angle: f32) {
    let corner = |quarter: u8| {
        let direction = egui::Vec2::angled(angle + FRAC_PI_2 * (f32::from(quarter) + 0.5));
        centre + direction * TILE_POINTS * 0.62
    };
    painter.add(Shape::convex_polygon(
        (0..4).map(corner).collect(),
        TEXT,
        Stroke::new(2.0, TEXT),
    ));
    painter.circle_filled(centre, 4.0, pips(1));
}

fn paint_edge(painter: &Painter, centre: Pos2) {
    paint::chip(painter, centre + vec2(-44.0, 0.0), TILE_POINTS + 4.0, 3);
    paint_die(painter, centre + vec2(-10.0, 0.0), 0.0);
    let rim = egui::Rect::from_center_size(centre + vec2(42.0, 0.0), vec2(12.0, 68.0));
    painter.rect_filled(rim, 4, WOOD);
    let stroke = Stroke::new(2.5, HEADING);
    paint::arc_arrow(
        painter,
        centre + vec2(10.0, 0.0),
        22.0,
        [-FRAC_PI_2, FRAC_PI_2],
        stroke,
    );
}

fn paint_roll(painter: &Painter, centre: Pos2) {
    for (x, number) in [(-22.0, 4), (22.0, 5)] {
        let top = egui::Rect::from_center_size(centre + vec2(x, 25.0), vec2(41.0, 11.0));
        painter.rect_filled(top, 3, tile(number));
    }
    paint_die(painter, centre + vec2(-6.0, 3.0), 0.5);
    let stroke = Stroke::new(2.5, HEADING);
    paint::arc_arrow(
        painter,
        centre + vec2(-2.0, 10.0),
        36.0,
        [-0.68 * PI, -0.2 * PI],
        stroke,
    );
}

fn paint_score(painter: &Painter, centre: Pos2) {
    const NUMBERS: [[u8; 3]; 2] = [[3, 3, 3], [1, 3, 3]];
    for (row, numbers) in NUMBERS.into_iter().enumerate() {
        for (col, number) in numbers.into_iter().enumerate() {
            let at = centre + vec2(col as f32 - 1.0, row as f32 - 0.9) * (TILE_POINTS + 2.0);
            paint::chip(painter, at, TILE_POINTS - 2.0, number);
            if number == 3 {
                let outline = egui::Rect::from_center_size(at, egui::Vec2::splat(TILE_POINTS));
                painter.rect_stroke(outline, 6, Stroke::new(2.0, GOLD), StrokeKind::Middle);
            }
        }
    }
    painter.bold_text(centre + vec2(0.0, 29.0), "3 × 5 = 15", 13.0, GOLD);
}

fn paint_turn(painter: &Painter, centre: Pos2) {
    let stroke = Stroke::new(2.5, HEADING);
    let fork = centre + vec2(-30.0, 0.0);
    let radius = 19.0;
    paint::arc_arrow(
        painter,
        fork - vec2(0.0, radius),
        radius,
        [FRAC_PI_2, 0.0],
        stroke,
    );
    paint::arc_arrow(
        painter,
        fork + vec2(0.0, radius),
        radius,
        [-FRAC_PI_2, 0.0],
        stroke,
    );
    painter.line_segment([fork - vec2(8.0, 0.0), fork + vec2(36.0, 0.0)], stroke);
    paint::arrowhead(
        painter,
        fork + vec2(36.0, 0.0),
        egui::Vec2::X,
        10.0,
        HEADING,
    );
    paint_die(painter, fork - vec2(21.0, 0.0), 0.0);
    for (text, x, y) in [
        ("A < B", 0.0, -24.0),
        ("A = B", 22.0, 0.0),
        ("A > B", 0.0, 24.0),
    ] {
        painter.text(
            centre + vec2(x, y),
            Align2::LEFT_CENTER,
            text,
            bold(13.0),
            TEXT,
        );
    }
}
