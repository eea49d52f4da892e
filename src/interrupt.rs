//! Ctrl+C as a request, so that a checked program is ended before this one exits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};

/// The shell's status for a program ended by Ctrl+C.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If this fails, Ctrl+C keeps its usual meaning, and there is nothing better to do.
        let _ = ctrlc::set_handler(|| {
            REQUESTED.store(true, Ordering::Relaxed);
            if let Some(wake) = WAKER.get() {
                wake();
            }
        });
    });
}

/// Listens, for a caller that may be asleep when the request comes.
pub fn listen_and_wake(wake: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(wake));
    listen();
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
