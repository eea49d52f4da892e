//! A level being edited. Every edit gives a new [`Design`], so undo is a list of designs.

mod parts;

use self::parts::{Parts, Rest, set_members};
use super::roll::MAX_SEARCH_SIDE;
use super::steer::MAX_MOVES;
use super::{FLOOR, Puzzle, RollPuzzle, SteerPuzzle};
use crate::solver::{Board, Cell, Die, Rules, State};

/// What a stroke does to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// 1 to 9.
    Number(u8),
    Floor,
    Hole,
    /// On a hole, this also lays floor.
    Start,
    Gem(bool),
    Loose(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Roll,
    Steer,
}

/// Why an edit cannot be made. [`Refused::message`] says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    OffBoard,
    NotANumber,
    HoleUnderStart,
    StartCutOff,
    LastGem,
    TooManyGems,
    SideOutOfRange,
    MovesOutOfRange,
    OnlyInRoll,
    OnlyInSteer,
    MirroredDie,
}

/// It can always be played and written as a level file, though it may have no solution.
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
        let board = Board::from_fn(4, 5, |row, col| match (row, col) {
            (2, 3) => 1,
            _ => FLOOR,
        });
        let puzzle = RollPuzzle::open(&board, Die::new(Rules::Boj));
        Self::of(&Puzzle::Roll(puzzle), "")
    }

    /// A small Steer level that one change wins.
    pub fn blank_steer() -> Self {
        const NUMBERS: [[u8; 4]; 3] = [[2, 3, 2, 4], [5, 1, 4, 2], [3, 6, 1, 5]];
        let board = Board::from_fn(3, 4, |row, col| NUMBERS[row][col]);
        let gems = Vec::from_iter(board.cell(2, 1));
        let loose: Vec<_> = [board.cell(0, 1), board.cell(1, 1)]
            .into_iter()
            .flatten()
            .collect();
        Self::of(
            &Puzzle::Steer(SteerPuzzle::new(board, 5, &gems, &loose)),
            "",
        )
    }

    /// Of a judge's board that is too large for a level file, this takes the north-west part.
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
        match self.puzzle {
            Puzzle::Roll(_) => Kind::Roll,
            Puzzle::Steer(_) => Kind::Steer,
        }
    }

    pub fn named(&self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            puzzle: self.puzzle(),
        }
    }

    /// The cells that are joined to `cell` and like it. A hole is not like floor.
    pub fn region(&self, cell: Cell) -> Vec<Cell> {
        let is_unlike = |other| self.puzzle.is_hole(other) != self.puzzle.is_hole(cell);
        let board = self.puzzle.board();
        board.flood(cell, &mut board.cells().map(is_unlike).collect::<Vec<_>>())
    }

    /// A stroke that changes nothing gives an equal design. The start goes to the first of `cells`.
    pub fn painted(&self, cells: &[Cell], brush: Brush) -> Result<Self, Refused> {
        self.edited(|parts| {
            let is_off = |cell: &Cell| parts.board.cell(cell.row(), cell.col()).is_none();
            let first = cells.first().filter(|_| !cells.iter().any(is_off));
            let &first = first.ok_or(Refused::OffBoard)?;
            match (brush, &mut parts.rest) {
                (Brush::Number(number @ 1..=9), _) => parts.lay(cells, |_| number),
                (Brush::Number(_), _) => return Err(Refused::NotANumber),
                (Brush::Floor, _) => parts.lay(cells, |old| old.max(FLOOR)),
                (Brush::Hole, Rest::Roll { start, .. }) if cells == [start.cell()] => {
                    return Err(Refused::HoleUnderStart);
                }
                (Brush::Hole, Rest::Roll { holes, start, .. }) => {
                    let mut cells = cells.to_vec();
                    cells.retain(|&cell| cell != start.cell());
                    set_members(holes, &cells, true);
                    parts.board = parts.board.renumbered(&cells, |_| FLOOR);
                }
                (Brush::Start, Rest::Roll { holes, start, .. }) => {
                    set_members(holes, &[first], false);
                    *start = State::start_on(first, start.die());
                }
                (Brush::Gem(is_on), Rest::Steer { gems, .. }) => set_members(gems, cells, is_on),
                (Brush::Loose(is_on), Rest::Steer { loose, .. }) => {
                    set_members(loose, cells, is_on)
                }
                (Brush::Hole | Brush::Start, _) => return Err(Refused::OnlyInRoll),
                (Brush::Gem(_) | Brush::Loose(_), _) => return Err(Refused::OnlyInSteer),
            }
            Ok(())
        })
    }

    /// The north-west corner stays, and new cells are floor.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, Refused> {
        self.edited(|Parts { board, rest }| {
            let fits = |side, old: usize| (Self::MIN_SIDE..=old.max(Self::MAX_SIDE)).contains(side);
            if !fits(&rows, board.rows()) || !fits(&cols, board.cols()) {
                return Err(Refused::SideOutOfRange);
            }
            *board = Board::from_fn(rows, cols, |row, col| {
                let old = board.cell(row, col);
                old.map_or(FLOOR, |cell| board.number(cell))
            });
            let stays = |cell: &Cell| cell.row() < rows && cell.col() < cols;
            match rest {
                Rest::Roll { start, .. } if !stays(&start.cell()) => {
                    return Err(Refused::StartCutOff);
                }
                Rest::Roll { holes, .. } => holes.retain(stays),
                Rest::Steer { gems, loose, .. } => {
                    gems.retain(stays);
                    loose.retain(stays);
                }
            }
            Ok(())
        })
    }

    pub fn with_crumbling(&self, is_on: bool) -> Result<Self, Refused> {
        self.edited(|parts| {
            let Rest::Roll { crumbles, .. } = &mut parts.rest else {
                return Err(Refused::OnlyInRoll);
            };
            *crumbles = is_on;
            Ok(())
        })
    }

    pub fn with_moves(&self, count: usize) -> Result<Self, Refused> {
        self.edited(|parts| {
            let Rest::Steer { moves, .. } = &mut parts.rest else {
                return Err(Refused::OnlyInSteer);
            };
            if !(Self::MIN_MOVES..=Self::MAX_MOVES).contains(&count) {
                return Err(Refused::MovesOutOfRange);
            }
            *moves = count;
            Ok(())
        })
    }

    /// Only the numbers carry over. A new Steer level has a gem in the far corner, moves enough to
    /// reach it, and a loose tile where the die first lands.
    pub fn with_kind(&self, kind: Kind) -> Result<Self, Refused> {
        self.edited(|Parts { board, rest }| {
            match (kind, &*rest) {
                (Kind::Roll, Rest::Roll { .. }) | (Kind::Steer, Rest::Steer { .. }) => {}
                (Kind::Roll, _) => {
                    *rest = Rest::Roll {
                        holes: Vec::new(),
                        start: State::start(Die::new(Rules::Boj)),
                        crumbles: false,
                    }
                }
                (Kind::Steer, _) if self.puzzle.rules() != Rules::Boj => {
                    return Err(Refused::MirroredDie);
                }
                (Kind::Steer, _) => {
                    *rest = Rest::Steer {
                        moves: board.rows() + board.cols(),
                        gems: Vec::from_iter(board.cell(board.rows() - 1, board.cols() - 1)),
                        loose: Vec::from_iter(board.cell(0, 1)),
                    }
                }
            }
            Ok(())
        })
    }

    fn edited(
        &self,
        edit: impl FnOnce(&mut Parts) -> Result<(), Refused>,
    ) -> Result<Self, Refused> {
        let mut parts = Parts::of(&self.puzzle);
        edit(&mut parts)?;
        Ok(Self {
            name: self.name.clone(),
            puzzle: parts.into_puzzle()?,
        })
    }
}

#[cfg(test)]
mod tests;
