//! Bytes to text, and text to the few characters that the reader has to know.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Guessing an encoding, or whether input is text or a program, sees only this much of the input.
pub const GUESSED_BYTES: usize = 64 << 10;

/// The text of a file in any common encoding.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let end = (Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES).min(bytes.len());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    encoding.decode(bytes).0
}

pub fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    match text.is_ascii() && !text.contains('\0') {
        true => text,
        false => text.chars().filter_map(plain_form).collect(),
    }
}

/// Turns wide digits, wide punctuation and every kind of space or line end into ASCII, and drops
/// what is invisible. Dropping NUL is also what makes UTF-32 and unmarked UTF-16 readable.
pub fn plain_form(c: char) -> Option<char> {
    const WIDE_TO_ASCII: u32 = 0xfee0;
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - WIDE_TO_ASCII),
        '\0' | '\u{ad}' | '\u{2060}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{3001}' => Some(','),
        '\u{2018}'..='\u{201f}' => Some('"'),
        '\u{2013}' | '\u{2212}' => Some('-'),
        _ if c == char::REPLACEMENT_CHARACTER || (c.is_whitespace() && !c.is_ascii()) => Some(' '),
        _ => Some(c),
    }
}

/// Spells out the characters that a terminal would obey, such as an escape or a line end in a
/// file's name.
pub fn printable(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c.is_control() || reorders_text(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(shown).collect()
}
