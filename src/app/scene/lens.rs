//! The camera as plain arithmetic, for framing the board, and for going between screen and board.

use bevy::prelude::*;

/// A long lens keeps the far rows as readable as the near ones.
const FOCAL_LENGTH_IN_VIEWPORTS: f32 = 3.8;
const LARGEST_CELL_IN_VIEWPORTS: f32 = 0.27;

/// Screen positions are in logical pixels from the window's top left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    pub eye: Vec3,
    pub rotation: Quat,
    pub focal_pixels: f32,
    pub window: Vec2,
}

impl Lens {
    /// Looks from `yaw` and `pitch` so that `points` fill `viewport`, then comes `zoom` times closer.
    pub fn framing(
        points: &[Vec3],
        (yaw, pitch, zoom): (f32, f32, f32),
        viewport: Rect,
        window: Vec2,
    ) -> Self {
        let room = viewport.size().max(Vec2::ONE);
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0);
        let focal_pixels = FOCAL_LENGTH_IN_VIEWPORTS * room.max_element();
        let closest = focal_pixels / (LARGEST_CELL_IN_VIEWPORTS * room.min_element());
        let mut target = points.iter().sum::<Vec3>() / points.len() as f32;
        let mut distance = 8.0
            * points
                .iter()
                .map(|point| point.distance(target))
                .fold(1.0, f32::max);
        let from = |target: Vec3, distance: f32| {
            let aside = (viewport.center() - window / 2.0) * distance / focal_pixels;
            Self {
                eye: target + rotation * Vec3::new(-aside.x, aside.y, distance),
                rotation,
                focal_pixels,
                window,
            }
        };
        // Perspective makes the fit depend on the distance, but so weakly that a few rounds settle it.
        for _ in 0..5 {
            let lens = from(target, distance);
            let bounds = points.iter().fold(Rect::EMPTY, |bounds, &point| {
                bounds.union_point(lens.project(point))
            });
            let error = (bounds.center() - viewport.center()) * distance / focal_pixels;
            target += rotation * Vec3::new(error.x, -error.y, 0.0);
            distance = (distance * (bounds.size() / room).max_element()).max(closest);
        }
        from(target, (distance / zoom).max(closest / 2.0))
    }

    fn in_view(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.eye)
    }

    /// How many pixels one cell measures at `point`.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        self.focal_pixels / (-self.in_view(point).z).max(0.01)
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        self.window / 2.0 + self.in_view(point).xy() * Vec2::new(1.0, -1.0) * self.scale_at(point)
    }

    /// The point of the board's plane that is seen at `pixel`.
    pub fn pick(&self, pixel: Vec2) -> Option<Vec3> {
        let offset = (pixel - self.window / 2.0) * Vec2::new(1.0, -1.0);
        let ray = self.rotation * offset.extend(-self.focal_pixels);
        (ray.y < 0.0).then(|| self.eye - ray * self.eye.y / ray.y)
    }

    /// The point of the board's plane that `point` hides.
    pub fn behind(&self, point: Vec3) -> Vec3 {
        point + (point - self.eye) * point.y / (self.eye.y - point.y).max(0.01)
    }

    pub fn field_of_view(&self) -> f32 {
        2.0 * (self.window.y / 2.0 / self.focal_pixels).atan()
    }
}
