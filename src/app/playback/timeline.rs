//! A list of moves and a cursor in it: a computed walk, then any rolls made by hand.

use std::sync::Arc;

use bevy::prelude::*;

use crate::input::Case;
use crate::solver::Phase;
use crate::solver::{Board, Cell, Cycle, Die, Heading, MAX_MOVES, Move, Rules, State, Walk};
use crate::store::Settings;

/// A place in a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub number: u64,
    /// The last phase of that move that has happened.
    pub phase: Phase,
    /// In the Score phase, how many tiles the search has counted. `None` once it is over.
    pub counted: Option<u32>,
}

impl Moment {
    /// The end of a move.
    pub fn after(number: u64) -> Self {
        Self::at(number, Phase::Turn)
    }

    pub fn at(number: u64, phase: Phase) -> Self {
        Self {
            number,
            phase,
            counted: None,
        }
    }

    pub fn has_scored(self) -> bool {
        self.phase >= Phase::Score && self.counted.is_none()
    }
}

/// How things stand at one moment. As a resource, it is the moment that the picture has reached.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Displayed {
    pub moment: Moment,
    /// The move that the moment belongs to. There is none before the first.
    pub made: Option<Move>,
    pub cell: Cell,
    pub die: Die,
    pub heading: Heading,
    pub score: u128,
}

/// What can be done with a timeline. The mode that puts it on show decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// The player may play, step and seek.
    pub transport: bool,
    /// Moves may be shown one phase at a time.
    pub phases: bool,
    /// Landings earn points.
    pub score: bool,
    /// Moves are explained, so that a trail, a presentation and the like make sense.
    pub explanation: bool,
}

impl Abilities {
    pub const ALL: Self = Self {
        transport: true,
        phases: true,
        score: true,
        explanation: true,
    };
}

/// In a swing level, what the boarded piece does in the Turn phase of a roll.
#[derive(Clone)]
pub struct PieceSwing {
    pub is_clockwise: bool,
    pub is_jammed: bool,
    pub has_welded: bool,
    /// The die and the board once the swing is over.
    pub die: State,
    pub board: Board,
}

#[derive(Clone)]
struct HandRoll {
    made: Move,
    /// The total that the roll leads to.
    total: u128,
    swing: Option<PieceSwing>,
}

#[derive(Resource, Clone)]
pub struct Timeline {
    walk: Arc<Walk>,
    /// Where the die is before move 1.
    start: State,
    /// How many moves come from the walk.
    walked: u64,
    /// The moves made by hand, which follow the walk's.
    rolls: Vec<HandRoll>,
    /// The move after which the player took the die over.
    taken_over_at: u64,
    moment: Moment,
    /// K, when the board is copied or saved as a case. `None` if there is no board to see.
    pub case_moves: Option<u64>,
    pub abilities: Abilities,
}

impl Timeline {
    /// The moves of `case`. The walk goes on past them, so that its loop is known whatever K is.
    pub fn of_case(case: &Case) -> Self {
        Self {
            walk: Arc::new(Walk::new(case.board(), case.die(), MAX_MOVES)),
            walked: case.k(),
            case_moves: Some(case.k()),
            ..Self::by_hand(case.board(), State::start(case.die()))
        }
    }

    /// No moves until they are rolled.
    pub fn by_hand(board: &Board, start: State) -> Self {
        Self {
            walk: Arc::new(Walk::new(board, start.die(), 0)),
            start,
            walked: 0,
            rolls: Vec::new(),
            taken_over_at: 0,
            moment: Moment::after(0),
            case_moves: None,
            abilities: Abilities::default(),
        }
    }

    pub fn with(mut self, abilities: Abilities) -> Self {
        self.abilities = abilities;
        self
    }

    /// With `moves` added, as if they had been rolled by hand.
    pub fn rolled(mut self, moves: impl Iterator<Item = (Move, Option<PieceSwing>)>) -> Self {
        for (made, swing) in moves {
            self.append(made, swing);
            self.seek(self.last());
        }
        self
    }

    pub fn at(mut self, number: u64) -> Self {
        self.seek(number);
        self
    }

    /// The same walk, cut off where the die stands, to be continued by hand.
    pub fn taken_over(&self) -> Self {
        let has_rolled = self.moment.phase >= Phase::Roll;
        let number = self.cursor() - u64::from(!has_rolled);
        Self {
            walked: number,
            rolls: Vec::new(),
            taken_over_at: number,
            moment: Moment::after(number),
            ..self.clone()
        }
    }

    /// Whether both timelines were taken over at the same move of the same walk.
    pub fn sets_out_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.walk, &other.walk) && self.taken_over_at == other.taken_over_at
    }

    /// The board before any swing.
    pub(super) fn board(&self) -> &Board {
        self.walk.board()
    }

    pub fn rules(&self) -> Rules {
        self.start.die().rules()
    }

    pub fn cursor(&self) -> u64 {
        self.moment.number
    }

    pub fn last(&self) -> u64 {
        self.walked + self.rolls.len() as u64
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn is_at_end(&self) -> bool {
        self.moment == Moment::after(self.last())
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.walk.cycle()
    }

    pub fn is_past_the_problems_limit(&self) -> bool {
        const MOST_MOVES: u64 = 1000;
        self.last() > MOST_MOVES
    }

    /// The walk's loop, if it begins before the last move, and either the last move is past the
    /// problem's limit or the Moves tab is open.
    pub fn notable_cycle(&self, settings: &Settings) -> Option<Cycle> {
        let is_of_interest = self.is_past_the_problems_limit() || settings.moves_tab;
        self.cycle()
            .filter(|cycle| is_of_interest && cycle.start() < self.last())
    }

    pub fn next_reversal(&self) -> Option<u64> {
        let next = self.walk.next_reversal(self.cursor());
        next.filter(|&number| number <= self.walked)
    }

    fn hand_roll(&self, number: u64) -> Option<&HandRoll> {
        let place = number.checked_sub(self.walked + 1)?;
        self.rolls.get(usize::try_from(place).ok()?)
    }

    pub(super) fn swing(&self, number: u64) -> Option<&PieceSwing> {
        self.hand_roll(number)?.swing.as_ref()
    }

    /// The board once the swings of the first `number` moves are over.
    pub fn board_after(&self, number: u64) -> &Board {
        let rolls = self
            .rolls
            .iter()
            .take(number.saturating_sub(self.walked) as usize);
        let last_swing = rolls.rev().find_map(|roll| roll.swing.as_ref());
        last_swing.map_or(self.board(), |swing| &swing.board)
    }

    /// The die after move `number`.
    pub fn state(&self, number: u64) -> State {
        match self.hand_roll(number) {
            Some(roll) => roll.swing.as_ref().map_or(roll.made.after(), |it| it.die),
            None if number == 0 || self.walked == 0 => self.start,
            None => self.walk.at(number.min(self.walked)).state(),
        }
    }

    /// The score after move `number`.
    pub fn total(&self, number: u64) -> u128 {
        match self.hand_roll(number) {
            Some(roll) => roll.total,
            None => self.walk.at(number.min(self.walked)).total(),
        }
    }

    pub fn made(&self, number: u64) -> Option<Move> {
        match self.hand_roll(number) {
            Some(roll) => Some(roll.made),
            None if (1..=self.walked).contains(&number) => {
                Some(self.state(number - 1).step(self.board()))
            }
            None => None,
        }
    }

    /// The tiles that the die stands on, from after move `from` to after move `to`.
    pub fn path(&self, from: u64, to: u64) -> Vec<Cell> {
        let numbers = from..=to.min(self.last());
        numbers.map(|number| self.state(number).cell()).collect()
    }

    /// How things stand at the cursor.
    pub fn displayed(&self) -> Displayed {
        self.displayed_at(self.moment)
    }

    pub(super) fn displayed_at(&self, moment: Moment) -> Displayed {
        let made = self.made(moment.number);
        let before = moment.number.saturating_sub(1);
        let state = match (moment.phase, made) {
            (Phase::Edge, _) => self.state(before),
            (Phase::Roll | Phase::Score, Some(made)) => made.after(),
            _ => self.state(moment.number),
        };
        let heading = match made {
            Some(made) if moment.phase < Phase::Turn => made.rolled(),
            _ => state.heading(),
        };
        let score = match moment.has_scored() {
            true => self.total(moment.number),
            false => self.total(before),
        };
        Displayed {
            moment,
            made,
            cell: state.cell(),
            die: state.die(),
            heading,
            score,
        }
    }

    pub(super) fn seek(&mut self, number: u64) {
        self.moment = Moment::after(number.min(self.last()));
    }

    pub(super) fn set_moment(&mut self, moment: Moment) {
        self.moment = moment;
    }

    /// Adds a move after the cursor, in place of any that were undone.
    pub(super) fn append(&mut self, made: Move, swing: Option<PieceSwing>) {
        let total = self.total(self.cursor()) + u128::from(made.points());
        self.walked = self.walked.min(self.cursor());
        let kept = self.cursor() - self.walked;
        self.rolls.truncate(kept as usize);
        self.rolls.push(HandRoll { made, total, swing });
    }
}
