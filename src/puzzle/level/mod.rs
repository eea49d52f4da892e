//! A level: one TOML file. `docs/levels.md` describes the format.

mod edit;
mod fields;
mod grid;
mod repair;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use self::fields::{Field, Fields};
use self::grid::Grid;
use self::repair::one_line;
use super::steer::MAX_MOVES;
use super::{MAX_GEMS, Puzzle, RollPuzzle, SteerPuzzle, SwingPuzzle, is_floor};
use crate::input::{ReadError, decode, open};
use crate::lang::{Lang, Phrase};
use crate::solver::{Cell, Die, Rules, State};

/// Room for the largest board, several times over.
pub(super) const MAX_MIB: usize = 2;
const MAX_BYTES: usize = MAX_MIB << 20;
/// How much of a file is searched for the key that marks a level.
const SNIFFED_BYTES: u64 = 8192;

const COMMON_KEYS: [&str; 8] = [
    "kind", "board", "name", "tip", "hint", "par", "chapter", "order",
];

pub type LevelError = ReadError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name of its file, and its key in saved progress. It must never change.
    pub id: String,
    /// One clean line. The id, if the file gives no name.
    pub name: Phrase<String>,
    /// Shown from the start.
    pub tip: Option<Phrase<String>>,
    /// The first hint, in words. It costs no star.
    pub hint: Option<Phrase<String>>,
    /// What the file says. A test proves it for built-in levels; for others, trust the search.
    pub par: Option<u64>,
    pub puzzle: Puzzle,
    pub(super) chapter: Option<String>,
    pub(super) order: Option<u64>,
    /// The text of its file, with any edits. `None` if the level was made in memory.
    pub(super) text: Option<Arc<str>>,
}

impl Level {
    /// `name` serves as its id, and as its name in both languages.
    pub fn new(name: &str, puzzle: Puzzle) -> Self {
        Self {
            id: name.to_owned(),
            name: Phrase::of(|_| one_line(name)),
            tip: None,
            hint: None,
            par: None,
            puzzle,
            chapter: None,
            order: None,
            text: None,
        }
    }

    pub fn parse(id: &str, text: &str) -> Result<Self, LevelError> {
        if text.len() > MAX_BYTES {
            return Err(LevelError::new(Lang::level_too_many_bytes));
        }
        parse(id, &repair::repaired(text))
    }

    /// Reads `source` to its end, or until it passes the size limit.
    pub fn read(id: &str, source: impl Read) -> Result<Self, LevelError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_BYTES {
            return Err(LevelError::new(Lang::level_too_many_bytes));
        }
        Self::parse(id, &decode(&bytes))
    }

    /// The id is the file's name without its extension.
    pub fn read_file(path: &Path) -> Result<Self, LevelError> {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::read(&id, open(path)?)
    }

    /// Whether `path` is meant as a level and not as a judge's case, by its extension or its text.
    pub fn is_level_file(path: &Path) -> bool {
        let starts_like_level = || -> io::Result<bool> {
            let (file, mut start) = (File::open(path)?, Vec::new());
            file.take(SNIFFED_BYTES).read_to_end(&mut start)?;
            Ok(Self::is_level_text(&start))
        };
        let extension = path.extension().unwrap_or_default();
        // A pipe is not sniffed, because what is read from it would be lost.
        extension.eq_ignore_ascii_case("toml")
            || (path.is_file() && starts_like_level().unwrap_or(false))
    }

    /// Whether `bytes` are meant as a level: some line sets `kind`.
    pub fn is_level_text(bytes: &[u8]) -> bool {
        repair::sets_kind(&decode(bytes))
    }
}

fn parse(id: &str, text: &str) -> Result<Level, LevelError> {
    let fields = Fields::parse(text)?;
    let kind = fields.required("kind")?;
    let puzzle = match kind.text() {
        Ok("roll") => Puzzle::Roll(roll_puzzle(&fields)?),
        Ok("swing") => Puzzle::Swing(swing_puzzle(&fields)?),
        Ok("steer") => Puzzle::Steer(steer_puzzle(&fields)?),
        _ => return Err(kind.needs(Lang::level_needs_kind)),
    };
    let clean_name = |name: &str| match one_line(name) {
        empty if empty.is_empty() => one_line(id),
        name => name,
    };
    let name = fields.optional("name", |field| field.phrase(clean_name))?;
    let clean_lines = |text: &str| Vec::from_iter(text.trim().lines().map(one_line)).join("\n");
    Ok(Level {
        id: id.to_owned(),
        name: name.unwrap_or_else(|| Phrase::of(|_| one_line(id))),
        tip: fields.optional("tip", |field| field.phrase(clean_lines))?,
        hint: fields.optional("hint", |field| field.phrase(clean_lines))?,
        par: fields.optional("par", Field::whole_number)?,
        puzzle,
        chapter: fields.optional("chapter", Field::label)?,
        order: fields.optional("order", Field::whole_number)?,
        text: Some(text.into()),
    })
}

/// The board of a file that has no keys but the common ones and `own_keys`.
fn grid<'a>(fields: &'a Fields, own_keys: &[&str]) -> Result<Grid<'a>, LevelError> {
    fields.allow_only(&[&COMMON_KEYS, own_keys].concat())?;
    Grid::parse(fields.required("board")?)
}

/// The die's first cell. `refusal` is the error if that cell is not allowed.
fn start(
    fields: &Fields,
    grid: &Grid,
    is_allowed: impl Fn(Cell) -> bool,
    refusal: fn(Lang) -> &'static str,
) -> Result<Cell, LevelError> {
    let given = fields.optional("start", |field| grid.cell(field.place()?, field.span()))?;
    let cell = given.unwrap_or_default();
    match fields.get("start") {
        _ if is_allowed(cell) => Ok(cell),
        Some(field) => Err(field.error(field.span(), refusal)),
        None => Err(grid.error(cell, refusal)),
    }
}

fn gems(list: Field, grid: &Grid) -> Result<Vec<Cell>, LevelError> {
    let gems = grid.cells(list)?;
    match gems.len() {
        1..=MAX_GEMS => Ok(gems),
        count => Err(list.error(list.span(), |lang| lang.level_gem_count(count))),
    }
}

fn roll_puzzle(fields: &Fields) -> Result<RollPuzzle, LevelError> {
    let grid = grid(fields, &["start", "crumble", "rules"])?;
    let is_tile = |cell| !grid.holes.contains(&cell);
    let start = start(fields, &grid, is_tile, Lang::level_starts_on_hole)?;
    let crumbles = fields.optional("crumble", Field::switch)?.unwrap_or(false);
    let rules = fields.optional("rules", |field| match field.text() {
        Ok("boj") => Ok(Rules::Boj),
        Ok("codetree") => Ok(Rules::Codetree),
        _ => Err(field.needs(Lang::level_needs_rules)),
    })?;
    let start = State::start_on(start, Die::new(rules.unwrap_or(Rules::Boj)));
    Ok(RollPuzzle::new(&grid.board, &grid.holes, start, crumbles))
}

fn swing_puzzle(fields: &Fields) -> Result<SwingPuzzle, LevelError> {
    let grid = grid(fields, &["start", "gems"])?;
    let (board, holes) = (&grid.board, &grid.holes);
    let is_on_floor = |cell| is_floor(board.number(cell)) && !holes.contains(&cell);
    let start = start(fields, &grid, is_on_floor, Lang::level_start_off_floor)?;
    let list = fields.required("gems")?;
    let gems = gems(list, &grid)?;
    if let Some(index) = gems.iter().position(|&gem| !is_on_floor(gem)) {
        let (_, span) = list.places()?.swap_remove(index);
        return Err(list.error(span, Lang::level_gem_off_floor));
    }
    Ok(SwingPuzzle::new(board, grid.size, holes, start, &gems))
}

fn steer_puzzle(fields: &Fields) -> Result<SteerPuzzle, LevelError> {
    let grid = grid(fields, &["moves", "gems", "loose"])?;
    if let (1, _) | (_, 1) = grid.size {
        let board = fields.required("board")?;
        return Err(board.error(board.span(), Lang::level_too_small_to_steer));
    }
    if let Some(&hole) = grid.holes.first() {
        return Err(grid.error(hole, Lang::level_hole_in_steer));
    }
    let field = fields.required("moves")?;
    let Ok(Ok(moves @ 1..=MAX_MOVES)) = field.whole_number().map(usize::try_from) else {
        return Err(field.needs(Lang::level_needs_moves));
    };
    let gems = gems(fields.required("gems")?, &grid)?;
    let loose = fields.optional("loose", |list| grid.cells(list))?;
    let loose = loose.unwrap_or_default();
    Ok(SteerPuzzle::new(grid.board, moves, &gems, &loose))
}

#[cfg(test)]
mod tests;
