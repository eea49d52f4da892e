//! The `board` of a level file, and the cells that other keys name on it.

use std::collections::HashSet;
use std::ops::Range;

use super::error::{Fault, shortened};
use super::fields::Field;
use crate::input::plain_form;
use crate::lang::Lang;
use crate::puzzle::FLOOR;
use crate::puzzle::roll::MAX_SEARCH_SIDE;
use crate::solver::{Board, Cell};

/// One cell as the file writes it.
struct Written {
    /// `None` is a hole.
    number: Option<u8>,
    span: Range<usize>,
}

pub struct Grid {
    /// At least one, all of the same length.
    rows: Vec<Vec<Written>>,
    /// A board is at least 2 by 2, so a single row or column gains a line of holes.
    board: Board,
}

impl Grid {
    pub fn parse(field: Field) -> Result<Self, Fault> {
        let rows = written_rows(field)?;
        let cols = rows.first().map_or(0, Vec::len);
        if cols == 0 {
            return Err(field.needs(Lang::level_needs_board));
        }
        if let Some(row) = rows.iter().find(|row| row.len() != cols) {
            let found = |lang: Lang| lang.count(row.len() as u64, "cell", "칸");
            let cause = |lang: Lang| lang.level_row_length(&found(lang), cols);
            return Err(Fault::new(
                cause,
                row[0].span.start..row[row.len() - 1].span.end,
            ));
        }
        if rows.len().max(cols) > MAX_SEARCH_SIDE {
            let cause = |lang: Lang| lang.level_too_large(rows.len(), cols);
            return Err(Fault::new(cause, field.span()));
        }
        let board = Board::from_fn(rows.len(), cols, |row, col| {
            number_at(&rows, row, col).unwrap_or(FLOOR)
        });
        Ok(Self { rows, board })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rows and columns that the file writes.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].len())
    }

    pub fn is_one_line(&self) -> bool {
        self.rows.len() == 1 || self.rows[0].len() == 1
    }

    pub fn holes(&self) -> Vec<Cell> {
        let is_hole = |cell: &Cell| number_at(&self.rows, cell.row(), cell.col()).is_none();
        self.board.cells().filter(is_hole).collect()
    }

    /// Where the file writes `cell`.
    pub fn span(&self, cell: Cell) -> Range<usize> {
        self.rows[cell.row()][cell.col()].span.clone()
    }

    /// Reads `[row, column]`, counted from 1.
    pub fn cell(&self, field: Field) -> Result<Cell, Fault> {
        let [row, col] = field.row_and_column()?;
        let (rows, cols) = self.size();
        let index = |number: u64, count: usize| {
            let is_inside = (1..=count as u64).contains(&number);
            is_inside.then(|| number as usize - 1)
        };
        index(row, rows)
            .zip(index(col, cols))
            .and_then(|(row, col)| self.board.cell(row, col))
            .ok_or_else(|| Fault::new(|lang| lang.level_off_board(rows, cols), field.span()))
    }

    /// Reads a list of different cells.
    pub fn cells(&self, field: Field) -> Result<Vec<Cell>, Fault> {
        let is_list_of_lists = |items: &Vec<Field>| items.iter().all(|item| item.items().is_some());
        let items = field.items().filter(is_list_of_lists);
        let mut cells = Vec::new();
        let mut seen = HashSet::new();
        for item in items.ok_or_else(|| field.needs(Lang::level_needs_cells))? {
            let cell = self.cell(item)?;
            if !seen.insert(cell) {
                return Err(Fault::new(Lang::level_listed_twice, item.span()));
            }
            cells.push(cell);
        }
        Ok(cells)
    }
}

fn number_at(rows: &[Vec<Written>], row: usize, col: usize) -> Option<u8> {
    rows.get(row)?.get(col)?.number
}

/// The rows that are not blank.
fn written_rows(field: Field) -> Result<Vec<Vec<Written>>, Fault> {
    let text = field
        .text()
        .map_err(|_| field.needs(Lang::level_needs_board))?;
    // Word processors make one character of three holes.
    let text = text.replace('…', "...");
    let text: String = text.chars().filter_map(plain_form).collect();
    let is_spaced = text.lines().any(|line| line.trim().contains(is_separator));
    let mut finder = Finder { field, passed: 0 };
    let mut rows = Vec::new();
    for line in text.lines().map(str::trim) {
        let words: Vec<_> = if is_spaced {
            line.split(is_separator).collect()
        } else {
            line.split("").collect()
        };
        let mut row = Vec::new();
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            let span = finder.find_next(word);
            let number = match word.as_bytes() {
                [b'.'] => None,
                [digit @ b'1'..=b'9'] => Some(digit - b'0'),
                _ => {
                    let cause = |lang: Lang| lang.level_not_a_cell(&shortened(word));
                    return Err(Fault::new(cause, span));
                }
            };
            row.push(Written { number, span });
        }
        if !row.is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Finds each word of a string in the file, where escapes and line ends may be spelt differently.
struct Finder<'a> {
    field: Field<'a>,
    /// How much of the string's spelling lies before the next word.
    passed: usize,
}

impl Finder<'_> {
    /// The whole string, if the word is hidden in an escape.
    fn find_next(&mut self, word: &str) -> Range<usize> {
        let spelling = self.field.spelling();
        let Some(skipped) = spelling[self.passed..].find(word) else {
            self.passed = spelling.len();
            return self.field.span();
        };
        let start = self.field.span().start + self.passed + skipped;
        self.passed += skipped + word.len();
        start..start + word.len()
    }
}
