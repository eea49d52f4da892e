// The pool of light on the felt, the tray's shadow in it, and the dark floor inside the tray.
// Beyond the pool the felt is the clear colour, which costs nothing.

#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{Vertex, look, world_position, box_distance}

const LIT_FELT: vec3<f32> = vec3(0.030, 0.200, 0.160);
const TRAY_FLOOR: vec3<f32> = vec3(0.020, 0.009, 0.004);
const SHADOW_OFFSET: vec2<f32> = vec2(0.20, 0.02);
const NAP: f32 = 0.12;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // From the middle of the tray.
    @location(0) at: vec2<f32>,
    // The same, in radii of the pool.
    @location(1) in_pool: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let clip = view.clip_from_world * vec4(position, 1.0);
    let at = position.xz - 0.5 * look.size;
    return Fragment(clip, at, at / look.pool);
}

// A different value from 0 to 1 for each pixel. It is the felt's nap, and it hides banding.
fn speckle(pixel: vec2<f32>) -> f32 {
    let mixed = fract(pixel * vec2(0.1031, 0.1973));
    let stirred = mixed + dot(mixed, mixed.yx + 33.33);
    return fract(stirred.x * stirred.y);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pool = saturate(1.0 - dot(in.in_pool, in.in_pool));
    let nap = 1.0 + NAP * (speckle(in.clip.xy) - 0.5);
    var colour = mix(look.felt.rgb, LIT_FELT, pool * pool * nap);

    let has_tray = look.rim > 0.0;
    let half_tray = 0.5 * look.size + look.gap + look.rim;
    let from_tray = box_distance(in.at - SHADOW_OFFSET, half_tray, look.rim + 0.2);
    let shade = saturate(0.8 - from_tray / (0.5 + 0.5 * look.rim)) * f32(has_tray);
    colour *= 1.0 - 0.82 * shade * shade;
    let is_inside = has_tray && all(abs(in.at) < 0.5 * look.size + 2.0 * look.gap);
    return vec4(select(colour, TRAY_FLOOR, is_inside), 1.0);
}
