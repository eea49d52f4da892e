// A solid tile. The light is worked out at the vertices, which keeps a software adapter quick.

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{
    Vertex, look, world_position, world_normal, light, shine, die_shadow, upright, digit_count,
    number_cover, pixel_width,
}
#import dicewalk::tile_paint::{LABEL_AT, coat, digit_square, label_slide}

const SCORE_LINE_HALF_WIDTH: f32 = 0.011;
const SCORE_LINE_SHADE: f32 = 0.3;
// How far below the tops the light gives out.
const GLOOM_DEPTH: f32 = 0.42;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
    @location(1) on_board: vec2<f32>,
    @location(2) on_tile: vec2<f32>,
    @location(3) on_label: vec2<f32>,
    @location(4) @interpolate(flat) ink: vec3<f32>,
    @location(5) @interpolate(flat) label: u32,
    // The label's count of digits, and the size of each.
    @location(6) @interpolate(flat) lettering: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let tag = get_tag(in.instance);
    let centre = get_world_from_local(in.instance)[3].xz;
    let position = world_position(in);
    let normal = world_normal(in);
    let paint = coat(tag, centre);

    // The mesh's u is 0 on the top and 1 down the side. A scoring piece has gold sides.
    let side = in.uv.x;
    let body = mix(paint.top, look.gold.rgb * 1.35, paint.glow * side);
    let gloom = 1.0 - 0.85 * saturate(-position.y / GLOOM_DEPTH);
    let gleam = 0.3 * side * shine(normal, normalize(view.world_position - position), 14.0);

    var out: Fragment;
    out.clip = view.clip_from_world * vec4(position, 1.0);
    out.colour = (body * light(normal) * (1.0 + 0.1 * paint.glow) + gleam) * gloom;
    out.on_board = position.xz;
    out.on_tile = in.position.xz;
    out.ink = paint.ink;
    out.label = tag >> LABEL_AT;
    let square = digit_square(out.label);
    out.lettering = vec2(select(digit_count(out.label), 0.0, out.label == 0u), square);
    let slide = label_slide(centre) / digit_count(out.label);
    out.on_label = upright(in.position.xz - slide) / square;
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.on_tile);
    // A tile reaches the edge of its cell only where it joins another, and is scored there.
    let to_edge = 0.5 - max(abs(in.on_tile.x), abs(in.on_tile.y));
    let line = saturate(0.5 + (SCORE_LINE_HALF_WIDTH - to_edge) / pixel);
    let cover = number_cover(in.label, in.lettering.x, in.on_label, pixel / in.lettering.y);
    let colour = mix(in.colour * (1.0 - SCORE_LINE_SHADE * line), in.ink, cover);
    return vec4(colour * die_shadow(in.on_board), 1.0);
}
