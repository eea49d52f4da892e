//! Times the diagnosis of a compiled program and a Python one with each of their faults in turn,
//! and prints what was found.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

#[allow(dead_code, reason = "only its list of faults is used here")]
#[path = "../tests/programs/faulty.rs"]
mod faulty;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
/// The faults that `faulty.py` has: each part, named mistakes, and some that get no finding.
const PYTHON_FAULTS: [&str; 10] = [
    "face-overwritten",
    "mirrored-die",
    "turns-when-equal",
    "west-is-zero",
    "no-tip-on-bounce",
    "visited-never-cleared",
    "start-counted-twice",
    "bounce-forgotten",
    "compares-with-size",
    "adds-instead",
];

fn main() -> Result<(), Box<dyn Error>> {
    let compiled = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("faulty{}", std::env::consts::EXE_SUFFIX));
    let built = Command::new("rustc")
        .args(["--edition", "2021", "-O", "-o"])
        .arg(&compiled)
        .arg(format!("{PROGRAMS}/faulty.rs"))
        .status()?;
    if !built.success() {
        return Err("faulty.rs does not compile".into());
    }
    diagnose_each("Compiled", &[&compiled.to_string_lossy()], |_| true)?;
    let script = format!("{PROGRAMS}/faulty.py");
    diagnose_each("Python", &[&interpreter()?, &script], |fault| {
        PYTHON_FAULTS.contains(&fault)
    })
}

/// The interpreter itself, which is what a check of a `.py` file runs. A launcher or a version
/// manager's script in front of it can take several times as long to start.
fn interpreter() -> Result<String, Box<dyn Error>> {
    let output = Command::new(PYTHON)
        .args(["-X", "utf8", "-c", "import sys; print(sys.executable)"])
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn diagnose_each(
    title: &str,
    command: &[&str],
    has_fault: impl Fn(&str) -> bool,
) -> Result<(), Box<dyn Error>> {
    let (mut found, mut small, mut placed, mut measured, mut named) = (0, 0, 0, 0, 0);
    let mut times = Vec::new();
    for (fault, stage, part, is_named, _) in faulty::FAULTS {
        if !has_fault(fault) {
            continue;
        }
        let started = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_dicewalk"))
            .args(["check", "--json", "--"])
            .args(command)
            .arg(fault)
            .output()?;
        let seconds = started.elapsed().as_secs_f64();
        times.push(seconds);

        let report: Value = serde_json::from_slice(&output.stdout)?;
        let case = text(&report["case"]);
        let found_part = text(&report["finding"]["part"]);
        println!(
            "{fault:26} {seconds:5.2} s  {:11} {:9} {found_part:7} {}",
            case.lines().next().unwrap_or_default(),
            text(&report["stage"]),
            text(&report["mistake"]),
        );
        let cells = case.split_whitespace().count().saturating_sub(3);
        let name = fault.split(':').next().filter(|_| is_named);
        found += usize::from(report["verdict"] == "wrong_answer");
        small += usize::from((1..=16).contains(&cells));
        placed += usize::from(report["stage"] == stage);
        measured += usize::from(found_part == part);
        named += usize::from(report["mistake"].as_str() == name);
    }
    times.sort_by(f64::total_cmp);
    let faults = times.len();
    println!("{title}, of {faults}: {found} found, {small} on at most 16 cells, {placed} placed,");
    println!(
        "{measured} with the right part or rightly none, {named} with the right name or rightly none."
    );
    println!(
        "A diagnosis took {:.2} s at the median and {:.2} s at most.\n",
        times[faults / 2],
        times[faults - 1]
    );
    Ok(())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
