// The die's path. Chevrons give its direction, and it pales from one end to the other.

#import bevy_pbr::mesh_functions::get_tag
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{Vertex, world_position, tag_colour, upright, digit_count, number_cover}
#import dicewalk::tile_paint::{digit_square, label_slide}

const CHEVRONS_IN_A_CELL: f32 = 3.0;
const CHEVRON_SLANT: f32 = 0.075;
const CHEVRON_HALF_WIDTH: f32 = 0.07;
// Across the ribbon, its hem begins here.
const HEM: f32 = 0.72;
const STITCH: vec3<f32> = vec3(0.010, 0.050, 0.045);
// A digit's cover is blurred this much, which gives it a margin.
const DIGIT_BLUR: f32 = 0.24;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In cells along the ribbon, and from -1 to 1 across it.
    @location(0) at: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) on_board: vec2<f32>,
    @location(3) @interpolate(flat) label: u32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let clip = view.clip_from_world * vec4(position, 1.0);
    // A ribbon lies flat, so its normal is free to carry its tile's label and its opacity.
    let colour = vec4(tag_colour(get_tag(in.instance)), in.normal.y);
    return Fragment(clip, in.uv, colour, position.xz, u32(in.normal.x));
}

// 1 over the tile's digit, which the ribbon seems to pass under.
fn over_digit(on_board: vec2<f32>, label: u32) -> f32 {
    let centre = floor(on_board) + 0.5;
    let count = digit_count(label);
    let on_label = upright(on_board - centre - label_slide(centre) / count) / digit_square(label);
    return smoothstep(0.28, 0.36, number_cover(label, count, on_label, DIGIT_BLUR));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = fwidth(in.at.y);
    let stripe = (in.at.x + CHEVRON_SLANT * abs(in.at.y)) * CHEVRONS_IN_A_CELL;
    let chevron = saturate(0.5 + (CHEVRON_HALF_WIDTH - abs(fract(stripe) - 0.5)) / fwidth(stripe));
    let hem = saturate(0.5 + (abs(in.at.y) - HEM) / pixel);
    let edge = saturate((1.0 - abs(in.at.y)) / pixel);
    // Stitches would be hard to tell from the digit, so there are none near it.
    let is_clear = smoothstep(0.22, 0.3, length(fract(in.on_board) - 0.5));
    let colour = mix(in.colour.rgb, STITCH, max(chevron, 0.7 * hem) * is_clear);
    return vec4(colour, in.colour.a * edge * (1.0 - over_digit(in.on_board, in.label)));
}
