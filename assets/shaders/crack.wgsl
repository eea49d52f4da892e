// A crack in a tile. u is the distance from its middle and v its half width. Its amounts are its colour.

#import dicewalk::common::{Vertex, world_position, to_world, to_clip}
#import dicewalk::tile_paint::label_slide
#import dicewalk::backdrop::fading

const OPACITY: f32 = 0.85;
const LIP: vec3<f32> = vec3(1.0, 0.97, 0.92);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    @location(2) from_digit: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = world_position(in);
    let colour = vec4(in.amounts.rgb, OPACITY * (1.0 - fading(position.y)));
    // A crack starts on the edge of its tile, and runs inwards along its x.
    let centre = floor(to_world(in, vec4(0.1, 0.0, 0.0, 1.0)).xz) + 0.5;
    return Fragment(to_clip(position), in.uv, colour, position.xz - centre - label_slide(centre));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = fwidth(in.uv.x);
    // It is fainter where it is thinner than a pixel, and gives way to a digit that has slid over it.
    let strength = saturate(3.0 * in.uv.y / pixel) * smoothstep(0.2, 0.25, length(in.from_digit));
    let cover = saturate(0.5 + (in.uv.y - abs(in.uv.x)) / pixel);
    // One lip catches the light, which gives it depth.
    let lip = saturate(0.5 + (0.55 * in.uv.y - abs(in.uv.x - 1.5 * in.uv.y)) / pixel);
    let colour = mix(LIP, in.colour.rgb, cover);
    return vec4(colour, in.colour.a * strength * max(cover, 0.5 * lip));
}
