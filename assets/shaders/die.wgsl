// A die with dented pips. With INSIDE it draws the far faces, which show when it is see-through.

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{
    Vertex, look, world_position, light, shine, upright, number_cover, pixel_width,
}

// The layout of the tag, which `die.rs` writes. The faces are in the order of `Side::ALL`.
const FACE_BITS: u32 = 3u;
const CLARITY_AT: u32 = 18u;
const CLARITY_BITS: u32 = 6u;
const IS_GHOST_AT: u32 = 24u;

const IVORY: vec3<f32> = vec3(0.95, 0.93, 0.88);
const PIP_OFFSET: f32 = 0.222;
const PIP_RADIUS: f32 = 0.098;
const LONE_PIP_RADIUS: f32 = 0.16;
// The slope of a dent at its edge.
const DENT: f32 = 0.85;
const CLEAREST_OPACITY: f32 = 0.1;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec3<f32>,
    @location(1) local_normal: vec3<f32>,
    @location(2) position: vec3<f32>,
    @location(3) @interpolate(flat) instance: u32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let clip = view.clip_from_world * vec4(position, 1.0);
    return Fragment(clip, in.position, in.normal, position, in.instance);
}

struct Face {
    side: u32,
    across: vec3<f32>,
    down: vec3<f32>,
}

fn face_at(local: vec3<f32>) -> Face {
    let size = abs(local);
    if size.y >= size.x && size.y >= size.z {
        return Face(select(1u, 0u, local.y > 0.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0));
    }
    if size.z >= size.x {
        return Face(select(2u, 4u, local.z > 0.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0));
    }
    return Face(select(5u, 3u, local.x > 0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, 1.0, 0.0));
}

fn nearer(best: vec2<f32>, other: vec2<f32>, exists: bool) -> vec2<f32> {
    return select(best, other, exists && dot(other, other) < dot(best, best));
}

// From the centre of the nearest pip to `at`.
fn from_pip(at: vec2<f32>, pips: u32) -> vec2<f32> {
    let corner = sign(at) * PIP_OFFSET;
    var offset = nearer(vec2(1.0), at, (pips & 1u) == 1u);
    offset = nearer(offset, at - corner, pips >= 4u || (pips >= 2u && at.x * at.y > 0.0));
    return nearer(offset, at - vec2(corner.x, 0.0), pips == 6u);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let tag = get_tag(in.instance);
    let world_from_local = get_world_from_local(in.instance);
    let clarity = f32(extractBits(tag, CLARITY_AT, CLARITY_BITS)) / f32((1u << CLARITY_BITS) - 1u);
    let is_ghost = extractBits(tag, IS_GHOST_AT, 1u) == 1u;

    let face = face_at(in.local);
    let pips = extractBits(tag, FACE_BITS * face.side, FACE_BITS);
    let at = vec2(dot(in.local, face.across), dot(in.local, face.down));
    let pixel = 0.7 * length(fwidth(in.local));
    let radius = select(PIP_RADIUS, LONE_PIP_RADIUS, pips == 1u);
    let offset = from_pip(at, pips);
    let in_pip = saturate(0.5 + (radius - length(offset)) / pixel);

    let smooth_normal = normalize((world_from_local * vec4(in.local_normal, 0.0)).xyz);
    let slope = (face.across * offset.x + face.down * offset.y) * DENT * in_pip / radius;
    let normal = normalize((world_from_local * vec4(normalize(in.local_normal) - slope, 0.0)).xyz);
    let to_eye = normalize(view.world_position - in.position);
    let facing = abs(dot(smooth_normal, to_eye));
    let body = select(IVORY, look.ghost.rgb, is_ghost);

#ifdef INSIDE
    // Only the bottom face is drawn, as its digit on its colour.
    let width = length(world_from_local[0].xyz);
    let on_label = upright(in.position.xz - world_from_local[3].xz) / width;
    let cover = number_cover(pips, f32(pips > 0u), on_label / 0.85, pixel_width(on_label));
    let bottom = mix(look.tiles[pips].rgb, look.digits[pips].rgb, cover);
    let is_bottom = smoothstep(0.9, 0.99, -smooth_normal.y);
    let is_edge = smoothstep(0.5, 0.75, -smooth_normal.y);
    return vec4(mix(body, bottom, is_bottom), clarity * mix(0.3, 1.0, is_edge));
#else
    // A face turned from the sun is still lit by the room, so that all three can be read.
    let room = 0.2 * (1.0 - abs(normal.y));
    let hollow = 1.0 - 0.3 * in_pip * smoothstep(0.55, 1.0, length(offset) / radius);
    let colour = mix(body, look.pips[pips].rgb, in_pip) * (light(normal) + room) * hollow;
    let gleam = 0.3 * shine(normal, to_eye, 50.0);
    // On a rounded edge the distance to the outline grows with the square of `facing`, which
    // smooths the outline even without multisampling.
    let coverage = saturate(facing * facing / max(fwidth(facing * facing), 1e-5));
    let on_edge = 1.0 - smoothstep(0.8, 1.0, max(max(abs(in.local_normal.x), abs(in.local_normal.y)), abs(in.local_normal.z)));
    let opacity = mix(1.0, CLEAREST_OPACITY + 0.55 * on_edge, clarity);
    return vec4(colour * (0.82 + 0.18 * saturate(facing * 4.0)) + gleam, opacity * coverage);
#endif
}
