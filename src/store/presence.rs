//! How one window tells whether another is still open.
//!
//! A window holds a lock on a file of its own, and the system ends that lock however the window ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// Shows the window as open until this is dropped.
pub struct Presence {
    path: PathBuf,
    _lock: File,
}

impl Presence {
    pub fn announce(folder: &Path, window_id: &str) -> io::Result<Self> {
        let path = path_of(folder, window_id);
        let file = super::lock(&path)?;
        Ok(Self { path, _lock: file })
    }

    /// Also clears away the file of a window that was killed.
    pub fn is_open(folder: &Path, window_id: &str) -> bool {
        let path = path_of(folder, window_id);
        let locking = File::open(&path).map(|file| file.try_lock_shared());
        let is_open = matches!(locking, Ok(Err(TryLockError::WouldBlock)));
        if !is_open {
            // Usually there is no such file.
            let _ = fs::remove_file(path);
        }
        is_open
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        // A file that stays is unlocked, which means the same as none.
        let _ = fs::remove_file(&self.path);
    }
}

/// An id may come from a file that was changed by hand, so only its digits go into the name.
fn path_of(folder: &Path, window_id: &str) -> PathBuf {
    let digits: String = window_id.chars().filter(char::is_ascii_digit).collect();
    folder.join(format!(".open-{digits}"))
}
