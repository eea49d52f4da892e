//! The frame round the scene, the theme and the shared widgets. It knows no mode.
//!
//! Panels are systems in the [`Panels`] schedule, and dialogs in [`Overlays`]. They only draw and send
//! actions.

mod callouts;
mod compass;
mod dialog;
pub mod focus;
mod free_space;
mod help;
mod layout;
pub mod lesson;
mod menus;
mod notice_bar;
mod number_field;
pub mod paint;
mod pointer;
mod presentation;
mod schedules;
pub mod theme;
mod top_bar;
mod transport_bar;
mod view;
mod view_keys;
pub mod widgets;
mod words;

use bevy::prelude::*;
use bevy_egui::egui;
pub use dialog::{AddDialog, cancel_key, close_key};
pub use layout::{Interface, Layout, middle_card, solid};
pub use menus::{BoardMenu, MenuGroup, MenuItem};
pub use number_field::NumberField;
pub use paint::PaintAt;
pub use pointer::{Hovered, NeighbourPicked, TilePicked};
pub use presentation::TogglePresentation;
pub use schedules::{Overlays, Panels, Part};
pub use view::View;

use super::canvas::Canvas;

pub fn plugin(app: &mut App) {
    let has_panel = |interface: Res<Interface>| interface.has_panel();
    let order = (
        Part::Begin,
        Part::Board,
        Part::Menus,
        Part::TopBar,
        Part::Mode.run_if(has_panel),
        Part::Bottom,
        Part::Stage.run_if(has_panel),
        Part::Over,
        Part::End,
    );
    app.configure_sets(Panels, order.chain()).add_plugins((
        layout::plugin,
        focus::plugin,
        view_keys::plugin,
        pointer::plugin,
        callouts::plugin,
        compass::plugin,
        menus::plugin,
        top_bar::plugin,
        transport_bar::plugin,
        presentation::plugin,
        notice_bar::plugin,
        help::plugin,
        lesson::plugin,
    ));
}

/// Draws the window's interface into `context`.
pub fn draw(world: &mut World, context: &egui::Context) {
    if !begin(world, context) {
        return;
    }
    if !world.resource::<Canvas>().is_recording {
        world.run_schedule(Panels);
    }
    world.run_schedule(Overlays);
}

/// Draws the panels into the context of the image that is being recorded.
pub fn draw_recorded(world: &mut World, context: &egui::Context) {
    widgets::leave_out_controls(context);
    if begin(world, context) {
        world.run_schedule(Panels);
    }
}

/// Returns whether `context` is ready. A new context gets its fonts only in its next pass.
fn begin(world: &mut World, context: &egui::Context) -> bool {
    world.insert_resource(schedules::GuiContext(context.clone()));
    let was_themed = context
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default("is themed".into()), true));
    if !was_themed {
        theme::install(context);
    }
    was_themed
}
