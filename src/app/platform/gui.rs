//! Connects the panels to the real window's egui context.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, egui,
};

use crate::app::inbox::Typing;
use crate::app::ui;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    // Otherwise a font texture with new glyphs can reach the graphics card a frame late.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_systems(
        PreUpdate,
        filter_input
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(EguiPrimaryContextPass, draw);
}

fn draw(mut contexts: EguiContexts, mut commands: Commands) {
    if let Ok(context) = contexts.ctx_mut().cloned() {
        commands.queue(move |world: &mut World| ui::draw(world, &context));
    }
}

/// Gives egui the keyboard only while a field is being typed in, so that no button takes Space or the
/// arrows. Also drops the modifier event that is repeated every frame, which would keep egui awake.
fn filter_input(
    mut inputs: Query<&mut EguiInput>,
    typing: Res<Typing>,
    window: Single<&Window>,
    mut leavings: MessageReader<CursorLeft>,
    mut modifiers: Local<egui::Modifiers>,
) {
    let has_left = leavings.read().count() > 0 && window.cursor_position().is_none();
    for mut input in &mut inputs {
        if has_left {
            input.events.push(egui::Event::PointerGone);
        }
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
            egui::Event::Key { key, .. } => typing.0 || *key == egui::Key::Escape,
            _ => true,
        });
    }
}
