//! The frame benchmark's probe. `DICEWALK_FRAMES=scene` or `=panels` draws with or without the scene,
//! prints the frame rate, and exits. `=key` prints how many frames after each key press the die has moved.

use std::io::Write;
use std::time::Duration;

use bevy::camera::visibility::VisibilitySystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use crate::app::frame::Pacing;
use crate::app::scene::{Die, Visual};

const WARM_UP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(8);

pub fn plugin(app: &mut App) {
    let Some(what) = std::env::var_os("DICEWALK_FRAMES") else {
        return;
    };
    if what == "key" {
        app.add_systems(Last, count_frames_to_motion);
        return;
    }
    app.add_systems(Update, count_frames);
    if what == "panels" {
        app.add_systems(
            PostUpdate,
            hide_scene.before(VisibilitySystems::VisibilityPropagate),
        );
    }
}

fn hide_scene(mut visuals: Query<&mut Visibility, With<Visual>>) {
    for mut visibility in &mut visuals {
        visibility.set_if_neq(Visibility::Hidden);
    }
}

/// The frame that reads the key is the first.
fn count_frames_to_motion(
    mut keys: MessageReader<KeyboardInput>,
    die: Single<&GlobalTransform, With<Die>>,
    mut last_place: Local<Vec2>,
    mut frames: Local<Option<u32>>,
) {
    if keys.read().any(|key| key.state.is_pressed()) {
        *frames = Some(0);
    }
    *frames = frames.map(|count| count + 1);
    let place = die.translation().xz();
    let has_moved = std::mem::replace(&mut *last_place, place) != place;
    if let Some(count) = frames.take_if(|_| has_moved) {
        println!("{count}");
    }
}

fn count_frames(
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut frames: Local<u32>,
    mut counted: Local<Duration>,
    mut exit: MessageWriter<AppExit>,
) {
    pacing.keep_moving();
    if time.elapsed() < WARM_UP || *counted >= MEASURED {
        return;
    }
    *frames += 1;
    *counted += time.delta();
    if *counted >= MEASURED {
        let rate = f64::from(*frames) / counted.as_secs_f64();
        exit.write(match writeln!(std::io::stdout(), "{rate:.1}") {
            Ok(()) => AppExit::Success,
            Err(_) => AppExit::error(),
        });
    }
}
