//! Reads what a program printed.

use std::path::Path;

use crate::checker::Outcome;
use crate::input::decode;

/// How many numbers at each end of the output are kept.
const OUTER_NUMBERS: usize = 8;
const SHOWN_LINES: usize = 12;
const SHOWN_CALLS: usize = 3;
const SHOWN_LINE_CHARS: usize = 200;

/// The whole number that starts the last line that is not empty, after a case label such as `#1`.
pub fn read_answer(stdout: &[u8]) -> Outcome {
    let text = String::from_utf8_lossy(stdout);
    let text = text.trim_start_matches('\u{feff}').trim();
    let line = text.rsplit(['\n', '\r']).next().unwrap_or_default().trim();
    let rest = match line.strip_prefix('#') {
        Some(label) => label
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .trim_start_matches([' ', '\t', ':']),
        None => line,
    };
    let sign = usize::from(rest.starts_with('-'));
    let number = &rest[..sign + rest[sign..].bytes().take_while(u8::is_ascii_digit).count()];
    match number.parse() {
        Ok(value) if !continues_number(&rest[number.len()..]) => Outcome::Answer {
            value,
            extra_output: (number != text).then(|| outer_numbers(text)),
        },
        _ => Outcome::NoAnswer {
            last_line: printable(line),
        },
    }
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
    let words = text.split(|c: char| !c.is_ascii_digit());
    let mut numbers = words.filter_map(|word| word.parse().ok());
    let mut outer: Vec<_> = numbers.by_ref().take(OUTER_NUMBERS).collect();
    outer.extend(numbers.rev().take(OUTER_NUMBERS));
    outer
}

/// The end of what a crashed program wrote. Node and Java name the error above a long list of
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
    let lines: Vec<_> = lines.iter().copied().map(printable).collect();
    lines.join("\n")
}

fn printable(line: &str) -> String {
    line.chars()
        .take(SHOWN_LINE_CHARS)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

#[test]
fn the_answer_is_the_number_that_starts_the_last_line() {
    for (printed, value, extra_output) in [
        ("43", 43, None),
        ("43 \r\n\r\n", 43, None),
        ("-7\n", -7, None),
        ("at 1 2\nat 2 2\n43\n", 43, Some(vec![1, 2, 2, 2, 43])),
        ("#1 43\n", 43, Some(vec![1, 43])),
        ("43.00", 43, Some(vec![43, 0])),
        ("43elapsed", 43, Some(vec![43])),
        ("43time: 0.001\n", 43, Some(vec![43, 0, 1])),
    ] {
        assert_eq!(
            read_answer(printed.as_bytes()),
            Outcome::Answer {
                value,
                extra_output
            },
            "{printed:?}"
        );
    }
    let no_whole_numbers = [
        "", "#1", "-", "3901.5", "43.001", "3,901", "4e5", "4.0e+5", "43/2",
    ];
    let lines = no_whole_numbers.map(|line| (line, line));
    for (printed, last_line) in lines.into_iter().chain([("43\ndone\n", "done")]) {
        assert_eq!(
            read_answer(printed.as_bytes()),
            Outcome::NoAnswer {
                last_line: last_line.into()
            }
        );
    }
}
