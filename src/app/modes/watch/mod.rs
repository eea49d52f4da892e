//! Watch: the user's own case plays by the rules, and the panel teaches how to write them.

mod editor;
mod editor_panel;
mod ending;
mod moves_tab;
mod panel;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use crate::app::brushes::Brushes;
use crate::app::document::{Bookmark, Opened};
use crate::app::frame::Frame;
use crate::app::mode::{self, Entered, Leaving, Mode, ModeInfo, Switch, in_mode};
use crate::app::notices::Notify;
use crate::app::opening::Opening;
use crate::app::playback::{Abilities, LoadTimeline, Timeline, Transport};
use crate::app::scene::{SceneBuilder, SceneSpec};
use crate::app::ui::Interface;
use crate::lang::{Lang, Phrase};
use editor::Editor;

pub fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: Mode::Watch,
        name: Lang::watch,
        summary: Lang::watch_summary,
    };
    mode::register(app, info);
    app.add_plugins((
        panel::plugin,
        ending::plugin,
        editor::plugin,
        editor_panel::plugin,
    ))
    .add_observer(enter)
    .add_observer(leave)
    .add_observer(show_opened_case)
    .add_systems(Startup, open)
    .add_systems(
        Update,
        describe_scene.run_if(is_watching).in_set(Frame::Describe),
    );
}

/// In Watch, and not in its editor.
fn is_watching(mode: Res<Mode>, editor: Option<Res<Editor>>) -> bool {
    in_mode(Mode::Watch)(mode) && editor.is_none()
}

fn open(opening: Res<Opening>, bookmark: Res<Bookmark>, mut commands: Commands) {
    commands.run_system_cached(load_bookmark);
    let Opening::Board {
        at: Some(number), ..
    } = *opening
    else {
        return commands.trigger(Transport::PlayPause);
    };
    commands.trigger(Transport::Seek(number));
    let last = bookmark.0.last();
    if number > last {
        commands.trigger(Notify::News(Phrase::of(|lang| {
            lang.opened_at_last(number, last)
        })));
    }
}

fn enter(entered: On<Entered>, mut commands: Commands) {
    if entered.0 == Mode::Watch {
        commands.run_system_cached(load_bookmark);
    }
}

fn load_bookmark(bookmark: Res<Bookmark>, mut commands: Commands) {
    commands.trigger(LoadTimeline(bookmark.0.clone().with(Abilities::ALL)));
}

fn leave(
    leaving: On<Leaving>,
    timeline: Res<Timeline>,
    mut bookmark: ResMut<Bookmark>,
    mut commands: Commands,
) {
    if leaving.0 == Mode::Watch {
        bookmark.0 = timeline.clone();
        commands.remove_resource::<Editor>();
    }
}

fn show_opened_case(_: On<Opened>, mode: Res<Mode>, mut commands: Commands) {
    commands.remove_resource::<Editor>();
    commands.remove_resource::<Brushes>();
    match *mode {
        Mode::Watch => commands.run_system_cached(load_bookmark),
        _ => commands.trigger(Switch::To(Mode::Watch)),
    }
}

fn describe_scene(scene: SceneBuilder, interface: Res<Interface>, mut spec: ResMut<SceneSpec>) {
    *spec = scene.explained(*interface == Interface::Presentation);
}
