//! The die, unfolded as the problem draws it.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::View;
use super::widgets::paint_face;
use crate::app::game::Mode;
use crate::app::palette::*;
use crate::solver::{Heading, Side};
use crate::text::Phase;

const GAP_POINTS: f32 = 4.0;
/// Each side's column and row.
const LAYOUT: [(Side, f32, f32); 6] = [
    (Side::North, 1.0, 0.0),
    (Side::West, 0.0, 1.0),
    (Side::Top, 1.0, 1.0),
    (Side::East, 2.0, 1.0),
    (Side::South, 1.0, 2.0),
    (Side::Bottom, 1.0, 3.0),
];

/// A roll turns the die about one axis, whose two faces stay where they are.
fn is_moved(side: Side, rolled: Heading) -> bool {
    match rolled {
        Heading::East | Heading::West => !matches!(side, Side::North | Side::South),
        Heading::North | Heading::South => !matches!(side, Side::East | Side::West),
    }
}

pub fn net_ui(ui: &mut Ui, view: &View, is_roomy: bool) {
    let (lang, timeline) = (view.lang, view.game.timeline());
    let rolled = timeline
        .made(timeline.cursor())
        .filter(|_| timeline.phase >= Phase::Roll)
        .map(|made| made.rolled());
    let pitch = if is_roomy { 38.0 } else { 29.0 };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 4.0 * pitch), Sense::hover());
    let (painter, small) = (ui.painter(), FontId::proportional(12.0));
    let corner = rect.min + vec2(32.0, 2.0);
    for (side, col, row) in LAYOUT {
        let face = Rect::from_min_size(
            corner + vec2(col, row) * pitch,
            Vec2::splat(pitch - GAP_POINTS),
        );
        let fill = match rolled {
            _ if side == Side::Bottom => SKY,
            Some(rolled) if !is_moved(side, rolled) => PANEL.lerp_to_gamma(IVORY, 0.62),
            _ => IVORY,
        };
        paint_face(painter, face, timeline.die().face(side).pips(), fill);
        if rolled.is_some_and(|rolled| is_moved(side, rolled)) {
            painter.rect_stroke(
                face,
                face.width() * 0.18,
                Stroke::new(2.0, BLUE),
                StrokeKind::Middle,
            );
        }
        let (at, anchor) = match side {
            Side::Top => continue,
            Side::West => (face.left_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER),
            _ => (face.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER),
        };
        painter.text(
            at,
            anchor,
            lang.side(side),
            small.clone(),
            if side == Side::Bottom { SKY } else { MUTED },
        );
    }

    // The number under the die, which the die hides on the board.
    let cell = timeline
        .position(timeline.cursor() - u64::from(timeline.phase < Phase::Roll))
        .state()
        .cell();
    let (number, left) = (timeline.board().number(cell), rect.right() - 104.0);
    let under = Rect::from_min_size(
        pos2(left, corner.y + 3.0 * pitch),
        Vec2::splat(pitch - GAP_POINTS),
    );
    let is_floor = view.game.mode() == Mode::Puzzles && number > 6;
    painter.rect_filled(
        under,
        5,
        if is_floor {
            floor(number)
        } else {
            tile(number)
        },
    );
    if !is_floor {
        painter.text(
            under.center(),
            Align2::CENTER_CENTER,
            number,
            super::theme::bold(pitch * 0.52),
            INK,
        );
    }
    let place = format!("{}\n{}", lang.tile_below(), cell.label(view.origin()));
    painter.text(
        under.right_center() + vec2(5.0, 0.0),
        Align2::LEFT_CENTER,
        place,
        small.clone(),
        MUTED,
    );
    if let Some(rolled) = rolled {
        let key = Rect::from_min_size(pos2(left + 1.0, corner.y + 2.0), Vec2::splat(11.0));
        painter.rect(key, 2, IVORY, Stroke::new(2.0, BLUE), StrokeKind::Middle);
        painter.text(
            key.right_top() + vec2(6.0, -2.0),
            Align2::LEFT_TOP,
            lang.moved_by(lang.heading(rolled)),
            small,
            MUTED,
        );
    }
}
