//! One line that lists numbers: where they are, and what stands around them.

use std::ops::Range;

use super::error::ReadError;
use super::words::{Word, starts_with_missing_value, tidy_cells, words};
use crate::lang::Lang;

/// A line that lists numbers, or one bracketed group of such a line.
#[derive(Clone, Default)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub comment: Comment,
    /// How many lines of prose or code stand above this line in the whole text.
    pub texts_above: usize,
    pub text: &'a str,
    /// The part of `text` from its first number to its last.
    pub core: Range<usize>,
    /// How many words the core has, and how many of them are numbers, 0 to 9, and 1 to 9.
    pub len: usize,
    pub numbers: usize,
    pub digits: usize,
    pub cells: usize,
    /// Whether letters stand before or after the core.
    pub is_worded: bool,
    /// Whether a bracket opens before the core.
    pub is_bracketed: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comment {
    #[default]
    None,
    /// After `#` or `//`.
    Line,
    /// In the block comment that opens on the line of this number.
    Block(usize),
}

impl<'a> Line<'a> {
    /// Fills in the numbers of `text`. `None` if `text` has none, or only mentions some.
    pub fn listing(mut self, text: &'a str) -> Option<Self> {
        let core = core_of(text)?;
        let (before, after) = (&text[..core.start], &text[core.end..]);
        // The letters of `i64`, `100O` or `1천` belong to the number, and so does a sign.
        let is_prefix = |c: char| c.is_ascii_alphabetic() || matches!(c, '-' | '.');
        let is_suffix = |c: char| c.is_alphanumeric() || matches!(c, '^' | '%');
        let name = before.strip_suffix('[').filter(|s| s.ends_with(is_prefix));
        let start = name.unwrap_or(before).trim_end_matches(is_prefix).len();
        self.core = start..text.len() - after.trim_start_matches(is_suffix).len();
        self.text = text;
        self.is_worded =
            before.contains(char::is_alphabetic) || after.contains(char::is_alphabetic);
        self.is_bracketed = before.contains(['[', '{', '(']);
        if tidy_cells(self.written()).is_some() {
            self.len = self.core.len().div_ceil(2);
            (self.numbers, self.digits, self.cells) = (self.len, self.len, self.len);
            return Some(self);
        }
        for word in self.words() {
            self.len += 1;
            self.numbers += usize::from(word.number.is_some());
            self.digits += usize::from(matches!(word.number, Some(0..=9)));
            self.cells += usize::from(matches!(word.number, Some(1..=9)));
        }
        let is_list = self.len > 1 || before.ends_with(['"', '\'', '`']);
        ((is_list && self.numbers * 2 >= self.len) || !self.is_worded).then_some(self)
    }

    pub fn written(&self) -> &'a str {
        &self.text[self.core.clone()]
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        words(self.text, self.core.clone())
    }

    /// The word at `index` as the side of a board, or 0 if it is not a number.
    pub fn side(&self, index: usize) -> usize {
        let number = self.words().nth(index).and_then(|word| word.number);
        usize::try_from(number.unwrap_or(0)).unwrap_or(usize::MAX)
    }

    pub fn is_code(&self) -> bool {
        self.is_worded || self.is_bracketed
    }

    /// Numbers alone on their line, outside any comment.
    pub fn is_bare(&self) -> bool {
        !self.is_code() && self.comment == Comment::None
    }

    /// Several numbers, each from 1 to 9.
    pub fn is_row(&self) -> bool {
        self.len > 1 && self.cells == self.len
    }

    /// A row, or a row with a slip in it: at least half of its words are single digits.
    pub fn resembles_row(&self) -> bool {
        self.len > 1 && self.digits * 2 >= self.len
    }

    /// Whether this is a row of `cols` cells, with or without spaces.
    pub fn fits(&self, cols: usize) -> bool {
        self.width() == cols && (self.is_row() || self.len == 1)
    }

    /// How many cells the line holds if it is a row. A spreadsheet may write `2251` as `2251.0`.
    pub fn width(&self) -> usize {
        let digits = || self.written().find('.').unwrap_or(self.written().len());
        if self.len == 1 { digits() } else { self.len }
    }

    /// A line of a table of directions, such as `0 1 0 -1`.
    pub fn is_step_list(&self) -> bool {
        self.numbers < self.len && self.words().all(|it| matches!(it.text, "0" | "1" | "-1"))
    }

    /// The numbers 1 to 6, once each.
    pub fn is_face_list(&self) -> bool {
        self.len == 6 && (1..=6).all(|face| self.words().any(|word| word.number == Some(face)))
    }

    /// Whether no prose or code, and no edge of a comment, stands between `above` and this line.
    pub fn follows(&self, above: &Line) -> bool {
        self.texts_above == above.texts_above && self.comment == above.comment
    }

    /// Whether not even an empty line or a comment stands between `above` and this line.
    pub fn touches(&self, above: &Line) -> bool {
        self.follows(above) && self.number <= above.number + 1
    }

    pub fn error<T: Into<String>>(&self, cause: impl Fn(Lang) -> T) -> ReadError {
        ReadError::new(cause).at(self.number, self.text, self.core.clone())
    }
}

/// From the first digit to the last, without a label (`Case 1:`) and with any `#N/A` beside them.
fn core_of(text: &str) -> Option<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut core = text.find(is_digit)?..text.rfind(is_digit)? + 1;
    let has_label = text[..core.start].contains(char::is_alphabetic);
    if has_label && let Some(label_end) = text[..core.end].rfind([':', '=']) {
        core.start = label_end + text[label_end..].find(is_digit)?;
    }
    if has_label || !text[core.end..].trim().is_empty() {
        for word in words(text, 0..text.len()).filter(|it| starts_with_missing_value(it.text)) {
            core = core.start.min(word.span.start)..core.end.max(word.span.end);
        }
    }
    Some(core)
}
