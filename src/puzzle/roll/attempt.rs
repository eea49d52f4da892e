//! A rolling puzzle in play.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{RegionId, RollPuzzle};
use crate::puzzle::Refusal;
use crate::solver::{Cell, Heading, Move, State};

/// What a cell is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hole,
    Floor,
    /// Still to be claimed.
    Target,
    Claimed,
    /// Claimed, left and crumbled. It refuses a roll as a hole does.
    Fallen,
}

/// The puzzle after some rolls.
#[derive(Clone, Debug)]
pub struct RollAttempt {
    puzzle: RollPuzzle,
    rolls: u64,
    last_move: Option<Move>,
    claimed: Arc<BTreeSet<RegionId>>,
    just_claimed: Option<RegionId>,
}

impl RollPuzzle {
    /// The attempt before the first roll.
    pub fn attempt(&self) -> RollAttempt {
        RollAttempt {
            puzzle: self.clone(),
            rolls: 0,
            last_move: None,
            claimed: Arc::default(),
            just_claimed: None,
        }
    }
}

impl RollAttempt {
    /// The attempt after one more roll.
    pub fn roll(&self, heading: Heading) -> Result<Self, Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        let made = self.state().roll(self.puzzle.board(), heading);
        let made = made.ok_or(Refusal::Edge)?;
        if !self.has_ground(made.after().cell()) {
            return Err(Refusal::Hole);
        }
        let matched = self.puzzle.matched_region(made.after());
        let mut next = Self {
            rolls: self.rolls + 1,
            last_move: Some(made),
            just_claimed: matched.filter(|region| !self.claimed.contains(region)),
            ..self.clone()
        };
        if let Some(region) = next.just_claimed {
            Arc::make_mut(&mut next.claimed).insert(region);
        }
        Ok(next)
    }

    pub fn puzzle(&self) -> &RollPuzzle {
        &self.puzzle
    }

    pub fn state(&self) -> State {
        self.last_move
            .map_or(self.puzzle.start(), |made| made.after())
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The roll that led here.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// The region that the last roll claimed.
    pub fn just_claimed(&self) -> Option<RegionId> {
        self.just_claimed
    }

    /// Whether the last roll landed on a target with the wrong face down.
    pub fn just_missed(&self) -> bool {
        self.rolls > 0 && self.tile(self.state().cell()) == Tile::Target
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match self.puzzle.region(cell) {
            Some(region) => self.region_tile(region),
            None if self.puzzle.is_hole(cell) => Tile::Hole,
            None => Tile::Floor,
        }
    }

    /// What every cell of `region` is: a target, claimed or fallen.
    pub fn region_tile(&self, region: RegionId) -> Tile {
        let is_under_die = self.puzzle.region(self.state().cell()) == Some(region);
        if !self.claimed.contains(&region) {
            Tile::Target
        } else if self.puzzle.crumbles() && !is_under_die {
            Tile::Fallen
        } else {
            Tile::Claimed
        }
    }

    /// The claimed regions, fallen or not.
    pub fn claimed(&self) -> impl ExactSizeIterator<Item = RegionId> {
        self.claimed.iter().copied()
    }

    /// Whether something has fallen, and no road is left to one of the targets.
    pub fn is_stranded(&self) -> bool {
        let has_fallen = |region| self.region_tile(region) == Tile::Fallen;
        if !self.claimed().any(has_fallen) {
            return false;
        }
        let board = self.puzzle.board();
        let mut is_reached = vec![false; board.area()];
        let has_ground = |cell| self.has_ground(cell);
        board.reach(self.state().cell(), &mut is_reached, has_ground);
        let mut cut_off = board.cells().filter(|&cell| !is_reached[board.index(cell)]);
        cut_off.any(|cell| self.tile(cell) == Tile::Target)
    }

    fn has_ground(&self, cell: Cell) -> bool {
        !matches!(self.tile(cell), Tile::Hole | Tile::Fallen)
    }

    /// A board with nothing to claim is never won, so the die can still roll on it.
    pub fn is_won(&self) -> bool {
        !self.claimed.is_empty() && self.claimed.len() == self.puzzle.region_count()
    }
}
