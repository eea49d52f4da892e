//! Building meshes, most of them by sweeping a profile round an outline.

use std::f32::consts::FRAC_PI_2;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A point of an outline, seen from above.
#[derive(Clone, Copy)]
pub struct OutlinePoint {
    /// In x and z.
    pub at: Vec2,
    /// Where the point goes when the outline grows by one unit.
    pub outward: Vec2,
}

/// A point of a profile, seen from the side.
#[derive(Clone, Copy)]
pub struct ProfilePoint {
    /// Out from the outline, and up.
    pub at: Vec2,
    pub normal: Vec2,
    /// Passed to the shader as u.
    pub u: f32,
}

/// The directions of a quarter circle from `start`, turning from +x towards +y.
pub fn quarter_circle(start: Vec2, pieces: u8) -> impl DoubleEndedIterator<Item = Vec2> {
    let angle = move |step| FRAC_PI_2 * f32::from(step) / f32::from(pieces);
    (0..=pieces).map(move |step| Vec2::from_angle(angle(step)).rotate(start))
}

#[derive(Default)]
pub struct MeshBuilder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, uv: Vec2) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
        self.positions.len() as u32 - 1
    }

    /// The corners go anticlockwise, seen from outside.
    pub fn triangle(&mut self, corners: [u32; 3]) {
        self.indices.extend(corners);
    }

    pub fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }

    /// A flat face with vertices of its own.
    pub fn facet(&mut self, corners: &[Vec3], uv: Vec2) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let add = |&corner| self.vertex(corner, normal.normalize_or_zero(), uv);
        let corners: Vec<_> = corners.iter().map(add).collect();
        for pair in corners[1..].windows(2) {
            self.triangle([corners[0], pair[0], pair[1]]);
        }
    }

    /// The profile's vertices at one point of the outline.
    pub fn rib(&mut self, point: OutlinePoint, profile: &[ProfilePoint]) -> Vec<u32> {
        let facing = point.outward.normalize_or_zero();
        let add = |step: &ProfilePoint| {
            let position = (point.at + point.outward * step.at.x).extend(step.at.y);
            let normal = (facing * step.normal.x).extend(step.normal.y);
            self.vertex(position.xzy(), normal.xzy(), Vec2::new(step.u, 0.0))
        };
        profile.iter().map(add).collect()
    }

    /// Covers the gap between two ribs. The outline goes clockwise, and the profile outwards.
    pub fn skin(&mut self, rib: &[u32], next: &[u32]) {
        for (here, there) in rib.windows(2).zip(next.windows(2)) {
            self.quad([here[0], there[0], there[1], here[1]]);
        }
    }

    pub fn build(self) -> Mesh {
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
        .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// A level square, one unit wide.
pub fn square() -> Mesh {
    Plane3d::new(Vec3::Y, Vec2::splat(0.5)).into()
}

pub fn visible_if(is_visible: bool) -> Visibility {
    match is_visible {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    }
}
