//! Keeps the lines of a text that list numbers. Empty lines and other comments leave no trace.

use std::ops::Range;

use super::decode::printable;
use super::error::ReadError;
use super::words::{Word, starts_with_missing_value, tidy_cells, words};
use crate::lang::Lang;
use crate::solver::Board;

const BLOCK_MARKS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// A line that lists numbers, or one bracketed group of such a line.
#[derive(Clone, Default)]
pub struct Line<'a> {
    pub number: usize,
    pub comment: Option<Comment>,
    /// How many lines of prose or code stand above. For a line in a comment, titles count too:
    /// those are comments that have a digit and list no numbers, such as `# Sample 2`.
    pub texts_above: usize,
    pub text: &'a str,
    /// The part of `text` from its first number to its last.
    pub core: Range<usize>,
    /// How many words the core has, and how many of them are numbers, 0 to 9, and 1 to 9.
    pub len: usize,
    pub numbers: usize,
    pub digits: usize,
    pub cells: usize,
    /// The first three words as the sides of a board. A word that is not a number gives 0.
    pub sides: [usize; 3],
    /// Whether letters stand before or after the core.
    pub is_worded: bool,
    /// Whether a bracket opens before the core.
    pub is_bracketed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comment {
    /// After `#` or `//`.
    Line,
    /// In the block comment that opens on the line of this number.
    Block(usize),
}

impl<'a> Line<'a> {
    /// Fills in the numbers of `text`. `None` if `text` has none, or only mentions some.
    fn listing(mut self, text: &'a str) -> Option<Self> {
        let core = core_of(text)?;
        let (before, after) = (&text[..core.start], &text[core.end..]);
        // The letters of `i64`, `100O` or `1천` belong to the number, and so does a sign.
        let is_prefix = |c: char| c.is_ascii_alphabetic() || matches!(c, '-' | '.');
        let is_suffix = |c: char| c.is_alphanumeric() || matches!(c, '^' | '%');
        let name = before.strip_suffix('[').filter(|s| s.ends_with(is_prefix));
        let start = name.unwrap_or(before).trim_end_matches(is_prefix).len();
        self.core = start..text.len() - after.trim_start_matches(is_suffix).len();
        self.text = text;
        // Numbers at the start of a string are data, whatever code stands before the string.
        let is_string = before.trim_end_matches('(').ends_with(['"', '\'', '`']);
        let code = if is_string { "" } else { before };
        self.is_worded = code.contains(char::is_alphabetic) || after.contains(char::is_alphabetic);
        self.is_bracketed = code.contains(['[', '{', '(']);
        for (side, word) in self.sides.iter_mut().zip(words(text, self.core.clone())) {
            *side = usize::try_from(word.number.unwrap_or(0)).unwrap_or(usize::MAX);
        }
        if let Some(len) = tidy_cells(self.written()).map(|cells| cells.len()) {
            (self.len, self.numbers, self.digits, self.cells) = (len, len, len, len);
            return Some(self);
        }
        for word in self.words() {
            self.len += 1;
            self.numbers += usize::from(word.number.is_some());
            self.digits += usize::from(matches!(word.number, Some(0..=9)));
            self.cells += usize::from(matches!(word.number, Some(1..=9)));
        }
        let is_list = (self.len > 1 || is_string) && self.numbers * 2 >= self.len;
        // `9 l` is a row of two cells, one of them mistyped.
        let bytes = text.trim_matches(|c: char| !c.is_alphanumeric()).as_bytes();
        let is_slip = self.cells == 1 && matches!(bytes, [_, b' ' | b',' | b'\t', _]);
        (is_list || is_slip || !self.is_worded).then_some(self)
    }

    pub fn written(&self) -> &'a str {
        &self.text[self.core.clone()]
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'a>> + Clone + use<'a> {
        words(self.text, self.core.clone())
    }

    /// The rows and columns that the first `header_len` words name, if a board can have them.
    pub fn size(&self, header_len: usize) -> Option<(usize, usize)> {
        let (rows, cols) = (self.sides[0], self.sides[header_len.checked_sub(2)?]);
        Board::check_size(rows, cols).ok().map(|()| (rows, cols))
    }

    /// Whether the first `header_len` words name `cells` cells, give or take a row.
    pub fn names_about(&self, cells: usize, header_len: usize) -> bool {
        (self.size(header_len)).is_some_and(|(rows, cols)| cells.abs_diff(rows * cols) <= cols)
    }

    pub fn is_code(&self) -> bool {
        self.is_worded || self.is_bracketed
    }

    /// Numbers alone on their line, outside any comment.
    pub fn is_bare(&self) -> bool {
        !self.is_code() && self.comment.is_none()
    }

    /// Several numbers, each from 1 to 9.
    pub fn is_row(&self) -> bool {
        self.len > 1 && self.cells == self.len
    }

    /// A row, perhaps with a slip: half of its words are single digits, and none is an arrow.
    pub fn resembles_row(&self) -> bool {
        let has_arrow = self.numbers < self.len && self.written().contains(['>', '→', '↔']);
        self.len > 1 && self.digits * 2 >= self.len && !has_arrow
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

    /// The die's six faces, counted from 0 or 1, or the four around the die, as in `4 1 3 6`.
    pub fn is_face_list(&self) -> bool {
        let has = |face| self.words().any(|word| word.number == Some(face));
        let has_all = |first| (first..first + 6).filter(|&face| has(face)).count() == self.len;
        let has_pairs = || (1..=3).all(|face| has(face) == has(7 - face));
        let is_ring = self.len == 4 && self.is_row() && self.sides[0] + self.sides[2] == 7;
        ((is_ring && has_pairs()) || self.len == 6) && (has_all(1) || has_all(0))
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
        let error = ReadError::new(|lang| lang.at_line(self.number, &cause(lang).into()));
        error.at(self.number, self.text, self.core.clone())
    }

    /// An error that points at one word of the line.
    pub fn word_error(&self, word: &Word, cause: fn(Lang, &str) -> String) -> ReadError {
        let quoted = printable(&format!("{:.60}", word.text));
        let error = self.error(|lang| cause(lang, &quoted));
        error.at(self.number, self.text, word.span.clone())
    }
}

/// From the first digit to the last, without a label (`Case 1:`) and with any `#N/A` beside them.
fn core_of(text: &str) -> Option<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut core = text.find(is_digit)?..text.rfind(is_digit)? + 1;
    let has_label = text[..core.start].contains(char::is_alphabetic);
    // The sizes in `int next[4][6] = {` are part of a label.
    if has_label && text[core.end..].starts_with("] =") {
        return None;
    } else if has_label && let Some(label_end) = text[..core.end].rfind([':', '=']) {
        core.start = label_end + text[label_end..].find(is_digit)?;
    }
    if has_label || text[core.end..].contains(|c: char| c.is_alphabetic() || c == '!') {
        for word in words(text, 0..text.len()).filter(|it| starts_with_missing_value(it.text)) {
            core = core.start.min(word.span.start)..core.end.max(word.span.end);
        }
    }
    Some(core)
}

fn numbered(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().flat_map(|line| line.split('\r')).zip(1..)
}

/// The numbers of the lines `# rules: codetree`.
pub fn rules_lines(text: &str) -> impl Iterator<Item = usize> {
    numbered(text).filter_map(|(line, number)| {
        let letters = line.chars().filter(|c| c.is_alphanumeric());
        let letters = letters.flat_map(char::to_lowercase);
        let is_comment = line.contains('#') || line.contains("//");
        (is_comment && letters.eq("rulescodetree".chars())).then_some(number)
    })
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut place, mut open) = (Line::default(), Vec::new());
    let (mut texts, mut titles) = (0, 0);
    numbered(text).flat_map(move |(text, number)| {
        let is_in_name = |at| text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_start = |&at: &usize| text.as_bytes()[at].is_ascii_digit() && !is_in_name(at);
        let (before, rest) = text.split_at((0..text.len()).find(is_start).unwrap_or(text.len()));
        let start = text.trim_start_matches([' ', '\t', '[', '(']);
        let is_text = open.is_empty() && start.starts_with(char::is_alphanumeric);
        place.number = number;
        place.comment = pass_marks(before, number, &mut open);
        place.texts_above = texts + place.comment.map_or(0, |_| titles);
        // Nearly all of a large file has no mark, which this search shows quickly.
        let has_mark = memchr::memchr3(b'/', b'"', b'\'', rest.as_bytes()).is_some();
        if has_mark && (place.comment != Some(Comment::Line) || !open.is_empty()) {
            pass_marks(rest, number, &mut open);
        }
        let (here, code) = (place.clone(), &text[..before.len() + comment_start(rest)]);
        let listing = move |group| here.clone().listing(group);
        let mut listed = parts(code).flat_map(groups).filter_map(listing).peekable();
        if listed.peek().is_none() {
            texts += usize::from(is_text);
            titles += usize::from(place.comment.is_some() && text.contains(char::is_numeric));
        }
        listed
    })
}

fn is_line_comment(text: &str) -> bool {
    text.starts_with("//") || (text.starts_with('#') && !starts_with_missing_value(text))
}

/// The comment that `text` ends in. `open` has each open block comment and its closing mark.
fn pass_marks(mut text: &str, number: usize, open: &mut Vec<(Comment, &str)>) -> Option<Comment> {
    let mut inner = None;
    while let Some(at) = text.find(['#', '/', '*', '"', '\'']) {
        text = &text[at..];
        let awaited = open.last().map(|(_, close)| *close);
        let opening = BLOCK_MARKS.iter().find(|(mark, _)| text.starts_with(mark));
        let opening = opening.filter(|(_, close)| awaited.is_none_or(|it| it == *close));
        if let Some(rest) = awaited.and_then(|close| text.strip_prefix(close)) {
            open.pop();
            text = rest;
        } else if let Some(&(mark, close)) = opening {
            open.push((Comment::Block(number), close));
            text = &text[mark.len()..];
        } else if awaited.is_none() && is_line_comment(text) {
            return Some(Comment::Line);
        } else {
            inner = inner.or(is_line_comment(text).then_some(Comment::Line));
            text = &text[1..];
        }
    }
    inner.or(open.first().map(|it| it.0))
}

/// Where a comment starts, or the comparison in `solve("…") == 367`.
fn comment_start(text: &str) -> usize {
    let is_start = |rest| is_line_comment(rest) || rest.starts_with("/*") || rest.starts_with("==");
    let mut marks = memchr::memchr3_iter(b'#', b'/', b'=', text.as_bytes());
    (marks.find(|&at| is_start(&text[at..]))).unwrap_or(text.len())
}

/// Splits at each `\n` or `\r` of a string, and before the board in `solve(2, 2, 9, [[1, 2], …`.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let (head, list) = text.split_at(memchr::memmem::find(text.as_bytes(), b", [[").unwrap_or(0));
    let mut parts = list.split('\\');
    let first = [head].into_iter().chain(parts.next());
    first.chain(parts.map(|part| part.trim_start_matches(['n', 'r'])))
}

/// Splits after each bracket that closes several numbers and has another number behind it, so that
/// `[[1, 2], [3, 4]]` is two rows and `[1][2]` is one.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut last_close) = (0, 0);
    let closes = memchr::memchr3_iter(b']', b'}', b')', text.as_bytes());
    let ends = closes.filter(move |&close| {
        let from = std::mem::replace(&mut last_close, close);
        let open = text[from..close].rfind(['[', '{', '(']);
        let inside = words(text, open.map_or(close, |open| from + open)..close);
        let next = || words(text, close..text.len()).next();
        let is_number = |word: Word| word.text.as_bytes()[0].is_ascii_digit();
        inside.filter_map(|word| word.number).nth(1).is_some() && next().is_some_and(is_number)
    });
    (ends.chain([text.len()])).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}
