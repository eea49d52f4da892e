//! Cases and tables in programs.

use super::*;

/// The lines of `case` in each language's way of writing a string.
fn in_strings(case: &str) -> [String; 7] {
    let case = case.trim_end();
    let joined = |between: &str| case.replace('\n', between);
    [
        format!("TEST1 = \"\"\"{case}\"\"\""),
        format!("const text = `{case}`;"),
        format!("string text = R\"({case})\";"),
        format!("String text = \"{}\";", joined("\\r\\n\" +\n  \"")),
        format!("text = (\"{}\")", joined("\\n\"\n  \"")),
        format!("assert solve(\"{}\") == 367", joined("\\n")),
        format!(
            "{{\"input\": \"{}\\n\", \"output\": \"367\"}}",
            joined("\\n")
        ),
    ]
}

#[test]
fn a_case_in_a_string_is_read() {
    let mut rng = Rng::new(14);
    for _ in 0..200 {
        let case = random_case(&mut rng);
        for text in in_strings(&case.to_string()) {
            assert_eq!(
                read_cases(text.as_bytes()),
                Ok(vec![case.clone()]),
                "{text}"
            );
        }
    }
}

#[test]
fn a_broken_case_in_a_string_fails_the_input() {
    for (broken, message) in [
        ("3 4 25\n2 2 5 1\n7 x 5 5\n7 7 3 5", "x is not a number"),
        ("3 4 25\n2 2 5\n7 2 5 5\n7 7 3 5", "3 cells, expected 4"),
        ("4 3 25\n2 2 5 1\n7 2 5 5\n7 7 3 5", "may be swapped"),
        ("3 4 25\n2 2 5 1\n7 2 5 5", "2 rows, expected 3"),
    ] {
        for string in in_strings(broken) {
            let text = format!("import sys\n/*\n{CASE}*/\n{string}");
            assert!(error(&text).contains(message), "{text}: {}", error(&text));
        }
    }
}

#[test]
fn a_list_in_code_is_not_a_missing_row() {
    let text = "s = \"2 6 9\\n3 5 3 5 3 3\";\nDice dice = new Dice(1, 6, 4, 3, 5, 2);";
    assert_eq!(error(text), "line 1: 1 row, expected 2");
}

#[test]
fn a_board_in_a_call_or_a_declaration_keeps_its_header() {
    for text in [
        "solve(3, 4, 25, [[2, 2, 5, 1], [7, 2, 5, 5], [7, 7, 3, 5]])",
        "3 4 25\nint map[3][4] = {\n{2, 2, 5, 1},\n{7, 2, 5, 5},\n{7, 7, 3, 5}};",
    ] {
        assert_eq!(read_cases(text.as_bytes()), read_cases(CASE.as_bytes()));
    }
}

#[test]
fn a_program_with_no_case_has_no_board() {
    let tables = [
        "dice = [2, 4, 1, 3, 5, 6]",
        "faces = [2, 1, 5, 6, 4, 3]\nrow, col, way = 0, 0, 1",
        "int next[2][6] = {\n  {4, 2, 1, 6, 5, 3},\n  {3, 2, 6, 1, 5, 4}};",
        "int next[] = {\n  3, 1, 0, 5, 4, 2,\n  2, 1, 5, 0, 4, 3};",
        "top, east, south = 4, 3, 5\nbottom, west, north = 6, 4, 2, 1",
        "# 0 1\n# 1 0",
        "const NEXT: [[i64; 6]; 4] = [\n[5, 1, 2, 2, 6, 2],\n[3, 3, 1, 6, 3, 3],\n];",
        "cycles = [(1, 3, 6, 4), (1, 5, 6, 2)]",
        "# 1 2 3 4 5 6\n# east: 4 2 1 6 5 3",
        "sizes = [(2, 3), (3, 5), (4, 4)]\nshow(7, 2)",
        "#   2       2\n# 4 1 3   6 4 1\n#   5       5\n#   6       3",
    ];
    for table in tables {
        let text = format!("import sys\n{table}\nprint(total)\n");
        assert!(error(&text).starts_with("no board found"), "{table}");
    }
    for table in &tables[..3] {
        assert!(error(table).starts_with("no board found"), "{table}");
    }
}
