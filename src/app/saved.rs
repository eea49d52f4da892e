//! Resources that are kept in step with a file in the configuration folder, off the main thread.

use std::path::PathBuf;

use bevy::prelude::*;

use super::jobs::{Job, Jobs};
use super::notices::Notify;
use crate::lang::Phrase;
use crate::store::{self, Progress, Settings, StoreError, Stored};

/// `None` where the user has no home folder.
#[derive(Resource)]
pub struct ConfigFolder(pub Option<PathBuf>);

/// A resource that is written to its file whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub struct Saved<T: Kept>(T);

/// How a file is shared by several open windows. By default each writes only what it has changed.
pub trait Kept: Stored + Clone + PartialEq + Send + Sync + 'static {
    /// Puts into `file` what has changed since this window last saved.
    fn write_into(&self, file: &mut Self, last_saved: &Self) {
        store::apply_changes(file, last_saved, self);
    }

    /// Takes up what other windows have saved.
    fn learn_from(&mut self, _file: &Self) {}
}

impl Kept for Settings {}

impl Kept for Progress {
    fn write_into(&self, file: &mut Self, _: &Self) {
        file.merge(self);
    }

    fn learn_from(&mut self, file: &Self) {
        self.merge(file);
    }
}

#[derive(Resource)]
struct Saver<T: Kept> {
    folder: PathBuf,
    wanted: T,
    /// What was last handed to a save, so that a failing save is tried once for each change.
    last_saved: T,
    job: Job<Result<T, StoreError>>,
    /// The problem that the player has been told of.
    reported: Option<Phrase<String>>,
}

fn describe(error: &StoreError) -> Phrase<String> {
    Phrase::of(|lang| lang.store_error(error))
}

/// Loads `Saved<T>`, and saves it whenever it changes.
pub fn plugin<T: Kept>(app: &mut App) {
    let Some(folder) = app.world().resource::<ConfigFolder>().0.clone() else {
        app.insert_resource(Saved(T::default()));
        return;
    };
    let loaded = store::load::<T>(&folder);
    let reported = loaded.as_ref().err().map(describe);
    if let Some(problem) = &reported {
        app.world_mut().trigger(Notify::Warning(problem.clone()));
    }
    let contents = loaded.unwrap_or_default();
    app.insert_resource(Saver {
        folder,
        wanted: contents.clone(),
        last_saved: contents.clone(),
        job: Job::default(),
        reported,
    })
    .insert_resource(Saved(contents))
    .add_systems(PostUpdate, save_changes::<T>);
}

impl<T: Kept> Saver<T> {
    fn start_if_changed(&mut self) {
        if self.job.is_pending() || self.wanted == self.last_saved {
            return;
        }
        let folder = self.folder.clone();
        let wanted = self.wanted.clone();
        let last_saved = std::mem::replace(&mut self.last_saved, wanted.clone());
        self.job =
            Job::spawn(move || store::update(&folder, |file| wanted.write_into(file, &last_saved)));
    }
}

/// However the game ends, the last change reaches the disk first.
impl<T: Kept> Drop for Saver<T> {
    fn drop(&mut self) {
        self.job.finish();
        self.start_if_changed();
        self.job.finish();
    }
}

fn save_changes<T: Kept>(
    mut saved: ResMut<Saved<T>>,
    mut saver: ResMut<Saver<T>>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    if saver.wanted != saved.0 {
        saver.wanted = saved.0.clone();
    }
    saver.start_if_changed();
    match jobs.collect(&mut saver.job) {
        Some(Ok(file)) => saved.learn_from(&file),
        Some(Err(error)) => {
            let problem = describe(&error);
            if saver.reported.replace(problem.clone()) != Some(problem.clone()) {
                commands.trigger(Notify::Warning(problem));
            }
        }
        None => {}
    }
}
