//! The mistakes that have names. Each is modelled as the rules with one of them changed.

use super::Stage;
use crate::input::Case;
use crate::solver::{Board, Cell, Die, Heading, Rules, Side, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NeighboursOnly,
    StraightLines,
    IgnoresNumbers,
    StartCountedTwice,
    DiagonalRegions,
    SquareScoreTable,
    FirstMoveUnmultiplied,
    RollsInverted,
    MirroredDie,
    TopFaceCompared,
    TurnsSwapped,
    RollsBeforeBounce,
    BounceForgotten,
    /// Rolls this way tip the faces as rolls the opposite way do.
    OneRollCopied(Heading),
}

use Mistake::*;

impl Mistake {
    pub const ALL: [Self; 17] = [
        NeighboursOnly,
        StraightLines,
        IgnoresNumbers,
        StartCountedTwice,
        DiagonalRegions,
        SquareScoreTable,
        FirstMoveUnmultiplied,
        RollsInverted,
        MirroredDie,
        TopFaceCompared,
        TurnsSwapped,
        RollsBeforeBounce,
        BounceForgotten,
        OneRollCopied(Heading::West),
        OneRollCopied(Heading::North),
        OneRollCopied(Heading::East),
        OneRollCopied(Heading::South),
    ];

    pub fn name(self) -> &'static str {
        match self {
            NeighboursOnly => "neighbours-only",
            StraightLines => "straight-lines",
            IgnoresNumbers => "ignores-numbers",
            StartCountedTwice => "start-counted-twice",
            DiagonalRegions => "diagonal-regions",
            SquareScoreTable => "square-score-table",
            FirstMoveUnmultiplied => "first-move-unmultiplied",
            RollsInverted => "rolls-inverted",
            MirroredDie => "mirrored-die",
            TopFaceCompared => "top-face-compared",
            TurnsSwapped => "turns-swapped",
            RollsBeforeBounce => "rolls-before-bounce",
            BounceForgotten => "bounce-forgotten",
            OneRollCopied(_) => "one-roll-copied",
        }
    }

    pub fn stage(self) -> Stage {
        match self {
            NeighboursOnly
            | StraightLines
            | IgnoresNumbers
            | StartCountedTwice
            | DiagonalRegions
            | SquareScoreTable
            | FirstMoveUnmultiplied => Stage::Scoring,
            RollsInverted | MirroredDie | TopFaceCompared | TurnsSwapped | RollsBeforeBounce
            | BounceForgotten | OneRollCopied(_) => Stage::Movement,
        }
    }

    /// Whether a program with this mistake reads outside the board, and so may crash.
    pub(super) fn overruns(self, board: &Board) -> bool {
        self == SquareScoreTable && board.rows() > board.cols()
    }

    /// What a program with this mistake prints for `case`.
    pub(super) fn answer(self, case: &Case) -> i128 {
        let board = case.board();
        let mut counts = vec![None; board.area()];
        let die = match (self, case.rules()) {
            (MirroredDie, Rules::Boj) => Die::new(Rules::Codetree),
            (MirroredDie, Rules::Codetree) => Die::new(Rules::Boj),
            _ => case.die(),
        };
        let (mut state, mut total) = ((Cell::default(), die, Heading::East), 0);
        for number in 1..=case.k() {
            state = self.step(board, state);
            let (cell, ..) = state;
            let count = *counts[board.index(cell)].get_or_insert_with(|| self.count(board, cell));
            total += match self {
                FirstMoveUnmultiplied if number == 1 => count,
                _ => count * usize::from(board.number(cell)),
            };
        }
        total as i128
    }

    fn step(
        self,
        board: &Board,
        (cell, die, heading): (Cell, Die, Heading),
    ) -> (Cell, Die, Heading) {
        let (rolled, cell) = rules::edge(board, cell, heading);
        let die = die.rolled(match self {
            RollsInverted => rolled.reversed(),
            OneRollCopied(copied) if copied == rolled => rolled.reversed(),
            RollsBeforeBounce => heading,
            _ => rolled,
        });
        let compared = match self {
            TopFaceCompared => die.face(Side::Top),
            _ => die.bottom(),
        };
        let turn = rules::turn(compared, board.number(cell));
        let next = match self {
            TurnsSwapped => rolled.turned(turn.mirrored()),
            BounceForgotten => heading.turned(turn),
            _ => rolled.turned(turn),
        };
        (cell, die, next)
    }

    /// What a program with this mistake takes for C.
    fn count(self, board: &Board, cell: Cell) -> usize {
        let size = board.region_size(cell) as usize;
        let is_alike = |other: &Cell| board.number(*other) == board.number(cell);
        let line = |heading| {
            let cells = std::iter::successors(Some(cell), move |&at| board.neighbour(at, heading));
            cells.skip(1).take_while(is_alike).count()
        };
        match self {
            NeighboursOnly => 1 + board.neighbours(cell).filter(is_alike).count(),
            StraightLines => 1 + Heading::ALL.into_iter().map(line).sum::<usize>(),
            IgnoresNumbers => board.area(),
            StartCountedTwice if size > 1 => size + 1,
            DiagonalRegions => region_with_diagonals(board, cell),
            SquareScoreTable if cell.col() >= board.rows() => 0,
            _ => size,
        }
    }
}

fn region_with_diagonals(board: &Board, start: Cell) -> usize {
    let (mut seen, mut open, mut size) = (vec![false; board.area()], vec![start], 0);
    while let Some(cell) = open.pop() {
        if board.number(cell) == board.number(start)
            && !std::mem::replace(&mut seen[board.index(cell)], true)
        {
            size += 1;
            let around = |i: usize| {
                board.cell(
                    (cell.row() + i / 3).wrapping_sub(1),
                    (cell.col() + i % 3).wrapping_sub(1),
                )
            };
            open.extend((0..9).filter_map(around));
        }
    }
    size
}
