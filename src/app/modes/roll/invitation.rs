//! Until the player has rolled by hand, the tiles beside the die show the keys that lead to them.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke};

use crate::app::key::Key;
use crate::app::mode::Mode;
use crate::app::palette::{PANEL, TEXT};
use crate::app::playback::{Board, Motion};
use crate::app::saved::Saved;
use crate::app::scene::{CameraView, Orbit, PointerUse, SceneSpec, TileStyle, pose};
use crate::app::ui::{Interface, Layout, PaintAt, Panels, Part, View, theme, widgets};
use crate::solver::{Cell, Heading};
use crate::store::Progress;

/// A key stands in a corner of its tile, away from the die and to one side, where no digit goes.
const AWAY_CELLS: f32 = 0.34;
const ASIDE_CELLS: f32 = 0.36;
const KEY_CELLS: f32 = 0.2;
const KEY_POINTS: std::ops::RangeInclusive<f32> = 15.0..=26.0;

fn is_inviting(
    mode: Res<Mode>,
    spec: Res<SceneSpec>,
    interface: Res<Interface>,
    progress: Res<Saved<Progress>>,
) -> bool {
    matches!(*mode, Mode::Watch | Mode::Roll)
        && spec.pointer == PointerUse::Rolls
        && *interface == Interface::Full
        && !progress.has_rolled
}

/// An island lies diagonally, so its keys need showing too.
fn is_first_puzzle(mode: Res<Mode>, spec: Res<SceneSpec>, progress: Res<Saved<Progress>>) -> bool {
    let is_plain_island = spec.pointer == PointerUse::Rolls && !spec.tiles.are_bridges;
    *mode == Mode::Puzzles && is_plain_island && !progress.has_won_a_puzzle()
}

pub fn plugin(app: &mut App) {
    let keys = draw_keys.run_if(is_inviting.or_else(is_first_puzzle));
    let line = draw_line.run_if(is_inviting);
    app.add_systems(Panels, (keys.in_set(Part::Board), line.in_set(Part::Over)));
}

fn draw_keys(
    view: View,
    board: Res<Board>,
    spec: Res<SceneSpec>,
    motion: Res<Motion>,
    camera: Res<CameraView>,
    orbit: Res<Orbit>,
) {
    let Some(die) = spec.die else { return };
    // The keys fade as the die sets off, and come back on its new neighbours as it settles.
    let opacity = match (motion.current(), motion.settling()) {
        (Some((_, fraction)), _) => 1.0 - 4.0 * fraction,
        (None, Some((_, fraction))) => 2.0 * fraction,
        (None, None) => 1.0,
    };
    let mut painter = view.painter();
    painter.set_opacity(opacity.clamp(0.0, 1.0));
    let lens = &camera.lens;
    let zoom = view.context().zoom_factor();
    let right = lens.rotation * Vec3::X;
    let is_tile = |&cell: &Cell| spec.tiles.style(board.index(cell)) != TileStyle::Hole;
    for way in Heading::ALL {
        let Some(cell) = board.neighbour(die.cell, way).filter(is_tile) else {
            continue;
        };
        let away = pose::direction(way);
        let aside = away.zyx() * (away.zyx().dot(right) * away.dot(right)).signum();
        let at = pose::centre(cell) + away * AWAY_CELLS + aside * ASIDE_CELLS;
        let pixel = lens.project(at);
        if !lens.viewport.contains(pixel) {
            continue;
        }
        let width =
            (KEY_CELLS * lens.scale_at(at) / zoom).clamp(*KEY_POINTS.start(), *KEY_POINTS.end());
        let centre = view.to_points(pixel);
        let cap = egui::Rect::from_center_size(centre, egui::Vec2::splat(width));
        let edge = Stroke::new(1.0, TEXT.gamma_multiply(0.5));
        painter.edged_rect(cap, 5.0, PANEL.gamma_multiply(0.85), edge);
        let key = Key::arrow(orbit.on_screen(way));
        painter.bold_text(centre, key, (0.62 * width).round(), TEXT);
    }
}

fn draw_line(view: View, layout: Res<Layout>) {
    view.float("invitation", Align2::LEFT_BOTTOM, layout.free, |ui| {
        theme::backdrop().show(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::key_cap(ui, "← ↑ → ↓");
                ui.label(view.lang().try_rolling());
            });
        });
    });
}
