//! Makes a case of a block, or says which line of it is wrong.

use std::ops::Range;

use super::blocks::Block;
use super::case::Case;
use super::decode::printable;
use super::error::{Cause, ReadError};
use super::header::Header;
use super::line::Line;
use super::lines::split_line;
use super::number::{NumberError, is_ambiguous, is_multiplier, read_number, value};
use super::opening::Opening;
use super::words::{has_letters, tidy_cells, words};
use crate::solver::{Board, BoardError, MAX_MOVES, MAX_SIDE, Rules};

/// How much of a wrong word an error quotes.
const QUOTED_BYTES: usize = 32;

pub fn case_of(block: &Block) -> Result<Case, ReadError> {
    let top = &block.top;
    let (Opening::Header(header) | Opening::OneLine(header)) = block.opening else {
        return Ok(Case::new(grid(block)?, None, Rules::Boj));
    };
    check_numbers(top)?;
    Board::check_size(header.rows, header.cols).map_err(size_error(top))?;
    let moves = moves_of(top, header)?;
    let cells = match block.opening {
        Opening::OneLine(_) => cells_after(top, header)?,
        _ => cells_below(block, header)?,
    };
    let board = Board::new(header.rows, header.cols, cells).map_err(size_error(top))?;
    Ok(Case::new(board, moves, header.rules))
}

/// K. Unlike a side or a cell, it has nothing to be checked against, so every doubt is an error.
fn moves_of(line: &Line, header: Header) -> Result<u64, ReadError> {
    let spans: Vec<_> = line
        .words()
        .take(header.len())
        .map(|word| word.span)
        .collect();
    let (side, span) = (&line.text[spans[0].clone()], spans[spans.len() - 1].clone());
    let written = &line.text[span.clone()];
    if let Some(next) = words(line.text, span.end..line.text.len()).next()
        && is_multiplier(&line.text[next.span.clone()])
    {
        return Err(number_error(
            NumberError::NotWhole,
            line,
            span.start..next.span.end,
        ));
    }
    let mark = if written.contains('.') { '.' } else { ',' };
    // A sheet that gives every number three decimals gives them to the side too.
    let is_decimal = side.ends_with(&format!("{mark}000")) && written.ends_with("000");
    let moves = if is_decimal || !is_ambiguous(written, mark) {
        header.moves
    } else if mark == ',' && line.text[..span.start].contains(';') {
        // Semicolons part the numbers where the comma is the decimal mark.
        return Err(number_error(NumberError::Ambiguous, line, span));
    } else {
        read_number(written).map_err(|error| number_error(error, line, span))?
    };
    match moves {
        ..=MAX_MOVES => Ok(moves),
        _ => Err(line.error(Cause::TooManyMoves)),
    }
}

fn cells_after(line: &Line, header: Header) -> Result<Vec<u8>, ReadError> {
    let mut cells = Vec::new();
    append_spaced(line, header.len(), &mut cells)?;
    if cells.len() != header.area() {
        let (found, expected) = (cells.len(), header.area());
        return Err(line.error(Cause::CellCount { found, expected }));
    }
    Ok(cells)
}

fn cells_below(block: &Block, header: Header) -> Result<Vec<u8>, ReadError> {
    let Some(first) = block.rows.first() else {
        return Err(missing_rows(block, header));
    };
    let mut cells = Vec::new();
    if header.rules == Rules::Codetree && has_empty_field(&block.top, first) {
        return Err(block.top.error(Cause::HeaderGap));
    }
    if first.width() == header.area() {
        append_row(first, first, header.area(), &mut cells)?;
        return Ok(cells);
    }
    if header.lacks_moves(first) {
        return Err(block.top.error(Cause::MovesMissing));
    }
    if first.width() != header.cols && first.width() == header.rows && first.is_all_numbers() {
        let (found, expected) = (first.width(), header.cols);
        let swapped = first.error(Cause::MaybeSwapped { found, expected });
        return Err(mistyped_end(first, header.cols).unwrap_or(swapped));
    }
    for row in &block.rows {
        append_row(row, first, header.cols, &mut cells)?;
    }
    if block.rows.len() < header.rows {
        return Err(missing_rows(block, header));
    }
    let expected = header.rows;
    match &block.extra_row {
        Some(extra) => Err(extra.error(Cause::ExtraRow { expected })),
        None => Ok(cells),
    }
}

/// Whether a spreadsheet's header has an empty cell before or between its numbers. The two that are
/// left would pass for Codetree's.
fn has_empty_field(header: &Line, first_row: &Line) -> bool {
    let empty_fields = |line: &Line| {
        let fields = line.text[..line.core.end].split([',', ';']);
        fields
            .take(3)
            .filter(|field| field.trim().is_empty())
            .count()
    };
    empty_fields(header) > empty_fields(first_row)
}

fn grid(block: &Block) -> Result<Board, ReadError> {
    let (first, cols) = (&block.top, block.top.width());
    let mut cells = Vec::new();
    for (index, row) in block.rows.iter().enumerate() {
        if cols > MAX_SIDE || index == MAX_SIDE {
            return Err(row.error(Cause::TooLarge));
        }
        append_row(row, first, cols, &mut cells)?;
    }
    Board::new(block.rows.len(), cols, cells).map_err(size_error(first))
}

/// Appends the `expected` cells of `row`. It may lack spaces only if the `first` row does.
fn append_row(
    row: &Line,
    first: &Line,
    expected: usize,
    cells: &mut Vec<u8>,
) -> Result<(), ReadError> {
    check_numbers(row)?;
    let start = cells.len();
    if row.is_unspaced() && first.is_unspaced() {
        append_unspaced(row, cells)?;
    } else {
        append_spaced(row, 0, cells)?;
    }
    let found = cells.len() - start;
    if found == expected {
        return Ok(());
    }
    Err(mistyped_end(row, expected).unwrap_or(row.error(Cause::CellCount { found, expected })))
}

/// Appends the line's numbers, after the first `skipped`.
fn append_spaced(line: &Line, skipped: usize, cells: &mut Vec<u8>) -> Result<(), ReadError> {
    if let Some(tidy) = tidy_cells(line.text[line.core.clone()].as_bytes()) {
        cells.extend(tidy.skip(skipped));
        return Ok(());
    }
    for word in line.words().skip(skipped) {
        match word.number {
            Some(cell @ 1..=9) => cells.push(cell as u8),
            _ => {
                return Err(word_error(Cause::NotACell, line, word.span));
            }
        }
    }
    Ok(())
}

fn append_unspaced(line: &Line, cells: &mut Vec<u8>) -> Result<(), ReadError> {
    let digits = line.leading_digits();
    if let Some(zero) = memchr::memchr(b'0', digits) {
        let at = line.core.start + zero;
        return Err(word_error(Cause::NotACell, line, at..at + 1));
    }
    cells.extend(digits.iter().map(|digit| digit - b'0'));
    Ok(())
}

fn check_numbers(line: &Line) -> Result<(), ReadError> {
    if !line.is_all_numbers()
        && let Some(word) = line.words().find(|word| word.number.is_none())
    {
        let error = read_number(&line.text[word.span.clone()]).err();
        return Err(number_error(
            error.unwrap_or(NumberError::NotWhole),
            line,
            word.span,
        ));
    }
    // The core ends at a digit, but the letters in `100O`, `1천` or `10³` belong to the number.
    let is_attached = |c: char| c.is_alphanumeric() || matches!(c, '^' | '%');
    let rest = line.text[line.core.end..].trim_start_matches(is_attached);
    let end = line.text.len() - rest.len();
    if end > line.core.end
        && let Some(last) = line.words().last()
        && value(&line.text[last.span.start..end]) == Err(NumberError::NotWhole)
    {
        return Err(number_error(
            NumberError::NotWhole,
            line,
            last.span.start..end,
        ));
    }
    Ok(())
}

fn number_error(error: NumberError, line: &Line, span: Range<usize>) -> ReadError {
    let cause = match error {
        NumberError::Ambiguous => Cause::AmbiguousNumber,
        NumberError::NotWhole | NumberError::TooLarge => Cause::NotANumber,
    };
    word_error(cause, line, span)
}

/// For a short row: words at its ends that stand exactly in the place of the missing cells.
fn mistyped_end(row: &Line, expected: usize) -> Option<ReadError> {
    let outside = || {
        let before = words(row.text, 0..row.core.start).map(|word| word.span);
        let after = words(row.text, row.core.end..row.text.len()).map(|word| word.span);
        let is_comment = |word: &Range<usize>| row.text[word.clone()].starts_with(['#', '/']);
        let is_label = |word: &Range<usize>| row.text[word.clone()].ends_with([':', '=']);
        before
            .filter(move |word| !is_label(word))
            .chain(after.take_while(move |word| !is_comment(word)))
            .filter(|word| has_letters(&row.text[word.clone()]))
    };
    let word = outside().next()?;
    let fills_the_row = !row.is_bracketed && row.width() + outside().count() == expected;
    fills_the_row.then(|| word_error(Cause::NotANumber, row, word))
}

/// Names a row of words that stands among the rows, or else the line where the rows stop.
fn missing_rows(block: &Block, header: Header) -> ReadError {
    let last = block.rows.last().unwrap_or(&block.top);
    let cause = Cause::MissingRows {
        found: block.rows.len(),
        expected: header.rows,
    };
    row_of_words_below(last, header.cols)
        .or_else(|| row_of_words_below(&block.top, header.cols))
        .unwrap_or_else(|| last.error(cause))
}

/// The error for the line directly below `line`, if it is laid out as a row but has letters.
fn row_of_words_below(line: &Line, cols: usize) -> Option<ReadError> {
    let (text, _) = split_line(line.below);
    let all_words = || words(text, 0..text.len()).map(|word| word.span);
    let width = match line.is_unspaced() {
        true => text.trim().chars().count(),
        false => all_words().count(),
    };
    if width != cols || line.is_bracketed {
        return None;
    }
    let word = all_words().find(|word| has_letters(&text[word.clone()]))?;
    let cause = Cause::NotANumber(quoted(&text[word.clone()]));
    Some(ReadError::at(cause, line.number + 1, text, word))
}

fn word_error(cause: fn(String) -> Cause, line: &Line, span: Range<usize>) -> ReadError {
    ReadError::at(
        cause(quoted(&line.text[span.clone()])),
        line.number,
        line.text,
        span,
    )
}

fn quoted(word: &str) -> String {
    printable(&word[..word.floor_char_boundary(QUOTED_BYTES)])
}

fn size_error(line: &Line) -> impl Fn(BoardError) -> ReadError {
    |error| match error {
        BoardError::TooSmall => line.error(Cause::TooSmall),
        _ => line.error(Cause::TooLarge),
    }
}
