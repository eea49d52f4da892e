// A cloud: a flat strip that faces the camera, bright along its top and fading out below.
// u is the distance below the top, and v the opacity. `amounts.x` is the whole cloud's opacity.

#import dicewalk::common::{Vertex, scene, world_position, to_clip}
#import dicewalk::sky_colour::sky_colour

// In widths of the cloud.
const SOFT_EDGE: f32 = 0.009;
const LIT_DEPTH: f32 = 0.11;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) shade: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) @interpolate(flat) lit: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = to_clip(world_position(in));
    let behind = sky_colour(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5);
    let shade = mix(behind, scene.sky.cloud, 0.4);
    return Fragment(clip, shade * shade, in.uv * vec2(1.0, in.amounts.x), scene.sky.cloud * scene.sky.cloud);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let lit = saturate(1.0 - in.uv.x / LIT_DEPTH);
    return vec4(mix(in.shade, in.lit, lit * lit), in.uv.y * saturate(in.uv.x / SOFT_EDGE));
}
