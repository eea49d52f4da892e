// The sky behind a pixel, from the two images that `sky_paint.wgsl` made, and how things fade into it.

#define_import_path dicewalk::backdrop

#import dicewalk::common::scene

// The colour of the sky and the scenery, and the strength of the glow.
@group(1) @binding(0) var still: texture_2d<f32>;
// The light on the clouds, and how much they cover.
@group(1) @binding(1) var clouds: texture_2d<f32>;

// Below the tiles' tops, things start to fade at the one depth and are gone at the other.
const FADING_DEPTH: f32 = 0.45;
const FADED_DEPTH: f32 = 2.8;
// The clouds are this much higher at the sides of the window, in heights of it.
const BOWL: f32 = 0.17;

// As the square root of its light.
fn backdrop(pixel: vec2<f32>) -> vec3<f32> {
    let size = vec2<f32>(textureDimensions(still));
    let sky = textureLoad(still, vec2<i32>(pixel), 0);
    let aside = 2.0 * pixel.x / size.x - 1.0;
    let across = fract(pixel.x / size.x + scene.clouds) * size.x;
    let down = pixel.y + BOWL * size.y * (aside * aside - 1.0);
    let cloud = textureLoad(clouds, vec2<i32>(clamp(vec2(across, down), vec2(0.0), size - 1.0)), 0);
    return mix(sky.rgb, mix(scene.sky.bottom, scene.sky.glow, 0.72 * sky.a + cloud.r), cloud.g);
}

// From 0 to 1, for a thing at that height.
fn fading(height: f32) -> f32 {
    let depth = saturate((-height - FADING_DEPTH) / (FADED_DEPTH - FADING_DEPTH));
    return depth * (0.6 + depth * (1.8 - 1.4 * depth));
}

fn faded(colour: vec3<f32>, amount: f32, pixel: vec2<f32>) -> vec3<f32> {
    let root = mix(sqrt(max(colour, vec3(0.0))), backdrop(pixel), amount);
    return root * root;
}
