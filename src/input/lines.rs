//! What a line of numbers is: only digits and separators between its first and its last digit.

use std::ops::Range;

use super::{Cause, ReadError};
use crate::solver::Board;

/// How much of a stray word an error quotes.
const QUOTED_CHARS: usize = 24;

/// What stands between a line and the previous one that had a digit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    pub blank_lines: usize,
    pub worded_lines: usize,
}

/// A line that has a digit, or one bracketed group of such a line.
#[derive(Debug)]
pub struct Line<'a> {
    number: usize,
    text: &'a str,
    /// From the first digit to the last.
    core: Range<usize>,
    pub gap: Gap,
    /// One for each word of the core. Anything over 254, or not a number, is 255.
    pub values: Vec<u8>,
    /// The first word of the core that is not a number.
    pub stray: Option<Range<usize>>,
    pub bracketed: bool,
    /// Whether letters stand before or after the core.
    pub worded: bool,
}

fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

fn is_separator(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b',' | b';' | b'|' | b'"' | b'\'') || is_bracket(byte)
}

fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn words(text: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (&text.as_bytes()[..within.end], within.start);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|&byte| !is_separator(byte))?;
        at = bytes[start..]
            .iter()
            .position(|&byte| is_separator(byte))
            .map_or(bytes.len(), |length| start + length);
        Some(start..at)
    })
}

fn value(word: &[u8]) -> Option<u64> {
    word.iter().try_fold(0_u64, |sum, byte| {
        byte.is_ascii_digit().then(|| {
            sum.saturating_mul(10)
                .saturating_add(u64::from(byte - b'0'))
        })
    })
}

/// Nearly all of a large file is single digits with one space between them, so that has a loop of
/// its own that vectorises.
fn single_digits(core: &[u8]) -> Option<Vec<u8>> {
    let (pairs, [last]) = core.as_chunks::<2>() else {
        return None;
    };
    let digit = |pair: &[u8; 2]| u16::from_le_bytes(*pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
    (pairs.iter().map(digit).fold(0, u16::max) <= 9).then(|| {
        let mut values = Vec::with_capacity(pairs.len() + 1);
        values.extend(pairs.iter().map(|pair| digit(pair) as u8));
        values.push(last - b'0');
        values
    })
}

/// From the first digit to the last, leaving out a label (`Case 1:`) and a comment (`// row 2`).
fn core_of(text: &str) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let digit_from = |from: usize| Some(from + bytes[from..].iter().position(u8::is_ascii_digit)?);
    let mut start = digit_from(0)?;
    let comment = memchr::memchr2_iter(b'#', b'/', &bytes[start..])
        .map(|at| start + at)
        .find(|&at| bytes[at] == b'#' || matches!(bytes.get(at + 1), Some(b'/' | b'*')));
    let end = bytes[..comment.unwrap_or(bytes.len())]
        .iter()
        .rposition(u8::is_ascii_digit)?
        + 1;
    if has_letters(&text[..start])
        && let Some(label) = memchr::memrchr2(b':', b'=', &bytes[start..end])
    {
        start = digit_from(start + label)?;
    }
    // A sign or a subscript belongs to the first word, which is then no number.
    match bytes[..start] {
        [.., name, b'['] if name.is_ascii_alphabetic() => Some(start - 2..end),
        [.., b'-' | b'.'] => Some(start - 1..end),
        _ => Some(start..end),
    }
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, gap: Gap) -> Option<Self> {
        let core = core_of(text)?;
        let (before, after) = (&text[..core.start], &text[core.end..]);
        let mut stray = None;
        let values = single_digits(&text.as_bytes()[core.clone()]).unwrap_or_else(|| {
            let small = |word: Range<usize>| {
                let value = value(&text.as_bytes()[word.clone()]);
                if value.is_none() {
                    stray.get_or_insert(word);
                }
                value
                    .and_then(|value| value.try_into().ok())
                    .unwrap_or(u8::MAX)
            };
            words(text, core.clone()).map(small).collect()
        });
        let (bracketed, worded) = (
            before.bytes().any(is_bracket),
            has_letters(before) || has_letters(after),
        );
        Some(Self {
            number,
            text,
            core,
            gap,
            values,
            stray,
            bracketed,
            worded,
        })
    }

    /// Nothing but comment marks and separators stands around the numbers.
    pub fn is_plain(&self) -> bool {
        !self.worded && !self.bracketed
    }

    /// The first numbers, in full.
    pub fn head(&self) -> [u64; 3] {
        let mut numbers =
            words(self.text, self.core.clone()).map(|word| value(self.text[word].as_bytes()));
        std::array::from_fn(|_| numbers.next().flatten().unwrap_or_default())
    }

    /// One run of digits, which may be a row written without spaces.
    pub fn is_unspaced(&self) -> bool {
        self.values.len() == 1 && self.stray.is_none() && self.core.len() > 1
    }

    /// A row, or a row with a slip in it: at least half of its words are single digits.
    pub fn resembles_row(&self) -> bool {
        let digits = self.values.iter().filter(|&&value| value < 10).count();
        self.values.len() > 1 && digits * 2 >= self.values.len()
    }

    pub fn is_row(&self) -> bool {
        self.values.len() > 1 && Board::are_cells(&self.values)
    }

    /// How many cells the line holds if it is a row.
    pub fn width(&self) -> usize {
        if self.values.len() == 1 {
            self.core.len()
        } else {
            self.values.len()
        }
    }

    /// Appends the line's numbers, after the first `skip`, if they are all cells.
    pub fn append_cells(&self, skip: usize, cells: &mut Vec<u8>) -> Result<(), ReadError> {
        self.check_numbers()?;
        let start = cells.len();
        if self.is_unspaced() {
            cells.extend(
                self.text[self.core.clone()]
                    .bytes()
                    .map(|digit| digit - b'0'),
            );
        } else {
            cells.extend(&self.values[skip..]);
        }
        if Board::are_cells(&cells[start..]) {
            return Ok(());
        }
        let bad = cells[start..]
            .iter()
            .take_while(|&&cell| Board::are_cells(&[cell]))
            .count();
        let span = if self.is_unspaced() {
            self.core.start + bad..self.core.start + bad + 1
        } else {
            words(self.text, self.core.clone())
                .nth(skip + bad)
                .unwrap_or(self.core.clone())
        };
        Err(self.word_error(Cause::NotACell, span))
    }

    pub fn check_numbers(&self) -> Result<(), ReadError> {
        self.stray
            .clone()
            .map_or(Ok(()), |span| Err(self.word_error(Cause::NotANumber, span)))
    }

    /// For a row that is one cell short: a lone letter at either end, typed in that cell's place.
    pub fn mistyped_end(&self) -> Option<ReadError> {
        let mut outside = words(self.text, 0..self.core.start)
            .chain(words(self.text, self.core.end..self.text.len()));
        let span = outside.find(|word| has_letters(&self.text[word.clone()]))?;
        (self.text[span.clone()].chars().count() == 1)
            .then(|| self.word_error(Cause::NotANumber, span))
    }

    fn word_error(&self, cause: fn(String) -> Cause, span: Range<usize>) -> ReadError {
        let word = self.text[span.clone()].chars().take(QUOTED_CHARS).collect();
        ReadError::at(cause(word), self.number, self.text, span)
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError::at(cause, self.number, self.text, self.core.clone())
    }
}

/// The lines of a text that have a digit.
pub struct Lines<'a> {
    rest: &'a str,
    /// What is left of the current line after a bracketed group.
    groups: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            groups: "",
            number: 0,
        }
    }

    fn next_line(&mut self) -> &'a str {
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (line, rest) = self.rest.split_at(end);
        self.rest = rest
            .strip_prefix("\r\n")
            .or(rest.get(1..))
            .unwrap_or_default();
        self.number += 1;
        line
    }
}

/// Splits after the first bracket that closes a group of several numbers, so that `[[1, 2], [3, 4]]`
/// is two rows and `[1][2]` is one.
fn split_group(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut from = 0;
    for close in memchr::memchr3_iter(b']', b'}', b')', bytes) {
        let open =
            memchr::memrchr3(b'[', b'{', b'(', &bytes[from..close]).map_or(close, |at| from + at);
        if words(text, open..close)
            .filter(|word| value(&bytes[word.clone()]).is_some())
            .nth(1)
            .is_some()
        {
            let (group, rest) = text.split_at(close + 1);
            let more = rest
                .bytes()
                .find(|&byte| !is_separator(byte))
                .is_some_and(|byte| byte.is_ascii_digit());
            if more {
                return (group, rest);
            }
        }
        from = close;
    }
    (text, "")
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = Gap::default();
        while !self.groups.is_empty() || !self.rest.is_empty() {
            let line = if self.groups.is_empty() {
                self.next_line()
            } else {
                self.groups
            };
            let text;
            (text, self.groups) = split_group(line);
            match Line::new(self.number, text, gap) {
                Some(line) => return Some(line),
                None if has_letters(text) => gap.worded_lines += 1,
                None => gap.blank_lines += 1,
            }
        }
        None
    }
}
