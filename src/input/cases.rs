//! Decides, for each block of a text, whether it is a case, a note to skip, or an error.

use std::ops::RangeInclusive;

use super::blocks::{Block, Cursor};
use super::case::Case;
use super::cells::case_of;
use super::error::{Cause, MAX_CASES, ReadError};
use super::opening::{Confidence, Opening};

/// What a text holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Never empty.
    pub cases: Vec<Case>,
    pub skipped: Vec<Skipped>,
}

/// Numbers that were taken for a note, such as a sketch of the die or a table of steps.
#[derive(Debug, PartialEq, Eq)]
pub struct Skipped {
    pub lines: RangeInclusive<usize>,
    /// Why the lines are not a case. `None` is a grid that only lacks a header.
    pub fault: Option<ReadError>,
    /// Whether it starts with a header that agrees with its rows.
    resembles_case: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notes {
    Skip,
    /// Treat them as any other block.
    Read,
}

/// Reads `text` with ever more benefit of the doubt, until something in it is a case or an error.
/// So a table in a program never hides or breaks the case below it.
pub fn find(text: &str) -> Result<Reading, ReadError> {
    let Some(start) = first_possible_opening(text) else {
        return Err(Cause::NoBoard.into());
    };
    let reading = read(start.clone(), Notes::Skip)?;
    if reading.cases.iter().any(|case| case.moves().is_some()) {
        return Ok(reading);
    }
    // With no whole case beside them, the skipped lines may be what the user meant.
    if let Some(broken) = reading.skipped.iter().find(|note| note.resembles_case)
        && let Some(fault) = &broken.fault
    {
        return Err(fault.clone());
    }
    let reading = match (reading.skipped.is_empty(), reading.cases.is_empty()) {
        (false, _) => read(start, Notes::Read)?,
        (true, false) => reading,
        (true, true) => read(start.trusting(), Notes::Read)?,
    };
    if reading.cases.is_empty() {
        return Err(Cause::NoBoard.into());
    }
    Ok(reading)
}

/// No reading needs to look at the lines before this.
fn first_possible_opening(text: &str) -> Option<Cursor<'_>> {
    let mut cursor = Cursor::new(text);
    while cursor.view()?.opening(Confidence::Doubtful).is_none() {
        cursor.advance();
    }
    Some(cursor)
}

fn read(mut cursor: Cursor, notes: Notes) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    while cursor.view().is_some() {
        if cursor.opening().is_none() || is_stray_header(&cursor) {
            cursor.advance();
            continue;
        }
        let start = cursor.clone();
        let Some(block) = cursor.take_block() else {
            break;
        };
        let case = case_of(&block);
        if notes == Notes::Skip && is_note(&block, &case) {
            cursor = start;
            reading.skipped.push(skip(&mut cursor, &block, case.err()));
        } else {
            reading.cases.push(case?);
        }
        if reading.cases.len().max(reading.skipped.len()) > MAX_CASES {
            return Err(block.top.error(Cause::TooManyCases));
        }
    }
    Ok(reading)
}

fn is_note(block: &Block, case: &Result<Case, ReadError>) -> bool {
    match block.opening {
        Opening::Grid => block.is_commented() || block.top.is_step_list(),
        Opening::Header(header) | Opening::OneLine(header) => {
            let is_impossible = header.is_impossible() && block.top.is_all_numbers();
            is_impossible || (block.is_commented() && case.is_err())
        }
    }
}

/// Moves `cursor` from the start of `block` to the end of the note that it begins.
fn skip(cursor: &mut Cursor, block: &Block, fault: Option<ReadError>) -> Skipped {
    let resembles_case = match (block.opening, cursor.view()) {
        (Opening::Header(header), Some(view)) => view.rows_agree_with(header),
        _ => false,
    };
    let first_line = block.top.number;
    Skipped {
        lines: first_line..=cursor.skip_note().unwrap_or(first_line),
        fault,
        resembles_case,
    }
}

/// Whether the next line looks like a header, but has nothing to do with the rows below it. Where a
/// comment begins or ends between the two, they belong together only if they plainly fit.
fn is_stray_header(cursor: &Cursor) -> bool {
    let (Some(view), Some(Opening::Header(header))) = (cursor.view(), cursor.opening()) else {
        return false;
    };
    let Some(row) = view.second.filter(|row| row.comment != view.line.comment) else {
        return false;
    };
    let mut below = cursor.clone();
    below.advance();
    let first_row_fits = row.is_row() && row.len() == header.cols && row.gap.blank_lines == 0;
    is_at_whole_case(below) || !(first_row_fits || is_at_whole_case(cursor.clone()))
}

fn is_at_whole_case(mut cursor: Cursor) -> bool {
    matches!(cursor.opening(), Some(Opening::Header(_)))
        && cursor
            .take_block()
            .is_some_and(|block| case_of(&block).is_ok())
}
