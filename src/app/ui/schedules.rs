//! When each part of the interface is drawn.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::egui::Context;

/// What is being drawn into: the window, or an image that is being recorded.
#[derive(Resource)]
pub struct GuiContext(pub Context);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Panels;

/// What belongs to the window alone, and is never in a saved picture.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Overlays;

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
    /// What a mode puts round the board, once the panels and the bars have had their room.
    Stage,
    /// What passes over the panels.
    Over,
    End,
}
