//! Ctrl+C as a request, so that a checked program is ended before this one exits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};

/// The shell's status for a program ended by Ctrl+C.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Takes Ctrl+C as a request from now on, and on Unix also SIGTERM, SIGHUP and SIGQUIT.
pub fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If either fails, the signal keeps its usual meaning, and there is nothing better to do.
        let _ = ctrlc::set_handler(request);
        #[cfg(unix)]
        let _ = listen_for_quit();
    });
}

/// `ctrlc` knows the other three signals, but not the one that Ctrl+\ sends.
#[cfg(unix)]
fn listen_for_quit() -> std::io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGQUIT])?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| request()))?;
    Ok(())
}

fn request() {
    REQUESTED.store(true, Ordering::Relaxed);
    if let Some(wake) = WAKER.get() {
        wake();
    }
}

/// Listens, for a caller that may be asleep when the request comes.
pub fn listen_and_wake(wake: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(wake));
    listen();
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
