//! The player's keys and clicks, applied one at a time in the order that they were made.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::action::Action;
use super::dialogs::Dialogs;
use super::frame::{Frame, Pacing};
use super::key::{IS_MAC, Key, meant_key};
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

/// While a button has the focus, these move the focus or press the button.
const TAKEN_BY_BUTTONS: [KeyCode; 8] = {
    use KeyCode::*;
    [
        Tab, Enter, Space, Escape, ArrowUp, ArrowRight, ArrowDown, ArrowLeft,
    ]
};

enum Input {
    Key { key: Key, is_repeat: bool },
    Action(Action),
}

/// The queue of input. It is filled through `&self`, so that many widgets can hold it at once.
#[derive(Resource, Default)]
pub struct Inbox {
    queue: Mutex<Vec<Input>>,
    /// The highlighted button's action. Enter sends it, unless the keymap has a use for Enter.
    highlighted: Mutex<Option<Action>>,
}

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
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn highlighted(&self) -> MutexGuard<'_, Option<Action>> {
        self.highlighted
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Who the keys go to first.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum KeyboardOwner {
    #[default]
    Game,
    /// A button has the focus, or a menu is open.
    Button,
    Field,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<Keymap>()
        .init_resource::<KeyboardOwner>()
        .add_systems(Update, (read_keys, apply).chain().in_set(Frame::Input));
}

/// The keys that are down.
#[derive(Default)]
struct Held(Vec<HeldKey>);

struct HeldKey {
    position: KeyCode,
    meant: KeyCode,
}

impl Held {
    fn any(&self, codes: &[KeyCode]) -> bool {
        self.0.iter().any(|key| codes.contains(&key.meant))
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
    (owner, dialogs): (Res<KeyboardOwner>, Res<Dialogs>),
    inbox: Res<Inbox>,
    mut pacing: ResMut<Pacing>,
    mut held: Local<Held>,
    mut delayed: Local<Vec<Key>>,
) {
    delayed.drain(..).for_each(|key| inbox.press(key));
    for message in messages.read() {
        let position = message.key_code;
        let earlier = held.0.extract_if(.., |key| key.position == position).last();
        if !message.state.is_pressed() {
            if let Some(key) = earlier {
                inbox.press(Key::Released(key.meant));
            }
            continue;
        }
        let code = meant_key(position, &message.logical_key);
        held.0.push(HeldKey {
            position,
            meant: code,
        });
        let Some(key) = held.chord(code) else {
            continue;
        };
        let is_for_game = match *owner {
            KeyboardOwner::Game => true,
            KeyboardOwner::Button if code == KeyCode::Escape => !dialogs.is_empty(),
            KeyboardOwner::Button => !TAKEN_BY_BUTTONS.contains(&code),
            KeyboardOwner::Field => matches!(code, KeyCode::F6 | KeyCode::F10),
        };
        if is_for_game {
            let is_repeat = message.repeat;
            inbox.queue().push(Input::Key { key, is_repeat });
        } else if key == Key::Command(code) && PASSED_BY_FIELDS.contains(&code) {
            // The key waits a frame, in which the field hands in what was typed.
            delayed.push(key);
            pacing.keep_moving();
        }
    }
    if focus_lost.read().count() > 0 {
        let released = held.0.drain(..).map(|key| Key::Released(key.meant));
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
                let mut actions = world.resource::<Keymap>().actions(key, is_repeat);
                if actions.is_empty() && key == KeyCode::Enter.into() && !is_repeat {
                    actions.extend(world.resource::<Inbox>().highlighted().take());
                }
                actions
            }
        };
        for action in actions {
            action.run(world);
            // The action may have removed the highlighted button, and nothing is redrawn yet.
            *world.resource::<Inbox>().highlighted() = None;
            world.resource_mut::<Pacing>().note_change();
        }
    }
    keymap::refresh(world);
}
