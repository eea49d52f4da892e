//! Decides, for each block of a text, whether it is a case, a note to skip, or an error.

use std::ops::RangeInclusive;

use super::blocks::{Block, Cursor};
use super::case::Case;
use super::cells::case_of;
use super::comments::has_line_comment;
use super::error::{Cause, MAX_CASES, ReadError};
use super::lines::split_line;
use super::opening::Opening;
use crate::solver::Rules;
use crate::source::Language;

/// How much of a text is searched for the signs of a program.
const GUESSED_BYTES: usize = 64 << 10;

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
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notes {
    Skip,
    /// Also skip broken grids and numbers inside code, which in a program are its own data.
    SkipInProgram,
    /// Treat them as any other block.
    Read,
}

/// Reads `text` with ever more benefit of the doubt, until something in it is a case or an error.
/// So a table in a program never hides or breaks the case below it.
pub fn find(text: &str) -> Result<Reading, ReadError> {
    let is_program = Language::guess(&text[..text.floor_char_boundary(GUESSED_BYTES)]).is_some();
    let notes = if is_program {
        Notes::SkipInProgram
    } else {
        Notes::Skip
    };
    let start = Cursor::new(text);
    let reading = read(text, start.clone(), notes)?;
    if reading.cases.iter().any(|case| case.moves().is_some()) {
        return Ok(reading);
    }
    // With no whole case beside them, the skipped lines may be what the user meant.
    let retried = match (reading.skipped.is_empty(), reading.cases.is_empty()) {
        (false, _) => read(text, start, Notes::Read),
        (true, false) => Ok(reading),
        (true, true) => read(text, start.trusting(), Notes::Read),
    };
    match retried {
        Ok(reading) if !reading.cases.is_empty() => Ok(reading),
        Err(error) if !is_program => Err(error),
        _ => Err(Cause::NoBoard.into()),
    }
}

fn read(text: &str, mut cursor: Cursor, notes: Notes) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    let mut first_lines = Vec::new();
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
        if is_note(&block, case.is_err(), &start, notes) {
            cursor = start;
            let lines = block.top.number..=cursor.skip_note().unwrap_or(block.top.number);
            let fault = case.err();
            reading.skipped.push(Skipped { lines, fault });
        } else {
            reading.cases.push(case?);
            first_lines.push(block.top.number);
        }
        if reading.cases.len().max(reading.skipped.len()) > MAX_CASES {
            return Err(block.top.error(Cause::TooManyCases));
        }
    }
    apply_rules_lines(text, &first_lines, &mut reading.cases);
    Ok(reading)
}

fn is_note(block: &Block, is_broken: bool, start: &Cursor, notes: Notes) -> bool {
    match block.opening {
        _ if notes == Notes::Read => false,
        Opening::Grid if is_broken && notes == Notes::SkipInProgram => true,
        Opening::Grid => block.is_commented() || block.top.is_step_list(),
        Opening::Header(header) | Opening::OneLine(header) => {
            let is_impossible = header.is_impossible() && block.top.is_all_numbers();
            let is_meant = || {
                block.top.len() == header.len()
                    && header.is_meant_above(&start.clone().row_widths_below())
            };
            let is_code = notes == Notes::SkipInProgram && !block.top.is_bare();
            is_impossible || ((block.is_commented() || is_code) && is_broken && !is_meant())
        }
    }
}

/// A line `# rules: codetree` holds for the case above it, or for all if it stands above them all.
fn apply_rules_lines(mut text: &str, first_lines: &[usize], cases: &mut [Case]) {
    let (mut number, mut is_marked) = (0, vec![false; cases.len() + 1]);
    while !text.is_empty() {
        let (line, below) = split_line(text);
        (number, text) = (number + 1, below);
        let letters = line.chars().filter(|c| c.is_alphanumeric());
        let letters = letters.map(|c| c.to_ascii_lowercase());
        if letters.eq("rulescodetree".chars()) && has_line_comment(line.as_bytes()) {
            is_marked[first_lines.partition_point(|&first| first < number)] = true;
        }
    }
    for (case, &is_its_own) in cases.iter_mut().zip(&is_marked[1..]) {
        if is_its_own || is_marked[0] {
            *case = case.with_rules(Rules::Codetree);
        }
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
