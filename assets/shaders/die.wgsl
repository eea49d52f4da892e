// A die: one light, and pips drawn from the number on each face.

#import bevy_pbr::forward_io::VertexOutput

struct Look {
    colour: vec4<f32>,
    eye: vec3<f32>,
    // Four bits for each side, in the order of `Side::ALL`. 0 is a blank face.
    faces: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;

const TO_LIGHT: vec3<f32> = vec3(-0.33, 0.80, 0.50);
const PIP_OFFSET: f32 = 0.225;

fn to_nearest_pip(at: vec2<f32>, pips: u32) -> f32 {
    let folded = abs(at);
    let has_corner = pips >= 4u || (pips >= 2u && at.x * at.y > 0.0);
    let centre = select(1.0, length(at), (pips & 1u) == 1u);
    let corner = select(1.0, length(folded - PIP_OFFSET), has_corner);
    let middle = select(1.0, length(folded - vec2(PIP_OFFSET, 0.0)), pips == 6u);
    return min(centre, min(corner, middle)) - select(0.088, 0.15, pips == 1u);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // The mesh keeps each vertex's side in its colour.
    let pips = (look.faces >> (4u * u32(in.color.r + 0.5))) & 15u;
    let to_pip = to_nearest_pip(in.uv, pips);
    let pixel = 0.8 * max(length(dpdx(in.uv)), length(dpdy(in.uv)));
    let ink = select(vec3(0.010, 0.012, 0.022), vec3(0.62, 0.022, 0.025), pips == 1u);
    let hollow = 1.0 - 0.18 * saturate(1.0 - to_pip * 45.0);
    let albedo = mix(look.colour.rgb * hollow, ink, saturate(0.5 - to_pip / pixel));

    let normal = normalize(in.world_normal);
    let to_eye = normalize(look.eye - in.world_position.xyz);
    let light = 0.30 + 0.14 * normal.y + 0.68 * saturate(dot(normal, TO_LIGHT));
    let shine = 0.12 * pow(saturate(dot(normal, normalize(to_eye + TO_LIGHT))), 60.0);

    // On a rounded edge the distance to the silhouette grows with the square of this, which smooths
    // the outline without multisampling.
    let facing = max(dot(normal, to_eye), 0.0);
    let coverage = saturate(facing * facing / max(fwidth(facing * facing), 1e-5));
    return vec4(albedo * light * (0.8 + 0.2 * saturate(facing * 3.0)) + shine, look.colour.a * coverage);
}
