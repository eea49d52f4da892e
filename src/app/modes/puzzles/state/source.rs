//! Where a puzzle comes from, in a form that can be saved, and what follows it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::desktop_requests::file_name;
use crate::app::document::{Shared, StoredCase};
use crate::app::scene::Sky;
use crate::input::{self, Case};
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Chapter, Endless, EndlessKind, Level, LevelError, Puzzle, RollPuzzle, catalogue};
use crate::solver::{Board, Cell, Rules};
use crate::store::Progress;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// By its id.
    Level(String),
    /// By its code.
    Endless(String),
    /// A level of the user's own.
    File { name: String, text: String },
    /// The user's own board.
    Board(StoredCase),
}

/// A puzzle and the words that go with it.
#[derive(Clone)]
pub struct PuzzleInfo {
    pub source: Source,
    /// Over the name: its chapter and number, or its kind.
    pub shelf: Phrase<String>,
    pub name: Phrase<String>,
    pub tip: Option<Phrase<String>>,
    pub sky: Sky,
    /// Where it is known without a search.
    pub par: Option<u64>,
    pub puzzle: Puzzle,
}

impl Source {
    pub fn of_file(path: &Path) -> Result<Self, Phrase<String>> {
        let name = file_name(path);
        let describe = |error: LevelError| Phrase::of(|lang| error.report(lang, &name));
        // Reading it as a level first holds it to the limit on size.
        Level::read_file(path).map_err(describe)?;
        let bytes = std::fs::read(path).map_err(|error| describe(error.into()))?;
        let text = input::decode(&bytes).into();
        Ok(Self::File { name, text })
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

    /// Its key in saved progress. The user's own puzzles have none.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Level(id) | Self::Endless(id) => Some(id),
            Self::File { .. } | Self::Board(_) => None,
        }
    }

    /// Its key among the saved attempts.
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

    /// The sky of its chapter, or one chosen by its seed.
    fn sky(&self) -> Option<Sky> {
        let by_seed = self.as_endless().map(|code| code.seed as usize);
        let chapter = self.id().and_then(|id| catalogue().place_of(id));
        by_seed.or(chapter.map(|place| place.chapter)).map(Sky::numbered)
    }

    /// This searches for an endless puzzle, and so belongs in a job.
    pub fn info(&self) -> Result<PuzzleInfo, Phrase<String>> {
        let missing = || Phrase::of(Lang::no_such_puzzle);
        let untitled = |shelf, name, puzzle: Puzzle| PuzzleInfo {
            sky: self.sky().unwrap_or(usual_sky(&puzzle)),
            source: self.clone(),
            shelf,
            name,
            tip: None,
            par: None,
            puzzle,
        };
        Ok(match self {
            Self::Level(id) => {
                let level = catalogue().level(id).ok_or_else(missing)?;
                PuzzleInfo {
                    tip: level.tip.clone(),
                    par: level.par,
                    ..untitled(shelf_of(id), level.name.clone(), level.puzzle.clone())
                }
            }
            Self::Endless(code) => {
                let endless = self.as_endless().ok_or_else(missing)?;
                let shelf = Phrase::of(|lang| {
                    format!("{} · {}", lang.endless(), endless.kind.name().get(lang))
                });
                untitled(shelf, Phrase::of(|_| code), endless.puzzle())
            }
            Self::File { name, text } => {
                let level = Level::parse(name, text);
                let level = level.map_err(|error| Phrase::of(|lang| error.report(lang, name)))?;
                PuzzleInfo {
                    tip: level.tip,
                    ..untitled(Phrase::of(Lang::your_level), level.name, level.puzzle)
                }
            }
            Self::Board(stored) => {
                let case = stored.case().ok_or_else(missing)?;
                let puzzle = Puzzle::Roll(RollPuzzle::open(case.board(), case.die()));
                untitled(
                    Phrase::of(Lang::as_a_puzzle),
                    Phrase::of(Lang::your_board),
                    puzzle,
                )
            }
        })
    }

    /// An endless puzzle, once every level is solved.
    pub fn first_unsolved(progress: &Progress, seed: u64) -> Self {
        let unsolved = catalogue()
            .levels()
            .find(|level| progress.best(&level.id).is_none());
        unsolved.map_or(Self::endless(EndlessKind::Medium, seed), |level| {
            Self::Level(level.id.clone())
        })
    }

    pub fn next(&self, progress: &Progress, seed: u64) -> Self {
        if let Some(endless) = self.as_endless() {
            return Self::endless(endless.kind, seed);
        }
        let mut from_here = catalogue()
            .levels()
            .skip_while(|level| Some(level.id.as_str()) != self.id());
        match from_here.nth(1) {
            Some(level) => Self::Level(level.id.clone()),
            None => Self::first_unsolved(progress, seed),
        }
    }
}

/// That of the chapter which introduces its rule.
pub fn usual_sky(puzzle: &Puzzle) -> Sky {
    let introduces_it = |chapter: &Chapter| chapter.introduces == Some(puzzle.newest_rule());
    Sky::numbered(catalogue().chapters.iter().position(introduces_it).unwrap_or(0))
}

fn shelf_of(id: &str) -> Phrase<String> {
    let Some(place) = catalogue().place_of(id) else {
        return Phrase::of(Lang::extras);
    };
    let chapter = catalogue().chapters[place.chapter].name;
    Phrase::of(|lang| format!("{} · {}", chapter.get(lang), place.level + 1))
}

/// The puzzle as a level file, if a judge's case cannot hold it.
pub fn as_level_file(puzzle: &RollPuzzle) -> Option<Shared> {
    let board = puzzle.board();
    let start = puzzle.start().cell();
    let has_holes = board.cells().any(|cell| puzzle.is_hole(cell));
    if !has_holes && !puzzle.crumbles() && start == Cell::default() {
        return None;
    }
    let symbol = |cell| {
        if puzzle.is_hole(cell) {
            ".".into()
        } else {
            board.number(cell).to_string()
        }
    };
    let symbols: Vec<String> = board.cells().map(symbol).collect();
    let rows: Vec<_> = symbols
        .chunks(board.cols())
        .map(|row| row.join(" "))
        .collect();
    let text = format!(
        "kind = \"roll\"\nstart = [{}, {}]\ncrumble = {}\nboard = \"\"\"\n{}\n\"\"\"\n",
        start.row() + 1,
        start.col() + 1,
        puzzle.crumbles(),
        rows.join("\n"),
    );
    Some(Shared::Text(text, "level.toml"))
}

/// A Steer board is a judge's case, since its die follows the judge's rules.
pub fn steer_case(board: &Board, moves: usize) -> Case {
    Case::new(board.clone(), moves as u64, Rules::Boj)
}
