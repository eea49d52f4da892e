//! The player's keys and clicks, applied one at a time in the order that they were made.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::action::Action;
use super::frame::{Frame, Pacing};
use super::key::{IS_MAC, Key, main_key};
use super::keymap::{self, Keymap};

const COMMAND: [KeyCode; 2] = match IS_MAC {
    true => [KeyCode::SuperLeft, KeyCode::SuperRight],
    false => [KeyCode::ControlLeft, KeyCode::ControlRight],
};
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// Chords with these belong to the desktop. Right Alt is left out: on Korean keyboards it is the
/// Hangul key, which may never report its release.
const DESKTOP: [KeyCode; 3] = match IS_MAC {
    true => [
        KeyCode::AltLeft,
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
    ],
    false => [KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight],
};
/// With Ctrl, these keep their meaning while a field has the keyboard.
const PASSED_BY_FIELDS: [KeyCode; 4] = [KeyCode::KeyS, KeyCode::KeyO, KeyCode::KeyQ, KeyCode::KeyW];

enum Input {
    Key { key: Key, is_repeat: bool },
    Action(Action),
}

/// It takes input through a shared reference, so that any number of widgets can hold it at once.
#[derive(Resource, Default)]
pub struct Inbox(Mutex<Vec<Input>>);

impl Inbox {
    pub fn send(&self, action: impl Into<Action>) {
        self.queue().push(Input::Action(action.into()));
    }

    pub fn press(&self, key: Key) {
        let is_repeat = false;
        self.queue().push(Input::Key { key, is_repeat });
    }

    pub fn is_empty(&self) -> bool {
        self.queue().is_empty()
    }

    fn queue(&self) -> MutexGuard<'_, Vec<Input>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a text field has the keyboard.
#[derive(Resource, Default, PartialEq)]
pub struct Typing(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<Keymap>()
        .init_resource::<Typing>()
        .add_systems(Update, (read_keys, apply).chain().in_set(Frame::Input));
}

/// The keys that are down.
#[derive(Default)]
struct Held(Vec<KeyCode>);

impl Held {
    fn any(&self, codes: &[KeyCode]) -> bool {
        self.0.iter().any(|code| codes.contains(code))
    }

    /// What pressing `code` amounts to, unless the chord is the desktop's.
    fn chord(&self, code: KeyCode) -> Option<Key> {
        let is_modifier = [&COMMAND[..], &SHIFT, &DESKTOP].concat().contains(&code);
        if is_modifier || self.any(&DESKTOP) {
            return None;
        }
        Some(match (self.any(&COMMAND), self.any(&SHIFT)) {
            (true, true) => Key::CommandShift(code),
            (true, false) => Key::Command(code),
            (false, true) => Key::Shift(code),
            (false, false) => Key::Plain(code),
        })
    }
}

/// Reads every message in order, modifiers too. A slow frame can hold many presses of one key, and
/// a whole chord, which the per-frame key state would lose.
fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    typing: Res<Typing>,
    inbox: Res<Inbox>,
    mut pacing: ResMut<Pacing>,
    mut held: Local<Held>,
    mut delayed: Local<Vec<Key>>,
) {
    delayed.drain(..).for_each(|key| inbox.press(key));
    for message in messages.read() {
        let code = main_key(message.key_code);
        held.0.retain(|&other| other != code);
        if !message.state.is_pressed() {
            inbox.press(Key::Released(code));
            continue;
        }
        held.0.push(code);
        let Some(key) = held.chord(code) else {
            continue;
        };
        if !typing.0 {
            let is_repeat = message.repeat;
            inbox.queue().push(Input::Key { key, is_repeat });
        } else if key == Key::Command(code) && PASSED_BY_FIELDS.contains(&code) {
            // It waits a frame, in which the field hands in what was typed.
            delayed.push(key);
            pacing.keep_moving();
        }
    }
    if focus_lost.read().count() > 0 {
        let released = held.0.drain(..).map(Key::Released);
        released.for_each(|key| inbox.press(key));
    }
}

fn apply(world: &mut World) {
    let inputs = std::mem::take(&mut *world.resource::<Inbox>().queue());
    for input in inputs {
        let actions = match input {
            Input::Action(action) => vec![action],
            Input::Key { key, is_repeat } => {
                keymap::refresh(world);
                world.resource::<Keymap>().actions(key, is_repeat)
            }
        };
        for action in actions {
            action.run(world);
            world.resource_mut::<Pacing>().note_change();
        }
    }
    keymap::refresh(world);
}
