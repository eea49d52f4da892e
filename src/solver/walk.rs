//! A whole walk, in which any move can be looked up quickly.

use super::{Board, Die, Move, State};

/// The largest K: 10^18.
pub const MAX_MOVES: u64 = 1_000_000_000_000_000_000;

/// When there are this many checkpoints, every second one is dropped.
const MAX_CHECKPOINTS: usize = 4096;
const FIRST_STRIDE_MOVES: u64 = 16;

/// The state and the score after some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    state: State,
    total: u128,
}

impl Position {
    pub fn state(self) -> State {
        self.state
    }

    pub fn total(self) -> u128 {
        self.total
    }

    pub(crate) fn after(self, made: &Move) -> Self {
        Self {
            state: made.after(),
            total: self.total + u128::from(made.points()),
        }
    }

    /// Every move that the rules make from here on, each with the position that it leads to.
    pub(crate) fn onward(mut self, board: &Board) -> impl Iterator<Item = (Move, Self)> {
        std::iter::repeat_with(move || {
            let made = self.state.step(board);
            self = self.after(&made);
            (made, self)
        })
    }
}

/// The loop that a walk ends in: the state after move `start` returns every `length` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    start: u64,
    length: u64,
    points: u128,
}

impl Cycle {
    pub fn start(self) -> u64 {
        self.start
    }

    pub fn length(self) -> u64 {
        self.length
    }

    /// What one lap scores.
    pub fn points(self) -> u128 {
        self.points
    }
}

/// The die's path for a number of moves. Its memory does not grow with that number.
#[derive(Clone, Debug)]
pub struct Walk {
    board: Board,
    moves: u64,
    /// The position after every `stride` moves, as far as the walk was stepped.
    checkpoints: Vec<Position>,
    stride: u64,
    cycle: Option<Cycle>,
}

impl Walk {
    /// Steps until the walk is seen to loop, or for `moves` moves if that comes first.
    pub fn new(board: &Board, die: Die, moves: u64) -> Self {
        Self::with_progress(board, die, moves, |_| {})
    }

    /// As [`Self::new`], calling `progress` now and then with the number of moves stepped.
    pub(crate) fn with_progress(
        board: &Board,
        die: Die,
        moves: u64,
        mut progress: impl FnMut(u64),
    ) -> Self {
        let mut now = Position {
            state: State::start(die),
            total: 0,
        };
        let mut walk = Self {
            board: board.clone(),
            moves,
            checkpoints: vec![now],
            stride: FIRST_STRIDE_MOVES,
            cycle: None,
        };
        // Brent's method: compare with one remembered state, renewed at every power of two.
        let (mut anchor, mut anchor_move) = (now, 0);
        for number in 1..=moves {
            now = now.after(&now.state.step(board));
            if number & (walk.stride - 1) == 0 {
                walk.keep(now);
                progress(number);
            }
            if now.state == anchor.state {
                let length = number - anchor_move;
                let start = walk.first_repeat(anchor_move, length);
                walk.cycle = Some(Cycle {
                    start,
                    length,
                    points: now.total - anchor.total,
                });
                break;
            }
            if number & (number - 1) == 0 {
                (anchor, anchor_move) = (now, number);
            }
        }
        walk
    }

    fn keep(&mut self, position: Position) {
        self.checkpoints.push(position);
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Bisects for the first move whose state returns `length` moves later, given that `known` does.
    fn first_repeat(&self, known: u64, length: u64) -> u64 {
        let (mut low, mut high) = (0, known);
        while low < high {
            let middle = low.midpoint(high);
            if self.stepped(middle).state == self.stepped(middle + length).state {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }

    fn stepped(&self, number: u64) -> Position {
        let checkpoint = self.checkpoints[(number / self.stride) as usize];
        (0..number % self.stride).fold(checkpoint, |at, _| at.after(&at.state.step(&self.board)))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score after the last move: the problem's answer.
    pub fn total(&self) -> u128 {
        self.at(self.moves).total
    }

    /// The loop, if the walk had enough moves for the search to see it. [`MAX_MOVES`] is always enough.
    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle
    }

    /// The position after move `number`, or after the last move if the walk is shorter.
    pub fn at(&self, number: u64) -> Position {
        let number = number.min(self.moves);
        match self.cycle {
            Some(Cycle {
                start,
                length,
                points,
            }) if number > start => {
                let mut position = self.stepped(start + (number - start) % length);
                position.total += u128::from((number - start) / length) * points;
                position
            }
            _ => self.stepped(number),
        }
    }

    /// The first move later than `after` that reverses at an edge.
    pub(crate) fn next_reversal(&self, after: u64) -> Option<u64> {
        let one_lap_on = self
            .cycle
            .map_or(self.moves, |cycle| after.max(cycle.start) + cycle.length);
        (after + 1..=one_lap_on.min(self.moves))
            .zip(self.at(after).onward(&self.board))
            .find_map(|(number, (made, _))| made.bounced().then_some(number))
    }
}
