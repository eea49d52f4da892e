//! The frame benchmark's probe. `DICEWALK_FRAMES=scene` or `=panels` draws with or without the scene,
//! prints the frame rate, and exits.

use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;

use super::game::{Game, Show};

const WARM_UP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(8);

pub fn plugin(app: &mut App) {
    let Some(what) = std::env::var_os("DICEWALK_FRAMES") else {
        return;
    };
    app.add_systems(Update, count_frames);
    if what == "panels" {
        app.add_systems(Update, hide_scene.after(super::Frame::Present));
    }
}

fn hide_scene(mut meshes: Query<&mut Visibility, With<Mesh3d>>, mut show: ResMut<Show>) {
    meshes
        .iter_mut()
        .for_each(|mut visibility| *visibility = Visibility::Hidden);
    *show = Show::default();
}

fn count_frames(
    time: Res<Time<Real>>,
    mut game: ResMut<Game>,
    mut counted: Local<(u32, Duration)>,
    mut exit: MessageWriter<AppExit>,
) {
    game.keep_awake();
    if time.elapsed() > WARM_UP && counted.1 < MEASURED {
        *counted = (counted.0 + 1, counted.1 + time.delta());
        if counted.1 >= MEASURED {
            let written = writeln!(
                std::io::stdout(),
                "{:.1}",
                f64::from(counted.0) / counted.1.as_secs_f64()
            );
            exit.write(if written.is_ok() {
                AppExit::Success
            } else {
                AppExit::error()
            });
        }
    }
}
