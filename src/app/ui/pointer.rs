//! The pointer over the board: orbiting, panning, zooming, clicking a tile and asking about one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, PointerButton, Pos2, Response, Sense};

use super::{Interface, Panels, Part, View};
use crate::app::frame::Pacing;

use crate::app::playback::{Board, Timeline, Transport};
use crate::app::scene::{CameraAction, CameraView, PointerUse, SceneSpec, SeeThrough};
use crate::solver::{Cell, Heading};

const ORBIT_RADIANS_PER_POINT: f32 = 0.006;
const ZOOM_PER_POINT: f32 = 0.004;
/// A fast stroke is sampled at this spacing, so that it leaves no gaps.
const STROKE_STEP_POINTS: f32 = 4.0;

/// A click or a stroke on a tile, where the mode has asked for them.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct TilePicked {
    pub cell: Cell,
    /// The pick belongs to the same drag as the last.
    pub continues: bool,
}

/// A click on the tile that lies this way from the die, where the mode has asked for them.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct NeighbourPicked(pub Heading);

/// The tile under the pointer.
#[derive(Resource, Default, PartialEq)]
pub struct Hovered(pub Option<Cell>);

pub fn plugin(app: &mut App) {
    let systems = sense.pipe(move_camera).pipe(point_at_tiles);
    app.init_resource::<Hovered>()
        .add_systems(Panels, systems.in_set(Part::Board));
}

/// Turns places on the screen into places on the board.
#[derive(SystemParam)]
struct Picker<'w> {
    view: View<'w>,
    camera: Res<'w, CameraView>,
    board: Res<'w, Board>,
    spec: Res<'w, SceneSpec>,
}

impl Picker<'_> {
    fn is_on_die(&self, at: Pos2) -> bool {
        self.spec.die.is_some_and(|die| {
            self.camera
                .covered_by(&die)
                .contains(self.view.to_pixels(at))
        })
    }

    /// The die counts as the tile that it stands on, unless the tiles behind it can be painted.
    fn cell(&self, at: Pos2) -> Option<Cell> {
        if self.is_on_die(at) && self.spec.pointer != PointerUse::Paints {
            return self.spec.die.map(|die| die.cell);
        }
        let point = self.camera.lens.pick(self.view.to_pixels(at))?;
        let is_inside = self.spec.has_board && point.x >= 0.0 && point.z >= 0.0;
        self.board
            .cell(point.z as usize, point.x as usize)
            .filter(|_| is_inside)
    }
}

fn sense(view: View) -> Response {
    let area = view.context().content_rect();
    view.place("board", area)
        .interact(area, "board pointer".into(), Sense::CLICK | Sense::DRAG)
}

fn move_camera(In(response): In<Response>, picker: Picker) -> Response {
    let Picker {
        view, camera, spec, ..
    } = &picker;
    let delta = response.drag_delta();
    let is_painting = spec.pointer == PointerUse::Paints;
    if delta != egui::Vec2::ZERO
        && let Some(at) = response.interact_pointer_pos()
    {
        if !response.dragged_by(PointerButton::Primary) {
            let from = camera.lens.pick(view.to_pixels(at - delta));
            if let Some((from, to)) = from.zip(camera.lens.pick(view.to_pixels(at))) {
                view.send(CameraAction::Pan((from - to).xz()));
            }
        } else if !is_painting {
            view.send(CameraAction::Orbit(
                Vec2::new(-delta.x, delta.y) * ORBIT_RADIANS_PER_POINT,
            ));
        }
    }
    if let Some(at) = response.hover_pos() {
        // egui reports a pinch, and the wheel with Ctrl, as a zoom rather than a scroll.
        let wheel = view.context().input(|input| input.smooth_scroll_delta.y);
        let factor =
            view.context().input(|input| input.zoom_delta()) * (wheel * ZOOM_PER_POINT).exp();
        if let Some(point) = camera
            .wanted
            .pick(view.to_pixels(at))
            .filter(|_| factor != 1.0)
        {
            let towards = (point - camera.wanted.target).xz();
            view.send(CameraAction::Zoom { factor, towards });
        }
    }
    response
}

fn point_at_tiles(
    In(response): In<Response>,
    picker: Picker,
    (timeline, interface): (Res<Timeline>, Res<Interface>),
    mut pointed_at_move: Local<u64>,
    mut hovered: ResMut<Hovered>,
    mut see_through: ResMut<SeeThrough>,
    mut pacing: ResMut<Pacing>,
) {
    let resting_at = response.hover_pos().filter(|_| !response.dragged());
    let cell = resting_at.and_then(|at| picker.cell(at));
    let is_on_die = resting_at.is_some_and(|at| picker.is_on_die(at));
    if hovered.set_if_neq(Hovered(cell)) || see_through.by_pointer != is_on_die {
        see_through.by_pointer = is_on_die;
        pacing.note_change();
    }

    let view = &picker.view;
    let clicked = response
        .interact_pointer_pos()
        .filter(|_| response.clicked());
    let clicked = clicked.and_then(|at| picker.cell(at));
    match picker.spec.pointer {
        _ if *interface == Interface::Presentation && timeline.abilities.transport => {
            if response.clicked() {
                view.send(Transport::Step);
            } else if response.secondary_clicked() {
                view.send(Transport::Back);
            }
            return;
        }
        PointerUse::Nothing => {}
        PointerUse::Rolls => {
            let die_cell = timeline.displayed().cell;
            let way_to = |cell| {
                let leads_there =
                    |&way: &Heading| picker.board.neighbour(die_cell, way) == Some(cell);
                Heading::ALL.into_iter().find(leads_there)
            };
            if cell.and_then(way_to).is_some() {
                view.context().set_cursor_icon(CursorIcon::PointingHand);
            }
            if let Some(way) = clicked.and_then(way_to) {
                view.send(NeighbourPicked(way));
            }
        }
        PointerUse::Picks => {
            if let Some(cell) = clicked {
                view.send(TilePicked {
                    cell,
                    continues: false,
                });
            }
        }
        PointerUse::Paints => paint(&response, &picker),
    }
    // A pointer that was left on the board must not put its tooltip over the rolling die.
    if view
        .context()
        .input(|input| input.pointer.delta() != egui::Vec2::ZERO)
    {
        *pointed_at_move = timeline.cursor();
    }
    let is_asking = *pointed_at_move == timeline.cursor() && !is_on_die;
    if let Some(cell) = cell.filter(|_| timeline.abilities.explanation && is_asking) {
        response.on_hover_text_at_pointer(about_tile(&picker, cell));
    }
}

fn paint(response: &Response, picker: &Picker) {
    let pointer = picker.view.context().input(|input| input.pointer.clone());
    let is_new = pointer.primary_pressed();
    let is_moving = pointer.primary_down() && pointer.delta() != egui::Vec2::ZERO;
    let Some(end) = response
        .interact_pointer_pos()
        .filter(|_| is_new || is_moving)
    else {
        return;
    };
    let moved = if is_new {
        egui::Vec2::ZERO
    } else {
        pointer.delta()
    };
    let steps = (moved.length() / STROKE_STEP_POINTS) as usize + 1;
    let sample = |back: usize| picker.cell(end - moved * back as f32 / steps as f32);
    let mut cells: Vec<_> = (0..steps).rev().filter_map(sample).collect();
    cells.dedup();
    for cell in cells {
        picker.view.send(TilePicked {
            cell,
            continues: !is_new,
        });
    }
}

fn about_tile(picker: &Picker, cell: Cell) -> String {
    let lang = picker.view.lang();
    let number = picker.board.number(cell);
    let size = picker.board.region_size(cell);
    let place = cell.label(picker.view.settings().origin());
    let points = lang.point_count(u128::from(number) * u128::from(size));
    format!("{place}   B × C = {number} × {size} = {points}")
}
