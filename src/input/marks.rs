//! The kinds of character that a line has. One look at each byte spares most lines most rules.

use super::words::is_bracket;

/// A set of kinds. A part of a line may be given the marks of the whole line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks(u8);

impl Marks {
    pub const DIGIT: Self = Self(1);
    /// An ASCII letter, or any character beyond ASCII.
    pub const LETTER: Self = Self(1 << 1);
    pub const BRACKET: Self = Self(1 << 2);
    /// `#` or `/`.
    pub const COMMENT: Self = Self(1 << 3);
    /// `:` or `=`.
    pub const LABEL: Self = Self(1 << 4);
    const LINE_END: Self = Self(1 << 5);

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 != 0
    }

    fn of(byte: u8) -> Self {
        // A table, because every byte of a large input comes through here.
        const TABLE: [Marks; 256] = {
            let mut table = [Marks(0); 256];
            let mut byte = 0;
            while byte < table.len() {
                table[byte] = match byte as u8 {
                    b'0'..=b'9' => Marks::DIGIT,
                    b'a'..=b'z' | b'A'..=b'Z' | 0x80.. => Marks::LETTER,
                    other if is_bracket(other) => Marks::BRACKET,
                    b'#' | b'/' => Marks::COMMENT,
                    b':' | b'=' => Marks::LABEL,
                    b'\n' | b'\r' => Marks::LINE_END,
                    _ => Marks(0),
                };
                byte += 1;
            }
            table
        };
        TABLE[usize::from(byte)]
    }
}

/// The first line of `text` without its line end, its marks, and the text below it.
#[inline]
pub fn split_line(text: &str) -> (&str, Marks, &str) {
    let mut marks = Marks::default();
    let end = text.bytes().position(|byte| {
        marks.0 |= Marks::of(byte).0;
        marks.has(Marks::LINE_END)
    });
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    let below = rest.strip_prefix("\r\n").or(rest.get(1..));
    (line, marks, below.unwrap_or_default())
}
