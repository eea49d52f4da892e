//! How a puzzle that is rolled by hand looks: its goals, its previews, and what lies under the die.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke};

use super::super::hints::Hints;
use super::super::islands;
use super::super::rolling::{RollKey, is_rolling, last_swing};
use super::super::state::{LoadedPuzzle, Playing, Restart, Victory};
use super::{hud, swinging};
use crate::app::frame::Frame;
use crate::app::history::HistoryAction;
use crate::app::palette::{self, BAD, GOOD, MUTED, TEXT};
use crate::app::playback::{Beat, Board, Claimed, Displayed, Landed, Missed, Motion};
use crate::app::preferences::Toggle;
use crate::app::saved::Saved;
use crate::app::scene::{Covered, Mark, Orbit, PointerUse, SceneBuilder, SceneSpec, Shape, pose};
use crate::app::title::TitleScore;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::puzzle::{Attempt, PlayerMove, RollAttempt, Swing, Tile};
use crate::solver::Heading;
use crate::store::Settings;

const BADGE_CELLS: f32 = 0.33;
/// How far a mark on the next tile is moved along the roll. Negative, so it lies beside the die.
const BESIDE_DIE_CELLS: f32 = -0.36;
/// The card of claims stands this much higher than the row of keys beside it.
const CLAIMS_OVER_HINTS_POINTS: f32 = 42.0;
const MOST_TARGETS_LISTED: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce, describe_scene)
            .run_if(is_rolling())
            .in_set(Frame::Describe),
    )
    .add_systems(
        Panels,
        draw.run_if(is_rolling()).in_set(Part::Mode).after(hud::Hud),
    );
}

fn announce(
    playing: Res<Playing>,
    mut landings: MessageReader<Landed>,
    mut claims: MessageWriter<Claimed>,
    mut misses: MessageWriter<Missed>,
    mut title_score: ResMut<TitleScore>,
) {
    title_score.0 = Some(playing.now().goals_reached());
    for number in landings.read().filter_map(|landed| landed.number) {
        let attempt = playing.after(number);
        let (cell, count) = (attempt.state().cell(), attempt.goals_reached());
        if count > playing.after(number - 1).goals_reached() {
            claims.write(Claimed { cell, count });
        } else if matches!(attempt, Attempt::Roll(rolling) if rolling.just_missed()) {
            misses.write(Missed);
        }
    }
}

fn describe_scene(
    scene: SceneBuilder,
    playing: Res<Playing>,
    hints: Res<Hints>,
    (motion, board): (Res<Motion>, Res<Board>),
    loaded: Res<LoadedPuzzle>,
    settings: Res<Saved<Settings>>,
    mut spec: ResMut<SceneSpec>,
) {
    let number = scene.displayed().moment.number;
    let attempt = playing.after(number);
    *spec = scene.plain();
    spec.sky = Some(loaded.sky);
    spec.pointer = PointerUse::Rolls;
    spec.is_steep = hides_a_goal(playing.after(0));
    islands::dress(&mut spec, attempt, &board, number);
    match (attempt, motion.current()) {
        // A jammed piece shows what blocks it, whether or not previews are on.
        (_, Some((Beat::Jam { .. }, _))) => {
            let marks = |swing| swinging::marks_of(swing, loaded.puzzle.size());
            return spec
                .marks
                .extend(last_swing(attempt).into_iter().flat_map(marks));
        }
        _ if !motion.is_still() || attempt.is_won() => return,
        (Attempt::Swing(swinging), _) if settings.previews => {
            spec.marks.extend(swinging::previews(swinging))
        }
        (Attempt::Roll(rolling), _) => {
            let here = attempt.state().cell();
            spec.covered = (rolling.tile(here) == Tile::Target).then(|| Covered {
                number: board.number(here),
                is_missed: rolling.just_missed(),
            });
        }
        _ => {}
    }
    for way in Heading::ALL {
        let Ok(next) = attempt.after(PlayerMove::Roll(way)) else {
            continue;
        };
        let Some(made) = next.last_move() else {
            continue;
        };
        // The label of a piece that would be boarded gives the face.
        let is_labelled = last_swing(&next).is_some();
        let cell = made.after().cell();
        let beside_die = BESIDE_DIE_CELLS * pose::direction(way).xz();
        if hints.next_move() == Some(PlayerMove::Roll(way)) {
            spec.marks.push(Mark::new(cell, Shape::Frame, GOOD));
            let chevron = Mark::new(cell, Shape::Chevron(way), GOOD);
            spec.marks.push(chevron.placed(beside_die, 0.5));
        } else if settings.previews && !is_labelled {
            let face = Mark::new(cell, Shape::Face(made.after().die().bottom().pips()), TEXT);
            spec.marks.push(face.placed(beside_die, BADGE_CELLS));
        }
    }
}

/// Whether a target lies just north of the die, where the usual view would hide much of it.
fn hides_a_goal(attempt: &Attempt) -> bool {
    let behind = attempt
        .board()
        .neighbour(attempt.state().cell(), Heading::North);
    matches!((attempt, behind), (Attempt::Roll(rolling), Some(cell)) if rolling.tile(cell) == Tile::Target)
}

fn draw(
    view: View,
    playing: Res<Playing>,
    hints: Res<Hints>,
    displayed: Res<Displayed>,
    victory: Option<Res<Victory>>,
    orbit: Res<Orbit>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let attempt = playing.after(displayed.moment.number);
    if victory.is_some() && attempt.is_won() {
        return;
    }
    layout.take_bottom(CLAIMS_OVER_HINTS_POINTS);
    view.float("claims", Align2::RIGHT_BOTTOM, layout.inside(), |ui| {
        theme::card(palette::PANEL)
            .corner_radius(12)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.set_min_height(26.0);
                    widgets::note(ui, lang.bottom_face());
                    widgets::chip(ui, 25.0, displayed.die.bottom().pips());
                    if let Attempt::Roll(rolling) = attempt {
                        claims(ui, &view, rolling);
                    }
                });
                let text = egui::RichText::new(lang.toggle_previews())
                    .size(12.5)
                    .color(MUTED);
                view.checkbox(ui, view.settings().previews, text, Toggle::Previews);
            });
    });

    let is_lost = attempt.is_stranded() || hints.is_lost();
    let advice = match hints.next_move() {
        Some(PlayerMove::Roll(way)) => lang.hint_is(&view.key(RollKey(orbit.on_screen(way)))),
        _ if is_lost => lang.why_lost().to_owned(),
        _ if hints.is_past_limit() => lang.no_hint_from_here().to_owned(),
        _ if last_swing(attempt).is_some_and(Swing::is_jammed) => lang.has_jammed().to_owned(),
        _ => return,
    };
    let place = layout.free.translate(egui::vec2(0.0, -8.0));
    view.float("advice", Align2::LEFT_BOTTOM, place, |ui| {
        let edge = Stroke::new(1.0, hints.next_move().map_or(BAD, |_| GOOD));
        theme::card(palette::PANEL).stroke(edge).show(ui, |ui| {
            if !is_lost {
                ui.label(advice);
                return;
            }
            widgets::strong(ui, lang.cannot_be_won(), 19.0, BAD);
            widgets::note(ui, advice);
            ui.horizontal(|ui| {
                view.main_button(ui, lang.undo(), HistoryAction::Undo);
                view.button(ui, Restart);
            });
        });
    });
}

fn claims(ui: &mut egui::Ui, view: &View, attempt: &RollAttempt) {
    let lang = view.lang();
    let puzzle = attempt.puzzle();
    if attempt.just_missed() {
        widgets::strong(ui, lang.but_needs(), 14.0, BAD);
        widgets::chip(ui, 25.0, puzzle.board().number(attempt.state().cell()));
    }
    ui.add_space(12.0);
    widgets::note(ui, lang.to_claim());
    let regions = puzzle.region_numbers().iter().enumerate();
    let left = regions.filter(|&(region, _)| attempt.region_tile(region) == Tile::Target);
    let mut numbers: Vec<_> = left.map(|(_, &number)| number).collect();
    numbers.sort_unstable();
    if numbers.len() > MOST_TARGETS_LISTED {
        widgets::strong(ui, numbers.len().to_string(), 17.0, TEXT);
        return;
    }
    ui.spacing_mut().item_spacing.x = 4.0;
    numbers
        .into_iter()
        .for_each(|number| widgets::chip(ui, 25.0, number));
}
