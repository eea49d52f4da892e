//! The previews of a swing level: where each piece beside the die would end, or what would jam it.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, vec2};

use super::super::rolling::is_rolling;
use super::super::state::Playing;
use crate::app::key::Key;
use crate::app::palette::{self, BAD, PANEL, TEXT};
use crate::app::playback::Motion;
use crate::app::scene::{CameraView, DiePose, Mark, Orbit, Shape, pose};
use crate::app::ui::{PaintAt, Panels, Part, View, paint};
use crate::puzzle::{Attempt, Landing, Obstacle, Swing, SwingAttempt};
use crate::solver::{Heading, Turn};

const LABEL_POINTS: egui::Vec2 = vec2(86.0, 26.0);
/// The second line of a label, which says that the piece jams, welds or stays.
const REMARK_POINTS: f32 = 14.0;
/// How far a digit reaches up and down the screen from the middle of its tile.
const DIGIT_CELLS: f32 = 0.19;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, draw_labels.run_if(is_rolling()).in_set(Part::Board));
}

/// Each roll that would board a piece, and what the piece would do.
fn boardings(attempt: &SwingAttempt) -> impl Iterator<Item = (Heading, Swing)> {
    let boarding = |way| Some((way, attempt.roll(way).ok()?.last_roll()?.swing.clone()?));
    Heading::ALL.into_iter().filter_map(boarding)
}

/// Where `tile` lands, in cells east and south of the hinge.
fn offset(swing: &Swing, tile: &Landing) -> Vec2 {
    Vec2::new(tile.col as f32, tile.row as f32) + 0.5 - pose::centre(swing.hinge).xz()
}

pub fn previews(attempt: &SwingAttempt) -> Vec<Mark> {
    let marks = |(_, swing)| marks_of(&swing, attempt.puzzle().size());
    boardings(attempt).flat_map(marks).collect()
}

/// Marks where the piece would land. A jam crosses out blocked tiles and draws the edge it meets.
pub fn marks_of(swing: &Swing, (rows, cols): (usize, usize)) -> Vec<Mark> {
    let mark =
        |shape, colour, offset, width| Mark::new(swing.hinge, shape, colour).placed(offset, width);
    let mut marks = Vec::new();
    for tile in swing.tiles[1..]
        .iter()
        .filter(|_| swing.turn != Turn::Straight)
    {
        let at = offset(swing, tile);
        marks.push(match tile.obstacle {
            Some(_) => mark(Shape::Cross, BAD, at, 0.7),
            None if swing.is_jammed() => continue,
            None => mark(Shape::Ghost, palette::tile(swing.number), at, 1.0),
        });
    }
    for side in Heading::ALL {
        let is_beyond = |tile: &Landing| match side {
            Heading::North => tile.row < 0,
            Heading::East => tile.col >= cols as isize,
            Heading::South => tile.row >= rows as isize,
            Heading::West => tile.col < 0,
        };
        if !swing
            .tiles
            .iter()
            .any(|it| it.obstacle == Some(Obstacle::Edge) && is_beyond(it))
        {
            continue;
        }
        let (half, outward) = (
            Vec2::new(cols as f32, rows as f32) / 2.0,
            pose::direction(side).xz(),
        );
        let middle = half + outward * (half + 0.06) - pose::centre(swing.hinge).xz();
        let length = 2.0 * half.dot(outward.perp().abs());
        marks.push(mark(Shape::Wall(side), BAD, middle, length));
    }
    marks
}

/// A label on the boarded tile gives its key, the face against the number, and the turn that follows.
fn draw_labels(
    view: View,
    playing: Res<Playing>,
    motion: Res<Motion>,
    camera: Res<CameraView>,
    orbit: Res<Orbit>,
) {
    let Attempt::Swing(attempt) = playing.now() else {
        return;
    };
    if !view.settings().previews || !motion.is_still() || attempt.is_won() {
        return;
    }
    let (lens, zoom) = (&camera.lens, view.context().zoom_factor());
    let here = attempt.state();
    let die = camera.covered_by(&DiePose::resting(here.cell(), here.die()));
    let die = egui::Rect::from_min_max(view.to_points(die.min), view.to_points(die.max));
    let mut taken = vec![die];
    for (way, swing) in boardings(attempt) {
        let remark = match (swing.is_jammed(), swing.welded.is_empty()) {
            (true, _) => Some(view.lang().would_jam()),
            (false, false) => Some(view.lang().would_weld()),
            _ if swing.turn == Turn::Straight => Some(view.lang().would_stay()),
            (false, true) => None,
        };
        let [from, to] =
            [here.cell(), swing.hinge].map(|cell| view.to_points(lens.project(pose::centre(cell))));
        let size = LABEL_POINTS + vec2(0.0, remark.map_or(0.0, |_| REMARK_POINTS));
        // A label stands clear of its tile's digit, on the side that is further from the die.
        let clearance =
            DIGIT_CELLS * lens.scale_at(pose::centre(swing.hinge)) / zoom + size.y / 2.0;
        let mut label = egui::Rect::from_center_size(
            to + vec2(0.0, clearance.copysign(to.y - from.y + 1.0)),
            size,
        );
        // A label moves outwards until it covers neither the die nor another label.
        let outwards = egui::Vec2::angled((to - from).angle());
        while taken.iter().any(|other| other.intersects(label)) {
            label = label.translate(outwards);
        }
        taken.push(label);
        let face = here.die().rolled(way).bottom().pips();
        paint_label(
            &view,
            label,
            Key::arrow(orbit.on_screen(way)),
            face,
            &swing,
            remark,
        );
    }
}

fn paint_label(
    view: &View,
    label: egui::Rect,
    key: Key,
    face: u8,
    swing: &Swing,
    remark: Option<&str>,
) {
    let painter = view.painter();
    let colour = match swing.is_jammed() {
        true => BAD,
        false => palette::tile(swing.number),
    };
    let stroke = Stroke::new(1.6, colour);
    painter.edged_rect(label, 8.0, PANEL, stroke);
    let at = |right, down| label.center_top() + vec2(right, LABEL_POINTS.y / 2.0 + down);
    painter.bold_text(at(-29.0, 0.0), key, 15.0, TEXT);
    let (sign, arc) = match swing.turn {
        Turn::Clockwise => ('>', Some([0.55 * PI, 1.85 * PI])),
        Turn::CounterClockwise => ('<', Some([0.45 * PI, -0.85 * PI])),
        Turn::Straight => ('=', None),
    };
    let comparison = format!("{face} {sign} {}", swing.number);
    painter.bold_text(at(0.0, 0.0), comparison, 13.5, TEXT);
    if let Some(angles) = arc {
        paint::arc_arrow(&painter, at(28.0, 0.0), 6.0, angles, stroke);
    }
    if let Some(remark) = remark {
        painter.bold_text(at(0.0, REMARK_POINTS + 1.0), remark, 12.0, colour);
    }
}
