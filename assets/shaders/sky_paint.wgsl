// Paints a sky once, into the two images that `backdrop.wgsl` reads. Lengths are in heights of the window.

#import dicewalk::common::{scene, speckle}
#import dicewalk::scenery::{Outline, landmark, heavenly_body}

const STARS_DOWN: f32 = 16.0;
const LAMP: vec3<f32> = vec3(1.0, 0.80, 0.52);
const CLOUD_BANKS: i32 = 4;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // From 0 to 1 across the window and down it.
    @location(0) uv: vec2<f32>,
}

struct Layers {
    @location(0) still: vec4<f32>,
    @location(1) clouds: vec4<f32>,
}

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    let uv = 2.0 * vec2(f32(corner & 1u), f32(corner >> 1u));
    return Fragment(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

// From 0 to 1, and different in each sky.
fn chance(a: f32, b: f32) -> f32 {
    return speckle(vec2(a * 37.0 + 11.0, b * 59.0 + 131.0 * f32(scene.sky.number)) + 7.0);
}

fn stars(at: vec2<f32>, pixel: f32) -> f32 {
    let square = floor(at * STARS_DOWN);
    let star = (square + 0.1 + 0.8 * vec2(chance(square.x, square.y), chance(square.y, square.x + 9.0))) / STARS_DOWN;
    let brightness = saturate(2.4 * chance(square.x + 40.0, square.y) - 1.5);
    let radius = 0.0006 + 0.0009 * brightness;
    // They keep clear of the words at the top, and give way to the glow below.
    let corner = 1.0 - smoothstep(0.33, 0.4, min(at.x, scene.sky.aspect - at.x + 0.15));
    let band = smoothstep(0.06, 0.1, at.y - 0.24 * corner) * (1.0 - smoothstep(0.25, 0.6, at.y));
    return brightness * band * saturate(0.5 + (radius - distance(at, star)) / pixel);
}

// `place` is where its foot is, as a part of the window, and how tall it is.
fn with_landmark(sky: vec3<f32>, uv: vec2<f32>, place: vec3<f32>, pixel: f32) -> vec3<f32> {
    let at = (uv - place.xy) * vec2(scene.sky.aspect, -1.0) / place.z;
    if abs(at.x) > 1.0 {
        return sky;
    }
    let shape = landmark(scene.sky.number, at, fract(place.x * 31.7));
    let cover = saturate(0.5 - vec3(shape.solid, shape.pale, shape.lamp) * place.z / pixel);
    // The smaller are the further, and all of them rise out of the haze.
    let presence = smoothstep(0.0, 0.45, at.y) * (0.3 + 1.3 * place.z);
    let sunny = 1.0 - smoothstep(-0.004, 0.004, at.x);
    let body = mix(scene.sky.top, scene.sky.middle, 0.12 + 0.28 * sunny);
    var colour = mix(sky, body, cover.x * presence);
    colour = mix(colour, scene.sky.glow, cover.y * presence * (0.22 + 0.2 * sunny));
    let halo = exp(-30.0 * max(shape.lamp, 0.0));
    return mix(colour, LAMP, presence * (0.85 * cover.z + 0.15 * halo));
}

// Banks of round puffs, each nearer and lower than the last. They repeat across the window.
fn cloud_layer(uv: vec2<f32>, pixel: f32) -> vec2<f32> {
    let flatness = 1.0 + 1.1 * fract(0.37 * f32(scene.sky.number));
    var lit = 0.0;
    var cover = 0.0;
    for (var bank = 0; bank < CLOUD_BANKS; bank++) {
        let nearness = f32(bank) / f32(CLOUD_BANKS - 1);
        let puffs = max(round(scene.sky.aspect * mix(10.0, 5.5, nearness) / flatness), 2.0);
        let spacing = scene.sky.aspect / puffs;
        let level = mix(0.56, 0.87, nearness);
        var inside = uv.y - level;
        for (var step = -1.0; step <= 1.0; step += 1.0) {
            let index = floor(uv.x * puffs) + step;
            let puff = (index + puffs) % puffs;
            let radius = spacing / flatness * (0.55 + 0.45 * chance(puff, f32(bank)));
            let middle = vec2((index + 0.5) * spacing, level + 0.55 * radius - 0.05 * chance(f32(bank), puff + 20.0));
            let offset = (vec2(uv.x * scene.sky.aspect, uv.y) - middle) / vec2(flatness, 1.0);
            inside = max(inside, radius - length(offset));
        }
        // A soft edge, since the layer is moved by whole pixels.
        let here = smoothstep(0.0, 3.5 * pixel, inside);
        lit = mix(lit, mix(0.1, 0.17, nearness) * exp(-16.0 * max(inside, 0.0)), here / max(mix(cover, 1.0, here), 1e-3));
        cover = mix(cover, 1.0, here * mix(0.4, 0.8, nearness));
    }
    return vec2(lit, cover);
}

@fragment
fn fragment(in: Fragment) -> Layers {
    let sky = scene.sky;
    let pixel = dpdx(in.uv.x) * sky.aspect;
    let at = in.uv * vec2(sky.aspect, 1.0);
    var colour = mix(sky.top, sky.middle, smoothstep(0.0, 0.6, at.y));
    colour = mix(colour, sky.bottom, smoothstep(0.45, 1.0, at.y));
    let from_glow = (in.uv - vec2(0.52, 0.98)) / vec2(0.3, 0.4);
    let glow = exp(-dot(from_glow, from_glow));
    colour = mix(colour, sky.glow, 0.72 * glow);
    colour = mix(colour, vec3(1.0), 0.8 * stars(at, pixel));
    let body = heavenly_body(sky.number, (in.uv - vec2(0.87, 0.27)) * vec2(sky.aspect, 1.0), pixel);
    colour = mix(colour, mix(sky.glow, vec3(1.0), 0.3), body);

    var places = array(
        vec3(0.185, 0.72, 0.22), vec3(0.80, 0.72, 0.19), vec3(0.025, 0.72, 0.27),
        vec3(0.87, 0.75, 0.28), vec3(0.105, 0.77, 0.37), vec3(0.955, 0.76, 0.39),
    );
    for (var index = 0; index < 6; index++) {
        colour = with_landmark(colour, in.uv, places[index], pixel);
    }
    // A little noise hides the steps of an eight-bit image.
    let noise = (speckle(in.clip.xy) - 0.5) / 255.0;
    let clouds = cloud_layer(in.uv, pixel);
    return Layers(vec4(colour, glow) + noise, vec4(clouds + noise, 0.0, 1.0));
}
