//! Every cell and orientation that the die can reach while nothing has fallen, as a graph.

use super::{RegionId, RollPuzzle};
use crate::solver::{Heading, Side, State};

/// A cell and an orientation of the die, as an index into [`Poses`].
pub type Pose = u32;
/// One bit for each region.
pub type Regions = usize;

pub const START: Pose = 0;
const UNSEEN: Pose = Pose::MAX;
/// One for each top face and south face, which together fix the orientation.
const SLOTS_PER_CELL: usize = 36;

#[derive(Debug)]
pub struct Poses {
    /// Where each heading leads. A roll off the board or into a hole leads back to the same pose.
    pub next: Vec<[Pose; 4]>,
    /// The poses that claim a region when the die lands in them.
    pub claiming: Vec<(Pose, RegionId)>,
    /// By pose: the region that it claims, or none.
    claims: Vec<Regions>,
    /// By pose: the region under the die that falls once it is claimed and left, or none.
    crumbling: Vec<Regions>,
    /// By cell, top face and south face: the pose, or [`UNSEEN`].
    slots: Vec<Pose>,
    cols: usize,
}

impl Poses {
    pub fn new(puzzle: &RollPuzzle) -> Self {
        let board = puzzle.board();
        let mut poses = Self {
            next: Vec::new(),
            claiming: Vec::new(),
            claims: Vec::new(),
            crumbling: Vec::new(),
            slots: vec![UNSEEN; board.area() * SLOTS_PER_CELL],
            cols: board.cols(),
        };
        let as_set = |region: Option<RegionId>| region.map_or(0, |region| 1 << region);
        let mut states = Vec::new();
        poses.intern(puzzle.start(), &mut states);
        while let Some(&state) = states.get(poses.next.len()) {
            let pose = poses.next.len() as Pose;
            let next = Heading::ALL.map(|way| {
                let after = state.roll(board, way).map(|made| made.after());
                after
                    .filter(|after| !puzzle.is_hole(after.cell()))
                    .map_or(pose, |after| poses.intern(after, &mut states))
            });
            poses.next.push(next);
            let matched = puzzle.matched_region(state);
            poses.claiming.extend(matched.map(|region| (pose, region)));
            poses.claims.push(as_set(matched));
            let crumbling = puzzle.region(state.cell()).filter(|_| puzzle.crumbles());
            poses.crumbling.push(as_set(crumbling));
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

    pub fn count(&self) -> usize {
        self.next.len()
    }

    /// The pose of a state that was reached by rolling from the start.
    pub fn of(&self, state: State) -> Option<Pose> {
        let pose = self.slots.get(self.slot(state)).copied();
        pose.filter(|&pose| pose != UNSEEN)
    }

    /// The region that landing in `pose` claims, or none.
    pub fn claims(&self, pose: Pose) -> Regions {
        self.claims[pose as usize]
    }

    /// Whether the cell of `to` has crumbled by the time that the die is at its neighbour `from`.
    pub fn has_fallen(&self, from: Pose, to: Pose, claimed: Regions) -> bool {
        let left_behind = claimed & !self.crumbling[from as usize];
        self.crumbling[to as usize] & left_behind != 0
    }

    /// The rolls that land on a tile.
    pub fn rolls(&self, from: Pose, claimed: Regions) -> impl Iterator<Item = (Heading, Pose)> {
        Heading::ALL
            .into_iter()
            .zip(self.next[from as usize])
            .filter(move |&(_, to)| to != from && !self.has_fallen(from, to, claimed))
    }
}
