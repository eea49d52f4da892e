// The die's path. u is the distance from the middle of the line, and v its half width.
// `amounts.rgb` is the colour, and `amounts.w` the half width of the labels to keep clear of.

#import dicewalk::common::{Vertex, world_position, to_clip, upright, fading}
#import dicewalk::tile_paint::label_slide

const EDGE_COLOUR: vec3<f32> = vec3(0.010, 0.014, 0.030);
const EDGE_WIDTH: f32 = 0.012;
const LABEL_HALF_HEIGHT: f32 = 0.24;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) on_board: vec2<f32>,
    @location(2) opacity: f32,
    @location(3) @interpolate(flat) amounts: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    // The line lies flat, so its normal is free to carry its opacity.
    let opacity = in.normal.y * (1.0 - fading(position.y));
    return Fragment(to_clip(position), in.uv, position.xz, opacity, in.amounts);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = fwidth(in.uv.x);
    let inside = max(in.uv.y, 0.8 * pixel) - abs(in.uv.x);
    let fill = saturate(0.5 + inside / pixel);
    let edge = 0.88 * saturate(0.5 + (inside + max(EDGE_WIDTH, 0.8 * pixel)) / pixel);
    // The line breaks off where a long label, or a digit that has slid aside, is in its way.
    let centre = floor(in.on_board) + 0.5;
    let on_label = upright(in.on_board - centre - label_slide(centre));
    let is_clear = smoothstep(0.92, 1.08, length(on_label / vec2(in.amounts.w, LABEL_HALF_HEIGHT)));
    return vec4(mix(EDGE_COLOUR, in.amounts.rgb, fill), max(fill, edge) * in.opacity * is_clear);
}
