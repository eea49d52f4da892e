//! Work that could take longer than a frame.

use std::any::Any;
use std::thread::JoinHandle;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::frame::Pacing;
use super::notices::Notify;
use crate::lang::{Phrase, messages};

messages! {
    job_failed(cause: &str) => "Something went wrong inside dicewalk, and that could not be finished: {cause}",
        "dicewalk 내부 오류로 작업을 끝내지 못했습니다: {cause}";
}

/// A thread whose result is collected with [`Jobs::collect`]. Dropping it abandons the result.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// Blocks until the work is over. For when the game is closing.
    pub fn finish(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

#[derive(SystemParam)]
pub struct Jobs<'w, 's> {
    pacing: ResMut<'w, Pacing>,
    commands: Commands<'w, 's>,
}

impl Jobs<'_, '_> {
    /// Keeps frames coming for a job that was started after this frame's `collect`.
    pub fn keep_waiting(&mut self) {
        self.pacing.keep_waiting();
    }

    /// The result, once, when it is ready. The player is told of a job that panicked.
    pub fn collect<T>(&mut self, job: &mut Job<T>) -> Option<T> {
        if !job.0.as_ref()?.is_finished() {
            self.pacing.keep_waiting();
            return None;
        }
        self.pacing.note_change();
        match job.0.take()?.join() {
            Ok(result) => Some(result),
            Err(panic) => {
                let text = Phrase::of(|lang| lang.job_failed(panic_text(panic.as_ref())));
                self.commands.trigger(Notify::Warning(text));
                None
            }
        }
    }
}

pub fn panic_text(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    formatted.or(literal).unwrap_or_default()
}
