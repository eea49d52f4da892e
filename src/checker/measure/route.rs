//! A path to lead a die along, and boards whose numbers lead it there.

use std::ops::RangeInclusive;

use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Board, Cell, Die, Heading, Rules, Turn, rules};

pub const TURNS: [Turn; 3] = [Turn::Straight, Turn::Clockwise, Turn::CounterClockwise];
/// A board with room for a route to stay clear of the far edges.
pub const OPEN_SIZE: (usize, usize) = (7, 7);

/// How much it matters that a cell differs from the one at each offset. Equal neighbours would make
/// a region, equal diagonals would tempt a faulty fill, and the rest could be taken for each other.
#[rustfmt::skip]
const CLASHES: [(isize, isize, u32); 12] = [
    (0, 1, 100), (1, 0, 100), (0, -1, 100), (-1, 0, 100),
    (1, 1, 10), (1, -1, 10), (-1, 1, 10), (-1, -1, 10),
    (0, 2, 1), (2, 0, 1), (0, -2, 1), (-2, 0, 1),
];

/// One move of a route, with the turn that leads to it.
#[derive(Clone, PartialEq)]
pub struct Leg {
    pub from: Cell,
    /// The heading before `turn`.
    pub heading: Heading,
    pub turn: Turn,
    /// The numbers on `from` that cause `turn`.
    numbers: RangeInclusive<u8>,
    pub rolled: Heading,
    pub to: Cell,
    /// After the roll.
    pub die: Die,
}

impl Leg {
    /// The heading after the turn, and before any reversal.
    pub fn aim(&self) -> Heading {
        self.heading.turned(self.turn)
    }

    pub fn reverses(&self) -> bool {
        self.aim() != self.rolled
    }

    pub fn bottom(&self) -> u8 {
        self.die.bottom().pips()
    }
}

/// At least one move from the start. A route that has come back to a cell is never made longer.
#[derive(Clone, PartialEq)]
pub struct Route {
    /// Only its size counts.
    pub board: Board,
    pub legs: Vec<Leg>,
}

/// Codetree's boards are square.
pub fn legal_size((rows, cols): (usize, usize), rules: Rules) -> (usize, usize) {
    match rules {
        Rules::Boj => (rows, cols),
        Rules::Codetree => (rows.max(cols), rows.max(cols)),
    }
}

/// The cell at an offset from `cell`, going round the edges as a negative index does in Python.
pub fn wrapped(board: &Board, cell: Cell, down: isize, right: isize) -> Cell {
    let wrap = |at: usize, by, side: usize| (at + side).wrapping_add_signed(by) % side;
    let row = wrap(cell.row(), down, board.rows());
    let col = wrap(cell.col(), right, board.cols());
    board.cell(row, col).unwrap_or(cell)
}

impl Route {
    /// The roll east that every walk starts with.
    pub fn first_roll(size: (usize, usize), rules: Rules) -> Self {
        let (rows, cols) = legal_size(size, rules);
        let board = Board::from_fn(rows, cols, |_, _| 1);
        let (rolled, to) = rules::edge(&board, Cell::default(), Heading::East);
        let legs = vec![Leg {
            from: Cell::default(),
            heading: rolled,
            turn: Turn::Straight,
            numbers: 1..=rules.highest_number(),
            rolled,
            to,
            die: Die::new(rules).rolled(rolled),
        }];
        Self { board, legs }
    }

    /// Every route of up to `moves` moves that starts with this one, never returns to a cell, and
    /// reverses on its last move at the most. The shortest come first.
    pub fn with_extensions(self, moves: usize) -> Vec<Self> {
        let mut routes = vec![self];
        let mut next = 0;
        while let Some(route) = routes.get(next).filter(|it| it.legs.len() < moves) {
            if !route.last().reverses() {
                routes.extend(route.onward(route.last().bottom()));
            }
            next += 1;
        }
        routes
    }

    /// The routes one move longer that end on a new cell, for a die that now shows `bottom`.
    pub fn onward(&self, bottom: u8) -> Vec<Self> {
        let longer = TURNS.into_iter().filter_map(|it| self.turning(bottom, it));
        let is_new = |route: &Self| route.legs.iter().all(|leg| leg.from != route.last().to);
        longer.filter(is_new).collect()
    }

    /// One move longer, if some number makes a die that now shows `bottom` take `turn`.
    pub fn turning(&self, bottom: u8, turn: Turn) -> Option<Self> {
        let numbers = match turn {
            Turn::Clockwise => 1..=bottom - 1,
            Turn::Straight => bottom..=bottom,
            Turn::CounterClockwise => bottom + 1..=self.rules().highest_number(),
        };
        (!numbers.is_empty()).then(|| self.extended(numbers, turn))
    }

    /// One move longer, with `number` on what is now the last cell.
    pub fn leaving_on(&self, number: u8) -> Self {
        self.extended(number..=number, Turn::between(self.last().bottom(), number))
    }

    fn extended(&self, numbers: RangeInclusive<u8>, turn: Turn) -> Self {
        let last = self.last();
        let (rolled, to) = rules::edge(&self.board, last.to, last.rolled.turned(turn));
        let mut route = self.clone();
        route.legs.push(Leg {
            from: last.to,
            heading: last.rolled,
            turn,
            numbers,
            rolled,
            to,
            die: last.die.rolled(rolled),
        });
        route
    }

    /// The first `moves` moves, or the first move if that is 0.
    pub fn start(&self, moves: usize) -> Self {
        let mut route = self.clone();
        route.legs.truncate(moves.max(1));
        route
    }

    pub fn parent(&self) -> Self {
        self.start(self.legs.len() - 1)
    }

    /// The same rolls, with a turn away from the edge in place of the last move's reversal.
    pub fn without_reversal(&self) -> Option<Self> {
        if !self.last().reverses() {
            return Some(self.clone());
        }
        let parent = self.parent();
        parent.turning(parent.last().bottom(), self.last().turn.mirrored())
    }

    pub fn last(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    pub fn rules(&self) -> Rules {
        self.last().die.rules()
    }

    pub fn has_reversal(&self) -> bool {
        self.legs.iter().any(Leg::reverses)
    }

    pub fn is_on_open_board(&self) -> bool {
        self.board.rows() == OPEN_SIZE.0
    }

    pub fn is_on_border(&self, cell: Cell) -> bool {
        self.board.neighbours(cell).count() < 4
    }

    /// What a program scores on `board` if it follows this route.
    pub fn total(&self, board: &Board) -> i128 {
        let points = self.legs.iter().map(|leg| rules::score(board, leg.to));
        points.map(i128::from).sum()
    }

    /// A random case that leads a die along this route. As far as the route allows, every region
    /// is one cell, so that a move's points are the number of its cell even with a faulty fill.
    pub fn case(&self, rng: &mut Rng) -> Case {
        let board = &self.board;
        let allowed = |cell| match self.legs.iter().find(|leg| leg.from == cell) {
            Some(leg) => (cell, leg.numbers.clone()),
            None => (cell, 1..=self.rules().highest_number()),
        };
        let mut cells: Vec<_> = board.cells().map(allowed).collect();
        cells.sort_by_key(|(_, allowed)| allowed.len());
        let mut numbers = vec![0; board.area()];
        for (cell, allowed) in cells {
            let mut clash = [0; 10];
            for (down, right, weight) in CLASHES {
                let other = numbers[board.index(wrapped(board, cell, down, right))];
                clash[usize::from(other)] += weight;
            }
            let best = allowed.min_by_key(|&it| (clash[usize::from(it)], rng.next()));
            numbers[board.index(cell)] = best.unwrap_or(1);
        }
        let (rows, cols) = (board.rows(), board.cols());
        let board = Board::from_fn(rows, cols, |row, col| numbers[row * cols + col]);
        Case::new(board, self.legs.len() as u64, self.rules())
    }
}

#[test]
fn the_rules_walk_every_route_on_its_boards() {
    let mut rng = Rng::new(1);
    for rules in [Rules::Boj, Rules::Codetree] {
        for route in Route::first_roll((4, 5), rules).with_extensions(8) {
            let case = route.case(&mut rng);
            let cells = case.true_moves().map(|made| made.after().cell());
            assert!(cells.eq(route.legs.iter().map(|leg| leg.to)), "{case}");
            assert_eq!(route.total(case.board()), case.answer());
        }
    }
}
