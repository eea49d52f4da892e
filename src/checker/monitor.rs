//! How another thread follows a check, and stops it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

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

#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

impl Monitor {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || crate::interrupt::requested()
    }

    pub fn progress(&self) -> Progress {
        *self.lock()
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
