//! `solve`, `trace`, `gen` and `par`, from outside.
#![cfg(test)]

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{command, dicewalk};

const SAMPLE: &str = "4 5 1000\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n";
const MOST_MOVES: &str = "1000000000000000000";

fn input(name: &str) -> String {
    format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn solve_prints_the_answer_and_nothing_else() {
    let ran = dicewalk(&["solve"], SAMPLE);
    assert_eq!(
        (ran.status, ran.stdout.as_str(), ran.stderr.as_str()),
        (0, "3901\n", "")
    );
    assert_eq!(
        dicewalk(&["solve", "--moves", MOST_MOVES], SAMPLE).stdout,
        "3500000000000000401\n"
    );
    assert_eq!(
        dicewalk(&["solve", "--moves", "1000000000000000001"], SAMPLE).status,
        2
    );
}

#[test]
fn every_saved_form_of_input_gives_its_expected_result() {
    let table = std::fs::read_to_string(input("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [name, status, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = dicewalk(&["solve", &input(name)], "");
        if status == "ok" {
            assert_eq!(
                (ran.status, ran.stdout.lines().collect::<Vec<_>>().join(" ")),
                (0, expected.into()),
                "{name}"
            );
        } else {
            assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{name}");
            assert!(
                ran.stderr.contains(name) && ran.stderr.contains(expected),
                "{name}: {}",
                ran.stderr
            );
        }
    }
}

#[test]
fn an_error_shows_its_line_in_either_language() {
    let ran = dicewalk(&["solve", &input("bad-short-row.txt"), "--lang", "ko"], "");
    assert!(
        ran.stderr.contains("3번째 줄: 4칸이어야 하는데 3칸입니다")
            && ran.stderr.contains("3 | 7 2 5"),
        "{}",
        ran.stderr
    );
    assert!(
        dicewalk(&["solve", "absent.txt"], "")
            .stderr
            .contains("absent.txt: no such file")
    );
}

#[test]
fn a_skipped_note_is_mentioned_on_standard_error() {
    let ran = dicewalk(&["solve", &input("step-table.txt")], "");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "367\n"));
    assert!(
        ran.stderr
            .contains("step-table.txt: skipped lines 2 to 5 as a note"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_folder_is_called_a_folder() {
    for name in ["solve", "trace", "par", "check"] {
        let ran = dicewalk(&[name, env!("CARGO_MANIFEST_DIR")], "");
        assert!(
            ran.status == 2 && ran.stderr.contains("this is a folder"),
            "{name}: {}",
            ran.stderr
        );
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let name = "a\x1b]0;title\x07\n\u{9b}2J.py";
    for args in [
        &["solve", name][..],
        &["par", name],
        &["check", name],
        &["check", "--", name],
        &["solve", "a.txt", name],
    ] {
        let ran = dicewalk(args, "");
        assert!(
            ran.stderr.contains(r"a\u{1b}]0;title\u{7}\n\u{9b}2J.py"),
            "{args:?}: {:?}",
            ran.stderr
        );
    }
    let ran = dicewalk(&["solve"], "2 3 1\n1 1 1\n1 \u{9b}\x7f 1 \x1b");
    assert!(ran.stderr.contains("is not a number"), "{}", ran.stderr);
    assert!(!ran.stderr.contains(['\x1b', '\x7f', '\u{9b}']));
}

#[test]
fn codetrees_rules_are_announced_and_can_be_overruled() {
    let case = "4 3\n1 2 4 4\n4 2 2 2\n5 2 6 6\n5 3 3 1\n";
    let ran = dicewalk(&["solve"], case);
    assert!(ran.stdout == "30\n" && ran.stderr.contains("Codetree"));
    assert_eq!(dicewalk(&["solve", "--rules", "boj"], case).stdout, "24\n");
    assert_eq!(
        dicewalk(&["solve", "--rules", "codetree"], SAMPLE).stdout,
        "3690\n"
    );
}

#[test]
fn a_rules_line_is_honoured_unless_the_flag_is_given() {
    let case = format!("{SAMPLE}# rules: codetree\n");
    let ran = dicewalk(&["solve"], &case);
    assert!(ran.stdout == "3690\n" && ran.stderr.contains("Codetree"));
    assert_eq!(
        dicewalk(&["solve", "--rules", "boj"], &case).stdout,
        "3901\n"
    );
}

#[test]
fn moves_are_read_as_in_a_file() {
    for moves in ["1,000", "1e3", "10^3"] {
        assert_eq!(
            dicewalk(&["solve", "--moves", moves], SAMPLE).stdout,
            "3901\n"
        );
    }
    let ran = dicewalk(&["solve", "--moves", "1.000"], SAMPLE);
    assert!(ran.status == 2 && ran.stderr.contains("could be 1 or 1000"));
}

#[test]
fn a_grid_alone_needs_its_moves_from_the_flag() {
    let grid = SAMPLE.split_once('\n').unwrap().1;
    assert_eq!(dicewalk(&["solve", "--moves", "7"], grid).stdout, "43\n");
    let ran = dicewalk(&["solve"], grid);
    assert!(ran.status == 2 && ran.stderr.contains("--moves"));
}

#[test]
fn trace_prints_an_inclusive_range_in_each_format() {
    let trace = |format| {
        dicewalk(
            &["trace", "--from", "4", "--to", "5", "--format", format],
            SAMPLE,
        )
        .stdout
    };
    let first = r#"{"move":4,"bounced":true,"rolled":"east","row":2,"col":2,"bottom":5,"tile":1,"region":4,"points":4,"total":18,"next":"south","die":{"top":2,"bottom":5,"north":3,"east":1,"south":4,"west":6}}"#;
    assert_eq!(
        (
            trace("jsonl").lines().next(),
            trace("jsonl").lines().count()
        ),
        (Some(first), 2)
    );
    assert!(
        trace("net")
            .starts_with("move 4: east to (2, 2), total 18, next south\n  3\n6 2 1\n  4\n  5\n")
    );
    let last_row = trace("table")
        .lines()
        .last()
        .unwrap()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert_eq!(last_row, "5 no south 3 2 4 6 1 6 24 east");
    assert_eq!(
        dicewalk(&["trace", "--from", "5", "--to", "4"], SAMPLE).status,
        2
    );
    assert_eq!(dicewalk(&["trace", "--from", "1001"], SAMPLE).status, 2);
}

#[test]
fn trace_jumps_and_writes_totals_past_64_bits_as_numbers() {
    let nines = "2 2 1\n9 9\n9 9\n";
    let ran = dicewalk(
        &[
            "trace", "--moves", MOST_MOVES, "--from", MOST_MOVES, "--format", "jsonl",
        ],
        nines,
    );
    assert!(
        ran.stdout.contains(r#""total":36000000000000000000,"#),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let mut child = command(&["trace", "--moves", MOST_MOVES]).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(SAMPLE.as_bytes())
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_seed_gives_the_same_case_in_every_release() {
    let ran = dicewalk(
        &[
            "gen", "--rows", "3", "--cols", "6", "--moves", "30", "--seed", "7",
        ],
        "",
    );
    assert_eq!(
        ran.stdout,
        "3 6 30\n1 6 6 5 5 4\n1 9 8 8 8 7\n1 1 1 9 8 8\n"
    );
    assert_eq!(dicewalk(&["gen", "--rows", "1"], "").status, 2);
}

#[test]
fn par_prints_the_minimum_and_a_route_or_says_why_not() {
    let ran = dicewalk(&["par"], SAMPLE);
    let (par, route) = ran.stdout.trim().split_once('\n').unwrap();
    assert_eq!((ran.status, par, route.len()), (0, "24", 24));
    assert_eq!(
        dicewalk(&["par"], "2 3 0\n7 7 1\n7 7 7\n").stdout,
        "2\nEE\n"
    );
    let ran = dicewalk(&["par"], "2 2 0\n1 7\n7 7\n");
    assert!(ran.status == 1 && ran.stderr.contains("Unsolvable"));
    let ran = dicewalk(
        &["par"],
        &dicewalk(&["gen", "--rows", "20", "--cols", "20", "--seed", "1"], "").stdout,
    );
    assert!(ran.status == 2 && ran.stderr.contains("limit"));
}

#[test]
fn every_commands_help_has_an_example() {
    for name in ["problem", "new", "solve", "trace", "gen", "check", "par"] {
        assert!(
            dicewalk(&[name, "--help"], "")
                .stdout
                .contains(&format!("\n  dicewalk {name} ")),
            "{name}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_plain_message_points_to_solve() {
    let ran = dicewalk(&[], "");
    assert_eq!(
        (ran.status, ran.stderr.lines().count()),
        (2, 1),
        "{}",
        ran.stderr
    );
    assert!(ran.stderr.contains("dicewalk solve"));
}
