// The colour of the open sky, which the scenery also fades towards.

#define_import_path dicewalk::sky_colour

#import dicewalk::common::scene

// `at` goes from 0 to 1 across the window and down it. The result is the square root of the light.
fn sky_colour(at: vec2<f32>) -> vec3<f32> {
    let sky = scene.sky;
    var colour = mix(sky.top, sky.middle, smoothstep(0.0, 0.6, at.y));
    colour = mix(colour, sky.bottom, smoothstep(0.45, 1.0, at.y));
    // At a win the glow rises from under the island, and spreads.
    let from_glow = (at - vec2(0.52, 1.0 - 0.42 * sky.sunrise)) / (vec2(0.32, 0.4) + 0.1 * sky.sunrise);
    return mix(colour, sky.glow, (0.62 + 0.3 * sky.sunrise) * exp(-dot(from_glow, from_glow)));
}
