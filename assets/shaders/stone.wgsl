// A column, a keel, a brick or a shard, which fades into the sky with depth.
// `tags.x` is 1 with windows. `amounts.rgb` is the colour, and `amounts.w` how lit the windows are.

#import dicewalk::common::{Vertex, scene, world_position, world_normal, to_clip, light, pixel_width, fading}

// From the top of the tile down to the middle of a window's arch.
const ARCH_DEPTH: f32 = 0.64;
const WINDOW_HALF_WIDTH: f32 = 0.075;
const WINDOW_HEIGHT: f32 = 0.24;
const LAMP: vec3<f32> = vec3(1.0, 0.62, 0.17);
// The tile above shades this much of the wall.
const EAVES_DEPTH: f32 = 0.5;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
    // Along the wall from its middle, and down from the top of the tile.
    @location(1) on_wall: vec2<f32>,
    @location(2) height: f32,
    @location(3) @interpolate(flat) windows_and_lamps: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let normal = world_normal(in);
    // Walls take some light from the glow below.
    let glow = scene.sky.glow * scene.sky.glow * 0.22 * (1.0 - normal.y);
    let colour = in.amounts.rgb * (0.9 * light(normal) + glow);
    let along = dot(in.position.xz, in.normal.zx * vec2(1.0, -1.0));
    let has_window = f32(in.tags.x) * step(0.9, max(abs(in.normal.x), abs(in.normal.z)));
    let on_wall = vec2(along, -in.position.y);
    return Fragment(to_clip(position), colour, on_wall, position.y, vec2(has_window, in.amounts.w));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let has_window = in.windows_and_lamps.x;
    let lamps = in.windows_and_lamps.y;
    let below_arch = in.on_wall.y - ARCH_DEPTH;
    let to_arch = length(vec2(in.on_wall.x, min(below_arch, 0.0))) - WINDOW_HALF_WIDTH;
    let outside = max(to_arch, below_arch - WINDOW_HEIGHT);
    let window = has_window * saturate(0.5 - outside / pixel_width(in.on_wall));
    let halo = has_window * saturate(1.0 - outside / 0.3);

    let eaves = saturate((in.height + 0.2 + EAVES_DEPTH) / EAVES_DEPTH);
    var colour = in.colour * (1.0 - 0.6 * eaves * eaves) + LAMP * 0.1 * lamps * halo * halo;
    colour = mix(colour, mix(0.25 * colour, LAMP, lamps), window);
    return vec4(colour, 1.0 - fading(in.height));
}
