//! The fewest rolls that win a swing puzzle from one position.
//!
//! Pieces can carry one another across the sky, so the positions may be too many to list. The
//! search is breadth first, and stops at the first win.

use std::collections::{HashMap, HashSet};

use super::{SwingAttempt, SwingPuzzle};
use crate::puzzle::Solution;
use crate::solver::{Cell, Die, Heading};

/// The most positions that one search visits.
pub const MAX_POSITIONS: usize = 500_000;
/// The most that cells × swings tried may be, since each swing may copy the board.
pub const MAX_SWING_WORK: usize = 1 << 26;
/// The most tiles that the swings tried may hold in all, which stops a huge piece early.
pub const MAX_TILES_SWUNG: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// An index into the layouts found so far.
    layout: usize,
    cell: Cell,
    die: Die,
    taken: u64,
}

struct Visit {
    position: Position,
    /// The visit before, and the roll from there.
    reached_by: Option<(usize, Heading)>,
}

impl SwingPuzzle {
    /// A shortest route from the start.
    pub fn solve(&self) -> Solution<Vec<Heading>> {
        self.attempt().solve()
    }
}

impl SwingAttempt {
    /// A shortest route on from here.
    pub fn solve(&self) -> Solution<Vec<Heading>> {
        let (puzzle, board) = (self.puzzle(), self.board());
        let first = Position {
            layout: 0,
            cell: self.state().cell(),
            die: self.state().die(),
            taken: self.taken,
        };
        let mut layouts = vec![self.layout.clone()];
        let mut layout_places = HashMap::from([(self.layout.clone(), 0)]);
        let mut visits = vec![Visit {
            position: first,
            reached_by: None,
        }];
        let mut seen = HashSet::from([first]);
        let (mut current, mut work, mut tiles_swung) = (0, 0, 0);
        while let Some(&Visit { position, .. }) = visits.get(current) {
            if position.taken == puzzle.all_gem_bits() {
                return Solution::Solved(route_to(current, &visits));
            }
            if current == MAX_POSITIONS || work > MAX_SWING_WORK || tiles_swung > MAX_TILES_SWUNG {
                return Solution::PastLimit;
            }
            for way in Heading::ALL {
                let layout = &layouts[position.layout];
                let Ok(rolled) = layout.roll(board, position.cell, position.die, way) else {
                    continue;
                };
                if let Some(swing) = rolled.swing {
                    work += board.area();
                    tiles_swung += swing.tiles.len();
                }
                let layout = rolled.layout.map_or(position.layout, |moved| {
                    *layout_places.entry(moved).or_insert_with_key(|moved| {
                        layouts.push(moved.clone());
                        layouts.len() - 1
                    })
                });
                let next = Position {
                    layout,
                    cell: rolled.cell,
                    die: rolled.die,
                    taken: position.taken | puzzle.gem_bit(rolled.cell),
                };
                if seen.insert(next) {
                    visits.push(Visit {
                        position: next,
                        reached_by: Some((current, way)),
                    });
                }
            }
            current += 1;
        }
        Solution::Unsolvable
    }
}

fn route_to(last: usize, visits: &[Visit]) -> Vec<Heading> {
    let back = std::iter::successors(visits[last].reached_by, |&(at, _)| visits[at].reached_by);
    let mut route: Vec<_> = back.map(|(_, way)| way).collect();
    route.reverse();
    route
}
