//! `problem` and `new`, from outside.
#![cfg(test)]

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{Ran, dicewalk, finish};

const SAMPLE: &str = "4 5 1000\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n";
const CODETREE_SAMPLE: &str = "4 1000\n1 2 4 4\n4 2 2 2\n5 2 6 6\n5 3 3 1\n";

fn new(path: &Path, options: &[&str]) -> Ran {
    dicewalk(&[&["new", path.to_str().unwrap()], options].concat(), "")
}

#[test]
fn the_statement_has_the_die_the_limits_and_the_samples_in_both_languages() {
    for (lang, heading) in [("en", "\nInput\n"), ("ko", "\n입력\n")] {
        let ran = dicewalk(&["problem", "--lang", lang], "");
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
        let parts = [
            "[4][1][3]",
            "512 MiB",
            "2 ≤ N, M ≤ 20",
            "\n3901\n",
            "K = 7 → 43",
        ];
        for part in parts.into_iter().chain([heading, SAMPLE]) {
            assert!(ran.stdout.contains(part), "{part} in {}", ran.stdout);
        }
        assert!(ran.stdout.find("[2]") < ran.stdout.find("[5]"));
        assert!(!ran.stdout.contains("http"));
    }
}

#[test]
fn codetrees_statement_has_its_die_its_sample_and_its_link() {
    let page = dicewalk(&["problem", "--rules", "codetree"], "").stdout;
    for part in [CODETREE_SAMPLE, "K = 20 → 188", "https://www.codetree.ai/"] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(page.find("[5]") < page.find("[2]"));
}

#[test]
fn a_statement_read_as_input_gives_the_answer_that_it_prints() {
    for lang in ["en", "ko"] {
        for rules in ["boj", "codetree"] {
            let page = dicewalk(&["problem", "--lang", lang, "--rules", rules], "").stdout;
            let solved = dicewalk(&["solve"], &page);
            assert_eq!(solved.status, 0, "{}", solved.stderr);
            assert!(page.contains(&format!("-\n{}\n", solved.stdout)), "{page}");
        }
    }
}

#[test]
fn new_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("내 풀이.PY");
    assert_eq!(new(&path, &[]).status, 0);
    assert!(fs::read_to_string(&path).unwrap().contains("TODO 1. Step"));
    fs::write(&path, "my work").unwrap();
    let ran = new(&path, &[]);
    assert!(ran.status == 2 && ran.stderr.contains("already exists"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "my work");
}

#[test]
fn new_says_why_it_wrote_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (name, cause) in [
        ("solution.rs", ".py, .cpp or .java"),
        ("solution", ".py, .cpp or .java"),
        ("absent/solution.py", "its folder does not exist"),
    ] {
        let ran = new(&folder.path().join(name), &[]);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

/// Runs `commands` beside a new starter, as a learner would without dicewalk. The starter's answer
/// is first swapped for what it read, which shows that it reads the right things.
fn assert_starter_runs(name: &str, shown: &str, commands: &[&[&str]]) {
    for (rules, lang, sample, read) in [
        ("boj", "en", SAMPLE, "1005"),
        ("codetree", "ko", CODETREE_SAMPLE, "1001"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        assert_eq!(new(&path, &["--rules", rules, "--lang", lang]).status, 0);
        let code = fs::read_to_string(&path).unwrap();
        assert!(code.contains(shown));
        let last_cell_and_k = shown.replace("total", "total + k + board[n - 1][m - 1]");
        fs::write(&path, code.replace(shown, &last_cell_and_k)).unwrap();

        let mut printed = String::new();
        for words in commands {
            let program = words[0].replace("FOLDER", folder.path().to_str().unwrap());
            let mut command = Command::new(program);
            command.args(&words[1..]).current_dir(&folder);
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
            let ran = finish(&mut command, sample);
            assert_eq!(ran.status, 0, "{words:?}");
            printed = ran.stdout;
        }
        assert_eq!(printed.trim(), read);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_python_starter_reads_its_input() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    assert_starter_runs("a.py", "print(total)", &[&[python, "a.py"]]);
}

#[test]
#[ignore = "needs GCC"]
fn the_cpp_starter_reads_its_input() {
    let commands: [&[&str]; 2] = [&["g++", "a.cpp", "-o", "a.exe"], &["FOLDER/a.exe"]];
    assert_starter_runs("a.cpp", "<< total", &commands);
}

#[test]
#[ignore = "needs Java"]
fn the_java_starter_reads_its_input_whatever_its_file_is_called() {
    let compile = ["javac", "-encoding", "UTF-8", "my-2nd try.java"];
    let commands: [&[&str]; 2] = [&compile, &["java", "-cp", ".", "Main"]];
    assert_starter_runs("my-2nd try.java", "println(total)", &commands);
}
