//! Groups lines into blocks: an opening, and the rows that belong to it.

use super::comments::Comment;
use super::header::Header;
use super::line::Line;
use super::lines::Lines;
use super::opening::{Confidence, Opening, View};
use crate::solver::MAX_SIDE;

/// How many lines a [`View`] has.
const VIEW_LINES: usize = 3;
/// How far below a header its rows are compared with it. The problem's boards have up to 20.
const COMPARED_ROWS: usize = 32;

/// Lines that are laid out as a case, whether or not they make a good one.
pub struct Block<'a> {
    pub opening: Opening,
    /// The line that opens it.
    pub top: Line<'a>,
    /// Up to and including the first that is wrong. A grid's first row is `top` again.
    pub rows: Vec<Line<'a>>,
    /// A further row, after as many as the header names.
    pub extra_row: Option<Line<'a>>,
}

impl Block<'_> {
    pub fn is_commented(&self) -> bool {
        let mut lines = std::iter::once(&self.top).chain(&self.rows);
        lines.all(|line| line.comment != Comment::None)
    }
}

/// A place in a text. It is cheap to clone, which is how a reader goes back.
#[derive(Clone)]
pub struct Cursor<'a> {
    lines: Lines<'a>,
    ahead: [Option<Line<'a>>; VIEW_LINES],
    needed: Confidence,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self {
            lines: Lines::new(text),
            ahead: [const { None }; VIEW_LINES],
            needed: Confidence::Sure,
        };
        for _ in 0..VIEW_LINES {
            cursor.advance();
        }
        cursor
    }

    /// The same place, from where a doubtful opening is enough for a block.
    pub fn trusting(&self) -> Self {
        Self {
            needed: Confidence::Doubtful,
            ..self.clone()
        }
    }

    pub fn view(&self) -> Option<View<'_>> {
        Some(View {
            line: self.peek(0)?,
            second: self.peek(1),
            third: self.peek(2),
        })
    }

    fn peek(&self, distance: usize) -> Option<&Line<'a>> {
        self.ahead[distance].as_ref()
    }

    pub fn advance(&mut self) {
        self.take_line();
    }

    fn take_line(&mut self) -> Option<Line<'a>> {
        let line = std::mem::replace(&mut self.ahead[0], self.lines.next());
        self.ahead.rotate_left(1);
        line
    }

    /// What the next line opens.
    pub fn opening(&self) -> Option<Opening> {
        self.view()?.opening(self.needed)
    }

    /// The block that the next line opens, if it opens one.
    pub fn take_block(&mut self) -> Option<Block<'a>> {
        let mut block = Block {
            opening: self.opening()?,
            top: self.take_line()?,
            rows: Vec::new(),
            extra_row: None,
        };
        match block.opening {
            Opening::Header(header) if header.has_legal_size() => {
                self.take_rows(header, &mut block)
            }
            Opening::Grid => self.take_grid(&mut block),
            Opening::Header(_) | Opening::OneLine(_) => {}
        }
        Some(block)
    }

    fn take_rows(&mut self, header: Header, block: &mut Block<'a>) {
        let Some(first) = self.take_line() else {
            return;
        };
        block.rows.push(first.clone());
        if first.width() == header.area() {
            return;
        }
        while is_sound_row(&block.rows[block.rows.len() - 1], header.cols) {
            if block.rows.len() == header.rows {
                if self.is_at_extra_row(&first) {
                    block.extra_row = self.take_line();
                }
                return;
            }
            if !self.is_at_due_row(&first) {
                return;
            }
            block.rows.extend(self.take_line());
        }
    }

    /// Whether the next line stands where the board that began with `first` still needs a row.
    fn is_at_due_row(&self, first: &Line) -> bool {
        let Some(line) = self.peek(0) else {
            return false;
        };
        if adjoins(line, first) {
            line.could_continue(first) || (line.follows(first) && !line.is_worded)
        } else {
            line.could_continue(first) && !self.is_at_case_after(first)
        }
    }

    /// Whether the next line is one row too many for the board that began with `first`.
    fn is_at_extra_row(&self, first: &Line) -> bool {
        let Some(line) = self.peek(0) else {
            return false;
        };
        let is_alike = line.could_continue(first)
            && !line.is_worded
            && !line.is_step_list()
            && line.is_bracketed == first.is_bracketed;
        if !is_alike {
            return false;
        }
        let has_same_width = line.width() == first.width();
        match (self.opening(), adjoins(line, first)) {
            // Two extra rows of a narrow board look like a header and a row.
            (Some(Opening::Header(header)), true) => {
                header.is_impossible() && has_same_width && line.is_row()
            }
            (Some(Opening::OneLine(_)), _) | (Some(_), false) => false,
            (_, true) => has_same_width || (line.is_row() && line.width() > 3),
            (None, false) => has_same_width && line.is_row() && !line.is_face_list(),
        }
    }

    /// A grid ends at anything that is not a row, and at a wider gap than its first.
    fn take_grid(&mut self, block: &mut Block<'a>) {
        let first = &block.top;
        let spacing = self.peek(0).map_or(0, |next| next.gap.blank_lines);
        let continues = |line: &Line| line.could_continue(first) && line.gap.blank_lines <= spacing;
        block.rows.push(first.clone());
        while is_sound_row(&block.rows[block.rows.len() - 1], first.width())
            && block.rows.len() <= MAX_SIDE
            && self.peek(0).is_some_and(continues)
        {
            block.rows.extend(self.take_line());
        }
    }

    /// The widths of the rows that stand together below the next line.
    pub fn row_widths_below(mut self) -> Vec<usize> {
        let top = self.take_line();
        let spacing = self.peek(0).map_or(0, |first| first.gap.blank_lines);
        let belongs = |row: &Line| {
            top.as_ref().is_some_and(|top| row.follows(top)) && row.gap.blank_lines <= spacing
        };
        let rows = std::iter::from_fn(|| self.take_line()).take_while(belongs);
        rows.take(COMPARED_ROWS).map(|row| row.width()).collect()
    }

    /// Passes over a note: the next line, and all that stand directly below it, up to a case.
    /// Returns the number of its last line.
    pub fn skip_note(&mut self) -> Option<usize> {
        let mut last = self.take_line()?;
        while let Some(line) = self.peek(0)
            && line.follows(&last)
            && line.gap.blank_lines == 0
            && !self.is_at_case_below(&last)
        {
            last = self.take_line()?;
        }
        Some(last.number)
    }

    /// Whether a case starts on the next line, directly below a line of a note. Any line of a table
    /// of small numbers could be read as a header, so the header must also differ from the table.
    fn is_at_case_below(&self, note: &Line) -> bool {
        let Some(view) = self.view() else {
            return false;
        };
        let line = view.line;
        let first_row = view.second.filter(|row| row.follows(line));
        let is_like_table = line.is_all_digits()
            && line.len() == note.len()
            && first_row.is_none_or(|row| row.len() == line.len() || row.gap.blank_lines > 0);
        if is_like_table {
            return false;
        }
        match self.opening() {
            Some(Opening::Header(header)) => {
                first_row.is_some_and(|row| row.is_all_digits() || row.is_unspaced())
                    && view.rows_agree_with(header)
            }
            Some(Opening::OneLine(header)) => header.len() + header.area() == line.len(),
            Some(Opening::Grid) | None => false,
        }
    }

    /// Whether the next line starts a new case, although the board that began with `first` is short
    /// of rows. In a comment that board may be only a note, so its claim on the line is weaker.
    fn is_at_case_after(&self, first: &Line) -> bool {
        let (Some(view), Some(Opening::Header(header) | Opening::OneLine(header))) =
            (self.view(), self.opening())
        else {
            return false;
        };
        view.line.width() != first.width()
            || (first.comment != Comment::None && view.rows_agree_with(header))
    }
}

/// Whether no more blank lines stand above `line` than above the first row.
fn adjoins(line: &Line, first: &Line) -> bool {
    line.gap.blank_lines <= first.gap.blank_lines
}

fn is_sound_row(row: &Line, cols: usize) -> bool {
    row.width() == cols && (row.is_row() || row.is_unspaced())
}
