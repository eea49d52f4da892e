//! A block is a header and its rows, or a grid. Its role says whether it is a case or a note.

use super::lines::Line;
use crate::solver::MAX_SIDE;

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
        let size = self.top.size(self.header_len);
        size.is_some_and(|(rows, cols)| match self.rows {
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
        let is_apart = !line.touches(last);
        let table = after.iter().take(3).filter(|it| it.len == line.len);
        let is_counting = table.map(|it| it.sides[0]).eq(1..=3) || line.written() == "1 2 3";
        let is_faces = line.len == 6 || after.get(1).is_some_and(Line::is_face_list);
        // After an empty line, `1 6` above `2 5` and `3 4` is a note. So are `1 2 3` and faces.
        let is_extra = match line.len {
            1 => last.len == 1 && line.width() == last.width(),
            2 | 3 => line.fits(last.len) && !(is_apart && is_counting) && !starts_case(after),
            _ if line.fits(last.len) => !(is_apart && is_faces && line.is_face_list()),
            _ if is_apart || starts_case(after) => false,
            len => line.is_row() || (len == last.len && line.cells + 1 == len),
        };
        let is_code = line.is_bracketed != last.is_bracketed || (line.is_worded && !last.is_worded);
        (is_extra && !is_code && !starts_with_net(after)).then_some(line)
    }
}

/// Whether the first four lines draw the unfolded die, or several dice side by side.
pub fn starts_with_net(lines: &[Line]) -> bool {
    let (net, dice) = (lines.iter().take(4), lines[0].numbers);
    let words = net.clone().flat_map(Line::words);
    let count = |face| words.clone().filter(|it| it.number == Some(face)).count();
    let has_shape = net.map(|it| it.numbers).eq([dice, 3 * dice, dice, dice]);
    has_shape && (1..=5).all(|face| count(face) == dice)
}

/// A header that a title parts from its rows gives way to a case that starts below the title.
fn starts_case(lines: &[Line]) -> bool {
    let is_filled = |lines| Block::with_header(lines).is_some_and(|block| block.is_filled());
    let is_parted = matches!(lines, [a, b, ..] if a.len <= 3 && !b.follows(a) && !b.is_code());
    is_filled(lines) && !(is_parted && is_filled(&lines[1..]))
}

/// Two or three numbers are a header. So is the start of a long line that is not a row of a grid,
/// if the rest of the line is about as many cells as that start names.
fn header_len(line: &Line, next: Option<&Line>) -> usize {
    let is_exact = |len| line.size(len).is_some_and(|(n, m)| len + n * m == line.len);
    let is_meant = |(n, m)| line.is_bare() || (line.sides[2] > 9 && line.len * 2 > n * m);
    match line.len {
        2 | 3 => line.len,
        len if line.is_row() && next.is_some_and(|next| next.fits(len)) => 0,
        _ if is_exact(3) => 3,
        _ if is_exact(2) => 2,
        len if len < 7 || line.is_code() => 0,
        _ if next.is_some_and(|next| next.len > 3 && next.resembles_row()) => 0,
        len if line.names_about(len - 3, 3) => 3,
        len if len > 8 && line.names_about(len - 2, 2) => 2,
        _ if line.size(3).is_some_and(is_meant) => 3,
        _ => 0,
    }
}

fn rows_below<'a>(top: &Line, header_len: usize, below: &'a [Line<'a>]) -> &'a [Line<'a>] {
    // A row is spaced and bracketed as the first is, unlike a recorded answer or a list in code.
    let is_alike = |row: &&Line| {
        let is_spaced_alike = row.width() == 1 || (row.len > 1) == (below[0].len > 1);
        is_spaced_alike && (below[0].is_bracketed || !row.is_bracketed) && row.follows(&below[0])
    };
    let (rows, cols) = top.size(header_len).unwrap_or((1, 0));
    let run = below.iter().take(rows * usize::from(header_len == top.len));
    let run = run.take_while(is_alike);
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
    let (rows, after) = below.split_at(below.iter().take(MAX_SIDE).take_while(fits).count());
    let Some(next) = after.first().filter(is_alike) else {
        return rows;
    };
    let is_grid = next.len > 3 && after.get(1).is_some_and(|it| it.len == next.len);
    let is_note = is_grid || next.is_face_list() || (!next.is_row() && next.len != top.len);
    let is_faces = top.is_face_list() && rows.iter().all(Line::is_face_list);
    let is_broken = match rows.last() {
        _ if is_faces && (top.len == 6 || !rows.is_empty()) => false,
        Some(last) => (!is_note || next.touches(last)) && !starts_case(after),
        // A lone line above a case that is all single digits may be its mistyped header.
        None => next.is_row() || !starts_case(after),
    };
    &below[..rows.len() + usize::from(is_broken)]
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

/// `note` is the last line of the note that the block follows, if there is one.
pub fn role_of(block: &Block, note: Option<&Line>, is_program: bool) -> Role {
    let (top, rows) = (block.top, block.rows);
    let is_faces = top.is_face_list() && rows.iter().all(Line::is_face_list);
    let could_be_board = block.header_len > 0 || !rows.is_empty();
    let is_die_table = top.len == 6 && top.words().all(|word| word.number < Some(7));
    let has_good_row = top.is_row() || rows.first().is_some_and(|row| row.fits(top.len));
    match (top.len, rows.first()) {
        (4..=7, _) if is_header_and_more(block) => Role::Doubt,
        (2 | 3, Some(first)) => header_role(block, first, note),
        (3, None) if top.is_bare() && top.size(3).is_some() => Role::Note,
        // Recorded answers look like a grid without spaces.
        (1, Some(_)) if top.width() > 3 => Role::Table,
        (len, _) if len <= 3 || !top.resembles_row() => Role::Other,
        _ if is_faces && top.is_bare() && !is_program && could_be_board => Role::Table,
        _ if is_faces || (is_program && top.is_bracketed && is_die_table) => Role::Other,
        // One line.
        _ if !could_be_board && top.is_bare() => Role::Note,
        _ if !could_be_board => Role::Other,
        (_, None) if top.is_bracketed || is_in_table(top, note) => Role::Table,
        (_, None) => Role::Case,
        // A grid.
        _ if top.is_code() && top.is_row() => Role::Table,
        _ if top.is_code() => Role::Other,
        _ if top.is_bare() && has_good_row && note.is_none() && !is_program => Role::Case,
        _ => Role::Note,
    }
}

/// The rows below `3 4 25 -> 367` would pass for a grid with no header.
fn is_header_and_more(block: &Block) -> bool {
    let (top, below) = (block.top, block.below.iter().take(2));
    let is_own = |it: &&Line| it.is_row() && it.follows(top) && top.sides[..2].contains(&it.len);
    let is_title = top.is_bracketed || top.sides[1] < 2 || top.written().contains(['x', '×']);
    below.filter(is_own).count() == 2 && !top.is_row() && !is_title && !block.is_whole()
}

/// The role of two or three numbers above the row `first`.
fn header_role(block: &Block, first: &Line, note: Option<&Line>) -> Role {
    let (top, cols) = (block.top, block.top.sides[block.top.len - 2]);
    let is_far = first.comment != top.comment || first.texts_above > top.texts_above + 1;
    let is_nested = top.is_bracketed && (is_far || (first.is_bracketed && first.len == top.len));
    let is_code = is_nested || first.text[..first.core.start].trim_end().ends_with('=');
    let is_plain = top.is_bare() && first.follows(top) && top.numbers + 1 >= top.len;
    let table = note.filter(|_| is_in_table(top, note));
    // A header that is not tied to its first row gives way to a case that starts on that row.
    let is_loose = table.is_some() || is_far || !(first.follows(top) || first.is_code());
    let rival = Block::at(block.below).filter(|it| is_loose && it.is_whole());
    let rival = rival.filter(|it| it.last().number >= block.last().number);
    match (rival, table) {
        _ if is_code || is_impossible(top) || is_numbered(block, note) => note_role(top, first),
        (_, Some(_)) if !first.follows(top) && (is_far || !first.is_bracketed) => Role::Other,
        (Some(_), _) if block.is_whole() => Role::Doubt,
        // Of a bare header and a commented one above the same rows, either could be meant.
        (Some(it), None) if top.is_bare() && !first.is_bare() && it.last().is_bare() => Role::Doubt,
        (Some(_), None) if !is_far && !top.is_code() && first.fits(cols) => Role::Doubt,
        (Some(_), _) => Role::Other,
        (None, Some(above)) => role_in_table(block, first, above),
        _ if block.is_whole() => Role::Case,
        // What is left is a broken case, or a note.
        _ if is_plain && (first.resembles_row() || first.width() == cols) => Role::Case,
        _ if (top.is_bare() || !is_far) && has_row(block) => Role::Case,
        _ if is_far && !top.is_code() && first.fits(cols) => Role::Case,
        _ => note_role(top, first),
    }
}

/// The role of a line that goes on with a table, whose last line is `above`.
fn role_in_table(block: &Block, first: &Line, above: &Line) -> Role {
    let (top, is_next) = (block.top, above.sides[0] + 1 == block.top.sides[0]);
    let goes_on = first.len == top.len || is_impossible(first);
    let could_be_note = goes_on || block.rows.len() == 1 || !first.follows(top);
    // A line of a table names three columns only by chance, but two columns nearly always.
    let is_chance = (top.len, first.len) == (2, 2) || (is_next && first.len <= 3);
    let is_row = first.width() > 1 && first.cells + 1 >= first.len && !first.is_face_list();
    match block.is_whole() {
        true if could_be_note && (is_next || top.touches(above)) => Role::Doubt,
        false if !is_row || is_chance || !has_row(block) => Role::Other,
        _ => Role::Case,
    }
}

/// The role of two or three numbers that start no case. If they could be a header, they are kept,
/// so that the rows below are not read as a grid without one.
fn note_role(top: &Line, first: &Line) -> Role {
    let could_be_header = top.len == 3 && top.sides[0] > 0 && first.is_row();
    let starts_table = first.resembles_row() && first.follows(top) && !top.is_code();
    match top.numbers == top.len {
        true if could_be_header && top.is_code() && first.is_code() => Role::Table,
        true if could_be_header || starts_table => Role::Note,
        _ => Role::Other,
    }
}

/// Whether `line` goes on with a table of single digits, any line of which could pass for a header.
fn is_in_table(line: &Line, note: Option<&Line>) -> bool {
    let is_small = |it: &Line| it.len == line.len && it.digits == it.len;
    is_small(line) && note.is_some_and(is_small)
}

/// Whether the block goes on with a table that numbers its lines, such as a list of moves.
fn is_numbered(block: &Block, note: Option<&Line>) -> bool {
    let below = block.below.iter().take(1 + usize::from(block.is_whole()));
    let lines = note.into_iter().chain([block.top]).chain(below);
    let numbers = lines.map(|line| (line.sides[0], line.len));
    note.is_some() && numbers.is_sorted_by(|a, b| (a.0.saturating_add(1), a.1) == *b)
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
    let (rows, cols) = top.size(top.len).unwrap_or_default();
    let is_own = |&(at, line): &(usize, &Line)| {
        let may_be_header = line.len <= 3 && line.len != cols && (at > 0 || !line.is_row());
        let is_header = may_be_header && starts_case(&below[at..]);
        (top.is_bare() || line.follows(&below[0])) && !is_header
    };
    let compared = below.iter().enumerate().take(rows.min(COMPARED_ROWS));
    let own = &below[..compared.take_while(is_own).count()];
    let has_cols = |it: &Line| it.width() == cols && (it.digits == cols || it.len == 1);
    let two_fit = |cols| own.len() > 1 && own[0].fits(cols) && own[1].fits(cols);
    let is_long = below[0].len > 3 && below[0].resembles_row();
    let is_flat = is_long && top.names_about(below[0].len, top.len);
    let is_slip = (two_fit(rows) || two_fit(top.sides[1]) || is_flat) && !below[0].is_face_list();
    // `2 3` above `4 5` is as likely two pairs as Codetree's 2 by 2 with a row missing.
    let is_pairs = (top.len, top.digits, rows) == (2, 2, 2) && own.len() < 2 && !top.is_bare();
    !is_pairs && (own.iter().any(has_cols) || is_slip)
}
