//! Boards made from a seed, and the ones that ship with the game.

pub mod presets;
mod rng;

pub use rng::{Rng, fresh_seed};

use crate::solver::Board;

/// Every cell drawn evenly from 1 to `highest`.
pub fn random_board(rng: &mut Rng, rows: usize, cols: usize, highest: u8) -> Board {
    Board::from_fn(rows, cols, |_, _| rng.number(highest))
}

/// Like [`random_board`], but cells often copy a neighbour, so that there are regions to count.
pub fn patchy_board(rng: &mut Rng, rows: usize, cols: usize, highest: u8) -> Board {
    let mut latest = vec![0; cols.max(2)];
    Board::from_fn(rows, cols, |row, col| {
        latest[col] = match rng.below(4) {
            0 if row > 0 => latest[col],
            1 if col > 0 => latest[col - 1],
            _ => rng.number(highest),
        };
        latest[col]
    })
}

/// The board that `gen` and the window's random board show for `seed`. It must never change.
pub fn seeded_board(rows: usize, cols: usize, seed: u64) -> Board {
    patchy_board(&mut Rng::new(seed), rows, cols, 9)
}
