//! The previews of a swing level: where each piece beside the die would end, or what would jam it.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, vec2};

use super::super::rolling::is_rolling;
use super::super::state::Playing;
use crate::app::key::Key;
use crate::app::palette::{self, BAD, PANEL, TEXT};
use crate::app::playback::Motion;
use crate::app::scene::{CameraView, Mark, Orbit, Shape, pose};
use crate::app::ui::{Panels, Part, View, theme, widgets};
use crate::puzzle::{Attempt, Landing, Obstacle, Swing, SwingAttempt};
use crate::solver::{Heading, Turn};

const LABEL_POINTS: egui::Vec2 = vec2(50.0, 26.0);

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
            Some(_) => mark(Shape::Cross, BAD, at, 1.0),
            None if swing.is_jammed() => mark(Shape::Dashes, BAD, at, 1.0),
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

/// A label ties each preview to its key, and says which way the piece would turn.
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
    if !view.settings().previews || !motion.is_still() {
        return;
    }
    let painter = view.context().layer_painter(egui::LayerId::background());
    let mut taken: Vec<egui::Rect> = Vec::new();
    for (way, swing) in boardings(attempt) {
        // The label lies on the tile that moves furthest, or else beside the hinge's digit.
        let offsets = swing.tiles[1..].iter().map(|tile| offset(&swing, tile));
        let furthest = offsets.max_by(|a, b| a.length().total_cmp(&b.length()));
        let beside = 0.5 * pose::direction(way).xz();
        let offset = furthest
            .filter(|_| swing.turn != Turn::Straight)
            .unwrap_or(beside);
        let lens = &camera.lens;
        let pixel = lens.project(pose::centre(swing.hinge) + offset.extend(0.0).xzy());
        let pixel =
            pixel.clamp(lens.viewport.min, lens.viewport.max) / view.context().zoom_factor();
        let mut label = egui::Rect::from_center_size(egui::pos2(pixel.x, pixel.y), LABEL_POINTS);
        while taken.iter().any(|other| other.intersects(label)) {
            label = label.translate(vec2(0.0, LABEL_POINTS.y + 2.0));
        }
        taken.push(label);
        paint_label(&painter, label, Key::arrow(orbit.on_screen(way)), &swing);
    }
}

fn paint_label(painter: &egui::Painter, label: egui::Rect, key: Key, swing: &Swing) {
    let colour = if swing.is_jammed() {
        BAD
    } else {
        palette::tile(swing.number)
    };
    painter.rect(
        label,
        8,
        PANEL,
        Stroke::new(1.5, colour),
        egui::StrokeKind::Inside,
    );
    let [left, right] = [-11.0, 11.0].map(|x| label.center() + vec2(x, 0.0));
    painter.text(left, Align2::CENTER_CENTER, key, theme::bold(15.0), TEXT);
    let stroke = Stroke::new(1.6, colour);
    match swing.turn {
        _ if swing.is_jammed() => widgets::paint_verdict(painter, right, 15.0, false),
        Turn::Straight => {
            _ = painter.text(right, Align2::CENTER_CENTER, "=", theme::bold(17.0), colour)
        }
        Turn::Clockwise => {
            widgets::paint_arc_arrow(painter, right, 6.0, [0.55 * PI, 1.85 * PI], stroke)
        }
        Turn::CounterClockwise => {
            widgets::paint_arc_arrow(painter, right, 6.0, [0.45 * PI, -0.85 * PI], stroke)
        }
    }
}
