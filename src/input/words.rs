//! The words of a line, and which of them are numbers.

use std::ops::Range;

use super::number::{NumberError, is_grouped, value};

/// What a spreadsheet or a script writes in a cell that has no value.
const MISSING_VALUES: &str =
    "#N/A #DIV/0! #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE! #ERROR! n/a NA NaN inf Infinity null";

/// What stands between two separators.
pub struct Word<'a> {
    pub text: &'a str,
    /// Where the word is in its line.
    pub span: Range<usize>,
    /// Its value, if it is a whole number. One too large to hold becomes the largest that fits,
    /// which is past every limit. `3.000` is 3 here, which only K needs to doubt.
    pub number: Option<u64>,
}

fn is_separator(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '{' | '}' | '(' | ')');
    is_bracket || c <= ' ' || matches!(c, ',' | ';' | '|' | '"' | '\'')
}

/// The words in the part of `line` that `within` marks.
pub fn words(line: &str, within: Range<usize>) -> impl Iterator<Item = Word<'_>> {
    let (offset, part, mut end) = (within.start, &line[within], 0);
    std::iter::from_fn(move || {
        let start = end + part[end..].find(|c| !is_separator(c))?;
        let (text, digits) = first_word(&part[..start], &part[start..]);
        end = start + text.len();
        let number = match value(digits) {
            Err(NumberError::TooLarge) => Some(u64::MAX),
            read => read.ok(),
        };
        let span = offset + start..offset + end;
        Some(Word { text, span, number })
    })
}

/// The word that `text` starts with, and the part of that word which has its value.
fn first_word<'a>(before: &str, text: &'a str) -> (&'a str, &'a str) {
    let word = text.split(is_separator).next().unwrap_or(text);
    if before.ends_with(',') || !text[word.len()..].starts_with(',') {
        return (word, word);
    }
    let run = text.split(|c| c != ',' && is_separator(c)).next();
    let run = run.unwrap_or(text).trim_end_matches(',');
    let after = text[run.len()..].chars().next();
    let neighbour = after.or(before.chars().next_back());
    // `3,0;4,0` is how a spreadsheet with a decimal comma writes 3 and 4.
    if run[word.len()..].trim_end_matches('0') == "," && matches!(neighbour, Some(';' | '\t')) {
        return (run, word);
    }
    // A comma groups thousands where something else parts the line's numbers. So `4 1,100` is two
    // numbers, and so are `4,100` and `4, 1,000`, while `3, 4,100` is three.
    let whole = run.split(|c: char| c != ',' && !c.is_ascii_digit()).next();
    let is_in_list = before.trim_end().ends_with(',') && !run.contains(",0");
    let is_one = is_grouped(whole.unwrap_or(run), ',') && neighbour.is_some() && !is_in_list;
    if is_one { (run, run) } else { (word, word) }
}

/// Whether the first word of `text` stands for a missing value.
pub fn starts_with_missing_value(text: &str) -> bool {
    let word = text.split(is_separator).next().unwrap_or(text);
    (MISSING_VALUES.split(' ')).any(|name| name.eq_ignore_ascii_case(word))
}

/// The cells of a row that is written as a program writes it: the digits 1 to 9, with one space or
/// one comma between them. Nearly all of a large file is such rows, and these loops vectorise.
pub fn tidy_cells(row: &str) -> Option<impl Iterator<Item = u8>> {
    let (pairs, [last @ b'1'..=b'9']) = row.as_bytes().as_chunks::<2>() else {
        return None;
    };
    let separator = row.chars().nth(1).filter(|&c| is_separator(c))?;
    let one = u16::from_le_bytes([b'1', separator as u8]);
    let above_one = move |pair: &[u8; 2]| u16::from_le_bytes(*pair).wrapping_sub(one);
    let is_tidy = pairs.iter().map(above_one).fold(0, u16::max) < 9;
    let cells = pairs.iter().map(move |pair| above_one(pair) as u8 + 1);
    is_tidy.then(|| cells.chain([last - b'0']))
}
