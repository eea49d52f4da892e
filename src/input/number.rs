//! The one reading of a number, for files, flags and the window's fields.

use super::decode::{plain, printable};
use crate::lang::{Lang, messages};

/// Words that may follow a number and leave its value as it is.
const COUNTING_WORDS: [&str; 6] = ["번", "회", "칸", "턴", "move", "time"];

messages! {
    number_not_whole(text: &str) => "{text} is not a number that can be read; write a whole number as 1000, 1,000, 1e9 or 10^18",
        "읽을 수 없는 수입니다: {text} (0 이상의 정수를 1000, 1,000, 1e9, 10^18처럼 적으세요)";
    number_ambiguous(text: &str, small: &str, large: &str) => "{text} could be {small} or {large}; write the one that you mean",
        "{text}은(는) {small}일 수도, {large}일 수도 있습니다. 둘 중 하나로 적으세요";
    number_too_large(text: &str) => "{text} is too large", "너무 큰 수입니다: {text}";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// Not a whole number from 0 up, in any form that is read.
    NotWhole,
    /// As in `1.000`, the mark could be a decimal point or could group thousands.
    Ambiguous,
    /// It does not fit in 64 bits.
    TooLarge,
}

impl NumberError {
    /// Why `text` was refused.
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
pub fn is_grouped(text: &str, mark: char) -> bool {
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
