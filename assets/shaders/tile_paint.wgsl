// How a tile's top is painted, whether it is solid or part of a flat board.

#define_import_path dicewalk::tile_paint

#import dicewalk::common::{scene, digit_count}

// The layout of a tile's tag. `tile_paint.rs` writes it.
const NUMBER_BITS: u32 = 4u;
const LEVEL_BITS: u32 = 6u;
const PAINT_AT: u32 = 4u;
const GLOW_AT: u32 = 10u;
const GILT_AT: u32 = 16u;
const IS_CRACKED: u32 = 1u << 22u;

// Unpainted, a tile has this much of its colour, and only its digit is bright.
const MUTED: f32 = 0.2;
const LARGEST_DIGIT_SQUARE: f32 = 0.56;
const WIDEST_LABEL: f32 = 1.12;
// The furthest that a digit slides aside. `DIGIT_SLIDE_CELLS` in `free_space.rs` matches this.
const FURTHEST_SLIDE: f32 = 0.24;
// How far the middle of a digit keeps from the die's flat sides, and from the middle of the arrow.
const DIE_CLEARANCE: f32 = 0.5;
const ARROW_CLEARANCE: f32 = 0.56;

struct Paint {
    top: vec3<f32>,
    ink: vec3<f32>,
    glow: f32,
    gilt: f32,
}

fn level(tag: u32, at: u32) -> f32 {
    return f32(extractBits(tag, at, LEVEL_BITS)) / f32((1u << LEVEL_BITS) - 1u);
}

fn unpack_paint(tag: u32, at: vec2<f32>) -> Paint {
    let number = extractBits(tag, 0u, NUMBER_BITS);
    let paint = level(tag, PAINT_AT);
    let gilt = level(tag, GILT_AT);
    let colour = scene.tiles[number].rgb;
    let stone = scene.stone.rgb * select(0.62, 1.0, number == 0u);
    // A claimed tile is enamel in the deep colour of its pips, since a dimmed pastel turns muddy.
    let glazed = scene.pips[number].rgb * 0.9;
    let dark = mix(mix(colour * MUTED, stone, scene.stone.a), glazed, gilt);
    let bright_ink = mix(colour, vec3(1.0), 0.08 + 0.5 * gilt);
    let far = smoothstep(1.2, 3.5, distance(at, scene.footprint.xy));
    let top = mix(dark, colour, paint) * (1.0 - scene.spotlight * far);
    return Paint(top, mix(bright_ink, scene.digits[number].rgb, paint), level(tag, GLOW_AT), gilt);
}

// The size of the square that each digit of a label is drawn in.
fn digit_square(label: u32) -> f32 {
    return min(LARGEST_DIGIT_SQUARE, WIDEST_LABEL / digit_count(label));
}

fn pushed(away: vec2<f32>, clearance: f32) -> vec2<f32> {
    let apart = max(length(away), 0.05);
    return away / apart * max(clearance - apart, 0.0);
}

// A digit slides out from behind the die and from under the arrow, so that it can always be read.
fn label_slide(centre: vec2<f32>) -> vec2<f32> {
    // The die hides its footprint, swept away from the camera.
    let from_die = centre - scene.footprint.xy;
    let along = saturate(dot(from_die, scene.hidden) / (dot(scene.hidden, scene.hidden) + 1e-4));
    let from_sweep = from_die - scene.hidden * along;
    let core = max(min(scene.footprint.zw, vec2(0.43)) - 0.2, vec2(0.0));
    let from_core = from_sweep - clamp(from_sweep, -core, core);
    let slide = pushed(from_core, DIE_CLEARANCE) + pushed(centre - scene.arrow, ARROW_CLEARANCE);
    // The digit that the die stands on stays under it.
    let is_beside = smoothstep(0.45, 0.7, length(from_die));
    return is_beside * clamp(slide, vec2(-FURTHEST_SLIDE), vec2(FURTHEST_SLIDE));
}
