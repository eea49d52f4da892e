//! The numbers that start a case: `N M K`, or Codetree's `n m`.

use super::line::Line;
use crate::solver::{Board, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub rows: usize,
    pub cols: usize,
    pub moves: u64,
    pub rules: Rules,
}

impl Header {
    /// The first numbers of `line`, read as the header of those rules.
    pub fn at_start_of(line: &Line, rules: Rules) -> Self {
        let (rows, cols, moves) = match (line.first_numbers(), rules) {
            ([side, moves, _], Rules::Codetree) => (side, side, moves),
            ([rows, cols, moves], Rules::Boj) => (rows, cols, moves),
        };
        Self {
            rows: rows.try_into().unwrap_or(usize::MAX),
            cols: cols.try_into().unwrap_or(usize::MAX),
            moves,
            rules,
        }
    }

    /// The header that is all of `line`, if the line has the length of one.
    pub fn filling(line: &Line) -> Option<Self> {
        match line.len() {
            2 => Some(Self::at_start_of(line, Rules::Codetree)),
            3 => Some(Self::at_start_of(line, Rules::Boj)),
            _ => None,
        }
    }

    /// How many numbers it is written with.
    pub fn len(self) -> usize {
        match self.rules {
            Rules::Codetree => 2,
            Rules::Boj => 3,
        }
    }

    pub fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub fn has_legal_size(self) -> bool {
        Board::check_size(self.rows, self.cols).is_ok()
    }

    /// No board has a side under 2, so such numbers were never meant as a header.
    pub fn is_impossible(self) -> bool {
        self.rows.min(self.cols) < 2
    }

    /// Whether rows of these widths show that this was meant as a header: one of them fits, or all
    /// would if the sides were swapped or K were there. Two sketches of the die start as `2 2` does.
    pub fn is_meant_above(self, widths: &[usize]) -> bool {
        let has_shape = |rows, cols| widths.len() == rows && widths.iter().all(|&w| w == cols);
        let fits = widths.iter().take(self.rows).any(|&w| w == self.cols);
        self.has_legal_size()
            && match self.rules {
                Rules::Boj => fits || has_shape(self.cols, self.rows),
                Rules::Codetree => {
                    self.rows > 2 && (fits || has_shape(self.rows, self.moves as usize))
                }
            }
    }

    /// Whether this is `N M` with K left out, to judge by the first row.
    pub fn lacks_moves(self, first_row: &Line) -> bool {
        let width = first_row.width();
        self.rules == Rules::Codetree && width != self.cols && width as u64 == self.moves
    }
}
