//! Checks the chosen file again whenever it is saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::running::StartCheck;
use crate::app::frame::{Frame, Pacing, Waker};
use crate::app::mode::{Mode, in_mode};
use crate::checker::{SavedFile, Subject};

const POLL: Duration = Duration::from_millis(40);

#[derive(Event)]
pub struct WatchFor(pub Option<Subject>);

/// A thread sets this flag, so that the window can sleep meanwhile. Replacing the flag ends the thread.
#[derive(Resource, Default)]
struct WasSaved(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    app.init_resource::<WasSaved>()
        .add_observer(watch)
        .add_systems(
            Update,
            check_again
                .run_if(in_mode(Mode::Check))
                .in_set(Frame::Results),
        );
}

fn watch(subject: On<WatchFor>, waker: Res<Waker>, mut was_saved: ResMut<WasSaved>) {
    *was_saved = WasSaved::default();
    let Some(Subject::Source(path)) = &subject.0 else {
        return;
    };
    let mut file = SavedFile::new(path);
    let (flag, waker) = (Arc::downgrade(&was_saved.0), waker.clone());
    std::thread::spawn(move || {
        while let Some(flag) = flag.upgrade() {
            if file.was_saved() {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
            std::thread::sleep(POLL);
        }
    });
}

fn check_again(was_saved: Res<WasSaved>, mut pacing: ResMut<Pacing>, mut commands: Commands) {
    if was_saved.0.swap(false, Ordering::Relaxed) {
        commands.trigger(StartCheck);
        pacing.note_change();
    }
}
