//! Checks the chosen file again whenever it is saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::{CheckAction, CheckRequest};
use crate::app::frame::{Frame, Pacing, Waker};
use crate::app::mode::{Mode, in_mode};
use crate::checker::{SavedFile, Subject};

const POLL: Duration = Duration::from_millis(100);

#[derive(Event)]
pub struct WatchFor(pub Subject);

/// A thread sets this, so that the window can sleep meanwhile. The thread ends once it is replaced.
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
    let Subject::Source(path) = &subject.0 else {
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

fn check_again(
    was_saved: Res<WasSaved>,
    request: Res<CheckRequest>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    if was_saved.0.swap(false, Ordering::Relaxed) && request.subject.is_some() {
        commands.trigger(CheckAction::Run);
        pacing.note_change();
    }
}
