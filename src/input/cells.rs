//! Makes a case of a block, or says which line of it is wrong.

use super::block::Block;
use super::case::Case;
use super::error::ReadError;
use super::lines::Line;
use super::words::{NumberError, Word, is_ambiguous, is_multiplier, tidy_cells, value, words};
use crate::lang::Lang;
use crate::solver::{Board, BoardError, MAX_MOVES, MAX_SIDE, Rules::Boj, Rules::Codetree};

pub fn case_of(block: &Block) -> Result<Case, ReadError> {
    let (top, len) = (block.top, block.header_len);
    let mut cells = Vec::with_capacity(block.rows.iter().map(Line::width).sum());
    let size_error = |error| match error {
        BoardError::TooSmall => top.error(Lang::input_too_small),
        _ => top.error(|lang| lang.input_too_large(MAX_SIDE)),
    };
    let (rows, cols, moves) = match len {
        0 => (block.rows.len() + 1, top.width(), None),
        _ => (top.sides[0], top.sides[len - 2], Some(moves_of(top, len)?)),
    };
    Board::check_size(rows, cols).map_err(size_error)?;
    let is_flat = top.len > len || matches!(block.rows, [only] if only.width() == rows * cols);
    let row_width = cols * if is_flat && len > 0 { rows } else { 1 };
    if top.len > len {
        append_row(top, len, row_width, &mut cells)?;
    } else if let Some(first) = block.rows.first() {
        check_header(top, first, row_width)?;
    }
    for row in block.rows {
        append_row(row, 0, row_width, &mut cells)?;
    }
    if cells.len() < rows * cols {
        let found = |lang: Lang| lang.count(block.rows.len() as u64, "row", "행");
        let cause = |lang: Lang| lang.input_missing_rows(&found(lang), rows);
        return Err(block.last().error(cause));
    } else if let Some(extra) = block.extra_row().filter(|_| len > 0) {
        return Err(extra.error(|lang| lang.input_extra_row(rows)));
    }
    let board = Board::new(rows, cols, cells).map_err(size_error)?;
    let rules = if len == 2 { Codetree } else { Boj };
    Ok(Case::new(board, moves, rules))
}

/// K. Unlike a side or a cell, K has nothing to be checked against, so every doubt is an error.
fn moves_of(line: &Line, header_len: usize) -> Result<u64, ReadError> {
    let mut header: Vec<Word> = line.words().take(header_len).collect();
    let (side, moves) = (&header[0], &header[header_len - 1]);
    let (written, count) = (moves.text, moves.number);
    let mark = if written.contains('.') { '.' } else { ',' };
    // A sheet that gives every number three decimals gives them to the side too.
    let is_decimal = side.text.ends_with(&format!("{mark}000")) && written.ends_with("000");
    // Semicolons part the numbers where the comma is the decimal mark.
    let may_be_decimal = mark == '.' || line.text[..moves.span.start].contains(';');
    if may_be_decimal && !is_decimal && is_ambiguous(written, mark) {
        let cause = |lang, word: &str| NumberError::Ambiguous.message(lang, word);
        return Err(line.word_error(moves, cause));
    }
    let next = words(line.text, moves.span.end..line.text.len()).next();
    header.extend(next.filter(|next| is_multiplier(next.text)));
    if let Some(word) = header.iter().find(|word| word.number.is_none()) {
        return Err(line.word_error(word, Lang::input_not_a_number));
    }
    let count = value(written).ok().filter(|_| !is_decimal).or(count);
    let count = count.filter(|&count| count <= MAX_MOVES);
    count.ok_or_else(|| line.error(Lang::input_too_many_moves))
}

/// Names the slips in a header that its first row shows.
fn check_header(header: &Line, first: &Line, cols: usize) -> Result<(), ReadError> {
    let width = first.width();
    let is_misfit = width != cols && (width + 1 != cols || letter_at_end(first).is_none());
    let empty_fields = |line: &Line| {
        let fields = line.text[..line.core.end].split([',', ';']).take(3);
        fields.filter(|field| field.trim().is_empty()).count()
    };
    // What is left of `3,,25` or `,3,25` would pass for Codetree's header.
    if header.len == 2 && empty_fields(header) > empty_fields(first) {
        Err(header.error(Lang::input_header_gap))
    } else if is_misfit && width == header.sides[1] {
        Err(header.error(Lang::input_moves_missing))
    } else if is_misfit && width == header.sides[0] {
        Err(first.error(|lang| cell_count(lang, width, cols) + lang.input_maybe_swapped()))
    } else {
        Ok(())
    }
}

/// Appends the `cols` cells that `row` has after its first `skip` numbers.
fn append_row(row: &Line, skip: usize, cols: usize, cells: &mut Vec<u8>) -> Result<(), ReadError> {
    let (width, digits) = (row.width() - skip, row.written().bytes().take(row.width()));
    let is_unspaced = (row.len, row.numbers) == (1, 1);
    if let Some(tidy) = tidy_cells(row.written()) {
        cells.extend(tidy.skip(skip));
    } else if is_unspaced && digits.clone().all(|it| matches!(it, b'1'..=b'9')) {
        cells.extend(digits.map(|digit| digit - b'0'));
    } else {
        for word in row.words().skip(skip) {
            match word.number {
                Some(cell @ 1..=9) if row.len > 1 => cells.push(cell as u8),
                Some(_) => return Err(row.word_error(&word, Lang::input_not_a_cell)),
                None => return Err(row.word_error(&word, Lang::input_not_a_number)),
            }
        }
    }
    match letter_at_end(row).filter(|_| width + 1 == cols) {
        Some(word) => Err(row.word_error(&word, Lang::input_not_a_number)),
        None if width != cols => Err(row.error(|lang| cell_count(lang, width, cols))),
        None => Ok(()),
    }
}

/// A letter in the first or last cell stands outside the numbers, as a label would.
fn letter_at_end<'a>(row: &Line<'a>) -> Option<Word<'a>> {
    let before = words(row.text, 0..row.core.start).last();
    let after = words(row.text, row.core.end..row.text.len()).take(1);
    (after.chain(before)).find(|word| word.text.chars().all(char::is_alphabetic))
}

fn cell_count(lang: Lang, found: usize, expected: usize) -> String {
    lang.input_cell_count(&lang.count(found as u64, "cell", "칸"), expected)
}
