// The far scenery of each sky, in the order of `sky.rs`. A landmark stands on the origin and is one
// unit tall, with y up. `variety` goes from 0 to 1, so that no two are quite alike.

#define_import_path dicewalk::scenery

#import dicewalk::common::box_distance

const NOTHING: f32 = 9.0;

// Distances, negative inside: to its body, to what is pale on it, and to what shines.
struct Outline {
    solid: f32,
    pale: f32,
    lamp: f32,
}

// With its tip at the height `top`, it widens by `slope` down to `bottom`.
fn cone(at: vec2<f32>, top: f32, bottom: f32, slope: f32) -> f32 {
    return max((abs(at.x) - slope * (top - at.y)) * inverseSqrt(1.0 + slope * slope), bottom - at.y);
}

fn shaft(at: vec2<f32>, half_width: f32, top: f32) -> f32 {
    return max(abs(at.x) - half_width, at.y - top);
}

fn arch(at: vec2<f32>, half_width: f32, height: f32) -> f32 {
    return max(length(vec2(at.x, max(at.y, 0.0))) - half_width, -height - at.y);
}

fn turned(at: vec2<f32>, angle: f32) -> vec2<f32> {
    return mat2x2(cos(angle), sin(angle), -sin(angle), cos(angle)) * at;
}

fn tower(at: vec2<f32>, variety: f32) -> Outline {
    let turret = at - vec2(select(-0.13, 0.13, variety > 0.5), 0.0);
    let walls = min(shaft(at, 0.085, 0.76), shaft(turret, 0.05, 0.54));
    let roofs = min(cone(at, 1.0, 0.74, 0.46), cone(turret, 0.69, 0.53, 0.46));
    return Outline(min(walls, roofs), roofs, arch(at - vec2(-0.025, 0.64), 0.016, 0.045));
}

fn peak(at: vec2<f32>, variety: f32) -> Outline {
    let crags = 0.035 * abs(fract(at.y * 3.3 + variety) - 0.5) * sign(at.x);
    let rock = min(cone(at + vec2(crags, 0.0), 0.95, -1.0, 0.62), cone(at - vec2(0.5 * variety - 0.25, 0.0), 0.68, -1.0, 0.7));
    let snow_line = 0.7 + 0.14 * abs(fract(at.x * 7.0 + variety) - 0.5);
    return Outline(rock, max(rock, snow_line - at.y), NOTHING);
}

fn balloon(at: vec2<f32>, variety: f32) -> Outline {
    let from_middle = at - vec2(0.0, 0.78 + 0.2 * variety);
    let neck = max(cone(from_middle * vec2(1.0, -1.0), 0.21, 0.09, 0.86), -0.175 - from_middle.y);
    let envelope = min(length(from_middle) - 0.137, neck);
    let basket = box_distance(from_middle + vec2(0.0, 0.245), vec2(0.026, 0.02), 0.006);
    let ropes = max(abs(abs(from_middle.x) - 0.022) - 0.002, abs(from_middle.y + 0.2) - 0.04);
    let girth = sqrt(max(0.032 - from_middle.y * from_middle.y, 1e-4));
    let stripes = (abs(fract(from_middle.x / girth * 1.9 + 0.5) - 0.5) - 0.25) * 0.08;
    let flame = length(from_middle + vec2(0.0, 0.195)) - 0.011;
    return Outline(min(envelope, min(basket, ropes)), max(envelope, stripes), flame);
}

fn ruin(at: vec2<f32>, variety: f32) -> Outline {
    let bay = vec2((fract(at.x / 0.17 + 0.5) - 0.5) * 0.17, at.y);
    let steps = floor(abs(at.x - 0.2 * variety + 0.1) / 0.057);
    let wall = shaft(at, 0.255, 0.92 - 0.011 * steps * steps - 0.04 * fract(steps * 0.62));
    let openings = min(arch(bay - vec2(0.0, 0.72), 0.048, 0.1), arch(bay - vec2(0.0, 0.46), 0.054, 1.0));
    let ledge = max(abs(at.y - 0.585) - 0.011, abs(at.x) - 0.275);
    return Outline(min(max(wall, -openings), ledge), NOTHING, NOTHING);
}

fn windmill(at: vec2<f32>, variety: f32) -> Outline {
    let hub = vec2(0.0, 0.72);
    let house = min(max(cone(at, 1.1, -1.0, 0.13), at.y - hub.y), distance(at, hub) - 0.055);
    var arm = turned(at - hub, 0.3 + variety);
    arm = select(arm, vec2(arm.y, -arm.x), abs(arm.y) > abs(arm.x));
    arm *= sign(arm.x);
    let sail = box_distance(arm - vec2(0.18, 0.024), vec2(0.1, 0.026), 0.0);
    let spar = max(abs(arm.y) - 0.005, arm.x - 0.28);
    return Outline(min(house, min(sail, spar)), sail, arch(at - vec2(0.0, 0.47), 0.015, 0.04));
}

fn lighthouse(at: vec2<f32>, variety: f32) -> Outline {
    let trunk = max(cone(at, 1.4, -1.0, 0.075), at.y - 0.8);
    let gallery = box_distance(at - vec2(0.0, 0.8), vec2(0.068, 0.009), 0.0);
    let bands = (abs(fract(at.y * 5.0 + variety) - 0.5) - 0.25) / 5.0;
    let top = min(gallery, cone(at, 0.93, 0.87, 0.9));
    let beam = max(abs(at.y - 0.84) - 0.1 * abs(at.x), abs(at.x) - 0.3) + 0.02 + 0.25 * abs(at.x);
    let lantern = box_distance(at - vec2(0.0, 0.84), vec2(0.03, 0.028), 0.004);
    return Outline(min(trunk, top), max(trunk, bands), min(lantern, beam));
}

fn pine(at: vec2<f32>, variety: f32) -> Outline {
    var tree = shaft(at, 0.014, 0.5);
    for (var tier = 0.0; tier < 6.0; tier += 1.0) {
        let top = 1.0 - 0.115 * tier;
        tree = min(tree, cone(at, top, top - 0.17 - 0.02 * tier, 0.38 + 0.06 * tier + 0.1 * variety));
    }
    return Outline(tree, NOTHING, NOTHING);
}

fn pagoda(at: vec2<f32>, variety: f32) -> Outline {
    var roofs = shaft(at, 0.005, 1.0);
    var walls = NOTHING;
    var lamps = NOTHING;
    for (var storey = 0.0; storey < 5.0; storey += 1.0) {
        let eaves = 0.8 - 0.145 * storey;
        let reach = 0.11 + 0.022 * storey;
        let out = abs(at.x) / reach;
        let lifted = at.y - eaves - 0.03 * out * out * out;
        roofs = min(roofs, max(max(-lifted, lifted - 0.085 * (1.0 - out)), abs(at.x) - reach));
        walls = min(walls, shaft(at, 0.48 * reach, eaves + 0.01));
        let is_lit = fract(variety * 3.0 + storey * 0.4) < 0.5;
        lamps = min(lamps, select(NOTHING, box_distance(at - vec2(0.0, eaves - 0.035), vec2(0.014), 0.0), is_lit));
    }
    return Outline(min(roofs, walls), NOTHING, lamps);
}

fn crystal(at: vec2<f32>, variety: f32) -> Outline {
    let leaning = turned(at - vec2(0.0, 0.2), select(-0.3, 0.3, variety > 0.5));
    let tall = max(shaft(at, 0.06, 1.0), cone(at, 0.9, -1.0, 0.5));
    let short = max(shaft(leaning, 0.04, 1.0), cone(leaning, 0.48, -1.0, 0.5));
    let spark = abs(at - vec2(0.0, 0.97));
    return Outline(min(tall, short), tall, 0.7 * (spark.x + 0.6 * spark.y) - 0.012);
}

fn landmark(sky: u32, at: vec2<f32>, variety: f32) -> Outline {
    switch sky {
        case 0u: { return tower(at, variety); }
        case 1u: { return peak(at, variety); }
        case 2u: { return balloon(at, variety); }
        case 3u: { return ruin(at, variety); }
        case 4u: { return windmill(at, variety); }
        case 5u: { return lighthouse(at, variety); }
        case 6u: { return pine(at, variety); }
        case 7u: { return pagoda(at, variety); }
        default: { return crystal(at, variety); }
    }
}

// How bright a moon, a sun or a planet makes the sky at `at` from its middle. Some skies have none.
fn heavenly_body(sky: u32, at: vec2<f32>, pixel: f32) -> f32 {
    let disc = saturate(0.5 + (0.05 - length(at)) / pixel);
    let halo = 0.1 * exp(-14.0 * length(at));
    switch sky {
        case 4u: { return halo + 0.6 * disc * saturate(0.5 + (distance(at, vec2(-0.022, -0.012)) - 0.046) / pixel); }
        case 6u: { return 2.0 * halo + 0.3 * disc; }
        case 8u: {
            let on_ring = turned(at, 0.35) / vec2(1.0, 0.26);
            let ring = saturate((0.012 - abs(length(on_ring) - 0.09)) / (2.0 * pixel));
            return halo + max(disc * (0.3 - 3.0 * (at.x + at.y)), 0.42 * ring * (1.0 - disc * step(on_ring.y, 0.0)));
        }
        default: { return 0.0; }
    }
}
