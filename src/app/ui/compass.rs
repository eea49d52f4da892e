//! A compass in the corner, since the board is turned and the words say north and east.

use bevy::prelude::*;
use bevy_egui::egui::{Stroke, vec2};

use super::paint::PaintAt;
use super::{Layout, Panels, Part, View};
use crate::app::palette::*;
use crate::app::playback::Timeline;
use crate::app::scene::{CameraView, pose};
use crate::solver::Heading;

const NEEDLE_POINTS: f32 = 15.0;
const LETTER_POINTS: f32 = 25.0;
const INSET_POINTS: f32 = 36.0;

pub fn plugin(app: &mut App) {
    let follows_rules =
        |timeline: Res<Timeline>| timeline.abilities.score || timeline.abilities.explanation;
    app.add_systems(Panels, draw.run_if(follows_rules).in_set(Part::Board));
}

fn draw(view: View, camera: Res<CameraView>, layout: Res<Layout>) {
    let centre = layout.stage.right_top() + vec2(-INSET_POINTS, INSET_POINTS);
    let painter = view.painter();
    painter.circle_filled(centre, INSET_POINTS - 1.0, PANEL);
    for way in Heading::ALL {
        let in_view = camera.lens.rotation.inverse() * pose::direction(way);
        let outward = vec2(in_view.x, -in_view.y).normalized();
        let colour = if way == Heading::North { TEXT } else { MUTED };
        painter.line_segment(
            [centre, centre + outward * NEEDLE_POINTS],
            Stroke::new(1.5, colour),
        );
        let letter = view
            .lang()
            .heading_title(way)
            .chars()
            .next()
            .unwrap_or_default();
        painter.bold_text(centre + outward * LETTER_POINTS, letter, 12.0, colour);
    }
}
