//! Work that could take longer than a frame.

use std::thread::JoinHandle;

/// A thread whose result is collected by polling. Dropping it abandons the result.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    /// The result, once, when it is ready.
    pub fn poll(&mut self) -> Option<T> {
        self.0.as_ref()?.is_finished().then(|| self.wait())?
    }

    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}
