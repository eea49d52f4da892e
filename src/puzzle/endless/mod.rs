//! Puzzles made from a seed. People share the seeds, so a seed's puzzle must never change.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{FLOOR, HIGHEST_FACE, Puzzle, RollPuzzle, Routes, SteerPuzzle, is_floor};
use crate::generate::Rng;
use crate::lang::Phrase;
use crate::solver::{Board, Cell, Die, Rules, State};

/// A board's rows and columns, and how many regions are scattered on it.
type Shape = (usize, usize, usize);

const EASY: Shape = (4, 4, 3);
const MEDIUM: Shape = (4, 6, 5);
const HARD: Shape = (5, 7, 9);
const CRUMBLE: Shape = (4, 5, 4);
const CRUMBLE_HOLES: usize = 4;
const CRUMBLE_PAR: RangeInclusive<u64> = 9..=15;

const STEER_SIDE: usize = 5;
const STEER_MOVES: usize = 12;
const STEER_GEMS: usize = 3;
const STEER_LOOSE: usize = 5;
const STEER_PAR: RangeInclusive<u64> = 2..=3;

/// The order is part of every code's meaning: a new kind goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndlessKind {
    Easy,
    Medium,
    Hard,
    Crumble,
    Steer,
}

impl EndlessKind {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Crumble,
        Self::Steer,
    ];

    fn word(self) -> &'static str {
        ["easy", "medium", "hard", "crumble", "steer"][self as usize]
    }

    pub fn name(self) -> Phrase {
        let (en, ko) = match self {
            Self::Easy => ("Easy", "쉬움"),
            Self::Medium => ("Medium", "보통"),
            Self::Hard => ("Hard", "어려움"),
            Self::Crumble => ("Crumbling", "무너지는 땅"),
            Self::Steer => ("Steer", "조종"),
        };
        Phrase { en, ko }
    }
}

/// A generated puzzle's identity. It is written and shared as `hard-48213`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endless {
    pub kind: EndlessKind,
    pub seed: u64,
}

impl Endless {
    /// Draws puzzles until one is solvable and good enough for its kind.
    pub fn puzzle(self) -> Puzzle {
        let rng = &mut Rng::stream(self.seed, self.kind as u64);
        loop {
            let drawn = match self.kind {
                EndlessKind::Easy => draw_open(rng, EASY, |_| true),
                EndlessKind::Medium => draw_open(rng, MEDIUM, |_| true),
                EndlessKind::Hard => draw_open(rng, HARD, Routes::defeats_greed),
                EndlessKind::Crumble => draw_crumbling(rng),
                EndlessKind::Steer => draw_steer(rng),
            };
            if let Some(puzzle) = drawn {
                return puzzle;
            }
        }
    }
}

fn draw_open(rng: &mut Rng, shape: Shape, is_good: fn(&Routes) -> bool) -> Option<Puzzle> {
    let puzzle = RollPuzzle::open(&scatter(rng, shape), Die::new(Rules::Boj));
    let (_, _, regions) = shape;
    let is_kept = puzzle.region_count() == regions && puzzle.solve().solved().is_some_and(is_good);
    is_kept.then_some(Puzzle::Roll(puzzle))
}

/// Kept only if crumbling lengthens par, so that the rule matters.
fn draw_crumbling(rng: &mut Rng) -> Option<Puzzle> {
    let board = scatter(rng, CRUMBLE);
    let mut holes = free_cells(&board, board.cells());
    rng.shuffle(&mut holes);
    holes.truncate(CRUMBLE_HOLES);
    let start = State::start(Die::new(Rules::Boj));
    let crumbling = RollPuzzle::new(&board, &holes, start, true);
    let par = crumbling.solve().solved()?.par();
    let firm = RollPuzzle::new(&board, &holes, start, false);
    let is_kept = CRUMBLE_PAR.contains(&par) && firm.solve().solved()?.par() < par;
    is_kept.then_some(Puzzle::Roll(crumbling))
}

/// Kept only if one path alone wins at par.
fn draw_steer(rng: &mut Rng) -> Option<Puzzle> {
    let board = Board::from_fn(STEER_SIDE, STEER_SIDE, |_, _| rng.number(HIGHEST_FACE));
    let mut cells: Vec<_> = board.cells().skip(1).collect();
    rng.shuffle(&mut cells);
    let (gems, others) = cells.split_at(STEER_GEMS);
    let puzzle = SteerPuzzle::new(board, STEER_MOVES, gems, &others[..STEER_LOOSE]);
    let solution = puzzle.solve();
    let plans = solution.solved()?;
    let is_kept = STEER_PAR.contains(&plans.par()) && plans.path_count() == 1;
    is_kept.then_some(Puzzle::Steer(puzzle))
}

/// Small regions on a chequered floor, with the starting cell left clear.
fn scatter(rng: &mut Rng, (rows, cols, regions): Shape) -> Board {
    let chequered = |row, col| FLOOR + ((row + col) % 2) as u8;
    let mut board = Board::from_fn(rows, cols, chequered);
    let mut numbers: Vec<_> = (1..=HIGHEST_FACE).collect();
    rng.shuffle(&mut numbers);
    for &number in numbers.iter().cycle().take(regions) {
        let mut choices = free_cells(&board, board.cells());
        for _ in 0..rng.between(1, 3) {
            if !choices.is_empty() {
                let cell = rng.pick(&choices);
                board = board.painted(cell, number);
                choices = free_cells(&board, board.neighbours(cell));
            }
        }
    }
    board
}

/// The `cells` that are floor, except the starting cell.
fn free_cells(board: &Board, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells
        .filter(|&cell| is_floor(board.number(cell)) && cell != Cell::default())
        .collect()
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.kind.word(), self.seed)
    }
}

impl FromStr for Endless {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let (word, seed) = code.trim().split_once(['-', ' ']).ok_or(())?;
        let kind = EndlessKind::ALL
            .into_iter()
            .find(|kind| kind.word().eq_ignore_ascii_case(word));
        Ok(Self {
            kind: kind.ok_or(())?,
            seed: seed.parse().map_err(drop)?,
        })
    }
}

#[cfg(test)]
mod tests;
