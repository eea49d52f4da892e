//! One run of a program, move by move, for the window and the terminal to show.

use crate::checker::crash::{Crash, SourceLine};
use crate::checker::follow::{ProgramPose, Role, Value};
use crate::input::Case;

#[derive(Clone, Debug, PartialEq)]
pub struct TracedWalk {
    pub case: Case,
    /// The start, and then each move as far as the program got.
    pub moves: Vec<TracedMove>,
    /// The lines that were printed after the last move.
    pub printed_last: Vec<String>,
    pub ending: Ending,
    pub open_loop: Option<OpenLoop>,
}

/// The outermost loop or recursion within a move that was running when the program crashed or was stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenLoop {
    pub line: SourceLine,
    pub is_fill: bool,
    /// Whether it made more passes than a fill that marks its cells can.
    pub repeats_cells: bool,
}

impl TracedWalk {
    pub fn ends_in_fill(&self) -> bool {
        self.open_loop.as_ref().is_some_and(|it| it.is_fill)
    }

    /// Whether any variable has a role. If none has, the walk holds only what was printed.
    pub fn has_die(&self) -> bool {
        (self.moves.iter()).any(|it| it.pose != ProgramPose::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TracedMove {
    /// After the move, or at the moment in it when the program crashed or was stopped.
    pub pose: ProgramPose,
    /// Lines of standard output and standard error.
    pub printed: Vec<String>,
    /// In the order in which they began.
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    /// It ran for too long.
    Stopped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub line: SourceLine,
    /// 0 in the loop of moves, 1 in a function that the loop calls, and so on.
    pub depth: usize,
    pub changes: Vec<Change>,
    pub reads: Vec<Read>,
    /// The lines that define the tables that it read.
    pub tables: Vec<SourceLine>,
    /// Present on the one statement that stands for the whole fill.
    pub fill: Option<Fill>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub name: String,
    pub role: Option<Role>,
    /// `None` for a new variable.
    pub from: Option<Value>,
    pub to: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Read {
    /// With any index worked out, as in `dx[2]`.
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    /// B.
    pub number: u8,
    /// The program's C, if its points are a multiple of B.
    pub count: Option<i64>,
}
