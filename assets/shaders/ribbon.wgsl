// The die's path. Chevrons give its direction, and it pales from one end to the other.

#import bevy_pbr::mesh_functions::get_tag
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{Vertex, world_position, tag_colour}

const CHEVRONS_IN_A_CELL: f32 = 3.0;
const CHEVRON_COLOUR: vec3<f32> = vec3(0.95, 0.93, 0.85);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In cells along the ribbon, and from -1 to 1 across it.
    @location(0) at: vec2<f32>,
    @location(1) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = view.clip_from_world * vec4(world_position(in), 1.0);
    // A ribbon lies flat, so its normal is free to carry its opacity.
    return Fragment(clip, in.uv, vec4(tag_colour(get_tag(in.instance)), in.normal.y));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let stripe = (in.at.x + 0.06 * abs(in.at.y)) * CHEVRONS_IN_A_CELL;
    let chevron = saturate(0.5 + (0.085 - abs(fract(stripe) - 0.5)) / fwidth(stripe));
    let edge = saturate((1.0 - abs(in.at.y)) / fwidth(in.at.y));
    return vec4(mix(in.colour.rgb, CHEVRON_COLOUR, chevron), in.colour.a * edge);
}
