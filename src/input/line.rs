//! One line that has a digit: where its numbers are, and how much it looks like a row.

use std::ops::Range;

use super::comments::Comment;
use super::error::{Cause, ReadError};
use super::words::{
    Word, has_letters, is_separator, starts_with_missing_value, tidy_cells, word_around, words,
};

/// What stands between a line and the previous one that had a digit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    pub blank_lines: u32,
    pub worded_lines: u32,
}

/// How many words of each kind a line's core has. Each kind is part of the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    words: u32,
    numbers: u32,
    /// The numbers 0 to 9.
    digits: u32,
    /// The numbers 1 to 9.
    cells: u32,
}

/// A line that has a digit, or one bracketed group of such a line.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The part of `text` from its first number to its last.
    pub core: Range<usize>,
    pub counts: Counts,
    /// Whether letters stand before or after the numbers.
    pub is_worded: bool,
    /// Whether a bracket opens before the numbers.
    pub is_bracketed: bool,
    pub gap: Gap,
    pub comment: Comment,
    /// All of the input below this line.
    pub below: &'a str,
}

impl Counts {
    pub fn of(core: &str) -> Self {
        let mut counts = Self::default();
        if tidy_cells(core.as_bytes()).is_some() {
            let words = core.len().div_ceil(2) as u32;
            return Self {
                words,
                numbers: words,
                digits: words,
                cells: words,
            };
        }
        for word in words(core, 0..core.len()) {
            counts.words += 1;
            if let Some(number) = word.number {
                counts.numbers += 1;
                counts.digits += u32::from(number <= 9);
                counts.cells += u32::from((1..=9).contains(&number));
            }
        }
        counts
    }
}

/// From the first number to the last, leaving out a label (`Case 1:`) and a comment (`// row 2`).
pub fn core_of(text: &str) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let digit_from = |from: usize| Some(from + bytes[from..].iter().position(u8::is_ascii_digit)?);
    let mut start = digit_from(0)?;
    let comment = comment_start(bytes, start);
    let end = bytes[..comment].iter().rposition(u8::is_ascii_digit)? + 1;
    if has_letters(&text[..start])
        && let Some(label_end) = memchr::memrchr2(b':', b'=', &bytes[start..end])
    {
        start = digit_from(start + label_end)?;
    }
    // A sign or a subscript belongs to the first word, which is then no number.
    match bytes[..start] {
        [.., name, b'['] if name.is_ascii_alphabetic() => start -= 2,
        [.., b'-' | b'.'] => start -= 1,
        _ => {}
    }
    Some(with_missing_values(&bytes[..comment], start..end))
}

/// Where a comment begins after the byte `from`, or else the end.
fn comment_start(bytes: &[u8], from: usize) -> usize {
    let opens_comment = |&at: &usize| match bytes[at..] {
        [b'#', b'A'..=b'Z', ..] => !starts_with_missing_value(&bytes[at..]),
        [b'#', ..] | [b'/', b'/' | b'*', ..] => true,
        _ => false,
    };
    memchr::memchr2_iter(b'#', b'/', &bytes[from..])
        .map(|at| from + at)
        .find(opens_comment)
        .unwrap_or(bytes.len())
}

/// Widens `core` over a `#N/A` or `NaN` at either end, which stands in a number's place.
fn with_missing_values(bytes: &[u8], mut core: Range<usize>) -> Range<usize> {
    let is_word = |&byte: &u8| !is_separator(byte);
    let missing_value = |index: usize| {
        let word = word_around(bytes, index);
        starts_with_missing_value(&bytes[word.clone()]).then_some(word)
    };
    let before = bytes[..core.start].iter().rposition(is_word);
    if let Some(word) = before.and_then(missing_value) {
        core = word.start..core.end.max(word.end);
    }
    let after = bytes[core.end..].iter().position(is_word);
    if let Some(word) = after.and_then(|at| missing_value(core.end + at)) {
        core.end = word.end;
    }
    core
}

impl Line<'_> {
    /// How many words the core has, numbers or not.
    pub fn len(&self) -> usize {
        self.counts.words as usize
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        words(self.text, self.core.clone())
    }

    /// The first numbers, with 0 for a word that is not one.
    pub fn first_numbers<const COUNT: usize>(&self) -> [u64; COUNT] {
        let (mut numbers, mut words) = ([0; COUNT], self.words());
        for number in &mut numbers {
            *number = words.next().and_then(|word| word.number).unwrap_or(0);
        }
        numbers
    }

    pub fn is_all_numbers(&self) -> bool {
        self.counts.numbers == self.counts.words
    }

    pub fn is_all_digits(&self) -> bool {
        self.counts.digits == self.counts.words
    }

    /// Whether a word of the core is one such as `#N/A`.
    pub fn has_missing_value(&self) -> bool {
        let is_missing = |word: Word| starts_with_missing_value(&self.text.as_bytes()[word.span]);
        self.words().any(is_missing)
    }

    /// Nothing but comment marks and separators stands around the numbers.
    pub fn is_bare(&self) -> bool {
        !self.is_worded && !self.is_bracketed
    }

    /// Several numbers, each from 1 to 9.
    pub fn is_row(&self) -> bool {
        self.len() > 1 && self.counts.cells == self.counts.words
    }

    /// A row, or a row with a slip in it: at least half of its words are single digits.
    pub fn resembles_row(&self) -> bool {
        self.len() > 1 && self.counts.digits * 2 >= self.counts.words
    }

    /// One run of digits, which may be a row written without spaces.
    pub fn is_unspaced(&self) -> bool {
        self.len() == 1 && self.is_all_numbers() && self.leading_digits().len() > 1
    }

    /// The digits that the core starts with.
    pub fn leading_digits(&self) -> &[u8] {
        let core = self.text[self.core.clone()].as_bytes();
        &core[..core.iter().take_while(|byte| byte.is_ascii_digit()).count()]
    }

    /// How many cells the line holds if it is a row.
    pub fn width(&self) -> usize {
        match self.len() {
            1 if self.is_all_numbers() => self.leading_digits().len(),
            1 => self.core.len(),
            words => words,
        }
    }

    /// A line of a table of directions, such as `0 1 0 -1`.
    pub fn is_step_list(&self) -> bool {
        let words = || self.words().map(|word| &self.text[word.span]);
        !self.is_all_numbers() && words().all(|word| matches!(word, "0" | "1" | "-1"))
    }

    /// The numbers 1 to 6, once each.
    pub fn is_face_list(&self) -> bool {
        self.len() == 6 && {
            let faces: [u64; 6] = self.first_numbers();
            (1..=6).all(|face| faces.contains(&face))
        }
    }

    /// Whether only blank lines stand between this line and `above`, and no comment begins or ends.
    pub fn follows(&self, above: &Line) -> bool {
        self.gap.worded_lines == 0 && self.comment == above.comment
    }

    /// Whether this line could be a later row of the board that begins with `first`. The rows of a
    /// board are all spaced or all unspaced, which tells a row from a recorded answer.
    pub fn could_continue(&self, first: &Line) -> bool {
        if !self.follows(first) {
            false
        } else if first.is_unspaced() {
            self.len() == 1 && self.core.len() > 1 && !self.is_worded
        } else {
            self.resembles_row() || (self.len() == first.width() && !self.is_worded)
        }
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError::at(cause, self.number, self.text, self.core.clone())
    }
}
