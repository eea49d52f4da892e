//! What a case is: a header and its rows, the same on one line, or a grid alone.

use std::collections::VecDeque;

use super::lines::{Line, Lines};
use super::{Case, Cause, MAX_CASES, ReadError};
use crate::solver::{Board, BoardError, MAX_MOVES, MAX_SIDE, Rules};

/// Numbers inside code or prose are usually not a case. They get the benefit of the doubt only when
/// the text holds nothing else, so that a table in a program never hides or breaks the case below it.
pub fn find(text: &str) -> Result<Vec<Case>, ReadError> {
    for lenient in [false, true] {
        let cases = Reader::new(text, lenient).cases()?;
        if !cases.is_empty() {
            return Ok(cases);
        }
    }
    Err(Cause::NoBoard.into())
}

#[derive(Clone, Copy)]
struct Header {
    rows: usize,
    cols: usize,
    moves: u64,
    rules: Rules,
    /// How many numbers it is written with.
    length: usize,
}

impl Header {
    fn new(line: &Line, length: usize) -> Self {
        let [a, b, c] = line.head();
        let side = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        match length {
            2 => Self {
                rows: side(a),
                cols: side(a),
                moves: b,
                rules: Rules::Codetree,
                length,
            },
            _ => Self {
                rows: side(a),
                cols: side(b),
                moves: c,
                rules: Rules::Boj,
                length,
            },
        }
    }

    fn has_legal_size(self) -> bool {
        Board::check_size(self.rows, self.cols).is_ok()
    }

    fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    fn check(self, line: &Line) -> Result<(), ReadError> {
        line.check_numbers()?;
        Board::check_size(self.rows, self.cols).map_err(|error| size_error(line, error))?;
        if self.moves > MAX_MOVES {
            Err(line.error(Cause::TooManyMoves))
        } else {
            Ok(())
        }
    }

    fn case(self, line: &Line, cells: Vec<u8>) -> Result<Case, ReadError> {
        let board =
            Board::new(self.rows, self.cols, cells).map_err(|error| size_error(line, error))?;
        Ok(Case::new(board, self.moves, self.rules))
    }
}

fn size_error(line: &Line, error: BoardError) -> ReadError {
    line.error(if error == BoardError::TooSmall {
        Cause::TooSmall
    } else {
        Cause::TooLarge
    })
}

enum Start {
    Header(Header),
    OneLine(Header),
    Grid,
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// The next three lines, which is as far as any decision looks.
    ahead: VecDeque<Line<'a>>,
    lenient: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, lenient: bool) -> Self {
        let mut lines = Lines::new(text);
        let ahead = lines.by_ref().take(3).collect();
        Self {
            lines,
            ahead,
            lenient,
        }
    }

    fn advance(&mut self) -> Option<Line<'a>> {
        let line = self.ahead.pop_front();
        self.ahead.extend(self.lines.next());
        line
    }

    /// The next line, if it can continue the rows that began with `first`.
    fn next_row(&self, first: &Line) -> Option<&Line<'a>> {
        self.ahead
            .front()
            .filter(|line| line.gap.worded_lines == 0 && continues(line, first))
    }

    fn cases(mut self) -> Result<Vec<Case>, ReadError> {
        let mut cases = Vec::new();
        loop {
            let start = self.start();
            let Some(line) = self.advance() else {
                return Ok(cases);
            };
            cases.push(match start {
                Some(Start::Header(header)) => self.headed(&line, header)?,
                Some(Start::OneLine(header)) => one_line(&line, header)?,
                Some(Start::Grid) => self.grid(&line)?,
                None => continue,
            });
            if cases.len() > MAX_CASES {
                return Err(line.error(Cause::TooManyCases));
            }
        }
    }

    /// What begins on the next line.
    fn start(&self) -> Option<Start> {
        let line = self.ahead.front()?;
        if let length @ (2 | 3) = line.values.len() {
            let header = Header::new(line, length);
            return self
                .is_header(line, header)
                .then_some(Start::Header(header));
        }
        let below = self
            .ahead
            .get(1)
            .filter(|below| below.gap.worded_lines == 0 && continues(below, line));
        let rows_match = below
            .is_some_and(|below| line.is_row() && below.is_row() && below.width() == line.width());
        let is_grid = match below {
            Some(_) if line.is_unspaced() => self.lenient && line.width() > 3,
            Some(below) => {
                line.resembles_row()
                    && ((line.is_plain() && !below.worded) || (self.lenient && line.is_row()))
            }
            None => false,
        };
        match self.one_line_header(line, is_grid) {
            Some(header) if !rows_match => Some(Start::OneLine(header)),
            _ => is_grid.then_some(Start::Grid),
        }
    }

    /// A bare header needs only a row below it. One with words or brackets around it needs rows
    /// that bear out its size.
    fn is_header(&self, line: &Line, header: Header) -> bool {
        let row = |index: usize| {
            self.ahead.get(index).filter(|row| {
                row.resembles_row()
                    || row.is_unspaced()
                    || (line.is_plain()
                        && row.is_plain()
                        && row.width() == header.cols
                        && header.cols > 1)
            })
        };
        let Some(first) = row(1).filter(|first| first.gap.worded_lines <= 1) else {
            return self.lenient && self.ahead.len() == 1 && line.is_plain() && header.length == 3;
        };
        if line.is_plain() && first.gap.worded_lines == 0 && (self.lenient || !first.is_unspaced())
        {
            return line.stray.is_none()
                || (header.has_legal_size() && first.width() == header.cols);
        }
        let fits = [header.cols, header.rows, header.area()].contains(&first.width())
            || (header.length == 2 && first.width() as u64 == header.moves)
            || row(2).is_some_and(|second| {
                second.gap.worded_lines == 0 && second.width() == header.cols
            });
        let is_table = line.bracketed && first.bracketed && first.width() == header.length;
        let is_above_header = first.is_plain()
            && matches!(first.values.len(), 2 | 3)
            && !(first.is_row() && first.width() == header.cols);
        let is_credible = header.has_legal_size() && fits && !is_table && !is_above_header;
        line.stray.is_none()
            && (is_credible
                || (self.lenient && header.length == 3 && header.area() > 0 && first.is_row()))
    }

    /// The header of a case written on one line: exactly filled, or else a broken one that cannot be
    /// the first row of a grid.
    fn one_line_header(&self, line: &Line, is_grid: bool) -> Option<Header> {
        let count = line.values.len();
        if count < 6 || (line.bracketed && !self.lenient) {
            return None;
        }
        let [boj, codetree] = [3, 2].map(|length| Header::new(line, length));
        let is_filled =
            |header: &Header| header.has_legal_size() && header.length + header.area() == count;
        let is_broken = || {
            !is_grid && count > 6 && line.is_plain() && line.resembles_row() && boj.has_legal_size()
        };
        if is_filled(&boj) && (line.is_plain() || line.resembles_row()) {
            Some(boj)
        } else if is_filled(&codetree) && line.is_plain() && line.resembles_row() {
            Some(codetree)
        } else {
            is_broken().then_some(boj)
        }
    }

    fn headed(&mut self, line: &Line, header: Header) -> Result<Case, ReadError> {
        header.check(line)?;
        let missing = |found| {
            line.error(Cause::MissingRows {
                found,
                expected: header.rows,
            })
        };
        let first = self.advance().ok_or_else(|| missing(0))?;
        let mut cells = Vec::new();
        if first.width() == header.area() {
            first.append_cells(0, &mut cells)?;
            return header.case(line, cells);
        }
        if header.length == 2
            && first.width() != header.cols
            && first.width() as u64 == header.moves
        {
            return Err(line.error(Cause::MovesMissing));
        }
        append_row(
            &first,
            header.cols,
            first.width() == header.rows,
            &mut cells,
        )?;
        for found in 1..header.rows {
            let row = self.next_row(&first).ok_or_else(|| missing(found))?;
            let is_next_header =
                row.gap.blank_lines > first.gap.blank_lines && self.header_is_next();
            if is_next_header && row.width() != header.cols {
                return Err(missing(found));
            }
            append_row(row, header.cols, false, &mut cells)?;
            self.advance();
        }
        if let Some(extra) = self
            .next_row(&first)
            .filter(|extra| self.is_extra_row(extra, &first))
        {
            return Err(extra.error(Cause::ExtraRow {
                expected: header.rows,
            }));
        }
        header.case(line, cells)
    }

    fn header_is_next(&self) -> bool {
        matches!(self.start(), Some(Start::Header(_) | Start::OneLine(_)))
    }

    fn is_extra_row(&self, line: &Line, first: &Line) -> bool {
        let adjoins = line.gap.blank_lines <= first.gap.blank_lines;
        let is_alike = !line.worded && line.bracketed == first.bracketed;
        let is_row = match line.width() == first.width() {
            true => adjoins || (line.is_row() && self.start().is_none()),
            false => adjoins && line.is_row() && line.width() > 3,
        };
        is_alike && is_row && !self.header_is_next()
    }

    /// A grid ends at anything that is not a row, and at a wider gap than its first.
    fn grid(&mut self, first: &Line) -> Result<Case, ReadError> {
        let (cols, mut cells) = (first.width(), Vec::new());
        append_row(first, cols, false, &mut cells)?;
        let spacing = self
            .ahead
            .front()
            .map_or(0, |second| second.gap.blank_lines);
        while let Some(row) = self
            .next_row(first)
            .filter(|row| row.gap.blank_lines <= spacing)
        {
            if cols > MAX_SIDE || cells.len() == cols * MAX_SIDE {
                return Err(row.error(Cause::TooLarge));
            }
            append_row(row, cols, false, &mut cells)?;
            self.advance();
        }
        let board = Board::new(cells.len() / cols, cols, cells)
            .map_err(|error| size_error(first, error))?;
        Ok(Case::new(board, None, Rules::Boj))
    }
}

/// Rows of one board are all spaced or all unspaced, which tells a row from a recorded answer.
fn continues(line: &Line, first: &Line) -> bool {
    if first.is_unspaced() {
        line.values.len() == 1 && !line.worded && (line.is_unspaced() || line.stray.is_some())
    } else {
        line.resembles_row() || (line.values.len() == first.width() && !line.worded)
    }
}

fn append_row(
    row: &Line,
    expected: usize,
    maybe_swapped: bool,
    cells: &mut Vec<u8>,
) -> Result<(), ReadError> {
    row.append_cells(0, cells)?;
    let found = row.width();
    if found == expected {
        return Ok(());
    }
    let mistyped = row
        .mistyped_end()
        .filter(|_| found + 1 == expected && !row.bracketed);
    Err(mistyped.unwrap_or_else(|| {
        row.error(Cause::CellCount {
            found,
            expected,
            maybe_swapped,
        })
    }))
}

fn one_line(line: &Line, header: Header) -> Result<Case, ReadError> {
    header.check(line)?;
    let mut cells = Vec::new();
    line.append_cells(header.length, &mut cells)?;
    if cells.len() != header.area() {
        return Err(line.error(Cause::CellCount {
            found: cells.len(),
            expected: header.area(),
            maybe_swapped: false,
        }));
    }
    header.case(line, cells)
}
