//! Which mode the game is in, and the list that each mode adds itself to.

use bevy::prelude::*;

use super::key::Key;
use super::keymap::{BindKeys, Binding, Label, Layer, always};
use crate::lang::{Lang, messages};

messages! {
    modes_title => "Modes", "모드";
    next_mode => "Next mode", "다음 모드";
    previous_mode => "Previous mode", "이전 모드";
}

/// A plain resource, because Bevy's `States` switch too late for keys pressed in the same frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    #[default]
    Watch,
    Roll,
    Predict,
    Puzzles,
    Check,
}

pub struct ModeInfo {
    pub mode: Mode,
    pub name: Label,
    pub summary: Label,
}

/// In the order of their tabs.
#[derive(Resource, Default, Deref)]
pub struct Modes(Vec<ModeInfo>);

impl Modes {
    pub fn name(&self, mode: Mode, lang: Lang) -> &'static str {
        let info = self.iter().find(|info| info.mode == mode);
        info.map_or("", |info| (info.name)(lang))
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Switch {
    To(Mode),
    Next,
    Previous,
}

/// Triggered before the mode changes, so that the old mode can put away what it has on show.
#[derive(Event)]
pub struct Leaving(pub Mode);

/// Triggered after the mode changes, so that the new mode can put its board on show.
#[derive(Event)]
pub struct Entered(pub Mode);

pub fn plugin(app: &mut App) {
    app.init_resource::<Mode>()
        .init_resource::<Modes>()
        .add_observer(switch)
        .bind_keys(
            Lang::modes_title,
            Layer::Shared,
            always,
            [
                Binding::new(KeyCode::Tab, Switch::Next, Lang::next_mode),
                Binding::new(
                    Key::Shift(KeyCode::Tab),
                    Switch::Previous,
                    Lang::previous_mode,
                ),
            ],
        );
}

pub fn register(app: &mut App, info: ModeInfo) {
    let mut modes = app.world_mut().resource_mut::<Modes>();
    modes.0.push(info);
    modes.0.sort_by_key(|info| info.mode);
}

pub fn in_mode(mode: Mode) -> impl Fn(Res<Mode>) -> bool + Clone {
    move |current| *current == mode
}

fn switch(switch: On<Switch>, current: Res<Mode>, modes: Res<Modes>, mut commands: Commands) {
    let place = modes.partition_point(|info| info.mode < *current);
    let next = match *switch {
        Switch::To(mode) => mode,
        Switch::Next => modes[(place + 1) % modes.len()].mode,
        Switch::Previous => modes[(place + modes.len() - 1) % modes.len()].mode,
    };
    if next != *current {
        commands.trigger(Leaving(*current));
        commands.insert_resource(next);
        commands.trigger(Entered(next));
    }
}
