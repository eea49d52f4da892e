// The wooden tray, with the numbers of the rows and columns on its rim.

#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{
    Vertex, look, world_position, light, shine, die_shadow, upright, number_cover, pixel_width,
}

const PALE_WOOD: vec3<f32> = vec3(0.40, 0.175, 0.066);
const DARK_WOOD: vec3<f32> = vec3(0.265, 0.098, 0.034);
const INLAY: vec3<f32> = vec3(0.90, 0.70, 0.44);
const GLOOM_DEPTH: f32 = 0.6;
const KNOCK_REACH: f32 = 0.75;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) lighting: vec3<f32>,
    @location(1) position: vec3<f32>,
    // From the inner edge of the rim, in widths of the rim.
    @location(2) across: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let gloom = 1.0 - 0.75 * saturate(-position.y / GLOOM_DEPTH);
    let gleam = 0.55 * shine(in.normal, normalize(view.world_position - position), 22.0);
    let lighting = (light(in.normal) + gleam) * gloom;
    return Fragment(view.clip_from_world * vec4(position, 1.0), lighting, position, in.uv.x);
}

// Rises and falls smoothly between 0 and 1, and costs less than a sine.
fn wave(x: f32) -> f32 {
    let ramp = abs(2.0 * fract(x) - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

// The grain follows the rim round, and wanders a little.
fn wood(position: vec3<f32>, across: f32, pixel: f32) -> vec3<f32> {
    let along = position.x + 1.3 * position.z;
    let rings = across * 2.3 + position.y * 3.0 + 0.3 * wave(along * 0.19) + 0.09 * wave(along * 0.53);
    let fine = (wave(rings * 6.7) - 0.5) * saturate(1.0 - 25.0 * pixel);
    return mix(DARK_WOOD, PALE_WOOD, 0.3 + 0.45 * wave(rings) + 0.24 * fine);
}

// The column's number on the north rim, and the row's on the west one.
fn numbering(at: vec2<f32>, pixel: f32) -> f32 {
    let is_north = at.y < 0.0;
    let along = select(at.y, at.x, is_north);
    let length = select(look.size.y, look.size.x, is_north);
    let out = select(at.x, at.y, is_north) + look.gap + 0.5 * look.rim;
    let number = floor(along) + look.origin;
    let hundreds = floor((number + 0.5) / 100.0);
    let tens = floor((number + 0.5) / 10.0);
    let digits = u32(number + 6.0 * tens + 96.0 * hundreds);
    let count = 1.0 + min(tens, 1.0) + min(hundreds, 1.0);
    let square = min(0.62 * look.rim, 1.1 / max(count, 1.7));
    let offset = select(vec2(out, fract(along) - 0.5), vec2(fract(along) - 0.5, out), is_north);
    let is_beside_board = along >= 0.0 && along < length;
    return number_cover(digits, count * f32(is_beside_board), upright(offset) / square, pixel / square);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.position.xz;
    let pixel = pixel_width(at);
    var colour = mix(wood(in.position, in.across, pixel), INLAY, numbering(at, pixel));
    let knock = look.knock.z * saturate(1.0 - distance(at, look.knock.xy) / KNOCK_REACH);
    colour = mix(colour, look.heading.rgb + 0.25, knock);
    return vec4(colour * in.lighting * die_shadow(at), 1.0);
}
