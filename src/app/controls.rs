//! Keys to actions. Keys are bound by position, so they work under any input method.

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::Frame;
use super::game::{Action, BoardAction, CameraAction, Game, Mode, PuzzleAction};
use crate::solver::Heading;
use crate::store::Toggle;

const IS_MAC: bool = cfg!(target_os = "macos");
pub const COMMAND_KEY: &str = if IS_MAC { "Cmd" } else { "Ctrl" };
const COMMAND: [KeyCode; 2] = if IS_MAC {
    [KeyCode::SuperLeft, KeyCode::SuperRight]
} else {
    [KeyCode::ControlLeft, KeyCode::ControlRight]
};
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// Chords with these belong to the desktop. Right Alt is left out: on Korean keyboards it is the
/// Hangul key, which may never report its release.
const FOREIGN: [KeyCode; 3] = if IS_MAC {
    [
        KeyCode::AltLeft,
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
    ]
} else {
    [KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight]
};

/// Whether a text field has the keyboard.
#[derive(Resource, Default, PartialEq)]
pub struct Typing(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_systems(Update, read_keys.in_set(Frame::Input));
}

/// Reads every message in order, modifiers too. A slow frame can hold many presses of one key, and
/// a whole chord, which the per-frame key state would lose.
fn read_keys(
    (mut keys, mut focus_lost): (
        MessageReader<KeyboardInput>,
        MessageReader<KeyboardFocusLost>,
    ),
    (typing, game): (Res<Typing>, Res<Game>),
    mut held: Local<Vec<KeyCode>>,
    mut actions: MessageWriter<Action>,
) {
    for key in keys.read() {
        let code = key.key_code;
        if COMMAND.contains(&code) || SHIFT.contains(&code) || FOREIGN.contains(&code) {
            held.retain(|&other| other != code);
            held.extend(key.state.is_pressed().then_some(code));
            continue;
        }
        let is_held = |modifier: &[KeyCode]| held.iter().any(|code| modifier.contains(code));
        if !key.state.is_pressed() || typing.0 || is_held(&FOREIGN) {
            continue;
        }
        let action = if is_held(&COMMAND) {
            chord(code, is_held(&SHIFT))
        } else {
            Some(plain(code, is_held(&SHIFT)))
        };
        // A held key must not answer a quiz's later questions.
        actions.write_batch(
            action
                .filter(|action| !key.repeat || (repeats(action) && game.mode() != Mode::Predict)),
        );
    }
    if focus_lost.read().count() > 0 {
        held.clear();
    }
}

fn repeats(action: &Action) -> bool {
    use Action::*;
    matches!(
        action,
        Step | Back | Undo | Redo | Arrow(_) | NextReversal | StepSpeed(_) | StepScale(_) | Erase
    )
}

fn chord(code: KeyCode, shift: bool) -> Option<Action> {
    use KeyCode::*;
    Some(match code {
        Equal | NumpadAdd => Action::StepScale(1),
        Minus | NumpadSubtract => Action::StepScale(-1),
        KeyO => Action::Open,
        KeyV => Action::Paste,
        KeyC => Action::Copy,
        KeyS => BoardAction::Save.into(),
        KeyZ if !shift => Action::Undo,
        KeyZ | KeyY => Action::Redo,
        KeyQ | KeyW => Action::Quit,
        _ => return None,
    })
}

fn plain(code: KeyCode, shift: bool) -> Action {
    use KeyCode::*;
    const DIGITS: [KeyCode; 20] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Numpad0,
        Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    match code {
        Space => Action::PlayPause,
        Period | PageDown => Action::Step,
        Comma | PageUp => Action::Back,
        Home => Action::Seek(0),
        End => Action::Seek(u64::MAX),
        Equal | NumpadAdd => Action::StepSpeed(1),
        Minus | NumpadSubtract => Action::StepSpeed(-1),
        Tab if shift => Action::PreviousMode,
        Tab => Action::NextMode,
        ArrowUp => Action::Arrow(Heading::North),
        ArrowRight => Action::Arrow(Heading::East),
        ArrowDown => Action::Arrow(Heading::South),
        ArrowLeft => Action::Arrow(Heading::West),
        Enter | NumpadEnter => Action::Confirm,
        Escape => Action::Cancel,
        Backspace | Delete => Action::Erase,
        F1 => Action::Help,
        F11 => Action::FullScreen,
        KeyZ => Action::Undo,
        KeyY => Action::Redo,
        KeyR => Action::Restart,
        KeyB => Action::NextReversal,
        KeyE => BoardAction::Edit.into(),
        KeyN => BoardAction::AskRandom.into(),
        KeyH => PuzzleAction::Hint.into(),
        KeyM => PuzzleAction::Map.into(),
        KeyC => CameraAction::Reset.into(),
        KeyF => CameraAction::Follow.into(),
        KeyS => Action::Toggle(Toggle::Phases),
        KeyP => Action::Toggle(Toggle::Points),
        KeyT => Action::Toggle(Toggle::Trail),
        KeyV => Action::Toggle(Toggle::FromAbove),
        KeyI => Action::Toggle(Toggle::FromZero),
        KeyL => Action::Toggle(Toggle::Table),
        KeyA => Action::Toggle(Toggle::Aid),
        KeyD => Action::Toggle(Toggle::HardQuiz),
        KeyK => Action::SwitchLanguage,
        _ => DIGITS
            .iter()
            .position(|&digit| digit == code)
            .map_or(Action::OtherKey, |at| Action::Digit(at as u8 % 10)),
    }
}
