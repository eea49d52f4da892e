//! A level being edited. Every edit gives a new [`Design`], so undo is a list of designs.

mod parts;

pub use self::parts::Refused;
use self::parts::{Parts, refuse, set_members};
use super::roll::MAX_SEARCH_SIDE;
use super::steer::MAX_MOVES;
use super::{FLOOR, Kind, Puzzle, RollPuzzle, SteerPuzzle, SwingPuzzle, is_floor};
use crate::generate::presets::drawn;
use crate::lang::Lang;
use crate::solver::{Board, Cell, Die, Rules, State};

/// What a stroke does to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// 1 to 9.
    Number(u8),
    Floor,
    Hole,
    /// On a hole, or on a piece that swings, this also lays floor.
    Start,
    /// In a swing level, placing a gem also lays floor.
    Gem(bool),
    Loose(bool),
}

/// A design can always be played and written as a level file, though it may have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub name: String,
    puzzle: Puzzle,
}

impl Design {
    pub const MIN_SIDE: usize = 2;
    /// A side that is longer already may stay so, or shrink.
    pub const MAX_SIDE: usize = 20;
    pub const MIN_MOVES: usize = 1;
    pub const MAX_MOVES: usize = MAX_MOVES;

    /// Floor with one target, and no name.
    pub fn blank() -> Self {
        let board = drawn(&["77777", "77777", "77717", "77777"]);
        let puzzle = RollPuzzle::open(&board, Die::new(Rules::Boj));
        Self::of(&Puzzle::Roll(puzzle), "")
    }

    /// A plank that swings to its gem, with sky to build in.
    pub fn blank_swing() -> Self {
        let board = drawn(&["711177", "777777", "777777", "777777", "777777"]);
        let gems = Vec::from_iter(board.cell(3, 1));
        let is_sky = |cell: &Cell| (cell.row() > 0 || cell.col() > 3) && !gems.contains(cell);
        let sky: Vec<_> = board.cells().filter(is_sky).collect();
        let puzzle = SwingPuzzle::new(&board, (5, 6), &sky, Cell::default(), &gems);
        Self::of(&Puzzle::Swing(puzzle), "")
    }

    /// A small Steer level that one change wins.
    pub fn blank_steer() -> Self {
        let board = drawn(&["2324", "5142", "3615"]);
        let gems = Vec::from_iter(board.cell(2, 1));
        let loose = Vec::from_iter((0..2).filter_map(|row| board.cell(row, 1)));
        let puzzle = SteerPuzzle::new(board, 5, &gems, &loose);
        Self::of(&Puzzle::Steer(puzzle), "")
    }

    /// A board that is too large for a level file is cut down to its north-west part.
    pub fn of(puzzle: &Puzzle, name: impl Into<String>) -> Self {
        let board = puzzle.board();
        let [rows, cols] = [board.rows(), board.cols()].map(|side| side.min(MAX_SEARCH_SIDE));
        let whole = Self {
            name: name.into(),
            puzzle: puzzle.clone(),
        };
        whole.resized(rows, cols).unwrap_or(whole)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.clone()
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.kind()
    }

    pub fn named(&self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            puzzle: self.puzzle(),
        }
    }

    /// The cells that are joined to `cell` and like it. A hole is not like floor.
    pub fn region(&self, cell: Cell) -> Vec<Cell> {
        let board = self.puzzle.board();
        let tile = |cell| (board.number(cell), self.puzzle.is_hole(cell));
        board.reach(cell, &mut vec![false; board.area()], |other| {
            tile(other) == tile(cell)
        })
    }

    /// A stroke that changes nothing gives an equal design. The start goes to the first of `cells`.
    pub fn painted(&self, cells: &[Cell], brush: Brush) -> Result<Self, Refused> {
        let mut parts = Parts::of(&self.puzzle);
        let is_off = |cell: &Cell| parts.board.cell(cell.row(), cell.col()).is_none();
        let Some(&first) = cells.first().filter(|_| !cells.iter().any(is_off)) else {
            return refuse(Lang::refused_off_board);
        };
        let is_swing = parts.kind == Kind::Swing;
        match (brush, parts.kind) {
            (Brush::Number(0 | 10..), _) => return refuse(Lang::refused_not_a_number),
            (Brush::Number(number), Kind::Swing) if !is_floor(number) => {
                parts.lay(&parts.unmarked(cells)?, |_| number)
            }
            (Brush::Number(number), _) => parts.lay(cells, |_| number),
            (Brush::Floor, _) => parts.lay_floor(cells),
            (Brush::Hole | Brush::Start, Kind::Steer) => return refuse(Lang::refused_not_in_steer),
            (Brush::Hole, _) => {
                let cells = parts.unmarked(cells)?;
                parts.lay(&cells, |_| FLOOR);
                set_members(&mut parts.holes, &cells, true);
            }
            (Brush::Start, _) => {
                parts.lay(&[first], |old| if is_swing { old.max(FLOOR) } else { old });
                parts.start = State::start_on(first, parts.start.die());
            }
            (Brush::Gem(_), Kind::Roll) => return refuse(Lang::refused_not_in_roll),
            (Brush::Gem(is_on), _) => {
                if is_on && is_swing {
                    parts.lay_floor(cells);
                }
                set_members(&mut parts.gems, cells, is_on);
            }
            (Brush::Loose(is_on), Kind::Steer) => set_members(&mut parts.loose, cells, is_on),
            (Brush::Loose(_), _) => return refuse(Lang::refused_only_in_steer),
        }
        self.with_parts(parts)
    }

    /// The first row and column stay. New cells are floor, or sky in a swing level.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, Refused> {
        let old = self.puzzle.board();
        let fits = |side, old: usize| (Self::MIN_SIDE..=old.max(Self::MAX_SIDE)).contains(side);
        if !fits(&rows, old.rows()) || !fits(&cols, old.cols()) {
            return refuse(|lang| lang.refused_side_out_of_range(Self::MIN_SIDE, Self::MAX_SIDE));
        }
        let mut parts = Parts::of(&self.puzzle);
        parts.board = Board::from_fn(rows, cols, |row, col| {
            old.cell(row, col).map_or(FLOOR, |cell| old.number(cell))
        });
        let stays = |cell: &Cell| cell.row() < rows && cell.col() < cols;
        if !stays(&parts.start.cell()) {
            return refuse(Lang::refused_start_cut_off);
        }
        for list in [&mut parts.holes, &mut parts.gems, &mut parts.loose] {
            list.retain(stays);
        }
        if parts.kind == Kind::Swing {
            let is_new = |cell: &Cell| old.cell(cell.row(), cell.col()).is_none();
            parts.holes.extend(parts.board.cells().filter(is_new));
        }
        self.with_parts(parts)
    }

    pub fn with_crumbling(&self, is_on: bool) -> Result<Self, Refused> {
        if self.kind() != Kind::Roll {
            return refuse(Lang::refused_only_in_roll);
        }
        let mut parts = Parts::of(&self.puzzle);
        parts.crumbles = is_on;
        self.with_parts(parts)
    }

    pub fn with_moves(&self, count: usize) -> Result<Self, Refused> {
        if self.kind() != Kind::Steer {
            return refuse(Lang::refused_only_in_steer);
        }
        if !(Self::MIN_MOVES..=Self::MAX_MOVES).contains(&count) {
            return refuse(|lang| lang.refused_moves_out_of_range(Self::MIN_MOVES, MAX_MOVES));
        }
        let mut parts = Parts::of(&self.puzzle);
        parts.moves = count;
        self.with_parts(parts)
    }

    /// What both kinds have carries over. A level that had no gem gets one in the far corner. A new
    /// Steer level has moves enough to cross the board, and a loose tile where the die first lands.
    pub fn with_kind(&self, kind: Kind) -> Result<Self, Refused> {
        if kind == self.kind() {
            return Ok(self.clone());
        }
        if self.puzzle.rules() != Rules::Boj {
            return refuse(Lang::refused_mirrored_die);
        }
        let mut parts = Parts::of(&self.puzzle);
        let (rows, cols) = (parts.board.rows(), parts.board.cols());
        parts.kind = kind;
        parts.moves = rows + cols;
        parts.loose = Vec::from_iter(parts.board.cell(0, 1));
        if parts.gems.is_empty() {
            parts.gems.extend(parts.board.cell(rows - 1, cols - 1));
        }
        if kind == Kind::Swing {
            parts.lay_floor(&[&[parts.start.cell()], &parts.gems[..]].concat());
        }
        self.with_parts(parts)
    }

    fn with_parts(&self, parts: Parts) -> Result<Self, Refused> {
        let (name, puzzle) = (self.name.clone(), parts.into_puzzle()?);
        Ok(Self { name, puzzle })
    }
}

#[cfg(test)]
mod tests;
