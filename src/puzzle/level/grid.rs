//! The `board` of a level file, and the cells that other keys name on it.

use std::collections::HashSet;
use std::ops::Range;

use super::fields::{Field, Place};
use crate::input::{ReadError, plain_form};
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

pub struct Grid<'a> {
    field: Field<'a>,
    rows: Vec<Vec<Written>>,
    /// The rows and columns that the file writes.
    pub size: (usize, usize),
    /// A board is at least 2 by 2, so a single row or column gains a line of holes.
    pub board: Board,
    pub holes: Vec<Cell>,
}

impl<'a> Grid<'a> {
    pub fn parse(field: Field<'a>) -> Result<Self, ReadError> {
        let rows = written_rows(field)?;
        let cols = rows.first().map_or(0, Vec::len);
        if cols == 0 {
            return Err(field.needs(Lang::level_needs_board));
        }
        if let Some(row) = rows.iter().find(|row| row.len() != cols) {
            let found = |lang: Lang| lang.count(row.len() as u64, "cell", "칸");
            let span = row[0].span.start..row[row.len() - 1].span.end;
            return Err(field.error(span, |lang| lang.level_row_length(&found(lang), cols)));
        }
        if rows.len().max(cols) > MAX_SEARCH_SIDE {
            return Err(field.error(field.span(), |lang| lang.level_too_large(rows.len(), cols)));
        }
        let number = |row: usize, col: usize| rows.get(row)?.get(col)?.number;
        let board = Board::from_fn(rows.len(), cols, |row, col| {
            number(row, col).unwrap_or(FLOOR)
        });
        let is_hole = |cell: &Cell| number(cell.row(), cell.col()).is_none();
        Ok(Self {
            field,
            size: (rows.len(), cols),
            holes: board.cells().filter(is_hole).collect(),
            rows,
            board,
        })
    }

    /// An error that points at `cell` in the file's board.
    pub fn error(&self, cell: Cell, cause: fn(Lang) -> &'static str) -> ReadError {
        let span = self.rows[cell.row()][cell.col()].span.clone();
        self.field.error(span, cause)
    }

    /// The cell at a place that the file writes at `span`.
    pub fn cell(&self, [row, col]: Place, span: Range<usize>) -> Result<Cell, ReadError> {
        let (rows, cols) = self.size;
        let cell = self.board.cell(row.wrapping_sub(1), col.wrapping_sub(1));
        cell.filter(|_| row <= rows && col <= cols).ok_or_else(|| {
            self.field
                .error(span, |lang| lang.level_off_board(rows, cols))
        })
    }

    /// Reads a list of different cells.
    pub fn cells(&self, list: Field) -> Result<Vec<Cell>, ReadError> {
        let mut seen = HashSet::new();
        let new_cell = |(place, span)| match seen.insert(place) {
            true => self.cell(place, span),
            false => Err(list.error(span, Lang::level_listed_twice)),
        };
        list.places()?.into_iter().map(new_cell).collect()
    }
}

/// The rows that are not blank.
fn written_rows(field: Field) -> Result<Vec<Vec<Written>>, ReadError> {
    // Word processors make one character of three holes.
    let text = field.text().unwrap_or_default().replace('…', "...");
    let text: String = text.chars().filter_map(plain_form).collect();
    let is_separator = |c: char| c.is_whitespace() || c == ',';
    let is_spaced = text.lines().any(|line| line.trim().contains(is_separator));
    let (mut rows, mut unread) = (Vec::new(), field.spelling());
    for line in text.lines().map(str::trim) {
        let words: Vec<_> = match is_spaced {
            true => line.split(is_separator).collect(),
            false => line.split("").collect(),
        };
        let mut row = Vec::new();
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            // The file may spell a word with an escape. An error then points at the whole board.
            let after = unread.split_once(word).map(|(_, after)| after);
            unread = after.unwrap_or_default();
            let end = field.span().end - unread.len();
            let span = after.map_or(field.span(), |_| end - word.len()..end);
            let number = match word.as_bytes() {
                [b'.'] => None,
                [digit @ b'1'..=b'9'] => Some(digit - b'0'),
                _ => return Err(field.error(span, |lang| lang.level_not_a_cell(word))),
            };
            row.push(Written { number, span });
        }
        rows.extend((!row.is_empty()).then_some(row));
    }
    Ok(rows)
}
