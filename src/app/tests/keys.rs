//! The keymap, and the manual that is written from it.

use std::fmt::Write;

use KeyCode::*;

use super::*;
use crate::app::keymap::{Keymap, Layer};
use crate::app::scene::SeeThrough;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");

fn tables(keymap: &Keymap) -> String {
    let mut scopes: Vec<_> = keymap.scopes().iter().collect();
    // A dialog shows its keys on its buttons.
    scopes.retain(|scope| scope.layer != Layer::Dialog);
    scopes.sort_by_key(|scope| std::cmp::Reverse(scope.layer));
    let mut tables: Vec<(&str, String)> = Vec::new();
    for scope in scopes {
        let title = (scope.title)(Lang::En);
        if !tables.iter().any(|(other, _)| *other == title) {
            tables.push((title, String::new()));
        }
        let (_, rows) = tables
            .iter_mut()
            .find(|(other, _)| *other == title)
            .unwrap();
        for binding in &scope.bindings {
            let names: Vec<_> = binding
                .key_names()
                .iter()
                .map(|name| format!("`{name}`"))
                .collect();
            let keys = if names.is_empty() {
                "Any key".into()
            } else {
                names.join(" ")
            };
            writeln!(
                rows,
                "| {} | {} |",
                keys.replace("Cmd", "Ctrl"),
                (binding.label)(Lang::En)
            )
            .unwrap();
        }
    }
    let table = |(title, rows)| format!("\n## {title}\n\n| Key | Action |\n|---|---|\n{rows}");
    tables.into_iter().map(table).collect()
}

/// With `DICEWALK_UPDATE=1`, this rewrites the tables.
#[test]
fn the_manuals_key_tables_are_the_keymap() {
    let manual = std::fs::read_to_string(MANUAL)
        .unwrap()
        .replace("\r\n", "\n");
    let (preface, _) = manual.split_once("\n## ").unwrap_or((&manual, ""));
    let expected = format!("{preface}{}", tables(Player::at(0).get()));
    if std::env::var_os("DICEWALK_UPDATE").is_some() {
        std::fs::write(MANUAL, &expected).unwrap();
    } else {
        assert_eq!(manual, expected);
    }
}

#[test]
fn a_chord_inside_one_frame_is_not_its_plain_key() {
    let mut player = Player::at(0);
    let settings = player.press([Key::Command(Equal), Minus.into()]).settings();
    assert_eq!((settings.scale(), settings.speed()), (1.15, 0.5));
}

#[test]
fn keys_in_one_frame_each_reach_the_mode_that_the_last_has_left() {
    let mut player = Player::at(0);
    let keys = [Period, Tab, ArrowDown, Escape, Period];
    assert_eq!(player.press(keys).title(), "Watch · move 2 · score 8");
}

#[test]
fn no_key_reaches_a_hidden_mode() {
    let keys = [
        Space,
        Period,
        End,
        KeyB,
        KeyS,
        KeyL,
        KeyE,
        KeyN,
        KeyP,
        KeyT,
        Equal,
        BracketRight,
        KeyD,
    ];
    for mode in [Mode::Puzzles, Mode::Check] {
        let mut player = Player::at(7);
        player.act(Switch::To(mode)).press(keys).settle();
        assert_eq!(*player.get::<Mode>(), mode);
        assert!(!player.has_dialog());
        assert_eq!(*player.settings(), Settings::default());
        assert_eq!(
            player.act(Switch::To(Mode::Watch)).title(),
            "Watch · move 7 · score 43"
        );
    }
}

#[test]
fn a_dialog_keeps_keys_from_the_mode_and_holds_autoplay() {
    let mut player = Player::at(0);
    player.press([Space, F2, Period, Tab]).wait(3.0);
    assert_eq!(player.title(), "Watch · move 0 · score 0");
    assert_eq!(
        player.press([Escape]).wait(1.2).title(),
        "Watch · move 1 · score 4"
    );
}

#[test]
fn a_held_key_repeats_a_step_but_not_a_toggle() {
    let mut player = Player::at(0);
    for code in [Period, KeyT] {
        for is_repeat in [false, true] {
            player.send_key(code, ButtonState::Pressed, is_repeat);
        }
    }
    assert_eq!(player.wait_frames(1).title(), "Watch · move 2 · score 8");
    assert!(player.settings().trail);
}

#[test]
fn the_die_is_see_through_for_as_long_as_its_key_is_held_in_this_window() {
    let mut player = Player::at(0);
    player.send_key(KeyX, ButtonState::Pressed, false);
    assert!(player.wait(1.0).get::<SeeThrough>().by_key);
    player.app.world_mut().write_message(KeyboardFocusLost);
    assert!(!player.wait_frames(1).get::<SeeThrough>().by_key);
}

#[test]
fn keys_reach_only_the_dialog_on_top() {
    let mut player = Player::at(0);
    player
        .press([KeyE, Digit9, F1])
        .press([Key::Command(KeyQ), Enter.into()]);
    assert!(matches!(
        player.take::<DesktopRequest>()[..],
        [DesktopRequest::ChooseDestination { .. }]
    ));
    assert!(
        player.press([Escape]).has_dialog(),
        "the help is still underneath"
    );
    assert!(!player.press([Escape]).has_dialog());
}

#[test]
fn a_latin_letter_goes_by_what_it_types_and_any_other_by_its_position() {
    let meant = |position, text: &str| {
        crate::app::key::meant_key(position, &keyboard::Key::Character(text.into()))
    };
    assert_eq!(meant(KeyW, "z"), KeyZ, "AZERTY");
    assert_eq!(meant(KeyY, "Z"), KeyZ, "QWERTZ");
    assert_eq!(meant(KeyZ, "ㅋ"), KeyZ);
    assert_eq!(meant(Digit1, "&"), Digit1);
}

#[test]
fn the_menus_and_the_panel_can_be_worked_by_keyboard_and_escape_gives_the_keys_back() {
    let mut clicker = Player::at(7).with_open_panel(Lang::En);
    for code in [F10, Tab, Enter, ArrowDown, Enter] {
        clicker.press(code);
    }
    assert!(clicker.player().settings().trail);
    clicker.press(F6).press(Space);
    assert!(clicker.player().settings().phases);
    assert_eq!(clicker.title(), "Watch · move 7 · score 43");
    assert!(clicker.press(Escape).press(Tab).title().starts_with("Roll"));
}
