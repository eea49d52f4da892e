// Rounds the corners of the viewport, where a board that overflows it is cut off.
// Its amounts are its strength and the corners' radius in logical pixels.

#import dicewalk::common::{Vertex, look, box_distance, pixel_width}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In logical pixels from the middle of the viewport.
    @location(0) at: vec2<f32>,
    @location(1) @interpolate(flat) amounts: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let corner = in.position.xy;
    let inset = 0.5 * in.amounts.y;
    let inner = mix(look.viewport.xy + inset, look.viewport.zw - inset, corner);
    let pixel = mix(inner, corner * look.window, in.position.z);
    let clip = (2.0 * pixel / look.window - 1.0) * vec2(1.0, -1.0);
    let middle = 0.5 * (look.viewport.xy + look.viewport.zw);
    return Fragment(vec4(clip, 1.0, 1.0), pixel - middle, in.amounts.xy);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let outside = box_distance(in.at, 0.5 * (look.viewport.zw - look.viewport.xy), in.amounts.y);
    let pixel = pixel_width(in.at);
    // A thin dark edge makes it a pane, like the panels beside it.
    let colour = look.felt.rgb * mix(0.25, 1.0, saturate(0.5 + outside / pixel));
    return vec4(colour, in.amounts.x * saturate(0.5 + (outside + 2.0) / pixel));
}
