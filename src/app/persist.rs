//! Keeps the configuration folder in step with the game, off the main thread.

use std::path::PathBuf;

use bevy::prelude::*;
use etcetera::BaseStrategy;

use super::Frame;
use super::game::{Action, Game, Stored};
use super::jobs::Job;
use crate::lang::Phrase;
use crate::store::{self, Progress, Settings, StoreError};

type Problem = Phrase<String>;

#[derive(Resource)]
pub struct Saver {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    /// What was last handed to a save, so that a failing save is tried once for each change.
    saved: (Settings, Progress),
    wanted: (Settings, Progress),
    job: Job<(Option<Progress>, Vec<Problem>)>,
    reported: Vec<Problem>,
}

fn problem(error: StoreError) -> Problem {
    Phrase::of(|lang| lang.store_error(&error))
}

pub fn open() -> (Saver, Stored) {
    let folder = etcetera::base_strategy::choose_native_strategy()
        .ok()
        .map(|base| {
            // macOS keeps its "Preferences" for property lists; other files go in "Application Support".
            if cfg!(target_os = "macos") {
                base.data_dir()
            } else {
                base.config_dir()
            }
            .join("dicewalk")
        });
    let mut stored = Stored::default();
    if let Some(folder) = &folder {
        stored.settings = store::load(folder)
            .map_err(|error| stored.problems.push(problem(error)))
            .unwrap_or_default();
        stored.progress = store::load(folder)
            .map_err(|error| stored.problems.push(problem(error)))
            .unwrap_or_default();
    }
    let saved = (stored.settings.clone(), stored.progress.clone());
    (
        Saver {
            folder,
            wanted: saved.clone(),
            saved,
            job: Job::default(),
            reported: stored.problems.clone(),
        },
        stored,
    )
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save_changes.in_set(Frame::Present));
}

impl Saver {
    pub fn is_busy(&self) -> bool {
        self.job.is_pending()
    }

    fn start_if_changed(&mut self) {
        let Some(folder) = self
            .folder
            .clone()
            .filter(|_| !self.is_busy() && self.wanted != self.saved)
        else {
            return;
        };
        let (old, (settings, progress)) = (
            std::mem::replace(&mut self.saved, self.wanted.clone()),
            self.wanted.clone(),
        );
        self.job = Job::spawn(move || {
            let settings =
                (settings != old.0).then(|| store::update(&folder, |file| *file = settings));
            let progress = (progress != old.1)
                .then(|| store::update(&folder, |file: &mut Progress| file.merge(&progress)));
            let mut problems: Vec<_> = settings
                .and_then(Result::err)
                .map(problem)
                .into_iter()
                .collect();
            (
                progress
                    .and_then(|merged| merged.map_err(|error| problems.push(problem(error))).ok()),
                problems,
            )
        });
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.job.wait();
        self.start_if_changed();
        self.job.wait();
    }
}

fn save_changes(game: Res<Game>, mut saver: ResMut<Saver>, mut actions: MessageWriter<Action>) {
    if let Some((merged, problems)) = saver.job.poll() {
        actions.write_batch(merged.map(Action::MergeProgress));
        for problem in problems {
            if !saver.reported.contains(&problem) {
                saver.reported.push(problem.clone());
                actions.write(Action::Warn(problem));
            }
        }
    }
    if (game.settings(), game.progress()) != (&saver.wanted.0, &saver.wanted.1) {
        saver.wanted = (game.settings().clone(), game.progress().clone());
    }
    saver.start_if_changed();
}
