// The whole board on one quad. Cell (row, col) covers x from col to col + 1 and z from row to row + 1.
// Depth is faked by drawing each shape a second time, shifted towards the eye.

#import bevy_pbr::forward_io::VertexOutput

struct Look {
    backdrop: vec4<f32>,
    slab: vec4<f32>,
    ink: vec4<f32>,
    accent: vec4<f32>,
    claimed: vec4<f32>,
    // For each die: the centre, half the width and the darkness of its shadow.
    shadow: vec4<f32>,
    ghost_shadow: vec4<f32>,
    size: vec2<f32>,
    // Where a point one unit below the board appears, relative to the point above it.
    drop: vec2<f32>,
    // The direction in which numbers read.
    right: vec2<f32>,
    // The point of the board that the die's top face hides.
    hidden: vec2<f32>,
    // How many cells of the lit region its wave has reached, and the length of the wave's crest.
    reach: f32,
    crest: f32,
    glow: f32,
    outline: f32,
    cheer: f32,
    rim: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;
// One texel for each cell and a border of one. `cells.rs` gives the layout.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var glyphs: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var glyph_sampler: sampler;

// These four match `glyphs.rs`.
const GLYPH_COUNT: f32 = 11.0;
const GLYPH_ADVANCE: f32 = 0.62;
const GLYPH_SPREAD: f32 = 0.25;
const TICK_LABEL: u32 = 0x1000000au;
const TILE_HALF: f32 = 0.45;

fn rounded_box(at: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let outside = abs(at) - half + radius;
    return length(max(outside, vec2(0.0))) + min(max(outside.x, outside.y), 0.0) - radius;
}

fn shadow_of(at: vec2<f32>, die: vec4<f32>) -> f32 {
    let distance = length(max(abs(at - die.xy) - die.z + 0.2, vec2(0.0)));
    let strength = saturate(1.0 - distance * 2.3);
    return 1.0 - die.w * strength * strength * (3.0 - 2.0 * strength);
}

fn has(flags: u32, bit: u32) -> bool {
    return (flags & bit) != 0u;
}

// The distance to the nearest edge of the lit region, from either side of it.
fn to_outline(in_cell: vec2<f32>, flags: u32) -> f32 {
    let gap = 0.5 - abs(in_cell);
    let east = in_cell.x > 0.0;
    let south = in_cell.y > 0.0;
    let across = select(1.0, gap.x, has(flags, select(8u, 16u, east)));
    let along = select(1.0, gap.y, has(flags, select(2u, 64u, south)));
    let corner = select(select(1u, 4u, east), select(32u, 128u, east), south);
    return min(min(across, along), select(1.0, length(gap), has(flags, corner)));
}

// The distance to the label's ink, in cells.
fn to_label(in_cell: vec2<f32>, centre: vec2<f32>, label: u32) -> f32 {
    // A number that the die would hide moves to the corner of its tile that is furthest from it.
    let from_hidden = centre - look.hidden;
    let dodge = saturate((0.86 - max(abs(from_hidden.x), abs(from_hidden.y))) * 5.0);
    let count = f32(label >> 28u);
    let size = min(0.56, 0.76 / (max(count, 1.0) * GLYPH_ADVANCE)) * (1.0 - 0.27 * dodge);
    let room = max(0.37 - size * vec2(0.5 * count * GLYPH_ADVANCE, 0.36), vec2(0.0));
    let axes = mat2x2(look.right.x, -look.right.y, look.right.y, look.right.x);
    let at = (axes * in_cell - clamp(axes * from_hidden * 4.0, vec2(-1.0), vec2(1.0)) * room * dodge) / size;

    let along = at.x / GLYPH_ADVANCE + 0.5 * count;
    let place = clamp(floor(along), 0.0, max(count - 1.0, 0.0));
    let glyph = f32((label >> (4u * u32(place))) & 15u);
    let within = clamp(vec2((along - place - 0.5) * GLYPH_ADVANCE, at.y) + 0.5, vec2(0.02), vec2(0.98));
    let field = textureSampleLevel(glyphs, glyph_sampler, vec2((glyph + within.x) / GLYPH_COUNT, within.y), 0.0).r;
    return select(1.0, (field - 0.5) * GLYPH_SPREAD * size, count > 0.0);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let at = in.world_position.xz;
    let pixel = 0.75 * max(length(dpdx(at)), length(dpdy(at)));
    let sharpness = 1.0 / pixel;
    let cell = clamp(floor(at), vec2(-1.0), look.size);
    let in_cell = at - cell - 0.5;
    let data = textureLoad(cells, vec2<i32>(cell) + 1, 0);
    let flags = data.y;

    let from_centre = at - 0.5 * look.size;
    let slab_half = 0.5 * look.size + look.rim;
    let to_slab = rounded_box(from_centre, slab_half, 0.34);
    let to_slab_side = rounded_box(from_centre - 0.24 * look.drop, slab_half, 0.34);
    var colour = look.backdrop.rgb * (1.0 - 0.45 * saturate(1.0 - to_slab_side * 4.0));
    colour = mix(colour, 0.42 * look.slab.rgb, saturate(0.5 - to_slab_side * sharpness));
    colour = mix(colour, look.slab.rgb * (1.0 + 0.5 * saturate(1.0 + to_slab * 30.0)), saturate(0.5 - to_slab * sharpness));

    let since_wave = select(-1.0, (look.reach - f32(data.w)) / look.crest, has(flags, 256u));
    let lit = look.glow * saturate(since_wave * 4.0);
    let flash = lit * saturate(1.5 - since_wave);
    colour = mix(colour, 0.62 * look.accent.rgb, lit);

    // A claimed tile turns when the wave reaches it, or at once if it is not in the lit region.
    let is_claimed = has(flags, 1024u) && (since_wave > 0.2 || !has(flags, 256u));
    let roots = unpack4x8unorm(data.z);
    let base = select(roots.rgb * roots.rgb, look.claimed.rgb, is_claimed);
    let lift = look.drop * select(0.045 * roots.a, 0.0, is_claimed);
    let is_tile = select(0.0, 1.0, has(flags, 512u));
    let half = vec2(TILE_HALF) - abs(lift) * 0.6;
    let to_top = rounded_box(in_cell + lift, half, 0.1);
    let to_side = rounded_box(in_cell - lift, half, 0.1);
    let sheen = saturate(1.0 - abs((cell.x + cell.y) / (look.size.x + look.size.y) - look.cheer) * 4.0);
    var top = base * (1.0 - 0.14 * (in_cell.x + in_cell.y) * 0.5 + 0.16 * saturate(1.0 + to_top * 28.0));
    top = mix(top * (1.0 + 0.16 * lit) + 0.05 * lit, look.accent.rgb, 0.8 * max(flash, sheen));

    let to_ink = to_label(in_cell + lift, cell + 0.5, select(data.x, TICK_LABEL, is_claimed));
    let legibility = saturate(0.2 * sharpness - 1.0);
    top = mix(top, select(look.ink.rgb, vec3(0.75, 1.0, 0.85), is_claimed), legibility * saturate(0.5 - to_ink * sharpness));
    colour = mix(colour, 0.4 * base, is_tile * saturate(0.5 - to_side * sharpness));
    colour = mix(colour, top, is_tile * saturate(0.5 - to_top * sharpness));
    // From far away the gaps between tiles would only shimmer.
    colour = mix(colour, top, is_tile * saturate(2.0 - 0.25 * sharpness));

    colour *= shadow_of(at, look.shadow) * shadow_of(at, look.ghost_shadow);
    let width = max(0.042, 1.2 * pixel);
    colour = mix(colour, look.accent.rgb, look.outline * saturate(0.5 + (width - to_outline(in_cell, flags)) * sharpness));
    return vec4(colour, 1.0);
}
