//! The shapes of the far scenery. Each is a profile that is turned about an upright axis, so the map
//! can draw the same shape flat.

use std::f32::consts::TAU;

use Finish::*;
use bevy::prelude::*;

use super::model::MeshBuilder;

/// What a face of a landmark is made of. `landmark.wgsl` reads the first three as numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Wall = 0,
    Roof = 1,
    Lamp = 2,
    /// A wall with a window in every other side.
    Windows,
}

pub struct Place {
    pub sides: u8,
    /// From the foot at -1 up to the top at 0: a radius, its height, and the finish above it.
    pub profile: &'static [(f32, f32, Finish)],
}

#[rustfmt::skip]
pub const TOWER: Place = Place { sides: 8, profile: &[
    (0.075, -1.0, Wall), (0.075, -0.52, Windows), (0.075, -0.36, Wall), (0.1, -0.33, Windows),
    (0.1, -0.22, Roof), (0.125, -0.23, Roof), (0.05, -0.11, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const PEAK: Place = Place { sides: 5, profile: &[
    (0.42, -1.0, Wall), (0.23, -0.5, Wall), (0.14, -0.24, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const RUIN: Place = Place { sides: 10, profile: &[
    (0.085, -1.0, Wall), (0.075, -0.46, Roof), (0.06, -0.45, Wall), (0.074, -0.44, Wall), (0.068, -0.16, Roof),
    (0.11, -0.11, Roof), (0.11, -0.07, Roof), (0.055, -0.07, Wall), (0.055, 0.0, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const LIGHTHOUSE: Place = Place { sides: 10, profile: &[
    (0.12, -1.0, Wall), (0.096, -0.66, Roof), (0.086, -0.52, Wall), (0.076, -0.38, Roof), (0.066, -0.24, Wall),
    (0.1, -0.22, Wall), (0.1, -0.2, Wall), (0.05, -0.2, Lamp), (0.05, -0.08, Roof), (0.064, -0.08, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const PINE: Place = Place { sides: 7, profile: &[
    (0.27, -1.0, Roof), (0.1, -0.68, Wall), (0.21, -0.7, Roof), (0.07, -0.43, Wall), (0.155, -0.45, Roof),
    (0.04, -0.22, Wall), (0.1, -0.24, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const PAGODA: Place = Place { sides: 4, profile: &[
    (0.11, -1.0, Wall), (0.11, -0.7, Wall), (0.2, -0.7, Roof), (0.095, -0.65, Windows), (0.095, -0.45, Wall),
    (0.17, -0.45, Roof), (0.08, -0.4, Windows), (0.08, -0.22, Wall), (0.14, -0.22, Roof), (0.012, -0.12, Wall), (0.0, 0.0, Wall),
] };
#[rustfmt::skip]
pub const MESA: Place = Place { sides: 6, profile: &[
    (0.26, -1.0, Wall), (0.18, -0.5, Roof), (0.14, -0.46, Wall), (0.125, -0.24, Roof), (0.122, -0.19, Wall),
    (0.11, 0.0, Roof), (0.0, 0.0, Roof),
] };
#[rustfmt::skip]
pub const CRYSTAL: Place = Place { sides: 6, profile: &[
    (0.05, -1.0, Wall), (0.1, -0.3, Roof), (0.0, -0.12, Lamp), (0.0, -0.09, Lamp), (0.02, -0.045, Lamp), (0.0, 0.0, Lamp),
] };
#[rustfmt::skip]
pub const BALLOON: Place = Place { sides: 12, profile: &[
    (0.025, -0.52, Roof), (0.032, -0.47, Lamp), (0.006, -0.47, Lamp), (0.006, -0.38, Roof), (0.035, -0.36, Roof), (0.1, -0.27, Wall),
    (0.135, -0.2, Roof), (0.14, -0.13, Wall), (0.115, -0.06, Roof), (0.065, -0.015, Wall), (0.0, 0.0, Wall),
] };

impl Place {
    /// The faces go from the foot up. Seen from above, each then covers only those before it, so the
    /// model needs no depth test against itself. u is a face's finish, passed through `shade`.
    pub fn build(&self, mesh: &mut MeshBuilder, shade: impl Fn(Finish) -> f32) {
        let corner = |side: u8, (radius, height, _): (f32, f32, Finish)| {
            let outward = Vec2::from_angle(-TAU * f32::from(side) / f32::from(self.sides));
            // A face with a corner at the very tip would have no normal.
            (outward * radius.max(1e-3)).extend(height).xzy()
        };
        for pair in self.profile.windows(2) {
            let (low, high) = (pair[0], pair[1]);
            for side in 0..self.sides {
                let face = [
                    corner(side, low),
                    corner(side + 1, low),
                    corner(side + 1, high),
                    corner(side, high),
                ];
                let finish = if low.2 == Windows { Wall } else { low.2 };
                mesh.facet(&face, Vec2::X * shade(finish));
                if low.2 == Windows && (side % 2 == 0 || self.sides < 6) {
                    let middle = face.iter().sum::<Vec3>() / 4.0;
                    let outward = 0.002 * middle.with_y(0.0).normalize();
                    mesh.facet(
                        &face.map(|it| middle.lerp(it, 0.42) + outward),
                        Vec2::X * shade(Lamp),
                    );
                }
            }
        }
    }
}
