//! The words of a line, and which of them are numbers.

use std::ops::Range;

use super::number::{NumberError, is_grouped, value};

/// What a spreadsheet or a script writes in a cell that has no value.
#[rustfmt::skip]
const MISSING_VALUES: [&str; 15] = [
    "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!", "#ERROR!",
    "n/a", "NA", "NaN", "inf", "Infinity", "null",
];

pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub fn is_separator(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b',' | b';' | b'|' | b'"' | b'\'') || is_bracket(byte)
}

pub fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// What stands between two separators.
#[derive(Clone, Debug)]
pub struct Word {
    /// Where it is in its line.
    pub span: Range<usize>,
    /// Its value, if it is a whole number. One too large to hold becomes the largest that fits,
    /// which is past every limit. `3.000` is 3 here, which only K needs to doubt.
    pub number: Option<u64>,
}

/// The words in the part of `text` that `within` marks.
pub fn words(text: &str, within: Range<usize>) -> impl Iterator<Item = Word> {
    let (offset, text) = (within.start, &text[within]);
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !is_separator(byte))?;
        end = word_end(bytes, start);
        let mut digits = start..end;
        if let Some(run) = run_with_commas(text, start..end) {
            if has_decimal_comma(text, run.clone()) {
                end = run.end;
            } else if has_thousands_comma(text, run.clone()) {
                (end, digits) = (run.end, run);
            }
        }
        let number = match bytes[digits.clone()] {
            [digit @ b'0'..=b'9'] => Ok(u64::from(digit - b'0')),
            _ => value(&text[digits]),
        };
        Some(Word {
            span: offset + start..offset + end,
            number: number
                .ok()
                .or((number == Err(NumberError::TooLarge)).then_some(u64::MAX)),
        })
    })
}

/// If `word` is the first of several that only commas part, all of them.
fn run_with_commas(text: &str, word: Range<usize>) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let is_at_comma = |at: usize| matches!(bytes[at..], [b',', b'0'..=b'9', ..]);
    if !is_at_comma(word.end) || text[..word.start].ends_with(',') {
        return None;
    }
    let mut run = word;
    while is_at_comma(run.end) {
        run.end = word_end(bytes, run.end + 1);
    }
    Some(run)
}

/// `3,0;4,0` is how a spreadsheet with a decimal comma writes 3 and 4.
fn has_decimal_comma(text: &str, run: Range<usize>) -> bool {
    let fraction = text[run.clone()]
        .split_once(',')
        .map_or("", |parts| parts.1);
    let neighbour = text[run.end..].chars().next();
    let neighbour = neighbour.or(text[..run.start].chars().next_back());
    fraction.bytes().all(|byte| byte == b'0') && matches!(neighbour, Some(';' | '\t'))
}

/// A comma groups thousands where something else parts the line's numbers. So `4 1,100` is two
/// numbers, and so are `4,100` and `4, 1,000`, while `3, 4,100` is three.
fn has_thousands_comma(text: &str, run: Range<usize>) -> bool {
    let number = &text[run.clone()];
    let whole = number
        .split(|c: char| c != ',' && !c.is_ascii_digit())
        .next();
    let is_in_list = text[..run.start].trim_end().ends_with(',') && !number.contains(",0");
    whole.is_some_and(|whole| is_grouped(whole, ',')) && run.len() < text.len() && !is_in_list
}

/// The whole word that the byte at `index` is in.
pub fn word_around(bytes: &[u8], index: usize) -> Range<usize> {
    let separator = bytes[..index].iter().rposition(|&byte| is_separator(byte));
    separator.map_or(0, |at| at + 1)..word_end(bytes, index)
}

fn word_end(bytes: &[u8], from: usize) -> usize {
    let length = bytes[from..].iter().position(|&byte| is_separator(byte));
    length.map_or(bytes.len(), |length| from + length)
}

/// Whether the word that `bytes` start with stands for a missing value.
pub fn starts_with_missing_value(bytes: &[u8]) -> bool {
    MISSING_VALUES.into_iter().any(|name| {
        bytes
            .split_at_checked(name.len())
            .is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(name.as_bytes())
                    && rest.first().is_none_or(|&byte| is_separator(byte))
            })
    })
}

/// The cells of a row that is written as a program writes it: the digits 1 to 9, with one space or
/// one comma between them. Nearly all of a large file is such rows, and these loops vectorise.
pub fn tidy_cells(row: &[u8]) -> Option<impl Iterator<Item = u8>> {
    let (pairs, [last @ b'1'..=b'9']) = row.as_chunks::<2>() else {
        return None;
    };
    let separator = *row.get(1).filter(|&&byte| is_separator(byte))?;
    let one = u16::from_le_bytes([b'1', separator]);
    let above_one = move |pair: &[u8; 2]| u16::from_le_bytes(*pair).wrapping_sub(one);
    let is_tidy = pairs.iter().map(above_one).fold(0, u16::max) < 9;
    let cells = pairs.iter().map(move |pair| above_one(pair) as u8 + 1);
    is_tidy.then(|| cells.chain([last - b'0']))
}
