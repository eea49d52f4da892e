//! How a rolling puzzle looks: bright targets that a claim gilds, and what lies under the die.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke};

use super::super::islands;
use super::super::rolling::{Rolling, RollingAction};
use super::super::state::{LoadedPuzzle, ParSearch, PuzzleAction, Victory, is_playing_with};
use super::hud;
use crate::app::frame::Frame;
use crate::app::history::HistoryAction;
use crate::app::palette::{self, BAD, GOOD, MUTED, TEXT};
use crate::app::playback::{Claimed, Displayed, Landed, Missed, Motion};
use crate::app::scene::{Covered, Mark, PointerUse, SceneBuilder, SceneSpec, Shape, pose};
use crate::app::title::TitleScore;
use crate::app::ui::{Layout, Panels, Part, View, theme, widgets};
use crate::puzzle::{RollAttempt, Tile};
use crate::solver::Heading;

const BADGE_CELLS: f32 = 0.33;
/// From the middle of the next tile back to a mark that lies beside the die.
const BESIDE_DIE_CELLS: f32 = -0.36;
/// The card of claims stands this much higher than the row of keys beside it.
const CLAIMS_OVER_HINTS_POINTS: f32 = 42.0;
const MOST_TARGETS_LISTED: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce, describe_scene)
            .run_if(is_playing_with::<Rolling>)
            .in_set(Frame::Describe),
    )
    .add_systems(
        Panels,
        draw.run_if(is_playing_with::<Rolling>)
            .in_set(Part::Mode)
            .after(hud::Hud),
    );
}

fn announce(
    rolling: Res<Rolling>,
    mut landings: MessageReader<Landed>,
    mut claims: MessageWriter<Claimed>,
    mut misses: MessageWriter<Missed>,
    mut title_score: ResMut<TitleScore>,
) {
    title_score.0 = Some(rolling.now().claimed().len());
    for number in landings.read().filter_map(|landed| landed.number) {
        let attempt = rolling.after(number);
        if attempt.just_claimed().is_some() {
            claims.write(Claimed {
                cell: attempt.state().cell(),
                count: attempt.claimed().len(),
            });
        } else if attempt.just_missed() {
            misses.write(Missed);
        }
    }
}

fn hint(rolling: &Rolling, search: &ParSearch) -> Option<Heading> {
    search
        .routes()
        .filter(|_| rolling.wants_hint)?
        .hint(rolling.now())
}

fn describe_scene(
    scene: SceneBuilder,
    rolling: Res<Rolling>,
    search: Res<ParSearch>,
    motion: Res<Motion>,
    loaded: Res<LoadedPuzzle>,
    mut spec: ResMut<SceneSpec>,
) {
    let attempt = rolling.after(scene.displayed().moment.number);
    let board = attempt.puzzle().board();
    let here = attempt.state().cell();
    *spec = scene.plain();
    spec.sky = Some(loaded.sky);
    islands::dress_rolling(&mut spec, attempt);
    spec.pointer = PointerUse::Rolls;
    if !motion.is_still() || attempt.is_won() {
        return;
    }
    spec.covered = (attempt.tile(here) == Tile::Target).then(|| Covered {
        number: board.number(here),
        is_missed: attempt.just_missed(),
    });
    for way in Heading::ALL {
        let Ok(next) = attempt.roll(way) else {
            continue;
        };
        let cell = next.state().cell();
        let beside_die = BESIDE_DIE_CELLS * pose::direction(way).xz();
        if hint(&rolling, &search) == Some(way) {
            spec.marks.push(Mark::new(cell, Shape::Frame, GOOD));
            let chevron = Mark::new(cell, Shape::Chevron(way), GOOD);
            spec.marks.push(chevron.placed(beside_die, 0.5));
        } else if rolling.shows_aid {
            let face = Shape::Face(next.state().die().bottom().pips());
            spec.marks
                .push(Mark::new(cell, face, TEXT).placed(beside_die, BADGE_CELLS));
        }
    }
}

fn draw(
    view: View,
    rolling: Res<Rolling>,
    search: Res<ParSearch>,
    displayed: Res<Displayed>,
    victory: Option<Res<Victory>>,
    mut layout: ResMut<Layout>,
) {
    let lang = view.lang();
    let attempt = rolling.after(displayed.moment.number);
    if victory.is_some() && attempt.is_won() {
        return;
    }
    layout.take_bottom(CLAIMS_OVER_HINTS_POINTS);
    view.float(
        "claims",
        Align2::RIGHT_BOTTOM,
        layout.inside().right_bottom(),
        |ui| {
            theme::card(palette::PANEL)
                .corner_radius(12)
                .show(ui, |ui| {
                    ui.horizontal(|ui| claims(ui, &view, attempt));
                    let text = egui::RichText::new(lang.toggle_aid())
                        .size(12.5)
                        .color(MUTED);
                    view.on_click(
                        widgets::checkbox(ui, rolling.shows_aid, text),
                        RollingAction::ToggleAid,
                    );
                    if rolling.has_aid_ended && !rolling.shows_aid {
                        let key = view.key(RollingAction::ToggleAid);
                        widgets::strong(ui, lang.aid_has_ended(&key), 12.5, TEXT);
                    }
                });
        },
    );

    let is_lost = search
        .routes()
        .is_some_and(|routes| !attempt.is_won() && !routes.can_win(attempt));
    let hint = hint(&rolling, &search);
    if !is_lost && hint.is_none() {
        return;
    }
    view.float(
        "advice",
        Align2::LEFT_BOTTOM,
        layout.free.left_bottom() - egui::vec2(0.0, 8.0),
        |ui| {
            let edge = Stroke::new(1.0, if is_lost { BAD } else { GOOD });
            theme::card(palette::PANEL)
                .stroke(edge)
                .show(ui, |ui| match hint {
                    Some(way) if !is_lost => _ = ui.label(lang.hint_is(lang.heading(way))),
                    _ => {
                        widgets::strong(ui, lang.cannot_be_won(), 19.0, BAD);
                        widgets::note(ui, lang.why_lost());
                        ui.horizontal(|ui| {
                            view.main_button(ui, lang.undo(), HistoryAction::Undo);
                            view.button(ui, PuzzleAction::Restart);
                        });
                    }
                });
        },
    );
}

fn claims(ui: &mut egui::Ui, view: &View, attempt: &RollAttempt) {
    let lang = view.lang();
    let puzzle = attempt.puzzle();
    ui.set_min_height(26.0);
    widgets::note(ui, lang.bottom_face());
    widgets::chip(ui, 25.0, attempt.state().die().bottom().pips());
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
