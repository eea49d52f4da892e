//! My levels: ordinary level files in the `levels` folder among the settings.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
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
        let path = match replaced.and_then(|old| self.find(old)) {
            Some(kept) => kept.path.clone(),
            None => new_file(folder)?,
        };
        write_atomically(&path, level.to_toml().as_bytes())?;
        self.read();
        Ok(())
    }

    pub fn delete(&mut self, path: &Path) -> io::Result<()> {
        let deleted = fs::remove_file(path);
        self.read();
        deleted
    }
}

/// It is created here, so that two windows cannot choose the same name.
fn new_file(folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = fs::read_dir(folder)?.count();
    loop {
        number += 1;
        let path = folder.join(format!("level-{number}.toml"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path),
        }
    }
}
