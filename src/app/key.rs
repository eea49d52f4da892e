//! A key press, and its name.

use std::fmt;

use bevy::input::keyboard::{self, KeyCode};

use crate::solver::Heading;

pub const IS_MAC: bool = cfg!(target_os = "macos");
const COMMAND_NAME: &str = if IS_MAC { "Cmd" } else { "Ctrl" };

/// In the order of [`Heading::ALL`].
const ARROWS: [KeyCode; 4] = [
    KeyCode::ArrowUp,
    KeyCode::ArrowRight,
    KeyCode::ArrowDown,
    KeyCode::ArrowLeft,
];
const DIGITS: [(KeyCode, KeyCode); 10] = [
    (KeyCode::Digit0, KeyCode::Numpad0),
    (KeyCode::Digit1, KeyCode::Numpad1),
    (KeyCode::Digit2, KeyCode::Numpad2),
    (KeyCode::Digit3, KeyCode::Numpad3),
    (KeyCode::Digit4, KeyCode::Numpad4),
    (KeyCode::Digit5, KeyCode::Numpad5),
    (KeyCode::Digit6, KeyCode::Numpad6),
    (KeyCode::Digit7, KeyCode::Numpad7),
    (KeyCode::Digit8, KeyCode::Numpad8),
    (KeyCode::Digit9, KeyCode::Numpad9),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    /// With Ctrl, or with Cmd on macOS.
    Command(KeyCode),
    CommandShift(KeyCode),
    Released(KeyCode),
    /// Stands for every press. The press also goes on to whatever else it is bound to.
    Any,
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Plain(code)
    }
}

impl Key {
    /// The arrow key that points that way on the screen.
    pub fn arrow(on_screen: Heading) -> Self {
        Self::Plain(ARROWS[on_screen as usize])
    }

    pub fn digit(digit: u8) -> Self {
        Self::Plain(DIGITS[usize::from(digit) % DIGITS.len()].0)
    }

    /// Shift means nothing unless a binding asks for it, since many keyboards need it to type `+`.
    pub fn without_shift(self) -> Self {
        match self {
            Self::Shift(code) => Self::Plain(code),
            Self::CommandShift(code) => Self::Command(code),
            other => other,
        }
    }
}

/// The key that a press stands for. A Latin letter is itself on any layout. Anything else goes by its
/// position, so that the keys work under a Korean input method.
pub fn meant_key(position: KeyCode, typed: &keyboard::Key) -> KeyCode {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    if let keyboard::Key::Character(text) = typed
        && let [letter @ b'a'..=b'z'] = text.to_ascii_lowercase().as_bytes()
    {
        return LETTERS[usize::from(letter - b'a')];
    }
    main_key(position)
}

/// The main key that `code` is a twin of, such as a digit for one on the number pad.
fn main_key(code: KeyCode) -> KeyCode {
    let digit = DIGITS.iter().find(|(_, on_pad)| *on_pad == code);
    match code {
        KeyCode::NumpadAdd => KeyCode::Equal,
        KeyCode::NumpadSubtract => KeyCode::Minus,
        KeyCode::NumpadEnter => KeyCode::Enter,
        KeyCode::Delete => KeyCode::Backspace,
        _ => digit.map_or(code, |(main, _)| *main),
    }
}

fn name(code: KeyCode) -> String {
    let symbol = match code {
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowLeft => "←",
        KeyCode::Period => ".",
        KeyCode::Comma => ",",
        KeyCode::Equal => "+",
        KeyCode::Minus => "-",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Escape => "Esc",
        _ => &format!("{code:?}"),
    };
    let letter = symbol.strip_prefix("Key");
    let digit = symbol.strip_prefix("Digit");
    letter.or(digit).unwrap_or(symbol).to_owned()
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Plain(code) => write!(f, "{}", name(code)),
            Self::Shift(code) => write!(f, "Shift+{}", name(code)),
            Self::Command(code) => write!(f, "{COMMAND_NAME}+{}", name(code)),
            Self::CommandShift(code) => write!(f, "{COMMAND_NAME}+Shift+{}", name(code)),
            Self::Released(_) | Self::Any => Ok(()),
        }
    }
}
