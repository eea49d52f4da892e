// A crack in a tile. u is the distance from its middle and v its half width. Its amounts are its colour.

#import dicewalk::common::{Vertex, world_position, to_clip}
#import dicewalk::backdrop::fading

const OPACITY: f32 = 0.72;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let colour = vec4(in.amounts.rgb, OPACITY * (1.0 - fading(position.y)));
    return Fragment(to_clip(position), in.uv, colour);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = fwidth(in.uv.x);
    // Where it is thinner than a pixel, it is fainter.
    let cover = saturate(0.5 + (in.uv.y - abs(in.uv.x)) / pixel) * saturate(3.0 * in.uv.y / pixel);
    return vec4(in.colour.rgb, in.colour.a * cover);
}
