// What every surface shares: the uniform, the light, the die's shadow and the digits.
// East is +x, up is +y and south is +z. A cell is one unit wide, and the tiles' tops are at 0.

#define_import_path dicewalk::common

#import bevy_pbr::mesh_functions::get_world_from_local

struct Look {
    // By number. Tile 0 is plain floor.
    tiles: array<vec4<f32>, 10>,
    digits: array<vec4<f32>, 10>,
    pips: array<vec4<f32>, 10>,
    felt: vec4<f32>,
    gold: vec4<f32>,
    heading: vec4<f32>,
    ghost: vec4<f32>,
    // Places that digits slide away from, as x, z and reach.
    obstacles: array<vec4<f32>, 2>,
    // The die's footprint: x and z of its centre, then its half size.
    footprint: vec4<f32>,
    // Where the arrow strikes the rim, as x, z and strength.
    knock: vec3<f32>,
    // How much the tiles far from the die are dimmed.
    spotlight: f32,
    // In columns and rows.
    size: vec2<f32>,
    // The radii of the pool of light.
    pool: vec2<f32>,
    // The direction on the board that digits take for their right.
    right: vec2<f32>,
    // The tray's inner edge from the tiles, and its width.
    gap: f32,
    rim: f32,
    // The number of the first row and column.
    origin: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var glyphs: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var glyph_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

const TO_LIGHT: vec3<f32> = vec3(-0.46, 0.80, 0.385);
const SUN: vec3<f32> = vec3(0.60, 0.57, 0.52);
const SKY: vec3<f32> = vec3(0.52, 0.545, 0.585);
const GROUND: vec3<f32> = vec3(0.30, 0.30, 0.29);
// From the die's foot to the far end of its shadow.
const SHADOW_REACH: vec2<f32> = vec2(0.40, -0.14);
const SHADOW_COLOUR: vec3<f32> = vec3(0.34, 0.37, 0.47);

// These match `glyphs.rs`.
const GLYPH_COUNT: f32 = 10.0;
const GLYPH_SPREAD: f32 = 0.25;
// The room that one digit of a number takes, as a part of its square.
const DIGIT_ADVANCE: f32 = 0.64;

fn world_position(in: Vertex) -> vec3<f32> {
    return (get_world_from_local(in.instance) * vec4(in.position, 1.0)).xyz;
}

fn world_normal(in: Vertex) -> vec3<f32> {
    return normalize((get_world_from_local(in.instance) * vec4(in.normal, 0.0)).xyz);
}

// One warm sun and a cool sky. A level surface gets about 1.
fn light(normal: vec3<f32>) -> vec3<f32> {
    let ambient = mix(GROUND, SKY, 0.5 + 0.5 * normal.y);
    return ambient + SUN * saturate(dot(normal, TO_LIGHT));
}

fn shine(normal: vec3<f32>, to_eye: vec3<f32>, tightness: f32) -> f32 {
    return pow(saturate(dot(normal, normalize(to_eye + TO_LIGHT))), tightness);
}

// Negative inside.
fn box_distance(at: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let outside = abs(at) - half_size + radius;
    return length(max(outside, vec2(0.0))) + min(max(outside.x, outside.y), 0.0) - radius;
}

// What to multiply a colour by. The die's footprint is swept away from the light and softens as it goes.
fn die_shadow(at: vec2<f32>) -> vec3<f32> {
    let from_die = at - look.footprint.xy;
    let along = saturate(dot(from_die, SHADOW_REACH) / dot(SHADOW_REACH, SHADOW_REACH));
    let outside = max(abs(from_die - SHADOW_REACH * along) - look.footprint.zw + 0.15, vec2(0.0));
    let softness = 0.32 + 0.06 * along;
    let shade = saturate(1.0 - dot(outside, outside) / (softness * softness));
    return mix(vec3(1.0), SHADOW_COLOUR, shade * shade * (1.0 - 0.25 * along));
}

// From the board's axes to those of upright text, whose y points down.
fn upright(offset: vec2<f32>) -> vec2<f32> {
    return vec2(dot(offset, look.right), dot(offset, vec2(-look.right.y, look.right.x)));
}

// A number is passed as four bits for each of its digits.
fn digit_count(digits: u32) -> f32 {
    return f32(firstLeadingBit(digits | 1u) / 4u + 1u);
}

// How much of a pixel the number covers. `at` and `pixel` are in squares, from the number's centre.
fn number_cover(digits: u32, count: f32, at: vec2<f32>, pixel: f32) -> f32 {
    let from_right = 0.5 * count - at.x / DIGIT_ADVANCE;
    if abs(at.y) > 0.45 || from_right < 0.0 || from_right >= count {
        return 0.0;
    }
    let digit = f32((digits >> (4u * u32(from_right))) & 15u);
    let across = 0.5 + (0.5 - fract(from_right)) * DIGIT_ADVANCE;
    let uv = vec2((digit + across) / GLYPH_COUNT, 0.5 + at.y);
    let outside = (textureSampleLevel(glyphs, glyph_sampler, uv, 0.0).r - 0.5) * GLYPH_SPREAD;
    return saturate(0.5 - outside / pixel);
}

// The width of a pixel, in the units of `at`.
fn pixel_width(at: vec2<f32>) -> f32 {
    let change = abs(dpdx(at)) + abs(dpdy(at));
    return 0.42 * (change.x + change.y);
}

// The colour in the low 24 bits of a tag.
fn tag_colour(tag: u32) -> vec3<f32> {
    return pow(unpack4x8unorm(tag).rgb, vec3(2.2));
}
