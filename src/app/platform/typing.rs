//! Hands keys to egui, each with the modifiers that were down when it was pressed.
//!
//! `bevy_egui` gives every key of a frame the modifiers of the frame's end, so a quick Ctrl+A types an a.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState, write_ime_messages_system};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext, egui};

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    let pass_keys = pass_keys.in_set(EguiInputSet::ReadBevyMessages);
    app.add_systems(PreUpdate, pass_keys.before(write_ime_messages_system));
}

fn pass_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut held: Local<ModifierKeysState>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    for key in keys.read() {
        for event in translate(key, &mut held, || clipboard.get_text()) {
            let context = *context;
            events.write(EguiInputEvent { context, event });
        }
    }
    if focus_lost.read().count() > 0 {
        *held = default();
    }
}

fn translate(
    input: &KeyboardInput,
    held: &mut ModifierKeysState,
    paste: impl FnOnce() -> Option<String>,
) -> Vec<egui::Event> {
    let pressed = input.state.is_pressed();
    let types = pressed && held.text_input_is_allowed();
    let mut events = Vec::new();
    match &input.logical_key {
        Key::Shift => held.shift = pressed,
        Key::Control => held.ctrl = pressed,
        Key::Alt => held.alt = pressed,
        Key::Super | Key::Meta => held.win = pressed,
        Key::Space if types => events.push(egui::Event::Text(" ".into())),
        Key::Character(text) if types && !text.contains(char::is_control) => {
            events.push(egui::Event::Text(text.to_string()));
        }
        _ => {}
    }
    // A key that types no Latin letter goes by its position.
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let Some(key) = bevy_to_egui_key(&input.logical_key).or(physical_key) else {
        return events;
    };
    let modifiers = held.to_egui_modifiers();
    events.push(egui::Event::Key {
        key,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    });
    events.extend(match key {
        _ if !pressed || !modifiers.command => None,
        egui::Key::C => Some(egui::Event::Copy),
        egui::Key::X => Some(egui::Event::Cut),
        egui::Key::V => paste().map(egui::Event::Paste),
        _ => None,
    });
    events
}

#[test]
fn a_whole_chord_in_one_frame_types_nothing_and_the_letter_after_it_is_typed() {
    use bevy::input::ButtonState::{Pressed, Released};
    let command = if crate::app::key::IS_MAC {
        Key::Super
    } else {
        Key::Control
    };
    let letter = |text: &str| Key::Character(text.into());
    let mut held = default();
    let keys = [
        (command.clone(), Pressed),
        (letter("a"), Pressed),
        (command, Released),
        (letter("b"), Pressed),
    ];
    let events = keys.map(|(logical_key, state)| {
        let (key_code, window) = (KeyCode::Fn, Entity::PLACEHOLDER);
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        };
        translate(&input, &mut held, || None)
    });
    assert!(matches!(events[1][..], [egui::Event::Key { modifiers, .. }] if modifiers.command));
    assert_eq!(events[3][0], egui::Event::Text("b".into()));
}
