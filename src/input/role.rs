//! The reader's rule: whether a block is a case, or stands beside the cases.

use super::block::{Block, legal_size, starts_case};
use super::line::Line;

/// How many rows are compared with a header. The problem's boards have up to 20.
const COMPARED_ROWS: usize = 32;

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
    let is_plain = top.is_bare() && note.is_empty() && !top.is_step_list();
    let is_listed = top.is_bracketed || is_faces || is_in_table(top, note);
    match (top.len, rows.first()) {
        (2 | 3, Some(first)) => header_role(block, first, note),
        (3, None) if top.is_bare() && legal_size(top, 3).is_some() => Role::Note,
        // Recorded answers look like a grid without spaces.
        (1, Some(_)) if top.width() > 3 => Role::Table,
        _ if top.len <= 3 || !top.resembles_row() || (top.is_code() && is_faces) => Role::Other,
        // A case on one line.
        (_, None) if block.header_len > 0 && is_listed => Role::Table,
        (_, None) if block.header_len > 0 && (block.is_whole() || top.is_bare()) => Role::Case,
        (_, None) if block.header_len == 0 && (is_faces || !top.is_bare()) => Role::Other,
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
    // The second line of a table of pairs is no case, although `2 3`, `3 4`, `4 1` would be one.
    let is_pair = is_in_table && (top.len, first.len, note.len()) == (2, 2, 1) && note[0].is_row();
    let is_cut_off = is_in_table && !first.follows(top) && (is_apart || !first.is_bracketed);
    let is_whole = block.is_whole() && !is_code && !is_pair && !is_cut_off;

    // A header that is not tied to its first row gives way to a case that starts on that row.
    let rival = Block::at(block.below).filter(|it| (is_in_table || is_apart) && it.is_whole());
    if rival.is_some_and(|rival| rival.last().number >= block.last().number) {
        return if is_whole { Role::Doubt } else { Role::Other };
    }
    let is_case = if is_code || is_impossible(top) {
        false
    } else if is_in_table && is_whole {
        let could_be_note = is_as_long || is_impossible(first) || block.rows.len() == 1;
        if could_be_note && top.touches(&note[note.len() - 1]) {
            return Role::Doubt;
        }
        true
    } else if is_in_table {
        !is_as_long && !is_cut_off && (first.touches(top) || first.len > 3) && has_row(block)
    } else if is_apart && !top.is_bare() {
        (is_whole && block.rows.len() > 1) || (!top.is_code() && first.fits(top.side(top.len - 2)))
    } else {
        let is_row = first.resembles_row() || first.len == top.side(top.len - 2).max(2);
        let is_slip = first.is_row() && !starts_case(block.below) && top.numbers + 1 == top.len;
        let is_alone = top.is_bare() && note.iter().all(|line| line.len != top.len);
        let is_above_row = first.follows(top) && (is_slip || (is_row && top.numbers == top.len));
        is_whole || (is_alone && is_above_row) || has_row(block)
    };
    let is_table = first.resembles_row() && first.follows(top) && !top.is_code();
    let is_legal = top.is_bare() && legal_size(top, 3).is_some();
    let may_be_header = top.len == 3 && top.side(0) > 0 && (is_legal || first.is_row());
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

/// No board has a side under 2, so `0 1` or `1 2 3` was never meant as a header.
fn is_impossible(line: &Line) -> bool {
    let mut sides = line.words().take(line.len - 1);
    line.len <= 3 && sides.any(|side| side.text == "-1" || matches!(side.number, Some(0 | 1)))
}

/// Whether the rows below a header show that it was meant as one. One row of its width does, and so
/// do two that would fit if its sides were swapped or its K were there.
fn has_row(block: &Block) -> bool {
    let (top, below) = (block.top, block.below);
    let Some((rows, cols)) = legal_size(top, top.len) else {
        return false;
    };
    let is_own = |&(at, line): &(usize, &Line)| {
        let may_be_header = line.len <= 3 && line.len != cols && (at > 0 || !line.is_row());
        let is_header = may_be_header && starts_case(&below[at..]);
        (top.is_bare() || line.follows(&below[0])) && !is_header
    };
    let compared = below.iter().enumerate().take(rows.min(COMPARED_ROWS));
    let own = &below[..compared.take_while(is_own).count()];
    let has_cols = |it: &Line| it.width() == cols && (it.digits == cols || it.len == 1);
    let all_fit = |cols| own.len() > 1 && own[0].fits(cols) && own[1].fits(cols);
    // Two sketches of the die, side by side, start as Codetree's 2 by 2 does.
    let is_sketch = (top.len, top.digits, rows) == (2, 2, 2) && (own.len() < 2 || own[0].len > 3);
    let is_flat = below[0].len == rows * cols && below[0].resembles_row();
    !is_sketch && (own.iter().any(has_cols) || all_fit(rows) || all_fit(top.side(1)) || is_flat)
}
