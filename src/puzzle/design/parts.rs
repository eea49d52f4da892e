//! A puzzle in a form that can be changed.

use std::collections::HashSet;

use super::Refused;
use crate::puzzle::steer::MAX_GEMS;
use crate::puzzle::{Puzzle, RollPuzzle, SteerPuzzle, in_reading_order};
use crate::solver::{Board, Cell, State};

pub struct Parts {
    pub board: Board,
    pub rest: Rest,
}

/// What a puzzle has besides its numbers.
pub enum Rest {
    Roll {
        holes: Vec<Cell>,
        start: State,
        crumbles: bool,
    },
    Steer {
        moves: usize,
        gems: Vec<Cell>,
        loose: Vec<Cell>,
    },
}

impl Parts {
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board().clone();
        let rest = match puzzle {
            Puzzle::Roll(roll) => Rest::Roll {
                holes: board.cells().filter(|&cell| roll.is_hole(cell)).collect(),
                start: roll.start(),
                crumbles: roll.crumbles(),
            },
            Puzzle::Steer(steer) => Rest::Steer {
                moves: steer.moves(),
                gems: steer.gems().to_vec(),
                loose: steer.loose().to_vec(),
            },
        };
        Self { board, rest }
    }

    /// Puts a tile on each of `cells`, even where there was a hole.
    pub fn lay(&mut self, cells: &[Cell], number: impl Fn(u8) -> u8) {
        self.board = self.board.renumbered(cells, number);
        if let Rest::Roll { holes, .. } = &mut self.rest {
            set_members(holes, cells, false);
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle, Refused> {
        let Self { board, rest } = self;
        Ok(match rest {
            Rest::Roll {
                holes,
                start,
                crumbles,
            } => Puzzle::Roll(RollPuzzle::new(&board, &holes, start, crumbles)),
            Rest::Steer { gems, .. } if gems.is_empty() => return Err(Refused::LastGem),
            Rest::Steer { gems, .. } if gems.len() > MAX_GEMS => return Err(Refused::TooManyGems),
            Rest::Steer { moves, gems, loose } => Puzzle::Steer(SteerPuzzle::new(
                board,
                moves,
                &in_reading_order(&gems),
                &loose,
            )),
        })
    }
}

/// Those that are in `list` already keep their places, so that a stroke over them changes nothing.
pub fn set_members(list: &mut Vec<Cell>, cells: &[Cell], are_members: bool) {
    if are_members {
        let present: HashSet<_> = list.iter().copied().collect();
        list.extend(cells.iter().filter(|cell| !present.contains(cell)));
    } else {
        let leaving: HashSet<_> = cells.iter().collect();
        list.retain(|cell| !leaving.contains(cell));
    }
}
