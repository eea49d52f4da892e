//! A puzzle in a form that can be changed.

use std::collections::HashSet;

use crate::puzzle::{
    FLOOR, Kind, MAX_GEMS, Puzzle, RollPuzzle, SteerPuzzle, SwingPuzzle, in_reading_order,
};
use crate::solver::{Board, Cell, State};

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
    NeedsFloor,
    NotInSteer,
    NotInRoll,
    OnlyInRoll,
    OnlyInSteer,
    MirroredDie,
}

/// A part that the kind does not have is ignored.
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

    /// A single row or column stays so, until a tile is laid beside it.
    fn swing_size(&self) -> (usize, usize) {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let side = |old: usize, new: usize, length: usize, place: fn(Cell) -> usize| {
            let padding = self.holes.iter().filter(|&&hole| place(hole) == 1);
            if old == 1 && new == 2 && padding.count() == length {
                1
            } else {
                new
            }
        };
        (
            side(self.size.0, rows, cols, Cell::row),
            side(self.size.1, cols, rows, Cell::col),
        )
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Refused> {
        let Self {
            board,
            holes,
            start,
            ..
        } = &self;
        let gems = in_reading_order(&self.gems);
        Ok(match self.kind {
            Kind::Roll => Puzzle::Roll(RollPuzzle::new(board, holes, *start, self.crumbles)),
            _ if gems.is_empty() => return Err(Refused::LastGem),
            _ if gems.len() > MAX_GEMS => return Err(Refused::TooManyGems),
            Kind::Swing => Puzzle::Swing(SwingPuzzle::new(
                board,
                self.swing_size(),
                holes,
                start.cell(),
                &gems,
            )),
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

/// The `cells` that are not among `kept`, or `refusal` if that leaves none.
pub fn cells_except(cells: &[Cell], kept: &[Cell], refusal: Refused) -> Result<Vec<Cell>, Refused> {
    let mut cells = cells.to_vec();
    set_members(&mut cells, kept, false);
    if cells.is_empty() {
        Err(refusal)
    } else {
        Ok(cells)
    }
}
