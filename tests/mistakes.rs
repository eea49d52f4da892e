//! The report that each kind of real wrong program gets.
#![cfg(test)]

#[allow(dead_code, reason = "each test file uses a part of it")]
mod common;

use std::fs;

use common::{command, finish};

const CORRECT: &str = include_str!("programs/six_faces.py");
const SOUTH_ROLL: &str = "under, south, over, north = south, over, north, under";
const NORTH_ROLL: &str = "under, north, over, south = north, over, south, under";
const STARTING_DIE: &str = "under, over, east, west, south, north = 6, 1, 3, 4, 5, 2";
const SCORE: &str = "    total += points((y, x))\n";
const TURN: &str = "    h = (h + (under > cell[y][x]) - (under < cell[y][x])) % 4\n";

/// [`CORRECT`] with each first text replaced by the second.
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(CORRECT.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// [`CORRECT`] with another way to keep the die and to roll it.
fn with_die(start: &str, roll: &str) -> String {
    let rolls = &CORRECT[CORRECT.find("    if h == 0").unwrap()..CORRECT.find(SCORE).unwrap()];
    edited(&[(STARTING_DIE, start), (rolls, roll)])
}

/// Checks `source`, and returns all that was said once it is seen to hold each of `parts`.
#[track_caller]
fn report(name: &str, source: &str, status: i32, parts: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let cases = if status == 0 { "10" } else { "90" };
    let mut check = command(&["check", "--cases", cases, name]);
    let ran = finish(check.current_dir(folder.path()), "");
    let said = ran.stdout + &ran.stderr;
    let is_right = ran.status == status && parts.iter().all(|part| said.contains(part));
    assert!(is_right, "{parts:?}\n{said}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    said
}

#[track_caller]
fn failure(source: &str, parts: &[&str]) -> String {
    report("a.py", source, 1, parts)
}

#[test]
#[ignore = "needs Python"]
fn a_north_roll_that_exchanges_two_sides_is_named() {
    let wrong = "under, south, over, north = north, over, south, under";
    let said = failure(
        &edited(&[(NORTH_ROLL, wrong)]),
        &["rolling north, your `north`"],
    );
    assert!(!said.contains("may be the cause"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn a_face_whose_variable_is_reused_is_spoilt_on_the_first_move() {
    let roll = "    side = y
    if h == 0:
        top, side = 7 - side, top
    elif h == 1:
        top, front = 7 - front, top
    elif h == 2:
        top, side = side, 7 - top
    else:
        top, front = front, 7 - top
    under = 7 - top
";
    failure(
        &with_die("top, front, side = 1, 5, 3", roll),
        &["After move 1, rolling east, your `top` is 7."],
    );
}

#[test]
#[ignore = "needs Python"]
fn exchanged_rolls_and_a_mirrored_die_are_named_together() {
    let edits = [
        (SOUTH_ROLL, "SWAP"),
        (NORTH_ROLL, SOUTH_ROLL),
        ("SWAP", NORTH_ROLL),
    ];
    failure(
        &edited(&edits),
        &[
            "tipped north while the die stepped south",
            "starting die",
            "rolls are exchanged",
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_keeps_only_the_bottom_is_told_to_keep_three_faces() {
    let start = "NEXT = {6: (3, 5, 4, 2), 1: (4, 5, 3, 2), 3: (1, 5, 6, 2), 4: (6, 5, 1, 2), \
                 5: (3, 1, 4, 6), 2: (3, 6, 4, 1)}\nunder = 6";
    let said = failure(
        &with_die(start, "    under = NEXT[under][h]\n"),
        &["Keep three faces"],
    );
    assert!(!said.contains("six faces"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn a_bottom_that_stays_0_always_turns_anticlockwise() {
    failure(
        &with_die("under = 0", ""),
        &["always turns anticlockwise", "under 1"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_turn_before_the_first_move_is_named() {
    let loop_head = "for _ in range(moves):\n";
    let turns_first = format!("h = 3\n{loop_head}{TURN}");
    let source = edited(&[(TURN, ""), (&format!("h = 0\n{loop_head}"), &turns_first)]);
    failure(&source, &["Move 1 must go east, with no turn before it"]);
}

#[test]
#[ignore = "needs Python"]
fn points_that_are_added_twice_are_not_blamed_on_the_fill_alone() {
    let source = edited(&[(SCORE, &SCORE.repeat(2))]);
    failure(&source, &["Move 1 added 1 × 8", "Either your C", "adding"]);
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_c_is_told_with_the_size_of_its_region() {
    let source = edited(&[("in STEP]:", "in STEP + [(1, 1)]]:")]);
    let said = ["Move 3 added 6 × 3, but the region at (2, 1) has 1 cell."];
    failure(&source, &said);
}

#[test]
#[ignore = "needs Python"]
fn a_misread_header_gets_the_format_and_no_traceback() {
    let header = "rows, cols, moves = map(int, input().split())";
    let two_lines = "rows, cols = map(int, input().split())\nmoves = int(input())";
    let said = failure(
        &edited(&[(header, two_lines)]),
        &["The first line is `N M K`"],
    );
    assert!(
        !said.contains("Traceback") && !said.contains("Move"),
        "{said}"
    );
    failure("n = int(input())", &["The first line is `N M K`"]);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_opens_a_file_by_name_ignores_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("dice.txt");
    for (path, held) in [
        ("cases/dice.txt", ""),
        (own.to_str().unwrap(), "2 2 1\n1 4\n2 3\n"),
        (own.to_str().unwrap(), "another problem's case"),
    ] {
        fs::write(&own, held).unwrap();
        let source = format!("import sys\nsys.stdin = open(r'{path}')\n{CORRECT}");
        failure(&source, &["does not use the case that it is given"]);
        assert_eq!(fs::read_to_string(&own).unwrap(), held);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_may_keep_a_log_and_it_goes_where_the_source_says() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), "mine").unwrap();
    let start = format!(
        "import os\nLOG = 'debug.txt'\nopen(LOG, 'w')\n\
         beside = os.path.join(r'{}', 'debug.txt')\nopen(beside, 'w')\n",
        folder.path().display()
    );
    report("a.py", &(start + CORRECT), 0, &["Accepted"]);
    let held = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([held("input.txt"), held("debug.txt")], ["mine", ""]);
}

#[test]
#[ignore = "needs Python"]
fn the_one_program_of_a_post_is_checked() {
    let post = format!("# My answer\n\n```\n2 2 1\n```\n\n```python\n{CORRECT}```\n");
    report("post.md", &post, 0, &["Accepted"]);
}

#[test]
fn a_post_with_no_program_or_with_two_is_refused() {
    report("post.md", "# My answer", 2, &["has no program"]);
    let two = format!("```python\n{CORRECT}```\n").repeat(2);
    report("post.md", &two, 2, &["more than one"]);
}

#[test]
#[ignore = "needs GCC and Java"]
fn a_function_without_main_is_told_to_read_standard_input() {
    let function = "int solution(int moves) { return moves; }";
    let class = format!("class Solution {{ {function} }}");
    for (name, source) in [("a.cpp", function), ("Solution.java", &class)] {
        report(name, source, 2, &["no `main`", "standard input"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fraction_is_not_accepted() {
    let source = edited(&[("print(total)", "print(total + 0.5)")]);
    failure(&source, &["whole number: 4.5"]);
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_variable_is_in_the_json_and_its_move_is_listed() {
    let source = edited(&[(SCORE, &SCORE.repeat(2))]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), &source).unwrap();
    let mut check = command(&["check", "--json", "a.py"]);
    let printed = finish(check.current_dir(folder.path()), "").stdout;
    let json: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let followed = serde_json::json!({
        "case": json["case"], "move": 1, "role": "total", "variable": "total", "value": json["got"]
    });
    assert_eq!(json["followed"], followed);
    let parts = serde_json::json!({
        "step": "right", "edge": "right", "faces": "right", "score": "wrong", "turn": "right"
    });
    assert_eq!(json["parts"], parts);
    failure(
        &source,
        &[
            "✗ Score  wrong",
            "What move 1 did:",
            &format!("| {}", TURN.trim()),
        ],
    );
}
