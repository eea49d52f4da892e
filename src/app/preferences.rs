//! The settings that several features read, and the actions that change them.

use bevy::prelude::*;

use super::saved::{self, Saved};
use crate::lang::Lang;
use crate::store::Settings;

/// The language on show, which differs from the saved one while `--lang` overrides it.
#[derive(Resource, Clone, Copy, Deref)]
pub struct ShownLanguage(pub Lang);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct SwitchLanguage;

/// Sets the volume, from 0 to 1, and unmutes.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct SetVolume(pub f32);

/// Switches a setting on or off.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Toggle {
    Panel,
    Points,
    Previews,
    Trail,
    FromAbove,
    FromZero,
    Net,
    ReduceMotion,
    Mute,
    Guide,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(saved::plugin::<Settings>)
        .add_observer(toggle)
        .add_observer(set_volume)
        .add_observer(switch_language);
}

fn toggle(toggle: On<Toggle>, mut settings: ResMut<Saved<Settings>>) {
    let setting = match *toggle {
        Toggle::Panel => &mut settings.panel,
        Toggle::Points => &mut settings.points,
        Toggle::Previews => &mut settings.previews,
        Toggle::Trail => &mut settings.trail,
        Toggle::FromAbove => &mut settings.from_above,
        Toggle::FromZero => &mut settings.from_zero,
        Toggle::Net => &mut settings.net,
        Toggle::ReduceMotion => &mut settings.reduce_motion,
        Toggle::Mute => &mut settings.muted,
        Toggle::Guide => &mut settings.guide,
    };
    *setting = !*setting;
}

fn switch_language(
    _: On<SwitchLanguage>,
    mut language: ResMut<ShownLanguage>,
    mut settings: ResMut<Saved<Settings>>,
) {
    language.0 = language.pick(Lang::Ko, Lang::En);
    settings.language = Some(language.0);
}

fn set_volume(volume: On<SetVolume>, mut settings: ResMut<Saved<Settings>>) {
    settings.set_volume(volume.0);
    settings.muted = false;
}
