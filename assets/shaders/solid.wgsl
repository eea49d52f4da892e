// A small thing of one colour, such as the arrow or a gem. `amounts` is the colour, and u is how
// much paler a facet is.

#import dicewalk::common::{Vertex, world_position, world_normal, to_clip, light, shine}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let normal = world_normal(in);
    let gleam = 0.5 * (1.0 - normal.y * normal.y) * shine(normal, position, 14.0);
    let paint = mix(in.amounts.rgb, vec3(1.0), in.uv.x);
    return Fragment(to_clip(position), paint * (0.42 + 0.6 * light(normal)) + gleam);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
