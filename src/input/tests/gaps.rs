//! Empty lines and comments without digits change no answer, wherever they stand.

use super::notes::{case_among_notes, in_random_comment};
use super::*;

const GAPS: [&str; 7] = [
    "",
    " \t",
    ",,,",
    "# a note",
    "    // 메모",
    "#",
    "/* a note */",
];

fn with_gaps(rng: &mut Rng, text: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for line in &mut lines {
        if rng.below(10) == 0 && !line.contains(['/', '"']) {
            line.push_str(rng.pick(&[" # a note", " // a note"]));
        }
    }
    for _ in 0..rng.pick(&[1, 2, 5, 30]) {
        lines.insert(rng.below(lines.len() + 1), rng.pick(&GAPS).to_owned());
    }
    lines.join("\n")
}

/// The case in one of the manual's forms.
fn in_random_form(rng: &mut Rng, case: &Case) -> String {
    let text = case.to_string();
    let (header, rows) = text.split_once('\n').unwrap();
    let list = |row: &str| format!("[{}],\n", row.replace(' ', ", "));
    let lists: String = rows.lines().map(list).collect();
    match rng.below(7) {
        0 => text.replace(' ', ","),
        1 => format!("{header}\n{}", rows.replace(' ', "")),
        2 => format!("size = {header}\nboard = [\n{lists}]\n"),
        3 => format!("Case 1:\n{}\n", text.replace('\n', " ")),
        4 => in_random_comment(rng, text.trim_end()),
        _ => text,
    }
}

#[test]
fn gaps_change_no_case_in_any_form() {
    let mut rng = Rng::new(8);
    for _ in 0..3000 {
        let cases: Vec<Case> = (0..rng.between(1, 3))
            .map(|_| random_case(&mut rng))
            .collect();
        let text: String = cases
            .iter()
            .map(|it| in_random_form(&mut rng, it))
            .collect();
        let text = with_gaps(&mut rng, &text);
        assert_eq!(read_cases(text.as_bytes()), Ok(cases), "\n{text}");
    }
}

#[test]
fn gaps_change_no_grid() {
    let mut rng = Rng::new(9);
    for _ in 0..1000 {
        let (rows, cols) = (rng.between(2, 8), rng.between(4, 8));
        let grid = Case::new(random_board(&mut rng, rows, cols, 9), None, Rules::Boj);
        let text = with_gaps(&mut rng, &grid.to_string());
        assert_eq!(read_cases(text.as_bytes()), Ok(vec![grid]), "\n{text}");
    }
}

#[test]
fn gaps_change_no_answer_among_notes() {
    let mut rng = Rng::new(10);
    for _ in 0..3000 {
        let (_, text) = case_among_notes(&mut rng);
        if let Ok(cases) = read_cases(text.as_bytes()) {
            let text = with_gaps(&mut rng, &text);
            assert_eq!(read_cases(text.as_bytes()), Ok(cases), "\n{text}");
        }
    }
}

#[test]
fn gaps_hide_no_missing_or_extra_row() {
    let mut rng = Rng::new(11);
    for _ in 0..3000 {
        let (broken, next) = (random_case(&mut rng).to_string(), random_case(&mut rng));
        let mut lines: Vec<&str> = broken.lines().collect();
        let row = rng.between(1, lines.len() - 1);
        match rng.below(2) {
            0 => lines.insert(row, lines[row]),
            _ => drop(lines.remove(row)),
        }
        let text = format!("{}\n{next}", lines.join("\n"));
        let text = with_gaps(&mut rng, &text);
        assert!(read_cases(text.as_bytes()).is_err(), "\n{text}");
    }
}

#[test]
fn a_gap_hides_no_extra_row_without_spaces_or_in_a_comment() {
    for text in [
        "2 4 5\n2251\n7255\n\n7735",
        "/*\n2 2 5\n1 1\n3 2\n\n9 2\n5 7\n*/",
        "2 2 5\n1 1\n3 2\n# a note\n1 7\n1 8",
    ] {
        assert!(error(text).contains("more rows"), "{text}");
    }
}

#[test]
fn a_comment_of_any_kind_may_stand_between_any_two_lines() {
    let lines = ["3 3 100", "2 3 9", "1 2 3", "4 5 6"];
    for comment in [
        "/*\nnote\n*/",
        "\"\"\"\nnote\n\"\"\"",
        "'''note'''",
        "# row 1\n# row 2",
    ] {
        let text = lines.join(&format!("\n{comment}\n"));
        assert_eq!(answers(&text), [363], "{text}");
    }
    let starred = format!("/*\n * {}\n */", lines.join("\n * note\n *\n * "));
    assert_eq!(answers(&starred), [363]);
}
