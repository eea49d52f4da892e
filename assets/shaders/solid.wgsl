// A small thing of one colour, such as the arrow or a gem. The colour is its tag.

#import bevy_pbr::mesh_functions::get_tag
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{Vertex, world_position, world_normal, light, shine, tag_colour}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let normal = world_normal(in);
    let gleam = 0.25 * shine(normal, normalize(view.world_position - position), 18.0);
    let colour = tag_colour(get_tag(in.instance)) * light(normal) + gleam;
    return Fragment(view.clip_from_world * vec4(position, 1.0), colour);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
