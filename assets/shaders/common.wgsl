// What every surface shares: the uniform, the light, the die's shadow and the digits.
// East is +x, up is +y and south is +z. A cell is one unit wide, and the tiles' tops are at 0.

#define_import_path dicewalk::common

// The sky's colours are square roots of linear light, so that a blend of two looks even.
struct Sky {
    top: vec3<f32>,
    // How brightly the stars and the lamps shine.
    night: f32,
    middle: vec3<f32>,
    // How far the sun has risen on a win.
    sunrise: f32,
    bottom: vec3<f32>,
    // How far the orbit has moved the stars, in widths of the window.
    stars_turned: f32,
    glow: vec3<f32>,
    cloud: vec3<f32>,
    wall: vec3<f32>,
    roof: vec3<f32>,
}

struct Scene {
    clip_from_world: mat4x4<f32>,
    // Colours, indexed by a tile's number.
    tiles: array<vec4<f32>, 10>,
    digits: array<vec4<f32>, 10>,
    pips: array<vec4<f32>, 10>,
    sky: Sky,
    felt: vec4<f32>,
    gold: vec4<f32>,
    heading: vec4<f32>,
    ghost: vec4<f32>,
    // The colour of an island's floor. Alpha is 1 on an island and 0 on the table.
    stone: vec4<f32>,
    // The die's footprint: x and z of its centre, then its half size.
    footprint: vec4<f32>,
    // The corners of what the panels leave, in logical pixels.
    viewport: vec4<f32>,
    eye: vec3<f32>,
    // How much the tiles far from the die are dimmed.
    spotlight: f32,
    // Where the arrow strikes the rim, as x, z and strength.
    knock: vec3<f32>,
    // Multiplies all light.
    sunlight: vec3<f32>,
    // From the die's foot to the point that its top hides.
    hidden: vec2<f32>,
    // The point that the arrow hides.
    arrow: vec2<f32>,
    // The board's size, in columns and rows.
    size: vec2<f32>,
    // The direction on the board that digits take for their right.
    right: vec2<f32>,
    // The window's size, in logical pixels.
    window: vec2<f32>,
    // The gap between the tiles and the tray's rim, and the rim's width.
    gap: f32,
    rim: f32,
    // The number of the first row and column.
    origin: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var glyphs: texture_2d<f32>;
@group(0) @binding(2) var glyph_sampler: sampler;

// A vertex of a model, and the instance that it is drawn for.
struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // The rows of the matrix that places the model.
    @location(3) to_x: vec4<f32>,
    @location(4) to_y: vec4<f32>,
    @location(5) to_z: vec4<f32>,
    @location(6) tags: vec2<u32>,
    @location(7) amounts: vec4<f32>,
}

const TO_LIGHT: vec3<f32> = vec3(-0.47, 0.80, 0.375);
const SUN: vec3<f32> = vec3(0.60, 0.57, 0.52);
const SKYLIGHT: vec3<f32> = vec3(0.52, 0.545, 0.585);
const BOUNCED: vec3<f32> = vec3(0.30, 0.30, 0.33);
// The way that shadows fall, and how far the die's reaches for each cell of its half width.
const SHADOW_WAY: vec2<f32> = vec2(0.814, -0.581);
const SHADOW_LENGTH: f32 = 1.25;
const SHADOW_COLOUR: vec3<f32> = vec3(0.40, 0.41, 0.56);
const CONTACT_WIDTH: f32 = 0.085;
// Depths below the tiles' tops at which things start to fade into the sky, and are gone.
const FADING_DEPTH: f32 = 0.6;
const FADED_DEPTH: f32 = 2.8;

// These match `glyphs.rs`.
const GLYPH_COUNT: f32 = 10.0;
const GLYPH_SPREAD: f32 = 0.25;
// The room that one digit of a number takes, as a part of its square.
const DIGIT_ADVANCE: f32 = 0.64;

fn to_world(in: Vertex, local: vec4<f32>) -> vec3<f32> {
    return vec3(dot(in.to_x, local), dot(in.to_y, local), dot(in.to_z, local));
}

fn world_position(in: Vertex) -> vec3<f32> {
    return to_world(in, vec4(in.position, 1.0));
}

fn world_normal(in: Vertex) -> vec3<f32> {
    return normalize(to_world(in, vec4(in.normal, 0.0)));
}

fn world_origin(in: Vertex) -> vec3<f32> {
    return vec3(in.to_x.w, in.to_y.w, in.to_z.w);
}

fn to_clip(position: vec3<f32>) -> vec4<f32> {
    return scene.clip_from_world * vec4(position, 1.0);
}

// One warm sun and a cool sky. A level surface gets about 1.
fn light(normal: vec3<f32>) -> vec3<f32> {
    let ambient = mix(BOUNCED, SKYLIGHT, 0.5 + 0.5 * normal.y);
    return scene.sunlight * (ambient + SUN * saturate(dot(normal, TO_LIGHT)));
}

// How far a thing at `height` has faded into the sky, from 0 to 1.
fn fading(height: f32) -> f32 {
    let depth = saturate((-height - FADING_DEPTH) / (FADED_DEPTH - FADING_DEPTH));
    return depth * (0.6 + depth * (1.8 - 1.4 * depth));
}

fn shine(normal: vec3<f32>, position: vec3<f32>, tightness: f32) -> f32 {
    let halfway = normalize(normalize(scene.eye - position) + TO_LIGHT);
    return pow(saturate(dot(normal, halfway)), tightness);
}

// The distance from `at` to a rounded box. Negative inside.
fn box_distance(at: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let outside = abs(at) - half_size + radius;
    return length(max(outside, vec2(0.0))) + min(max(outside.x, outside.y), 0.0) - radius;
}

// What to multiply a colour by. The die's footprint is swept away from the light, softening as it
// goes, and is darkest where the die touches.
fn die_shadow(at: vec2<f32>) -> vec3<f32> {
    let half_size = scene.footprint.zw;
    let from_die = at - scene.footprint.xy;
    let half_sweep = 0.5 * SHADOW_LENGTH * min(half_size.x, half_size.y) * SHADOW_WAY;
    let to_sides = abs(from_die - half_sweep) - half_size - abs(half_sweep);
    let along = dot(from_die, SHADOW_WAY);
    let across = abs(dot(from_die, vec2(SHADOW_WAY.y, -SHADOW_WAY.x)));
    let to_flanks = across - 0.9 * dot(half_size, abs(SHADOW_WAY.yx));
    let outside = max(length(max(to_sides + 0.2, vec2(0.0))) - 0.16, to_flanks);
    let cast_shade = saturate(0.5 - outside / (0.02 + 0.17 * max(along, 0.0)));
    let to_foot = length(max(abs(from_die) - half_size + 0.13, vec2(0.0))) - 0.1;
    let contact = saturate(1.0 - to_foot / CONTACT_WIDTH);
    let shade = cast_shade * (1.0 - 0.35 * saturate(along)) + 0.45 * contact * contact;
    return 1.0 - (1.0 - SHADOW_COLOUR) * shade;
}

// A different value from 0 to 1 for each point.
fn speckle(point: vec2<f32>) -> f32 {
    let mixed = fract(point * vec2(0.1031, 0.1973));
    let stirred = mixed + dot(mixed, mixed.yx + 33.33);
    return fract(stirred.x * stirred.y);
}

// From the board's axes to those of upright text, whose y points down.
fn upright(offset: vec2<f32>) -> vec2<f32> {
    return vec2(dot(offset, scene.right), dot(offset, vec2(-scene.right.y, scene.right.x)));
}

// How many digits a number has. `digits` holds four bits for each decimal digit.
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
