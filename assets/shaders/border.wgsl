// Rounds the corners of the viewport, where a board that overflows it is cut off.
// `amounts.x` is the border's strength.

#import dicewalk::common::{Vertex, scene, box_distance, pixel_width}

// In logical pixels.
const CORNER_RADIUS: f32 = 14.0;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In logical pixels from the middle of the viewport.
    @location(0) at: vec2<f32>,
    @location(1) @interpolate(flat) strength: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let corner = in.position.xy;
    let inset = 0.5 * CORNER_RADIUS;
    let inner = mix(scene.viewport.xy + inset, scene.viewport.zw - inset, corner);
    let pixel = mix(inner, corner * scene.window, in.position.z);
    let clip = (2.0 * pixel / scene.window - 1.0) * vec2(1.0, -1.0);
    let middle = 0.5 * (scene.viewport.xy + scene.viewport.zw);
    return Fragment(vec4(clip, 1.0, 1.0), pixel - middle, in.amounts.x);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let outside = box_distance(in.at, 0.5 * (scene.viewport.zw - scene.viewport.xy), CORNER_RADIUS);
    let pixel = pixel_width(in.at);
    // A thin dark edge makes the viewport look like the panels beside it.
    let colour = scene.felt.rgb * mix(0.25, 1.0, saturate(0.5 + outside / pixel));
    return vec4(colour, in.strength * saturate(0.5 + (outside + 2.0) / pixel));
}
