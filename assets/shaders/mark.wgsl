// A mark that lies on a tile, drawn on a square from -0.5 to 0.5.

#import bevy_pbr::mesh_functions::get_tag
#import bevy_pbr::mesh_view_bindings::view
#import dicewalk::common::{
    Vertex, look, world_position, box_distance, upright, number_cover, pixel_width, tag_colour,
}

// Above the colour, the tag holds a shape and a number. `marks.rs` writes them.
const SHAPE_AT: u32 = 24u;
const NUMBER_AT: u32 = 28u;
const FRAME: u32 = 0u;
const DASHES: u32 = 1u;
const RING: u32 = 2u;
const CROSS: u32 = 3u;
const CHEVRON: u32 = 4u;
const FACE: u32 = 5u;

const OUTLINE: vec3<f32> = vec3(0.008, 0.014, 0.013);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) at: vec2<f32>,
    @location(1) @interpolate(flat) tag: u32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = view.clip_from_world * vec4(world_position(in), 1.0);
    return Fragment(clip, in.position.xz, get_tag(in.instance));
}

// Negative inside.
fn shape_distance(shape: u32, at: vec2<f32>) -> f32 {
    let folded = abs(at);
    let frame = abs(box_distance(at, vec2(0.415), 0.13));
    switch shape {
        case FRAME: { return frame - 0.035; }
        case DASHES: {
            let dash = abs(fract(min(folded.x, folded.y) * 4.6 + 0.5) - 0.5) / 4.6;
            return max(frame - 0.022, dash - 0.062);
        }
        case RING: { return abs(length(at) - 0.45) - 0.02; }
        case CROSS: {
            let arm = clamp(0.5 * (folded.x + folded.y), 0.0, 0.3);
            return distance(folded, vec2(arm)) - 0.11;
        }
        case CHEVRON: {
            let from_tip = vec2(0.16 - at.x, folded.y);
            let arm = clamp(0.5 * (from_tip.x + from_tip.y), 0.0, 0.3);
            return distance(from_tip, vec2(arm)) - 0.1;
        }
        default: { return box_distance(at, vec2(0.42), 0.16); }
    }
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.at);
    let shape = extractBits(in.tag, SHAPE_AT, 4u);
    let outside = shape_distance(shape, in.at);
    var colour = tag_colour(in.tag);
    if shape == FACE {
        let number = in.tag >> NUMBER_AT;
        let cover = number_cover(number, 1.0, upright(in.at) / 0.82, pixel / 0.82);
        colour = mix(colour, look.digits[number].rgb, cover);
    }
    // A dark outline keeps any colour clear on any tile.
    let fill = saturate(0.5 - outside / pixel);
    let outline = 0.65 * saturate(1.7 - outside / pixel);
    return vec4(mix(OUTLINE, colour, fill), max(fill, outline));
}
