//! The library in process: from the bytes of a case to its answer.
//!
//! `DICEWALK_PEER` may name another solution's executable, to be timed in the same run.

use std::ffi::OsStr;
use std::hint::black_box;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use criterion::{Criterion, criterion_group, criterion_main};
use dicewalk::read_cases;
use dicewalk::solver::{Die, MAX_MOVES, Walk};

fn case(side: usize, moves: u64, number: impl Fn(usize, usize) -> usize) -> String {
    let row = |row| {
        (0..side)
            .map(|col| number(row, col).to_string())
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    format!(
        "{side} {side} {moves}\n{}",
        (0..side).map(row).collect::<String>()
    )
}

fn solve(text: &str) -> u128 {
    let total = |case: &dicewalk::Case| {
        Walk::new(
            case.board(),
            Die::new(case.rules()),
            case.moves().unwrap_or(0),
        )
        .total()
    };
    read_cases(black_box(text.as_bytes()))
        .iter()
        .flatten()
        .map(total)
        .sum()
}

fn solving(criterion: &mut Criterion) {
    let rings = |row: usize, col: usize| [1, 4][row.min(col).min(255 - row).min(255 - col) % 2];
    for (name, text) in [
        ("20x20 one number K=1000", case(20, 1000, |_, _| 4)),
        ("20x20 one number K=1e8", case(20, 100_000_000, |_, _| 4)),
        ("20x20 one number K=1e18", case(20, MAX_MOVES, |_, _| 4)),
        ("256x256 rings K=1e18", case(256, MAX_MOVES, rings)),
    ] {
        assert_ne!(solve(&text), 0);
        criterion.bench_function(name, |bencher| bencher.iter(|| solve(&text)));
    }
}

fn run_peer(program: &OsStr, text: &str) -> io::Result<bool> {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    child
        .stdin
        .take()
        .map(|mut input| input.write_all(text.as_bytes()))
        .transpose()?;
    Ok(child.wait()?.success())
}

/// The smallest case stands for the peer's start-up.
fn peer(criterion: &mut Criterion) {
    let Some(program) = std::env::var_os("DICEWALK_PEER") else {
        return;
    };
    for (name, text) in [
        ("peer 20x20 one number K=1000", case(20, 1000, |_, _| 4)),
        ("peer start-up", case(2, 1, |_, _| 4)),
    ] {
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| assert!(matches!(run_peer(&program, &text), Ok(true))))
        });
    }
}

criterion_group!(benches, solving, peer);
criterion_main!(benches);
