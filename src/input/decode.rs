//! Bytes to text, and text to the few characters that the reader has to know.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// Guessing is slow, so it sees only this much, from the first byte that is not ASCII.
const GUESSED_BYTES: usize = 64 << 10;
/// Input is decoded a piece at a time, so that a large text is never in memory twice.
const PIECE_BYTES: usize = 64 << 10;
/// Pictures, archives and programs pass this early, and are not decoded to their end.
const MAX_UNREADABLE: usize = 100_000;

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// The text of a file in any common encoding.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes).decode(bytes).0
}

/// The same, with every character in its [`plain_form`]. `None` if the bytes are not text.
pub fn decode_plain(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if bytes.is_ascii() && memchr::memchr(0, bytes).is_none() {
        return Some(UTF_8.decode(bytes).0);
    }
    let mut decoder = guess_encoding(bytes).new_decoder();
    let mut text = String::with_capacity(bytes.len());
    let mut piece = String::with_capacity(PIECE_BYTES);
    let (mut rest, mut unreadable) = (bytes, 0);
    while !rest.is_empty() {
        piece.clear();
        let (_, bytes_read, _) = decoder.decode_to_string(rest, &mut piece, true);
        rest = &rest[bytes_read..];
        unreadable += count_unreadable(&piece);
        if unreadable > MAX_UNREADABLE {
            return None;
        }
        text.extend(piece.chars().filter_map(plain_form));
    }
    Some(text.into())
}

/// Control characters that no text has, and runs of bytes that mean nothing. One such byte alone
/// may be another code page's space.
fn count_unreadable(piece: &str) -> usize {
    let controls = piece.bytes().filter(|byte| matches!(byte, 1..=7 | 14..=26));
    controls.count() + memchr::memmem::find_iter(piece.as_bytes(), "\u{fffd}\u{fffd}").count()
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
        char::REPLACEMENT_CHARACTER => Some(' '),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// Spells out the characters that a terminal would obey, such as an escape or a line end in a
/// file's name.
pub fn printable(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() || reorders_text(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
