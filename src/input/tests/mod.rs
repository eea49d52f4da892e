mod code;
mod gaps;
mod notes;
mod numbers;

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

use super::cases::MAX_CASES;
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

fn random_case(rng: &mut Rng) -> Case {
    let (rules, rows) = (rng.pick(&[Rules::Boj, Rules::Codetree]), rng.between(2, 8));
    let cols = match rules {
        Rules::Boj => rng.between(2, 8),
        Rules::Codetree => rows,
    };
    let moves = rng.pick(&[0, 1, 2, 3, 4, 9, 1000, MAX_MOVES]);
    Case::new(random_board(rng, rows, cols, 9), moves, rules)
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
        "3, 4, 25\n2, 2, 5, 1\n7,  2, 5,5\n7 | 7 | 3 | 5",
        "3.00\t4.00\t25.00\n2.0\t2.0\t5.0\t1.0\n7\t2\t5\t5\n7\t7\t3\t5.000",
        "3E+00,4,2.5E+01\n2.000000000000000000e+00,2,5,1\n7,2,5,5\n7,7,3,5",
        "3,0;4,0;25,0;\n2,0;2,0;5,0;1,0\n7;2;5;5\n7,00;7,00;3,00;5,00",
        ",3,4,25,\n,2,2,5,1\n,7,2,5,5\n,7,7,3,5",
        "3 4 25.0\n2251.0\n7255.0\n7735.0",
        "# 3 4 25\n2 2 5 1\n7 2 5 5\n7 7 3 5",
        "data = \"\"\"3 4 25\n2 2 5 1\n7 2 5 5\n7 7 3 5\"\"\"",
    ] {
        assert_eq!(answers(text), [367], "{text}");
    }
}

#[test]
fn every_encoding_gives_the_same_case() {
    let text = format!("예제\r\n{CASE}");
    let marked = format!("\u{feff}{text}");
    let utf_16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let utf_32 = |unit: fn(u32) -> [u8; 4]| marked.chars().map(u32::from).flat_map(unit).collect();
    let legacy = |encoding: &'static Encoding, text: &str| encoding.encode(text).0.into_owned();
    let long_preamble = "code\n".repeat(40_000);
    let encodings: [Vec<u8>; 12] = [
        marked.clone().into(),
        utf_16(&text, u16::to_le_bytes),
        utf_16(&text, u16::to_be_bytes),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_32(u32::to_le_bytes),
        utf_32(u32::to_be_bytes),
        legacy(EUC_KR, &text),
        legacy(
            EUC_KR,
            &format!("{long_preamble}{}", text.replace(' ', "\u{3000}")),
        ),
        legacy(WINDOWS_1252, &CASE.replace(' ', "\u{a0}")),
        legacy(WINDOWS_1252, &format!("Würfel – café\n{CASE}")),
        format!("{}{CASE}", "주사위\n".repeat(40_000)).into(),
    ];
    for (index, bytes) in encodings.iter().enumerate() {
        assert_eq!(read_cases(bytes), read_cases(CASE.as_bytes()), "{index}");
    }
}

#[test]
fn an_error_names_the_line_that_is_wrong() {
    for (text, message) in [
        ("3 4 5\n1\n1 1 1 1\n1 1 1 1", "line 2: 1 cell, expected 4"),
        ("3 4 5\n1 1 1 1\n1\n1 1 1 1", "line 3: 1 cell, expected 4"),
        ("3 4 5\n1 1 1 1\n1 1 1 1\n1", "line 4: 1 cell, expected 4"),
        ("2 4 5\n1111\n1", "line 3: 1 cell, expected 4"),
        ("2 4 5\n1111\nx111", "line 2: 1 row, expected 2"),
        ("2 4 5\n1 1 1 1\n1111", "line 2: 1 row, expected 2"),
        (
            "2 4 5\n1 1 1 1\n10 20 30",
            "line 3: a cell is 1 to 9, not 10",
        ),
        ("2 4 5\n1 1 1 1\n1 x y 1", "line 3: x is not a number"),
        ("2 4 5\n1 1 1 1\na b c d", "line 2: 1 row, expected 2"),
        ("2 4 5\na b c d\n1 1 1 1", "line 3: 1 row, expected 2"),
        ("2 4 5\n1 1 1 1\n1 1 1 one", "line 3: one is not a number"),
        ("2 4 5\n1 1 1 1\nl 1 1 1", "line 3: l is not a number"),
        ("3 4 5\nx 1 1 1\n1 1 1 1", "line 2: x is not a number"),
        (
            "2 4 5\nrow 1: 1 1 1\n1 1 1 1",
            "line 2: 3 cells, expected 4",
        ),
        ("2,4,5\n#N/A,1,1,1\n1,1,1,1", "line 2: #N/A is not a number"),
        (
            "2,4,5\n1,1,1,1\n1,1,1,#REF!",
            "line 3: #REF! is not a number",
        ),
        (
            "2,4,5\n1,1,1,1\n1,1,1,#DIV/0!",
            "line 3: #DIV/0! is not a number",
        ),
        ("2,4,5\n1,1,1,1\n1,1,1,2.5", "line 3: 2.5 is not a number"),
        (
            "2,4,5\n1,1,1,1\n1,1,1,2.55E+01",
            "line 3: 2.55E+01 is not a number",
        ),
        (
            "#DIV/0!,4,5\n1,1,1,1\n1,1,1,1",
            "line 1: #DIV/0! is not a number",
        ),
        (",2,5\n1,1\n1,1", "line 1: a number is missing"),
        ("2,,5\n1,1\n1,1", "line 1: a number is missing"),
        ("NaN,2,5\n1,1\n1,1", "line 1: NaN is not a number"),
        ("3 4 5\n1 1 1 1\n1 1 1 1", "line 3: 2 rows, expected 3"),
        ("2 3 5\n1 1 1\n1 1 1\n1 1 1\n1 1 1", "line 4: more rows"),
        (
            "0 1\n1 0\n\n2 4 5\n1 1 1 1\n1 1 1",
            "line 6: 3 cells, expected 4",
        ),
        (
            "# 0 1\n# 1 0\n# 2 4 5\n# 1 1 1 1\n# 1 1 1",
            "line 5: 3 cells, expected 4",
        ),
    ] {
        assert!(
            error(text).starts_with(message),
            "{text:?}: {}",
            error(text)
        );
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
        ("2 4 1e-3\n1 1 1 1\n1 1 1 1", "1e-3 is not a number"),
        ("2 4 5\n1 1 1 1\n1 1 1 1O", "1O is not a number"),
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
        ("1 1 1 1 1\n1 1 1", "3 cells, expected 5"),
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
fn a_rules_line_holds_for_the_case_above_it_or_for_all() {
    use Rules::{Boj, Codetree};
    let line = "# rules: codetree\n";
    for (text, rules) in [
        (format!("{CASE}{line}{CASE}"), [Codetree, Boj]),
        (
            format!("{CASE}{CASE}367\r\n\r\n\"#Rules: Codetree\",,,"),
            [Boj, Codetree],
        ),
        (format!("{line}{CASE}{CASE}"), [Codetree, Codetree]),
        (format!("{CASE}{CASE}rules = 'codetree'"), [Boj, Boj]),
    ] {
        let cases = read_cases(text.as_bytes()).unwrap();
        assert_eq!([cases[0].rules(), cases[1].rules()], rules, "{text}");
    }
    let grid = read_cases(b"2 2 5 1\n7 2 5 5").unwrap()[0].with_rules(Codetree);
    assert_eq!(read_cases(grid.to_string().as_bytes()), Ok(vec![grid]));
}

#[test]
fn input_past_the_limits_is_refused() {
    let endless = read_from(std::io::repeat(b'1'), 0).unwrap_err();
    assert_eq!(endless.to_string(), "past the size limit of 128 MiB");
    let mut rng = Rng::new(6);
    let noise: Vec<u8> = (0..4 << 20).map(|_| rng.next() as u8).collect();
    assert_eq!(
        read_cases(&noise),
        Err(ReadError::new(Lang::input_not_text))
    );
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0";
    assert_eq!(read_cases(picture), read_cases(&noise));
    assert!(error(&"1 1 1 1\n".repeat(4097)).contains("size limit"));
    assert!(error(&"2 2 1\n1 1\n1 1\n".repeat(MAX_CASES + 1)).contains("cases"));
}

#[test]
fn written_cases_read_back_the_same() {
    let mut rng = Rng::new(3);
    for _ in 0..500 {
        let cases: [Case; 3] = std::array::from_fn(|_| {
            random_case(&mut rng).with_rules(rng.pick(&[Rules::Boj, Rules::Codetree]))
        });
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
        "#", ":", "\0", "/*", "*/", "//", "#N/A", ".0", "E+1", ",000", "^", "번", "³", ";",
        "\u{9b}",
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
