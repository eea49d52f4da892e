//! Numbers as people write them.

use super::*;

const READ: [(&str, u64); 15] = [
    ("10^18", 1_000_000_000_000_000_000),
    ("1e9", 1_000_000_000),
    ("25E2", 2500),
    ("1,000", 1000),
    ("1,500", 1500),
    (" 12,345,678 ", 12_345_678),
    ("2^10", 1024),
    ("007", 7),
    ("1000번", 1000),
    ("1,000회", 1000),
    ("41 moves", 41),
    ("２５", 25),
    ("1,000.000", 1000),
    ("1000.000", 1000),
    ("1.500E+03", 1500),
];
const NOT_WHOLE: [&str; 16] = [
    "2.5",
    "-5",
    "+5",
    "1e",
    "e9",
    "1e-3",
    "10^",
    "100O",
    "1천",
    "1천번",
    "1 천 번",
    "1k",
    "10³",
    "2 million",
    "1.000.000",
    "5%",
];

/// A case under each header and with each separator, whose K is written as `moves`.
fn cases_with(moves: &str) -> Vec<String> {
    let rows = "2 2 5\n7 2 5\n7 7 3\n";
    let moves = moves.trim();
    vec![
        format!("3 3 {moves}\n{rows}"),
        format!("3 {moves}\r\n{rows}"),
        format!("3\t3\t{moves}\t\n{}", rows.replace(' ', "\t")),
        format!("3,3,\"{moves}\",\n{}", rows.replace(' ', ",")),
        format!("# 3 3 {moves}\n# {}", rows.replace('\n', "\n# ")),
    ]
}

#[test]
fn a_field_and_a_file_read_the_same_number() {
    for (written, number) in READ {
        assert_eq!(read_number(written), Ok(number), "{written}");
        for text in cases_with(written) {
            let moves = read_cases(text.as_bytes()).map(|cases| cases[0].moves());
            assert_eq!(moves, Ok(Some(number)), "{text}");
        }
    }
}

#[test]
fn a_field_and_a_file_refuse_what_could_be_another_number() {
    for written in NOT_WHOLE {
        assert_eq!(
            read_number(written),
            Err(NumberError::NotWhole),
            "{written}"
        );
        for text in cases_with(written) {
            assert!(error(&text).contains("is not a number"), "{text}");
        }
    }
    for (written, message) in [
        ("1.000", "1.000 could be 1 or 1000"),
        ("20.500", "20.500 could be 20.5 or 20500"),
    ] {
        let refusal = read_number(written).unwrap_err();
        assert!(refusal.message(Lang::En, written).starts_with(message));
        for text in cases_with(written) {
            assert!(error(&text).contains(message), "{text}");
        }
    }
    for written in ["1e99", "99999999999999999999", "2^99999999999"] {
        assert_eq!(read_number(written), Err(NumberError::TooLarge));
        for text in cases_with(written) {
            assert!(error(&text).contains("limit of 10^18"), "{text}");
        }
    }
    for written in ["1,00", "1234,567", "1 0", "x", "번", ""] {
        assert_eq!(
            read_number(written),
            Err(NumberError::NotWhole),
            "{written}"
        );
    }
}

#[test]
fn a_comma_parts_numbers_or_groups_thousands_as_the_line_shows() {
    let moves = |header: &str| {
        let cases = read_cases(format!("{header}\n2 2 5\n7 2 5\n7 7 3").as_bytes());
        cases
            .map(|cases| cases[0].k())
            .map_err(|error| error.to_string())
    };
    for (header, number) in [
        ("3,3,100", 100),
        ("3,100", 100),
        ("3, 3,100", 100),
        ("n, m, k = 3, 3, 1,000", 1000),
        ("3;3;1,000,000", 1_000_000),
        ("3,000;3,000;25,000", 25),
        ("3,000\t3,000\t1000,000", 1000),
        ("3.000 3.000 1.000", 1),
    ] {
        assert_eq!(moves(header), Ok(number), "{header}");
    }
    assert!(
        moves("3;3;1,000")
            .unwrap_err()
            .contains("could be 1 or 1000")
    );
}
