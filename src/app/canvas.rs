//! What the scene and the panels are laid out for: the window, or the image that is being recorded.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Canvas {
    /// In logical pixels.
    pub size: Vec2,
    pub scale_factor: f32,
    /// A recording keeps the size that it began with, whatever becomes of the window.
    pub is_recording: bool,
}

pub fn is_recording(canvas: Res<Canvas>) -> bool {
    canvas.is_recording
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .add_systems(PreUpdate, follow_window.run_if(not(is_recording)));
}

fn follow_window(window: Single<&Window>, mut canvas: ResMut<Canvas>) {
    // Windows gives a minimised window no size.
    if window.size().min_element() > 0.0 {
        canvas.size = window.size();
        canvas.scale_factor = window.scale_factor();
    }
}
