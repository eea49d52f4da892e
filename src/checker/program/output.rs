//! Reads what a program printed.

use std::path::Path;

use crate::checker::{Outcome, Printed};
use crate::input::{decode, printable};

const SHOWN_LINES: usize = 12;
const SHOWN_CALLS: usize = 3;
const SHOWN_LINE_CHARS: usize = 200;

/// The answer is on the last line that has a digit. It starts that line, after any case label such
/// as `#1`, or is the only number there. A label is extra output unless the program `may_label`.
pub fn read_answer(stdout: &[u8], may_label: bool) -> Outcome {
    let text = String::from_utf8_lossy(stdout);
    let text = text.trim_start_matches('\u{feff}').trim();
    let lines = || text.rsplit(['\n', '\r']).map(str::trim);
    let line = lines().find(|line| line.contains(is_digit));
    let line = without_label(line.unwrap_or_default());
    let from_digits = line.trim_start_matches(|c| !is_digit(c) && c != '-');
    let only = leading_number(from_digits).filter(|(_, rest)| !rest.contains(is_digit));

    let unlabelled = if may_label { without_label(text) } else { text };
    let printed = || Printed {
        numbers: outer_numbers(text),
        last_lines: last_lines(text),
    };
    match leading_number(line).or(only) {
        Some((value, _)) => Outcome::Answer {
            value,
            extra_output: (leading_number(unlabelled) != Some((value, ""))).then(printed),
        },
        None => Outcome::NoAnswer {
            last_line: shown_line(lines().next().unwrap_or_default()),
            // One word, such as 4.5, is a wrong form of answer and holds no other.
            extra_output: unlabelled.contains(char::is_whitespace).then(printed),
        },
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// `text` after a `#1`, a `Case #1:` or a `Case 1:` at its start.
fn without_label(text: &str) -> &str {
    let marks = ["#", "Case #", "Case ", "case #", "case "];
    match marks.iter().find_map(|mark| text.strip_prefix(mark)) {
        Some(label) if label.starts_with(is_digit) => label
            .trim_start_matches(is_digit)
            .trim_start_matches(|c: char| c.is_whitespace() || c == ':'),
        _ => text,
    }
}

/// The whole number that starts `text`, and what follows it.
fn leading_number(text: &str) -> Option<(i128, &str)> {
    let rest = text
        .strip_prefix('-')
        .unwrap_or(text)
        .trim_start_matches(is_digit);
    let number = text[..text.len() - rest.len()].parse().ok()?;
    (!continues_number(rest)).then_some((number, rest))
}

/// Whether `rest` makes the digits before it part of another number, as in 4.5, 3,901, 4e5 or 4/5.
fn continues_number(rest: &str) -> bool {
    let rest = match rest.strip_prefix(".0") {
        Some(fraction) => fraction.trim_start_matches('0'),
        None => rest,
    };
    matches!(
        rest.as_bytes(),
        [b'0'..=b'9', ..]
            | [b'.' | b',' | b'/' | b'e' | b'E', b'0'..=b'9', ..]
            | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]
    )
}

fn outer_numbers(text: &str) -> Vec<i128> {
    let words = text.split(|c| !is_digit(c));
    let mut numbers = words.filter_map(|word| word.parse().ok());
    let first: Vec<_> = numbers.by_ref().take(Printed::OUTER_NUMBERS).collect();
    let mut last: Vec<_> = numbers.rev().take(Printed::OUTER_NUMBERS).collect();
    last.reverse();
    [first, last].concat()
}

/// The end of what a program wrote. Node and Java name the error above a long list of
/// calls, so each such list is cut short.
pub fn last_lines(text: &str) -> String {
    let (mut lines, mut calls_in_a_row) = (Vec::new(), 0);
    for line in text.lines() {
        let is_call = line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ");
        calls_in_a_row = if is_call { calls_in_a_row + 1 } else { 0 };
        let is_noise = line.trim().is_empty()
            || line.starts_with("Node.js v")
            || (is_call && line.contains("node:"));
        if calls_in_a_row <= SHOWN_CALLS && !is_noise {
            lines.push(line);
        }
    }
    join_printable(&lines[lines.len().saturating_sub(SHOWN_LINES)..])
}

/// A compiler's first complaints are the ones that matter.
pub fn first_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().take(2 * SHOWN_LINES).collect();
    join_printable(&lines)
}

/// Calls the copy of a source in `folder` by the name that the user knows.
pub fn with_own_name(text: &str, folder: &Path, copy_name: &str, own_name: &str) -> String {
    let full_path = folder.join(copy_name);
    text.replace(&*full_path.to_string_lossy(), copy_name)
        .replace(copy_name, own_name)
}

/// A long stream has lost its start, perhaps in the middle of a character, so its first line must
/// not decide its encoding.
pub fn decode_stream(stream: &[u8]) -> String {
    let lines = stream.split_inclusive(|&byte| byte == b'\n');
    lines.map(decode).collect()
}

fn join_printable(lines: &[&str]) -> String {
    let lines: Vec<_> = lines.iter().copied().map(shown_line).collect();
    lines.join("\n")
}

/// The start of `line`, safe to print.
pub fn shown_line(line: &str) -> String {
    let start: String = line.chars().take(SHOWN_LINE_CHARS).collect();
    printable(&start.replace('\t', " "))
}

#[test]
fn the_answer_is_found_and_all_else_but_spaces_is_extra() {
    for (printed, may_label, answer, is_extra) in [
        ("43", false, 43, false),
        ("\n 43 \r\n\r\n", false, 43, false),
        ("-7\n", false, -7, false),
        ("#1 43\n", true, 43, false),
        ("Case #1: 43\n", true, 43, false),
        ("#1 43\n", false, 43, true),
        ("#1 4\n#1 43\n", true, 43, true),
        ("at 1 2\nat 2 2\n43\n", false, 43, true),
        ("43\n43\n", false, 43, true),
        ("43.00", false, 43, true),
        ("43time: 0.001\n", false, 43, true),
        ("43\ndone\n", false, 43, true),
        ("점수: 43점\n", false, 43, true),
    ] {
        let outcome = read_answer(printed.as_bytes(), may_label);
        let read = (outcome.answer(), outcome.extra_output().is_some());
        assert_eq!(read, (Some(answer), is_extra), "{printed:?}");
    }
    for printed in [
        "", "#1", "-", "3901.5", "43.001", "3,901", "4e5", "4.0e+5", "43/2", "[1,2]",
    ] {
        let no_answer = Outcome::NoAnswer {
            last_line: printed.into(),
            extra_output: None,
        };
        assert_eq!(read_answer(printed.as_bytes(), false), no_answer);
    }
}
