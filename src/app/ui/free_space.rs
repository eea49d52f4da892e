//! Finds a place near the die where a label covers no digit, and neither the die nor its arrow.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::scene::{DiePose, Lens, pose};
use crate::solver::{Board, Heading};

/// Digits further from the die than this are further than a label ever goes.
const SEARCHED_CELLS: i32 = 4;
/// A label stays within so many rings of the die, even if it must then cover a digit.
const RING_SPACING_PIXELS: f32 = 4.0;
const MOST_RINGS: u8 = 9;
const PLACES_ON_A_RING: u8 = 48;
const DIGIT_RADIUS_CELLS: f32 = 0.255;
/// `FURTHEST_SLIDE` in `tile_paint.wgsl`.
const DIGIT_SLIDE_CELLS: f32 = 0.24;
/// About how far digits keep from the middle of what the die hides.
const DIE_CLEARANCE_CELLS: f32 = 0.82;
const ARROW_RADIUS_CELLS: f32 = 0.24;
const ARROW_REACH_CELLS: f32 = 0.7;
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
    /// The die, the arrow and earlier labels. A label would rather cover digits than these.
    solids: Vec<Rect>,
    body: Rect,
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
                // A digit's tile may be raised, and the digit slides out from behind the die.
                let mut slide = middle - hidden;
                slide = slide.normalize_or_zero()
                    * (DIE_CLEARANCE_CELLS - slide.length()).clamp(0.0, DIGIT_SLIDE_CELLS);
                digits.push(blot(
                    middle + slide + Vec3::Y * pose::LIFT_CELLS / 2.0,
                    DIGIT_RADIUS_CELLS,
                ));
            }
        }
        let way = pose::direction(heading);
        let arrow = blot(
            home + way * ARROW_REACH_CELLS
                + Vec3::Y * pose::height_to_be_seen(home, way.xz(), lens),
            ARROW_RADIUS_CELLS,
        );
        let body = lens.bounds(pose::corners(&DiePose { tip: None, ..*die }));
        // The die's outline is rounder than the box round it.
        let body = Rect::from_center_size(body.center(), 0.86 * body.size());
        Self {
            digits,
            solids: vec![body, Rect::from_center_half_size(arrow.centre, arrow.radii)],
            body,
            within: lens.viewport,
        }
    }

    /// The nearest place that covers the fewest digits, which is then taken.
    pub fn take(&mut self, size: Vec2) -> Rect {
        let touching = self.body.half_size() + size / 2.0;
        let places = (1..=MOST_RINGS).flat_map(|ring| {
            let reach = touching + f32::from(ring) * RING_SPACING_PIXELS;
            // The places start below the die, and go round a rectangle.
            (0..PLACES_ON_A_RING).map(move |place| {
                let way = Vec2::from_angle(TAU * f32::from(place) / f32::from(PLACES_ON_A_RING));
                way.perp() / way.abs().max_element() * reach
            })
        });
        let places = places.map(|offset| Rect::from_center_size(self.body.center() + offset, size));
        let faults = |&place: &Rect| {
            let is_cut_off = self.within.union(place) != self.within;
            let covers = |solid: &Rect| !solid.intersect(place).is_empty();
            let digits = self.digits.iter().filter(|digit| digit.touches(place));
            (is_cut_off, self.solids.iter().any(covers), digits.count())
        };
        let place = places.min_by_key(faults).unwrap_or(self.body);
        self.solids.push(place);
        place
    }
}

#[test]
fn a_label_stays_beside_the_die_on_a_crowded_board_from_any_distance() {
    let board = crate::generate::presets::opening_case().board().clone();
    let viewport = Rect::new(0.0, 0.0, 900.0, 600.0);
    for distance in [30.0, 90.0, 200.0, 500.0] {
        for cell in board.cells() {
            let lens = Lens {
                target: pose::centre(cell),
                distance,
                rotation: Quat::from_euler(EulerRot::YXZ, 0.6, -0.8, 0.0),
                viewport,
                window: viewport.max,
            };
            let die = DiePose::resting(cell, crate::solver::Die::new(default()));
            let label =
                FreeSpace::around(&die, Heading::East, &board, &lens).take(Vec2::new(80.0, 24.0));
            let body = lens.bounds(pose::corners(&die));
            assert!(!body.inflate(40.0).intersect(label).is_empty());
            assert!(!label.contains(body.center()));
        }
    }
}
