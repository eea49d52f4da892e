//! Which parts of a text are comments in a source file.

use std::ops::Range;

use memchr::memmem;

/// What opens and what closes a comment of several lines.
const BLOCK_MARKS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// The comment that a line's numbers stand in. The rows of one board share theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    None,
    /// After `#` or `//`.
    Line,
    /// In the block comment that starts at this byte.
    Block(usize),
}

pub fn has_line_comment(bytes: &[u8]) -> bool {
    bytes.contains(&b'#') || bytes.array_windows().any(|pair| pair == b"//")
}

/// The block comments of a text, found as reading goes forward. One that never closes is no comment.
#[derive(Clone)]
pub struct BlockComments<'a> {
    text: &'a [u8],
    /// Where each of the [`BLOCK_MARKS`] next opens a comment.
    openings: [Option<usize>; 3],
    current: Option<Range<usize>>,
}

impl<'a> BlockComments<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.as_bytes();
        let mut comments = Self {
            text,
            openings: BLOCK_MARKS.map(|(open, _)| find(text, 0, open)),
            current: None,
        };
        comments.current = comments.find_next();
        comments
    }

    /// The comment at byte `offset`, which must not be before the last one that was asked about.
    pub fn at(&mut self, offset: usize) -> Comment {
        while let Some(current) = &self.current {
            if offset < current.start {
                break;
            } else if offset < current.end {
                return Comment::Block(current.start);
            }
            self.current = self.find_next();
        }
        Comment::None
    }

    fn find_next(&mut self) -> Option<Range<usize>> {
        loop {
            let kinds = 0..BLOCK_MARKS.len();
            let (start, kind) = kinds
                .filter_map(|kind| Some((self.openings[kind]?, kind)))
                .min()?;
            let (open, close) = BLOCK_MARKS[kind];
            let Some(closing) = find(self.text, start + open.len(), close) else {
                self.openings[kind] = None;
                continue;
            };
            let end = closing + close.len();
            for (opening, (open, _)) in self.openings.iter_mut().zip(BLOCK_MARKS) {
                if opening.is_some_and(|at| at < end) {
                    *opening = find(self.text, end, open);
                }
            }
            return Some(start..end);
        }
    }
}

fn find(text: &[u8], from: usize, mark: &str) -> Option<usize> {
    Some(from + memmem::find(&text[from..], mark.as_bytes())?)
}
