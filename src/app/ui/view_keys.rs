//! The keys that change how things are seen, whatever the mode.

use bevy::prelude::*;

use super::Layout;
use crate::app::canvas::is_recording;
use crate::app::desktop_requests::{Quit, ToggleFullScreen};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::playback::Timeline;
use crate::app::preferences::{SwitchLanguage, Toggle};
use crate::app::saved::Saved;
use crate::app::scene::{CameraAction, SeeThrough};
use crate::lang::Lang;
use crate::store::Settings;

/// Scales the interface by so many steps. 0 goes back to the usual size.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Rescale(pub isize);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct LookThrough(pub bool);

pub fn is_explained(timeline: Res<Timeline>) -> bool {
    timeline.abilities.explanation
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let window = [
        Binding::new(KeyK, SwitchLanguage, Lang::other_language),
        Binding::new(KeyQ, Toggle::Mute, Lang::mute),
        Binding::new(KeyX, LookThrough(true), Lang::look_through)
            .and(Key::Released(KeyX), LookThrough(false)),
        Binding::new(Key::Command(Equal), Rescale(1), Lang::larger).repeating(),
        Binding::new(Key::Command(Minus), Rescale(-1), Lang::smaller).repeating(),
        Binding::new(Key::Command(Digit0), Rescale(0), Lang::usual_size),
    ];
    let even_while_recording = [
        Binding::new(F11, ToggleFullScreen, Lang::full_screen),
        Binding::new(Key::Command(KeyQ), Quit, Lang::quit).or(Key::Command(KeyW)),
    ];
    let camera = [
        Binding::new(KeyC, CameraAction::Reset, Lang::reset_view),
        Binding::new(KeyV, Toggle::FromAbove, Lang::view_from_above),
        Binding::new(KeyF, CameraAction::Follow, Lang::follow_die),
        Binding::new(KeyI, Toggle::FromZero, Lang::count_from_zero),
    ];
    let explaining = [
        Binding::new(KeyP, Toggle::Points, Lang::points_on_tiles),
        Binding::new(KeyT, Toggle::Trail, Lang::trail),
    ];
    app.bind_keys(Lang::window_title, Layer::Window, not(is_recording), window)
        .bind_keys(
            Lang::window_title,
            Layer::Window,
            always,
            even_while_recording,
        )
        .bind_keys(Lang::view_menu, Layer::Shared, always, camera)
        .bind_keys(
            Lang::explaining_title,
            Layer::Shared,
            is_explained,
            explaining,
        )
        .add_observer(rescale)
        .add_observer(|look: On<LookThrough>, mut asked: ResMut<SeeThrough>| asked.by_key = look.0);
}

fn rescale(rescale: On<Rescale>, layout: Res<Layout>, mut settings: ResMut<Saved<Settings>>) {
    match rescale.0 {
        0 => settings.reset_scale(),
        by => settings.step_scale(by, layout.largest_scale),
    }
}
