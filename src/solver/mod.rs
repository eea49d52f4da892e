//! The rules of Baekjoon problem 23288. Nothing here does I/O.
//!
//! ```
//! use dicewalk::solver::{Board, Die, Rules, Walk};
//!
//! let board = Board::new(2, 3, vec![3, 3, 1, 4, 3, 9])?;
//! let walk = Walk::new(&board, Die::new(Rules::Boj), 9);
//! assert_eq!(walk.total(), 60);
//! # Ok::<(), dicewalk::solver::BoardError>(())
//! ```

mod board;
mod die;
mod heading;
mod regions;
pub(crate) mod rules;
mod walk;

pub use board::{Board, BoardError, Cell, MAX_SIDE};
pub use die::{Die, Face, Rules, Side};
pub use heading::{Heading, Turn};
pub(crate) use rules::Phase;
pub use rules::{Move, State};
pub use walk::{Cycle, MAX_MOVES, Position, Walk};

#[cfg(test)]
mod tests;
