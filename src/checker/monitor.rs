//! How another thread follows a check, and stops it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::Trial;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Building,
    Searching,
    Shrinking,
    Diagnosing,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub step: Step,
    pub runs: usize,
    /// How many runs the step takes, where that is known.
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
    /// For the monitor of one run, the flag of its check.
    check_cancelled: Option<Arc<AtomicBool>>,
    progress: Mutex<Progress>,
    retried: OnceLock<Retried>,
}

impl Monitor {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        let mut flags = self.check_cancelled.iter().chain([&self.cancelled]);
        flags.any(|flag| flag.load(Ordering::Relaxed)) || crate::interrupt::requested()
    }

    /// A monitor that is cancelled with this one, and that can also be cancelled alone.
    pub(super) fn for_one_run(&self) -> Self {
        Self {
            check_cancelled: Some(self.cancelled.clone()),
            ..Self::default()
        }
    }

    pub fn progress(&self) -> Progress {
        *self.lock()
    }

    /// Known as soon as a [`super::check`] has built the program and run it once or twice.
    pub fn retried(&self) -> Option<&Retried> {
        self.retried.get()
    }

    pub(super) fn set_retried(&self, retried: Retried) {
        self.retried.get_or_init(|| retried);
    }

    pub(super) fn begin(&self, step: Step, planned: Option<usize>) {
        *self.lock() = Progress {
            step,
            runs: 0,
            planned,
        };
    }

    pub(super) fn count_run(&self) {
        self.lock().runs += 1;
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
