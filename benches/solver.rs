//! The library in process: from the bytes of a case to its answer.

use std::hint::black_box;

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

criterion_group!(benches, solving);
criterion_main!(benches);
