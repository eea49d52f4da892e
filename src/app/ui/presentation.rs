//! For a projector: the board, the score and the move's four lines in large type, and nothing else.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::view_keys::is_explained;
use super::{Interface, Layout, Panels, Part, View, lesson, widgets};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::palette::{MUTED, TEXT};
use crate::app::playback::{Displayed, Timeline};
use crate::lang::Lang;

/// The part of the window's width that the words take.
const COLUMN_SHARE: f32 = 0.42;
/// The column is this many times as wide as its type is high.
const COLUMN_EMS: f32 = 23.0;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct TogglePresentation;

pub fn plugin(app: &mut App) {
    let is_on = resource_equals(Interface::Presentation);
    let start = Binding::new(KeyCode::F5, TogglePresentation, Lang::presentation);
    let end = Binding::new(KeyCode::Escape, TogglePresentation, Lang::end_presentation);
    app.bind_keys(Lang::explaining_title, Layer::Shared, is_explained, [start])
        .bind_keys(
            Lang::presentation,
            Layer::Tool,
            resource_equals(Interface::Presentation),
            [end],
        )
        .add_observer(toggle)
        .add_systems(
            Update,
            end_where_nothing_is_explained.in_set(Frame::Present),
        )
        .add_systems(Panels, draw.run_if(is_on).in_set(Part::Bottom));
}

fn toggle(_: On<TogglePresentation>, mut interface: ResMut<Interface>) {
    *interface = match *interface {
        Interface::Full => Interface::Presentation,
        Interface::Presentation => Interface::Full,
        picture => picture,
    };
}

fn end_where_nothing_is_explained(timeline: Res<Timeline>, mut interface: ResMut<Interface>) {
    if *interface == Interface::Presentation && !timeline.abilities.explanation {
        *interface = Interface::Full;
    }
}

fn draw(view: View, displayed: Res<Displayed>, mut layout: ResMut<Layout>) {
    let lang = view.lang();
    let width = layout.free.width() * COLUMN_SHARE;
    let size = (width / COLUMN_EMS).round().max(8.0);
    let corner = layout.free.right_top();
    layout.free.max.x -= width;
    let top = layout.free.center().y - 9.0 * size;
    let column = egui::Rect::from_min_max(
        egui::pos2(layout.free.right() + size, top),
        corner + egui::vec2(0.0, layout.free.height()),
    );
    let mut ui = view.place("presentation", column);
    widgets::strong(&mut ui, lang.score(), size, MUTED);
    let score = displayed.score.to_string();
    let score_size = widgets::fitting_size(&score, 4.5 * size, column.width());
    layout.score_at = Some(
        widgets::strong(&mut ui, score, score_size, TEXT)
            .rect
            .center(),
    );
    ui.add_space(size / 2.0);
    widgets::strong(
        &mut ui,
        lang.move_title(displayed.moment.number),
        size,
        MUTED,
    );
    lesson::four_lines(
        &mut ui,
        &view,
        &displayed,
        lesson::current_phase(&view, &displayed),
        size,
    );

    // The way out shows only when the pointer goes looking for it.
    let pointer = view.context().pointer_hover_pos();
    if pointer.is_some_and(|at| at.y < top) {
        view.float("leave presentation", Align2::RIGHT_TOP, corner, |ui| {
            view.on_click(ui.button(lang.end_presentation()), TogglePresentation);
        });
    }
}
