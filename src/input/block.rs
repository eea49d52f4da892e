//! Lays lines out as a block: a header and the rows that it names, or a grid with no header.

use super::line::{Comment, Line};
use crate::solver::{Board, MAX_SIDE};

/// Lines that are laid out as a case, whether or not they make a good one.
pub struct Block<'a> {
    pub top: &'a Line<'a>,
    /// Every line below `top`, as far as the reader looks ahead.
    pub below: &'a [Line<'a>],
    /// How many numbers of `top` are a header: `N M K`, Codetree's `n m`, or none in a grid.
    pub header_len: usize,
    /// The rows below `top`, up to and including the first that does not fit.
    pub rows: &'a [Line<'a>],
}

impl<'a> Block<'a> {
    /// The block that the first of `lines` opens.
    pub fn at(lines: &'a [Line<'a>]) -> Option<Self> {
        let mut block = Self::with_header(lines)?;
        let count = block.rows.len();
        if block.header_len == 0 {
            block.rows = grid_rows(block.top, block.below);
        } else if count > 1 && lines.get(count + 1).is_some_and(Line::is_row) {
            // A case that is a row short would take the next case's header for that row.
            let next = Self::with_header(&lines[count..])?;
            let is_header = next.top.len <= 3 && next.last().follows(next.top) && next.is_whole();
            if is_header && !starts_case(next.below) {
                block.rows = &block.rows[..count - 1];
            }
        }
        Some(block)
    }

    fn with_header(lines: &'a [Line<'a>]) -> Option<Self> {
        let (top, below) = lines.split_first()?;
        let header_len = header_len(top, below.first().filter(|next| next.follows(top)));
        let rows = rows_below(top, header_len, below);
        Some(Self {
            top,
            below,
            header_len,
            rows,
        })
    }

    pub fn last(&self) -> &'a Line<'a> {
        self.rows.last().unwrap_or(self.top)
    }

    /// Whether a header is followed by the cells that it names, in rows or all on one line.
    fn is_filled(&self) -> bool {
        legal_size(self.top, self.header_len).is_some_and(|(rows, cols)| match self.rows {
            [] => self.top.len == self.header_len + rows * cols,
            [only] => only.fits(rows * cols),
            [.., last] => self.rows.len() == rows && last.fits(cols),
        })
    }

    pub fn is_whole(&self) -> bool {
        self.is_filled() && self.extra_row().is_none()
    }

    /// A line that looks like one more row, below as many as the header names.
    pub fn extra_row(&self) -> Option<&'a Line<'a>> {
        let (last, after) = (self.rows.last()?, &self.below[self.rows.len()..]);
        let line = after.first().filter(|it| it.follows(last))?;
        let (is_apart, is_case) = (!line.touches(last), starts_case(after));
        let has_more = matches!(after, [_, next, ..] if next.follows(line) && next.is_row());
        let starts_note = line.side(0) == 1 || (line.len == 2 && line.comment != Comment::None);
        let is_table = starts_note && has_more && !starts_case(&after[1..]);
        let is_extra = match line.len {
            1 => last.len == 1 && line.width() == last.width() && !is_apart,
            2 | 3 => line.fits(last.len) && !is_case && !(is_apart && is_table),
            _ if line.fits(last.len) => !(is_apart && line.is_face_list()),
            len => (len == last.len || line.is_row()) && !is_apart && !is_case,
        };
        let is_alike =
            line.is_bracketed == last.is_bracketed && (last.is_worded || !line.is_worded);
        (is_extra && is_alike && !line.is_step_list()).then_some(line)
    }
}

pub fn starts_case(lines: &[Line]) -> bool {
    Block::with_header(lines).is_some_and(|block| block.is_filled())
}

/// The rows and columns that a header at the start of `line` names, if a board can have them.
pub fn legal_size(line: &Line, header_len: usize) -> Option<(usize, usize)> {
    let (rows, cols) = (line.side(0), line.side(header_len.checked_sub(2)?));
    Board::check_size(rows, cols).ok().map(|()| (rows, cols))
}

/// Two or three numbers are a header. So is the start of a long line that is not a row of a grid.
fn header_len(line: &Line, next: Option<&Line>) -> usize {
    let cells = |len| legal_size(line, len).map(|(rows, cols)| rows * cols);
    let is_alone = !line.is_code() && next.is_none_or(|it| it.len <= 3 || !it.resembles_row());
    match line.len {
        2 | 3 => line.len,
        len if line.is_row() && next.is_some_and(|next| next.fits(len)) => 0,
        len if len > 5 && cells(3) == Some(len - 3) => 3,
        len if len > 5 && cells(2) == Some(len - 2) => 2,
        len if len > 6 && cells(3).is_some() && is_alone => 3,
        _ => 0,
    }
}

fn rows_below<'a>(top: &Line, header_len: usize, below: &'a [Line<'a>]) -> &'a [Line<'a>] {
    // The rows are all spaced or all unspaced, which tells a row from a recorded answer.
    let is_alike = |row: &&Line| row.width() == 1 || (row.len > 1) == (below[0].len > 1);
    let (rows, cols) = legal_size(top, header_len).unwrap_or((1, 0));
    let run = below.iter().take(rows * usize::from(header_len == top.len));
    let run = run.take_while(|row| row.follows(&below[0]) && is_alike(row));
    let misfit = run.clone().position(|row| !row.fits(cols));
    &below[..misfit.map_or_else(|| run.count(), |index| index + 1)]
}

/// A line of another width is a broken row, unless a case starts there or a note is set apart.
fn grid_rows<'a>(top: &Line, below: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_alike = |row: &&Line| {
        let is_row = (row.resembles_row() && top.len > 1) || (row.len == top.len && !row.is_worded);
        let is_new_list = row.text[..row.core.start].contains('=');
        is_row && !is_new_list && row.is_bracketed == top.is_bracketed && row.follows(top)
    };
    let fits = |row: &&Line| is_alike(row) && (row.len, row.width()) == (top.len, top.width());
    let count = below.iter().take(MAX_SIDE).take_while(fits).count();
    let Some(row) = below.get(count).filter(is_alike) else {
        return &below[..count];
    };
    let is_grid = row.len > 3 && below.get(count + 1).is_some_and(|it| it.len == row.len);
    let is_note = is_grid || row.is_face_list() || (!row.is_row() && row.len != top.len);
    let is_apart = count > 0 && is_note && !row.touches(&below[count - 1]);
    // A lone line above a case that is all single digits may be its mistyped header.
    let is_header = count == 0 && row.is_row() && !top.is_face_list();
    let is_broken = is_header || !(is_apart || starts_case(&below[count..]));
    &below[..count + usize::from(is_broken)]
}
