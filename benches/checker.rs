//! Checks a compiled program with each of its faults in turn, and prints what was found and how fast.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

#[allow(dead_code, reason = "only its list of faults is used here")]
#[path = "../tests/programs/faulty.rs"]
mod faulty;

fn main() -> Result<(), Box<dyn Error>> {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("faulty{}", std::env::consts::EXE_SUFFIX));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/faulty.rs");
    Command::new("rustc")
        .args(["--edition", "2021", "-O", source, "-o"])
        .arg(&program)
        .status()?;

    let (mut found, mut small, mut placed, mut named_rightly, mut slowest) = (0, 0, 0, 0, 0.0_f64);
    for (fault, stage, _, is_named, _) in faulty::FAULTS {
        let started = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_dicewalk"))
            .args(["check", "--json", "--"])
            .arg(&program)
            .arg(fault)
            .output()?;
        let seconds = started.elapsed().as_secs_f64();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        let case = report["case"].as_str().unwrap_or_default();
        let cells = case.split_whitespace().count().saturating_sub(3);
        let header = case.lines().next().unwrap_or_default();
        println!(
            "{fault:26} {seconds:5.2} s  {header:11} {:10} {}",
            report["stage"].to_string(),
            report["mistake"]
        );
        found += usize::from(report["verdict"] == "wrong_answer");
        small += usize::from((1..=16).contains(&cells));
        placed += usize::from(report["stage"] == stage);
        named_rightly +=
            usize::from(report["mistake"].as_str() == fault.split(':').next().filter(|_| is_named));
        slowest = slowest.max(seconds);
    }
    println!(
        "Of {}: {found} found, {small} on at most 16 cells, {placed} placed,",
        faulty::FAULTS.len()
    );
    println!(
        "{named_rightly} rightly named or rightly left unnamed. The slowest took {slowest:.2} s."
    );
    Ok(())
}
