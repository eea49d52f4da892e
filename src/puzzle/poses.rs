//! Every cell and orientation that the die can reach, as a graph.

use super::{Puzzle, RegionId};
use crate::solver::{Heading, Side, State};

/// An index into [`Poses`]. The start is 0.
pub type Pose = u32;

const UNSEEN: Pose = Pose::MAX;
/// The top and south faces fix the orientation.
const SLOTS_PER_CELL: usize = 36;

#[derive(Debug)]
pub struct Poses {
    /// Where each heading leads. A roll off the board leads back to the same pose.
    pub next: Vec<[Pose; 4]>,
    /// The poses that claim a region when the die lands in them.
    pub claiming: Vec<(Pose, RegionId)>,
    slots: Vec<Pose>,
    cols: usize,
}

impl Poses {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let slots = vec![UNSEEN; board.area() * SLOTS_PER_CELL];
        let mut poses = Self {
            next: Vec::new(),
            claiming: Vec::new(),
            slots,
            cols: board.cols(),
        };
        let mut states = Vec::new();
        poses.intern(State::start(puzzle.die()), &mut states);
        while let Some(&state) = states.get(poses.next.len()) {
            let pose = poses.next.len() as Pose;
            let next = Heading::ALL.map(|way| {
                state
                    .roll(board, way)
                    .map_or(pose, |made| poses.intern(made.after(), &mut states))
            });
            poses.next.push(next);
            poses
                .claiming
                .extend(puzzle.claim(state).map(|region| (pose, region)));
        }
        poses
    }

    fn slot(&self, state: State) -> usize {
        let face = |side| usize::from(state.die().face(side).pips() - 1);
        (state.cell().row() * self.cols + state.cell().col()) * SLOTS_PER_CELL
            + face(Side::Top) * 6
            + face(Side::South)
    }

    fn intern(&mut self, state: State, states: &mut Vec<State>) -> Pose {
        let slot = self.slot(state);
        if self.slots[slot] == UNSEEN {
            self.slots[slot] = states.len() as Pose;
            states.push(state);
        }
        self.slots[slot]
    }

    /// The pose of a state that was reached by rolling from the start.
    pub fn of(&self, state: State) -> Pose {
        self.slots[self.slot(state)]
    }

    /// The rolls that stay on the board.
    pub fn rolls(&self, from: Pose) -> impl Iterator<Item = (Heading, Pose)> {
        Heading::ALL
            .into_iter()
            .zip(self.next[from as usize])
            .filter(move |&(_, to)| to != from)
    }
}
