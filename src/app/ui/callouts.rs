//! The labels beside the die: what it hides, and the points on their way to the score.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Stroke, vec2};

use super::free_space::FreeSpace;
use super::lesson::comparison_sign;
use super::paint::{self, PaintAt};
use super::theme::bold;
use super::{Layout, Panels, Part, View};
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::palette::{self, *};
use crate::app::playback::{Arrived, Autoplay, Beat, Board, Displayed, Motion, Scored};
use crate::app::scene::{CameraView, Covered, Lens, SceneSpec};
use crate::solver::Phase;
use crate::solver::{Cell, Heading, Move};

const COMPARISON_POINTS: Vec2 = Vec2::new(80.0, 24.0);
const COVERED_POINTS: Vec2 = Vec2::new(60.0, 30.0);
const POINTS_LABEL_POINTS: Vec2 = Vec2::new(44.0, 24.0);
const HOLD_SECONDS: f32 = 0.3;
/// After a single step there is time to read.
const PAUSED_HOLD_SECONDS: f32 = 0.8;
const FLIGHT_SECONDS: f32 = 0.32;
/// At a brisker tempo than this the labels would only flicker.
const LEAST_STRETCH: f32 = 0.2;

/// Where the labels go. The search is made again only when the die or the camera has moved.
#[derive(Resource, Default)]
struct Places {
    found_for: Option<(Cell, Heading, Lens)>,
    beside_die: Rect,
    points: Rect,
}

#[derive(Component)]
struct FlyingPoints {
    points: u32,
    /// Where the label starts, in pixels. Fixed when the label is first drawn.
    from: Option<Vec2>,
    /// Negative while the label waits to set off, and 1 when it arrives.
    flight: f32,
    flight_seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Places>()
        .add_systems(Update, (launch, fly).chain().in_set(Frame::Present))
        .add_systems(
            Panels,
            (find_places, draw_beside_die).chain().in_set(Part::Board),
        )
        .add_systems(Panels, draw_points.in_set(Part::Over));
}

fn launch(
    mut scores: MessageReader<Scored>,
    motion: Res<Motion>,
    autoplay: Res<Autoplay>,
    spec: Res<SceneSpec>,
    mut commands: Commands,
) {
    let is_shown = spec.tiles.scoring.is_some() && motion.stretch() >= LEAST_STRETCH;
    for scored in scores.read().filter(|_| is_shown) {
        let hold = if autoplay.is_playing() {
            HOLD_SECONDS
        } else {
            PAUSED_HOLD_SECONDS
        };
        commands.spawn(FlyingPoints {
            points: scored.points(),
            from: None,
            flight: -hold / FLIGHT_SECONDS,
            flight_seconds: FLIGHT_SECONDS * motion.stretch(),
        });
    }
}

fn fly(
    clock: Res<Clock>,
    motion: Res<Motion>,
    mut arrivals: MessageReader<Arrived>,
    mut flying: Query<(Entity, &mut FlyingPoints)>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let is_cut = arrivals.read().count() > 0 || motion.stretch() == 0.0;
    for (entity, mut points) in &mut flying {
        // The points set off at once when the die moves on, so as not to cover it.
        if !motion.is_still() {
            points.flight = points.flight.max(0.0);
        }
        points.flight += clock.delta_seconds() / points.flight_seconds;
        if points.flight >= 1.0 || is_cut {
            commands.entity(entity).despawn();
        }
        pacing.keep_moving();
    }
}

#[derive(SystemParam)]
struct Scene<'w> {
    spec: Res<'w, SceneSpec>,
    displayed: Res<'w, Displayed>,
    camera: Res<'w, CameraView>,
}

fn find_places(view: View, scene: Scene, board: Res<Board>, mut places: ResMut<Places>) {
    let spec = &scene.spec;
    let has_label =
        spec.tiles.scoring.is_some() || spec.comparison.is_some() || spec.covered.is_some();
    let Some(die) = spec.die.filter(|_| has_label) else {
        places.found_for = None;
        return;
    };
    let size = spec.covered.map_or(COMPARISON_POINTS, |_| COVERED_POINTS);
    let wanted = Some((die.cell, scene.displayed.heading, scene.camera.lens));
    if places.found_for != wanted {
        let zoom = view.context().zoom_factor();
        let mut space =
            FreeSpace::around(&die, scene.displayed.heading, &board, &scene.camera.lens);
        *places = Places {
            found_for: wanted,
            beside_die: space.take(size * zoom),
            points: space.take(POINTS_LABEL_POINTS * zoom),
        };
    }
}

fn draw_beside_die(view: View, scene: Scene, motion: Res<Motion>, places: Res<Places>) {
    // The label is about the last move, so it is hidden as soon as the next move starts.
    let is_moving_on = matches!(
        motion.current(),
        Some((Beat::Roll(_) | Beat::Unroll(_) | Beat::Reverse, _))
    );
    let place = places.beside_die;
    let is_in_view = scene.camera.lens.viewport.contains(place.center());
    if is_moving_on || !is_in_view || scene.spec.die.is_none() {
        return;
    }
    let painter = view.painter();
    let label = egui::Rect::from_min_max(view.to_points(place.min), view.to_points(place.max));
    if let Some(covered) = scene.spec.covered {
        paint_covered(&painter, label, view.lang().tile_under_die(), covered);
    } else if let Some(made) = &scene.spec.comparison {
        // Until the Turn phase, comparing A with B is left to the learner.
        let sign = match scene.displayed.moment.phase {
            Phase::Turn => comparison_sign(made),
            _ => "?",
        };
        paint_comparison(&painter, label, made, sign);
    }
}

/// The tile's number, which has a cross after a miss.
fn paint_covered(painter: &Painter, rect: egui::Rect, word: &str, covered: Covered) {
    let colour = if covered.is_missed { BAD } else { FAINT };
    painter.edged_rect(rect, 9.0, PANEL, Stroke::new(1.0, colour));
    painter.bold_text(rect.center() - vec2(12.5, 0.0), word, 12.5, TEXT);
    paint::chip(
        painter,
        rect.center() + vec2(14.5, 0.0),
        22.0,
        covered.number,
    );
    if covered.is_missed {
        paint::verdict(painter, rect.right_top() + vec2(-2.0, 2.0), 13.0, false);
    }
}

fn paint_comparison(painter: &Painter, rect: egui::Rect, made: &Move, sign: &str) {
    const PADDING: f32 = 2.5;
    painter.rect_filled(rect, 8, PANEL);
    painter.bold_text(rect.center(), sign, 13.0, TEXT);
    let bottom = made.after().die().bottom().pips();
    for (letter, number, end) in [
        ("A", bottom, Align2::LEFT_CENTER),
        ("B", made.tile(), Align2::RIGHT_CENTER),
    ] {
        let size = vec2(30.0, rect.height() - 2.0 * PADDING);
        let chip = end.align_size_within_rect(size, rect.shrink(PADDING));
        painter.rect_filled(chip, 6, palette::tile(number));
        let ink = palette::digit(number);
        painter.plain_text(chip.center() - vec2(6.5, 0.0), letter, 11.5, ink);
        painter.bold_text(chip.center() + vec2(5.5, 0.0), number, 14.5, ink);
    }
}

fn draw_points(
    view: View,
    layout: Res<Layout>,
    places: Res<Places>,
    mut flying: Query<&mut FlyingPoints>,
) {
    let layer = egui::LayerId::new(egui::Order::Middle, "flying points".into());
    for mut points in &mut flying {
        let from = view.to_points(*points.from.get_or_insert(places.points.center()));
        let goal = layout.score_at.filter(|_| !view.settings().reduce_motion);
        let flown = EaseFunction::CubicIn.sample_clamped(points.flight);
        let at = from.lerp(goal.unwrap_or(from), flown);
        let mut painter = view.context().layer_painter(layer);
        // The label fades before it reaches the score, which it would cover.
        painter.set_opacity((if goal.is_some() { 4.0 } else { 1.0 } * (0.8 - flown)).min(1.0));
        let text = painter.layout_no_wrap(format!("+{}", points.points), bold(16.0), INK);
        let size = vec2(text.size().x + 14.0, POINTS_LABEL_POINTS.y);
        painter.rect(
            egui::Rect::from_center_size(at, size),
            8,
            GOLD,
            Stroke::new(1.0, INK),
            egui::StrokeKind::Outside,
        );
        painter.galley(at - text.size() / 2.0, text, INK);
    }
}
