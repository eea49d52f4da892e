//! The camera as plain arithmetic, for framing the board and for going between screen and board.

use bevy::prelude::*;

/// A long lens keeps the far rows as readable as the near ones.
const FOCAL_LENGTH_IN_VIEWPORTS: f32 = 7.0;
/// The most of the viewport that a cell fills, so that a small board is not drawn huge.
const LARGEST_CELL_IN_VIEWPORTS: f32 = 0.26;
const FITTING_ROUNDS: usize = 6;

/// Screen positions are in logical pixels from the window's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// The point of the board's plane that is seen in the middle of the viewport.
    pub target: Vec3,
    pub distance: f32,
    pub rotation: Quat,
    pub viewport: Rect,
    pub window: Vec2,
}

impl Lens {
    /// Looks along `rotation` so that `points` fill `viewport`.
    pub fn framing(points: &[Vec3], rotation: Quat, viewport: Rect, window: Vec2) -> Self {
        /// Far enough that every point is in front of the camera.
        const FIRST_DISTANCE_IN_RADII: f32 = 8.0;
        let middle = points.iter().sum::<Vec3>() / points.len() as f32;
        let radius = points.iter().map(|point| point.distance(middle));
        let mut lens = Self {
            target: middle.with_y(0.0),
            distance: FIRST_DISTANCE_IN_RADII * radius.fold(1.0, f32::max),
            rotation,
            viewport,
            window,
        };
        let nearest = lens.distance_for_cell(LARGEST_CELL_IN_VIEWPORTS);
        // Perspective makes the fit depend on the distance, but so weakly that a few rounds settle it.
        for _ in 0..FITTING_ROUNDS {
            let bounds = lens.bounds(points.iter().copied());
            lens.target = lens.pick(bounds.center()).unwrap_or(lens.target);
            let overflow = (bounds.size() / lens.room()).max_element();
            lens.distance = (lens.distance * overflow).max(nearest);
        }
        lens
    }

    fn room(&self) -> Vec2 {
        self.viewport.size().max(Vec2::ONE)
    }

    fn focal_pixels(&self) -> f32 {
        FOCAL_LENGTH_IN_VIEWPORTS * self.room().max_element()
    }

    /// The camera stands aside, so that the target is in the middle of what the panels leave.
    pub fn eye(&self) -> Vec3 {
        let off_centre = self.viewport.center() - self.window / 2.0;
        let aside = off_centre * self.distance / self.focal_pixels();
        self.target + self.rotation * Vec3::new(-aside.x, aside.y, self.distance)
    }

    fn in_view(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.eye())
    }

    /// How many pixels one cell measures at `point`.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        self.focal_pixels() / (-self.in_view(point).z).max(0.01)
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let flipped = self.in_view(point).xy() * Vec2::new(1.0, -1.0);
        self.window / 2.0 + flipped * self.scale_at(point)
    }

    /// The part of the screen that `points` cover.
    pub fn bounds(&self, points: impl Iterator<Item = Vec3>) -> Rect {
        points.fold(Rect::EMPTY, |bounds, point| {
            bounds.union_point(self.project(point))
        })
    }

    /// The point of the board's plane that is seen at `pixel`.
    pub fn pick(&self, pixel: Vec2) -> Option<Vec3> {
        let offset = (pixel - self.window / 2.0) * Vec2::new(1.0, -1.0);
        let ray = self.rotation * offset.extend(-self.focal_pixels());
        let eye = self.eye();
        (ray.y < 0.0).then(|| eye - ray * eye.y / ray.y)
    }

    /// The point of the board's plane that `point` hides.
    pub fn behind(&self, point: Vec3) -> Vec3 {
        self.pick(self.project(point)).unwrap_or(point)
    }

    /// The point that is seen at `pixel`, as far away as the target.
    pub fn unproject(&self, pixel: Vec2) -> Vec3 {
        let offset = (pixel - self.window / 2.0) * Vec2::new(1.0, -1.0);
        let ray = offset.extend(-self.focal_pixels()) / self.focal_pixels();
        self.eye() + self.rotation * ray * self.distance
    }

    pub fn clip_from_world(&self) -> Mat4 {
        const NEAREST_IN_DISTANCES: f32 = 0.05;
        let field_of_view = 2.0 * (self.window.y / 2.0 / self.focal_pixels()).atan();
        let aspect = self.window.x / self.window.y;
        let near = NEAREST_IN_DISTANCES * self.distance;
        Mat4::perspective_infinite_reverse_rh(field_of_view, aspect, near)
            * Mat4::from_quat(self.rotation.inverse())
            * Mat4::from_translation(-self.eye())
    }

    /// Moves just far enough for `points` to be inside the viewport, by `margin` pixels.
    pub fn bring_into_view(&mut self, points: &[Vec3], margin: f32) {
        let room = self.viewport.inflate(-margin);
        for _ in 0..FITTING_ROUNDS {
            let bounds = self.bounds(points.iter().copied());
            let shift =
                (bounds.max - room.max).max(Vec2::ZERO) + (bounds.min - room.min).min(Vec2::ZERO);
            match self.pick(self.viewport.center() + shift) {
                Some(target) if shift != Vec2::ZERO => self.target = target,
                _ => return,
            }
        }
    }

    /// The distance at which a cell fills `part` of the viewport's shorter side.
    pub fn distance_for_cell(&self, part: f32) -> f32 {
        self.focal_pixels() / (part * self.room().min_element())
    }
}
