//! Puzzles made from a seed. People share the seeds, so a seed's puzzle must never change.

use std::fmt;
use std::str::FromStr;

use super::{HIGHEST_FACE, Puzzle, Solution};
use crate::generate::Rng;
use crate::solver::{Board, Cell, Die, Rules};

const FLOOR: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn word(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn regions(self) -> usize {
        [3, 5, 9][self as usize]
    }
}

/// A generated puzzle's identity. It is written and shared as `hard-48213`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endless {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Endless {
    /// Draws boards until one is solvable and, if it is to be hard, defeats taking the nearest claim.
    pub fn puzzle(self) -> Puzzle {
        let mut rng = Rng::stream(self.seed, self.difficulty as u64);
        loop {
            let puzzle = Puzzle::new(&scatter(&mut rng, self.difficulty), Die::new(Rules::Boj));
            if puzzle.region_count() == self.difficulty.regions()
                && let Solution::Solved(routes) = Solution::of(&puzzle)
                && (self.difficulty != Difficulty::Hard || routes.defeats_greed())
            {
                return puzzle;
            }
        }
    }
}

/// Small regions on a chequered floor, with the starting cell left clear.
fn scatter(rng: &mut Rng, difficulty: Difficulty) -> Board {
    let (rows, cols) = [(4, 4), (4, 6), (5, 7)][difficulty as usize];
    let mut board = Board::from_fn(rows, cols, |row, col| FLOOR + ((row + col) % 2) as u8);
    let mut numbers: Vec<_> = (1..=HIGHEST_FACE).collect();
    rng.shuffle(&mut numbers);
    let is_free =
        |board: &Board, cell: Cell| board.number(cell) >= FLOOR && cell != Cell::default();
    for &number in numbers.iter().cycle().take(difficulty.regions()) {
        let mut choices: Vec<_> = board
            .cells()
            .filter(|&cell| is_free(&board, cell))
            .collect();
        for _ in 0..rng.between(1, 3) {
            if !choices.is_empty() {
                let cell = rng.pick(&choices);
                board = board.painted(cell, number);
                choices = board
                    .neighbours(cell)
                    .filter(|&near| is_free(&board, near))
                    .collect();
            }
        }
    }
    board
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.difficulty.word(), self.seed)
    }
}

impl FromStr for Endless {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let (word, seed) = code.trim().split_once(['-', ' ']).ok_or(())?;
        let difficulty = Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.word().eq_ignore_ascii_case(word));
        Ok(Self {
            difficulty: difficulty.ok_or(())?,
            seed: seed.parse().map_err(drop)?,
        })
    }
}
