//! Where a puzzle comes from, in a form that can be saved, and which puzzle comes next.

use std::path::{Path, PathBuf};

use bevy::prelude::Deref;
use serde::{Deserialize, Serialize};

use crate::app::desktop_requests::file_name;
use crate::app::document::StoredCase;
use crate::app::scene::Sky;
use crate::input::Case;
use crate::lang::{Lang, Phrase};
use crate::puzzle::{
    Chapter, Endless, EndlessKind, Level, LevelError, Puzzle, RollPuzzle, Rule, catalogue,
};
use crate::solver::{Board, Rules};
use crate::store::Progress;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A built-in level, by its id.
    Level(String),
    /// An endless puzzle, by its code.
    Endless(String),
    /// A level of the user's own.
    File {
        name: String,
        /// The level's text when it was last read.
        text: String,
        /// `None` for a level that was pasted.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        path: Option<PathBuf>,
    },
    /// The user's own board.
    Board(StoredCase),
}

/// A level and how it is presented. `level.par` is set only where par is known without a search.
#[derive(Clone, Deref)]
pub struct PuzzleInfo {
    #[deref]
    pub level: Level,
    pub source: Source,
    /// The caption over the level's name: its chapter and number, or its kind.
    pub shelf: Phrase<String>,
    pub sky: Sky,
    /// The rule to state under the name. `None` where an earlier chapter has taught it.
    pub goal: Option<Rule>,
    /// The key of the puzzle's best result in [`Progress`].
    pub result_key: Option<String>,
}

impl Source {
    pub fn of_file(path: &Path) -> Result<Self, Phrase<String>> {
        let name = file_name(path);
        let describe = |error: LevelError| Phrase::of(|lang| error.report(lang, &name));
        let level = Level::read_file(path).map_err(describe)?;
        Ok(Self::of_level(&level, Some(path.to_owned())))
    }

    pub fn of_level(level: &Level, path: Option<PathBuf>) -> Self {
        // The path is saved as JSON, which holds only Unicode.
        let path = path
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|it| it.to_str().is_some());
        Self::File {
            name: path.as_deref().map_or("level".into(), file_name),
            text: level.to_toml(),
            path,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => path.as_deref(),
            _ => None,
        }
    }

    /// Reads the level's file again, to pick up changes. The saved text serves if the file is gone.
    pub fn as_on_disk(&self) -> Result<Self, Phrase<String>> {
        match self.path().filter(|path| path.is_file()) {
            Some(path) => Self::of_file(path),
            None => Ok(self.clone()),
        }
    }

    pub fn endless(kind: EndlessKind, seed: u64) -> Self {
        Self::Endless(Endless { kind, seed }.to_string())
    }

    pub fn as_endless(&self) -> Option<Endless> {
        let Self::Endless(code) = self else {
            return None;
        };
        code.parse().ok()
    }

    /// The id of a built-in level, or the code of an endless puzzle.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Level(id) | Self::Endless(id) => Some(id),
            Self::File { .. } | Self::Board(_) => None,
        }
    }

    /// The puzzle's key among the saved attempts.
    pub fn attempt_key(&self) -> String {
        let text = match self {
            Self::Level(id) | Self::Endless(id) => return id.clone(),
            Self::File { text, .. } => text,
            Self::Board(stored) => stored.text(),
        };
        // FNV-1a, since the standard library's hash may change between releases.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("own:{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// Generating an endless puzzle takes a search, so call this in a job for one of those.
    pub fn info(&self) -> Result<PuzzleInfo, Phrase<String>> {
        let missing = || Phrase::of(Lang::no_such_puzzle);
        let usual = |shelf, level: Level| PuzzleInfo {
            source: self.clone(),
            shelf,
            sky: usual_sky(&level.puzzle),
            goal: Some(level.puzzle.newest_rule()),
            result_key: self.id().map(str::to_owned),
            level,
        };
        Ok(match self {
            Self::Level(id) => {
                let level = catalogue().level(id).ok_or_else(missing)?;
                let mut info = usual(Phrase::of(Lang::extras), level.clone());
                info.goal = None;
                if let Some(place) = catalogue().place_of(id) {
                    let chapter = &catalogue().chapters[place.chapter];
                    info.shelf = Phrase::of(|lang| {
                        format!("{} · {}", chapter.name.get(lang), place.level + 1)
                    });
                    info.sky = Sky::numbered(place.chapter);
                    info.goal = chapter.introduces;
                }
                info
            }
            Self::Endless(code) => {
                let endless = self.as_endless().ok_or_else(missing)?;
                let shelf = Phrase::of(|lang| {
                    format!("{} · {}", lang.endless(), endless.kind.name().get(lang))
                });
                PuzzleInfo {
                    sky: Sky::numbered(endless.seed as usize),
                    ..usual(shelf, Level::new(code, endless.puzzle()))
                }
            }
            Self::File { name, text, .. } => {
                let level = Level::parse(name, text);
                let mut level =
                    level.map_err(|error| Phrase::of(|lang| error.report(lang, name)))?;
                level.par = None;
                PuzzleInfo {
                    // A result belongs to the board, so that a changed level starts with none.
                    result_key: Some(level.puzzle.fingerprint()),
                    ..usual(Phrase::of(Lang::your_level), level)
                }
            }
            Self::Board(stored) => {
                let case = stored.case().ok_or_else(missing)?;
                let mut level =
                    Level::new("", Puzzle::Roll(RollPuzzle::open(case.board(), case.die())));
                level.name = Phrase::of(Lang::your_board);
                usual(Phrase::of(Lang::as_a_puzzle), level)
            }
        })
    }

    /// The first level of the main path with no result, or an endless puzzle once all have one.
    pub fn first_unsolved(progress: &Progress, seed: u64) -> Self {
        let unsolved = catalogue()
            .main_path()
            .find(|level| progress.best(&level.id).is_none());
        unsolved.map_or(Self::endless(EndlessKind::Medium, seed), |level| {
            Self::Level(level.id.clone())
        })
    }

    pub fn next(&self, progress: &Progress, seed: u64) -> Self {
        if let Some(endless) = self.as_endless() {
            return Self::endless(endless.kind, seed);
        }
        // The main path does not lead into the extras.
        let after = |levels: Vec<&'static Level>| {
            let place = levels
                .iter()
                .position(|level| Some(level.id.as_str()) == self.id())?;
            levels.get(place + 1).copied()
        };
        let next =
            after(catalogue().main_path().collect()).or(after(catalogue().extras.iter().collect()));
        next.map_or_else(
            || Self::first_unsolved(progress, seed),
            |level| Self::Level(level.id.clone()),
        )
    }
}

/// The sky of the chapter that introduces the puzzle's newest rule.
pub fn usual_sky(puzzle: &Puzzle) -> Sky {
    let rule = puzzle.newest_rule();
    let introduces_it = |chapter: &Chapter| chapter.introduces == Some(rule);
    Sky::numbered(
        catalogue()
            .chapters
            .iter()
            .position(introduces_it)
            .unwrap_or(0),
    )
}

/// A Steer board is a judge's case, since its die follows the judge's rules.
pub fn steer_case(board: &Board, moves: usize) -> Case {
    Case::new(board.clone(), moves as u64, Rules::Boj)
}
