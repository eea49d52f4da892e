//! The fewest rolls that win a swing puzzle from one position.
//!
//! Pieces can carry one another across the sky, so the positions may be too many to list. The
//! search is breadth first, and stops at the first win.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};

use super::{SwingAttempt, SwingPuzzle};
use crate::puzzle::Solution;
use crate::solver::{Board, Cell, Die, Heading};

/// The most positions that one search visits.
pub const MAX_POSITIONS: usize = 500_000;
/// The most that cells × swings tried may be, since each swing may copy the board.
pub const MAX_SWING_WORK: usize = 1 << 26;
/// The most tiles that the swings tried may hold in all, which stops a huge piece early.
pub const MAX_TILES_SWUNG: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// An index into the boards found so far.
    board: usize,
    cell: Cell,
    die: Die,
    taken: u64,
}

#[derive(PartialEq, Eq)]
struct BoardKey(Board);

impl Hash for BoardKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.numbers().hash(hasher);
    }
}

/// A position, with the index of the visit before it and the roll from there.
type Visit = (Position, Option<(usize, Heading)>);

impl SwingPuzzle {
    /// A shortest route from the start.
    pub fn solve(&self) -> Solution<Vec<Heading>> {
        self.attempt().solve()
    }
}

impl SwingAttempt {
    /// A shortest route on from here.
    pub fn solve(&self) -> Solution<Vec<Heading>> {
        let puzzle = self.puzzle();
        let first = Position {
            board: 0,
            cell: self.state().cell(),
            die: self.state().die(),
            taken: self.taken,
        };
        let mut boards = vec![self.board().clone()];
        #[expect(clippy::mutable_key_type, reason = "a board's numbers never change")]
        let mut board_indices = HashMap::from([(BoardKey(self.board().clone()), 0)]);
        let mut visits: Vec<Visit> = vec![(first, None)];
        let mut seen = HashSet::from([first]);
        let (mut current, mut work, mut tiles_swung) = (0, 0, 0);
        while let Some(&(from, _)) = visits.get(current) {
            if from.taken == puzzle.all_gem_bits() {
                return Solution::Solved(route_to(current, &visits));
            }
            if current == MAX_POSITIONS || work > MAX_SWING_WORK || tiles_swung > MAX_TILES_SWUNG {
                return Solution::PastLimit;
            }
            for way in Heading::ALL {
                let board = &boards[from.board];
                let Ok((cell, die, swing)) = puzzle.roll(board, from.cell, from.die, way) else {
                    continue;
                };
                if let Some(swing) = &swing {
                    work += board.area();
                    tiles_swung += swing.tiles.len();
                }
                let moved = swing.and_then(|swing| swing.board_after(board));
                let board = moved.map(BoardKey).map_or(from.board, |moved| {
                    *board_indices.entry(moved).or_insert_with_key(|key| {
                        boards.push(key.0.clone());
                        boards.len() - 1
                    })
                });
                let next = Position {
                    board,
                    cell,
                    die,
                    taken: from.taken | puzzle.gem_bit(cell),
                };
                if seen.insert(next) {
                    visits.push((next, Some((current, way))));
                }
            }
            current += 1;
        }
        Solution::Unsolvable
    }
}

fn route_to(last: usize, visits: &[Visit]) -> Vec<Heading> {
    let back = std::iter::successors(visits[last].1, |&(before, _)| visits[before].1);
    let mut route: Vec<_> = back.map(|(_, way)| way).collect();
    route.reverse();
    route
}
