// A far tower, peak or tree, which rises out of the haze. The model hangs from 0 down to -1. u is a
// face's `Finish`, and `amounts.x` is how clearly the landmark stands out from the sky.

#import dicewalk::common::{Vertex, scene, world_position, world_normal, to_clip, light}
#import dicewalk::sky_colour::sky_colour

const ROOF: f32 = 1.0;
const LAMP: f32 = 2.0;
const LAMPLIGHT: vec3<f32> = vec3(1.5, 0.85, 0.3);

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
    @location(1) opacity: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = to_clip(world_position(in));
    var paint = select(scene.sky.wall, scene.sky.roof, in.uv.x == ROOF);
    paint = paint * paint * light(world_normal(in));
    if in.uv.x == LAMP {
        paint = mix(0.25 * paint, LAMPLIGHT, scene.sky.night);
    }
    let behind = sky_colour(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5);
    let root = mix(behind, sqrt(paint), in.amounts.x);
    return Fragment(clip, root * root, 2.2 * (in.position.y + 1.0));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let opacity = saturate(in.opacity);
    return vec4(in.colour, opacity * opacity);
}
