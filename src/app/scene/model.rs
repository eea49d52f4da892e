//! Meshes and images, and the building of meshes, mostly by sweeping a profile round an outline.

use std::f32::consts::FRAC_PI_2;
use std::sync::{Arc, LazyLock, OnceLock};

use bevy::prelude::*;
use bevy::render::render_resource::{Buffer, TextureFormat, TextureView};

/// A position, a normal and two numbers for the shader.
pub type Vertex = [f32; 8];

/// A mesh. It goes to the graphics card when it is first drawn, and leaves when it is dropped.
pub struct Model {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub uploaded: OnceLock<[Buffer; 2]>,
}

/// An image. Like a [`Model`], it is on the graphics card from its first draw until it is dropped.
pub struct Texels {
    pub size: UVec2,
    pub format: TextureFormat,
    pub bytes: Vec<u8>,
    pub uploaded: OnceLock<TextureView>,
}

impl Texels {
    pub fn new(size: UVec2, format: TextureFormat, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self {
            size,
            format,
            bytes,
            uploaded: OnceLock::new(),
        })
    }
}

/// A model that is made once.
pub type StaticModel = LazyLock<Arc<Model>>;

/// A level square, one unit wide.
pub static SQUARE: StaticModel = LazyLock::new(|| {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    let mut mesh = MeshBuilder::default();
    mesh.facet(&corners.map(|(x, z)| Vec3::new(x, 0.0, z)), Vec2::ZERO);
    mesh.build()
});

/// A cube one unit wide, centred on the origin.
pub static CUBE: StaticModel = LazyLock::new(|| {
    let outline = [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)];
    let mut mesh = MeshBuilder::default();
    mesh.prism(&outline.map(Vec2::from), -0.5, 0.5);
    mesh.build()
});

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
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, uv: Vec2) -> u32 {
        let (at, to) = (position, normal);
        self.vertices
            .push([at.x, at.y, at.z, to.x, to.y, to.z, uv.x, uv.y]);
        self.vertices.len() as u32 - 1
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

    /// An upright block with a convex outline, which goes anticlockwise seen from above.
    pub fn prism(&mut self, outline: &[Vec2], bottom: f32, top: f32) {
        let ring =
            |height| -> Vec<_> { outline.iter().map(|at| at.extend(height).xzy()).collect() };
        let (mut low, high) = (ring(bottom), ring(top));
        for here in 0..outline.len() {
            let next = (here + 1) % outline.len();
            self.facet(&[low[here], low[next], high[next], high[here]], Vec2::ZERO);
        }
        self.facet(&high, Vec2::ZERO);
        low[1..].reverse();
        self.facet(&low, Vec2::ZERO);
    }

    pub fn build(self) -> Arc<Model> {
        Arc::new(Model {
            vertices: self.vertices,
            indices: self.indices,
            uploaded: default(),
        })
    }
}

/// A number from 0 to 1 that looks random, and is always the same for one `seed`.
pub fn scatter(seed: usize) -> f32 {
    let mixed = (seed as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed >> 8) as f32 / (1 << 24) as f32
}
