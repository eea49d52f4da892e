//! A path to lead a die along, and boards whose numbers lead it there.

use std::ops::RangeInclusive;

use crate::checker::Landing;
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Board, Cell, Die, Heading, Rules, Turn, rules};

pub const TURNS: [Turn; 3] = [Turn::Straight, Turn::Clockwise, Turn::CounterClockwise];

/// How much it matters that a cell differs from the one at each offset. Equal neighbours would make
/// a region, equal diagonals would tempt a faulty fill, and the rest could be taken for each other.
#[rustfmt::skip]
const CLASHES: [(isize, isize, u32); 12] = [
    (0, 1, 100), (1, 0, 100), (0, -1, 100), (-1, 0, 100),
    (1, 1, 10), (1, -1, 10), (-1, 1, 10), (-1, -1, 10),
    (0, 2, 1), (2, 0, 1), (0, -2, 1), (-2, 0, 1),
];

/// One move of a route.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    /// The heading before any reversal.
    pub aim: Heading,
    pub rolled: Heading,
    pub cell: Cell,
    /// The bottom face that the program is taken to have here.
    pub bottom: u8,
    die: Die,
    /// The numbers that `cell` may hold.
    tiles: RangeInclusive<u8>,
}

impl Leg {
    pub fn reverses(&self) -> bool {
        self.aim != self.rolled
    }
}

/// At least one move, from the start, on a board of a fixed size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    rows: usize,
    cols: usize,
    rules: Rules,
    earlier: Vec<Leg>,
    last: Leg,
}

/// The cell at an offset from `cell`, going round the edges as a negative index does in Python.
pub fn wrapped(board: &Board, cell: Cell, down: isize, right: isize) -> Cell {
    let wrap = |at: usize, by, side: usize| (at + side).wrapping_add_signed(by) % side;
    let row = wrap(cell.row(), down, board.rows());
    let col = wrap(cell.col(), right, board.cols());
    board.cell(row, col).unwrap_or(cell)
}

impl Route {
    /// The roll east that every walk starts with. Codetree's boards are made square.
    pub fn first_roll(rows: usize, cols: usize, rules: Rules) -> Self {
        let (rows, cols) = match rules {
            Rules::Boj => (rows, cols),
            Rules::Codetree => (rows.max(cols), rows.max(cols)),
        };
        let blank = Board::from_fn(rows, cols, |_, _| 1);
        Self {
            rows,
            cols,
            rules,
            earlier: Vec::new(),
            last: leg(&blank, Cell::default(), Die::new(rules), Heading::East),
        }
    }

    /// Every route of up to `moves` moves that starts with this one, never reverses and never
    /// crosses itself, shortest first.
    pub fn with_plain_extensions(self, moves: usize) -> Vec<Self> {
        let mut routes = vec![self];
        let mut next = 0;
        while let Some(route) = routes.get(next).filter(|route| route.moves() < moves) {
            let longer = route.plain_steps();
            routes.extend(longer);
            next += 1;
        }
        routes
    }

    /// The routes one move longer that neither reverse nor return to a cell.
    pub fn plain_steps(&self) -> Vec<Self> {
        let longer = TURNS.into_iter().filter_map(|turn| self.turning(turn));
        longer
            .filter(|route| !route.last.reverses() && route.ends_on_new_cell())
            .collect()
    }

    pub fn turning(&self, turn: Turn) -> Option<Self> {
        let bottom = self.last.bottom;
        let highest = self.rules.highest_number();
        let tiles = match turn {
            Turn::Clockwise => 1..=bottom.saturating_sub(1).min(highest),
            Turn::Straight => bottom.max(1)..=bottom.min(highest),
            Turn::CounterClockwise => bottom + 1..=highest,
        };
        self.extended(tiles, turn)
    }

    /// One move longer, with `tile` on what is now the last cell.
    pub fn leaving_on(&self, tile: u8) -> Option<Self> {
        self.extended(tile..=tile, Turn::between(self.last.bottom, tile))
    }

    /// `None` if no number is left for the cell, which an earlier visit can cause.
    fn extended(&self, tiles: RangeInclusive<u8>, turn: Turn) -> Option<Self> {
        let mut route = self.clone();
        route.last.tiles = tiles;
        if route.tiles(self.last.cell).is_empty() {
            return None;
        }
        let aim = self.last.rolled.turned(turn);
        let next = leg(&self.blank(), self.last.cell, self.last.die, aim);
        route.earlier.push(std::mem::replace(&mut route.last, next));
        Some(route)
    }

    /// One move longer, along `aim`, if some number on the last cell turns the die that way.
    pub fn heading(&self, aim: Heading) -> Option<Self> {
        let leads_there = |turn: &Turn| self.last.rolled.turned(*turn) == aim;
        self.turning(TURNS.into_iter().find(leads_there)?)
    }

    /// For a program whose bottom face at the end of this route was measured as `bottom`.
    pub fn with_bottom(&self, bottom: u8) -> Self {
        let mut route = self.clone();
        route.last.bottom = bottom;
        route
    }

    /// The same headings on the smallest board that leaves a cell beyond the route, if it has room.
    pub fn cropped(&self) -> Self {
        let side = |of: fn(Cell) -> usize| self.legs().map(|leg| of(leg.cell) + 2).max();
        let rows = side(Cell::row).unwrap_or(self.rows).min(self.rows);
        let cols = side(Cell::col).unwrap_or(self.cols).min(self.cols);
        let small = Self::first_roll(rows, cols, self.rules);
        Self {
            rows: small.rows,
            cols: small.cols,
            ..self.clone()
        }
    }

    /// One move shorter. Its last cell still turns the die as it does in this route.
    pub fn parent(&self) -> Option<Self> {
        let mut route = self.clone();
        route.last = route.earlier.pop()?;
        Some(route)
    }

    /// The routes of 1, 2, 3, … moves that this one starts with, itself included.
    pub fn prefixes(&self) -> Vec<Self> {
        let shorter = std::iter::successors(Some(self.clone()), Self::parent);
        let mut prefixes: Vec<_> = shorter.collect();
        prefixes.reverse();
        for prefix in &mut prefixes {
            prefix.last.tiles = 1..=self.rules.highest_number();
        }
        prefixes
    }

    pub fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.earlier.iter().chain([&self.last])
    }

    pub fn last(&self) -> &Leg {
        &self.last
    }

    /// The last turn: the heading before it, and the heading after it.
    pub fn last_turn(&self) -> Option<(Heading, Heading)> {
        Some((self.earlier.last()?.rolled, self.last.aim))
    }

    pub fn moves(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn ends_on_new_cell(&self) -> bool {
        self.earlier.iter().all(|leg| leg.cell != self.last.cell)
    }

    /// How many cells lie between the last cell and the `edge` side of the board.
    pub fn room(&self, edge: Heading) -> usize {
        let cell = self.last.cell;
        match edge {
            Heading::North => cell.row(),
            Heading::West => cell.col(),
            Heading::South => self.rows - 1 - cell.row(),
            Heading::East => self.cols - 1 - cell.col(),
        }
    }

    /// The room on the tightest side.
    pub fn margin(&self) -> usize {
        let rooms = Heading::ALL.map(|edge| self.room(edge));
        rooms.into_iter().min().unwrap_or_default()
    }

    /// Where the rules take a die that leaves the last cell along `aim`.
    pub fn landing_for(&self, aim: Heading) -> Landing {
        let is_blocked = self.room(aim) == 0;
        Landing::along(if is_blocked { aim.reversed() } else { aim })
    }

    /// What a program scores on `board` if it follows this route.
    pub fn total(&self, board: &Board) -> i128 {
        let points = self.legs().map(|leg| rules::score(board, leg.cell));
        points.map(i128::from).sum()
    }

    /// Whether its numbers leave each cell a region of its own, so that a faulty fill does not show.
    pub fn has_lone_cells(&self) -> bool {
        let case = self.case(&mut Rng::new(0));
        self.legs()
            .all(|leg| case.board().region_size(leg.cell) == 1)
    }

    /// A random case that leads a die along this route. As far as the route allows, every region
    /// is one cell, so that a move's points are the number of its cell even with a faulty fill.
    pub fn case(&self, rng: &mut Rng) -> Case {
        let blank = self.blank();
        let mut cells: Vec<_> = blank.cells().map(|cell| (cell, self.tiles(cell))).collect();
        cells.sort_by_key(|(_, tiles)| tiles.len());
        let mut numbers = vec![0; blank.area()];
        for (cell, tiles) in cells {
            let mut clash = [0; 10];
            for (down, right, weight) in CLASHES {
                let other = numbers[blank.index(wrapped(&blank, cell, down, right))];
                clash[usize::from(other)] += weight;
            }
            let least = tiles.min_by_key(|&tile| (clash[usize::from(tile)], rng.next()));
            numbers[blank.index(cell)] = least.unwrap_or(1);
        }
        let board = Board::from_fn(self.rows, self.cols, |row, col| {
            numbers[row * self.cols + col]
        });
        Case::new(board, self.moves() as u64, self.rules)
    }

    fn tiles(&self, cell: Cell) -> RangeInclusive<u8> {
        let visits = self.legs().filter(|leg| leg.cell == cell);
        visits.fold(1..=self.rules.highest_number(), |tiles, leg| {
            *tiles.start().max(leg.tiles.start())..=*tiles.end().min(leg.tiles.end())
        })
    }

    fn blank(&self) -> Board {
        Board::from_fn(self.rows, self.cols, |_, _| 1)
    }
}

fn leg(board: &Board, from: Cell, die: Die, aim: Heading) -> Leg {
    let (rolled, cell) = rules::edge(board, from, aim);
    let die = die.rolled(rolled);
    Leg {
        aim,
        rolled,
        cell,
        bottom: die.bottom().pips(),
        die,
        tiles: 1..=die.rules().highest_number(),
    }
}

#[test]
fn the_rules_walk_every_route_on_its_boards() {
    let mut rng = Rng::new(1);
    for rules in [Rules::Boj, Rules::Codetree] {
        let plain = Route::first_roll(4, 5, rules).with_plain_extensions(7);
        let onward = plain
            .iter()
            .flat_map(|route| TURNS.map(|turn| route.turning(turn)));
        for route in onward.flatten() {
            let case = route.case(&mut rng);
            let walk = case.walk();
            for (leg, number) in route.legs().zip(1..) {
                assert_eq!(walk.at(number).state().cell(), leg.cell, "{case}");
            }
            assert_eq!(route.total(case.board()), walk.total() as i128);
        }
    }
}
