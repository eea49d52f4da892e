//! The breadth-first search that counts a region, stopped part of the way through.

use std::collections::{HashSet, VecDeque};

use crate::solver::{Board, Cell};

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// The tiles that have been taken from the queue and counted, in that order.
    pub counted: Vec<Cell>,
    pub queue: VecDeque<Cell>,
}

impl Search {
    /// Searches from `start` until `count` tiles are counted. The listings look in the same order.
    pub fn until(board: &Board, start: Cell, count: u32) -> Self {
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([start]);
        let mut counted = Vec::new();
        for _ in 0..count {
            let Some(cell) = queue.pop_front() else {
                break;
            };
            counted.push(cell);
            for next in board.neighbours(cell) {
                if board.number(next) == board.number(start) && seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        Self { counted, queue }
    }
}

#[test]
fn the_queue_holds_the_tiles_that_are_counted_next_and_empties_at_the_regions_size() {
    for seed in 0..20 {
        let board = crate::generate::seeded_board(5, 6, seed);
        for start in board.cells() {
            let size = board.region_size(start);
            let whole = Search::until(&board, start, size);
            assert!(whole.queue.is_empty());
            assert_eq!(whole.counted, board.region(start));
            for count in 0..size {
                let Search { mut counted, queue } = Search::until(&board, start, count);
                assert!(!queue.is_empty());
                counted.extend(queue);
                assert!(whole.counted.starts_with(&counted));
            }
        }
    }
}
