// A die with dented pips. With INSIDE it draws the far faces, which show when it is see-through.
// `tags.x` packs the faces, `tags.y` is 1 for the ghost, and `amounts.x` is how clear the die is.

#import dicewalk::common::{
    Vertex, scene, to_world, world_position, world_origin, to_clip, shine, upright, number_cover,
    pixel_width, fading
}

// The faces are in the order of `Side::ALL`.
const FACE_BITS: u32 = 3u;

const IVORY: vec3<f32> = vec3(0.95, 0.93, 0.88);
// The light on a face that looks each way. No two that are seen together are alike.
const FROM_ABOVE: vec3<f32> = vec3(1.03, 1.02, 0.99);
const FROM_NORTH_OR_SOUTH: vec3<f32> = vec3(0.86, 0.80, 0.73);
const FROM_EAST_OR_WEST: vec3<f32> = vec3(0.56, 0.60, 0.71);
const PIP_OFFSET: f32 = 0.222;
const PIP_RADIUS: f32 = 0.094;
const LONE_PIP_RADIUS: f32 = 0.16;
// The slope of a dent at its edge.
const DENT: f32 = 0.7;
const CLEAREST_OPACITY: f32 = 0.1;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec3<f32>,
    @location(1) local_normal: vec3<f32>,
    @location(2) position: vec3<f32>,
    // The die's own axes, in the world.
    @location(3) @interpolate(flat) x_axis: vec3<f32>,
    @location(4) @interpolate(flat) y_axis: vec3<f32>,
    @location(5) @interpolate(flat) centre: vec3<f32>,
    @location(6) @interpolate(flat) tags: vec2<u32>,
    @location(7) @interpolate(flat) clarity: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
    out.position = world_position(in);
    out.clip = to_clip(out.position);
    out.local = in.position;
    out.local_normal = in.normal;
    out.x_axis = to_world(in, vec4(1.0, 0.0, 0.0, 0.0));
    out.y_axis = to_world(in, vec4(0.0, 1.0, 0.0, 0.0));
    out.centre = world_origin(in);
    out.tags = in.tags;
    out.clarity = in.amounts.x;
    return out;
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

fn room_light(normal: vec3<f32>) -> vec3<f32> {
    let share = normal * normal;
    let upward = select(0.35, 1.0, normal.y > 0.0);
    return FROM_EAST_OR_WEST * share.x + FROM_ABOVE * share.y * upward + FROM_NORTH_OR_SOUTH * share.z;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let width = length(in.x_axis);
    let turn = mat3x3(in.x_axis, in.y_axis, cross(in.x_axis, in.y_axis) / width);
    let face = face_at(in.local);
    let pips = extractBits(in.tags.x, FACE_BITS * face.side, FACE_BITS);
    let smooth_normal = normalize(turn * in.local_normal);
    let body = select(IVORY, scene.ghost.rgb, in.tags.y == 1u);

#ifdef INSIDE
    // Only the bottom face is drawn, as its digit on its colour.
    let on_label = upright(in.position.xz - in.centre.xz) / width;
    let cover = number_cover(pips, f32(pips > 0u), on_label / 0.85, pixel_width(on_label));
    let bottom = mix(scene.tiles[pips].rgb, scene.digits[pips].rgb, cover);
    let is_bottom = smoothstep(0.9, 0.99, -smooth_normal.y);
    let is_edge = smoothstep(0.5, 0.75, -smooth_normal.y);
    return vec4(mix(body, bottom, is_bottom), in.clarity * mix(0.3, 1.0, is_edge));
#else
    let at = vec2(dot(in.local, face.across), dot(in.local, face.down));
    let pixel = 0.6 * length(fwidth(in.local));
    let radius = select(PIP_RADIUS, LONE_PIP_RADIUS, pips == 1u);
    let offset = from_pip(at, pips);
    let in_pip = saturate(0.5 + (radius - length(offset)) / pixel);
    let slope = turn * (face.across * offset.x + face.down * offset.y) / (width * radius);
    let normal = normalize(smooth_normal - slope * DENT * in_pip);

    // A dent is dark under its upper lip, and the sides darken towards the tile.
    let hollow = 1.0 - in_pip * saturate(0.45 * slope.y + 0.25 * dot(slope, slope));
    let low = 1.0 - 0.35 * saturate((in.centre.y - in.position.y) / width);
    let paint = mix(body, scene.pips[pips].rgb, in_pip);
    let colour = paint * room_light(normal) * hollow * low + 0.3 * shine(normal, in.position, 60.0);

    let flatness = max(max(abs(in.local_normal.x), abs(in.local_normal.y)), abs(in.local_normal.z));
    let on_edge = 1.0 - smoothstep(0.8, 1.0, flatness);
    let opacity = mix(1.0, CLEAREST_OPACITY + 0.55 * on_edge, in.clarity) * (1.0 - fading(in.centre.y));
    return vec4(colour, opacity);
#endif
}
