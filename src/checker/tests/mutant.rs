//! A table-driven solution that shares no code with dicewalk, and seeded random changes to it.

use std::process::ExitStatus;

use crate::checker::program::Program;
use crate::checker::{CheckError, FindingPart, Monitor, Outcome};
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::Rules;

/// Headings are 0 to 3 for north, east, south and west. This one has left the tables.
const NOWHERE: usize = 4;
const STEPS: [(i64, i64); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// Faces are top, bottom, north, south, east, west. A roll takes each from the place listed.
const TIPS: [[usize; 6]; 4] = [
    [3, 2, 0, 1, 4, 5],
    [5, 4, 2, 3, 0, 1],
    [2, 3, 1, 0, 4, 5],
    [4, 5, 2, 3, 1, 0],
];

/// What a step off the board does, which depends on the language and on the author's guards.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Outside {
    Refused,
    ScoresNothing,
    Wraps,
    Crashes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    BoundsSwapped,
    ReversalKeepsFaces,
    ReversalTipsForward,
    ReversalSkipsTurn,
    ReversalSpendsMove,
    ReversalForgotten,
    FillKeepsMarks,
    FillJoinsGreater,
    AddsCount,
    MultipliesByFace,
    ScoresBeforeMoving,
    SkipsScoreWhenEqual,
    KeepsLastPoints,
    MovesOnceTooFew,
    MovesOnceTooMany,
}

#[derive(Clone, Debug)]
pub struct Mutant {
    die: [i64; 6],
    bottom: usize,
    tips: [[usize; 6]; 4],
    /// A roll that assigns its faces one by one, in this order, with no copy.
    in_place: Option<(usize, [usize; 6])>,
    steps: [(i64, i64); 4],
    /// For A < B, A = B and A > B.
    turns: [[usize; 3]; 4],
    reversed: [usize; 4],
    /// How far each bound is moved into the board.
    bounds: [i64; 4],
    /// The edges at which `slip` happens, if it is about a reversal.
    slip_edges: [bool; 4],
    fill_steps: Vec<(i64, i64)>,
    fill_bounds: [i64; 4],
    fill_limit: usize,
    count_offset: i64,
    outside: Outside,
    slip: Slip,
}

impl Mutant {
    /// A solution with one random change in `part`, or with one that is in no part.
    pub fn random(rng: &mut Rng, part: Option<FindingPart>, rules: Rules) -> Self {
        use Outside::*;
        let mut mutant = Self {
            die: match rules {
                Rules::Boj => [1, 6, 2, 5, 3, 4],
                Rules::Codetree => [1, 6, 5, 2, 3, 4],
            },
            bottom: 1,
            tips: TIPS,
            in_place: None,
            steps: STEPS,
            turns: [0, 1, 2, 3].map(|way| [(way + 3) % 4, way, (way + 1) % 4]),
            reversed: [2, 3, 0, 1],
            bounds: [0; 4],
            slip_edges: [true; 4],
            fill_steps: STEPS.to_vec(),
            fill_bounds: [0; 4],
            fill_limit: usize::MAX,
            count_offset: 0,
            outside: rng.pick(&[Refused, ScoresNothing, Wraps, Crashes]),
            slip: Slip::None,
        };
        mutant.change(rng, part);
        mutant
    }

    /// A solution whose die and fill use one table of steps, with a wrong entry for `way`.
    pub fn with_shared_step(way: usize, step: (i64, i64)) -> Self {
        let mut mutant = Self::random(&mut Rng::new(0), None, Rules::Boj);
        (mutant.slip, mutant.outside) = (Slip::None, Outside::ScoresNothing);
        (mutant.steps[way], mutant.fill_steps[way]) = (step, step);
        mutant
    }

    pub fn change(&mut self, rng: &mut Rng, part: Option<FindingPart>) {
        match part {
            Some(FindingPart::Faces) => self.change_faces(rng),
            Some(FindingPart::Turn) => self.change_turn(rng),
            Some(FindingPart::Step) => self.change_step(rng),
            Some(FindingPart::Edge) => self.change_edge(rng),
            Some(FindingPart::Region) => self.change_region(rng),
            None => {
                self.slip = rng.pick(&[
                    Slip::AddsCount,
                    Slip::MultipliesByFace,
                    Slip::ScoresBeforeMoving,
                    Slip::SkipsScoreWhenEqual,
                    Slip::KeepsLastPoints,
                    Slip::MovesOnceTooFew,
                    Slip::MovesOnceTooMany,
                ]);
            }
        }
    }

    fn change_faces(&mut self, rng: &mut Rng) {
        let (way, face, other) = (rng.below(4), rng.below(6), rng.below(6));
        match rng.below(8) {
            0 => self.die[face] = rng.below(7) as i64,
            1 => self.die.swap(face, other),
            2 => self.bottom = face,
            3 => self.tips[way] = TIPS[rng.below(4)],
            4 => self.tips[way].swap(face, other),
            5 => {
                let mut order = [0, 1, 2, 3, 4, 5];
                rng.shuffle(&mut order);
                self.in_place = Some((way, order));
            }
            _ => self.tips[way][face] = other,
        }
    }

    fn change_turn(&mut self, rng: &mut Rng) {
        let (way, comparison, quarters) = (rng.below(4), rng.below(3), rng.below(4));
        match rng.below(8) {
            0 => self.turns.iter_mut().for_each(|turns| turns.swap(0, 2)),
            1 => self.turns[way].swap(0, 2),
            2 => self.turns[way][comparison] = NOWHERE,
            3..=5 => self.turns[way][comparison] = quarters,
            _ => (0..4).for_each(|way| self.turns[way][comparison] = (way + quarters) % 4),
        }
    }

    fn change_step(&mut self, rng: &mut Rng) {
        let (way, change) = (rng.below(4), rng.pick(&[-1, 0, 1, 2]));
        match rng.below(5) {
            0 => self.steps.swap(way, rng.below(4)),
            1 | 2 => self.steps[way].0 = change,
            _ => self.steps[way].1 = change,
        }
    }

    fn change_edge(&mut self, rng: &mut Rng) {
        let way = rng.below(4);
        match rng.below(8) {
            0 | 1 => self.reversed[way] = rng.below(4),
            2 | 3 => self.bounds[way] = rng.pick(&[-1, 1]),
            _ => {
                self.slip = rng.pick(&[
                    Slip::BoundsSwapped,
                    Slip::ReversalKeepsFaces,
                    Slip::ReversalTipsForward,
                    Slip::ReversalSkipsTurn,
                    Slip::ReversalSpendsMove,
                    Slip::ReversalForgotten,
                ]);
                if rng.below(2) == 0 {
                    self.slip_edges = [0, 1, 2, 3].map(|edge| edge == way);
                }
            }
        }
    }

    fn change_region(&mut self, rng: &mut Rng) {
        let way = rng.below(4);
        let step = (rng.pick(&[-1, 0, 1]), rng.pick(&[-1, 0, 1, 2]));
        match rng.below(7) {
            0 => self.fill_steps[way] = step,
            1 => self.fill_steps.push(step),
            2 => self.fill_bounds[way] = 1,
            3 => self.fill_limit = rng.between(2, 60),
            4 => self.count_offset = rng.pick(&[-1, 1]),
            5 => self.slip = Slip::FillKeepsMarks,
            _ => self.slip = Slip::FillJoinsGreater,
        }
    }

    /// Where the die goes next if it heads along `way` with room around it. A heading that has left the
    /// tables keeps it still.
    pub fn step(&self, way: usize) -> (i64, i64) {
        self.steps.get(way).copied().unwrap_or_default()
    }

    /// The heading that follows `way`. `comparison` is 0 for A < B, 1 for A = B and 2 for A > B.
    pub fn turned(&self, way: usize, comparison: usize) -> usize {
        self.turns[way][comparison]
    }

    /// The bottom face after `rolls` with no reversal.
    pub fn bottom_after(&self, rolls: impl Iterator<Item = usize>) -> i64 {
        rolls.fold(self.die, |die, way| self.tipped(die, way))[self.bottom]
    }

    fn tipped(&self, mut die: [i64; 6], way: usize) -> [i64; 6] {
        match self.in_place {
            _ if way == NOWHERE => {}
            Some((faulty, order)) if faulty == way => {
                for face in order {
                    die[face] = die[TIPS[way][face]];
                }
            }
            _ => die = self.tips[way].map(|from| die[from]),
        }
        die
    }

    /// The total, and the cell after each move from move 0. `None` is a crash.
    pub fn walk(&self, case: &Case) -> Option<(i64, Vec<(i64, i64)>)> {
        let size = (case.board().rows() as i64, case.board().cols() as i64);
        let grid = Grid(size, case.board().numbers());
        let edge_size = match self.slip {
            Slip::BoundsSwapped => (size.1, size.0),
            _ => size,
        };
        let ahead = |(row, col): (i64, i64), way: usize| {
            let (down, right) = self.step(way);
            (row + down, col + right)
        };
        let moves = case.k() + u64::from(self.slip == Slip::MovesOnceTooMany)
            - u64::from(self.slip == Slip::MovesOnceTooFew);
        let (mut at, mut way, mut die, mut total) = ((0, 0), 1, self.die, 0);
        let (mut path, mut marks) = (vec![at], vec![false; grid.1.len()]);
        for _ in 0..moves {
            let (from, old_way) = (at, way);
            let reverses = way != NOWHERE && !is_within(ahead(at, way), edge_size, self.bounds);
            let slips = |slip| reverses && self.slip == slip && self.slip_edges[old_way];
            if reverses {
                way = self.reversed[way];
            }
            if !slips(Slip::ReversalSpendsMove) {
                at = ahead(at, way);
            }
            at = match self.outside {
                _ if grid.number(at).is_some() => at,
                Outside::Refused => from,
                Outside::ScoresNothing => at,
                Outside::Wraps => (at.0.rem_euclid(size.0), at.1.rem_euclid(size.1)),
                Outside::Crashes => return None,
            };
            path.push(at);
            if slips(Slip::ReversalTipsForward) {
                die = self.tipped(die, old_way);
            } else if !slips(Slip::ReversalKeepsFaces) {
                die = self.tipped(die, way);
            }

            if self.slip != Slip::FillKeepsMarks {
                marks.fill(false);
            }
            let (face, tile) = (die[self.bottom], grid.number(at).unwrap_or(0));
            let mut count = |cell| self.count(&grid, cell, &mut marks);
            total += match self.slip {
                Slip::AddsCount => tile + count(at),
                Slip::MultipliesByFace => face * count(at),
                Slip::ScoresBeforeMoving => grid.number(from)? * count(from),
                Slip::SkipsScoreWhenEqual if face == tile => 0,
                Slip::KeepsLastPoints => tile * count(at) - total,
                _ => tile * count(at),
            };

            if slips(Slip::ReversalForgotten) {
                way = old_way;
            }
            if way != NOWHERE && !slips(Slip::ReversalSkipsTurn) {
                way = self.turns[way][((face - tile).signum() + 1) as usize];
            }
        }
        Some((total, path))
    }

    fn count(&self, grid: &Grid, start: (i64, i64), marks: &mut [bool]) -> i64 {
        let Some(number) = grid.number(start) else {
            return 0;
        };
        marks[grid.index(start)] = true;
        let (mut queue, mut head) = (vec![start], 0);
        while let Some(&(row, col)) = queue.get(head) {
            head += 1;
            for (down, right) in &self.fill_steps {
                let next = (row + down, col + right);
                let joins = grid.number(next).is_some_and(|other| {
                    other == number || (other > number && self.slip == Slip::FillJoinsGreater)
                });
                if joins
                    && is_within(next, grid.0, self.fill_bounds)
                    && queue.len() < self.fill_limit
                    && !std::mem::replace(&mut marks[grid.index(next)], true)
                {
                    queue.push(next);
                }
            }
        }
        queue.len() as i64 + self.count_offset
    }
}

fn is_within((row, col): (i64, i64), (rows, cols): (i64, i64), bounds: [i64; 4]) -> bool {
    let [north, east, south, west] = bounds;
    (north..rows - south).contains(&row) && (west..cols - east).contains(&col)
}

struct Grid<'a>((i64, i64), &'a [u8]);

impl Grid<'_> {
    fn index(&self, (row, col): (i64, i64)) -> usize {
        (row * self.0.1 + col) as usize
    }

    fn number(&self, cell: (i64, i64)) -> Option<i64> {
        is_within(cell, self.0, [0; 4]).then(|| self.1[self.index(cell)].into())
    }
}

impl Program for Mutant {
    fn run(&self, case: &Case, _: &Monitor) -> Result<Outcome, CheckError> {
        Ok(match self.walk(case) {
            Some((total, _)) => Outcome::Answer {
                value: total.into(),
                extra_output: None,
            },
            None => Outcome::Crash {
                status: ExitStatus::default(),
                stderr: "index out of range".into(),
            },
        })
    }
}
