//! Connects the panels to the real window's egui context.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext, egui,
};

use crate::app::inbox::KeyboardOwner;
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

fn filter_input(
    context: Single<(&mut EguiInput, &mut EguiContext), With<PrimaryEguiContext>>,
    owner: Res<KeyboardOwner>,
    window: Single<&Window>,
    mut leavings: MessageReader<CursorLeft>,
    mut modifiers: Local<egui::Modifiers>,
) {
    let (mut input, mut context) = context.into_inner();
    let context = context.get_mut();
    if leavings.read().count() > 0 && window.cursor_position().is_none() {
        input.events.push(egui::Event::PointerGone);
    }
    // The modifiers are sent again in every frame, which would keep egui awake.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    scroll_in_points(&mut input.events, context.pixels_per_point());
    ui::focus::route_keys(&mut input.events, *owner, context);
}

/// A trackpad's scrolling arrives in physical pixels, though it is marked as points.
fn scroll_in_points(events: &mut [egui::Event], pixels_per_point: f32) {
    for event in events {
        if let egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta,
            ..
        } = event
        {
            *delta /= pixels_per_point;
        }
    }
}

#[test]
fn a_trackpad_scrolls_as_far_on_a_dense_screen_and_a_wheel_is_left_alone() {
    use egui::MouseWheelUnit::{Line, Point};
    let scroll = |unit, y| egui::Event::MouseWheel {
        unit,
        delta: egui::vec2(0.0, y),
        phase: egui::TouchPhase::Move,
        modifiers: default(),
    };
    let mut events = [scroll(Point, 80.0), scroll(Line, 3.0)];
    scroll_in_points(&mut events, 2.0);
    assert_eq!(events, [scroll(Point, 40.0), scroll(Line, 3.0)]);
}
