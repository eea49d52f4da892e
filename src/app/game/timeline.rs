//! A list of moves and a cursor in it: a computed walk, then any rolls made by hand.

use std::sync::Arc;

use crate::input::Case;
use crate::solver::{Board, Die, MAX_MOVES, Move, Position, Walk};
use crate::text::Phase;

#[derive(Clone)]
pub struct Timeline {
    walk: Arc<Walk>,
    /// How many moves come from the walk.
    walked: u64,
    rolls: Vec<(Move, Position)>,
    /// The cursor never goes before this move.
    first: u64,
    cursor: u64,
    /// How much of the cursor's move has been shown. `Turn` is all of it.
    pub phase: Phase,
}

impl Timeline {
    /// The moves of `case`. The walk goes on past them, so that its loop is known whatever K is.
    pub fn of_case(case: &Case) -> Self {
        Self::new(Walk::new(case.board(), case.die(), MAX_MOVES), case.k())
    }

    /// No moves until they are rolled.
    pub fn empty(board: &Board, die: Die) -> Self {
        Self::new(Walk::new(board, die, 0), 0)
    }

    fn new(walk: Walk, walked: u64) -> Self {
        Self {
            walk: Arc::new(walk),
            walked,
            rolls: Vec::new(),
            first: 0,
            cursor: 0,
            phase: Phase::Turn,
        }
    }

    /// The same walk, cut off where the die is shown, to be continued by hand.
    pub fn taken_over(&self) -> Self {
        let at = self.cursor - u64::from(self.phase == Phase::Edge);
        Self {
            walk: self.walk.clone(),
            walked: at,
            rolls: Vec::new(),
            first: at,
            cursor: at,
            phase: Phase::Turn,
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn board(&self) -> &Board {
        self.walk.board()
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    pub fn cursor(&self) -> u64 {
        self.cursor
    }

    pub fn last(&self) -> u64 {
        self.walked + self.rolls.len() as u64
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.last() && self.phase == Phase::Turn
    }

    fn hand_roll(&self, number: u64) -> Option<&(Move, Position)> {
        self.rolls
            .get(usize::try_from(number.checked_sub(self.walked + 1)?).ok()?)
    }

    pub fn position(&self, number: u64) -> Position {
        self.hand_roll(number)
            .map_or_else(|| self.walk.at(number.min(self.walked)), |roll| roll.1)
    }

    pub fn made(&self, number: u64) -> Option<Move> {
        match self.hand_roll(number) {
            Some(roll) => Some(roll.0),
            None => (1..=self.walked)
                .contains(&number)
                .then(|| self.walk.at(number - 1).state().step(self.board())),
        }
    }

    pub fn now(&self) -> Position {
        self.position(self.cursor)
    }

    /// The total so far, without a move whose score has not been shown yet.
    pub fn score(&self) -> u128 {
        self.position(self.cursor - u64::from(self.phase < Phase::Score))
            .total()
    }

    /// The die as it lies in the phase that is shown.
    pub fn die(&self) -> Die {
        self.position(self.cursor - u64::from(self.phase < Phase::Roll))
            .state()
            .die()
    }

    pub fn seek(&mut self, number: u64) {
        (self.cursor, self.phase) = (number.clamp(self.first, self.last()), Phase::Turn);
    }

    /// Adds a move at the cursor, in place of any that were undone.
    pub fn push(&mut self, made: Move) {
        let position = self.now().after(&made);
        self.rolls
            .truncate(self.cursor.saturating_sub(self.walked) as usize);
        self.rolls.push((made, position));
        self.seek(self.last());
    }
}
