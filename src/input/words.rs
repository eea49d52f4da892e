//! The words of a line, and which of them are numbers.

use std::ops::Range;

/// What a spreadsheet or a script writes in a cell that has no value.
#[rustfmt::skip]
const MISSING_VALUES: [&str; 15] = [
    "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!", "#ERROR!",
    "n/a", "NA", "NaN", "inf", "Infinity", "null",
];

pub const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub fn is_separator(byte: u8) -> bool {
    // A table, because every byte of a large input comes through here.
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            let is_mark = matches!(byte, b',' | b';' | b'|' | b'"' | b'\'');
            table[byte as usize] = byte <= b' ' || is_mark || is_bracket(byte);
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub fn has_letters(text: &str) -> bool {
    // Hangul is named because the general test is slow for it.
    text.chars()
        .any(|c| matches!(c, '가'..='힣') || c.is_alphabetic())
}

/// What stands between two separators.
#[derive(Clone, Debug)]
pub struct Word {
    /// Where it is in its line.
    pub span: Range<usize>,
    /// Its value, if it is a whole number. One too large to hold becomes the largest that fits,
    /// which is past every limit.
    pub number: Option<u64>,
}

pub struct Words<'a> {
    bytes: &'a [u8],
    next: usize,
}

/// The words in the part of `text` that `within` marks.
pub fn words(text: &str, within: Range<usize>) -> Words<'_> {
    Words {
        bytes: &text.as_bytes()[..within.end],
        next: within.start,
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    #[inline(always)]
    fn next(&mut self) -> Option<Word> {
        let bytes = self.bytes;
        let mut start = self.next;
        while is_separator(*bytes.get(start)?) {
            start += 1;
        }
        let (leading, digits_end) = read_digits(bytes, start);
        let span = start..word_end(bytes, digits_end);
        let number = if digits_end == span.end {
            Some(leading)
        } else if digits_end > start {
            whole_decimal(leading, &bytes[digits_end..span.end])
        } else {
            None
        };
        self.next = span.end + zeros_after_decimal_comma(bytes, &span);
        Some(Word { span, number })
    }
}

/// The length of the `,0` in `3,0;4,0`, which is how a spreadsheet with a decimal comma writes 3 and 4.
#[inline]
fn zeros_after_decimal_comma(bytes: &[u8], word: &Range<usize>) -> usize {
    let [b',', fraction @ ..] = &bytes[word.end..] else {
        return 0;
    };
    let zeros = fraction.iter().take_while(|&&byte| byte == b'0').count();
    if zeros == 0 {
        return 0;
    }
    let neighbour = fraction.get(zeros).or(bytes[..word.start].last());
    match neighbour {
        Some(b';' | b'\t') => 1 + zeros,
        _ => 0,
    }
}

/// The whole word that the byte at `index` is in.
pub fn word_around(bytes: &[u8], index: usize) -> Range<usize> {
    let separator = bytes[..index].iter().rposition(|&byte| is_separator(byte));
    separator.map_or(0, |at| at + 1)..word_end(bytes, index)
}

fn word_end(bytes: &[u8], mut at: usize) -> usize {
    while bytes.get(at).is_some_and(|&byte| !is_separator(byte)) {
        at += 1;
    }
    at
}

/// The value of the digits that start at `at`, and where they end.
fn read_digits(bytes: &[u8], mut at: usize) -> (u64, usize) {
    let mut value = 0;
    while let Some(&digit @ b'0'..=b'9') = bytes.get(at) {
        value = append_digit(value, digit);
        at += 1;
    }
    (value, at)
}

/// The length of the word that `bytes` start with, if it stands for a missing value.
pub fn missing_value_at_start(bytes: &[u8]) -> Option<usize> {
    if !matches!(bytes.first()?, b'#' | b'n' | b'N' | b'i' | b'I') {
        return None;
    }
    let is_word = |length: usize| bytes.get(length).is_none_or(|&byte| is_separator(byte));
    let starts_with = |name: &str| {
        let start = bytes.get(..name.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    };
    MISSING_VALUES
        .into_iter()
        .find(|name| starts_with(name) && is_word(name.len()))
        .map(str::len)
}

/// The value of `25.0` or `2.5E+01`, as a spreadsheet writes 25. `rest` follows the `leading` digits.
fn whole_decimal(leading: u64, rest: &[u8]) -> Option<u64> {
    let (fraction, rest) = match rest {
        [b'.', after @ ..] if after.first()?.is_ascii_digit() => split_digits(after),
        _ => (&[][..], rest),
    };
    let exponent = match rest {
        [] => 0,
        [b'e' | b'E', b'+', after @ ..] => str::from_utf8(after).ok()?.parse::<u8>().ok()?,
        _ => return None,
    };
    let (before_point, after_point) = fraction.split_at(fraction.len().min(exponent.into()));
    if after_point.iter().any(|&digit| digit != b'0') {
        return None;
    }
    let value = before_point.iter().copied().fold(leading, append_digit);
    let zeros = u32::from(exponent) - before_point.len() as u32;
    Some(value.saturating_mul(10_u64.saturating_pow(zeros)))
}

fn split_digits(bytes: &[u8]) -> (&[u8], &[u8]) {
    let count = bytes.iter().take_while(|b| b.is_ascii_digit()).count();
    bytes.split_at(count)
}

fn append_digit(value: u64, digit: u8) -> u64 {
    let digit = u64::from(digit - b'0');
    value.saturating_mul(10).saturating_add(digit)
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
