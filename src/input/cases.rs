//! Goes through the blocks of a text, and collects its cases and its notes.

use std::{collections::HashSet, ops::RangeInclusive};

use super::block::{Block, Role, role_of, starts_with_net};
use super::case::Case;
use super::cells::case_of;
use super::decode::GUESSED_BYTES;
use super::error::ReadError;
use super::lines::{Line, lines, rules_lines};
use crate::lang::Lang;
use crate::solver::{MAX_SIDE, Rules};
use crate::source::Language;

pub const MAX_CASES: usize = 100_000;
/// How many lines a block can look ahead. Only twice as many are in memory at once.
const LINES_AHEAD: usize = 3 * MAX_SIDE;

#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    /// Never empty.
    pub cases: Vec<Case>,
    /// Numbers that were taken for a note, such as a sketch of the die or a table of steps.
    pub skipped: Vec<Found>,
}

/// The lines of a block, and what they are when read as a case.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub lines: RangeInclusive<usize>,
    pub read: Result<Case, ReadError>,
}

pub fn find(text: &str) -> Result<Reading, ReadError> {
    let is_program = Language::guess(&text[..text.floor_char_boundary(GUESSED_BYTES)]).is_some();
    let [mut found, mut skipped, tables] = cases_notes_and_tables(text, is_program)?;
    // With no sure header, a note may be what the user meant, or failing that a table in code.
    let has_header = |it: &Found| it.read.as_ref().is_ok_and(|case| case.moves().is_some());
    if !found.iter().any(has_header) {
        found.append(&mut skipped);
        found.sort_by_key(|it| *it.lines.start());
    }
    let found = if found.is_empty() { tables } else { found };
    if found.is_empty() || (is_program && found.iter().any(|it| it.read.is_err())) {
        return Err(ReadError::new(Lang::input_no_board));
    }
    // A line `# rules: codetree` holds for the case above it, or for all if it is above them all.
    let cases_above = |line| found.partition_point(|it| *it.lines.start() < line);
    let marks: HashSet<usize> = rules_lines(text).map(cases_above).collect();
    let mut cases = Vec::new();
    for (Found { read, .. }, number) in found.into_iter().zip(1..) {
        let rules = (marks.contains(&0) || marks.contains(&number)).then_some(Rules::Codetree);
        cases.push(read.map(|case| case.with_rules(rules.unwrap_or(case.rules())))?);
    }
    Ok(Reading { cases, skipped })
}

fn cases_notes_and_tables(text: &str, is_program: bool) -> Result<[Vec<Found>; 3], ReadError> {
    let [mut cases, mut notes, mut tables]: [Vec<Found>; 3] = Default::default();
    let (mut unread, mut ahead, mut passed) = (lines(text), Vec::new(), 0);
    let mut open_note: Option<Line> = None;
    loop {
        if ahead.is_empty() || passed >= LINES_AHEAD {
            ahead.drain(..std::mem::take(&mut passed));
            ahead.extend(unread.by_ref().take(2 * LINES_AHEAD - ahead.len()));
        }
        let Some(block) = Block::at(&ahead[passed..]) else {
            return Ok([cases, notes, tables]);
        };
        if starts_with_net(&ahead[passed..]) && !block.is_whole() {
            passed += 4;
            continue;
        }
        let (top, index) = (block.top, passed);
        // A block that is not read may hide a case below its header, or on the last line of a grid.
        let is_run = block.header_len == 0 && block.last().is_row() == top.is_row();
        passed += if is_run { block.rows.len().max(1) } else { 1 };
        open_note.take_if(|it| !top.follows(it) || top.len == 1 || top.is_code() || it.is_code());
        let role = role_of(&block, open_note.as_ref(), is_program);
        let list = match (role, notes.last_mut()) {
            (Role::Doubt, _) => return Err(top.error(Lang::input_doubt)),
            (Role::Case, _) => &mut cases,
            (_, Some(note)) if open_note.is_some() => {
                note.lines = *note.lines.start()..=top.number;
                open_note = Some(ahead[index].clone());
                continue;
            }
            (Role::Note, _) => &mut notes,
            (Role::Table, _) => &mut tables,
            (Role::Other, _) => continue,
        };
        let read = case_of(&block);
        open_note = (role == Role::Note && read.is_err()).then(|| ahead[index].clone());
        match &read {
            Ok(_) => passed = index + 1 + block.rows.len(),
            Err(fault) if role == Role::Case => return Err(fault.clone()),
            Err(_) => {}
        }
        let lines = top.number..=ahead[passed - 1].number;
        list.push(Found { lines, read });
        if list.len() > MAX_CASES {
            return Err(top.error(|lang| lang.input_too_many_cases(MAX_CASES)));
        }
    }
}
