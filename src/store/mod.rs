//! Files that outlive a run: versioned, replaced atomically, and never overwritten unless understood.

mod changes;
mod presence;
mod progress;
mod settings;
mod words;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use changes::apply_changes;
pub use presence::Presence;
pub use progress::{Best, Progress, Step};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use settings::{SPEEDS, Settings};

/// Far more than a lifetime of results. A longer file fails to parse, and so counts as damaged.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// A virus scanner on Windows holds a file for a moment after it changes.
const RENAME_TRIES: u32 = 10;
const RENAME_PAUSE: Duration = Duration::from_millis(50);

pub trait Stored: Default + Serialize + DeserializeOwned {
    const FILE_NAME: &str;
    const VERSION: u64;
    /// The keys that hold maps, whose entries are changed one by one.
    const MAPS: &[&str] = &[];

    /// Reads a file of this version or an earlier one.
    fn from_version(_version: u64, file: Value) -> serde_json::Result<Self> {
        serde_json::from_value(file)
    }
}

#[derive(Debug)]
pub struct StoreError {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Debug)]
pub enum Trouble {
    Damaged(String),
    Newer,
    Unwritable(io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// The file's contents, or the defaults if there is no file.
pub fn load<T: Stored>(folder: &Path) -> Result<T, StoreError> {
    let path = folder.join(T::FILE_NAME);
    read(&path).map_err(|trouble| StoreError { path, trouble })
}

fn read<T: Stored>(path: &Path) -> Result<T, Trouble> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)) {
        Ok(_) => {}
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(T::default());
        }
        Err(error) => return Err(Trouble::Damaged(error.to_string())),
    }
    let text = crate::input::decode(&bytes);
    let damaged = |error: serde_json::Error| Trouble::Damaged(error.to_string());
    let file: Versioned<Value> = serde_json::from_str(&text).map_err(damaged)?;
    if file.version > T::VERSION {
        return Err(Trouble::Newer);
    }
    T::from_version(file.version, file.contents).map_err(damaged)
}

/// Applies `change` to what the file holds now, under a lock, so that two windows lose nothing of
/// each other's. Returns the result.
pub fn update<T: Stored>(folder: &Path, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
    let path = folder.join(T::FILE_NAME);
    let attempt = || {
        let _lock = lock(&folder.join(".lock")).map_err(Trouble::Unwritable)?;
        let mut file = Versioned {
            version: T::VERSION,
            contents: read(&path)?,
        };
        change(&mut file.contents);
        let json = serde_json::to_string_pretty(&file).map_err(io::Error::from);
        json.and_then(|json| write_atomically(&path, format!("{json}\n").as_bytes()))
            .map_err(Trouble::Unwritable)?;
        Ok(file.contents)
    };
    attempt().map_err(|trouble| StoreError { path, trouble })
}

/// Waits for the lock on `path`, making the file and its folder if need be.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    let file = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)?;
    file.lock()?;
    Ok(file)
}

/// After a kill at any moment, `path` holds either all of its old contents or all of `bytes`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a link rather than replace it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.with_file_name(""), create)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    let draft = draft.into_temp_path();
    retry_while_held(|| fs::rename(&draft, &path))
}

/// Writes `bytes` to the first of `paths` that is free, even if another window is choosing one too.
pub fn write_new(
    folder: &Path,
    mut paths: impl Iterator<Item = PathBuf>,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    loop {
        let path = paths.next().ok_or(ErrorKind::AlreadyExists)?;
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            // The empty file holds the name. It is closed by now, so that Windows lets it be replaced.
            claimed => drop(claimed?),
        }
        return match write_atomically(&path, bytes) {
            Ok(()) => Ok(path),
            Err(error) => fs::remove_file(&path).and(Err(error)),
        };
    }
}

/// Tries again for as long as another program may be holding the file.
fn retry_while_held(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    /// What Windows reports when a file is open elsewhere.
    const SHARING_VIOLATION: i32 = 32;
    for _ in 1..RENAME_TRIES {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {}
            Err(error) if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {}
            outcome => return outcome,
        }
        std::thread::sleep(RENAME_PAUSE);
    }
    attempt()
}

#[cfg(test)]
mod tests;
