//! Bytes to text, and text to the few characters that the reader has to know.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const SNIFFED_BYTES: usize = 4096;

/// Decodes UTF-8, UTF-16, UTF-32, CP949 or Windows-1252, and drops a byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => return utf_32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => return utf_32(rest, u32::from_be_bytes),
        _ => {}
    }
    if let Some(encoding) = Encoding::for_bom(bytes)
        .map(|found| found.0)
        .or_else(|| unmarked_utf_16(bytes))
    {
        return encoding.decode(bytes).0;
    }
    [UTF_8, EUC_KR]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
}

fn utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter();
    units
        .map(|&bytes| char::from_u32(unit(bytes)).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Digits in UTF-16 have a zero in every second byte.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let many_zeros = |offset| {
        start
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
            > start.len() / 8
    };
    match (many_zeros(0), many_zeros(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// Turns wide digits, wide punctuation and every kind of space or line end into ASCII, and drops
/// what is invisible.
pub fn simplify(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() {
        return text;
    }
    let simple = |c: char| match c {
        '\0'..='\x7f' => Some(c),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            None
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{3001}' => Some(','),
        '\u{2018}'..='\u{201f}' => Some('"'),
        '\u{2013}' | '\u{2212}' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let mut simplified = String::with_capacity(text.len());
    simplified.extend(text.chars().filter_map(simple));
    simplified.into()
}
