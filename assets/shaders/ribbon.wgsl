// The die's path. Chevrons give its direction, and it pales from one end to the other.

#import bevy_pbr::mesh_functions::get_tag
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{Vertex, world_position, tag_colour}

const CHEVRONS_IN_A_CELL: f32 = 2.0;
const CHEVRON_SLANT: f32 = 0.075;
const CHEVRON_HALF_WIDTH: f32 = 0.045;
// Across the ribbon, its hem begins here.
const HEM: f32 = 0.68;
const STITCH: vec3<f32> = vec3(0.010, 0.050, 0.045);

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
    let pixel = fwidth(in.at.y);
    let stripe = (in.at.x + CHEVRON_SLANT * abs(in.at.y)) * CHEVRONS_IN_A_CELL;
    let chevron = saturate(0.5 + (CHEVRON_HALF_WIDTH - abs(fract(stripe) - 0.5)) / fwidth(stripe));
    let hem = 0.8 * saturate(0.5 + (abs(in.at.y) - HEM) / pixel);
    let edge = saturate((1.0 - abs(in.at.y)) / pixel);
    return vec4(mix(in.colour.rgb, STITCH, max(chevron, hem)), in.colour.a * edge);
}
