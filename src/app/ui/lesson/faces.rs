//! The die's six faces on paper: as the cycle that a roll makes of them, and as a net.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy_egui::egui::{
    Align2, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::palette::*;
use crate::app::ui::paint;
use crate::app::ui::widgets;
use crate::lang::Lang;
use crate::solver::{Die, Heading, Side};

fn facing(way: Heading) -> Side {
    [Side::North, Side::East, Side::South, Side::West][way as usize]
}

/// The four sides that a roll moves. Each face goes to the next of them.
pub fn ring(way: Heading) -> [Side; 4] {
    [Side::Top, facing(way), Side::Bottom, facing(way.reversed())]
}

/// A is the bottom face only once the die has rolled.
fn name(lang: Lang, side: Side, has_rolled: bool) -> String {
    match side {
        Side::Bottom if has_rolled => format!("{} (A)", lang.side(side)),
        _ => lang.side(side).to_owned(),
    }
}

fn paint_name(painter: &Painter, at: Pos2, anchor: Align2, name: String) {
    painter.text(at, anchor, name, FontId::proportional(11.5), MUTED);
}

fn paint_outline(painter: &Painter, centre: Pos2, width: f32, stroke: Stroke) {
    let rect = Rect::from_center_size(centre, Vec2::splat(width));
    painter.rect_stroke(rect, width * 0.22, stroke, StrokeKind::Outside);
}

/// One roll, as the faces before it and after it.
pub struct RollDiagram {
    pub way: Heading,
    pub before: Die,
    /// How far the faces have gone on to their next places, from 0 to 1.
    pub travelled: f32,
    /// Whether the die on show has made the roll.
    pub is_made: bool,
}

impl RollDiagram {
    pub fn show(&self, ui: &mut Ui, lang: Lang, as_nets: bool) {
        const HEIGHT_POINTS: f32 = 170.0;
        const GAP_POINTS: f32 = 6.0;
        let rect = widgets::space(ui, vec2(ui.available_width(), HEIGHT_POINTS));
        let halves = [
            (
                rect.with_max_x(rect.center().x - GAP_POINTS / 2.0),
                lang.before_the_roll(),
                false,
            ),
            (
                rect.with_min_x(rect.center().x + GAP_POINTS / 2.0),
                lang.after_the_roll(),
                true,
            ),
        ];
        for (half, title, is_after) in halves {
            let is_now = is_after == self.is_made;
            ui.painter()
                .rect_filled(half, 9, if is_now { RAISED } else { WELL });
            let corner =
                Rect::from_min_size(half.min + vec2(9.0, 6.0), vec2(half.width() - 18.0, 16.0));
            let mut heading = ui.new_child(UiBuilder::new().max_rect(corner));
            widgets::strong(&mut heading, title, 12.5, if is_now { TEXT } else { MUTED });
            if is_now {
                paint_name(
                    ui.painter(),
                    corner.right_top(),
                    Align2::RIGHT_TOP,
                    lang.it_is_now().into(),
                );
            }
            let centre = half.center() + vec2(0.0, 7.0);
            let name = |side| name(lang, side, is_after);
            let after = self.before.rolled(self.way);
            match (as_nets, is_after) {
                (true, false) => paint_net(ui.painter(), name, centre, 30.0, self.before),
                (true, true) => paint_net(ui.painter(), name, centre, 30.0, after),
                (false, _) => self.paint_ring(ui.painter(), lang, centre, is_after),
            }
        }
        if !as_nets {
            ui.horizontal(|ui| self.staying_faces(ui, lang));
        }
    }

    fn staying_faces(&self, ui: &mut Ui, lang: Lang) {
        ui.set_min_height(22.0);
        widgets::note(ui, lang.faces_stay());
        for side in Side::ALL
            .into_iter()
            .filter(|side| !ring(self.way).contains(side))
        {
            ui.add_space(4.0);
            widgets::note(ui, lang.side(side));
            widgets::chip(ui, 22.0, self.before.face(side).pips());
        }
    }

    fn paint_ring(&self, painter: &Painter, lang: Lang, centre: Pos2, is_after: bool) {
        const RADIUS: f32 = 39.0;
        const WIDTH: f32 = 29.0;
        /// The length of each arrow, in radians.
        const ARROW: f32 = 0.36;
        // East and south are always on the right, so a roll the other way goes anticlockwise.
        let sense = if matches!(self.way, Heading::East | Heading::South) {
            1.0
        } else {
            -1.0
        };
        let angle = |place: f32| sense * place * FRAC_PI_2 - FRAC_PI_2;
        let at = |place: f32| centre + Vec2::angled(angle(place)) * RADIUS;
        let places = [0.0, 1.0, 2.0, 3.0].into_iter().zip(ring(self.way));
        for (place, side) in places.clone() {
            if !is_after {
                let middle = angle(place) + sense * (FRAC_PI_4 - ARROW / 4.0);
                let ends = [middle - sense * ARROW / 2.0, middle + sense * ARROW / 2.0];
                paint::arc_arrow(
                    painter,
                    centre,
                    RADIUS + 2.0,
                    ends,
                    Stroke::new(1.8, HEADING_TEXT),
                );
            }
            let outward = Vec2::angled(angle(place)).round();
            let anchor = match side {
                Side::Top => Align2::CENTER_BOTTOM,
                Side::Bottom => Align2::CENTER_TOP,
                _ if outward.x > 0.0 => Align2::LEFT_CENTER,
                _ => Align2::RIGHT_CENTER,
            };
            let beside = at(place) + outward * (WIDTH / 2.0 + 3.0);
            paint_name(painter, beside, anchor, name(lang, side, is_after));
        }
        if is_after {
            paint_outline(painter, at(2.0), WIDTH, Stroke::new(2.0, TEXT));
        }
        let travelled = if is_after { self.travelled } else { 0.0 };
        for (place, side) in places {
            paint::chip(
                painter,
                at(place + travelled),
                WIDTH,
                self.before.face(side).pips(),
            );
        }
    }
}

/// The die unfolded, with the top face at the crossing.
pub fn net(ui: &mut Ui, lang: Lang, die: Die, width: f32) {
    let rect = widgets::space(ui, vec2(ui.available_width(), 4.5 * width));
    let name = |side| lang.side(side).to_owned();
    paint_net(ui.painter(), name, rect.center(), width, die);
}

fn paint_net(painter: &Painter, name: impl Fn(Side) -> String, centre: Pos2, width: f32, die: Die) {
    let pitch = 1.1 * width;
    let crossing = centre - vec2(0.0, pitch / 2.0);
    for side in Side::ALL {
        let place = match side {
            Side::Top => vec2(0.0, 0.0),
            Side::North => vec2(0.0, -1.0),
            Side::South => vec2(0.0, 1.0),
            Side::Bottom => vec2(0.0, 2.0),
            Side::East => vec2(1.0, 0.0),
            Side::West => vec2(-1.0, 0.0),
        };
        let at = crossing + place * pitch;
        paint::chip(painter, at, width, die.face(side).pips());
        let beside = vec2(width / 2.0 + 5.0, 0.0);
        match side {
            Side::West => paint_name(painter, at - beside, Align2::RIGHT_CENTER, name(side)),
            // The top face has neighbours all round, so a line leads out to its name.
            Side::Top => {
                let end = at - Vec2::splat(pitch * 0.75);
                painter.line_segment(
                    [at - Vec2::splat(width / 2.0 - 4.0), end],
                    Stroke::new(1.0, MUTED),
                );
                paint_name(painter, end, Align2::RIGHT_BOTTOM, name(side));
            }
            _ => paint_name(painter, at + beside, Align2::LEFT_CENTER, name(side)),
        }
        if side == Side::Bottom {
            paint_outline(painter, at, width, Stroke::new(2.0, TEXT));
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
