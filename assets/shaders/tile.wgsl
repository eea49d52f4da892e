// A solid tile. The light is worked out at the vertices, which keeps a software adapter quick.
// `tags` are the paint and the label. `amounts` say which neighbours stand higher, from the north
// round to the west. PAVED adds floor and claimed tiles, and CRACKED adds cracks.

#import dicewalk::common::{
    Vertex, scene, world_position, world_normal, world_origin, to_clip, light, shine, die_shadow,
    upright, digit_count, number_cover, pixel_width, fading, speckle,
}
#import dicewalk::tile_paint::{unpack_paint, digit_square, label_slide, IS_CRACKED}

const SEAM_HALF_WIDTH: f32 = 0.007;
const SEAM_HALF_LENGTH: f32 = 0.36;
const SEAM_SHADE: f32 = 0.36;
// How far a higher neighbour's shade reaches, and how dark it is, from the north round to the west.
const OCCLUSION_REACH: f32 = 0.24;
const OCCLUSION: vec4<f32> = vec4(0.3, 0.42, 0.5, 0.5);
// The mesh's u where a claimed tile's border begins, and the middle of the floor's inlaid line.
const BORDER_U: f32 = 0.45;
const INLAY_U: f32 = 0.3;
const INLAY: vec3<f32> = vec3(0.80, 0.66, 0.42);
// Half the width of the square stone in the middle of a floor tile.
const KEYSTONE: f32 = 0.15;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
    @location(1) on_tile: vec2<f32>,
    @location(2) on_board: vec2<f32>,
    @location(3) on_label: vec2<f32>,
    @location(4) @interpolate(flat) ink: vec3<f32>,
    @location(5) @interpolate(flat) label: u32,
    // The label's count of digits, and the size of each.
    @location(6) @interpolate(flat) lettering: vec2<f32>,
    @location(7) @interpolate(flat) occlusion: vec4<f32>,
    @location(8) u: f32,
    // How far the tile is gilt, floor, cracked and opaque.
    @location(9) @interpolate(flat) finish: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let centre = world_origin(in);
    let position = world_position(in);
    let normal = world_normal(in);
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
    let gleam = 0.5 * body * saturate(2.0 * bevel) * shine(normal, position, 5.0);

    var out: Fragment;
    out.clip = to_clip(position);
    out.colour = body * light(normal) + gleam;
    out.on_tile = in.position.xz;
    out.on_board = position.xz;
    out.ink = paint.ink;
    out.label = in.tags.y;
    let count = digit_count(out.label);
    let square = digit_square(out.label) * (1.0 - 0.3 * paint.gilt);
    out.lettering = vec2(select(count, 0.0, out.label == 0u), square);
    // A digit stays upright while its piece swings.
    out.on_label = upright(position.xz - centre.xz - label_slide(centre.xz) / count) / square;
    out.occlusion = in.amounts * OCCLUSION;
    out.u = in.uv.x;
    let is_cracked = f32((in.tags.x & IS_CRACKED) != 0u);
    out.finish = vec4(paint.gilt, f32(out.label == 0u), is_cracked, 1.0 - fading(centre.y));
    return out;
}

// What to multiply the floor's colour by. Four flagstones lie round a square one, as a pinwheel.
fn paving(at: vec2<f32>, on_board: vec2<f32>, pixel: f32) -> f32 {
    let is_past = vec4(at, -at) > vec4(KEYSTONE);
    // Each side of the square runs on in one direction, as a joint.
    let to_lines = abs(vec4(at, -at) - KEYSTONE);
    let to_joints = select(to_lines, vec4(1.0), is_past.yzwx);
    let to_joint = min(min(to_joints.x, to_joints.y), min(to_joints.z, to_joints.w));
    let flagstone = dot(vec4<f32>(is_past) * (1.0 - vec4<f32>(is_past.yzwx)), vec4(1.0, 2.0, 3.0, 4.0));
    let tint = speckle(round(on_board - at - 0.5) * 17.0 + flagstone * vec2(31.0, 7.0));
    let shade = select(0.93 + 0.14 * tint, 1.3, flagstone == 0.0);
    return shade * (1.0 - 0.2 * saturate(0.5 + (0.005 - to_joint) / pixel));
}

// Rises and falls between -1 and 1.
fn zigzag(x: vec2<f32>) -> vec2<f32> {
    return 4.0 * abs(fract(x) - 0.5) - 1.0;
}

// What to multiply a cracked tile's colour by. Two grooves cross each tile, run on into its
// neighbours and down its sides, and close up before they reach its digit.
fn cracks(on_board: vec2<f32>, from_digit: f32, pixel: f32) -> f32 {
    let along = on_board.yx;
    let wander = 0.2 * zigzag(0.37 * along + 0.29 * floor(on_board)) + 0.045 * zigzag(3.1 * along) + 0.014 * zigzag(8.3 * along);
    let from_grooves = fract(on_board) - 0.5 - wander;
    let half_width = 0.02 * saturate(5.0 * (from_digit - 0.22));
    let grooves = saturate((half_width - abs(from_grooves)) / pixel + 0.5);
    // The far lip of each groove catches the light.
    let lips = saturate((0.5 * half_width - abs(from_grooves - 1.5 * half_width * vec2(1.0, -1.0))) / pixel + 0.5);
    let strength = saturate(half_width / pixel);
    return 1.0 + strength * (0.25 * max(lips.x, lips.y) - 0.9 * max(grooves.x, grooves.y));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.on_tile);
    // A tile reaches the edge of its cell only where it joins another, and has a seam there.
    let folded = abs(in.on_tile);
    let to_edge = abs(0.5 - max(folded.x, folded.y));
    let to_end = SEAM_HALF_LENGTH + in.finish.y - min(folded.x, folded.y);
    let seam = saturate(0.5 + min(SEAM_HALF_WIDTH * (1.0 + 0.6 * in.finish.y) - to_edge, to_end) / pixel);
    let to_sides = 0.5 + vec4(in.on_tile.y, -in.on_tile.x, -in.on_tile.y, in.on_tile.x);
    let near = saturate(1.0 - to_sides / OCCLUSION_REACH);
    var colour = in.colour * (1.0 - SEAM_SHADE * seam) * (1.0 - dot(in.occlusion, near * near));

#ifdef PAVED
    let u_pixel = max(fwidth(in.u), 1e-4);
    colour *= mix(1.0, paving(in.on_tile, in.on_board, pixel), in.finish.y * f32(in.u < INLAY_U));
    let inlay = saturate(0.5 + (0.16 - abs(in.u - INLAY_U)) / u_pixel);
    colour = mix(colour, INLAY * scene.sunlight, 0.75 * inlay * in.finish.y);
    let border = saturate(0.5 + min(in.u - BORDER_U, 2.05 - in.u) / u_pixel);
    let gold = scene.gold.rgb * mix(vec3(0.95), vec3(0.7, 0.5, 0.4), saturate(in.u - 1.0));
    colour = mix(colour, gold, border * in.finish.x);
#endif
#ifdef CRACKED
    colour *= mix(1.0, cracks(in.on_board, length(in.on_label) * in.lettering.y, pixel), in.finish.z);
#endif
    let cover = number_cover(in.label, in.lettering.x, in.on_label, pixel / in.lettering.y);
    colour = mix(colour, in.ink, cover);
    return vec4(colour * die_shadow(in.on_board), in.finish.w);
}
