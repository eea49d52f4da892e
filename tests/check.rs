//! `check`, on real processes. Nothing here needs a tool but `rustc`.
#![cfg(test)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use common::{command, dicewalk, finish};
use serde_json::{Value, json};

const SOURCE: &str = include_str!("programs/faulty.rs");

/// Built afresh where there is a `rustc` to run. Under Wine there is none, and Cargo's build of the
/// same file, as an example, is used.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("faulty{}", std::env::consts::EXE_SUFFIX);
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/faulty.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", source, "-o"]);
    let Ok(status) = rustc.arg(&binary).status() else {
        let examples = Path::new(env!("CARGO_BIN_EXE_dicewalk")).with_file_name("examples");
        return examples.join(name);
    };
    assert!(status.success());
    binary
});

fn check(habit: &str, flags: &[&str]) -> (i32, Value, String) {
    let program: Vec<_> = ["--", PROGRAM.to_str().unwrap()]
        .into_iter()
        .chain(habit.split(' '))
        .collect();
    let ran = dicewalk(&[&["check", "--json"], flags, &program].concat(), "");
    (
        ran.status,
        serde_json::from_str(&ran.stdout).unwrap(),
        ran.stderr,
    )
}

#[test]
fn a_run_ends_with_the_program_and_not_with_a_child_that_lingers() {
    assert_eq!(
        check("leaves-a-child", &["--cases", "8"]).1["verdict"],
        "accepted"
    );
}

/// The limit is long, so that a slow start cannot bring the wait to twice the limit.
#[test]
fn a_program_may_wait_for_longer_than_the_limit() {
    let (status, ..) = check("waits", &["--cases", "1", "--time-limit", "5"]);
    assert_eq!(status, 0);
}

#[test]
fn a_correct_program_is_accepted_however_it_reads_its_input() {
    for (habit, flags) in [
        ("", &[][..]),
        ("", &["--rules", "codetree"]),
        ("counts-cases", &["--case-count"]),
        ("labels-counts-cases", &["--case-count"]),
        ("pads-and-logs", &[]),
        ("prefers-input-txt", &[]),
        ("spoils-input-txt", &[]),
    ] {
        let accepted = json!({"verdict": "accepted", "cases_run": 40, "finding": null, "advice": null, "followed": null, "parts": null});
        assert_eq!(
            check(habit, &[flags, &["--cases", "40"]].concat()),
            (0, accepted, String::new()),
            "{habit}"
        );
    }
}

#[test]
fn right_answers_are_not_enough_and_a_fault_in_the_logic_comes_first() {
    for (habit, verdict, advice) in [
        ("opens-input-txt", "crash", "ignores-input"),
        ("chatty", "wrong_answer", "extra-output"),
        ("labels", "wrong_answer", "extra-output"),
        ("prints-a-time", "wrong_answer", "extra-output"),
        ("prints-a-word", "wrong_answer", "extra-output"),
    ] {
        let (status, report, _) = check(habit, &["--cases", "20"]);
        assert_eq!(
            (
                status,
                &report["verdict"],
                &report["advice"],
                &report["cases_run"]
            ),
            (1, &json!(verdict), &json!(advice), &json!(20)),
            "{habit}"
        );
        let program = PROGRAM.to_str().unwrap();
        let text = dicewalk(&["check", "--cases", "20", "--", program, habit], "").stdout;
        assert!(text.starts_with("Every answer was right."), "{text}");

        let (_, report, _) = check(&format!("{habit} turns-swapped"), &[]);
        assert_eq!(
            (&report["advice"], &report["mistake"]),
            (&Value::Null, &json!("turns-swapped")),
            "{habit}"
        );
    }
}

#[test]
fn an_accepted_program_is_told_its_slowest_run_and_its_memory() {
    let program = PROGRAM.to_str().unwrap();
    let text = dicewalk(&["check", "--cases", "1", "--", program, "pauses"], "").stdout;
    let words = text.lines().last().unwrap().split(' ');
    let figures: Vec<u64> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(matches!(figures[..], [(1200..), 1..64]), "{text}");
}

#[test]
fn a_wrong_answer_comes_with_a_case_that_solve_agrees_with() {
    let (status, report, _) = check("bounce-forgotten", &[]);
    assert_eq!((status, &report["verdict"]), (1, &json!("wrong_answer")));
    assert_eq!(
        (&report["stage"], &report["mistake"]),
        (&json!("movement"), &json!("bounce-forgotten"))
    );
    assert_eq!(
        dicewalk(&["solve"], report["case"].as_str().unwrap())
            .stdout
            .trim(),
        report["expected"].to_string()
    );
    assert_ne!(report["got"], report["expected"]);
}

#[test]
fn a_finding_has_the_keys_of_its_part() {
    for (fault, keys) in [
        (
            "mirrored-die",
            json!({"part": "faces", "rolls": "ES", "bottom": 2, "expected": 5}),
        ),
        (
            "turns-swapped",
            json!({"part": "turn", "heading": "south", "comparison": "greater", "next": "east"}),
        ),
        (
            "negative-modulo",
            json!({"part": "turn", "heading": "east", "comparison": "less", "next": null}),
        ),
        (
            "west-is-zero",
            json!({"part": "step", "heading": "west", "moved": [0, 0]}),
        ),
        (
            "reverse-mod-two",
            json!({"part": "edge", "edge": "east", "fault": "stays"}),
        ),
        (
            "fill-unmarks",
            json!({"part": "region", "cell": [1, 2], "count": 7, "expected": 4}),
        ),
    ] {
        let (_, report, _) = check(fault, &[]);
        for (key, value) in keys.as_object().unwrap() {
            assert_eq!(report["finding"].get(key), Some(value), "{fault}: {key}");
        }
        assert_eq!(report.get("advice"), Some(&Value::Null));
    }
}

#[test]
fn a_habit_gets_advice_first_and_no_diagnosis() {
    for (habit, advice, flags) in [
        ("codetree", "rules-codetree", "--rules codetree"),
        (
            "codetree-counts-cases",
            "rules-codetree",
            "--rules codetree --case-count",
        ),
        ("counts-cases", "case-count", "--case-count"),
        ("k-on-its-own-line", "header", ""),
        ("columns-first", "header", ""),
        ("own-file", "ignores-input", ""),
        ("built-in-case", "ignores-input", ""),
        ("unstable", "unstable", ""),
    ] {
        let (status, report, _) = check(habit, &[]);
        assert_eq!((status, &report["advice"]), (1, &json!(advice)), "{habit}");
        assert!(report["finding"].is_null() && report["mistake"].is_null());

        let text = dicewalk(&["check", "--", PROGRAM.to_str().unwrap(), habit], "").stdout;
        let first_line = text.lines().next().unwrap();
        assert!(first_line.to_lowercase().contains("check again"), "{text}");
        assert_eq!(text.contains("  | "), habit == "own-file", "{text}");
        if !flags.is_empty() {
            assert!(text.contains(&format!(": {flags}\n")), "{text}");
            let flags: Vec<_> = flags.split(' ').chain(["--cases", "20"]).collect();
            assert_eq!(check(habit, &flags).0, 0, "{habit}");
        }
    }
}

#[test]
fn programs_that_give_no_answer_get_their_own_verdicts() {
    for (habit, verdict) in [
        ("crashes", "crash"),
        ("silent", "no_answer"),
        ("hangs", "timeout"),
        ("prints-forever", "output_limit"),
        ("writes-a-file", "output_limit"),
        ("writes-files", "output_limit"),
        ("takes-memory", "memory_limit"),
        ("child-takes-memory", "memory_limit"),
    ] {
        let (status, report, _) = check(
            habit,
            &[
                "--time-limit",
                if verdict == "timeout" { "0.3" } else { "30" },
            ],
        );
        assert_eq!(
            (status, &report["verdict"], &report["got"], &report["stage"]),
            (1, &json!(verdict), &Value::Null, &Value::Null),
            "{habit}"
        );
    }
    let mut crash = command(&["check", "--", PROGRAM.to_str().unwrap(), "crashes"]);
    assert!(
        finish(crash.env("RUST_BACKTRACE", "0"), "")
            .stdout
            .contains("index out of range")
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_source_file_is_built_elsewhere_and_nothing_beside_it_is_touched() {
    let folder = tempfile::Builder::new()
        .prefix("내 풀이 ")
        .tempdir()
        .unwrap();
    fs::write(
        folder.path().join("주사위 2.rs"),
        SOURCE.replace(
            "unwrap_or_default();\n    let read",
            "unwrap_or(\"turns-swapped\".into());\n    let read",
        ),
    )
    .unwrap();
    fs::write(folder.path().join("input.txt"), "mine").unwrap();
    let ran = finish(
        command(&["check", "주사위 2.rs", "--lang", "ko"]).current_dir(folder.path()),
        "",
    );
    assert!(
        ran.status == 1
            && ran.stdout.contains("틀렸습니다")
            && ran.stdout.contains("turns-swapped"),
        "{}",
        ran.stderr
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(
        fs::read_to_string(folder.path().join("input.txt")).unwrap(),
        "mine"
    );
}

#[test]
fn what_cannot_be_run_is_reported_with_status_2() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["notes.txt", "a.c"] {
        fs::write(folder.path().join(name), "fn main( {").unwrap();
    }
    for (args, message) in [
        (&["check", "notes.txt"][..], "check -- COMMAND"),
        (&["check", "absent.py"], "no such file"),
        (&["check", "--", "no-such-program-anywhere"], "Cannot find"),
    ] {
        let ran = finish(command(args).current_dir(folder.path()), "");
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(message),
            "{args:?}: {}",
            ran.stderr
        );
    }
    // Visual Studio is found without PATH.
    if cfg!(windows) {
        return;
    }
    let ran = finish(
        command(&["check", "a.c"])
            .current_dir(folder.path())
            .env("PATH", folder.path()),
        "",
    );
    assert!(ran.status == 2 && ran.stderr.contains("Cannot find gcc"));
}

#[test]
#[cfg(unix)]
fn a_stub_in_place_of_a_compiler_is_a_missing_tool() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    for tool in ["g++", "javac", "java", "rustc"] {
        let stub = folder.path().join(tool);
        fs::write(&stub, "#!/bin/sh\necho 'No developer tools' >&2; exit 1").unwrap();
        fs::set_permissions(stub, fs::Permissions::from_mode(0o755)).unwrap();
    }
    for (name, tool) in [("a.cpp", "g++"), ("a.java", "javac"), ("a.rs", "rustc")] {
        fs::write(folder.path().join(name), "main").unwrap();
        let mut check = command(&["check", name]);
        let ran = finish(check.current_dir(&folder).env("PATH", folder.path()), "");
        let is_missing = ran.stderr.contains(&format!("Cannot find {tool}."));
        assert!(ran.status == 2 && is_missing, "{}", ran.stderr);
    }
}

/// The limit on time is long, because a virtual machine can be slow to hand out memory.
#[cfg(unix)]
fn check_of_an_orphan() -> [&'static str; 8] {
    let script = r#"("$0" takes-memory &); sleep 100"#;
    let program = PROGRAM.to_str().unwrap();
    [
        "check",
        "--time-limit",
        "60",
        "--",
        "sh",
        "-c",
        script,
        program,
    ]
}

#[test]
#[cfg(unix)]
fn a_child_whose_parent_has_ended_counts_towards_the_memory() {
    let ran = dicewalk(&check_of_an_orphan(), "");
    assert!(ran.stdout.starts_with("Memory limit."), "{}", ran.stdout);
}

/// There the session, and the group of some processes, have the id 0.
#[test]
#[cfg(target_os = "linux")]
fn such_a_child_counts_in_a_container_too() {
    let in_container = |program: &str| {
        let mut unshare = Command::new("unshare");
        unshare.args([
            "--map-root-user",
            "--pid",
            "--fork",
            "--mount-proc",
            program,
        ]);
        unshare
    };
    if !in_container("true").status().is_ok_and(|it| it.success()) {
        return eprintln!("skipped: this system lets no user make a container");
    }
    let mut check = in_container(env!("CARGO_BIN_EXE_dicewalk"));
    check.args(["--lang", "en"]).args(check_of_an_orphan());
    let ran = check.output().unwrap();
    assert!(ran.stdout.starts_with(b"Memory limit."), "{ran:?}");
}
