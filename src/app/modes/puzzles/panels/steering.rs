//! How Steer looks: the path on the board, every turn with its reason, and the numbers to choose from.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Sense, Stroke, Ui, vec2};

use super::super::hints::Hints;
use super::super::islands;
use super::super::state::{LoadedPuzzle, Playing, Victory, is_playing_with};
use super::super::steering::{Steer, Steering};
use super::hud;
use crate::app::frame::Frame;
use crate::app::palette::*;
use crate::app::playback::{Displayed, Timeline};
use crate::app::scene::{Mark, Path, PointerUse, SceneBuilder, SceneSpec, Shape, pose};
use crate::app::title::TitleScore;
use crate::app::ui::{Layout, PaintAt, Panels, Part, View, lesson, paint, solid, theme, widgets};
use crate::puzzle::{Change, HIGHEST_FACE, PlayerMove};
use crate::solver::Phase;
use crate::solver::{Move, Turn};

const BAR_POINTS: f32 = 128.0;
const LEAST_BAR_WIDTH: f32 = 830.0;
const LEGEND_POINTS: f32 = 112.0;
const MOVE_POINTS: egui::Vec2 = vec2(58.0, 58.0);
const REVERSAL_POINTS: f32 = 24.0;
const FACE_BADGE_CELLS: f32 = 0.33;
/// How far the badge of an arriving face is moved back from the middle of its tile.
const FACE_BADGE_BACK_CELLS: f32 = 0.38;

/// The move that the pointer is on in the strip, counted from 1.
#[derive(Resource, Default, PartialEq)]
struct PointedAt(Option<usize>);

pub fn plugin(app: &mut App) {
    app.init_resource::<PointedAt>()
        .add_systems(
            Update,
            describe_scene
                .run_if(is_playing_with::<Steering>)
                .in_set(Frame::Describe),
        )
        .add_systems(
            Panels,
            draw.run_if(is_playing_with::<Steering>)
                .in_set(Part::Mode)
                .after(hud::Hud),
        );
}

#[derive(SystemParam)]
struct Plan<'w> {
    steering: Res<'w, Steering>,
    playing: Res<'w, Playing>,
    hints: Res<'w, Hints>,
    victory: Option<Res<'w, Victory>>,
}

impl Plan<'_> {
    fn hint(&self) -> Option<Change> {
        match self.hints.next_move()? {
            PlayerMove::Renumber(change) => Some(change),
            PlayerMove::Roll(_) => None,
        }
    }
}

fn describe_scene(
    scene: SceneBuilder,
    plan: Plan,
    timeline: Res<Timeline>,
    pointed_at: Res<PointedAt>,
    loaded: Res<LoadedPuzzle>,
    mut spec: ResMut<SceneSpec>,
    mut title_score: ResMut<TitleScore>,
) {
    let steering = &plan.steering;
    let number = scene.displayed().moment.number;
    title_score.0 = Some(
        steering
            .run
            .gems_by(timeline.cursor())
            .filter(|&is_taken| is_taken)
            .count(),
    );
    *spec = scene.by_the_rules();
    spec.sky = Some(loaded.sky);
    islands::dress(
        &mut spec,
        plan.playing.now(),
        steering.attempt().board(),
        number,
    );
    if plan.victory.is_some() {
        spec.arrow = None;
        spec.tiles.is_won = true;
        return;
    }
    spec.pointer = PointerUse::Picks;
    spec.comparison = scene.displayed().made;
    // Before the die sets off, the path says all that the arrow would.
    spec.arrow = spec.arrow.filter(|_| steering.is_driving());

    // A badge on every landing would bury the path, so only the chosen tile's next visit has one.
    let mut ahead = steering.run.moves.iter().skip(number as usize);
    let next_visit = ahead.find(|made| Some(made.after().cell()) == steering.chosen);
    let pointed = pointed_at
        .0
        .and_then(|number| steering.run.moves.get(number - 1));
    if let Some(made) = pointed.or(next_visit) {
        let face = Shape::Face(made.after().die().bottom().pips());
        let offset = -FACE_BADGE_BACK_CELLS * pose::direction(made.rolled()).xz();
        let badge = Mark::new(made.after().cell(), face, TEXT);
        spec.marks.push(badge.placed(offset, FACE_BADGE_CELLS));
    }
    spec.marks
        .extend(pointed.map(|made| Mark::new(made.after().cell(), Shape::Frame, TEXT)));
    spec.path = Path {
        cells: timeline.path(number, timeline.last()),
        is_ahead: true,
    };
    if let Some(cell) = steering.chosen.filter(|_| !steering.is_driving()) {
        spec.marks
            .push(Mark::new(cell, Shape::Brackets, CURSOR).placed(Vec2::ZERO, 1.13));
    }
    if let Some(change) = plan.hint() {
        spec.marks
            .push(Mark::new(change.cell, Shape::Dashes, GOOD).placed(Vec2::ZERO, 1.05));
    }
}

fn draw(
    view: View,
    plan: Plan,
    displayed: Res<Displayed>,
    mut pointed_at: ResMut<PointedAt>,
    mut layout: ResMut<Layout>,
) {
    if plan.victory.is_some() {
        return;
    }
    layout.take_bottom(4.0);
    let strip = layout.take_bottom(BAR_POINTS);
    let reversals = plan
        .steering
        .run
        .moves
        .iter()
        .filter(|it| it.bounced())
        .count();
    let needed = LEGEND_POINTS
        + (MOVE_POINTS.x + 4.0) * plan.steering.attempt().puzzle().moves() as f32
        + (REVERSAL_POINTS + 4.0) * reversals as f32
        + 30.0;
    let width = needed.max(LEAST_BAR_WIDTH).min(strip.width());
    let place = egui::Rect::from_center_size(strip.center(), vec2(width, BAR_POINTS));
    let mut ui = view.place("steering", place);
    let pointed = solid(
        &mut ui,
        theme::floating().inner_margin(egui::Margin::symmetric(14, 11)),
        |ui| {
            ui.horizontal(|ui| controls(ui, &view, &plan, displayed.moment.number));
            let strip = egui::ScrollArea::horizontal().auto_shrink([false, true]);
            strip
                .show(ui, |ui| {
                    ui.horizontal(|ui| moves(ui, &view, &plan.steering, displayed.moment.number))
                        .inner
                })
                .inner
        },
    );
    if pointed_at.set_if_neq(PointedAt(pointed)) {
        view.context().request_repaint();
    }
}

fn controls(ui: &mut Ui, view: &View, plan: &Plan, number: u64) {
    let lang = view.lang();
    let steering = &plan.steering;
    let origin = view.settings().origin();
    ui.set_min_height(38.0);
    if let Some(cell) = steering.chosen {
        widgets::note(ui, lang.loose_tile(&cell.label(origin)));
        for choice in 1..=HIGHEST_FACE {
            let is_chosen = steering.attempt().board().number(cell) == choice;
            view.on_click(
                widgets::chip_button(ui, 36.0, choice, is_chosen),
                Steer::Number(choice),
            );
        }
    }
    widgets::at_right(ui, |ui| {
        let verb = if steering.is_driving() {
            lang.stop_die()
        } else {
            lang.run_die()
        };
        view.main_button(
            ui,
            &format!("{verb}  ({})", view.key(Steer::RunOrStop)),
            Steer::RunOrStop,
        );
        ui.add_space(8.0);
        let reached = steering.run.collected_on.iter().flatten().count();
        let gems = steering.run.collected_on.len();
        let has_failed = number > 0 && !steering.is_driving();
        let (text, colour) = match plan.hint() {
            Some(change) => (
                lang.hint_renumber(&change.cell.label(origin), change.number),
                GOOD,
            ),
            None if steering.run.is_won() => (lang.reaches_every_gem().to_owned(), GOOD),
            None if has_failed => (lang.out_of_moves(reached, gems), BAD),
            None => (
                lang.reaches_gems(reached, gems, steering.attempt().puzzle().moves()),
                MUTED,
            ),
        };
        ui.add(egui::Label::new(egui::RichText::new(text).color(colour)).truncate());
    });
}

/// Returns the move that the pointer is on.
fn moves(ui: &mut Ui, view: &View, steering: &Steering, current: u64) -> Option<usize> {
    let lang = view.lang();
    ui.spacing_mut().item_spacing.x = 4.0;
    let legend = widgets::space(ui, vec2(LEGEND_POINTS, MOVE_POINTS.y));
    for (text, y) in [(lang.strip_move(), -16.0), (lang.strip_faces(), 12.0)] {
        let at = legend.left_center() + vec2(0.0, y);
        ui.painter().text(
            at,
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(12.0),
            MUTED,
        );
    }
    let mut pointed_at = None;
    for (number, made) in (1..).zip(&steering.run.moves) {
        if made.bounced() {
            reversal(ui, view);
        }
        let (rect, response) = ui.allocate_exact_size(MOVE_POINTS, Sense::hover());
        let is_current = number as u64 == current;
        if is_current && steering.is_driving() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let is_lit = is_current || response.hovered();
        ui.painter()
            .rect_filled(rect, 8, if is_lit { SELECTED } else { RAISED });
        let has_gem = steering.run.collected_on.contains(&Some(number));
        paint_move(ui.painter(), rect.center(), number, made, has_gem);
        if response.hovered() {
            pointed_at = Some(number);
            let told = Phase::ALL.map(|phase| lang.explain(made, phase, view.settings().origin()));
            let [edge, roll, _, turn] = told;
            response.on_hover_text(format!("{edge}\n{roll}\n{turn}"));
        }
    }
    pointed_at
}

/// The sign between two moves of the strip, where the die reverses at the edge.
fn reversal(ui: &mut Ui, view: &View) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(REVERSAL_POINTS, MOVE_POINTS.y), Sense::hover());
    let name = view.lang().strip_reverses();
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, name));
    response.on_hover_text(name);
    let (painter, centre) = (ui.painter(), rect.center());
    let stroke = Stroke::new(1.8, HEADING_TEXT);
    painter.hline(
        rect.x_range().shrink(2.0),
        centre.y - 14.0,
        Stroke::new(2.5, TEXT),
    );
    painter.vline(centre.x - 6.0, centre.y - 3.0..=centre.y + 12.0, stroke);
    paint::arc_arrow(
        painter,
        centre - vec2(0.0, 3.0),
        6.0,
        [-2.0 * FRAC_PI_2, 0.0],
        stroke,
    );
}

fn paint_move(painter: &Painter, centre: Pos2, number: usize, made: &Move, has_gem: bool) {
    let at = |x, y| centre + vec2(x, y);
    painter.text(
        at(-23.0, -16.0),
        Align2::LEFT_CENTER,
        number,
        FontId::proportional(12.0),
        MUTED,
    );
    if has_gem {
        paint::gem(painter, at(-2.0, -16.0), 13.0, GEM);
    }
    let stroke = Stroke::new(1.6, HEADING_TEXT);
    match made.turn() {
        Turn::Clockwise => paint::arc_arrow(
            painter,
            at(20.0, -8.0),
            10.0,
            [-2.0 * FRAC_PI_2, -1.2 * FRAC_PI_2],
            stroke,
        ),
        Turn::CounterClockwise => paint::arc_arrow(
            painter,
            at(14.0, -8.0),
            10.0,
            [0.0, -0.8 * FRAC_PI_2],
            stroke,
        ),
        Turn::Straight => {
            painter.line_segment([at(17.0, -8.0), at(17.0, -17.0)], stroke);
            paint::arrowhead(painter, at(17.0, -17.0), vec2(0.0, -1.0), 6.4, HEADING_TEXT);
        }
    }
    // The bottom face looks as its badge on the board does.
    let bottom = made.after().die().bottom().pips();
    painter.rect_filled(
        egui::Rect::from_center_size(at(-16.0, 12.0), vec2(19.0, 19.0)),
        4,
        TEXT,
    );
    painter.bold_text(at(-16.0, 12.0), bottom, 13.0, digit(bottom));
    painter.bold_text(at(0.0, 12.0), lesson::comparison_sign(made), 13.0, TEXT);
    paint::chip(painter, at(16.0, 12.0), 20.0, made.tile());
}
