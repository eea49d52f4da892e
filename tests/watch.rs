//! `check --watch`, as someone uses it beside an editor.
#![cfg(test)]

#[allow(dead_code, reason = "each test file uses a part of it")]
mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc;
use std::time::Duration;

use common::{command, dicewalk};

const CORRECT: &str = include_str!("languages/solution.py");

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs Python"]
fn each_save_is_checked_with_the_last_failing_case_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    fs::write(&path, "print(7)").unwrap();
    let (output, input) = std::io::pipe().unwrap();
    let mut watch = command(&["check", "--watch", "--cases", "4", path.to_str().unwrap()]);
    watch.stdout(input.try_clone().unwrap()).stderr(input);
    let _watching = KilledOnDrop(watch.spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output)
            .lines()
            .try_for_each(|it| sender.send(it))
    });
    let expect = |part: &str| loop {
        let line = lines.recv_timeout(Duration::from_secs(120)).expect(part);
        if line.unwrap().contains(part) {
            break;
        }
    };

    for (source, said) in [
        ("print(88)", &["still fails. Expected: 4. Got: 88."][..]),
        ("print((", &["does not compile"]),
        (CORRECT, &["now passes", "Accepted"]),
    ] {
        expect("Waiting for a.py");
        fs::write(&path, source).unwrap();
        said.iter().copied().for_each(expect);
    }
}

#[test]
fn only_a_source_file_that_exists_can_be_watched() {
    for subject in [&["absent.py"][..], &["--", "ruby", "a.rb"]] {
        let ran = dicewalk(&[&["check", "--watch"], subject].concat(), "");
        assert_eq!(ran.status, 2, "{subject:?}");
    }
}
