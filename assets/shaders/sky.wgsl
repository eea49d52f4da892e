// The sky, wherever nothing nearer has been drawn. Its model is a square from -0.5 to 0.5.

#import dicewalk::common::Vertex
#import dicewalk::backdrop::backdrop

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    return vec4(2.0 * in.position.xz, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let root = backdrop(pixel.xy);
    return vec4(root * root, 1.0);
}
