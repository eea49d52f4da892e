// Fades a board that overflows the viewport into what is behind it.
// Its amounts are its strength and its width in logical pixels.

#import dicewalk::common::{Vertex, look, box_distance}
#import dicewalk::backdrop::backdrop

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In logical pixels from the middle of the viewport.
    @location(0) at: vec2<f32>,
    @location(1) @interpolate(flat) amounts: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let corner = in.position.xy;
    let inset = 1.3 * in.amounts.y;
    let inner = mix(look.viewport.xy + inset, look.viewport.zw - inset, corner);
    let pixel = mix(inner, corner * look.window, in.position.z);
    let clip = (2.0 * pixel / look.window - 1.0) * vec2(1.0, -1.0);
    let middle = 0.5 * (look.viewport.xy + look.viewport.zw);
    return Fragment(vec4(clip, 1.0, 1.0), pixel - middle, in.amounts.xy);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let width = in.amounts.y;
    let outside = box_distance(in.at, 0.5 * (look.viewport.zw - look.viewport.xy), 2.0 * width);
    let clear = saturate(-outside / width);
    var colour = look.felt.rgb;
    if look.stone.a > 0.0 {
        let root = backdrop(in.clip.xy);
        colour = root * root;
    }
    return vec4(colour, in.amounts.x * (1.0 - clear * clear * clear * (4.0 - 3.0 * clear)));
}
