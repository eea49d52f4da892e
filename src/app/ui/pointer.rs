//! The pointer over the board: orbiting, panning, zooming, painting and asking about a tile.

use bevy::math::{Vec2, Vec3Swizzles};
use bevy_egui::egui::{self, PointerButton, Pos2, RichText, Sense, Ui};

use super::View;
use super::canvas::Canvas;
use crate::app::game::{BoardAction, CameraAction, Show};
use crate::app::palette::{ACCENT, TEXT};
use crate::solver::{Cell, rules};

const ORBIT_RADIANS_PER_POINT: f32 = 0.006;
const ZOOM_PER_POINT: f32 = 0.004;
/// A fast stroke is painted at this spacing, so that it leaves no gaps.
const STROKE_STEP_POINTS: f32 = 4.0;

pub fn pointer_ui(ui: &Ui, view: &View, show: &Show, canvas: &Canvas) {
    let response = ui.interact(canvas.rect(), "stage".into(), Sense::click_and_drag());
    let (board, delta) = (view.game.timeline().board(), response.drag_delta());
    let cell_at = |at: Pos2| {
        let point = canvas
            .pick(at)
            .filter(|point| point.x >= 0.0 && point.z >= 0.0)?;
        board.cell(point.z as usize, point.x as usize)
    };
    let held = response.interact_pointer_pos();
    if view.game.editor().is_some() {
        let (is_new, is_down, moved) = ui.input(|input| {
            (
                input.pointer.primary_pressed(),
                input.pointer.primary_down(),
                input.pointer.delta(),
            )
        });
        if let Some(end) = held.filter(|_| is_new || (is_down && moved != egui::Vec2::ZERO)) {
            let steps = if is_new {
                0
            } else {
                (moved.length() / STROKE_STEP_POINTS) as usize
            };
            let mut cells: Vec<_> = (0..=steps)
                .rev()
                .filter_map(|back| cell_at(end - moved * back as f32 / steps.max(1) as f32))
                .collect();
            cells.dedup();
            cells.into_iter().for_each(|cell| {
                view.send(BoardAction::Paint {
                    cell,
                    continues: !is_new,
                })
            });
        }
    } else if response.dragged_by(PointerButton::Primary) && delta != egui::Vec2::ZERO {
        view.send(CameraAction::Orbit(
            Vec2::new(-delta.x, delta.y) * ORBIT_RADIANS_PER_POINT,
        ));
    }
    if (response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle))
        && let Some((to, from)) = held.and_then(|at| canvas.pick(at).zip(canvas.pick(at - delta)))
    {
        view.send(CameraAction::Pan((from - to).xz()));
    }
    let wheel = ui.input(|input| input.smooth_scroll_delta.y);
    if response.hovered() && wheel != 0.0 {
        view.send(CameraAction::Zoom((wheel * ZOOM_PER_POINT).exp()));
    }
    if let Some(cell) = response
        .hover_pos()
        .and_then(cell_at)
        .filter(|_| show.tells_on_hover && held.is_none())
    {
        canvas.outline(cell, egui::Stroke::new(1.5, TEXT));
        response.on_hover_ui_at_pointer(|ui| tile_ui(ui, view, cell));
    }
}

fn tile_ui(ui: &mut Ui, view: &View, cell: Cell) {
    let (lang, board) = (view.lang, view.game.timeline().board());
    let (number, size) = (board.number(cell), board.region_size(cell));
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.label(format!(
        "{}  ·  {}",
        cell.label(view.origin()),
        lang.region_of(&lang.cell_count(size))
    ));
    ui.label(
        RichText::new(format!(
            "{number} × {size} = {}",
            lang.point_count(rules::score(board, cell).into())
        ))
        .color(ACCENT),
    );
}
