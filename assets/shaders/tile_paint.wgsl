// How a tile's top is painted, whether it is solid or part of a flat board.

#define_import_path dicewalk::tile_paint

#import dicewalk::common::{look, digit_count}

// The layout of a tile's tag. `coat.rs` writes it.
const NUMBER_BITS: u32 = 4u;
const LEVEL_BITS: u32 = 6u;
const PAINT_AT: u32 = 4u;
const GLOW_AT: u32 = 10u;
const LABEL_AT: u32 = 16u;

// Unpainted, a tile has this much of its colour, and only its digit is bright.
const MUTED: f32 = 0.2;
const LARGEST_DIGIT_SQUARE: f32 = 0.58;
const WIDEST_LABEL: f32 = 1.12;
const FURTHEST_SLIDE: f32 = 0.19;

struct Coat {
    top: vec3<f32>,
    ink: vec3<f32>,
    glow: f32,
}

fn level(tag: u32, at: u32) -> f32 {
    return f32(extractBits(tag, at, LEVEL_BITS)) / f32((1u << LEVEL_BITS) - 1u);
}

fn coat(tag: u32, centre: vec2<f32>) -> Coat {
    let number = extractBits(tag, 0u, NUMBER_BITS);
    let paint = level(tag, PAINT_AT);
    let colour = look.tiles[number].rgb;
    let top = colour * mix(MUTED, 1.0, paint);
    let ink = mix(mix(colour, vec3(1.0), MUTED), look.digits[number].rgb, paint);
    let far = smoothstep(1.0, 4.5, distance(centre, look.footprint.xy));
    return Coat(top * (1.0 - look.spotlight * far), ink, level(tag, GLOW_AT));
}

// The size of the square that each digit of a label is drawn in.
fn digit_square(label: u32) -> f32 {
    return min(LARGEST_DIGIT_SQUARE, WIDEST_LABEL / digit_count(label));
}

// A digit slides out from behind the die and from under the arrow, so that it can always be read.
fn label_slide(centre: vec2<f32>) -> vec2<f32> {
    var slide = vec2(0.0);
    for (var i = 0; i < 2; i++) {
        let away = centre - look.obstacles[i].xy;
        let apart = max(length(away), 0.05);
        slide += away / apart * max(look.obstacles[i].z - apart, 0.0);
    }
    // The digit that the die stands on stays under it.
    let is_beside = smoothstep(0.45, 0.7, distance(centre, look.footprint.xy));
    return is_beside * clamp(slide, vec2(-FURTHEST_SLIDE), vec2(FURTHEST_SLIDE));
}
