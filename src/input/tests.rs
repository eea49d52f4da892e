use super::*;
use crate::generate::{Rng, random_board};
use crate::lang::Lang;
use crate::solver::{MAX_MOVES, Rules};

const CASE: &str = "3 4 25\n2 2 5 1\n7 2 5 5\n7 7 3 5\n";

fn answers(text: &str) -> Vec<u128> {
    let cases = read_cases(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}"));
    cases
        .iter()
        .map(|case| case.with_moves(case.moves().unwrap_or(25)).walk().total())
        .collect()
}

fn error(text: &str) -> String {
    read_cases(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn ordinary_code_and_prose_around_a_case_are_ignored() {
    for around in [
        "int board[21][21];\nbool seen[21][21];\nint dice[] = {1, 2, 3, 4, 5, 6};\n",
        "x, y, d = 0, 0, 0\ndice = [2, 4, 1, 3, 5, 6]\n",
        "dice = [[0, 2, 0],\n        [4, 1, 3],\n        [0, 5, 0],\n        [0, 6, 0]]\n",
        "int dice[4][3] = {\n{0, 2, 0},\n{4, 1, 3},\n{0, 5, 0}};\n",
        "moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
        "int next[2][6] = {\n  {4, 2, 1, 6, 5, 3},\n  {3, 2, 6, 1, 5, 4}};\n",
        "sides = [[2, 3, 5],\n[1, 4, 6],\n[1, 2, 6]]\n",
        "top, east, south = 1, 3, 5\nbottom, west, north = 6, 4, 2\n",
        "//   2\n// 4 1 3\n//   5\n//   6\n",
        "2 ≤ N, M ≤ 20\n2024-10-12 14:05\n",
        "3978\n2151\n",
        "4 8 14 18 24 28 43 3901\n",
    ] {
        assert_eq!(answers(&format!("{around}{CASE}")), [367], "{around}");
        assert_eq!(answers(&format!("{CASE}{around}")), [367], "{around}");
    }
}

#[test]
fn other_spellings_of_a_case_give_the_same_answer() {
    for text in [
        "３　４　２５\n２，２，５，１\n７，２，５，５\n７，７，３，５",
        "3 4 25\r2 2 5 1\r7 2 5 5\r7 7 3 5\r",
        "3;4;25\n\"2\";\"2\";\"5\";\"1\"\n7;2;5;5\n7;7;3;5",
        "3 4 25\n2 2 5 1 7 2 5 5 7 7 3 5",
        "Case 1: 3 4 25 # first of 2\n2 2 5 1 // row 1\n7 2 5 5\n7 7 3 5",
        "n, m, k = 3, 4, 25\nboard = [\n  [2, 2, 5, 1],\n  [7, 2, 5, 5],\n  [7, 7, 3, 5],\n]",
        "[[2, 2, 5, 1], [7, 2, 5, 5], [7, 7, 3, 5]]",
        "| 2 | 2 | 5 | 1 |\n|---|---|---|---|\n| 7 | 2 | 5 | 5 |\n| 7 | 7 | 3 | 5 |",
        "2 2 5 1\n7 2 5 5\n7 7 3 5\n367",
        "2251\n7255\n7735",
    ] {
        assert_eq!(answers(text), [367], "{text}");
    }
}

#[test]
fn every_encoding_gives_the_same_case() {
    let text = format!("예제\n{CASE}");
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 5] = [
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked
            .chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect(),
        CASE.bytes()
            .map(|byte| if byte == b' ' { 0xa0 } else { byte })
            .collect(),
    ];
    for bytes in encodings {
        assert_eq!(read_cases(&bytes), read_cases(CASE.as_bytes()));
    }
}

#[test]
fn a_case_that_breaks_is_an_error_even_after_a_good_one() {
    for (text, message) in [
        ("2 4 5\n1 x 1 1\n1 1 1 1", "x is not a number"),
        ("2 4 5\n1 1 1 1\n1 1 1 l", "l is not a number"),
        ("2 4 5\n1 1 1 1\n-1 1 1 1", "-1 is not a number"),
        ("2 4 5\n1 1 1 1\n1 1.5 1 1", "1.5 is not a number"),
        ("2 4 -5\n1 1 1 1\n1 1 1 1", "-5 is not a number"),
        ("2 4 1e9\n1 1 1 1\n1 1 1 1", "1e9 is not a number"),
        ("2 4 5\n1 12 1 1\n1 1 1 1", "a cell is 1 to 9"),
        ("2 2 5\n11 12\n13 14", "a cell is 1 to 9"),
        ("2 4 5\n1101\n1111", "a cell is 1 to 9"),
        ("2 4 5\n1x11\n1111", "1x11 is not a number"),
        ("2 2 1000000000000000001\n1 1\n1 1", "10^18"),
        ("3 4 5\n1 1 1 1\n1 1 1 1\n\n3678", "2 rows, expected 3"),
        (
            "3 4 5\n1 1 1 1\n1 1 1 1\n\n2 2 5\n1 1\n1 1",
            "2 rows, expected 3",
        ),
        ("2 3 5\n1 1 1\n1 1 1\n1 1 1", "more rows"),
        ("3 4 25 2 2 5 1 7 2 5 5 7 7 3", "11 cells, expected 12"),
        (
            "n, m, k = 2, 4, 5\nb = [[1, 1, 1], [1, 1, 1, 1]]",
            "3 cells, expected 4",
        ),
        ("1 1 1 1\n1 1 1", "3 cells, expected 4"),
    ] {
        for whole in [text.to_owned(), format!("{CASE}\n{text}")] {
            assert!(
                error(&whole).contains(message),
                "{whole:?}: {}",
                error(&whole)
            );
        }
    }
}

#[test]
fn a_grid_with_no_header_has_no_moves() {
    let cases = read_cases(b"2 2 5 1 1 1 1\n2 2 5 1 1 1 1\n\n1 2 3 4\n4 3 2 1\n").unwrap();
    let shapes: Vec<_> = cases
        .iter()
        .map(|case| (case.board().rows(), case.board().cols(), case.moves()))
        .collect();
    assert_eq!(shapes, [(2, 7, None), (2, 4, None)]);
}

#[test]
fn input_past_the_limits_is_refused() {
    assert_eq!(
        read_from(std::io::repeat(b'1'), 0),
        Err(Cause::TooManyBytes.into())
    );
    assert!(error(&"1 1 1 1\n".repeat(4097)).contains("size limit"));
    assert!(error(&"2 2 1\n1 1\n1 1\n".repeat(MAX_CASES + 1)).contains("cases"));
}

#[test]
fn written_cases_read_back_the_same() {
    let mut rng = Rng::new(3);
    for _ in 0..500 {
        let mut case = || {
            let (rules, rows) = (rng.pick(&[Rules::Boj, Rules::Codetree]), rng.between(2, 8));
            let cols = if rules == Rules::Boj {
                rng.between(2, 8)
            } else {
                rows
            };
            let moves = rng.pick(&[0, 1, 2, 3, 4, 9, 1000, MAX_MOVES]);
            Case::new(random_board(&mut rng, rows, cols, 9), moves, rules)
        };
        let cases = [case(), case(), case()];
        let text = cases
            .each_ref()
            .map(Case::to_string)
            .join(rng.pick(&["", "\n"]));
        assert_eq!(
            read_cases(text.as_bytes()).as_deref(),
            Ok(&cases[..]),
            "{text}"
        );
    }
}

#[test]
fn no_bytes_make_the_reader_or_its_report_panic() {
    let pieces = [
        "1", "2", "3", "0", "25", " ", " ", "\n", "\n", "\r", ",", "[", "]", "-", "x", "가", "２",
        "#", ":", "\0",
    ];
    let mut rng = Rng::new(4);
    for _ in 0..20_000 {
        let mut bytes = CASE.as_bytes()[..rng.below(CASE.len() + 1)].to_vec();
        for _ in 0..rng.below(30) {
            let at = rng.below(bytes.len() + 1);
            match rng.below(20) {
                0 => bytes.insert(at, rng.next() as u8),
                _ => drop(bytes.splice(at..at, rng.pick(&pieces).bytes())),
            }
        }
        match read_cases(&bytes) {
            Ok(cases) => assert!(!cases.is_empty()),
            Err(error) => assert!(error.report(Lang::Ko, "file").contains("file")),
        }
    }
}
