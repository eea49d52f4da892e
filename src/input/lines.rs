//! Splits a text into the lines that have a digit.

use std::ops::Range;

use super::comments::{BlockComments, Comment, has_line_comment};
use super::line::{Counts, Gap, Line, core_of};
use super::words::{has_letters, is_bracket, is_separator, words};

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

    /// Describes the piece `text`, which starts at the byte `offset`.
    fn classify(&mut self, text: &'a str, offset: usize, core: Range<usize>, gap: Gap) -> Line<'a> {
        let (before, after) = (&text[..core.start], &text[core.end..]);
        self.in_line_comment |= has_line_comment(before.as_bytes());
        let comment = if self.in_line_comment {
            Comment::Line
        } else {
            self.block_comments.at(offset + core.start)
        };
        Line {
            number: self.number,
            text,
            counts: Counts::of(&text[core.clone()]),
            core,
            is_worded: has_letters(before) || has_letters(after),
            is_bracketed: before.bytes().any(is_bracket),
            gap,
            comment,
            below: self.below,
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = Gap::default();
        loop {
            let (text, offset) = self.next_piece()?;
            let Some(core) = core_of(text) else {
                if has_letters(text) {
                    gap.worded_lines += 1;
                } else {
                    gap.blank_lines += 1;
                }
                continue;
            };
            return Some(self.classify(text, offset, core, gap));
        }
    }
}

/// The first line of `text` without its line end, and the text below it.
pub fn split_line(text: &str) -> (&str, &str) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    let below = rest.strip_prefix("\r\n").or(rest.get(1..));
    (line, below.unwrap_or_default())
}

/// Splits after the first bracket that closes a group of several numbers, so that `[[1, 2], [3, 4]]`
/// is two rows and `[1][2]` is one.
fn split_group(text: &str) -> (&str, &str) {
    let mut open = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' | b'(' => open = Some(at),
            b']' | b'}' | b')' => {
                if let Some(open) = open.take()
                    && has_several_numbers(text, open + 1..at)
                    && starts_with_digit(&text[at + 1..])
                {
                    return text.split_at(at + 1);
                }
            }
            _ => {}
        }
    }
    (text, "")
}

fn has_several_numbers(text: &str, within: Range<usize>) -> bool {
    words(text, within).filter_map(|word| word.number).count() > 1
}

/// Whether the first word of `text` does.
fn starts_with_digit(text: &str) -> bool {
    let first = text.bytes().find(|&byte| !is_separator(byte));
    first.is_some_and(|byte| byte.is_ascii_digit())
}
