//! How another thread follows a check, and stops it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::threads::lock;
use super::{TracedWalk, Trial};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Building,
    Searching,
    Shrinking,
    Diagnosing,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub activity: Activity,
    pub runs: usize,
    /// How many runs the activity takes, where that is known.
    pub planned: Option<usize>,
}

/// What became of the cases that the check before this one reported.
#[derive(Clone, Debug)]
pub enum Retried {
    Passes,
    StillFails(Trial),
}

#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: Arc<AtomicBool>,
    /// The flags of the monitors that this one is a child of.
    ancestors: Vec<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    progress: Mutex<Progress>,
    retried: OnceLock<Retried>,
    sample_walk: Mutex<Option<Arc<TracedWalk>>>,
    first_failure: OnceLock<Trial>,
}

impl Monitor {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        let mut flags = self.ancestors.iter().chain([&self.cancelled]);
        let is_late = self.deadline.is_some_and(|it| Instant::now() >= it);
        flags.any(|flag| flag.load(Ordering::Relaxed)) || is_late || crate::interrupt::requested()
    }

    /// A monitor that is cancelled with this one, and that can also be cancelled alone.
    pub(super) fn child(&self) -> Self {
        Self {
            ancestors: [&self.ancestors, std::slice::from_ref(&self.cancelled)].concat(),
            deadline: self.deadline,
            ..Self::default()
        }
    }

    /// A child that is also cancelled after `time`.
    pub(super) fn child_for(&self, time: Duration) -> Self {
        Self {
            deadline: Some(Instant::now() + time),
            ..self.child()
        }
    }

    pub fn progress(&self) -> Progress {
        *lock(&self.progress)
    }

    /// Known as soon as a [`super::check`] has built the program and run it once or twice.
    pub fn retried(&self) -> Option<&Retried> {
        self.retried.get()
    }

    /// The program's own walk on the sample, which is the first result. It may be replaced once, by
    /// a walk whose roles come from more boards.
    pub fn sample_walk(&self) -> Option<Arc<TracedWalk>> {
        lock(&self.sample_walk).clone()
    }

    pub(super) fn show_walk(&self, walk: &Arc<TracedWalk>) {
        *lock(&self.sample_walk) = Some(walk.clone());
    }

    /// Known as soon as the search has met a case that fails.
    pub fn first_failure(&self) -> Option<&Trial> {
        self.first_failure.get()
    }

    pub(super) fn set_first_failure(&self, trial: &Trial) {
        self.first_failure.get_or_init(|| trial.clone());
    }

    pub(super) fn set_retried(&self, retried: Retried) {
        self.retried.get_or_init(|| retried);
    }

    pub(super) fn begin(&self, activity: Activity, planned: Option<usize>) {
        *lock(&self.progress) = Progress {
            activity,
            runs: 0,
            planned,
        };
    }

    pub(super) fn count_run(&self) {
        lock(&self.progress).runs += 1;
    }
}
