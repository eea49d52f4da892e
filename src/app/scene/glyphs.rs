//! The digits as distance fields, which stay sharp at any size.

use std::sync::Arc;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::model::Texels;
use crate::app::palette::SEMIBOLD_FONT;

const GLYPH_PIXELS: usize = 96;
/// The height of a digit, as a part of its square.
const DIGIT_HEIGHT: f32 = 0.72;
/// The range of distances that a texel can hold, as a part of the square.
const SPREAD: f32 = 0.25;
const CURVE_PIECES: usize = 6;

type Segment = [Vec2; 2];

/// Ten squares in a row, for 0 to 9.
pub fn atlas() -> Arc<Texels> {
    let font = FontRef::try_from_slice(SEMIBOLD_FONT).ok();
    let shape = |digit| outline(font.as_ref()?, digit);
    let shapes: Vec<_> = ('0'..='9').filter_map(shape).collect();
    let mut texels = Vec::new();
    for y in 0..GLYPH_PIXELS {
        for shape in &shapes {
            for x in 0..GLYPH_PIXELS {
                let at = (Vec2::new(x as f32, y as f32) + 0.5) / GLYPH_PIXELS as f32 - 0.5;
                let level = 0.5 + signed_distance(shape, at) / SPREAD;
                texels.push((255.0 * level).round() as u8);
            }
        }
    }
    let size = UVec2::new(shapes.len() as u32, 1) * GLYPH_PIXELS as u32;
    Texels::new(size, TextureFormat::R8Unorm, texels)
}

/// The digit's outline, centred on the origin, with y down.
fn outline(font: &FontRef, digit: char) -> Option<Vec<Segment>> {
    let outline = font.outline(font.glyph_id(digit))?;
    // Every digit is measured against the zero, so that they share a baseline.
    let zero = font.outline(font.glyph_id('0'))?.bounds;
    let middle_x = outline.bounds.min.x.midpoint(outline.bounds.max.x);
    let centre = Vec2::new(middle_x, zero.min.y.midpoint(zero.max.y));
    let scale = Vec2::new(1.0, -1.0) * DIGIT_HEIGHT / zero.height().abs();
    let mut segments = Vec::new();
    for curve in &outline.curves {
        let controls: &[Point] = match *curve {
            OutlineCurve::Line(a, b) => &[a, b],
            OutlineCurve::Quad(a, b, c) => &[a, b, c],
            OutlineCurve::Cubic(a, b, c, d) => &[a, b, c, d],
        };
        let place = |point: &Point| (Vec2::new(point.x, point.y) - centre) * scale;
        let controls: Vec<_> = controls.iter().map(place).collect();
        let pieces = if controls.len() == 2 { 1 } else { CURVE_PIECES };
        let point = |end: usize| bezier(&controls, end as f32 / pieces as f32);
        segments.extend((0..pieces).map(|piece| [point(piece), point(piece + 1)]));
    }
    Some(segments)
}

fn bezier(controls: &[Vec2], t: f32) -> Vec2 {
    match controls {
        [all_but_last @ .., _] if !all_but_last.is_empty() => {
            bezier(all_but_last, t).lerp(bezier(&controls[1..], t), t)
        }
        _ => controls[0],
    }
}

/// The distance from `at` to the outline. Negative inside.
fn signed_distance(shape: &[Segment], at: Vec2) -> f32 {
    let mut nearest = f32::MAX;
    let mut is_inside = false;
    for &[a, b] in shape {
        let along = b - a;
        let from_a = at - a;
        let t = (from_a.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
        nearest = nearest.min((from_a - along * t).length_squared());
        // A point is inside if a ray to its right crosses the outline an odd number of times.
        is_inside ^= (a.y > at.y) != (b.y > at.y) && from_a.x < along.x * from_a.y / along.y;
    }
    let sign = if is_inside { -1.0 } else { 1.0 };
    sign * nearest.sqrt()
}
