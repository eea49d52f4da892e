//! What one roll does to the pieces and the die.

use super::SwingPuzzle;
use crate::puzzle::{FLOOR, Refusal, is_floor};
use crate::solver::{Board, Cell, Die, Heading, Turn, rules};

/// What a tile would end on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Floor,
    Piece,
    /// The tile would be off the board.
    Edge,
}

/// Where one tile of a boarded piece ends, or would end if the piece did not jam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub from: Cell,
    /// Counted from 0. Either may be off the board.
    pub row: isize,
    pub col: isize,
    pub obstacle: Option<Obstacle>,
}

/// The record of boarding a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swing {
    pub number: u8,
    pub hinge: Cell,
    /// What the bottom face asks for, even if the piece jams. `Straight` if the face is the number.
    pub turn: Turn,
    /// The hinge first, then outwards.
    pub tiles: Vec<Landing>,
    /// The tiles of other pieces that are now part of this one.
    pub welded: Vec<Cell>,
}

impl Swing {
    pub fn is_jammed(&self) -> bool {
        self.tiles.iter().any(|tile| tile.obstacle.is_some())
    }

    /// How the piece and the die really turn.
    pub fn turn_made(&self) -> Turn {
        match self.is_jammed() {
            true => Turn::Straight,
            false => self.turn,
        }
    }

    /// Where the tiles end, if the piece does not jam.
    pub(super) fn ends(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let end = |tile: &Landing| board.cell(tile.row as usize, tile.col as usize);
        self.tiles.iter().filter_map(end)
    }

    /// The board after the swing. `None` if no tile moves.
    pub(super) fn board_after(&self, board: &Board) -> Option<Board> {
        let left = self.tiles.iter().map(|tile| (tile.from, FLOOR));
        let reached = self.ends(board).map(|cell| (cell, self.number));
        let moves = self.tiles.len() > 1 && self.turn_made() != Turn::Straight;
        moves.then(|| board.with_numbers(left.chain(reached)))
    }
}

impl SwingPuzzle {
    /// The die's cell and the die after a roll and its swing, when the pieces lie as on `board`.
    pub(super) fn roll(
        &self,
        board: &Board,
        from: Cell,
        die: Die,
        way: Heading,
    ) -> Result<(Cell, Die, Option<Swing>), Refusal> {
        let cell = board.neighbour(from, way).ok_or(Refusal::Edge)?;
        if self.is_sky(board, cell) {
            return Err(Refusal::Hole);
        }
        let (die, number) = (die.rolled(way), board.number(cell));
        // Neighbours with one number are always one piece, so only a change of number is a boarding.
        if is_floor(number) || board.number(from) == number {
            return Ok((cell, die, None));
        }
        let swing = self.swing(board, cell, rules::turn(die.bottom(), number));
        Ok((cell, turned(die, swing.turn_made()), Some(swing)))
    }

    fn swing(&self, board: &Board, hinge: Cell, turn: Turn) -> Swing {
        let mut is_in_piece = vec![false; board.area()];
        let piece = board.flood(hinge, &mut is_in_piece);
        let (hinge_row, hinge_col) = (hinge.row() as isize, hinge.col() as isize);
        let is_within = |end: &Cell| end.row() < self.size.0 && end.col() < self.size.1;
        let landing = |from: Cell| {
            let down = from.row() as isize - hinge_row;
            let right = from.col() as isize - hinge_col;
            let (row, col) = match turn {
                Turn::Clockwise => (hinge_row + right, hinge_col - down),
                Turn::CounterClockwise => (hinge_row - right, hinge_col + down),
                Turn::Straight => (hinge_row + down, hinge_col + right),
            };
            let end = board.cell(row.cast_unsigned(), col.cast_unsigned());
            let obstacle = match end.filter(is_within) {
                None => Some(Obstacle::Edge),
                Some(end) if self.is_sky(board, end) || is_in_piece[board.index(end)] => None,
                Some(end) if is_floor(board.number(end)) => Some(Obstacle::Floor),
                Some(_) => Some(Obstacle::Piece),
            };
            Landing {
                from,
                row,
                col,
                obstacle,
            }
        };
        Swing {
            number: board.number(hinge),
            hinge,
            turn,
            tiles: piece.into_iter().map(landing).collect(),
            welded: Vec::new(),
        }
    }
}

/// The die after a quarter turn on the spot, which is the same as three rolls.
fn turned(die: Die, turn: Turn) -> Die {
    let way = match turn {
        Turn::Clockwise => Heading::North,
        Turn::CounterClockwise => Heading::South,
        Turn::Straight => return die,
    };
    die.rolled(Heading::East).rolled(way).rolled(Heading::West)
}
