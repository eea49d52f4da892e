//! The fewest changes that win a Steer puzzle.
//!
//! The search follows the die, and keeps for each tile the set of numbers that it might hold. It
//! branches only where those numbers would turn the die different ways, so a tile that the die
//! never reaches costs nothing. There are at most 3 branches for each move, and at most 7 for each
//! loose tile, which is why either being few is enough.

use super::{Change, SteerAttempt, SteerPuzzle};
use crate::puzzle::{HIGHEST_FACE, Solution};
use crate::solver::{Board, Cell, Die, Heading, Turn, rules};

/// With at most this many loose tiles, the search takes any number of moves.
pub const FEW_LOOSE: usize = 8;
/// With at most this many moves, the search takes any number of loose tiles.
pub const FEW_MOVES: usize = 16;

/// How many winning plans are kept for a hint to choose from.
const KEPT_PLANS: usize = 64;

/// A set of tile numbers that is never empty: bit n stands for the number n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers(u16);

impl Numbers {
    fn only(number: u8) -> Self {
        Self(1 << number)
    }

    fn any_face_or(number: u8) -> Self {
        Self((1..=HIGHEST_FACE).fold(1 << number, |set, face| set | 1 << face))
    }

    fn contains(self, number: u8) -> bool {
        self.0 & 1 << number != 0
    }

    fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    fn highest(self) -> u8 {
        self.0.ilog2() as u8
    }

    fn filter(self, keep: impl Fn(u8) -> bool) -> Option<Self> {
        let kept = (self.lowest()..=self.highest())
            .filter(|&number| self.contains(number) && keep(number))
            .fold(0, |set, number| set | 1 << number);
        (kept != 0).then_some(Self(kept))
    }
}

/// The tiles to change, in the order that the die needs them, each with the numbers that work.
type Plan = Vec<(Cell, Numbers)>;

/// A solved Steer puzzle: ways to win at par, each along a different path. There is at least one.
#[derive(Debug)]
pub struct Plans(Vec<Plan>);

impl Plans {
    pub fn par(&self) -> u64 {
        self.0[0].len() as u64
    }

    /// How many different paths win at par, counted up to [`KEPT_PLANS`].
    pub fn path_count(&self) -> usize {
        self.0.len()
    }

    /// One way to win at par.
    pub fn solution(&self) -> Vec<Change> {
        self.0[0].iter().map(simplest_change).collect()
    }

    /// The next change towards the win at par that is nearest to `attempt`. It may put a tile's
    /// first number back. `None` if the attempt already wins at par.
    pub fn hint(&self, attempt: &SteerAttempt) -> Option<Change> {
        if attempt.changes().len() as u64 == self.par() && attempt.run().is_won() {
            return None;
        }
        let ways = self.0.iter().map(|plan| changes_to_follow(plan, attempt));
        ways.min_by_key(Vec::len)?.first().copied()
    }
}

fn simplest_change(&(cell, numbers): &(Cell, Numbers)) -> Change {
    Change {
        cell,
        number: numbers.lowest(),
    }
}

/// What must be put back, then what must be changed, for `attempt` to follow `plan`.
fn changes_to_follow(plan: &Plan, attempt: &SteerAttempt) -> Vec<Change> {
    let put_back = attempt
        .changes()
        .into_iter()
        .filter(|change| plan.iter().all(|&(cell, _)| cell != change.cell))
        .map(|Change { cell, .. }| Change {
            cell,
            number: attempt.puzzle().board().number(cell),
        });
    let still_needed = plan
        .iter()
        .filter(|(cell, numbers)| !numbers.contains(attempt.board().number(*cell)))
        .map(simplest_change);
    put_back.chain(still_needed).collect()
}

impl SteerPuzzle {
    pub fn solve(&self) -> Solution<Plans> {
        if self.loose().len() > FEW_LOOSE && self.moves() > FEW_MOVES {
            return Solution::PastLimit;
        }
        let mut search = PlanSearch::new(self);
        let start = self.start();
        search.drive(Driving {
            cell: start.cell(),
            die: start.die(),
            heading: start.heading(),
            missing_gems: search.gem_bits.iter().sum(),
            moves_left: self.moves(),
        });
        if search.best.is_empty() {
            Solution::Unsolvable
        } else {
            Solution::Solved(Plans(search.best))
        }
    }
}

/// The die, part of the way along a path.
#[derive(Clone, Copy)]
struct Driving {
    cell: Cell,
    die: Die,
    heading: Heading,
    missing_gems: u64,
    moves_left: usize,
}

struct PlanSearch<'a> {
    board: &'a Board,
    /// By cell: the bit of its gem, or 0.
    gem_bits: Vec<u64>,
    /// By cell: the numbers that agree with the path so far.
    possible: Vec<Numbers>,
    /// The tiles whose first number does not agree with the path so far.
    changed: Vec<Cell>,
    /// The plans with the fewest changes yet found.
    best: Vec<Plan>,
}

impl<'a> PlanSearch<'a> {
    fn new(puzzle: &'a SteerPuzzle) -> Self {
        let board = puzzle.board();
        let mut gem_bits = vec![0; board.area()];
        for (gem, &cell) in puzzle.gems().iter().enumerate() {
            gem_bits[board.index(cell)] = 1 << gem;
        }
        let mut possible: Vec<_> = board.numbers().iter().copied().map(Numbers::only).collect();
        for &cell in puzzle.loose() {
            possible[board.index(cell)] = Numbers::any_face_or(board.number(cell));
        }
        Self {
            board,
            gem_bits,
            possible,
            changed: Vec::new(),
            best: Vec::new(),
        }
    }

    /// Follows the die until it wins, runs out of moves, loops, or could turn more than one way.
    fn drive(&mut self, mut at: Driving) {
        // Brent's method: a loop returns to an earlier state, which is renewed at each power of two.
        let mut earlier = at;
        for step in 1..=at.moves_left {
            (at.heading, at.cell) = rules::edge(self.board, at.cell, at.heading);
            at.die = at.die.rolled(at.heading);
            at.moves_left -= 1;
            let index = self.board.index(at.cell);
            at.missing_gems &= !self.gem_bits[index];
            if at.missing_gems == 0 {
                return self.keep_plan();
            }
            let turn = rules::turn(at.die.bottom(), self.possible[index].lowest());
            if turn != rules::turn(at.die.bottom(), self.possible[index].highest()) {
                return self.branch(at);
            }
            at.heading = at.heading.turned(turn);
            if (at.cell, at.die, at.heading) == (earlier.cell, earlier.die, earlier.heading) {
                return;
            }
            if step.is_power_of_two() {
                earlier = at;
            }
        }
    }

    /// Tries each turn that the tile under the die could cause.
    fn branch(&mut self, at: Driving) {
        if at.moves_left == 0 {
            return;
        }
        let index = self.board.index(at.cell);
        let possible = self.possible[index];
        let first_number = self.board.number(at.cell);
        let turn_on = |number| rules::turn(at.die.bottom(), number);
        // The turn that needs no change goes first, so that short plans soon rule out longer ones.
        let mut turns = [Turn::Clockwise, Turn::Straight, Turn::CounterClockwise];
        turns.sort_by_key(|&turn| turn != turn_on(first_number));
        for turn in turns {
            let Some(narrowed) = possible.filter(|number| turn_on(number) == turn) else {
                continue;
            };
            let changed_before = self.changed.len();
            if possible.contains(first_number) && !narrowed.contains(first_number) {
                self.changed.push(at.cell);
            }
            if self.is_worth_following() {
                self.possible[index] = narrowed;
                let heading = at.heading.turned(turn);
                self.drive(Driving { heading, ..at });
            }
            self.changed.truncate(changed_before);
        }
        self.possible[index] = possible;
    }

    fn is_worth_following(&self) -> bool {
        let fewest = self.best.first().map_or(usize::MAX, Vec::len);
        let has_room = self.best.len() < KEPT_PLANS;
        self.changed.len() < fewest || (self.changed.len() == fewest && has_room)
    }

    fn keep_plan(&mut self) {
        self.best.retain(|plan| plan.len() == self.changed.len());
        let with_numbers = |&cell: &Cell| (cell, self.possible[self.board.index(cell)]);
        let plan = self.changed.iter().map(with_numbers).collect();
        self.best.push(plan);
    }
}
