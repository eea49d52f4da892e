//! Splits a text into the lines that have a digit.

use super::comments::{BlockComments, Comment, has_line_comment};
use super::line::{Counts, Gap, Line, SHORT_LINE_BYTES, core_of};
use super::words::{has_letters, is_separator, whole_number, words};

#[derive(Clone)]
pub struct Lines<'a> {
    total_bytes: usize,
    /// The number of the current line.
    number: usize,
    /// What is left of the current line after a bracketed group, and the byte where that starts.
    unread: &'a str,
    unread_offset: usize,
    /// The text below the current line.
    below: &'a str,
    in_line_comment: bool,
    block_comments: BlockComments<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            total_bytes: text.len(),
            number: 0,
            unread: "",
            unread_offset: 0,
            below: text,
            in_line_comment: false,
            block_comments: BlockComments::new(text),
        }
    }

    /// Returns how many there were.
    fn skip_empty_lines(&mut self) -> u32 {
        if !self.unread.is_empty() {
            return 0;
        }
        let count = self.below.bytes().take_while(|&byte| byte == b'\n').count();
        self.below = &self.below[count..];
        self.number += count;
        count as u32
    }

    /// The next line, or the next bracketed group of one, and the byte where it starts.
    fn next_piece(&mut self) -> Option<(&'a str, usize)> {
        if self.unread.is_empty() {
            if self.below.is_empty() {
                return None;
            }
            self.unread_offset = self.total_bytes - self.below.len();
            (self.unread, self.below) = split_line(self.below);
            self.number += 1;
            self.in_line_comment = false;
        }
        let (piece, rest) = split_group(self.unread);
        let offset = self.unread_offset;
        self.unread = rest;
        self.unread_offset += piece.len();
        Some((piece, offset))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = Gap::default();
        loop {
            gap.blank_lines += self.skip_empty_lines();
            let (text, offset) = self.next_piece()?;
            let Some(core) = core_of(text) else {
                if has_letters(text) {
                    gap.worded_lines += 1;
                } else {
                    gap.blank_lines += 1;
                }
                continue;
            };
            self.in_line_comment |= has_line_comment(&text.as_bytes()[..core.start]);
            let comment = if self.in_line_comment {
                Comment::Line
            } else {
                self.block_comments.at(offset + core.start)
            };
            return Some(Line {
                number: self.number,
                text,
                counts: Counts::of(&text[core.clone()]),
                core,
                gap,
                comment,
                below: self.below,
            });
        }
    }
}

/// The first line of `text` without its line end, and the text below it.
pub fn split_line(text: &str) -> (&str, &str) {
    let mut start = text.bytes().take(SHORT_LINE_BYTES);
    let end = start
        .position(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| memchr::memchr2(b'\n', b'\r', text.as_bytes()))
        .unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    let below = rest.strip_prefix("\r\n").or(rest.get(1..));
    (line, below.unwrap_or_default())
}

/// Splits after the first bracket that closes a group of several numbers, so that `[[1, 2], [3, 4]]`
/// is two rows and `[1][2]` is one.
fn split_group(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    if bytes.len() < "(1 2)3".len() {
        return (text, "");
    }
    let mut last_close = 0;
    for close in memchr::memchr3_iter(b']', b'}', b')', bytes) {
        let open = memchr::memrchr3(b'[', b'{', b'(', &bytes[last_close..close]);
        let inside = open.map_or(close, |at| last_close + at)..close;
        last_close = close;
        let mut numbers = words(text, inside).filter_map(|word| whole_number(&bytes[word]));
        if numbers.nth(1).is_none() {
            continue;
        }
        let (group, rest) = text.split_at(close + 1);
        let next_word = rest.bytes().find(|&byte| !is_separator(byte));
        if next_word.is_some_and(|byte| byte.is_ascii_digit()) {
            return (group, rest);
        }
    }
    (text, "")
}
