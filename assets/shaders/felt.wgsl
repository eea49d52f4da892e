// The pool of light on the felt, the tray's shadow in it, and the dark floor inside the tray.
// The model is a disc of radius 1.

#import dicewalk::common::{Vertex, scene, world_position, to_clip, box_distance, speckle}

const LIT_FELT: vec3<f32> = vec3(0.028, 0.190, 0.150);
const TRAY_FLOOR: vec3<f32> = vec3(0.012, 0.006, 0.004);
const SHADOW_OFFSET: vec2<f32> = vec2(0.10, -0.03);
const SHADOW_SOFTNESS: f32 = 0.34;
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
    return Fragment(to_clip(position), position.xz - 0.5 * scene.size, in.position.xz);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pool = saturate(0.98 - dot(in.in_pool, in.in_pool));
    // The felt's grain also hides colour banding.
    let nap = 1.0 + NAP * (speckle(in.clip.xy) - 0.5);
    let colour = mix(scene.felt.rgb, LIT_FELT, pool * pool * nap);

    let from_tray = box_distance(in.at - SHADOW_OFFSET, 0.5 * scene.size + scene.gap + scene.rim, 0.1);
    let shade = saturate(0.8 - from_tray / SHADOW_SOFTNESS) * f32(scene.rim > 0.0);
    let is_inside = scene.rim > 0.0 && from_tray < -0.6 * scene.rim;
    return vec4(select(colour * (1.0 - 0.8 * shade * shade), TRAY_FLOOR, is_inside), 1.0);
}
