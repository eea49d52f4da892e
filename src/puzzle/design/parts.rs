//! A puzzle in a form that can be changed.

use std::collections::HashSet;

use crate::lang::{Lang, Phrase};
use crate::puzzle::{
    FLOOR, Kind, MAX_GEMS, Puzzle, RollPuzzle, SteerPuzzle, SwingPuzzle, in_reading_order,
};
use crate::solver::{Board, Cell, State};

/// Why an edit cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused(Phrase<String>);

impl Refused {
    pub fn message(&self, lang: Lang) -> String {
        self.0.get(lang).to_owned()
    }
}

pub fn refuse<T, Text: Into<String>>(reason: impl Fn(Lang) -> Text) -> Result<T, Refused> {
    Err(Refused(Phrase::of(reason)))
}

/// The parts of every kind of puzzle. Those that `kind` does not have are ignored.
pub struct Parts {
    pub kind: Kind,
    pub board: Board,
    /// As [`Puzzle::size`] gave it before the edit.
    size: (usize, usize),
    pub holes: Vec<Cell>,
    pub start: State,
    pub crumbles: bool,
    pub moves: usize,
    pub gems: Vec<Cell>,
    pub loose: Vec<Cell>,
}

impl Parts {
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board().clone();
        let (moves, loose) = match puzzle {
            Puzzle::Steer(steer) => (steer.moves(), steer.loose().to_vec()),
            _ => (0, Vec::new()),
        };
        Self {
            kind: puzzle.kind(),
            size: puzzle.size(),
            holes: board.cells().filter(|&cell| puzzle.is_hole(cell)).collect(),
            start: puzzle.start(),
            crumbles: matches!(puzzle, Puzzle::Roll(roll) if roll.crumbles()),
            gems: puzzle.gems().to_vec(),
            board,
            moves,
            loose,
        }
    }

    /// Puts a tile on each of `cells`, even where there was a hole.
    pub fn lay(&mut self, cells: &[Cell], number: impl Fn(u8) -> u8) {
        self.board = self.board.renumbered(cells, number);
        set_members(&mut self.holes, cells, false);
    }

    /// A tile that is floor already keeps its number.
    pub fn lay_floor(&mut self, cells: &[Cell]) {
        self.lay(cells, |old| old.max(FLOOR));
    }

    /// The `cells` that may become a hole or a piece: all but the start and the gems of a swing level.
    pub fn unmarked(&self, cells: &[Cell]) -> Result<Vec<Cell>, Refused> {
        let mut cells = cells.to_vec();
        cells.retain(|cell| *cell != self.start.cell() && !self.gems.contains(cell));
        match (cells.is_empty(), self.kind) {
            (true, Kind::Swing) => refuse(Lang::refused_needs_floor),
            (true, _) => refuse(Lang::refused_hole_under_start),
            (false, _) => Ok(cells),
        }
    }

    /// A single row or column stays so, until a tile is laid beside it.
    fn swing_size(&self) -> (usize, usize) {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let holes_in =
            |line: fn(Cell) -> usize| self.holes.iter().filter(move |&&it| line(it) == 1);
        let is_row = (self.size.0, rows) == (1, 2) && holes_in(Cell::row).count() == cols;
        let is_col = (self.size.1, cols) == (1, 2) && holes_in(Cell::col).count() == rows;
        (if is_row { 1 } else { rows }, if is_col { 1 } else { cols })
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Refused> {
        let (board, holes, start) = (&self.board, &self.holes, self.start);
        let (size, gems) = (self.swing_size(), in_reading_order(&self.gems));
        Ok(match self.kind {
            Kind::Roll => Puzzle::Roll(RollPuzzle::new(board, holes, start, self.crumbles)),
            _ if gems.is_empty() => return refuse(Lang::refused_last_gem),
            _ if gems.len() > MAX_GEMS => return refuse(Lang::refused_too_many_gems),
            Kind::Swing => Puzzle::Swing(SwingPuzzle::new(board, size, holes, start.cell(), &gems)),
            Kind::Steer => {
                Puzzle::Steer(SteerPuzzle::new(self.board, self.moves, &gems, &self.loose))
            }
        })
    }
}

/// Adds `cells` to `list`, or takes them out. The order stays, so that a repeated stroke changes nothing.
pub fn set_members(list: &mut Vec<Cell>, cells: &[Cell], are_members: bool) {
    if are_members {
        let present: HashSet<_> = list.iter().copied().collect();
        list.extend(cells.iter().filter(|cell| !present.contains(cell)));
    } else {
        let leaving: HashSet<_> = cells.iter().collect();
        list.retain(|cell| !leaving.contains(cell));
    }
}
