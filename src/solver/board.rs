//! The numbered board.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Heading, regions};

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: usize = 4096;

/// A place on a board, counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    row: u16,
    col: u16,
}

impl Cell {
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn col(self) -> usize {
        self.col.into()
    }
}

/// Why some numbers do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    TooSmall,
    TooLarge,
    WrongCellCount,
    NumberOutOfRange,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall => write!(f, "a board is at least 2 by 2"),
            Self::TooLarge => write!(f, "a board is at most {MAX_SIDE} by {MAX_SIDE}"),
            Self::WrongCellCount => write!(f, "the cells do not fill the rows and columns"),
            Self::NumberOutOfRange => write!(f, "a cell is 1 to 9"),
        }
    }
}

impl std::error::Error for BoardError {}

/// A rectangle of numbers from 1 to 9. It never changes, and clones share their cells.
///
/// Methods that take a [`Cell`] expect one of this board, and may panic on one from a larger board.
#[derive(Clone, Debug)]
pub struct Board {
    rows: usize,
    cols: usize,
    shared: Arc<Cells>,
}

#[derive(Debug)]
struct Cells {
    numbers: Vec<u8>,
    /// Found on first use, so that a file's text and its region table are never in memory together.
    region_sizes: OnceLock<Vec<u32>>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared)
            || (self.cols == other.cols && self.numbers() == other.numbers())
    }
}

impl Eq for Board {}

impl Board {
    /// Makes a board from its numbers, row by row from the north.
    pub fn new(rows: usize, cols: usize, numbers: Vec<u8>) -> Result<Self, BoardError> {
        Self::check_size(rows, cols)?;
        if numbers.len() != rows * cols {
            return Err(BoardError::WrongCellCount);
        }
        // A search for the largest has no early exit, so it vectorises.
        if numbers.iter().map(|number| number.wrapping_sub(1)).max() >= Some(9) {
            return Err(BoardError::NumberOutOfRange);
        }
        Ok(Self::from_valid(rows, cols, numbers))
    }

    /// Makes a board from a formula of (row, column), holding size and numbers to their limits.
    pub(crate) fn from_fn(
        rows: usize,
        cols: usize,
        mut number: impl FnMut(usize, usize) -> u8,
    ) -> Self {
        let (rows, cols) = (rows.clamp(2, MAX_SIDE), cols.clamp(2, MAX_SIDE));
        let numbers = (0..rows * cols).map(|i| number(i / cols, i % cols).clamp(1, 9));
        Self::from_valid(rows, cols, numbers.collect())
    }

    fn from_valid(rows: usize, cols: usize, numbers: Vec<u8>) -> Self {
        let shared = Arc::new(Cells {
            numbers,
            region_sizes: OnceLock::new(),
        });
        Self { rows, cols, shared }
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), BoardError> {
        if rows.min(cols) < 2 {
            Err(BoardError::TooSmall)
        } else if rows.max(cols) > MAX_SIDE {
            Err(BoardError::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell at `row` and `col`, counted from 0, if it is on the board.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows && col < self.cols).then_some(Cell {
            row: row as u16,
            col: col as u16,
        })
    }

    /// The next cell along `heading`, if it is on the board.
    pub fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (down, right) = heading.offset();
        self.cell(
            cell.row().wrapping_add_signed(down),
            cell.col().wrapping_add_signed(right),
        )
    }

    /// B: the number written on `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers()[self.index(cell)]
    }

    /// C: how many cells are in the region of `cell`.
    pub fn region_size(&self, cell: Cell) -> u32 {
        let sizes = self
            .shared
            .region_sizes
            .get_or_init(|| regions::sizes(self.numbers(), self.cols));
        sizes[self.index(cell)]
    }

    /// The region of `cell` in breadth-first order, starting with `cell`.
    pub(crate) fn region(&self, cell: Cell) -> Vec<Cell> {
        self.flood(cell, &mut vec![false; self.area()])
    }

    /// As [`Self::region`], marking `seen`, so that a caller can visit every region in linear time.
    pub(crate) fn flood(&self, start: Cell, seen: &mut [bool]) -> Vec<Cell> {
        self.reach(start, seen, |cell| self.number(cell) == self.number(start))
    }

    /// As [`Self::flood`], but through any cells that are open, whatever their numbers.
    pub(crate) fn reach(
        &self,
        start: Cell,
        seen: &mut [bool],
        is_open: impl Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        let mut found = vec![start];
        seen[self.index(start)] = true;
        let mut next = 0;
        while let Some(&cell) = found.get(next) {
            next += 1;
            for near in self.neighbours(cell) {
                if is_open(near) && !seen[self.index(near)] {
                    seen[self.index(near)] = true;
                    found.push(near);
                }
            }
        }
        found
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.neighbour(cell, heading))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols as u16;
        (0..self.rows as u16).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    pub(crate) fn numbers(&self) -> &[u8] {
        &self.shared.numbers
    }

    pub(crate) fn area(&self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.cols + cell.col()
    }

    /// A copy in which `cell` holds `number`.
    pub(crate) fn painted(&self, cell: Cell, number: u8) -> Self {
        self.with_numbers([(cell, number)])
    }

    /// A copy in which each of `cells` holds what `number` makes of its old number.
    pub(crate) fn renumbered(&self, cells: &[Cell], number: impl Fn(u8) -> u8) -> Self {
        self.with_numbers(cells.iter().map(|&cell| (cell, number(self.number(cell)))))
    }

    /// A copy in which each cell of `changes` holds the last number given for it.
    pub(crate) fn with_numbers(&self, changes: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut numbers = self.numbers().to_vec();
        for (cell, number) in changes {
            numbers[self.index(cell)] = number.clamp(1, 9);
        }
        Self::from_valid(self.rows, self.cols, numbers)
    }
}
