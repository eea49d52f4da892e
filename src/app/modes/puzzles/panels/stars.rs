//! Drawing stars.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::app::palette::{FAINT, GOLD};

pub const MOST_STARS: u8 = 3;
/// Between the middles of two stars in a row, in radii.
const PITCH: f32 = 2.25;
/// The radius of a star's notches, as a part of that of its tips.
const NOTCH: f32 = 0.5;

/// The middle of star number `index` in a row of three.
pub fn place(row_centre: Pos2, radius: f32, index: u8) -> Pos2 {
    row_centre + vec2((f32::from(index) - 1.0) * PITCH * radius, 0.0)
}

fn corner(centre: Pos2, radius: f32, index: u8) -> Pos2 {
    let length = if index.is_multiple_of(2) {
        radius
    } else {
        NOTCH * radius
    };
    centre + Vec2::angled(f32::from(index) * PI / 5.0 - FRAC_PI_2) * length
}

pub fn paint_empty(painter: &Painter, centre: Pos2, radius: f32) {
    let outline = (0..10).map(|index| corner(centre, radius, index));
    painter.add(Shape::closed_line(
        outline.collect(),
        Stroke::new(1.0, FAINT),
    ));
}

/// egui fills only convex shapes, so a star is a fan of triangles with a smooth outline.
pub fn paint_full(painter: &Painter, centre: Pos2, radius: f32) {
    let outline: Vec<_> = (0..10).map(|index| corner(centre, radius, index)).collect();
    let mut fan = Mesh::default();
    fan.colored_vertex(centre, GOLD);
    for (index, &corner) in (1..).zip(&outline) {
        fan.colored_vertex(corner, GOLD);
        fan.add_triangle(0, index, index % 10 + 1);
    }
    painter.add(fan);
    painter.add(Shape::closed_line(outline, Stroke::new(1.0, GOLD)));
}

pub fn paint_row(painter: &Painter, centre: Pos2, radius: f32, earned: u8) {
    for index in 0..MOST_STARS {
        let paint = if index < earned {
            paint_full
        } else {
            paint_empty
        };
        paint(painter, place(centre, radius, index), radius);
    }
}
