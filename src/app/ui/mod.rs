//! The frame round the scene, the theme and the shared widgets. It knows no mode.
//!
//! Panels are systems in the [`Panels`] schedule. They only draw and send actions.

mod callouts;
mod compass;
mod free_space;
mod help;
mod layout;
pub mod lesson;
mod menus;
mod notice_bar;
mod number_field;
mod pointer;
mod presentation;
mod rules_card;
pub mod theme;
mod top_bar;
mod transport_bar;
mod view;
mod view_keys;
pub mod widgets;
mod words;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::egui;
pub use layout::{Interface, Layout, TOP_BAR_POINTS, middle_card, solid};
pub use menus::{BoardMenu, MenuGroup, MenuItem};
pub use number_field::NumberField;
pub use pointer::{Hovered, TilePicked};
pub use presentation::TogglePresentation;
pub use rules_card::ToggleRules;
pub use view::View;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Panels;

/// In order. What comes later is drawn on top.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Begin,
    /// The pointer on the board, and the labels over it.
    Board,
    /// Features add their items to the menus.
    Menus,
    TopBar,
    /// The mode's own panels. They are left out of a presentation and of a bare picture.
    Mode,
    Bottom,
    Dialogs,
    End,
}

pub fn plugin(app: &mut App) {
    let order = (
        Part::Begin,
        Part::Board,
        Part::Menus,
        Part::TopBar,
        Part::Mode.run_if(|interface: Res<Interface>| interface.has_panel()),
        Part::Bottom,
        Part::Dialogs,
        Part::End,
    );
    app.init_schedule(Panels)
        // They share one egui context, so there is nothing to gain from threads.
        .edit_schedule(Panels, |schedule| {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        })
        .configure_sets(Panels, order.chain())
        .add_plugins((
            layout::plugin,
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
            rules_card::plugin,
        ));
}

/// Draws every panel into `context`, which is the window's or a test's.
pub fn draw(world: &mut World, context: &egui::Context) {
    let is_themed = world.contains_resource::<view::Screen>();
    world.insert_resource(view::Screen(context.clone()));
    if is_themed {
        world.run_schedule(Panels);
    } else {
        // The fonts arrive at the start of the next pass.
        theme::install(context);
    }
}
