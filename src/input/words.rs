//! The words of a line, and the one reading of a number, for files, flags and the window's fields.

use std::ops::Range;

use super::decode::{plain, printable};
use crate::lang::Lang;

/// Words that may follow a number and leave its value as it is.
const COUNTING_WORDS: [&str; 6] = ["번", "회", "칸", "턴", "move", "time"];
/// What a spreadsheet or a script writes in a cell that has no value.
const MISSING_VALUES: &str =
    "#N/A #DIV/0! #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE! #ERROR! n/a NA NaN inf Infinity null";

/// What stands between two separators.
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// Its value if it is a whole number, at most `u64::MAX`. `3.000` is 3, which only K doubts.
    pub number: Option<u64>,
}

fn is_separator(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '{' | '}' | '(' | ')');
    is_bracket || c <= ' ' || matches!(c, ',' | ';' | '|' | '"' | '\'')
}

/// The words in the part of `line` that `within` marks.
pub fn words(line: &str, within: Range<usize>) -> impl Iterator<Item = Word<'_>> + Clone {
    let (offset, part, mut end) = (within.start, &line[within], 0);
    std::iter::from_fn(move || {
        let start = end + part[end..].find(|c| !is_separator(c))?;
        let (text, digits) = first_word(&part[..start], &part[start..]);
        end = start + text.len();
        let too_large = |error| (error == NumberError::TooLarge).then_some(u64::MAX);
        let number = value(digits).map_or_else(too_large, Some);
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

/// The cells of a row that is written as a program writes it: the digits 1 to 9, with the same
/// separators between every two. Nearly all of a large file is such rows, and the check vectorises.
pub fn tidy_cells(row: &str) -> Option<impl ExactSizeIterator<Item = u8>> {
    let (bytes, is_cell) = (row.as_bytes(), |byte: u8| byte.wrapping_sub(b'1') < 9);
    let step = 1 + row.get(1..)?.find(|c| !is_separator(c))?;
    let repeats = |(&a, &b): (&u8, &u8)| (a == b) | (is_cell(a) & is_cell(b));
    let pairs = bytes.iter().zip(&bytes[step..]).map(repeats);
    let is_tidy = is_cell(bytes[0]) && bytes.len() % step == 1 && pairs.fold(true, |a, b| a & b);
    is_tidy.then(|| bytes.iter().step_by(step).map(|digit| digit - b'0'))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// Not a whole number from 0 up, in any form that is read.
    NotWhole,
    /// As in `1.000`, the mark could be a decimal point or could group thousands.
    Ambiguous,
    TooLarge,
}

impl NumberError {
    pub fn message(&self, lang: Lang, text: &str) -> String {
        let text = printable(plain(text.into()).trim());
        match self {
            Self::NotWhole => lang.number_not_whole(&text),
            Self::TooLarge => lang.number_too_large(&text),
            Self::Ambiguous => {
                let number = without_counting_word(&text);
                let small = number.trim_end_matches('0').trim_end_matches(['.', ',']);
                lang.number_ambiguous(&text, small, &number.replace(['.', ','], ""))
            }
        }
    }
}

/// Reads `1000`, `1,000`, `1e3`, `10^3`, `1000.0`, `1.0E+03` or `1000번`.
pub fn read_number(text: &str) -> Result<u64, NumberError> {
    match plain(text.into()).trim() {
        text if is_ambiguous(text, '.') => Err(NumberError::Ambiguous),
        text => value(text),
    }
}

/// Whether `mark` stands where it could group thousands, once.
pub fn is_ambiguous(text: &str, mark: char) -> bool {
    let number = without_counting_word(text);
    number.matches(mark).count() == 1 && is_grouped(number, mark)
}

/// The value of `text`, where a point is always a decimal point.
pub fn value(text: &str) -> Result<u64, NumberError> {
    if is_digits(text) {
        return text.parse().or(Err(NumberError::TooLarge));
    }
    let text = without_counting_word(text);
    if let Some((base, exponent)) = text.split_once('^') {
        return power(integer(base)?, integer(exponent)?);
    }
    let (factor, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = integer(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let (whole, fraction) = factor.split_once('.').unwrap_or((factor, "0"));
    let decimals = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(decimals.len() as u64);
    let zeros = zeros.filter(|_| is_digits(fraction));
    let scale = power(10, zeros.ok_or(NumberError::NotWhole)?);
    let digits = integer(&(integer(whole)?.to_string() + decimals))?;
    digits.checked_mul(scale?).ok_or(NumberError::TooLarge)
}

/// Whether `mark` splits the digits into thousands, as in `12,345,678`.
fn is_grouped(text: &str, mark: char) -> bool {
    let (first, rest) = text.split_once(mark).unwrap_or_default();
    let is_lead = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    is_lead && rest.split(mark).all(|it| it.len() == 3 && is_digits(it))
}

/// Whether `word` multiplies the number before it, as in `1 천` or `2 million`.
pub fn is_multiplier(word: &str) -> bool {
    let word = without_counting_word(word).to_lowercase();
    let is_korean = !word.is_empty() && word.chars().all(|c| "십백천만억조".contains(c));
    is_korean || ["k", "hundred", "thousand", "million", "billion"].contains(&word.as_str())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn integer(text: &str) -> Result<u64, NumberError> {
    let text = text.trim();
    if !is_digits(text) && !is_grouped(text, ',') {
        return Err(NumberError::NotWhole);
    }
    text.replace(',', "").parse().or(Err(NumberError::TooLarge))
}

fn power(base: u64, exponent: u64) -> Result<u64, NumberError> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    base.checked_pow(exponent).ok_or(NumberError::TooLarge)
}

/// Letters may follow the counting word, as in `41회째` and `9 moves`.
fn without_counting_word(text: &str) -> &str {
    let letters = &text[text.trim_end_matches(char::is_alphabetic).len()..];
    let starts = COUNTING_WORDS.iter().filter_map(|word| letters.find(word));
    let counting_bytes = starts.min().map_or(0, |start| letters.len() - start);
    text[..text.len() - counting_bytes].trim_end()
}
