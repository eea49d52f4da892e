//! One test case, and how it is written.

use std::fmt;

use crate::solver::{Board, Die, Rules, Walk};

/// A board, a number of moves and the rules whose die rolls on it.
///
/// It displays in the input format of those rules. Codetree's has only square boards with a header, so
/// any other case under its rules displays in Baekjoon's format, with a last line `# rules: codetree`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    board: Board,
    moves: Option<u64>,
    rules: Rules,
}

impl Case {
    pub(crate) fn new(board: Board, moves: impl Into<Option<u64>>, rules: Rules) -> Self {
        Self {
            board,
            moves: moves.into(),
            rules,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// K, or `None` for a grid with no header.
    pub fn moves(&self) -> Option<u64> {
        self.moves
    }

    /// Codetree's after a header of two numbers or with a line that names them, and else Baekjoon's.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// K, for a case known to have one.
    pub(crate) fn k(&self) -> u64 {
        self.moves.unwrap_or_default()
    }

    pub(crate) fn die(&self) -> Die {
        Die::new(self.rules)
    }

    pub(crate) fn walk(&self) -> Walk {
        Walk::new(&self.board, self.die(), self.k())
    }

    pub(crate) fn with_moves(&self, moves: u64) -> Self {
        Self::new(self.board.clone(), moves, self.rules)
    }

    pub(crate) fn with_board(&self, board: Board) -> Self {
        Self::new(board, self.moves, self.rules)
    }

    pub(crate) fn with_rules(&self, rules: Rules) -> Self {
        Self::new(self.board.clone(), self.moves, rules)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let is_codetree = self.rules == Rules::Codetree;
        let has_codetree_header = is_codetree && rows == cols && self.moves.is_some();
        match self.moves {
            Some(moves) if has_codetree_header => writeln!(f, "{rows} {moves}")?,
            Some(moves) => writeln!(f, "{rows} {cols} {moves}")?,
            None => {}
        }
        for row in self.board.numbers().chunks(cols) {
            let cells = row.iter().flat_map(|cell| [char::from(b'0' + cell), ' ']);
            writeln!(f, "{}", cells.collect::<String>().trim_end())?;
        }
        if is_codetree && !has_codetree_header {
            writeln!(f, "# rules: codetree")?;
        }
        Ok(())
    }
}
