//! However a check is ended, it leaves no process and no file behind.
#![cfg(test)]
#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "each test file uses a part of it")]
mod common;

use std::fs;
use std::time::Duration;

use common::command;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// Waits up to half a minute.
fn eventually(condition: impl Fn() -> bool) -> bool {
    for _ in 0..3000 {
        if condition() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    false
}

fn has_ended(pid: &str) -> bool {
    fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z"))
}

#[test]
fn no_signal_leaves_the_program_or_its_children_running() {
    for (signal, status) in [
        (Signal::SIGTERM, Some(130)),
        (Signal::SIGHUP, Some(130)),
        (Signal::SIGQUIT, Some(130)),
        (Signal::SIGKILL, None),
    ] {
        let pids = tempfile::NamedTempFile::new().unwrap();
        let temporary = tempfile::tempdir().unwrap();
        let script = format!(
            "sleep 1; sleep 60 & echo $$ $! >> '{}'; wait",
            pids.path().display()
        );
        let mut check = command(&["check", "--time-limit", "600", "--", "sh", "-c", &script]);
        let mut checker = check.env("TMPDIR", temporary.path()).spawn().unwrap();
        let started = || fs::read_to_string(pids.path()).unwrap();
        assert!(eventually(|| !started().is_empty()));

        kill(Pid::from_raw(checker.id().cast_signed()), signal).unwrap();
        assert_eq!(checker.wait().unwrap().code(), status, "{signal:?}");
        assert!(
            eventually(|| started().split_whitespace().all(has_ended)),
            "{signal:?}"
        );
        assert!(
            eventually(|| fs::read_dir(&temporary).unwrap().count() == 0),
            "{signal:?}"
        );
    }
}

#[test]
fn no_child_outlives_a_timeout_or_an_interrupt() {
    for (limit, status) in [("0.5", 1), ("600", 130)] {
        let pids = tempfile::NamedTempFile::new().unwrap();
        let script = format!("sleep 600 & echo $! >> '{}'; wait", pids.path().display());
        let mut check = command(&["check", "--time-limit", limit, "--", "sh", "-c", &script]);
        let mut checker = check.spawn().unwrap();
        let started = || fs::read_to_string(pids.path()).unwrap();
        assert!(eventually(|| !started().is_empty()));
        if status == 130 {
            kill(Pid::from_raw(checker.id().cast_signed()), Signal::SIGINT).unwrap();
        }
        assert_eq!(checker.wait().unwrap().code(), Some(status));
        assert!(eventually(|| started().lines().all(has_ended)));
    }
}
