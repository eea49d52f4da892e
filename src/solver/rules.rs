//! One move: edge, roll, score, turn.

use super::{Board, Cell, Die, Face, Heading, Turn};

/// The four phases of a move, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Edge,
    Roll,
    Score,
    Turn,
}

impl Phase {
    pub(crate) const ALL: [Self; 4] = [Self::Edge, Self::Roll, Self::Score, Self::Turn];
}

/// Everything that decides the rest of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    cell: Cell,
    die: Die,
    heading: Heading,
}

/// The record of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    before: State,
    after: State,
    bounced: bool,
    rolled: Heading,
    tile: u8,
    region_size: u32,
    turn: Turn,
}

/// Step 1: the way the die will roll, and the cell that it will reach.
pub(crate) fn edge(board: &Board, cell: Cell, heading: Heading) -> (Heading, Cell) {
    match board.neighbour(cell, heading) {
        Some(next) => (heading, next),
        // A board is at least 2 by 2, so there is always a cell behind.
        None => (
            heading.reversed(),
            board.neighbour(cell, heading.reversed()).unwrap_or(cell),
        ),
    }
}

/// Step 3: B × C. Step 2 is [`Die::rolled`].
pub(crate) fn score(board: &Board, cell: Cell) -> u32 {
    u32::from(board.number(cell)) * board.region_size(cell)
}

/// Step 4.
pub(crate) fn turn(bottom: Face, tile: u8) -> Turn {
    Turn::between(bottom.pips(), tile)
}

impl State {
    /// On the north-west cell, heading east.
    pub fn start(die: Die) -> Self {
        Self::start_on(Cell::default(), die)
    }

    /// On `cell`, heading east.
    pub(crate) fn start_on(cell: Cell, die: Die) -> Self {
        Self {
            cell,
            die,
            heading: Heading::East,
        }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    pub fn die(self) -> Die {
        self.die
    }

    pub fn heading(self) -> Heading {
        self.heading
    }

    /// The move that the rules make from here.
    #[inline]
    pub fn step(self, board: &Board) -> Move {
        let (rolled, cell) = edge(board, self.cell, self.heading);
        self.land(board, rolled, cell, rolled != self.heading)
    }

    /// A roll in a chosen direction, scored and turned by the rules. `None` if it leaves the board.
    pub fn roll(self, board: &Board, heading: Heading) -> Option<Move> {
        let cell = board.neighbour(self.cell, heading)?;
        Some(self.land(board, heading, cell, false))
    }

    #[inline]
    fn land(self, board: &Board, rolled: Heading, cell: Cell, bounced: bool) -> Move {
        let die = self.die.rolled(rolled);
        let tile = board.number(cell);
        let turn = turn(die.bottom(), tile);
        let after = Self {
            cell,
            die,
            heading: rolled.turned(turn),
        };
        Move {
            before: self,
            after,
            bounced,
            rolled,
            tile,
            region_size: board.region_size(cell),
            turn,
        }
    }
}

impl Move {
    pub fn before(&self) -> State {
        self.before
    }

    pub fn after(&self) -> State {
        self.after
    }

    /// Whether the heading reversed at an edge before the roll.
    pub fn bounced(&self) -> bool {
        self.bounced
    }

    pub fn rolled(&self) -> Heading {
        self.rolled
    }

    /// B: the number on the cell landed on.
    pub fn tile(&self) -> u8 {
        self.tile
    }

    /// C: the size of that cell's region.
    pub fn region_size(&self) -> u32 {
        self.region_size
    }

    /// B × C.
    pub fn points(&self) -> u32 {
        u32::from(self.tile) * self.region_size
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }
}
