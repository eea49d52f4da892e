// The sky, wherever nothing nearer has been drawn. Its model is a grid over the window, whose vertices
// hold the colours, and then the stars. u is a star's brightness, and the normal its corner in pixels.

#import dicewalk::common::{Vertex, scene, speckle}
#import dicewalk::sky_colour::sky_colour

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) root: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var at = in.position.xy;
    if in.uv.x > 0.0 {
        at = vec2(fract(at.x + scene.sky.stars_turned), at.y) + in.normal.xy / scene.window;
    }
    let root = mix(sky_colour(at), vec3(1.0), in.uv.x * scene.sky.night);
    return Fragment(vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0), root);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // A little noise hides the steps of an eight-bit picture.
    let root = in.root + (speckle(in.clip.xy) - 0.5) / 255.0;
    return vec4(root * root, 1.0);
}
