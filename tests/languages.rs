//! `check` on source in each language, with the real compilers and interpreters.
//!
//! Those that need more than Rust run only with `--include-ignored`.
#![cfg(test)]

#[allow(dead_code, reason = "each test file uses a part of it")]
mod common;

use std::fs;
use std::path::Path;

use common::{Ran, command, finish};
use encoding_rs::EUC_KR;
use serde_json::Value;

/// A correct solution from `tests/languages`, with each first text replaced by the second.
fn solution(name: &str, edits: &[(&str, &str)]) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/languages");
    let mut text = fs::read_to_string(folder.join(name)).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{name} has no {old}");
        text = text.replace(old, new);
    }
    text
}

/// Checks the first of `files`. They and the temporary files are in a folder with an awkward name.
fn check_files(files: &[(&str, &[u8])]) -> Ran {
    let folder = tempfile::Builder::new()
        .prefix("내 풀이 ")
        .tempdir()
        .unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut check = command(&["check", "--cases", "4", "--time-limit", "60", files[0].0]);
    check.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.path())));
    let ran = finish(check.current_dir(folder.path()), "");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
    ran
}

fn check(name: &str, edits: &[(&str, &str)]) -> Ran {
    check_files(&[(name, solution(name, edits).as_bytes())])
}

#[track_caller]
fn assert_accepted(ran: &Ran, warning: Option<&str>) {
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    match warning {
        Some(warning) => assert!(ran.stderr.contains(warning), "{}", ran.stderr),
        None => assert_eq!(ran.stderr, ""),
    }
}

#[track_caller]
fn assert_says(ran: &Ran, status: i32, parts: &[&str]) {
    let said = format!("{}{}", ran.stdout, ran.stderr);
    assert!(
        ran.status == status && parts.iter().all(|part| said.contains(part)),
        "{said}"
    );
}

/// A correct program is accepted, one that turns the wrong way is not, and one that does not
/// compile is named in the message.
fn assert_judged(name: &str) {
    assert_accepted(&check(name, &[]), None);

    let folder = tempfile::tempdir().unwrap();
    let correct = solution(name, &[]);
    // The first constant is RIGHT_TURN.
    let (before, after) = correct.split_once(" = 1").unwrap();
    fs::write(folder.path().join(name), format!("{before} = 3{after}")).unwrap();
    let mut check_faulty = command(&["check", "--json", "--time-limit", "60", name]);
    let ran = finish(check_faulty.current_dir(folder.path()), "");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(report["verdict"], "wrong_answer");
    assert_eq!(report["mistake"], "turns-swapped");

    let own_name = format!("mine-{name}");
    assert_says(
        &check_files(&[(&own_name, b"((")]),
        2,
        &["does not compile", &own_name],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_is_judged() {
    assert_judged("solution.py");
}

#[test]
#[ignore = "needs GCC"]
fn c_is_judged() {
    assert_judged("solution.c");
}

#[test]
#[ignore = "needs GCC"]
fn cpp_is_judged() {
    assert_judged("solution.cpp");
}

#[test]
#[ignore = "needs Java"]
fn java_is_judged() {
    assert_judged("Main.java");
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_judged() {
    assert_judged("solution.js");
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn rust_is_judged() {
    assert_judged("solution.rs");
}

#[test]
#[ignore = "needs Python and Java"]
fn source_in_cp949_with_hangul_names_runs() {
    let check_cp949 = |name, text: &str| check_files(&[(name, &EUC_KR.encode(text).0)]);
    let python = solution("solution.py", &[("total", "점수")]);
    for first_line in ["# coding test 주사위", "# -*- coding: cp949 -*-", ""] {
        assert_accepted(
            &check_cp949("풀이.py", &format!("{first_line}\r\n{python}")),
            None,
        );
    }
    let java = solution(
        "Main.java",
        &[
            ("import ", "package 삼성;\nimport "),
            ("class Main", "class 주사위"),
        ],
    );
    assert_accepted(&check_cp949("주사위.java", &java), Some("called 주사위"));
}

#[test]
#[ignore = "needs Python, Java and Node"]
fn a_program_may_open_standard_input_by_its_path() {
    for (name, old, new) in [
        ("solution.py", "sys.stdin", "open('/dev/stdin')"),
        ("solution.js", "\"/dev/stdin\"", "'./dev/stdin'"),
        (
            "solution.js",
            "\"/dev/stdin\"",
            "process.platform === 'linux' ? 0 : 'mine.txt'",
        ),
        (
            "Main.java",
            "{\n        Scanner in = new Scanner(System.in)",
            "throws Exception { Scanner in = new Scanner(new java.io.File(\"/dev/stdin\"))",
        ),
    ] {
        assert_accepted(&check(name, &[(old, new)]), None);
    }
}

#[test]
#[ignore = "needs Python, GCC and Node"]
fn a_program_that_reads_only_a_file_is_not_accepted() {
    for (name, old, new) in [
        ("solution.py", "sys.stdin", "open('input.txt')"),
        (
            "solution.py",
            "sys.stdin",
            "open(sys.path[0] + '/input.txt')",
        ),
        ("solution.js", "\"/dev/stdin\"", "__dirname + '/input.txt'"),
        (
            "solution.c",
            "int rows = 0",
            "freopen(\"input.txt\", \"r\", stdin); int rows = 0",
        ),
    ] {
        let said = ["Every answer was right. Read the case from standard input"];
        assert_says(&check(name, &[(old, new)]), 1, &said);
    }
}

#[test]
#[ignore = "needs Python, GCC and Java"]
fn a_program_that_reads_a_file_only_away_from_the_judge_is_accepted() {
    for (name, old, new) in [
        (
            "solution.py",
            "sys.stdin",
            "(open('input.txt') if __import__('os').path.exists('input.txt') else sys.stdin)",
        ),
        (
            "solution.c",
            "int rows = 0",
            "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint rows = 0",
        ),
        (
            "Main.java",
            "Scanner(System.in)",
            "Scanner(System.getProperty(\"ONLINE_JUDGE\") == null ? null : System.in)",
        ),
    ] {
        assert_accepted(&check(name, &[(old, new)]), None);
    }
}

#[test]
#[ignore = "needs GCC and Node"]
fn a_program_that_prints_0_is_told_to_read_its_input_only_if_it_reads_none() {
    let own_file = "char name[] = {'a', 0}; freopen(name, \"r\", stdin); int rows = 0";
    let by_path = r#"freopen("/nowhere/input.txt", "r", stdin); int rows = 0"#;
    for opening in [own_file, by_path] {
        let ran = check("solution.c", &[("int rows = 0", opening)]);
        assert_says(&ran, 1, &["Read the case from standard input"]);
    }

    for (name, old, new) in [
        ("solution.c", "return count;", "return 0;"),
        ("solution.js", "console.log(", "console.log(0 * "),
    ] {
        assert_says(&check(name, &[(old, new)]), 1, &["always prints 0"]);
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_crash_after_a_file_that_did_not_open_is_put_down_to_the_file() {
    let own_file = "fscanf(fopen((char[]){'a', 0}, \"r\"), \"%d %d %d\"";
    let ran = check("solution.c", &[("scanf(\"%d %d %d\"", own_file)]);
    assert_says(&ran, 1, &["Read the case from standard input"]);
    assert!(!ran.stdout.contains("outside an array"), "{}", ran.stdout);
}

#[test]
#[ignore = "needs GCC"]
fn a_right_answer_among_debugging_output_is_not_blamed_on_a_move() {
    for (old, new) in [
        ("    return 0;\n}", "printf(\"%d %d\", row, col); }"),
        (
            "row += DOWN[way];",
            "printf(\"%d \", way); row += DOWN[way];",
        ),
    ] {
        let ran = check("solution.c", &[(old, new)]);
        assert_says(&ran, 1, &["Every answer was right. Print nothing but"]);
        assert!(!ran.stdout.contains("goes wrong"), "{}", ran.stdout);
    }
}

#[test]
#[ignore = "needs GCC"]
fn source_that_is_only_cpp_14_is_accepted_with_a_note() {
    // GCC 5, still in use on Windows, has no `std::size` to clash with.
    let global = "#if __GNUC__ == 5 && __cplusplus > 201402L\n#error\n#endif\nint size, board[";
    let ran = check(
        "solution.cpp",
        &[
            ("int board[", global),
            ("int rows = 0", "size = 0; int rows = 0"),
        ],
    );
    assert_accepted(&ran, Some("set to C++14"));
}

#[test]
#[ignore = "needs GCC"]
fn the_users_own_headers_are_found() {
    let source = solution(
        "solution.c",
        &[("const int RIGHT_TURN = 1;", "#include \"회전.h\"")],
    );
    let ran = check_files(&[
        ("a.c", source.as_bytes()),
        (
            "회전.h",
            b"#pragma once\n#include \"one.h\"\nconst int RIGHT_TURN = ONE;",
        ),
        (
            "one.h",
            "#pragma once\n#define ONE 1\n#include \"회전.h\"".as_bytes(),
        ),
    ]);
    assert_accepted(&ran, None);
}

#[test]
#[ignore = "needs Python, GCC and Node"]
fn a_crash_shows_its_cause_under_the_users_file_name() {
    let deep = b"function f(n) { return n ? f(n - 1) : [][1][2]; }\nf(30);";
    assert_says(
        &check_files(&[("mine.js", deep)]),
        1,
        &["| mine.js:1", "TypeError"],
    );
    assert_says(
        &check_files(&[("mine.py", b"[][1]")]),
        1,
        &["File \"mine.py\", line 1", "IndexError"],
    );
    let wild = b"int main(void) { *(volatile int *)8 = 1; }";
    assert_says(
        &check_files(&[("mine.c", wild)]),
        1,
        &["index outside an array"],
    );
}

#[test]
#[ignore = "needs Python, GCC and Java"]
fn the_listings_that_the_window_teaches_are_accepted() {
    let listings = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/listings");
    for (name, cases) in [
        ("solution.py", "80"),
        ("solution.cpp", "500"),
        ("Main.java", "24"),
    ] {
        let mut check = command(&["check", "--cases", cases, "--time-limit", "60", name]);
        assert_accepted(&finish(check.current_dir(&listings), ""), None);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_has_room_for_any_recursion_that_ends() {
    let deep = "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) * 2; }\n static int fill(";
    let edits = [
        ("static int fill(", deep),
        ("println(total)", "println(total + deep(2000000))"),
    ];
    assert_accepted(&check("Main.java", &edits), None);
    let endless = check("Main.java", &[("seen[row][col] = true;", "")]);
    assert_says(&endless, 1, &["StackOverflowError"]);
}

#[test]
#[ignore = "needs Python"]
fn an_endless_recursion_that_fills_the_memory_is_told_as_one() {
    let edits = [
        (
            "RIGHT_TURN = 1",
            "RIGHT_TURN = 1; sys.setrecursionlimit(10**9)",
        ),
        ("seen.add((row, col))", "kept = bytearray(b'a' * 1000)"),
    ];
    assert_says(
        &check("solution.py", &edits),
        1,
        &["Crash", "RecursionError"],
    );
}

#[test]
#[ignore = "needs Java"]
fn java_is_charged_for_what_it_keeps_and_not_for_its_garbage() {
    let allocating = |kept: usize| {
        let code = format!(
            "byte[][] kept = new byte[{kept}][];
             for (int i = 0; i < 1500; i++) kept[i % kept.length] = new byte[1000000];
             System.out.println(total + kept[0][0])"
        );
        check("Main.java", &[("System.out.println(total)", &code)])
    };
    assert_accepted(&allocating(250), None);
    assert_says(&allocating(700), 1, &["Memory limit", "512 MiB"]);
}

#[test]
#[ignore = "needs GCC"]
fn c_that_only_newer_compilers_refuse_is_accepted() {
    let edits = [
        ("#include <string.h>", "int index, y1;"),
        ("int main(void)", "main()"),
    ];
    assert_accepted(&check("solution.c", &edits), None);
}
