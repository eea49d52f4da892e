//! Where the pieces lie, and what one roll does to them. This is the whole rule.

use std::sync::Arc;

use crate::puzzle::{FLOOR, Refusal, is_floor};
use crate::solver::{Board, Cell, Die, Heading, Turn, rules};

const SKY: u8 = 0;

/// The number on every cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    rows: usize,
    cols: usize,
    numbers: Arc<[u8]>,
}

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
}

/// How things stand after a roll and its swing.
pub struct Rolled {
    pub cell: Cell,
    pub die: Die,
    pub swing: Option<Swing>,
    /// `None` if no tile has moved.
    pub layout: Option<Layout>,
}

impl Layout {
    pub fn new(board: &Board, (rows, cols): (usize, usize), holes: &[Cell]) -> Self {
        let mut numbers = board.numbers().to_vec();
        for &hole in holes {
            numbers[board.index(hole)] = SKY;
        }
        let kept_rows = numbers.chunks(board.cols()).take(rows);
        let numbers = kept_rows.flat_map(|row| &row[..cols]).copied().collect();
        Self {
            rows,
            cols,
            numbers,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Sky holds a floor number.
    pub fn to_board(&self) -> Board {
        Board::from_fn(self.rows, self.cols, |row, col| {
            self.number_at(row, col).unwrap_or(FLOOR)
        })
    }

    /// `None` on sky.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.number_at(cell.row(), cell.col())
    }

    fn number_at(&self, row: usize, col: usize) -> Option<u8> {
        Some(self.numbers[self.index(row, col)?]).filter(|&number| number != SKY)
    }

    /// `None` off the board.
    fn index(&self, row: usize, col: usize) -> Option<usize> {
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// `cell` must be on the board.
    fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.cols + cell.col()
    }

    /// `board` is used only to find neighbours, so its numbers need not match this layout.
    pub fn roll(
        &self,
        board: &Board,
        from: Cell,
        die: Die,
        way: Heading,
    ) -> Result<Rolled, Refusal> {
        let cell = board.neighbour(from, way).ok_or(Refusal::Edge)?;
        let number = self.number(cell).ok_or(Refusal::Hole)?;
        let mut rolled = Rolled {
            cell,
            die: die.rolled(way),
            swing: None,
            layout: None,
        };
        // Neighbours with one number are always one piece, so only a change of number is a boarding.
        if is_floor(number) || self.number(from) == Some(number) {
            return Ok(rolled);
        }
        let mut swing = self.swing(
            board,
            cell,
            number,
            rules::turn(rolled.die.bottom(), number),
        );
        rolled.die = turned(rolled.die, swing.turn_made());
        if swing.turn_made() != Turn::Straight && swing.tiles.len() > 1 {
            let after = self.after(&swing);
            swing.welded = after.welded_by(board, &swing);
            rolled.layout = Some(after);
        }
        rolled.swing = Some(swing);
        Ok(rolled)
    }

    /// The piece that `start` is part of, and whether each cell is in it.
    fn piece(&self, board: &Board, start: Cell) -> (Vec<Cell>, Vec<bool>) {
        let mut is_in = vec![false; self.numbers.len()];
        is_in[self.index_of(start)] = true;
        let mut cells = vec![start];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for near in board.neighbours(cell) {
                if self.number(near) == self.number(start)
                    && !std::mem::replace(&mut is_in[self.index_of(near)], true)
                {
                    cells.push(near);
                }
            }
        }
        (cells, is_in)
    }

    fn swing(&self, board: &Board, hinge: Cell, number: u8, turn: Turn) -> Swing {
        let (piece, is_in_piece) = self.piece(board, hinge);
        let signed = |cell: Cell| (cell.row() as isize, cell.col() as isize);
        let (hinge_row, hinge_col) = signed(hinge);
        let landing = |from: Cell| {
            let (row, col) = signed(from);
            let (down, right) = (row - hinge_row, col - hinge_col);
            let (down, right) = match turn {
                Turn::Clockwise => (right, -down),
                Turn::CounterClockwise => (-right, down),
                Turn::Straight => (down, right),
            };
            let (row, col) = (hinge_row + down, hinge_col + right);
            let obstacle = match self.index(row.cast_unsigned(), col.cast_unsigned()) {
                None => Some(Obstacle::Edge),
                Some(at) if self.numbers[at] == SKY || is_in_piece[at] => None,
                Some(at) if is_floor(self.numbers[at]) => Some(Obstacle::Floor),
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
            number,
            hinge,
            turn,
            tiles: piece.into_iter().map(landing).collect(),
            welded: Vec::new(),
        }
    }

    /// Where the tiles of a `swing` that does not jam end.
    fn ends(&self, swing: &Swing) -> impl Iterator<Item = usize> {
        let end = |tile: &Landing| self.index(tile.row.cast_unsigned(), tile.col.cast_unsigned());
        swing.tiles.iter().filter_map(end)
    }

    fn after(&self, swing: &Swing) -> Self {
        let mut after = self.clone();
        let numbers = Arc::make_mut(&mut after.numbers);
        for tile in &swing.tiles {
            numbers[self.index_of(tile.from)] = SKY;
        }
        for end in self.ends(swing) {
            numbers[end] = swing.number;
        }
        after
    }

    /// The tiles that are joined to the hinge after `swing`, and did not come with it.
    fn welded_by(&self, board: &Board, swing: &Swing) -> Vec<Cell> {
        let (mut piece, mut is_welded) = self.piece(board, swing.hinge);
        for end in self.ends(swing) {
            is_welded[end] = false;
        }
        piece.retain(|&cell| is_welded[self.index_of(cell)]);
        piece
    }
}

/// The die after a quarter turn on the spot. Tipping it over, rolling it and tipping it back does that.
fn turned(die: Die, turn: Turn) -> Die {
    let way = match turn {
        Turn::Clockwise => Heading::North,
        Turn::CounterClockwise => Heading::South,
        Turn::Straight => return die,
    };
    die.rolled(Heading::East).rolled(way).rolled(Heading::West)
}
