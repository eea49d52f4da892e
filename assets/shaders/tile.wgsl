// A solid tile. The light is worked out at the vertices, which keeps a software adapter quick.
// Its tags are its paint and its label. Its amounts say which neighbours stand higher, from the north
// round to the west. With ISLAND it has a border, and fades into the sky as it sinks.

#import dicewalk::common::{
    Vertex, scene, world_position, world_origin, to_clip, light, shine, die_shadow, upright,
    digit_count, number_cover, pixel_width,
}
#import dicewalk::tile_paint::{unpack_paint, digit_square, label_slide}
#import dicewalk::backdrop::{fading, faded}

const SEAM_HALF_WIDTH: f32 = 0.007;
const SEAM_HALF_LENGTH: f32 = 0.36;
const SEAM_SHADE: f32 = 0.36;
// How far a higher neighbour's shade reaches, and how dark it is, from the north round to the west.
const OCCLUSION_REACH: f32 = 0.24;
const OCCLUSION: vec4<f32> = vec4(0.3, 0.42, 0.5, 0.5);
// The mesh's u where a claimed tile's border begins.
const BORDER_U: f32 = 0.62;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
    @location(1) on_tile: vec2<f32>,
    @location(2) @interpolate(flat) centre: vec2<f32>,
    @location(3) on_label: vec2<f32>,
    @location(4) @interpolate(flat) ink: vec3<f32>,
    @location(5) @interpolate(flat) label: u32,
    // The label's count of digits, and the size of each.
    @location(6) @interpolate(flat) lettering: vec2<f32>,
    @location(7) @interpolate(flat) occlusion: vec4<f32>,
    @location(8) u: f32,
    @location(9) @interpolate(flat) gilt_and_fading: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let centre = world_origin(in);
    let position = world_position(in);
    let paint = unpack_paint(in.tags.x, position.xz);

    // The mesh's u is 1 where the bevel begins, 2 where it ends and 3 at the foot.
    let bevel = saturate(in.uv.x - 1.0);
    let side = saturate(in.uv.x - 2.0);
    // A side deepens in its own hue. A scoring piece has gold ones, which shade towards orange.
    let hue = paint.top / max(max(paint.top.r, paint.top.g), max(paint.top.b, 1e-3));
    let gloom = mix(0.93, 0.35, scene.stone.a) * side;
    let own = paint.top * mix(vec3(1.0), hue, 0.45 * bevel + 0.4 * side) * (1.0 - gloom);
    let gold = scene.gold.rgb * mix(vec3(1.5, 1.35, 0.9), vec3(0.9, 0.35, 0.1), side);
    let body = mix(own, gold, paint.glow * saturate(3.0 * bevel));
    let gleam = 0.5 * body * saturate(2.0 * bevel) * shine(in.normal, position, 5.0);

    var out: Fragment;
    out.clip = to_clip(position);
    out.colour = body * light(in.normal) + gleam;
    out.on_tile = in.position.xz;
    out.centre = centre.xz;
    out.ink = paint.ink;
    out.label = in.tags.y;
    let count = digit_count(out.label);
    let square = digit_square(out.label) * (1.0 - 0.2 * paint.gilt);
    out.lettering = vec2(select(count, 0.0, out.label == 0u), square);
    out.on_label = upright(in.position.xz - label_slide(centre.xz) / count) / square;
    out.occlusion = in.amounts * OCCLUSION;
    out.u = in.uv.x;
    out.gilt_and_fading = vec2(paint.gilt, fading(centre.y));
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.on_tile);
    // A tile reaches the edge of its cell only where it joins another, and has a seam there.
    let folded = abs(in.on_tile);
    let to_edge = abs(0.5 - max(folded.x, folded.y));
    let to_end = SEAM_HALF_LENGTH - min(folded.x, folded.y);
    let seam = saturate(0.5 + min(SEAM_HALF_WIDTH - to_edge, to_end) / pixel);
    let to_sides = 0.5 + vec4(in.on_tile.y, -in.on_tile.x, -in.on_tile.y, in.on_tile.x);
    let near = saturate(1.0 - to_sides / OCCLUSION_REACH);
    var colour = in.colour * (1.0 - SEAM_SHADE * seam) * (1.0 - dot(in.occlusion, near * near));

    let cover = number_cover(in.label, in.lettering.x, in.on_label, pixel / in.lettering.y);
    colour = mix(colour, in.ink, cover);
#ifdef ISLAND
    let border = saturate(0.5 + min(in.u - BORDER_U, 2.05 - in.u) / max(fwidth(in.u), 1e-4));
    let gold = scene.gold.rgb * mix(vec3(0.85), vec3(0.55, 0.36, 0.3), saturate(in.u - 1.0));
    colour = mix(colour, gold, border * in.gilt_and_fading.x);
#endif
    colour *= die_shadow(in.centre + in.on_tile);
#ifdef ISLAND
    if in.gilt_and_fading.y > 0.0 {
        colour = faded(colour, in.gilt_and_fading.y, in.clip.xy);
    }
#endif
    return vec4(colour, 1.0);
}
