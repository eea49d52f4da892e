//! What every kind of puzzle has in common while it is played.

use serde::{Deserialize, Serialize};

use super::{
    Change, Plans, Puzzle, Refusal, RollAttempt, Routes, Solution, SteerAttempt, SwingAttempt,
};
use crate::solver::{Board, Heading, Move, State};

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerMove {
    Roll(Heading),
    Renumber(Change),
}

/// A puzzle after some of the player's moves.
#[derive(Clone, Debug)]
pub enum Attempt {
    Roll(RollAttempt),
    Swing(SwingAttempt),
    Steer(SteerAttempt),
}

/// A puzzle that a search has won.
#[derive(Debug)]
pub enum Solved {
    Roll(Routes),
    /// A shortest route from the start.
    Swing(Vec<Heading>),
    Steer(Plans),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Make(PlayerMove),
    /// The attempt is won. In Steer, it wins at par.
    NothingToDo,
    /// The attempt can no longer be won.
    Lost,
    /// The search from this position is past its limit.
    Unknown,
}

/// An attempt as it is stored. The fields' names are keys of `attempt.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMoves {
    /// One letter for each roll.
    rolls: String,
    /// The row and column, from 0, and the number of each renumbered tile.
    changes: Vec<(usize, usize, u8)>,
}

impl Puzzle {
    /// The attempt before the first move.
    pub fn attempt(&self) -> Attempt {
        match self {
            Self::Roll(puzzle) => Attempt::Roll(puzzle.attempt()),
            Self::Swing(puzzle) => Attempt::Swing(puzzle.attempt()),
            Self::Steer(puzzle) => Attempt::Steer(puzzle.attempt()),
        }
    }

    /// The first attempt, then the one after each of `moves`, for as long as they can be made.
    pub fn replay(&self, moves: impl IntoIterator<Item = PlayerMove>) -> Vec<Attempt> {
        let mut moves = moves.into_iter();
        let next = |attempt: &Attempt| attempt.after(moves.next()?).ok();
        std::iter::successors(Some(self.attempt()), next).collect()
    }

    pub fn solve(&self) -> Solution<Solved> {
        match self {
            Self::Roll(puzzle) => puzzle.solve().map(Solved::Roll),
            Self::Swing(puzzle) => puzzle.solve().map(Solved::Swing),
            Self::Steer(puzzle) => puzzle.solve().map(Solved::Steer),
        }
    }
}

impl Attempt {
    pub fn after(&self, made: PlayerMove) -> Result<Self, Refusal> {
        match (self, made) {
            (Self::Roll(attempt), PlayerMove::Roll(way)) => attempt.roll(way).map(Self::Roll),
            (Self::Swing(attempt), PlayerMove::Roll(way)) => attempt.roll(way).map(Self::Swing),
            (Self::Steer(attempt), PlayerMove::Renumber(change)) => {
                let next = attempt.renumber(change);
                next.map(Self::Steer).ok_or(Refusal::NotAllowed)
            }
            _ => Err(Refusal::NotAllowed),
        }
    }

    /// The numbers as they are now. A hole holds a floor number.
    pub fn board(&self) -> &Board {
        match self {
            Self::Roll(attempt) => attempt.puzzle().board(),
            Self::Swing(attempt) => attempt.board(),
            Self::Steer(attempt) => attempt.board(),
        }
    }

    /// The die at rest. In Steer, it is at the start.
    pub fn state(&self) -> State {
        match self {
            Self::Roll(attempt) => attempt.state(),
            Self::Swing(attempt) => attempt.state(),
            Self::Steer(attempt) => attempt.puzzle().start(),
        }
    }

    /// The player's roll that led here.
    pub fn last_move(&self) -> Option<Move> {
        match self {
            Self::Roll(attempt) => attempt.last_move(),
            Self::Swing(attempt) => attempt.last_roll().map(|roll| roll.made),
            Self::Steer(_) => None,
        }
    }

    /// What par counts: rolls, or changed tiles.
    pub fn used(&self) -> u64 {
        match self {
            Self::Roll(attempt) => attempt.rolls(),
            Self::Swing(attempt) => attempt.rolls(),
            Self::Steer(attempt) => attempt.changes().len() as u64,
        }
    }

    /// The regions claimed or gems taken. In Steer, the gems on the die's path.
    pub fn goals_reached(&self) -> usize {
        match self {
            Self::Roll(attempt) => attempt.claimed().len(),
            Self::Swing(attempt) => attempt.gems_taken().filter(|&is_taken| is_taken).count(),
            Self::Steer(attempt) => attempt.run().collected_on.iter().flatten().count(),
        }
    }

    /// In Steer, whether running the die would win.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Roll(attempt) => attempt.is_won(),
            Self::Swing(attempt) => attempt.is_won(),
            Self::Steer(attempt) => attempt.run().is_won(),
        }
    }

    /// Whether the attempt is lost in a way that the player can see.
    pub fn is_stranded(&self) -> bool {
        matches!(self, Self::Roll(attempt) if attempt.is_stranded())
    }
}

impl Solved {
    /// One way to win at par.
    pub fn moves(&self) -> Vec<PlayerMove> {
        match self {
            Self::Roll(routes) => routes.route().into_iter().map(PlayerMove::Roll).collect(),
            Self::Swing(route) => route.iter().copied().map(PlayerMove::Roll).collect(),
            Self::Steer(plans) => {
                Vec::from_iter(plans.solution().into_iter().map(PlayerMove::Renumber))
            }
        }
    }

    pub fn par(&self) -> u64 {
        self.moves().len() as u64
    }

    /// The best move from `attempt`, which must be at the same puzzle. In a swing puzzle this searches.
    pub fn hint(&self, attempt: &Attempt) -> Hint {
        let roll = |way| Hint::Make(PlayerMove::Roll(way));
        match (self, attempt) {
            (Self::Steer(plans), Attempt::Steer(attempt)) => {
                let change = plans.hint(attempt).map(PlayerMove::Renumber);
                change.map_or(Hint::NothingToDo, Hint::Make)
            }
            _ if attempt.is_won() => Hint::NothingToDo,
            (Self::Roll(routes), Attempt::Roll(attempt)) => {
                routes.hint(attempt).map_or(Hint::Lost, roll)
            }
            (Self::Swing(_), Attempt::Swing(attempt)) => match attempt.solve() {
                Solution::Solved(route) => roll(route[0]),
                Solution::PastLimit => Hint::Unknown,
                Solution::Unsolvable | Solution::NothingToClaim => Hint::Lost,
            },
            _ => Hint::Unknown,
        }
    }
}

impl SavedMoves {
    /// The moves that lead to the last of `history`. What came before a restart is left out.
    pub fn of(history: &[Attempt]) -> Self {
        let rolls = history.iter().rev().map_while(Attempt::last_move);
        let rolls: Vec<_> = rolls.map(|made| made.rolled().initial()).collect();
        let changes = match history.last() {
            Some(Attempt::Steer(attempt)) => attempt.changes(),
            _ => Vec::new(),
        };
        let stored = |Change { cell, number }| (cell.row(), cell.col(), number);
        Self {
            rolls: rolls.into_iter().rev().collect(),
            changes: changes.into_iter().map(stored).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rolls.is_empty() && self.changes.is_empty()
    }

    /// The history that these moves make of `puzzle`. It is never empty.
    pub fn replay(&self, puzzle: &Puzzle) -> Vec<Attempt> {
        let heading = |letter| Heading::ALL.into_iter().find(|way| way.initial() == letter);
        let rolls = self.rolls.chars().map_while(heading).map(PlayerMove::Roll);
        let changes = self.changes.iter().filter_map(|&(row, col, number)| {
            let cell = puzzle.board().cell(row, col)?;
            Some(PlayerMove::Renumber(Change { cell, number }))
        });
        puzzle.replay(rolls.chain(changes))
    }
}

#[test]
fn every_level_is_won_by_its_hints_and_comes_back_from_its_saved_moves() {
    for level in super::catalogue().main_path() {
        let solution = level.puzzle.solve();
        let solved = solution.solved().unwrap();
        // A first try, a restart, and then the hints.
        let mut history = level.puzzle.replay(solved.moves().into_iter().take(1));
        history.push(level.puzzle.attempt());
        while let Hint::Make(made) = solved.hint(history.last().unwrap()) {
            history.push(history.last().unwrap().after(made).unwrap());
        }
        let stored = serde_json::to_string(&SavedMoves::of(&history)).unwrap();
        let saved: SavedMoves = serde_json::from_str(&stored).unwrap();
        let last = saved.replay(&level.puzzle).pop().unwrap();
        assert!(last.is_won() && last.goals_reached() > 0, "{}", level.id);
        assert_eq!(Some(last.used()), level.par, "{}", level.id);
    }
}

#[test]
fn saved_moves_keep_their_keys_and_are_followed_until_one_is_refused() {
    let used = |id, stored| {
        let saved: SavedMoves = serde_json::from_str(stored).unwrap();
        let history = saved.replay(&super::catalogue().level(id).unwrap().puzzle);
        history.last().unwrap().used()
    };
    assert_eq!(used("heart", r#"{"rolls": "SEWWS", "changes": []}"#), 3);
    assert_eq!(used("relay", r#"{"changes": [[1, 1, 5], [9, 9, 1]]}"#), 1);
}
