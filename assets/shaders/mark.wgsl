// A mark that lies on a tile, drawn on a square from -0.5 to 0.5.
// `tags.x` is the shape, `tags.y` the digit of a FACE, and `amounts` the colour.

#import dicewalk::common::{
    Vertex, scene, world_position, to_clip, box_distance, upright, number_cover,
    pixel_width, fading,
}

const FRAME: u32 = 0u;
const DASHES: u32 = 1u;
const RING: u32 = 2u;
const BRACKETS: u32 = 3u;
const CHEVRON: u32 = 4u;
const FACE: u32 = 5u;
const GLOW: u32 = 6u;
const GLINT: u32 = 7u;
const GHOST: u32 = 8u;
const CROSS: u32 = 9u;
const WALL: u32 = 10u;
const DOT: u32 = 11u;

const OUTLINE: vec3<f32> = vec3(0.008, 0.014, 0.013);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) at: vec2<f32>,
    @location(1) @interpolate(flat) tags: vec2<u32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let colour = vec4(in.amounts.rgb, 1.0 - fading(position.y));
    return Fragment(to_clip(position), in.position.xz, in.tags, colour);
}

// The distance from `at` to the shape. Negative inside.
fn shape_distance(shape: u32, at: vec2<f32>, pixel: f32) -> f32 {
    let folded = abs(at);
    let frame = abs(box_distance(at, vec2(0.425), 0.08));
    switch shape {
        case FRAME: { return frame - 0.026; }
        case DASHES: {
            let dash = abs(fract(min(folded.x, folded.y) * 4.6 + 0.5) - 0.5) / 4.6;
            return max(frame - 0.022, dash - 0.062);
        }
        case RING: { return abs(box_distance(at, vec2(0.45), 0.05)) - 1.1 * pixel; }
        case BRACKETS: { return max(frame - max(0.026, 1.6 * pixel), 0.26 - min(folded.x, folded.y)); }
        case CHEVRON: {
            let from_tip = vec2(0.16 - at.x, folded.y);
            let arm = clamp(0.5 * (from_tip.x + from_tip.y), 0.0, 0.3);
            return distance(from_tip, vec2(arm)) - 0.1;
        }
        case GHOST: { return frame - 0.02; }
        case CROSS: { return max(abs(folded.x - folded.y) * 0.707 - 0.05, length(at) - 0.36); }
        case WALL: { return folded.x - 0.3; }
        case DOT: { return length(at) - 0.3; }
        default: { return box_distance(upright(at), vec2(0.39), 0.2); }
    }
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_width(in.at);
    let shape = in.tags.x;
    var colour = in.colour.rgb;
    if shape == GLOW || shape == GLINT {
        let near = saturate(1.0 - 2.0 * length(in.at));
        let rays = saturate(1.0 - 500.0 * abs(in.at.x * in.at.y));
        return vec4(colour, in.colour.a * near * select(0.7 * near, rays, shape == GLINT));
    }
    if shape == FACE {
        let cover = number_cover(in.tags.y, 1.0, upright(in.at) / 0.8, pixel / 0.8);
        colour = mix(colour, scene.digits[in.tags.y].rgb, cover);
    }
    // A dark outline keeps any colour clear on any tile.
    let outside = shape_distance(shape, in.at, pixel);
    let fill = saturate(0.5 - outside / pixel);
    let outline = select(0.65, 0.3, shape == DOT) * saturate(1.7 - outside / pixel);
    // A ghost has a pale edge, since a sky can have the colour of its tile.
    colour = mix(colour, vec3(1.0), 0.8 * fill * f32(shape == GHOST));
    let body = 0.55 * f32(shape == GHOST && box_distance(in.at, vec2(0.425), 0.08) < 0.0);
    return vec4(mix(OUTLINE, colour, max(fill, f32(body > 0.0))), in.colour.a * max(max(fill, body), outline));
}
