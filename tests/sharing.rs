//! Python and Java run many cases in one process, and no verdict depends on that.
#![cfg(test)]

#[allow(dead_code, reason = "each test file uses a part of it")]
mod common;

use std::collections::HashMap;
use std::fs;

use common::{command, finish};
use serde_json::Value;

const CASES: usize = 48;
const SAMPLES: usize = 8;
const PYTHON: &str = include_str!("languages/solution.py");
const JAVA: &str = include_str!("languages/Main.java");

/// What a check said, and the processes in which the program ran.
struct Checked {
    report: Value,
    /// For each process, how many runs it made.
    runs: Vec<usize>,
}

impl Checked {
    /// Once sharing stops, nearly every case has a process of its own, and so do some repeats.
    fn was_shared(&self) -> bool {
        self.runs.len() < CASES
    }
}

/// `source` adds a line with its process's id to the file `PIDS`.
fn check(name: &str, source: &str, args: &[&str]) -> Checked {
    let folder = tempfile::tempdir().unwrap();
    let pids = folder.path().join("pids");
    let source = source.replace("PIDS", &pids.to_str().unwrap().replace('\\', "/"));
    fs::write(folder.path().join(name), source).unwrap();
    let cases = CASES.to_string();
    let flags = ["check", "--json", "--cases", &cases, "--time-limit", "60"];
    let mut check = command(&[&flags, args, &[name]].concat());
    let ran = finish(check.current_dir(&folder), "");
    assert_eq!(ran.stderr, "");
    let mut runs = HashMap::<String, usize>::new();
    for pid in fs::read_to_string(pids).unwrap().lines() {
        *runs.entry(pid.to_owned()).or_default() += 1;
    }
    Checked {
        report: serde_json::from_str(&ran.stdout).unwrap(),
        runs: runs.into_values().collect(),
    }
}

/// A correct program that reads from `stdin` and ends with `ending` in place of its print.
fn python_source(stdin: &str, ending: &str) -> String {
    let body = PYTHON
        .replace("sys.stdin", stdin)
        .replace("print(total)", ending);
    format!("import os\nwith open('PIDS', 'a') as pids: pids.write('%d\\n' % os.getpid())\n{body}")
}

fn python(stdin: &str, ending: &str) -> Checked {
    check("a.py", &python_source(stdin, ending), &[])
}

/// A correct program with `ending` in place of its print.
fn java(ending: &str) -> Checked {
    let start = r#"throws Exception {
        try (java.io.Writer pids = new java.io.FileWriter("PIDS", true)) {
            pids.write(ProcessHandle.current().pid() + "\n");
        }
        Scanner in ="#;
    let source = JAVA.replace("{\n        Scanner in =", start);
    check(
        "Main.java",
        &source.replace("System.out.println(total);", ending),
        &[],
    )
}

#[track_caller]
fn assert_accepted(checked: &Checked, is_shared: bool, what: &str) {
    let found = (&checked.report["verdict"], checked.was_shared());
    assert_eq!(
        found,
        (&"accepted".into(), is_shared),
        "{what}: {:?}",
        checked.runs
    );
}

#[test]
#[ignore = "needs Python"]
fn python_shares_a_process_however_it_reads_prints_and_ends() {
    let in_a_thread = "import threading; threading.stack_size(1 << 26)
threading.Timer(0.01, print, [total]).start()";
    for (stdin, ending) in [
        ("open(0)", "out = open(1, 'w'); out.write(str(total))"),
        (
            "sys.stdin.buffer",
            "sys.stdout.buffer.write(b'%d' % total); exit()",
        ),
        (
            "open('/dev/stdin')",
            "print(total); sys.stdout.close(); os.close(0); sys.exit(0)",
        ),
        ("sys.stdin", in_a_thread),
        (
            "sys.stdin",
            "import atexit; atexit.register(print, total); os.chdir('..')",
        ),
    ] {
        let checked = python(stdin, ending);
        assert_accepted(&checked, true, ending);
        assert!(checked.runs.iter().filter(|&&runs| runs == 1).count() >= SAMPLES);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_case_finds_nothing_of_the_case_before() {
    let ending = "import builtins, collections, fractions, math
holders = [builtins, math, fractions, collections.Counter, os.path.join]
left = [hasattr(it, 'mark') for it in holders] + ['mark' in it for it in [globals(), os.environ, sys.path]]
print(total + any(left) + os.path.exists('mark') + (sys.getrecursionlimit() == 5555))
for it in holders: it.mark = 1
mark = os.environ['mark'] = 'mark'
sys.path.append(mark); open(mark, 'w'); sys.setrecursionlimit(5555); builtins.range = sys.stdin = None";
    assert_accepted(&python("sys.stdin", ending), true, ending);
}

#[test]
#[ignore = "needs Python"]
fn python_that_cannot_share_a_process_is_accepted_all_the_same() {
    for ending in [
        "print(total, flush=True); os._exit(0)",
        "import threading, time; threading.Thread(target=time.sleep, args=[9], daemon=True).start(); print(total)",
        // The runner does not undo this, so the second case in a process gets a wrong answer.
        "print(total + (os.umask(0o123) == 0o123))",
    ] {
        assert_accepted(&python("sys.stdin", ending), false, ending);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fault_beyond_the_samples_keeps_its_verdict_and_a_command_shares_nothing() {
    for (fault, verdict) in [
        ("total += 1", "wrong_answer"),
        ("print(total); sys.exit(3)", "crash"),
        (
            "print('x' * 20_000_000); __import__('time').sleep(9)",
            "output_limit",
        ),
        (
            "kept = b'a' * 600_000_000; __import__('time').sleep(9)",
            "memory_limit",
        ),
    ] {
        let ending = format!("if rows == cols == 2: {fault}\nprint(total)");
        let source = python_source("sys.stdin", &ending);
        let report = check("a.py", &source, &[]).report;
        assert_eq!(report["verdict"], verdict);
        // Measuring a fault with a process for each case is slow, and a stopped run is not measured.
        if verdict.ends_with("limit") {
            let as_command = check("a.py", &source, &["--", "python3"]);
            assert!(as_command.runs.iter().all(|&runs| runs == 1));
            assert_eq!(report["case"], as_command.report["case"]);
        }
    }
}

#[test]
#[ignore = "needs Java"]
fn java_shares_a_process_however_it_ends_and_finds_nothing_of_the_case_before() {
    for ending in [
        r#"try { System.out.println(total); System.exit(0); } finally { System.out.println("never"); }"#,
        r#"System.out.println(total + board[21][21]++ + Integer.getInteger("mark", 0));
           System.setProperty("mark", "1"); in.close(); System.out.close(); System.setIn(null);"#,
        r#"long sum = total + 5_000_000_000L;
           new Thread(null, () -> System.out.println(sum - 5_000_000_000L), "", 1 << 26).start();"#,
    ] {
        assert_accepted(&java(ending), true, ending);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_that_cannot_share_a_process_is_accepted_all_the_same() {
    for ending in [
        "System.out.println(total); Runtime.getRuntime().halt(0);",
        "try (var out = new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))) { out.print(total); }",
    ] {
        assert_accepted(&java(ending), false, ending);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_java_exit_status_beyond_the_samples_is_a_crash() {
    let checked = java("System.out.println(total); System.exit(rows * cols == 4 ? 3 : 0);");
    assert_eq!(checked.report["verdict"], "crash");
}
