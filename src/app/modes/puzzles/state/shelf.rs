//! My levels: ordinary level files in the `levels` folder among the settings.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::source::{PuzzleInfo, Source};
use crate::app::saved::ConfigFolder;
use crate::lang::Phrase;
use crate::puzzle::Level;
use crate::store::{write_atomically, write_new};

pub struct Kept {
    pub path: PathBuf,
    /// `Err` says why the file cannot be read. Such a file is never written or deleted.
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
            folder: settings.and_then(|folder| std::path::absolute(folder.join("levels")).ok()),
            levels: Vec::new(),
        };
        shelf.read();
        shelf
    }
}

impl Shelf {
    /// Reads the folder again, since the user or another window may have changed it.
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

    /// The index of the file that `source` was read from. A level from anywhere else
    /// matches the first file that has exactly its text.
    pub fn place_of(&self, source: &Source) -> Option<usize> {
        let key = source.attempt_key();
        let has_its_text = |kept: &Kept| {
            kept.info
                .as_ref()
                .is_ok_and(|it| it.source.attempt_key() == key)
        };
        let own_file = self
            .levels
            .iter()
            .position(|kept| Some(&*kept.path) == source.path());
        own_file.or_else(|| self.levels.iter().position(has_its_text))
    }

    /// Writes `level` over the file on the shelf that `read_from` names, unless that file has changed
    /// since. Otherwise writes a new file. Returns the path.
    pub fn keep(&mut self, level: &Level, read_from: &Source) -> io::Result<PathBuf> {
        self.read();
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        let text = level.to_toml();
        let is_unchanged =
            |kept: &&Kept| kept.info.as_ref().is_ok_and(|it| it.source == *read_from);
        let path = match self.levels.iter().find(is_unchanged) {
            Some(kept) => {
                write_atomically(&kept.path, text.as_bytes()).map(|()| kept.path.clone())?
            }
            None => {
                let numbers = self.levels.len() + 1..;
                let paths = numbers.map(|number| folder.join(format!("level-{number}.toml")));
                write_new(folder, paths, text.as_bytes())?
            }
        };
        self.read();
        Ok(path)
    }

    pub fn delete(&mut self, path: &Path) -> io::Result<()> {
        let deleted = fs::remove_file(path);
        self.read();
        deleted
    }
}
