//! The frame benchmark's probe. `DICEWALK_FRAMES=scene` or `=panels` draws with or without the scene,
//! prints the frame rate, and exits.

use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::frame::Pacing;
use crate::app::scene::DrawList;

const WARM_UP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(8);

pub fn plugin(app: &mut App) {
    let Some(what) = std::env::var_os("DICEWALK_FRAMES") else {
        return;
    };
    app.add_systems(Update, count_frames);
    if what == "panels" {
        app.add_systems(PostUpdate, hide_scene);
    }
}

fn hide_scene(mut list: ResMut<DrawList>) {
    list.things.clear();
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
