//! Finds a place near the die where a label covers no digit, and neither the die nor its arrow.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::scene::{DiePose, Lens, pose};
use crate::solver::{Board, Heading};

/// Digits further from the die than this are further than a label ever goes.
const SEARCHED_CELLS: i32 = 16;
const RING_SPACING_PIXELS: f32 = 5.0;
const MOST_RINGS: u8 = 70;
const PLACES_ON_A_RING: u8 = 48;
const DIGIT_RADIUS_CELLS: f32 = 0.255;
/// `FURTHEST_SLIDE` in `tile_paint.wgsl`.
const DIGIT_SLIDE_CELLS: f32 = 0.19;
const ARROW_RADIUS_CELLS: f32 = 0.24;
const ARROW_REACH_CELLS: f32 = 0.6;
/// Digits on cells smaller than this cannot be read anyway.
const SMALLEST_CELL_PIXELS: f32 = 9.0;

/// An ellipse on the screen, in pixels.
struct Blot {
    centre: Vec2,
    radii: Vec2,
}

impl Blot {
    fn touches(&self, rect: Rect) -> bool {
        let nearest = self.centre.clamp(rect.min, rect.max);
        ((nearest - self.centre) / self.radii).length_squared() < 1.0
    }
}

pub struct FreeSpace {
    digits: Vec<Blot>,
    /// These are never covered, even when every place covers some digit.
    solids: Vec<Rect>,
    around: Vec2,
    within: Rect,
}

impl FreeSpace {
    pub fn around(die: &DiePose, heading: Heading, board: &Board, lens: &Lens) -> Self {
        let home = pose::centre(die.cell);
        let foreshortening = Vec2::new(1.0, (lens.rotation * Vec3::Z).y);
        let blot = |point: Vec3, radius: f32| Blot {
            centre: lens.project(point),
            radii: foreshortening * radius * lens.scale_at(point),
        };
        let hidden = lens.behind(home.with_y(pose::DIE_CELLS));
        let mut digits = Vec::new();
        // Row and column -1 are the numbers on the rim.
        let span = |middle: usize, count: usize| {
            (middle as i32 - SEARCHED_CELLS).max(-1)
                ..(middle as i32 + SEARCHED_CELLS).min(count as i32)
        };
        for row in span(die.cell.row(), board.rows()) {
            for col in span(die.cell.col(), board.cols()) {
                let middle = Vec3::new(col as f32 + 0.5, 0.0, row as f32 + 0.5);
                if middle == home || lens.scale_at(middle) < SMALLEST_CELL_PIXELS {
                    continue;
                }
                // Its tile may be raised, and it slides out of what the die hides.
                let mut slide = middle - hidden;
                slide = slide.normalize_or_zero()
                    * (pose::DIE_CLEARANCE_CELLS - slide.length()).clamp(0.0, DIGIT_SLIDE_CELLS);
                digits.push(blot(
                    middle + slide + Vec3::Y * pose::LIFT_CELLS / 2.0,
                    DIGIT_RADIUS_CELLS,
                ));
            }
        }
        let arrow = blot(
            home + pose::direction(heading) * ARROW_REACH_CELLS,
            ARROW_RADIUS_CELLS,
        );
        let body = lens.bounds(pose::corners(&DiePose { tip: None, ..*die }));
        Self {
            digits,
            solids: vec![body, Rect::from_center_half_size(arrow.centre, arrow.radii)],
            around: body.center(),
            within: lens.viewport,
        }
    }

    /// The nearest free place for a label of `size`, which is then taken.
    pub fn take(&mut self, size: Vec2) -> Rect {
        let rings = (1..=MOST_RINGS).flat_map(|ring| {
            let radius = f32::from(ring) * RING_SPACING_PIXELS;
            let angle = |place| TAU * f32::from(place) / f32::from(PLACES_ON_A_RING);
            (0..PLACES_ON_A_RING).map(move |place| Vec2::from_angle(angle(place)) * radius)
        });
        let places = rings.map(|offset| Rect::from_center_size(self.around + offset, size));
        let mut places = places.filter(|&place| {
            let is_in_view = self.within.union(place) == self.within;
            is_in_view
                && self
                    .solids
                    .iter()
                    .all(|solid| solid.intersect(place).is_empty())
        });
        let covered = |place: &Rect| {
            self.digits
                .iter()
                .filter(|digit| digit.touches(*place))
                .count()
        };
        let is_free = |place: &Rect| !self.digits.iter().any(|digit| digit.touches(*place));
        let near = usize::from(PLACES_ON_A_RING) * 8;
        let least_bad = places.clone().take(near).min_by_key(covered);
        let place = places.find(is_free).or(least_bad);
        let place = place.unwrap_or(Rect::from_center_size(self.within.min + size, size));
        self.solids.push(place);
        place
    }
}
