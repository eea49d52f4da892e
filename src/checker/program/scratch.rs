//! The temporary folder of one check.

use std::fs;
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use super::problems::CheckError;
#[cfg(unix)]
use super::watchdog::Watchdog;

/// Dropping it removes the folder.
pub struct Scratch {
    folder: TempDir,
    #[cfg(unix)]
    pub watchdog: Watchdog,
}

impl Scratch {
    pub fn new() -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new().prefix("dicewalk-").tempdir();
        let folder = folder.map_err(CheckError::Scratch)?;
        Ok(Self {
            #[cfg(unix)]
            watchdog: Watchdog::start(folder.path()),
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A working folder for one run, directly inside this one.
    pub fn run_folder(&self) -> Result<TempDir, CheckError> {
        tempfile::tempdir_in(self.path()).map_err(CheckError::Scratch)
    }
}

/// Writes a file, and the folders that its name leads through.
pub fn write(folder: &Path, name: &str, text: &str) -> Result<(), CheckError> {
    if let Some((inner_folder, _)) = name.rsplit_once('/') {
        fs::create_dir_all(folder.join(inner_folder)).map_err(CheckError::Scratch)?;
    }
    // Emptying a file before writing it makes some file systems send it to the disk at once.
    let overwrite = || {
        let mut options = fs::File::options();
        let mut file = options
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join(name))?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)
    };
    overwrite().map_err(CheckError::Scratch)
}
