// A board too large for solid tiles: one quad, with the gaps between the pieces painted on.

#import dicewalk::common::{
    Vertex, scene, world_position, to_clip, die_shadow, upright, digit_count, number_cover, pixel_width,
}
#import dicewalk::tile_paint::{unpack_paint, digit_square, label_slide}

// For each cell: its packed paint, called the tag, and then its label.
@group(0) @binding(3) var cells: texture_2d<u32>;

// In the tag, one bit each for a join north, east, south and west, and one for a hole.
const JOINS_AT: u32 = 23u;
const IS_MISSING: u32 = 1u << (JOINS_AT + 4u);
const GAP: f32 = 0.028;
const CORNER: f32 = 0.11;
const BEVEL: f32 = 0.055;
const GAP_COLOUR: vec3<f32> = vec3(0.022, 0.010, 0.005);
// When a pixel is this many cells wide, gaps and digits have faded out.
const FAR_PIXEL: f32 = 0.22;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) on_board: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    return Fragment(to_clip(position), position.xz);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.on_board);
    let cell = clamp(floor(in.on_board), vec2(0.0), scene.size - 1.0);
    let centre = cell + 0.5;
    let on_tile = in.on_board - centre;
    let texel = textureLoad(cells, vec2<i32>(cell), 0).xy;
    let paint = unpack_paint(texel.x, in.on_board);

    // Only the nearer side along each axis matters. A joined side has no edge.
    let nearer = select(vec2(3u, 0u), vec2(1u, 2u), on_tile > vec2(0.0));
    let is_joined = ((vec2(texel.x) >> (nearer + JOINS_AT)) & vec2(1u)) == vec2(1u);
    let corner = select(max(abs(on_tile) - (0.5 - GAP - CORNER), vec2(0.0)), vec2(0.0), is_joined);
    let inside = CORNER - length(corner);

    let detail = saturate(2.0 - 2.0 * pixel / FAR_PIXEL);
    let bevel = 1.0 - saturate(inside / BEVEL);
    let lit_side = dot(corner * sign(on_tile), vec2(-1.6, -1.6));
    var colour = paint.top * (1.0 + bevel * (lit_side - 0.2) * detail);
    colour = mix(colour, scene.gold.rgb, max(paint.glow, paint.gilt) * mix(0.8, min(2.5 * bevel, 1.0), detail));
    let to_edge = 0.5 - max(abs(on_tile.x), abs(on_tile.y));
    colour *= 1.0 - 0.25 * detail * saturate(1.0 - to_edge / pixel);

    let square = digit_square(texel.y);
    let count = select(digit_count(texel.y), 0.0, texel.y == 0u);
    let on_label = upright(on_tile - label_slide(centre)) / square;
    colour = mix(colour, paint.ink, detail * number_cover(texel.y, count, on_label, pixel / square));
    colour = mix(colour, GAP_COLOUR, detail * saturate(0.5 - inside / pixel));
    if (texel.x & IS_MISSING) != 0u {
        discard;
    }
    return vec4(colour * die_shadow(in.on_board), 1.0);
}
