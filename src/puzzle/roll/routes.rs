//! The fewest rolls that finish a puzzle, from every position at once.

use std::collections::HashSet;

use super::poses::{Pose, Poses, Regions, START};
use super::{RollAttempt, RollPuzzle};
use crate::puzzle::Solution;
use crate::solver::{Board, Heading};

/// The most that cells × 2^regions may be. The table takes 24 bytes for each.
pub const MAX_SEARCH_SIZE: usize = 1 << 22;
pub const MAX_SEARCH_SIDE: usize = 256;
/// The most rolls that the table counts. Only a huge maze needs more.
pub const MAX_ROUTE: u16 = 65_000;

/// No route has been found yet. Once the search is over, there is none.
const UNKNOWN: u16 = u16::MAX;
/// Landing here makes a claim after which the puzzle cannot be won.
const DEAD_END: u16 = u16::MAX - 1;

/// Some position is more than [`MAX_ROUTE`] rolls from a win.
struct TooLong;

impl RollPuzzle {
    pub fn solve(&self) -> Solution<Routes> {
        let regions = self.region_count();
        if regions == 0 {
            return Solution::NothingToClaim;
        }
        if Routes::is_too_wide(self.board())
            || regions > (MAX_SEARCH_SIZE / self.board().area()).ilog2() as usize
        {
            return Solution::PastLimit;
        }
        let poses = Poses::new(self);
        let claimable: HashSet<_> = poses.claiming.iter().map(|&(_, region)| region).collect();
        if claimable.len() < regions {
            return Solution::Unsolvable;
        }
        match Routes::new(poses, self) {
            Ok(routes) if routes.best_roll(START, 0).is_some() => Solution::Solved(routes),
            Ok(_) => Solution::Unsolvable,
            Err(TooLong) => Solution::PastLimit,
        }
    }
}

/// A solved rolling puzzle. Its methods take attempts at that same puzzle.
#[derive(Debug)]
pub struct Routes {
    poses: Poses,
    all: Regions,
    /// For each set of claimed regions and each pose: the rolls still needed on landing there.
    remaining: Vec<u16>,
}

impl Routes {
    /// Whether the board is too large to search whatever is on it.
    pub fn is_too_wide(board: &Board) -> bool {
        board.rows().max(board.cols()) > MAX_SEARCH_SIDE
    }

    /// Fills the table backwards from the set of all regions. A claim only makes a set larger, so
    /// each set takes one breadth-first search, which starts from the poses that make a new claim.
    fn new(poses: Poses, puzzle: &RollPuzzle) -> Result<Self, TooLong> {
        let count = poses.count();
        let all = (1 << puzzle.region_count()) - 1;
        let mut remaining = vec![UNKNOWN; (all + 1) * count];
        remaining[all * count..].fill(0);
        let mut sources = Vec::new();
        let mut queue = vec![0; count + 1];
        for claimed in (0..all).rev() {
            let (layer, larger) = remaining[claimed * count..].split_at_mut(count);
            sources.clear();
            for &(pose, region) in &poses.claiming {
                if claimed & 1 << region == 0 {
                    // `larger` starts at the set `claimed + 1`, and the claim adds `1 << region`.
                    let after_claim = larger[((1 << region) - 1) * count + pose as usize];
                    layer[pose as usize] = after_claim.min(DEAD_END);
                    if after_claim < DEAD_END {
                        sources.push((after_claim, pose));
                    }
                }
            }
            sources.sort_unstable();
            // Two calls, so that a puzzle that does not crumble pays nothing for the rule.
            if puzzle.crumbles() {
                let can_roll = |from, to| !poses.has_fallen(from, to, claimed);
                spread(&poses.next, can_roll, &sources, layer, &mut queue)?;
            } else {
                spread(&poses.next, |_, _| true, &sources, layer, &mut queue)?;
            }
        }
        Ok(Self {
            poses,
            all,
            remaining,
        })
    }

    fn rolls_left(&self, landing: Pose, claimed: Regions) -> u16 {
        self.remaining[claimed * self.poses.count() + landing as usize]
    }

    /// `None` when the puzzle is won, and when it no longer can be.
    fn best_roll(&self, from: Pose, claimed: Regions) -> Option<(Heading, Pose)> {
        let rolls = self.poses.rolls(from, claimed);
        rolls
            .min_by_key(|&(_, to)| self.rolls_left(to, claimed))
            .filter(|&(_, to)| claimed != self.all && self.rolls_left(to, claimed) < DEAD_END)
    }

    /// A shortest route from the start.
    pub fn route(&self) -> Vec<Heading> {
        let mut route = Vec::new();
        let mut pose = START;
        let mut claimed = 0;
        while let Some((way, to)) = self.best_roll(pose, claimed) {
            route.push(way);
            pose = to;
            claimed |= self.poses.claims(to);
        }
        route
    }

    pub fn par(&self) -> u64 {
        self.route().len() as u64
    }

    /// The first roll of a shortest route on from `attempt`. `None` if it is won or lost.
    pub fn hint(&self, attempt: &RollAttempt) -> Option<Heading> {
        let pose = self.poses.of(attempt.state())?;
        let claimed = attempt.claimed().fold(0, |set, region| set | 1 << region);
        self.best_roll(pose, claimed).map(|(way, _)| way)
    }

    /// Whether always taking a nearest claim misses par, however its ties are broken.
    pub fn defeats_greed(&self) -> bool {
        let par = self.par();
        let mut open = vec![(START, 0, 0)];
        let mut seen = HashSet::new();
        while let Some((pose, claimed, rolls)) = open.pop() {
            if claimed == self.all {
                return false;
            }
            let (distance, nearest) = self.nearest_claims(pose, claimed);
            for to in nearest {
                let left = u64::from(self.rolls_left(to, claimed));
                let next = (to, claimed | self.poses.claims(to), rolls + distance);
                if rolls + distance + left == par && seen.insert(next) {
                    open.push(next);
                }
            }
        }
        true
    }

    /// How far away the nearest claims are, and the poses that make them.
    fn nearest_claims(&self, from: Pose, claimed: Regions) -> (u64, Vec<Pose>) {
        let mut frontier = vec![from];
        let mut seen = vec![false; self.poses.count()];
        let mut distance = 0;
        loop {
            distance += 1;
            frontier = frontier
                .iter()
                .flat_map(|&pose| self.poses.rolls(pose, claimed))
                .map(|(_, to)| to)
                .filter(|&to| !std::mem::replace(&mut seen[to as usize], true))
                .collect();
            let mut claims = frontier.clone();
            claims.retain(|&to| self.poses.claims(to) & !claimed != 0);
            if !claims.is_empty() || frontier.is_empty() {
                return (distance, claims);
            }
        }
    }
}

/// Searches backwards, breadth first, from sources in ascending order of distance. Each source joins when
/// the search reaches its distance.
fn spread(
    neighbours: &[[Pose; 4]],
    can_roll: impl Fn(Pose, Pose) -> bool,
    sources: &[(u16, Pose)],
    distances: &mut [u16],
    queue: &mut [Pose],
) -> Result<(), TooLong> {
    let (mut head, mut tail) = (0, 0);
    let mut sources = sources.iter().peekable();
    let mut distance = sources.peek().map_or(0, |source| source.0);
    while head < tail || sources.peek().is_some() {
        if distance > MAX_ROUTE {
            return Err(TooLong);
        }
        while let Some(&(_, pose)) = sources.next_if(|source| source.0 == distance) {
            queue[tail] = pose;
            tail += 1;
        }
        distance += 1;
        let level = std::mem::replace(&mut head, tail)..tail;
        for at in level {
            let to = queue[at];
            for from in neighbours[to as usize] {
                // Written without a branch, which would be mispredicted about half the time.
                let known = distances[from as usize];
                let is_new = (known == UNKNOWN) & can_roll(from, to);
                distances[from as usize] = if is_new { distance } else { known };
                queue[tail] = from;
                tail += usize::from(is_new);
            }
        }
    }
    Ok(())
}
