//! The die's six faces on paper: as the cycle that a roll makes of them, and as a net.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy_egui::egui::{
    Align2, FontId, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use crate::app::palette::*;
use crate::app::ui::theme::bold;
use crate::app::ui::widgets::{paint_arc_arrow, paint_chip};
use crate::lang::Lang;
use crate::solver::{Die, Heading, Side};

/// In the order of `Side::ALL`. A face that is not known is `None`.
pub type Faces = [Option<u8>; 6];

pub fn faces_of(die: Die) -> Faces {
    Side::ALL.map(|side| Some(die.face(side).pips()))
}

pub fn facing(way: Heading) -> Side {
    [Side::North, Side::East, Side::South, Side::West][way as usize]
}

/// The four sides that a roll moves. Each face goes to the next of them.
pub fn ring(way: Heading) -> [Side; 4] {
    [Side::Top, facing(way), Side::Bottom, facing(way.reversed())]
}

fn name(lang: Lang, side: Side) -> String {
    match side {
        Side::Bottom => format!("{} (A)", lang.side(side)),
        _ => lang.side(side).to_owned(),
    }
}

fn paint_name(painter: &Painter, at: Pos2, anchor: Align2, name: String) {
    painter.text(at, anchor, name, FontId::proportional(12.5), MUTED);
}

fn paint_face(painter: &Painter, centre: Pos2, width: f32, face: Option<u8>) {
    let rect = Rect::from_center_size(centre, Vec2::splat(width));
    match face {
        Some(pips @ 1..=6) => paint_chip(painter, centre, width, pips),
        _ => {
            painter.rect_filled(rect, width * 0.22, RAISED);
            let text = face.map_or("?".into(), |odd| odd.to_string());
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                text,
                bold(width * 0.5),
                MUTED,
            );
        }
    }
}

fn paint_outline(painter: &Painter, centre: Pos2, width: f32, stroke: Stroke) {
    let rect = Rect::from_center_size(centre, Vec2::splat(width));
    painter.rect_stroke(rect, width * 0.22, stroke, StrokeKind::Outside);
}

pub struct RollDiagram<'a> {
    pub way: Heading,
    pub faces: Faces,
    /// How far the faces have gone on to their next places, from -1 to 1.
    pub travelled: f32,
    /// These are marked as wrong.
    pub wrong: &'a [Side],
}

impl RollDiagram<'_> {
    /// With less width than this, the faces that stay go underneath.
    const WIDE_POINTS: f32 = 260.0;

    pub fn show(&self, ui: &mut Ui, lang: Lang) {
        let is_wide = ui.available_width() >= Self::WIDE_POINTS;
        let (radius, width, height) = if is_wide {
            (54.0, 38.0, 186.0)
        } else {
            (41.0, 29.0, 208.0)
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let painter = ui.painter();
        let centre = match is_wide {
            true => rect.left_center() + vec2(radius + width / 2.0 + 38.0, 0.0),
            false => rect.center_top() + vec2(0.0, radius + width / 2.0 + 18.0),
        };
        self.paint_ring(painter, lang, centre, radius, width, is_wide);

        let ring = ring(self.way);
        let staying = Side::ALL.into_iter().filter(|side| !ring.contains(side));
        for (side, sign) in staying.zip([-1.0, 1.0]) {
            let at = match is_wide {
                true => rect.right_center() + vec2(-36.0, sign * 38.0 - 8.0),
                false => rect.center_bottom() + vec2(sign * 40.0, -width / 2.0 - 19.0),
            };
            self.paint_side(painter, at, width * 0.85, side);
            let under = at + vec2(0.0, width * 0.425 + 4.0);
            paint_name(
                painter,
                under,
                Align2::CENTER_TOP,
                lang.side_stays(lang.side(side)),
            );
        }
    }

    fn paint_ring(
        &self,
        painter: &Painter,
        lang: Lang,
        centre: Pos2,
        radius: f32,
        width: f32,
        is_wide: bool,
    ) {
        /// The length of each arrow, in radians.
        const ARROW: f32 = 0.42;
        // East and south are always on the right, so a roll the other way goes anticlockwise.
        let sense = if matches!(self.way, Heading::East | Heading::South) {
            1.0
        } else {
            -1.0
        };
        let angle = |place: f32| sense * place * FRAC_PI_2 - FRAC_PI_2;
        let at = |place: f32| centre + Vec2::angled(angle(place)) * radius;
        let places = [0.0, 1.0, 2.0, 3.0].into_iter().zip(ring(self.way));
        for (place, side) in places.clone() {
            let middle = angle(place) + sense * (FRAC_PI_4 - ARROW / 5.0);
            let ends = [middle - sense * ARROW / 2.0, middle + sense * ARROW / 2.0];
            paint_arc_arrow(
                painter,
                centre,
                radius,
                ends,
                Stroke::new(2.0, HEADING_TEXT),
            );

            let outward = Vec2::angled(angle(place)).round();
            let (outward, anchor) = match side {
                Side::Top => (outward, Align2::CENTER_BOTTOM),
                Side::Bottom => (outward, Align2::CENTER_TOP),
                // A narrow diagram has no room at its sides.
                _ if !is_wide => (vec2(outward.x * 0.9, -1.0), Align2::CENTER_BOTTOM),
                _ if outward.x > 0.0 => (outward, Align2::LEFT_CENTER),
                _ => (outward, Align2::RIGHT_CENTER),
            };
            paint_name(
                painter,
                at(place) + outward * (width / 2.0 + 4.0),
                anchor,
                name(lang, side),
            );
        }
        paint_outline(painter, at(2.0), width, Stroke::new(2.5, TEXT));
        for (place, side) in places {
            self.paint_side(painter, at(place + self.travelled), width, side);
        }
    }

    fn paint_side(&self, painter: &Painter, at: Pos2, width: f32, side: Side) {
        paint_face(painter, at, width, self.faces[side as usize]);
        if self.wrong.contains(&side) {
            paint_outline(painter, at, width, Stroke::new(3.0, BAD));
            let badge = at + vec2(width, width) / 2.0;
            painter.circle_filled(badge, 7.5, BAD);
            painter.text(badge, Align2::CENTER_CENTER, "×", bold(14.0), INK);
        }
    }
}

/// The die unfolded as the problem draws it, with the top face at the crossing.
pub fn net(ui: &mut Ui, lang: Lang, faces: Faces) {
    const WIDTH: f32 = 38.0;
    const PITCH: f32 = 42.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 186.0), Sense::hover());
    let painter = ui.painter();
    let crossing = rect.center() - vec2(0.0, PITCH / 2.0);
    for side in Side::ALL {
        let place = match side {
            Side::Top => vec2(0.0, 0.0),
            Side::North => vec2(0.0, -1.0),
            Side::South => vec2(0.0, 1.0),
            Side::Bottom => vec2(0.0, 2.0),
            Side::East => vec2(1.0, 0.0),
            Side::West => vec2(-1.0, 0.0),
        };
        let at = crossing + place * PITCH;
        paint_face(painter, at, WIDTH, faces[side as usize]);
        let beside = vec2(WIDTH / 2.0 + 7.0, 0.0);
        match side {
            Side::West => paint_name(painter, at - beside, Align2::RIGHT_CENTER, name(lang, side)),
            // It is hemmed in, so a line leads out to its name.
            Side::Top => {
                let end = at - Vec2::splat(PITCH * 0.85);
                painter.line_segment(
                    [at - Vec2::splat(WIDTH / 2.0 - 4.0), end],
                    Stroke::new(1.0, MUTED),
                );
                paint_name(painter, end, Align2::RIGHT_BOTTOM, name(lang, side));
            }
            _ => paint_name(painter, at + beside, Align2::LEFT_CENTER, name(lang, side)),
        }
        if side == Side::Bottom {
            paint_outline(painter, at, WIDTH, Stroke::new(2.5, TEXT));
        }
    }
}

#[test]
fn the_ring_is_what_a_roll_does_to_the_faces() {
    let die = Die::new(crate::solver::Rules::Boj);
    for way in Heading::ALL {
        let sides = ring(way);
        for side in Side::ALL {
            let place = sides.iter().position(|&other| other == side);
            let goes_to = place.map_or(side, |place| sides[(place + 1) % 4]);
            assert_eq!(die.rolled(way).face(goes_to), die.face(side));
        }
    }
}
