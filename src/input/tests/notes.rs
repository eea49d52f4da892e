//! Notes, comments and code beside a case.

use super::*;

/// Notes that are skipped only in a comment, since they could be a broken case or a grid.
const COMMENTED_NOTES: [&str; 6] = [
    "  2       2\n4 1 3   6 4 1\n  5       5\n  6       3",
    "top north east west south bottom\n1 2 3 4 5 6\n4 2 1 6 5 3",
    "2 4 1 3 5 6",
    "4 2 1 6\n5 1 2 6",
    "2 3\n4 5",
    "20 20 1000\n1 1 1",
];
/// Notes that can be no case, in a comment or out of one.
const BARE_NOTES: [&str; 9] = [
    "0 1\n1 0\n0 -1\n-1 0",
    "-1 0\n0 1\n1 0\n0 -1",
    "0 1 0 -1\n1 0 -1 0",
    "1 2 3\n4 5 6",
    "1 6\n2 5\n3 4",
    "1 2\n2 3\n3 4\n4 1",
    "0 2 0\n4 1 3\n0 5 0\n0 6 0",
    "  2\n4 1 3\n  5\n  6",
    "move row col\n1 1 2\n2 2 2\n3 2 1",
];

pub fn in_random_comment(rng: &mut Rng, text: &str) -> String {
    let after_mark = |mark: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect();
    match rng.below(5) {
        0 => after_mark("# "),
        1 => after_mark("    //"),
        2 => format!("/*\n{}*/\n", after_mark(" * ")),
        3 => format!("/* {text} */\n"),
        _ => format!("\"\"\"\n{text}\n\"\"\"\n"),
    }
}

fn random_note(rng: &mut Rng) -> String {
    let (commented, bare) = (rng.pick(&COMMENTED_NOTES), rng.pick(&BARE_NOTES));
    match rng.below(3) {
        0 => in_random_comment(rng, commented),
        1 => in_random_comment(rng, bare),
        _ => format!("{bare}\n"),
    }
}

/// A case, perhaps in a comment, among one to three notes.
pub fn case_among_notes(rng: &mut Rng) -> (Case, String) {
    let case = random_case(rng);
    let mut parts: Vec<String> = (0..rng.between(1, 3)).map(|_| random_note(rng)).collect();
    let written = match rng.below(2) {
        0 => case.to_string(),
        _ => in_random_comment(rng, case.to_string().trim_end()),
    };
    parts.insert(rng.below(parts.len() + 1), written);
    (case, parts.join(rng.pick(&["\n", "\n\n", "main()\n"])))
}

/// Two tables of small numbers that run together can spell a case, which ends in a message.
#[test]
fn notes_around_a_case_never_give_another_answer() {
    let (mut rng, mut refused) = (Rng::new(5), 0);
    for _ in 0..5000 {
        let (case, text) = case_among_notes(&mut rng);
        match read_cases(text.as_bytes()) {
            Ok(cases) => assert_eq!(cases, [case], "\n{text}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 100, "{refused}");
}

#[test]
fn one_note_before_or_after_a_wide_board_keeps_its_answer() {
    let mut rng = Rng::new(12);
    for _ in 0..3000 {
        let (case, note) = (random_case(&mut rng), random_note(&mut rng));
        // Below a narrower board, some of the notes could be further rows.
        if case.board().cols() < 5 {
            continue;
        }
        let written = match rng.below(2) {
            0 => case.to_string(),
            _ => in_random_comment(&mut rng, case.to_string().trim_end()),
        };
        for text in [format!("{note}\n{written}"), format!("{written}\n{note}")] {
            assert_eq!(
                read_cases(text.as_bytes()),
                Ok(vec![case.clone()]),
                "\n{text}"
            );
        }
    }
}

#[test]
fn numbers_that_could_be_read_in_two_ways_are_refused() {
    for (text, line) in [
        ("# 3 3 100\n2 3 9\n1 2 3\n4 5 6", 1),
        ("1 1 2\n2 2 2\n2 3 1\n4 3 2\n5 2 2", 3),
        ("3 3 5\n1 1 1\n1 1 1\n2 2 9\n1 1\n1 1", 3),
        ("# 2 4 12\n# 2 2 2\n# 1 1 3 1", 2),
        ("3 4 25\n# 3 4 1000\n2 2 5 1\n7 2 5 5\n7 7 3 5", 1),
        ("3 4 25 -> 367\n2 2 5 1\n7 2 5 5\n7 7 3 5", 1),
        ("3 25 (답 55)\n2 2 5\n7 2 5\n7 7 3", 1),
        ("1 6\n\n2 5\n3 4\n\n2 2", 3),
        ("3 3 100\nboard\n2 3 9\n1 2 3\n4 5 6", 1),
        ("3 3 100\n# 10 20\n2 3 9\n1 2 3\n4 5 6", 2),
    ] {
        let error = read_cases(text.as_bytes()).expect_err(text);
        assert_eq!(error.line(), Some(line), "{text}");
    }
}

#[test]
fn a_note_may_touch_its_case() {
    let commented =
        |text: &str| -> String { text.lines().map(|line| format!("// {line}\n")).collect() };
    for note in BARE_NOTES {
        assert_eq!(answers(&format!("{note}\n{CASE}")), [367], "{note}");
        assert_eq!(answers(&format!("{CASE}{note}")), [367], "{note}");
    }
    for note in BARE_NOTES.into_iter().chain(COMMENTED_NOTES).map(commented) {
        assert_eq!(answers(&format!("{note}{CASE}{note}")), [367], "{note}");
        assert_eq!(
            answers(&format!("{note}{}", commented(CASE))),
            [367],
            "{note}"
        );
    }
}

#[test]
fn a_note_is_skipped_only_beside_a_whole_case() {
    let reading = read(format!("# 1 2 3 4\n# 4 3 2 1\n0 1\n1 0\n\n{CASE}").as_bytes()).unwrap();
    assert_eq!(
        Lang::En.skipped_notes(&reading.skipped),
        [
            "skipped lines 1 to 2 as a note (rows with no header)",
            "skipped lines 3 to 4 as a note (line 3: a board is at least 2 by 2)"
        ]
    );
    assert_eq!(answers("# 2 2 5 1\n# 7 2 5 5\n# 7 7 3 5"), [367]);
    assert_eq!(error("0 1\n1 0"), "line 1: a board is at least 2 by 2");
}

#[test]
fn a_slip_in_a_commented_case_fails_the_input() {
    let mut rng = Rng::new(7);
    for _ in 0..2000 {
        let case = random_case(&mut rng);
        if case.rules() == Rules::Codetree && case.board().rows() == 2 {
            continue;
        }
        let mut lines: Vec<_> = case.to_string().lines().map(str::to_owned).collect();
        let row = rng.between(1, lines.len() - 1);
        let all_but_last_cell = lines[row].len() - 2;
        match rng.below(5) {
            0 => lines[row].truncate(all_but_last_cell),
            1 => lines[row].push_str(" 1"),
            2 => lines[row].replace_range(..1, "0"),
            3 => lines[row].replace_range(2..3, "x"),
            _ => drop(lines.remove(row)),
        }
        let broken = in_random_comment(&mut rng, &lines.join("\n"));
        let text = format!("{CASE}\n{broken}\n{CASE}");
        assert!(read_cases(text.as_bytes()).is_err(), "\n{text}");
    }
}

#[test]
fn a_slip_in_a_commented_header_fails_the_input() {
    for (header, message) in [
        ("4 3 25", "may be swapped"),
        ("3 4", "the number of moves is missing"),
        ("3 4 1k", "1k is not a number"),
    ] {
        let text = format!("{CASE}\n/*\n{}*/", CASE.replace("3 4 25", header));
        assert!(error(&text).contains(message), "{}", error(&text));
    }
}

#[test]
fn sketches_and_numbered_tables_are_notes() {
    for note in [
        "1 2 3 4 5 6\n동: 4 2 1 6 5 3\n서: 3 2 6 1 5 4",
        "4 1 3 6\n2 1 5 6",
        "1 6\n2 5\n3 4\n\n1 2 3\n4 5 6",
        "1 <-> 6\n2 <-> 5\n3 <-> 4\n\n1 2 3\n4 5 6",
        "# 2 1 5 0 4 3",
        "1 2 3 4 5 6 -> 4 2 1 6 5 3\n1 2 3 4 5 6 -> 3 2 6 1 5 4",
        "0 1 2 3\n2022. 4. 25. 21:03",
        "1 6\n2 5\n3 4\n\n[백준] 23288번 주사위 굴리기 2",
        "move row col\n1 1 2\n2 2 2\n3 3 2\n4 3 1\n5 3 2\n6 3 3",
        "#1 4\n#2 8\n#3 4\n#4 8",
        "# 4 8 14 4 2 5 6 9",
    ] {
        assert_eq!(answers(&format!("{note}\n\n{CASE}")), [367], "{note}");
        assert_eq!(answers(&format!("{CASE}367\n\n{note}")), [367], "{note}");
    }
}

#[test]
fn a_note_set_apart_is_no_extra_row() {
    for (case, note) in [
        ("2 2 9\n1 2\n3 4", "1 6\n2 5\n3 4"),
        ("2 2 9\n1 2\n3 4", COMMENTED_NOTES[0]),
        ("2 3 9\n3 3 1\n4 3 9", "1 2 3\n4 5 6"),
        ("2 4 9\n2 2 5 1\n7 2 5 5", "4 1 3 6\n2 1 5 6"),
    ] {
        assert_eq!(answers(&format!("/*\n{case}\n\n{note}\n*/")), answers(case));
    }
}

#[test]
fn a_broken_case_on_one_line_fails_the_input_in_a_comment_too() {
    let mut rng = Rng::new(13);
    for broken in [
        "3 4 2 2 2 5 1 7 2 5 5 7 7 3",
        "3 4 25 2 2 5 1 7 2 5 5 7 7 3 5 1 1 1 1 1 1",
        "3 0 2 2 5 7 2 5 7 7 3 1",
        "3 4 2\n2 5 7 8 2 3 1 2 1 4 2 2 8",
    ] {
        for _ in 0..20 {
            let text = format!("{CASE}\n{}", in_random_comment(&mut rng, broken));
            assert!(error(&text).contains("cells, expected"), "{text}");
        }
    }
}

#[test]
fn a_table_hides_no_broken_narrow_board() {
    for (table, broken, message) in [
        ("0 2 0\n4 1 3", "3 3 5\n1 1 1\n1 1\n1 1 1", "2 cells"),
        ("1 2 3\n4 5 6", "3 3 5\n1 1 1\n1 0 1\n1 1 1", "not 0"),
        ("1 2 3\n4 5 6", "3 2 5\n\n1 1\n1 1", "2 rows"),
        ("1 1 2\n2 2 2", "3 4 5\n1 1 1 1\n1 x 1 1", "x is not"),
        ("0 1\n1 0", "3 5\n\n1 1 1\n1 1 1", "2 rows"),
    ] {
        let text = format!("{CASE}\n{table}\n{broken}");
        assert!(error(&text).contains(message), "{text}");
    }
}

#[test]
fn drawings_and_lists_of_the_faces_are_passed_over() {
    for note in [
        "  2      2      2\n4 1 3  6 4 1  1 3 6\n  5      5      5\n  6      3      4",
        "  2        2\n4 1 3 -> 6 4 1\n  5        5\n  6        3",
        "  1      1\n3 0 2  5 3 0\n  4      4\n  5      2",
        "1 6\n2 5\n3 4\n\n가로 4 1 3 6\n세로 2 1 5 6",
        "1 2 3 4 5 6\n0 0",
    ] {
        for (case, answer) in [(CASE, 367), ("2 3 9\n3 3 1\n4 3 9\n", 60)] {
            let (above, below) = (format!("{note}\n\n{case}"), format!("{case}\n\n{note}"));
            assert_eq!(answers(&above), [answer], "{above}");
            assert_eq!(answers(&format!("/*\n{above}*/")), [answer], "{above}");
            if case == CASE {
                assert_eq!(answers(&below), [answer], "{below}");
            }
        }
    }
}

#[test]
fn a_title_in_a_comment_parts_a_table_from_a_case() {
    let mut rng = Rng::new(15);
    for _ in 0..20 {
        let text = in_random_comment(&mut rng, "1 6\n2 5\n3 4\n예제 입력 1\n2 3 9\n3 3 1\n4 3 9");
        assert_eq!(answers(&text), [60], "{text}");
    }
}

#[test]
fn a_slip_in_a_narrow_board_leaves_no_other_case() {
    let mut rng = Rng::new(16);
    for (broken, message) in [
        ("4 2 6\n2 l\n2 3\n3 3\n1 3", "l is not a number"),
        ("4 2 6\n3 ㅂ\n2 3\n3 3\n1 3", "could be a header"),
        ("2 6\n1 1\n1 l", "l is not a number"),
        (
            "2 2 3\n7 1\n7 1\n3 9\n예제 2\n2 3 7\n4 3 5\n2 4 4",
            "more rows",
        ),
        ("2 4 3\n8 8 1 2\n3 6 2 6\n3 7 1 0", "more rows"),
    ] {
        let plain = format!("{CASE}\n{broken}");
        for text in [in_random_comment(&mut rng, &plain), plain] {
            assert!(error(&text).contains(message), "{text}: {}", error(&text));
        }
    }
}
