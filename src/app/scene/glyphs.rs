//! The digits and a tick as distance fields, which stay sharp at any size.

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::ui::SEMIBOLD_FONT;

const GLYPH_PIXELS: usize = 96;
/// The height of a digit, as a part of its square.
const DIGIT_HEIGHT: f32 = 0.72;
/// The range of distances that a texel can hold, as a part of the square.
const SPREAD: f32 = 0.25;
const CURVE_PIECES: usize = 6;
const TICK: [[f32; 2]; 6] = [
    [-0.36, 0.03],
    [-0.25, -0.08],
    [-0.1, 0.07],
    [0.25, -0.28],
    [0.36, -0.17],
    [-0.1, 0.29],
];

type Segment = [Vec2; 2];

/// Eleven squares in a row: 0 to 9, then the tick.
pub fn atlas() -> Image {
    let font = FontRef::try_from_slice(SEMIBOLD_FONT).ok();
    let mut shapes: Vec<_> = ('0'..='9')
        .map(|digit| {
            font.as_ref()
                .and_then(|font| outline(font, digit))
                .unwrap_or_default()
        })
        .collect();
    shapes.push(
        (0..TICK.len())
            .map(|i| [TICK[i].into(), TICK[(i + 1) % TICK.len()].into()])
            .collect(),
    );
    let width = shapes.len() * GLYPH_PIXELS;
    let texels = (0..width * GLYPH_PIXELS).map(|i| {
        let at = (Vec2::new((i % GLYPH_PIXELS) as f32, (i / width) as f32) + 0.5)
            / GLYPH_PIXELS as f32
            - 0.5;
        (255.0 * (0.5 + signed_distance(&shapes[i % width / GLYPH_PIXELS], at) / SPREAD)).round()
            as u8
    });
    let size = Extent3d {
        width: width as u32,
        height: GLYPH_PIXELS as u32,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        texels.collect(),
        TextureFormat::R8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Centred on the origin, with y down.
fn outline(font: &FontRef, digit: char) -> Option<Vec<Segment>> {
    let (outline, zero) = (
        font.outline(font.glyph_id(digit))?,
        font.outline(font.glyph_id('0'))?.bounds,
    );
    let centre = Vec2::new(
        outline.bounds.min.x + outline.bounds.max.x,
        zero.min.y + zero.max.y,
    ) / 2.0;
    let scale = Vec2::new(1.0, -1.0) * DIGIT_HEIGHT / zero.height().abs();
    let mut segments = Vec::new();
    for curve in &outline.curves {
        let controls: &[Point] = match *curve {
            OutlineCurve::Line(a, b) => &[a, b],
            OutlineCurve::Quad(a, b, c) => &[a, b, c],
            OutlineCurve::Cubic(a, b, c, d) => &[a, b, c, d],
        };
        let controls: Vec<_> = controls
            .iter()
            .map(|point| (Vec2::new(point.x, point.y) - centre) * scale)
            .collect();
        let pieces = if controls.len() == 2 { 1 } else { CURVE_PIECES };
        segments.extend((0..pieces).map(|piece| {
            [piece, piece + 1].map(|end| bezier(&controls, end as f32 / pieces as f32))
        }));
    }
    Some(segments)
}

fn bezier(controls: &[Vec2], t: f32) -> Vec2 {
    match controls {
        [first @ .., _] if !first.is_empty() => {
            bezier(first, t) * (1.0 - t) + bezier(&controls[1..], t) * t
        }
        _ => controls[0],
    }
}

/// Negative inside.
fn signed_distance(shape: &[Segment], at: Vec2) -> f32 {
    let (mut nearest, mut is_inside) = (f32::MAX, false);
    for &[a, b] in shape {
        let (along, from_a) = (b - a, at - a);
        let t = (from_a.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
        nearest = nearest.min((from_a - along * t).length_squared());
        is_inside ^= (a.y > at.y) != (b.y > at.y) && from_a.x < along.x * from_a.y / along.y;
    }
    if is_inside {
        -nearest.sqrt()
    } else {
        nearest.sqrt()
    }
}
