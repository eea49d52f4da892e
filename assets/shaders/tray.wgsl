// The walnut tray, with a brass line and the numbers of the rows and columns on its rim.
// u is the distance out from the inner wall, and v runs along the grain.

#import dicewalk::common::{
    Vertex, scene, world_position, to_clip, light, shine, upright, number_cover, pixel_width,
}

const PALE_WOOD: vec3<f32> = vec3(0.254, 0.093, 0.034);
const DARK_WOOD: vec3<f32> = vec3(0.076, 0.025, 0.011);
const BRASS: vec3<f32> = vec3(0.69, 0.41, 0.11);
const INLAY: vec3<f32> = vec3(0.92, 0.80, 0.58);
// The middle of the brass line, and its half width.
const LINE: vec2<f32> = vec2(0.045, 0.012);
const KNOCK_REACH: f32 = 1.3;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) lighting: vec3<f32>,
    @location(1) position: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) @interpolate(flat) is_top: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let is_chamfer = f32(in.normal.y > 0.1 && in.normal.y < 0.9);
    let gleam = 0.5 * shine(in.normal, position, 8.0) + 0.7 * is_chamfer;
    let lighting = (light(in.normal) + gleam) * (1.0 + 1.2 * position.y);
    return Fragment(to_clip(position), lighting, position, in.uv, step(0.9, in.normal.y));
}

// Rises and falls smoothly between 0 and 1, and costs less than a sine.
fn wave(x: f32) -> f32 {
    let ramp = abs(2.0 * fract(x) - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

// The grain runs along each side, and wanders a little.
fn wood(across: f32, along: f32, pixel: f32) -> vec3<f32> {
    let rings = across * 4.1 + 0.34 * wave(along * 0.17) + 0.1 * wave(along * 0.47 + across);
    let fine = (wave(rings * 6.7) - 0.5) * wave(along * 0.31 + rings * 2.3) * saturate(1.2 - 30.0 * pixel);
    return mix(DARK_WOOD, PALE_WOOD, 0.3 + 0.3 * wave(rings) + 0.42 * fine);
}

// The column's number on the north rim, and the row's on the west one.
fn numbering(at: vec2<f32>, pixel: f32) -> f32 {
    let is_north = at.y < 0.0;
    let along = select(at.y, at.x, is_north);
    let length = select(scene.size.y, scene.size.x, is_north);
    let out = select(at.x, at.y, is_north) + scene.gap + 0.57 * scene.rim;
    let number = floor(along) + scene.origin;
    let hundreds = floor((number + 0.5) / 100.0);
    let tens = floor((number + 0.5) / 10.0);
    let digits = u32(number + 6.0 * tens + 96.0 * hundreds);
    let count = 1.0 + min(tens, 1.0) + min(hundreds, 1.0);
    let square = min(0.68 * scene.rim, 1.1 / max(count, 1.7));
    let offset = select(vec2(out, fract(along) - 0.5), vec2(fract(along) - 0.5, out), is_north);
    let is_beside_board = along >= 0.0 && along < length;
    return number_cover(digits, count * f32(is_beside_board), upright(offset) / square, pixel / square);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.position.xz;
    let pixel = pixel_width(at);
    var colour = wood(in.uv.x - in.position.y, in.uv.y, pixel);
    let beyond = abs(at - 0.5 * scene.size) - 0.5 * scene.size;
    let mitre = saturate(1.0 - abs(beyond.x - beyond.y) / (1.2 * pixel)) * in.is_top;
    let brass = saturate(0.5 + (LINE.y - abs(in.uv.x - LINE.x)) / pixel);
    colour = mix(colour * (1.0 - 0.55 * mitre), BRASS, brass);
    colour = mix(colour, INLAY, numbering(at, pixel));

    let knock = scene.knock.z * saturate(1.0 - distance(at, scene.knock.xy) / KNOCK_REACH);
    colour = mix(colour, scene.heading.rgb + 0.5 * knock, knock);
    return vec4(colour * in.lighting, 1.0);
}
