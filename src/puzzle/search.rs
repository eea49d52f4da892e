//! The fewest rolls that finish a puzzle, from every position at once.

use std::collections::HashSet;

use super::poses::{Pose, Poses};
use super::{Puzzle, RegionId};
use crate::solver::{Board, Heading, State};

/// The most that cells × 2^regions may be. The table takes 24 bytes for each.
pub const MAX_SEARCH_SIZE: usize = 1 << 22;
pub const MAX_SEARCH_SIDE: usize = 256;

const UNKNOWN: u16 = u16::MAX;

/// One bit for each claimed region.
type Claimed = usize;

#[derive(Debug)]
pub enum Solution {
    NothingToClaim,
    Unsolvable,
    PastLimit,
    Solved(Routes),
}

impl Solution {
    /// Whether the board is too large to search whatever is on it.
    pub fn is_too_wide(board: &Board) -> bool {
        board.rows().max(board.cols()) > MAX_SEARCH_SIDE
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let regions = puzzle.region_count();
        if regions == 0 {
            return Self::NothingToClaim;
        } else if Self::is_too_wide(puzzle.board())
            || regions > (MAX_SEARCH_SIZE / puzzle.board().area()).ilog2() as usize
        {
            return Self::PastLimit;
        }
        // Any roll can be undone by its opposite, so regions that can each be claimed can all be.
        let poses = Poses::new(puzzle);
        let claimable: HashSet<_> = poses.claiming.iter().map(|&(_, region)| region).collect();
        if claimable.len() < regions {
            Self::Unsolvable
        } else {
            Self::Solved(Routes::new(poses, regions))
        }
    }
}

#[derive(Debug)]
pub struct Routes {
    poses: Poses,
    /// The bit that landing in each pose claims, or 0.
    bits: Vec<Claimed>,
    all: Claimed,
    /// For each set of claimed regions and each pose: the rolls still needed on landing in that pose.
    remaining: Vec<u16>,
}

impl Routes {
    /// Works back from everything claimed. Each set needs only larger sets, and one breadth-first
    /// search over a table small enough to stay in the cache.
    fn new(poses: Poses, regions: usize) -> Self {
        let (count, all) = (poses.next.len(), (1 << regions) - 1);
        let mut remaining = vec![UNKNOWN; count << regions];
        remaining[all * count..].fill(0);
        let (mut sources, mut queue) = (Vec::new(), vec![0; count + 1]);
        for claimed in (0..all).rev() {
            let (layer, larger) = remaining[claimed * count..].split_at_mut(count);
            sources.clear();
            for &(pose, region) in poses
                .claiming
                .iter()
                .filter(|(_, region)| claimed & 1 << region == 0)
            {
                layer[pose as usize] = larger[((1 << region) - 1) * count + pose as usize];
                sources.push((layer[pose as usize], pose));
            }
            sources.sort_unstable();
            spread(&poses.next, &sources, layer, &mut queue);
        }
        let mut bits = vec![0; count];
        poses
            .claiming
            .iter()
            .for_each(|&(pose, region)| bits[pose as usize] = 1 << region);
        Self {
            poses,
            bits,
            all,
            remaining,
        }
    }

    fn best_roll(&self, from: Pose, claimed: Claimed) -> Option<(Heading, Pose)> {
        let left =
            |&(_, to): &(Heading, Pose)| self.remaining[claimed * self.bits.len() + to as usize];
        self.poses
            .rolls(from)
            .min_by_key(left)
            .filter(|_| claimed != self.all)
    }

    fn route_from(&self, mut pose: Pose, mut claimed: Claimed) -> impl Iterator<Item = Heading> {
        std::iter::from_fn(move || {
            let way;
            (way, pose) = self.best_roll(pose, claimed)?;
            claimed |= self.bits[pose as usize];
            Some(way)
        })
    }

    /// A shortest route from the start.
    pub fn route(&self) -> Vec<Heading> {
        self.route_from(0, 0).collect()
    }

    pub fn par(&self) -> u64 {
        self.route_from(0, 0).count() as u64
    }

    /// The first roll of a shortest route from `state`, with `claimed` already claimed.
    pub fn hint(&self, state: State, claimed: impl Iterator<Item = RegionId>) -> Option<Heading> {
        self.route_from(
            self.poses.of(state),
            claimed.fold(0, |set, region| set | 1 << region),
        )
        .next()
    }

    /// Whether always taking a nearest claim misses par, however its ties are broken.
    pub fn defeats_greed(&self) -> bool {
        let par = self.par();
        let (mut open, mut seen) = (vec![(0, 0, 0)], HashSet::new());
        while let Some((pose, claimed, rolls)) = open.pop() {
            if claimed == self.all {
                return false;
            }
            let (distance, nearest) = self.nearest_claims(pose, claimed);
            for to in nearest {
                let left = u64::from(self.remaining[claimed * self.bits.len() + to as usize]);
                let next = (to, claimed | self.bits[to as usize], rolls + distance);
                if rolls + distance + left == par && seen.insert(next) {
                    open.push(next);
                }
            }
        }
        true
    }

    fn nearest_claims(&self, from: Pose, claimed: Claimed) -> (u64, Vec<Pose>) {
        let (mut frontier, mut seen, mut distance) = (vec![from], vec![false; self.bits.len()], 0);
        loop {
            distance += 1;
            let reached = frontier
                .iter()
                .flat_map(|&pose| self.poses.rolls(pose))
                .map(|(_, to)| to);
            frontier = reached
                .filter(|&to| !std::mem::replace(&mut seen[to as usize], true))
                .collect();
            let claims: Vec<_> = frontier
                .iter()
                .copied()
                .filter(|&to| self.bits[to as usize] & !claimed != 0)
                .collect();
            if !claims.is_empty() || frontier.is_empty() {
                return (distance, claims);
            }
        }
    }
}

/// Breadth-first search from sources that join, in ascending order, when the search reaches their distance.
fn spread(next: &[[Pose; 4]], sources: &[(u16, Pose)], distances: &mut [u16], queue: &mut [Pose]) {
    let (mut head, mut tail, mut sources) = (0, 0, sources.iter().peekable());
    let mut distance = sources.peek().map_or(0, |source| source.0);
    while head < tail || sources.peek().is_some() {
        while let Some(&(_, pose)) = sources.next_if(|source| source.0 == distance) {
            queue[tail] = pose;
            tail += 1;
        }
        distance += 1;
        let level = std::mem::replace(&mut head, tail)..tail;
        for at in level {
            for to in next[queue[at] as usize] {
                // Written without a branch, which would be mispredicted about half the time.
                let known = distances[to as usize];
                distances[to as usize] = if known == UNKNOWN { distance } else { known };
                queue[tail] = to;
                tail += usize::from(known == UNKNOWN);
            }
        }
    }
}
