//! A block is a header and its rows, or a grid. Its role says whether it is a case or a note.

use super::lines::Line;
use crate::solver::{Board, MAX_SIDE};

/// How many rows are compared with a header. The problem's boards have up to 20.
const COMPARED_ROWS: usize = 32;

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
            [only] => only.fits(rows * cols) && !(only.is_code() && only.is_face_list()),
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
        // When set apart, `1 6`, `2 5`, `3 4` is a note. So are `1 2 3`, sketches and faces.
        let table = after.iter().take(3).filter(|it| it.len == line.len);
        let is_counting = table.map(|it| it.sides[0]).eq(1..=3) || line.written() == "1 2 3";
        let is_faces = line.len == 6 || after.get(1).is_some_and(Line::is_face_list);
        let is_extra = match line.len {
            1 => last.len == 1 && line.width() == last.width(),
            2 | 3 => line.fits(last.len) && !is_case && !(is_apart && is_counting),
            _ if line.fits(last.len) => !(is_apart && is_faces && line.is_face_list()),
            len => (len == last.len || line.is_row()) && !is_apart && !is_case,
        };
        let is_code = line.is_bracketed != last.is_bracketed || (line.is_worded && !last.is_worded);
        (is_extra && !is_code && !line.is_step_list() && !starts_with_net(after)).then_some(line)
    }
}

/// Whether the first four lines draw the unfolded die, or several dice side by side.
pub fn starts_with_net(lines: &[Line]) -> bool {
    let (net, dice) = (lines.iter().take(4), lines[0].numbers);
    let words = net.clone().flat_map(Line::words);
    let count = |face| words.clone().filter(|it| it.number == Some(face)).count();
    let has_shape = net
        .map(|line| line.numbers)
        .eq([dice, 3 * dice, dice, dice]);
    has_shape && (1..=5).all(|face| count(face) == dice)
}

fn starts_case(lines: &[Line]) -> bool {
    let is_filled = |lines| Block::with_header(lines).is_some_and(|block| block.is_filled());
    let is_cut_off = matches!(lines, [top, first, ..] if top.len <= 3 && !first.follows(top) && !first.is_code());
    is_filled(lines) && !(is_cut_off && is_filled(&lines[1..]))
}

/// The rows and columns that a header at the start of `line` names, if a board can have them.
fn legal_size(line: &Line, header_len: usize) -> Option<(usize, usize)> {
    let (rows, cols) = (line.sides[0], line.sides[header_len.checked_sub(2)?]);
    Board::check_size(rows, cols).ok().map(|()| (rows, cols))
}

/// Whether `count` is the number of cells that the header of `line` names, give or take a row.
fn is_about_board(count: usize, line: &Line, header_len: usize) -> bool {
    legal_size(line, header_len).is_some_and(|(rows, cols)| count.abs_diff(rows * cols) <= cols)
}

/// Two or three numbers are a header. So is the start of a long line that is not a row of a grid.
fn header_len(line: &Line, next: Option<&Line>) -> usize {
    let cells = |len| legal_size(line, len).map(|(rows, cols)| rows * cols);
    let is_alone = !line.is_code() && next.is_none_or(|it| it.len <= 3 || !it.resembles_row());
    let is_meant = |cells| line.is_bare() || (line.sides[2] > 9 && line.len * 2 > cells);
    match line.len {
        2 | 3 => line.len,
        len if line.is_row() && next.is_some_and(|next| next.fits(len)) => 0,
        len if len > 5 && cells(3) == Some(len - 3) => 3,
        len if len > 5 && cells(2) == Some(len - 2) => 2,
        len if len > 6 && is_about_board(len - 3, line, 3) && is_alone => 3,
        len if len > 8 && is_about_board(len - 2, line, 2) && is_alone => 2,
        len if len > 6 && cells(3).is_some_and(is_meant) && is_alone => 3,
        _ => 0,
    }
}

fn rows_below<'a>(top: &Line, header_len: usize, below: &'a [Line<'a>]) -> &'a [Line<'a>] {
    // The rows are all spaced or all unspaced, which tells a row from a recorded answer.
    let is_alike = |row: &&Line| row.width() == 1 || (row.len > 1) == (below[0].len > 1);
    let (rows, cols) = legal_size(top, header_len).unwrap_or((1, 0));
    let run = below.iter().take(rows * usize::from(header_len == top.len));
    let run = run.take_while(|row| {
        row.follows(&below[0]) && is_alike(row) && (below[0].is_bracketed || !row.is_bracketed)
    });
    let misfit = run.clone().position(|row| !row.fits(cols));
    &below[..misfit.map_or_else(|| run.count(), |index| index + 1)]
}

/// A line of another width is a broken row, unless a case starts there or a note is set apart.
fn grid_rows<'a>(top: &Line, below: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_alike = |row: &&Line| {
        let is_row = (row.resembles_row() && top.len > 1) || (row.len == top.len && !row.is_worded);
        let is_new_list = row.text[..row.core.start].contains('=') || row.text.starts_with("[[");
        is_row && !is_new_list && row.is_bracketed == top.is_bracketed && row.follows(top)
    };
    let fits = |row: &&Line| is_alike(row) && (row.len, row.width()) == (top.len, top.width());
    let count = below.iter().take(MAX_SIDE).take_while(fits).count();
    let Some(row) = below.get(count).filter(is_alike) else {
        return &below[..count];
    };
    let is_grid = row.len > 3 && below.get(count + 1).is_some_and(|it| it.len == row.len);
    let is_note = is_grid || row.is_face_list() || (!row.is_row() && row.len != top.len);
    let is_faces = top.is_face_list() && below[..count].iter().all(Line::is_face_list);
    let is_apart = is_faces || (count > 0 && is_note && !row.touches(&below[count - 1]));
    // A lone line above a case that is all single digits may be its mistyped header.
    let is_header = count == 0 && row.is_row() && !top.is_face_list();
    let is_broken = is_header || !(is_apart || starts_case(&below[count..]));
    &below[..count + usize::from(is_broken)]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Meant as a case, so a fault in the block fails the input.
    Case,
    /// Skipped beside a case that has a header. With no such case, the block is read after all.
    Note,
    /// Probably a table in code. Read only if the text has neither a case nor a note.
    Table,
    /// Numbers in prose or code, or a recorded answer.
    Other,
    /// The text holds other cases if this is a header than if it is a note.
    Doubt,
}

/// `note` has the first and last line of the table that the block follows, if that is a note.
pub fn role_of(block: &Block, note: &[Line], is_program: bool) -> Role {
    let (top, rows) = (block.top, block.rows);
    let is_sound = top.is_row() && rows.iter().all(|row| row.fits(top.len));
    let is_faces = top.is_face_list() && rows.iter().all(Line::is_face_list);
    let has_good_row = top.is_row() || rows.first().is_some_and(|row| row.fits(top.len));
    let is_plain = top.is_bare() && note.is_empty() && !top.is_step_list() && has_good_row;
    let is_die_table = top.len == 6 && top.words().all(|word| word.number < Some(7));
    let is_listed = top.is_bracketed || is_in_table(top, note);
    let is_own = |it: &Line| it.is_row() && (0..2).any(|at| it.len == top.sides[at]);
    let has_rows = matches!(block.below, [a, b, ..] if b.follows(top) && is_own(a) && is_own(b));
    let is_header = top.sides[1] > 1 && !top.is_row() && !top.is_bracketed && !block.is_whole();
    match (top.len, rows.first()) {
        // The rows below `3 4 25 -> 367` would pass for a grid with no header.
        (4..=7, _) if is_header && has_rows && !top.written().contains(['x', '×']) => Role::Doubt,
        (2 | 3, Some(first)) => header_role(block, first, note),
        (3, None) if top.is_bare() && legal_size(top, 3).is_some() => Role::Note,
        // Recorded answers look like a grid without spaces.
        (1, Some(_)) if top.width() > 3 => Role::Table,
        _ if top.len <= 3 || !top.resembles_row() => Role::Other,
        _ if is_faces && top.is_bare() && !is_program && block.header_len + rows.len() > 0 => {
            Role::Table
        }
        _ if is_faces || (is_program && top.is_bracketed && is_die_table) => Role::Other,
        // A case on one line.
        (_, None) if block.header_len > 0 && is_listed => Role::Table,
        (_, None) if block.header_len > 0 => Role::Case,
        (_, None) if !top.is_bare() => Role::Other,
        // A grid. In a program, one that is broken is the program's own table.
        (_, Some(_)) if is_plain && (is_sound || !is_program) => Role::Case,
        _ if top.is_code() && !top.is_row() => Role::Other,
        _ if top.is_code() => Role::Table,
        _ => Role::Note,
    }
}

fn header_role(block: &Block, first: &Line, note: &[Line]) -> Role {
    let top = block.top;
    let is_in_table = is_in_table(top, note);
    let is_apart = first.comment != top.comment || first.texts_above > top.texts_above + 1;
    let is_as_long = first.len == top.len;
    let is_nested = top.is_bracketed && (is_apart || (first.is_bracketed && is_as_long));
    let is_code = is_nested || first.text[..first.core.start].trim_end().ends_with('=');
    let is_cut_off = is_in_table && !first.follows(top) && (is_apart || !first.is_bracketed);
    let is_whole = block.is_whole() && !is_code && !is_cut_off;
    // A header that is not tied to its first row gives way to a case that starts on that row.
    let is_loose = is_in_table || is_apart || !(first.follows(top) || first.is_code());
    let rival = Block::at(block.below).filter(|it| is_loose && it.is_whole());
    // Of a bare header and a commented one above the same rows, either could be meant.
    let is_twin = |it: &Block| is_as_long && !is_in_table && top.is_bare() && it.last().is_bare();
    if let Some(rival) = rival.filter(|rival| rival.last().number >= block.last().number) {
        let is_doubt = is_whole || (is_twin(&rival) && !first.is_bare());
        return if is_doubt { Role::Doubt } else { Role::Other };
    }
    let is_next = is_in_table && note[note.len() - 1].sides[0] + 1 == top.sides[0];
    let is_case = if is_code || is_impossible(top) || is_numbered(block, note) {
        false
    } else if is_in_table && is_whole {
        let could_be_note = is_as_long || is_impossible(first) || block.rows.len() == 1;
        let is_tied = is_next || top.touches(&note[note.len() - 1]);
        if is_tied && (could_be_note || !first.follows(top)) {
            return Role::Doubt;
        }
        true
    } else if is_in_table {
        // A line of a table names three columns only by chance, but two columns nearly always.
        let is_narrow = top.len == 3 && top.sides[1] == 3;
        let is_row = first.width() > 1 && first.cells + 1 >= first.len && !is_cut_off;
        (!is_as_long || is_narrow) && (!is_next || first.len > 3) && is_row && has_row(block)
    } else if is_apart && !top.is_bare() {
        (is_whole && block.rows.len() > 1) || (!top.is_code() && first.fits(top.sides[top.len - 2]))
    } else {
        let is_row = first.resembles_row() || first.len == top.sides[top.len - 2].max(2);
        let is_slip = first.is_row() && !starts_case(block.below) && top.numbers + 1 == top.len;
        let is_alone = top.is_bare() && note.iter().all(|line| line.len != top.len);
        let is_above_row = first.follows(top) && (is_slip || (is_row && top.numbers == top.len));
        is_whole || (is_alone && is_above_row) || has_row(block)
    };
    let is_table = first.resembles_row() && first.follows(top) && !top.is_code();
    let is_legal = top.is_bare() && legal_size(top, 3).is_some();
    let may_be_header = top.len == 3 && top.sides[0] > 0 && (is_legal || first.is_row());
    match top.numbers == top.len || top.is_step_list() {
        _ if is_case => Role::Case,
        true if may_be_header && top.is_code() && first.is_code() => Role::Table,
        true if is_table || may_be_header => Role::Note,
        _ => Role::Other,
    }
}

/// Whether `line` goes on with a table of single digits, any line of which could pass for a header.
fn is_in_table(line: &Line, note: &[Line]) -> bool {
    let is_small = |it: &Line| it.len == line.len && (it.digits == it.len || it.is_step_list());
    is_small(line) && note.last().is_some_and(is_small)
}

/// Whether the block goes on with a table that numbers its lines, such as a list of moves.
fn is_numbered(block: &Block, note: &[Line]) -> bool {
    let could_be_case = block.is_whole() && !block.last().is_code();
    let below = block.below.iter().take(1 + usize::from(could_be_case));
    let lines = note.last().into_iter().chain([block.top]).chain(below);
    let numbers = lines.map(|line| (line.sides[0], line.len));
    !note.is_empty() && numbers.is_sorted_by(|a, b| (a.0.saturating_add(1), a.1) == *b)
}

/// No board has a side under 2, so `0 1` or `1 2 3` was never meant as a header.
fn is_impossible(line: &Line) -> bool {
    let mut sides = line.words().take(line.len - 1).filter(|_| line.len <= 3);
    sides.any(|side| matches!(side.text, "-1" | "<->") || matches!(side.number, Some(0 | 1)))
}

/// Whether the rows below a header show that it was meant as one. One row of its width does, and so
/// do two that would fit if its sides were swapped or its K were there.
fn has_row(block: &Block) -> bool {
    let (top, below) = (block.top, block.below);
    let (rows, cols) = legal_size(top, top.len).unwrap_or_default();
    let is_own = |&(at, line): &(usize, &Line)| {
        let may_be_header = line.len <= 3 && line.len != cols && (at > 0 || !line.is_row());
        let is_header = may_be_header && starts_case(&below[at..]);
        (top.is_bare() || line.follows(&below[0])) && !is_header
    };
    let compared = below.iter().enumerate().take(rows.min(COMPARED_ROWS));
    let own = &below[..compared.take_while(is_own).count()];
    let has_cols = |it: &Line| it.width() == cols && (it.digits == cols || it.len == 1);
    let all_fit = |cols| {
        own.len() > 1
            && own[0].fits(cols)
            && own[1].fits(cols)
            && !(own[0].is_face_list() && own[1].is_face_list())
    };
    // Two sketches of the die, side by side, start as Codetree's 2 by 2 does.
    let is_short = own.len() < 2 && !top.is_bare();
    let is_sketch = (top.len, top.digits, rows) == (2, 2, 2) && is_short;
    let is_long_row = below[0].resembles_row() && !below[0].is_face_list() && below[0].len > 3;
    let is_flat = is_long_row && is_about_board(below[0].len, top, top.len);
    !is_sketch && (own.iter().any(has_cols) || all_fit(rows) || all_fit(top.sides[1]) || is_flat)
}
