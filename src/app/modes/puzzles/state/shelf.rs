//! My levels: ordinary level files in the `levels` folder among the settings.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{PuzzleInfo, Source};
use crate::app::saved::ConfigFolder;
use crate::lang::Phrase;
use crate::puzzle::Level;
use crate::store::write_atomically;

pub struct Kept {
    pub path: PathBuf,
    /// A damaged file has its problem here, and is never written or deleted.
    pub info: Result<PuzzleInfo, Phrase<String>>,
}

#[derive(Resource)]
pub struct Shelf {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    pub levels: Vec<Kept>,
}

impl FromWorld for Shelf {
    fn from_world(world: &mut World) -> Self {
        let settings = world.resource::<ConfigFolder>().0.as_ref();
        let mut shelf = Self {
            folder: settings.map(|folder| folder.join("levels")),
            levels: Vec::new(),
        };
        shelf.read();
        shelf
    }
}

impl Shelf {
    /// Takes in what another window, or the user, has put in the folder.
    pub fn read(&mut self) {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let is_level = |path: &PathBuf| {
            let extension = path.extension().unwrap_or_default();
            extension.eq_ignore_ascii_case("toml") && path.is_file()
        };
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_level).collect();
        // So that level-10 follows level-9.
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        let read = |path: PathBuf| Kept {
            info: Source::of_file(&path).and_then(|source| source.info()),
            path,
        };
        self.levels = paths.into_iter().map(read).collect();
    }

    /// The file that holds this level.
    pub fn find(&self, level: &Level) -> Option<&Kept> {
        let is_it = |info: &PuzzleInfo| info.name == level.name && info.puzzle == level.puzzle;
        self.levels
            .iter()
            .find(|kept| kept.info.as_ref().is_ok_and(is_it))
    }

    /// Writes `level` over the file that still holds `replaced`, or else to a new one.
    pub fn keep(&mut self, level: &Level, replaced: Option<&Level>) -> io::Result<()> {
        self.read();
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        let text = level.to_toml();
        match replaced.and_then(|old| self.find(old)) {
            Some(kept) => write_atomically(&kept.path, text.as_bytes())?,
            None => write_new(folder, &text)?,
        }
        self.read();
        Ok(())
    }

    pub fn delete(&mut self, path: &Path) -> io::Result<()> {
        let deleted = fs::remove_file(path);
        self.read();
        deleted
    }
}

/// Under a name that is free, even if another window is choosing one too.
fn write_new(folder: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut number = fs::read_dir(folder)?.count();
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    loop {
        number += 1;
        match file.persist_noclobber(folder.join(format!("level-{number}.toml"))) {
            Ok(_) => return Ok(()),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
}
